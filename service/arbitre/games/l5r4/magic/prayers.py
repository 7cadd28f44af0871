"""A spell as one caster casts it: its element, its rank, its roll and what it will do."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from arbitre.engine import (
    Activation,
    Bought,
    Harm,
    Held,
    Invalid,
    Operation,
    Roll,
    Situation,
    Targeting,
    Text,
    Trigger,
    Use,
    label,
    parts_of,
)
from arbitre.games.l5r4.abilities.effects import EFFECTS
from arbitre.games.l5r4.conjured import CONJURED
from arbitre.games.l5r4.entries import Element, Spell
from arbitre.games.l5r4.equipment import WEAPONS
from arbitre.games.l5r4.fighting.weapons import wielded
from arbitre.games.l5r4.magic.gift import KAMI, MAHO, affinities, casting_rank, is_maho
from arbitre.games.l5r4.rolling import Effort, Feat
from arbitre.games.l5r4.state import COMPLEX, FREE, Fighter, Prayer, Table

T = TypeVar("T", Activation, Trigger)

CASTING_STATS = ("casting_rank", "casting_time", "casting_cost", "maho_taint", "veiled_spell")
AMOUNTS = ("ability_damage", "ability_healing")
"""An option that is named in a casting may bear on these stats and amounts, besides the roll."""

ON_A_WEAPON = ("weapon.*",)
"""The choices of a spell that is cast on a weapon: by default, the one in its target's hand."""

# A spell with no rules of its own may be cast on anyone, whose abilities then count in the roll.
_FREE_FORM = Activation(targets=Targeting(most=200, oneself=True))


def activation_of(spell: Spell) -> Activation:
    return spell.cast or _FREE_FORM


def element_of(spell: Spell, named: Element | None) -> Element:
    name = spell.label or spell.id
    if spell.element and named not in (None, spell.element):
        own = label("ring", spell.element)
        raise Invalid("/element", Text("error.l5r4.own_element", spell=name, element=own))
    if spell.element:
        return spell.element
    if named is None or named not in KAMI:
        among = tuple(f"`{element}`" for element in KAMI)
        raise Invalid("/element", Text("error.l5r4.which_element", spell=name, among=among))
    return named


def situation_of(caster: Fighter, spell: Spell, element: Element) -> Situation:
    words, memo = (element, spell.id, *spell.keywords), caster.sheet.memo
    if (Harm, spell.id) not in memo:
        memo[Harm, spell.id] = _harms(spell)
    stated = {
        "affinity": not affinities(caster.sheet).isdisjoint(words),
        "harmful": memo[Harm, spell.id],
    }
    facts = frozenset(f"spell.{word}" for word in words).union(filter(stated.get, stated))
    return Situation(caster, facts=facts, numbers={"level": spell.level or 1})


def casting_time(situation: Situation) -> int:
    """In complex actions, before any raise."""
    return max(1, EFFECTS.stat(situation, "casting_time", situation.numbers["level"]))


def casting_cost(situation: Situation) -> int:
    """Of its first action, in simple ones."""
    return max(FREE, min(COMPLEX, EFFECTS.stat(situation, "casting_cost", COMPLEX)))


def is_doomed(situation: Situation) -> bool:
    return EFFECTS.is_on(situation, "spell_fails")


def prepare(
    table: Table,
    situation: Situation,
    spell: Spell,
    element: Element,
    *,
    targets: Sequence[str],
    choice: str | None,
    buy: Sequence[Bought],
) -> tuple[Prayer, Use]:
    """Raises for targets, a choice or purchases that do not fit."""
    if EFFECTS.is_on(situation, "veiled_spell"):
        spell = replace(spell, secret=True)
    held = Held.of(spell, school_rank=casting_rank(situation), level=spell.level or 1)
    sources = (MAHO if is_maho(spell) else "magic", element)
    activation = _made_of(activation_of(spell), sources)
    if choice is None and activation.choices == ON_A_WEAPON:
        weapon = wielded(table[targets[0]] if targets else situation.actor)
        choice = weapon.id if weapon.id in WEAPONS | CONJURED else weapon.skill or "natural"
    use = Use.of(table, situation, held, activation, targets, choice, buy)
    prayer = Prayer(
        origin=use.origin,
        occasion=use.situation.occasion,
        activation=activation,
        sequel=use.sequel and _made_of(use.sequel, sources),
        targets=use.targets,
        ring=element,
        left=casting_time(situation) - 1,
    )
    return prayer, use


def use_of(table: Table, prayer: Prayer) -> Use:
    """As things stand now, without the targets who have left or died."""
    known = (table.state.combatants.get(id) for id in prayer.targets)
    present = tuple(each.id for each in known if each and each.status != "dead")
    situation = Situation.recalled(table.state, prayer.occasion)
    return Use(prayer.activation, prayer.origin, situation, present, 0, prayer.sequel)


def feat_of(table: Table, prayer: Prayer, effort: Effort, target: Fighter | None = None) -> Feat:
    caster, numbers = table[prayer.occasion.actor], prayer.origin.numbers
    return Feat(
        table.rules,
        caster,
        "spell",
        prayer.ring,
        tn=_tn_at(numbers["level"]),
        other=target,
        effort=effort,
        facts=frozenset(prayer.occasion.facts),
        numbers=prayer.occasion.numbers,
        unkept=numbers["school_rank"],
    )


def plain_roll(situation: Situation, element: Element) -> Roll:
    """The roll for a spell that is not begun, with no target and no effort."""
    numbers = {**situation.numbers, "school_rank": casting_rank(situation)}
    return Feat(
        situation.rules,
        situation.actor,
        "spell",
        element,
        tn=_tn_at(numbers["level"]),
        facts=situation.facts,
        numbers=numbers,
        unkept=numbers["school_rank"],
    ).roll()


def roll_of(table: Table, prayer: Prayer, effort: Effort, targets: Sequence[Fighter]) -> Roll:
    """One roll serves for all its targets: that which the hardest of them calls for."""
    plain = feat_of(table, prayer, effort).roll()
    rolls = [(feat_of(table, prayer, effort, each).roll(), each) for each in targets]
    if not rolls:
        return plain
    roll, hardest = max(rolls, key=lambda pair: _difficulty(pair[0]))
    revealing = roll.target_number != plain.target_number and not hardest.hidden
    return replace(roll, target=hardest.id) if revealing else roll


def _tn_at(level: int) -> int:
    return 5 + 5 * level


def _harms(spell: Spell) -> bool:
    return any(isinstance(part, Harm) for _, part in parts_of(spell))


def _difficulty(roll: Roll) -> tuple[int, ...]:
    return (roll.target_number or 0) - roll.dice.bonus, -roll.dice.kept, -roll.dice.count


def _marked(operation: Operation, sources: tuple[str, ...]) -> Operation:
    harm = operation.damage
    if harm is None or "mundane" in harm.source:
        return operation
    source = tuple(dict.fromkeys((*harm.source, *sources)))
    return replace(operation, damage=replace(harm, source=source))


def _made_of(rules: T, sources: tuple[str, ...]) -> T:
    """The same, with these among the sources of all its damage."""
    rules = replace(rules, does=tuple(_marked(each, sources) for each in rules.does))
    if isinstance(rules, Activation):
        return replace(rules, triggers=tuple(_made_of(each, sources) for each in rules.triggers))
    return rules
