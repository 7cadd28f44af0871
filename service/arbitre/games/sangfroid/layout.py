"""The character sheet, as people read it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from arbitre.engine import Layout, Line, Section, Tap, Text, label
from arbitre.games.sangfroid.attacks import Attack, weapons_of
from arbitre.games.sangfroid.sheet import SKILL_NAMES, Character, Rules
from arbitre.games.sangfroid.skills import RULES_SKILLS, Check, skill_roll
from arbitre.games.sangfroid.zones import TRACKS, Track


def layout(rules: Rules, character: Character) -> Layout:
    sheet = character.sheet
    wounds, kits = Counter(character.state.wounds), Counter(sheet.kits)
    sections = [
        *(_zones(track, character) for track in TRACKS),
        Section(
            label("field", "wounds"),
            [Line(label("vitality_zone", wound), count) for wound, count in wounds.items()],
        ),
        Section(label("field", "skills"), list(_skills(rules, character)), alphabetical=True),
        Section(label("field", "weapons"), list(_weapons(rules, character))),
        Section(label("field", "kits"), [Line(label("kit", id), n) for id, n in kits.items()]),
    ]
    vice = Text("sheet.vice", vice=sheet.vice) if sheet.vice else None
    return Layout(sections, [Text("sheet.movement", metres=sheet.movement), vice])


def _zones(track: Track[Any], character: Character) -> Section:
    sheet = character.sheet
    tops = {track.best: getattr(sheet, track.gauge)}
    tops |= {zone: track.top(sheet, zone) for zone in track.percents}
    lines = [
        Line(
            label(f"{track.gauge}_zone", zone),
            Text("sheet.up_to", top=top),
            current=zone == track.zone(character),
        )
        for zone, top in tops.items()
    ]
    return Section(label("gauge", track.gauge), lines, style="track", gauges=[track.gauge])


def _skills(rules: Rules, character: Character) -> Iterator[Line]:
    """With those that the rules call for, at 0 if the sheet lacks them."""
    own = character.sheet.skill_ids
    for id in (*own, *(each for each in RULES_SKILLS if not SKILL_NAMES.among(each, own))):
        yield Line(
            label("skill", id),
            character.sheet.score(id),
            roll=skill_roll(rules, "check", character, id),
            tap=Tap(Check, skill=id),
        )


def _weapons(rules: Rules, character: Character) -> Iterator[Line]:
    for weapon in weapons_of(character.sheet):
        yield Line(
            label("weapon", weapon.id),
            notes=[
                Text("sheet.score", name=label("field", "damage"), value=weapon.damage),
                label("skill", weapon.skill) if weapon.skill != weapon.id else None,
                label("kind", weapon.kind) if weapon.kind != "ordinary" else None,
            ],
            roll=skill_roll(rules, "attack", character, weapon.skill),
            tap=Tap(Attack, weapon=weapon.id),
        )
