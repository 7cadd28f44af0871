"""Paying for abilities, counting their uses, and calling on their options."""

from collections import Counter
from collections.abc import Iterator, Mapping

from arbitre.engine.effects.held import Held, Situation, name_for
from arbitre.engine.effects.model import Option, Origin, Period, Uses, Value
from arbitre.engine.effects.words import TARGET
from arbitre.engine.errors import Refusal
from arbitre.engine.events.effects import AbilityUsed, UsesCounted
from arbitre.engine.table import Table
from arbitre.engine.texts import Text

_IN_COMBAT_ONLY = ("turn", "round")


def pay(
    table: Table, situation: Situation, origin: Origin, pays: Mapping[str, Value], uses: Uses | None
) -> None:
    """Refuse what its holder cannot afford, or take its price and one of its uses."""
    collector, id = table.game.collector, situation.actor.id
    situation, ability = situation.but(actor=table[id]), name_for(table[id], origin)
    if uses and not collector.uses_left(situation, origin, uses) and not table.forced:
        raise Refusal("core.ability", f"per_{uses.per}", ability=ability)
    for name, amount in collector.price(situation, origin, pays).items():
        if collector.available(situation, origin, name) < amount:
            price = Text(f"resource.{name}", amount=amount, number=amount)
            raise Refusal("core.ability", "price", ability=ability, price=price)
        table.game.spend(table, table[id], name, amount)
    if uses and (table.in_combat or uses.per not in _IN_COMBAT_ONLY):
        used, key = table[id].used, uses.key(origin.ability)
        table.emit(UsesCounted(combatant=id, used={**used, key: used.get(key, 0) + 1}))


def renew_uses(table: Table, id: str, *periods: Period, ability: str | None = None) -> None:
    """Give back the uses of these periods: those of one ability, or of all."""

    def is_renewed(key: str) -> bool:
        period, _, spent_on = key.partition(":")
        return period in periods and ability in (None, spent_on)

    used = table[id].used
    if (kept := {key: count for key, count in used.items() if not is_renewed(key)}) != used:
        table.emit(UsesCounted(combatant=id, used=kept))


def call_options(table: Table, situation: Situation, *on: str) -> None:
    """Pay for the options that a command names. One that bears on none `on` is left unused."""
    collector = table.game.collector
    options = collector.options(situation.actor)
    for id, times in Counter(id for id in situation.use if id in options).items():
        held, option = options[id]
        if times > (most := collector.value(situation, held.origin, option.repeats)):
            raise Refusal("core.ability", "repeats", ability=held.name, most=most)
        for _ in range(times if _bears_on(table, situation, held, option, on) else 0):
            _take(table, situation, held, option)


def called(table: Table, situation: Situation, *on: str) -> Situation:
    """The situation, with a fact for each option that its command named to some effect."""
    options = table.game.collector.options(situation.actor) if situation.use else {}
    named = (options[id] for id in situation.use if id in options)
    bearing = (each for each in named if _bears_on(table, situation, *each, on))
    return situation.adding(*(held.use_fact(option) for held, option in bearing))


def settle_options(table: Table, situation: Situation, *on: str) -> None:
    """Once a roll is made: pay for its automatic options, and end those that serve once."""
    found = table.game.collector.gather(situation, *on)
    taken = {id(each.option): each for each in found if each.option}
    for _, option, held, seen in taken.values():
        if option and option.automatic:
            _take(table, seen, held, option)
        if option and option.once and held.condition:
            table.remove_condition(seen.actor.id, held.condition)


def offer_options(
    table: Table, situation: Situation, *on: str, about: str, number: int | None = None
) -> Situation | None:
    """Ask, in the middle of a step, whether to call on an option that nobody could name ahead.

    If one is taken, it is paid for, and the situation comes back with it in `use`. The question's
    text is `prompt.option.<about>`.
    """
    open_now = dict(_affordable(table, situation, on))
    if not open_now:
        return None
    names = {id: (held.name, option.label) for id, (held, option) in open_now.items()}
    if (id := table.choose(situation.actor.id, about, names, number)) is None:
        return None
    held, option = open_now[id]
    _take(table, situation, held, option)
    return situation.but(use=(*situation.use, id))


def option_labels(options: Mapping[str, tuple[Held, Option]], *on: str) -> dict[str, Text]:
    """The labels, by id, of those options that change one of these."""
    return {
        id: Text("option", ability=held.name, detail=option.label, price=_price(option))
        for id, (held, option) in options.items()
        if any(each is option for _, each in held.effects_on(*on))
    }


def _price(option: Option) -> tuple[Text, ...]:
    fixed = {name: amount for name, amount in option.pays.items() if isinstance(amount, int)}
    return tuple(Text(f"resource.{name}", amount=n, number=n) for name, n in fixed.items())


def _affordable(
    table: Table, situation: Situation, on: tuple[str, ...]
) -> Iterator[tuple[str, tuple[Held, Option]]]:
    collector = table.game.collector
    for id, (held, option) in collector.options(situation.actor).items():
        found = collector.gather(situation.but(use=(id,)), *on)
        applies = any(each.option is option for each in found)
        if applies and collector.can_afford(situation, held.origin, option.pays, option.uses):
            yield id, (held, option)


def _bears_on(
    table: Table, situation: Situation, held: Held, option: Option, on: tuple[str, ...]
) -> bool:
    """Facts about the other party are left out: whether one pays must not give them away."""
    for effect, owner in held.effects_on(*on):
        when, unless = (
            [f for f in facts if TARGET not in f] for facts in (effect.when, effect.unless)
        )
        if owner is option and table.game.collector.satisfies(situation, held.origin, when, unless):
            return True
    return False


def _take(table: Table, situation: Situation, held: Held, option: Option) -> None:
    origin = held.origin_with(situation.actor)
    table.emit(AbilityUsed.of(origin, situation.actor.id, option=held.option_id(option)))
    pay(table, situation, origin, option.pays, option.uses)
