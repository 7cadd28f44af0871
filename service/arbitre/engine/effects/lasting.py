"""Putting someone under an ability's effect for a while, and ending it."""

from itertools import count

from msgspec.structs import replace

from arbitre.engine.effects.costs import renew_uses
from arbitre.engine.effects.held import Situation
from arbitre.engine.effects.model import UNITS, Activation, Grant, Lasting, Lasts, Origin
from arbitre.engine.effects.words import GIVER, named_in
from arbitre.engine.events.effects import EffectBegan
from arbitre.engine.state import ABILITY, Condition, Until
from arbitre.engine.table import Table

COMBAT_ENDS = "combat_ends"
MOST_EFFECTS = 40

_LONGEST = 10_000


def grant(
    table: Table,
    situation: Situation,
    origin: Origin,
    given: Grant,
    bearer: str,
    sequel: Activation | None = None,
) -> None:
    """The situation is the giver's. The same grant again takes the place of the first."""
    collector = table.game.collector
    most = collector.value(situation, origin, given.stacks)
    # What stacks is counted for each giver apart.
    cause = f"{origin.ability}:{origin.giver if most > 1 else ''}"
    effects = table[bearer].effects()
    earlier = next((each for each in effects if each.cause == cause), None)
    if earlier is None and len(effects) >= MOST_EFFECTS:
        table.end_effect(bearer, effects[0])
    stacks = earlier.effect.origin.numbers["stacks"] + 1 if earlier and earlier.effect else 1
    remembered = named_in((given, sequel), GIVER)
    numbers = {
        **origin.numbers,
        **situation.numbers,
        **{word: collector.value(situation, origin, word) for word in remembered},
        "stacks": max(1, min(stacks, most)),
    }
    activation = given if isinstance(given, Activation) else Activation()
    effect = Lasting(
        origin=replace(origin, numbers=numbers),
        modifiers=given.modifiers,
        options=given.options,
        triggers=activation.triggers,
        shake_off=given.shake_off,
        until=given.lasts.until if given.lasts else None,
        group=activation.group,
        activate=sequel,
    )
    taken = {each.instance for each in effects}
    record = Condition(
        id=ABILITY,
        label=origin.label.of("en"),
        level=numbers["stacks"] if most > 1 else None,
        source=origin.giver,
        cause=cause,
        instance=earlier.instance if earlier else next(n for n in count() if n not in taken),
        until=_until(table, situation, origin, given.lasts or Lasts(), bearer),
        effect=effect,
    )
    renew_uses(table, bearer, "effect", ability=origin.ability)
    _begin(table, bearer, record, origin, given.conditions)


def end_effects(table: Table, until: str, *, giver: str | None = None) -> None:
    """End the effects that last until this, or only those that one combatant gave."""
    for bearer in table.state.combatants.values():
        for condition in bearer.conditions:
            effect = condition.effect
            if effect and effect.until == until and giver in (None, effect.origin.giver):
                table.end_effect(bearer.id, condition)


def _begin(
    table: Table, id: str, record: Condition, origin: Origin, conditions: tuple[str, ...]
) -> None:
    group = record.effect and record.effect.group
    for other in table[id].effects():
        if group and other.effect and other.effect.group == group and other.cause != record.cause:
            for piece in table[id].effects(other.effect.origin.ability):
                table.end_effect(id, piece)
    before = table[id]
    for tied in before.conditions:
        if tied.cause == record.cause and tied.id not in (ABILITY, *conditions):
            table.remove_condition(id, tied)
    table.emit(EffectBegan.on(before, origin, record=record, source=origin.giver))
    table.refresh(before)
    for condition in conditions:
        table.add_condition(id, Condition(id=condition, cause=record.cause, tied=True))


def _until(
    table: Table, situation: Situation, origin: Origin, lasts: Lasts, bearer: str
) -> Until | None:
    for unit in UNITS:
        if (value := getattr(lasts, unit)) is not None:
            length = max(1, min(_LONGEST, table.game.collector.value(situation, origin, value)))
            anchor = {"combatant": bearer, "edge": lasts.edge} if unit == "turns" else {}
            return replace(Until(), **{unit: length}, **anchor)
    return None
