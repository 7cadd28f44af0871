"""An ability as someone holds it, and the situation in which it is asked whether it applies."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from arbitre.engine.effects.model import (
    Ability,
    Activation,
    Effect,
    Lasting,
    Occasion,
    Option,
    Origin,
)
from arbitre.engine.effects.words import CHOSEN, Comparison, alternatives, pick, split
from arbitre.engine.records import Label
from arbitre.engine.sheets import Modifier
from arbitre.engine.state import Combatant, Condition, Encounter

ABILITY_RULE = "core.ability"
_UNKNOWN = Label(en="An unknown effect", fr="Un effet inconnu")
Index = dict[str, list[tuple[Effect, Option | None]]]
_NO_NUMBERS: Mapping[str, int] = MappingProxyType({})


class Situation(Struct, frozen=True, eq=False):
    """A roll, a stat or an action, described once: who, against whom, and all else that is so."""

    actor: Combatant
    other: Combatant | None = None
    facts: frozenset[str] = frozenset()
    """What the situation itself says, such as `skill.stealth`. The game works out the rest."""
    numbers: Mapping[str, int] = _NO_NUMBERS
    skill: str | None = None
    use: tuple[str, ...] = ()
    extra: tuple[Modifier, ...] = ()
    rules: Any = None
    their_use: tuple[str, ...] = ()

    @classmethod
    def recalled(cls, state: Encounter, occasion: Occasion) -> Self:
        other = state.combatants.get(occasion.other or "")
        facts, actor = frozenset(occasion.facts), state[occasion.actor]
        return cls(actor, other, facts, occasion.numbers, use=occasion.use, rules=state.rules)

    @property
    def occasion(self) -> Occasion:
        """The same, as a step can store it."""
        return Occasion(
            actor=self.actor.id,
            other=self.other.id if self.other else None,
            facts=tuple(sorted(self.facts)),
            numbers=dict(self.numbers),
            use=self.use,
        )

    def arguments(self, family: str) -> list[str]:
        """What follows the dot, in its own facts of one family."""
        parts = (fact.partition(".") for fact in sorted(self.facts))
        return [id for each, _, id in parts if each == family]

    def but(self, **changes: object) -> Self:
        return replace(self, **changes)

    def adding(self, *facts: str, **numbers: int) -> Self:
        return replace(self, facts=self.facts.union(facts), numbers={**self.numbers, **numbers})

    def seen_by(self, other: Combatant) -> Self:
        """The same from the other party's side."""
        return replace(
            self, actor=other, other=self.actor, use=self.their_use, their_use=self.use, extra=()
        )


def is_unknown_to(bearer: Combatant, origin: Origin) -> bool:
    """Whether a pc may not learn what someone else has put on them."""
    foreign = origin.giver not in (None, bearer.id)
    return bearer.kind == "pc" and foreign and (origin.npc or origin.secret)


def name_for(bearer: Combatant, origin: Origin) -> Label:
    """What an ability is called in an offer, a prompt or a refusal that its bearer reads."""
    return _UNKNOWN if is_unknown_to(bearer, origin) else origin.label


