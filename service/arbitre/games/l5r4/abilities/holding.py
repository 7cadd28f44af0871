"""What a combatant holds: techniques, advantages, spells, masteries, a stance and conditions."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files

from msgspec import convert
from msgspec.structs import replace

from arbitre.engine import Ability, Held, Holdings, read_data
from arbitre.games.l5r4.abilities.catalogue import LIBRARY, taught_by
from arbitre.games.l5r4.abilities.words import SUFFERED
from arbitre.games.l5r4.entries import School, Talent
from arbitre.games.l5r4.equipment import is_own_design
from arbitre.games.l5r4.sheet import Sheet
from arbitre.games.l5r4.spelling import SKILL_NAMES
from arbitre.games.l5r4.state import Fighter
from arbitre.games.l5r4.taint.stages import stage_of

_FIRST_MASTERY = 3


class Innate(Ability):
    """One of the game's own rules, written as an ability."""

    rule: str = "l5r4.masteries"
    cause: str | None = None
    options_from: int = 0
    """A mastery's options are not offered below this rank."""


def holdings_of(fighter: Fighter) -> Holdings:
    """Kept with the sheet, which outlives the combatant's many small changes."""
    sheet, stance = fighter.sheet, fighter.state.stance
    key = (stance, *[each.id for each in fighter.conditions]) if fighter.conditions else stance
    if key not in sheet.memo:
        own = _of_sheet(sheet)
        passing = [
            _held("conditions", id)
            for id in innate("conditions")
            if fighter.has(id)
            or (id in SUFFERED and (f"suffer.{id}" in own.own or fighter.effects()))
        ]
        stances = [_held("stances", stance)] if stance in innate("stances") else []
        sheet.memo[key] = _together(*stances, *passing, *own)
    holdings: Holdings = sheet.memo[key]
    return holdings


def schools_of(sheet: Sheet) -> tuple[School, ...]:
    """Each with all that the library says of it."""
    if School not in sheet.memo:
        sheet.memo[School] = tuple(map(LIBRARY.resolve, sheet.schools or ()))
    schools: tuple[School, ...] = sheet.memo[School]
    return schools


def talents_of(sheet: Sheet) -> list[Talent]:
    return [LIBRARY.resolve(each) for each in sheet.abilities or ()]


def school_rank(sheet: Sheet) -> int:
    """The highest, for whatever does not come from one school."""
    ranks = [school.rank or 1 for school in sheet.schools or ()]
    return max(
        [*ranks, sheet.shugenja.rank] if sheet.shugenja else ranks, default=sheet.insight_rank
    )


@cache
def innate(section: str) -> dict[str, Innate]:
    rules = read_data(files("arbitre.games.l5r4.abilities") / "innate.yaml")[section]
    return {id: convert({"id": id, **rule}, Innate) for id, rule in rules.items()}


@cache
def _held(section: str, id: str, **numbers: int) -> Held:
    """One for all sheets, since a process keeps thousands of them."""
    rule = innate(section)[id]
    if numbers.get("rank", rule.options_from) < rule.options_from:
        rule = replace(rule, options=())
    return Held.of(rule, rule=rule.rule, cause=rule.cause, **numbers)


@lru_cache(maxsize=1_024)
def _together(*items: Held) -> Holdings:
    return Holdings(items)


def _of_sheet(sheet: Sheet) -> Holdings:
    if Holdings not in sheet.memo:
        # A technique that is also listed by itself counts once, with the choice made there.
        listed = {talent.id for talent in sheet.abilities or ()}
        named = [held for held, taught in _named(sheet) if not (taught and held.id in listed)]
        sheet.memo[Holdings] = _together(
            *_masteries(sheet), *_weapons(sheet), *_of_tracks(sheet), *named, *_spells(sheet)
        )
    holdings: Holdings = sheet.memo[Holdings]
    return holdings


def _masteries(sheet: Sheet) -> Iterator[Held]:
    for skill in sheet.skills:
        id = SKILL_NAMES.id_of(skill.id) or skill.id
        if id in innate("masteries") and skill.rank >= _FIRST_MASTERY:
            yield _held("masteries", id, rank=skill.rank)


def _weapons(sheet: Sheet) -> Iterator[Held]:
    for weapon in sheet.weapons:
        if weapon.id in innate("weapons") and not is_own_design(weapon):
            yield _held("weapons", weapon.id)


def _of_tracks(sheet: Sheet) -> Iterator[Held]:
    yield from (_held("honor", id) for id in innate("honor"))
    if stage := stage_of(sheet):
        yield from (_held(stage, id) for id in innate(stage))


def _named(sheet: Sheet) -> Iterator[tuple[Held, bool]]:
    """Each, and whether a school brings it."""
    ranks: dict[str, int] = {}
    for school in schools_of(sheet):
        for technique in taught_by(school):
            ranks[technique.id] = school.rank or 1
            yield Held.of(technique, school_rank=ranks[technique.id]), True
    for talent in talents_of(sheet):
        yield Held.of(talent, school_rank=ranks.get(talent.id, school_rank(sheet))), False


def _spells(sheet: Sheet) -> Iterator[Held]:
    """Most spells have rules only in their casting."""
    for spell in map(LIBRARY.resolve, sheet.spells or ()):
        if spell.modifiers or spell.options or spell.triggers or spell.activate:
            yield Held.of(spell)
