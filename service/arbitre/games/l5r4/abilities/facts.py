"""The facts and the numbers that abilities can name, and that are read from a combatant."""

from functools import lru_cache

from arbitre.engine import Fact, Number, Situation
from arbitre.games.l5r4.abilities.catalogue import LIBRARY
from arbitre.games.l5r4.abilities.effects import EFFECTS, honor_of, is_under, skill_of, trait_of
from arbitre.games.l5r4.abilities.holding import school_rank, schools_of, talents_of
from arbitre.games.l5r4.entries import Family
from arbitre.games.l5r4.equipment import armor_of, weapon_facts
from arbitre.games.l5r4.fighting import facts as fighting
from arbitre.games.l5r4.fighting.rounds import initiative_of
from arbitre.games.l5r4.fighting.weapons import wielded
from arbitre.games.l5r4.fighting.wounds import rank_of
from arbitre.games.l5r4.options import Rules
from arbitre.games.l5r4.sheet import Sheet, Track
from arbitre.games.l5r4.standing.points import RANK, points_of
from arbitre.games.l5r4.taint.stages import stage_of

_AILMENTS = ("blinded", "dazed", "entangled", "fatigued", "grappled", "prone", "stunned")


def _is_slower(at: Situation, _: str) -> bool:
    own, theirs = initiative_of(at.actor), initiative_of(at.other) if at.other else None
    return own is not None and theirs is not None and own < theirs


def _is_school_skill(at: Situation, group: str) -> bool:
    taught = (each.id for school in schools_of(at.actor.sheet) for each in school.skills)
    return group == "school" and (
        any(f"skill.{id}" in at.facts for id in taught)
        or any(EFFECTS.has_switch(at.actor, f"school.{id}") for id in at.arguments("skill"))
    )


def _trait_rolled(at: Situation, _: str) -> int:
    named = (*at.arguments("trait"), *at.arguments("ring"))
    return next((trait_of(at.actor, id) for id in named if id not in ("physical", "mental")), 0)


def _flaw_points(at: Situation, _: str) -> int:
    return sum(
        talent.costs[(talent.rank or 1) - 1]
        for talent in talents_of(at.actor.sheet)
        if talent.kind == "disadvantage" and talent.costs
        if talent.category in ("mental", "social")
    )


def clans_of(sheet: Sheet) -> set[str | None]:
    """That of the family, or else those of the schools."""
    family = LIBRARY.get(Family, sheet.family) if sheet.family else None
    return {family.clan} if family else {school.clan for school in schools_of(sheet)}


def _follows(at: Situation, calling: str) -> bool:
    sheet = at.actor.sheet
    gifted = calling == "shugenja" and bool(sheet.shugenja)
    return gifted or any(each.calling == calling for each in schools_of(sheet))


def _is_deficient(at: Situation, element: str) -> bool:
    """With no element, in that of the spell at hand."""
    sheet = at.actor.sheet
    weak = {each.deficiency for each in (*schools_of(sheet), sheet.shugenja) if each}
    return element in weak if element else any(f"spell.{each}" in at.facts for each in weak)


def _standing(track: Track) -> Number:
    return lambda at, _: points_of(at.actor.sheet, track) // RANK


@lru_cache(maxsize=16)
def _honor_bonus(at: Situation, _: str) -> int:
    """While the stat is worked out, this number is its base, so that it cannot depend on itself.

    It is kept for the situation, since many effects may name it, and each would gather them all.
    """
    rank = honor_of(at.actor)
    return EFFECTS.stat(at.adding(honor_bonus=rank), "honor_bonus", rank)


FACTS: dict[str, Fact] = {
    **fighting.FACTS,
    "condition": lambda at, id: is_under(at.actor, id),
    "hindered": lambda at, _: any(is_under(at.actor, id) for id in _AILMENTS),
    "stance": lambda at, id: at.actor.state.stance == id,
    "centered": lambda at, _: at.actor.state.round.centered,
    "combat": lambda at, _: at.actor.state.initiative is not None,
    "first_round": lambda at, _: at.actor.state.round.opening,
    "late": lambda at, _: at.actor.state.round.late,
    "surprised": lambda at, _: at.actor.state.round.surprised,
    "void_drawn": lambda at, _: at.actor.state.round.void_drawn,
    "slower": _is_slower,
    "wielding": lambda at, id: f"weapon.{id}" in weapon_facts(wielded(at.actor)),
    "armor": lambda at, id: armor_of(at.actor.sheet).id == id,
    "wounded": lambda at, _: at.actor.gauges["wounds"] > 0,
    "tainted": lambda at, _: at.actor.sheet.standing("taint") > 0,
    "lost": lambda at, _: stage_of(at.actor.sheet) == "lost",
    "creature": lambda at, _: at.actor.sheet.creature is not None,
    "spirit": lambda at, _: at.actor.sheet.nature.spirit,
    "undead": lambda at, _: at.actor.sheet.nature.undead,
    "huge": lambda at, _: at.actor.sheet.nature.huge,
    "skill": _is_school_skill,
    "trained": lambda at, id: at.actor.sheet.rank(id) > 0,
    "deficient": _is_deficient,
    "clan": lambda at, id: id in clans_of(at.actor.sheet),
    "calling": _follows,
}

NUMBERS: dict[str, Number] = {
    **fighting.NUMBERS,
    "trait": lambda at, id: trait_of(at.actor, id) if id not in ("physical", "mental") else 0,
    "ring": lambda at, id: trait_of(at.actor, id),
    "skill": lambda at, id: skill_of(at.actor, id),
    "trait_rolled": _trait_rolled,
    "flaw_points": _flaw_points,
    "used_today": lambda at, id: at.actor.used.get(f"day:{id}", 0),
    "school_rank": lambda at, _: school_rank(at.actor.sheet),
    "insight_rank": lambda at, _: at.actor.sheet.insight_rank,
    "honor": lambda at, _: honor_of(at.actor),
    "honor_points": lambda at, _: at.actor.sheet.points("honor"),
    "honor_bonus": _honor_bonus,
    "glory": _standing("glory"),
    "status": _standing("social_status"),
    "taint": _standing("taint"),
    "taint_points": lambda at, _: at.actor.sheet.points("taint"),
    "initiative": lambda at, _: initiative_of(at.actor) or 0,
    "full_defense": lambda at, _: at.actor.state.full_defense,
    "wound_penalty": lambda at, _: rank_of(at.rules or Rules(), at.actor).penalty,
}
