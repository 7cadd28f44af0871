"""A game's own names, such as its skills, as people spell and translate them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import TypeVar, get_args

from arbitre.engine.errors import Identified, Invalid, find
from arbitre.engine.offers import Offer, Several
from arbitre.engine.reach import ALL_PARTS, Reach, held_by, set_parts, why_idle, without
from arbitre.engine.records import Language
from arbitre.engine.rolls import EVERY_ROLL, Adjustment, modifiers_on
from arbitre.engine.sheets import Modifier
from arbitre.engine.spelling import Vocabulary, fold
from arbitre.engine.state import Combatant
from arbitre.engine.table import Table
from arbitre.engine.texts import Text, Texts, read_catalogue

T = TypeVar("T", bound=Identified)


class Names:
    """A game's names of one kind, such as its skills, however they are spelled or translated."""

    def __init__(
        self, package: str, *families: str, aliases: Mapping[str, str] | None = None
    ) -> None:
        self._aliases = aliases or {}
        self._package = package
        self._families = families
        self.key = lru_cache(maxsize=1_024)(self._key)
        self._known = lru_cache(maxsize=1_024)(self._look_up)

    def id_of(self, name: str) -> str | None:
        """The game's own id for a name, if it has one."""
        return self._known(name)

    def among(self, name: str, ids: Collection[str]) -> str | None:
        if name in ids:
            return name
        return next((id for id in ids if self.key(id) == self.key(name)), None)

    def find(self, pointer: str, name: str, items: Sequence[T]) -> T:
        return find(pointer, self.among(name, [item.id for item in items]) or name, items)

    def warn_if_unknown(self, table: Table, name: str | None, own: Collection[str]) -> None:
        """A sheet may have any skill, so one that nobody has heard of is rolled all the same."""
        if name is not None and not self.among(name, own) and not self.id_of(name):
            warn_of_unknown(table, "unknown_skill", name, [*own, *self._ids])

    def warn_of_ties(self, table: Table, given: Iterable[Modifier], own: Collection[str]) -> None:
        """Warn of each modifier that is tied to a skill which nobody has heard of."""
        for name in filter(None, (modifier.skill for modifier in given)):
            if not self.among(name, own) and not self.id_of(name):
                warn_of_unknown(table, "unknown_modifier_skill", name, [*own, *self._ids])

    def modifiers_on(
        self,
        combatant: Combatant,
        *purposes: str,
        skill: str | None = None,
        use: Sequence[str] = (),
        extra: Sequence[Modifier] = (),
    ) -> list[Adjustment]:
        """The engine's, with the modifiers that give the skill another of its names."""
        found = modifiers_on(combatant, *purposes, skill=skill, use=use, extra=extra)
        if skill is None or not (extra or combatant.sheet.modifiers or combatant.conditions):
            return found
        spellings = dict.fromkeys(each.skill for each in (*held_by(combatant), *extra))
        for other in spellings:
            if other not in (None, skill) and self.key(other) == self.key(skill):
                tied = modifiers_on(combatant, *purposes, skill=other, use=use, extra=extra)
                found += without(tied, found)
        return found

    def require_counted(
        self, actor: Combatant, use: Sequence[str], given: Sequence[Modifier], *reaches: Reach
    ) -> None:
        """Refuse a modifier that a command names or gives, and that none of its rolls would get."""
        for index, id in enumerate(use):
            named = [each for each in held_by(actor) if each.optional and each.id == id]
            if named and not any(self._parts(each, reaches) & set_parts(each) for each in named):
                raise Invalid(f"/use/{index}", why_idle(named[0], reaches))
        for index, each in enumerate(given):
            at, parts = f"/modifiers/{index}", self._parts(each, reaches)
            if not parts:
                raise Invalid(at, why_idle(each, reaches))
            for part in ALL_PARTS:
                if getattr(each, part) and part not in parts:
                    raise Invalid(f"{at}/{part}", Text("error.idle.dice", label=each.label))

    def tied_offers(
        self, offer: Offer, actor: Combatant, on: Collection[str], field: str, usual: str | None
    ) -> Iterator[Offer]:
        """An offer, and one more for each optional modifier that takes a choice in its `field`."""
        yield offer
        for each in held_by(actor):
            tied = each.skill and (usual is None or self.key(each.skill) != self.key(usual))
            if tied and each.optional and each.id and each.on in (*on, EVERY_ROLL):
                fields = {**offer.fields, "use": Several({each.id: each.label})}
                needs = (*offer.needs, field, "use")
                other = Offer(offer.command, title=each.label, main=False, needs=needs, **fields)
                yield other.hinting(**offer.hints)

    def _parts(self, modifier: Modifier, reaches: Iterable[Reach]) -> set[str]:
        return {
            part
            for reach in reaches
            if modifier.on in reach.on
            if not modifier.skill or self.key(modifier.skill) == self.key(reach.skill or "")
            for part in reach.parts
        }

    def _look_up(self, name: str) -> str | None:
        found = (self._vocabulary.in_family(name, family) for family in self._families)
        return next(filter(None, found), None)

    def _key(self, name: str) -> str:
        id = self.id_of(name) or name
        return fold(self._aliases.get(id, id)) or name

    @cached_property
    def _catalogues(self) -> list[Texts]:
        return [Texts(each, read_catalogue(self._package, each)) for each in get_args(Language)]

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self._catalogues)

    @cached_property
    def _ids(self) -> list[str]:
        return [id for family in self._families for id in self._catalogues[0].family(family)]


def warn_of_unknown(table: Table, code: str, name: str, known: Iterable[str]) -> None:
    folded = {fold(each): each for each in known}
    nearest = get_close_matches(fold(name), folded, n=1)
    table.warn(code, name=name, **{"nearest": folded[nearest[0]]} if nearest else {})
