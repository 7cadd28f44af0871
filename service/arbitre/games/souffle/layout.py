"""The character sheet, as people read it."""

from collections.abc import Iterator
from typing import get_args

from arbitre.engine import Layout, Line, Section, Tap, Text, label
from arbitre.games.souffle.actions import Check, UseAbility
from arbitre.games.souffle.attacks import Attack, arms
from arbitre.games.souffle.rolls import action_roll, initiative_roll, standing_advantages
from arbitre.games.souffle.sheet import Ability, Attribute, Character, Rules, Trait

_ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)


def layout(rules: Rules, character: Character) -> Layout:
    sheet = character.sheet
    attributes = [
        Line(
            label("attribute", id),
            sheet.attributes[id],
            roll=action_roll(rules, "check", character, id, None),
            tap=Tap(Check, attribute=id),
        )
        for id in _ATTRIBUTES
    ]
    sections = [
        Section(label("field", "attributes"), attributes, style="tiles"),
        Section(label("gauge", "life"), list(_life(character)), style="track", gauges=["life"]),
        Section(Text("sheet.combat"), _combat(rules, character), style="tiles"),
        Section(label("field", "weapons"), list(_weapons(rules, character))),
        Section(label("field", "traits"), [_trait(rules, character, t) for t in sheet.traits]),
        Section(label("field", "abilities"), list(map(_ability, sheet.abilities))),
    ]
    worn = Text("sheet.protection", kind=sheet.protection) if sheet.protection else None
    return Layout(sections, [worn])


def _life(character: Character) -> Iterator[Line]:
    """A section is reached once one of its boxes is ticked, and the last takes what is beyond."""
    sections, life = character.sheet.sections, character.gauges["life"]
    top = character.sheet.full_life
    yield Line(label("health", "unhurt"), top, current=life >= top)
    for number, section in enumerate(sections, 1):
        bottom, lost = top - section.boxes, abs(section.penalty)
        yield Line(
            Text("sheet.section", number=number),
            Text("sheet.span", top=top - 1, bottom=bottom if section.boxes > 1 else None),
            notes=[Text("sheet.advantages", count=-lost) if lost else None],
            current=life < top and (life >= bottom or number == len(sections)),
        )
        top = bottom


def _combat(rules: Rules, character: Character) -> list[Line]:
    initiative = initiative_roll(rules, character)
    return [
        Line(label("field", "initiative"), character.state.initiative, roll=initiative),
        Line(label("field", "advantages"), standing_advantages(rules, character)),
    ]


def _weapons(rules: Rules, character: Character) -> Iterator[Line]:
    for weapon in arms(character.sheet):
        damage = character.sheet.damage_with(weapon)
        yield Line(
            label("weapon", weapon.id),
            notes=[Text("sheet.score", name=label("field", "damage"), value=damage)],
            roll=action_roll(rules, "attack", character, "gesture", None),
            tap=Tap(Attack, weapon=weapon.id),
        )


def _trait(rules: Rules, character: Character, trait: Trait) -> Line:
    """It goes with any attribute."""
    rolls = [
        Line(
            label("attribute", id),
            roll=action_roll(rules, "check", character, id, trait.id),
            tap=Tap(Check, attribute=id, trait=trait.id),
        )
        for id in _ATTRIBUTES
    ]
    return Line(
        label("trait", trait.id), trait.level, notes=[label("kind", trait.kind)], parts=rolls
    )


def _ability(ability: Ability) -> Line:
    helps = [Line(Text("sheet.in_an_attack"), tap=Tap(Attack, ability=ability.id))]
    return Line(
        label("ability", ability.id),
        notes=[
            Text("sheet.breath", cost=ability.breath),
            Text("sheet.advantages", count=ability.advantages) if ability.advantages else None,
            Text("sheet.more_damage", amount=ability.damage) if ability.damage else None,
        ],
        tap=Tap(UseAbility, ability=ability.id),
        parts=helps if ability.advantages or ability.damage else (),
    )
