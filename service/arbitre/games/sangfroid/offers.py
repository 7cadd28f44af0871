"""What a character or the GM might do."""

from collections.abc import Iterator
from typing import get_args

from arbitre.engine import SPECTATOR, Offer, Several, Text, optional_modifiers
from arbitre.games.sangfroid.attacks import Attack, weapons_of
from arbitre.games.sangfroid.care import STATES, Treat
from arbitre.games.sangfroid.movement import SQUARE, DropLoad, Move, Sprint
from arbitre.games.sangfroid.nerves import CatchBreath, KeepCalm, Panic, Strain
from arbitre.games.sangfroid.sheet import SKILL_NAMES, Character, Encounter, Severity
from arbitre.games.sangfroid.skills import RULES_SKILLS, Check, skill_roll
from arbitre.games.sangfroid.wounds import Mend
from arbitre.games.sangfroid.zones import VITALITY


def for_character(state: Encounter, actor: Character) -> Iterator[Offer]:
    sheet = actor.sheet
    attack = Offer(
        Attack,
        main=True,
        target=sorted(state.foes(actor), key=lambda foe: foe.status != "up"),
        weapon=[weapon.id for weapon in weapons_of(sheet)],
        use=Several(optional_modifiers(actor, "attack")),
    )
    wielded = weapons_of(sheet)[0].skill
    attack.hinting(formula=lambda: skill_roll(state.rules, "attack", actor, wielded).dice.formula)
    yield from SKILL_NAMES.tied_offers(attack, actor, ("attack",), "weapon", wielded)
    yield from _movement(state, actor)
    skills = [*sheet.skill_ids, *RULES_SKILLS]
    check = Offer(
        Check,
        main=state.phase == "scene",
        skill=skills,
        use=Several(optional_modifiers(actor, "check")),
    )
    yield from SKILL_NAMES.tied_offers(check, actor, ("check",), "skill", skills[0])
    yield from _care(state, actor)
    yield Offer(KeepCalm, main=actor.has("collapsed"))
    yield Offer(CatchBreath)
    yield Offer(DropLoad)


def for_gm(state: Encounter) -> Iterator[Offer]:
    everyone = list(state.combatants.values())
    standing = [character for character in everyone if character.status == "up"]
    for gauge in ("composure", "endurance"):
        title = Text(f"offer.strain_{gauge}")
        yield Offer(Strain, title=title, needs=(gauge,), target=standing)
    yield Offer(Panic, target=standing)
    for wound in get_args(Severity):
        wounded = [character for character in everyone if wound in character.state.wounds]
        yield Offer(Mend, title=Text("offer.mend", wound=wound), target=wounded, wound=wound)


def _movement(state: Encounter, actor: Character) -> Iterator[Offer]:
    for command, name, reach in (
        (Move, "move", actor.sheet.movement),
        (Sprint, "sprint", 2 * actor.sheet.movement),
    ):
        main = command is Move and state.phase == "combat"
        yield Offer(command, main=main, needs=("metres",), metres=range(1, reach + 1), jumped=...)
        yield Offer(
            command,
            title=Text(f"offer.{name}_squares"),
            needs=("squares",),
            squares=range(1, reach // SQUARE + 1),
            jumped=...,
        )


def _care(state: Encounter, actor: Character) -> Iterator[Offer]:
    """One offer for each choice that only some patients allow."""
    in_scene, use = state.phase == "scene", Several(optional_modifiers(actor, "care"))

    def treat(title: str, targets: list[Character], *needs: str, **fixed: str) -> Offer:
        return Offer(
            Treat,
            title=Text(title),
            main=in_scene and not (needs or fixed) and any(map(_looks_hurt, targets)),
            needs=needs,
            target=targets,
            kit=actor.sheet.kits,
            use=use,
            **fixed,
        )

    patients = [actor, *state.others(actor)]
    ailing = [one for one in patients if in_scene or any(map(one.has, STATES))]
    yield treat("command.sangfroid.treat", ailing)
    both = [one for one in ailing if all(map(one.has, STATES))]
    yield treat("offer.treat_daze", both, state="dazed")
    if in_scene:
        known = filter(SPECTATOR.knows_numbers_of, patients)
        grazed = [one for one in known if "light" in one.state.wounds]
        yield treat("offer.treat_light_wound", grazed, effect="light_wound")
        treated = [one for one in patients if one.state.treated_today]
        yield treat("offer.treat_again", treated, "again")


def _looks_hurt(character: Character) -> bool:
    return VITALITY.zone(character) != "healthy" or any(map(character.has, STATES))