class Held:
    """An ability on a sheet, a lasting effect, or a rule of the game that is written as one.

    A `rule` other than the default is cited as that rule, and not by name.
    """

    def __init__(
        self,
        rules: Ability | Lasting,
        origin: Origin,
        *,
        rule: str = ABILITY_RULE,
        cause: str | None = None,
        condition: Condition | None = None,
        alias: str | None = None,
    ) -> None:
        self.rules = rules
        self.origin = origin
        self.rule = rule
        self.cause = cause
        self.condition = condition
        self.handle = alias or origin.ability
        """What commands call it: its id, unless that is kept from its bearer."""
        self.own: Index = self._index(theirs=False)
        self.theirs: Index = self._index(theirs=True)
        self.points = {point for trigger in rules.triggers for point in split(trigger.at)}

    @classmethod
    def of(
        cls, ability: Ability, *, rule: str = ABILITY_RULE, cause: str | None = None, **numbers: int
    ) -> Self:
        origin = Origin(
            ability=ability.id,
            label=ability.label or Label(en=ability.id),
            secret=ability.secret,
            chosen=ability.choice and pick(ability.choice, ability.choices),
            numbers={"rank": ability.rank or 1, **numbers},
        )
        return cls(ability, origin, rule=rule, cause=cause)

    @classmethod
    def borne(cls, bearer: Combatant, condition: Condition, effect: Lasting) -> Self:
        unknown = is_unknown_to(bearer, effect.origin)
        alias = f"effect_{condition.instance}" if unknown else None
        return cls(effect, effect.origin, condition=condition, alias=alias)

    @property
    def id(self) -> str:
        return self.origin.ability

    @property
    def name(self) -> Label:
        return self.origin.label if self.handle == self.id else _UNKNOWN

    @property
    def activation(self) -> Activation | None:
        return self.rules.activate

    def option_id(self, option: Option) -> str:
        return f"{self.handle}.{option.id}" if option.id else self.handle

    def use_fact(self, option: Option) -> str:
        """What a situation says once this option is taken."""
        return f"used.{self.id}.{option.id}" if option.id else f"used.{self.id}"

    def effects_on(self, *on: str) -> list[tuple[Effect, Option | None]]:
        """Those on its holder's side or on the other's, whether or not they apply."""
        return [
            each for index in (self.own, self.theirs) for name in on for each in index.get(name, ())
        ]

    def origin_with(self, holder: Combatant) -> Origin:
        """A lasting effect is its giver's, and anything else its holder's."""
        if self.origin.giver is not None:
            return self.origin
        return replace(self.origin, giver=holder.id, npc=holder.kind == "npc")

    def _is_out_of_reach(self, effect: Effect) -> bool:
        """Whether it takes another rank, which no situation changes."""
        rank = self.origin.numbers.get("rank", 0)
        for fact in effect.when:
            match alternatives(fact):
                case [Comparison(left="rank", right=needed) as test] if needed.isdecimal():
                    if not test.holds(rank, int(needed)):
                        return True
        return False

    def _index(self, *, theirs: bool) -> Index:
        standing = [(effect, None) for effect in self.rules.modifiers]
        optional = [(each, option) for option in self.rules.options for each in option.modifiers]
        index: Index = defaultdict(list)
        for effect, option in (*standing, *optional):
            if self._is_out_of_reach(effect):
                continue
            for on in split(effect.on) if effect.theirs == theirs else ():
                index[self.origin.chosen or on if on == CHOSEN else on].append((effect, option))
        return dict(index)


Candidates = tuple[tuple[Effect, Option | None, Held], ...]


class Holdings:
    """All that someone holds, with what any of it bears on, so that the rest is skipped at once."""

    __slots__ = ("_candidates", "_items", "own", "points", "reacts", "theirs")

    def __init__(self, items: Iterable[Held] = ()) -> None:
        self._items = tuple(items)
        self._candidates: dict[tuple[tuple[str, ...], bool], Candidates] = {}
        self.own = {on for held in self._items for on in held.own}
        self.theirs = {on for held in self._items for on in held.theirs}
        self.points = {point for held in self._items for point in held.points}
        self.reacts = any(held.rules.options or held.rules.triggers for held in self._items)

    def bearing_on(self, on: tuple[str, ...], *, theirs: bool) -> Candidates:
        """The effects on any of these, each once, whether or not they apply."""
        if (on, theirs) not in self._candidates:
            found = {
                (held, id(effect)): (effect, option, held)
                for held in self._items
                for name in on
                for effect, option in (held.theirs if theirs else held.own).get(name, ())
            }
            self._candidates[on, theirs] = tuple(found.values())
        return self._candidates[on, theirs]

    def __iter__(self) -> Iterator[Held]:
        return iter(self._items)
