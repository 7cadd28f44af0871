"""How every roll is built: dice, an attribute, a trait, and advantages."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from arbitre.engine import (
    EVERY_ROLL,
    FLAT,
    Adjustment,
    Modifier,
    Reach,
    Roll,
    modifiers_on,
    modifiers_to,
    parse_dice,
)
from arbitre.games.souffle.sheet import NAMES, Attribute, Character, Rules

FATIGUE = ("tired", "exhausted")


def action_roll(
    rules: Rules,
    purpose: str,
    character: Character,
    attribute: Attribute,
    trait: str | None,
    *,
    advantages: Sequence[Adjustment] = (),
    use: Sequence[str] = (),
    extra: Sequence[Modifier] = (),
) -> Roll:
    known = None if trait is None else NAMES.find("/trait", trait, character.sheet.traits)
    skill = known.id if known else attribute
    called = NAMES.modifiers_on(character, purpose, skill=skill, use=use, extra=extra)
    roll = attribute_roll(rules, purpose, character, attribute)
    if known is not None:
        roll = adjusted(roll, [Adjustment(rule="souffle.check", label=skill, flat=known.level)])
    counted = (*advantages, *penalties(rules, character), *called)
    return adjusted(replace(roll, skill=skill), in_points(rules, counted))


def initiative_roll(rules: Rules, character: Character) -> Roll:
    roll = attribute_roll(rules, "initiative", character, "spirit")
    return adjusted(roll, in_points(rules, modifiers_on(character, "initiative")))


def initiative_bonus(rules: Rules, character: Character) -> int:
    """A modifier on all rolls does not reach one that is already made."""
    return rules.advantage_value * modifiers_to(character, "initiative")


def require_counted(
    actor: Character, purpose: str, skill: str | None, use: Sequence[str], given: Sequence[Modifier]
) -> None:
    NAMES.require_counted(actor, use, given, Reach((purpose, EVERY_ROLL), skill, FLAT))


def attribute_roll(rules: Rules, purpose: str, character: Character, attribute: Attribute) -> Roll:
    score = character.sheet.attributes[attribute]
    roll = Roll(purpose=purpose, actor=character.id, dice=parse_dice(rules.dice))
    return adjusted(roll, [Adjustment(rule="souffle.attributes", cause=attribute, flat=score)])


def adjusted(roll: Roll, adjustments: Sequence[Adjustment]) -> Roll:
    bonus = roll.dice.bonus + sum(adjustment.flat for adjustment in adjustments)
    dice = replace(roll.dice, bonus=bonus)
    return replace(roll, dice=dice, modifiers=(*roll.modifiers, *adjustments))


def in_points(rules: Rules, advantages: Iterable[Adjustment]) -> list[Adjustment]:
    return [
        replace(advantage, flat=advantage.flat * rules.advantage_value, rolled=0, kept=0)
        for advantage in advantages
        if advantage.flat
    ]


def standing_advantages(rules: Rules, character: Character) -> int:
    return sum(found.flat for found in (*penalties(rules, character), *modifiers_on(character)))


def penalties(rules: Rules, character: Character) -> Iterator[Adjustment]:
    """The advantages that fatigue and wounds take from all actions."""
    if fatigue := next(filter(character.has, reversed(FATIGUE)), None):
        yield Adjustment(rule="souffle.fatigue", cause=fatigue, flat=-1)
    if lost := wound_penalty(rules, character):
        yield Adjustment(rule="souffle.wounds", flat=-lost)


def wound_penalty(rules: Rules, character: Character) -> int:
    ticks = character.sheet.full_life - character.gauges["life"]
    if not ticks:
        return 0
    reached = [0]
    for section in character.sheet.sections:
        if ticks > 0:
            reached.append(abs(section.penalty))
        ticks -= section.boxes
    return sum(reached) if rules.wound_penalties_stack else max(reached)
