"""Foundry's Active Effects and, from 4.0, its rules. An export holds the numbers without them."""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from arbitre.engine import fold, read_number
from arbitre.games.l5r4.importers.draft import Draft
from arbitre.games.l5r4.importers.fields import Field, peek, within

Operation = Callable[[float, float], float]

# In the order that Foundry applies them. It numbers them from 1, and names them from version 14.
_MODES: dict[str, Operation] = {
    "multiply": operator.mul,
    "add": operator.add,
    "downgrade": min,
    "upgrade": max,
    "override": lambda _, value: value,
}
_CREATION = ("family", "school")
_STANDING = ("honor", "glory", "status", "infamy", "shadowtaint")
_DURATIONS = ("seconds", "rounds", "turns", "value")
_PLAIN_RULE = {"key", "label", "trait", "value", "water"}


class Change(NamedTuple):
    """One change that an effect makes to an actor's number, and where it comes from."""

    field: Field
    source: str
    mode: str
    amount: float


class Effects:
    """The lasting changes to an actor. Those that nothing asks for end up as warnings."""

    def __init__(self, draft: Draft, actor: Field) -> None:
        self._draft = draft
        self._system = system_of(actor)
        self._changes: defaultdict[str, list[Change]] = defaultdict(list)
        self._pending: list[tuple[str, Change]] = []
        copied = set()
        names = {str(peek(each.value, "_id")): each["name"] for each in _objects(actor["items"])}
        for effect in actor["effects"].items():
            with self._reading(effect):
                origin = effect["origin"].text().rpartition(".")[2]
                copied.add((origin, _name(effect)))
                self._read_effect(effect, names[origin].text() if origin in names else "")
        for item in actor["items"].items():
            with self._reading(item):
                self._read_item(item, copied)

    def integer(self, paths: str, low: int, high: int, default: int | None = 0) -> int:
        """A number of the actor's, as changed. `paths` are its names in different versions."""
        fields = [self._system[path] for path in paths.split()]
        field = next((each for each in fields if each), fields[0])
        if isinstance(field.value, dict):
            field = field["rank"]
        return self.apply(paths.split()[0], field, field.integer(low, high, default), low, high)

    def apply(self, key: str, field: Field, value: float, low: int, high: int) -> int:
        changes = self._changes.pop(_canonical(key), [])
        for change in sorted(changes, key=lambda each: list(_MODES).index(each.mode)):
            value = _MODES[change.mode](value, change.amount)
            value = within(change.field, value, low, high)
        return within(field, value, low, high)

    def warn_of_the_rest(self) -> None:
        for changes in self._changes.values():
            for change in changes:
                self._drop(change.field, change.source)

    @contextmanager
    def _reading(self, item: Field) -> Iterator[None]:
        """The changes of an item count only once all of it has been read."""
        self._pending.clear()
        with self._draft.reading(item):
            yield
            for key, change in self._pending:
                self._changes[key].append(change)

    def _read_item(self, item: Field, copied: set[tuple[str, str]]) -> None:
        if item["type"].word() in _CREATION:
            self._read_rules(system_of(item)["rules"], item["name"].text())
        for effect in item["effects"].items():
            # Before version 11, Foundry put a copy of an item's effect on the actor.
            twin = item["_id"] and (item["_id"].text(), _name(effect)) in copied
            if effect["transfer"].flag(default=True) and not twin:
                self._read_effect(effect, item["name"].text())

    def _read_effect(self, effect: Field, item: str) -> None:
        name = _name(effect)
        changes = (effect["changes"] or effect["system.changes"]).items()
        rules = effect["system.rules"] or effect["rules"]
        passing = effect["statuses"] or any(
            effect["duration"][unit].is_set() for unit in _DURATIONS
        )
        if passing or effect["disabled"].flag() or not (changes or rules):
            self._draft.leave_out(effect, "effect", name)
            return
        if self._draft.training.with_rules(item or name):
            # The library's entry does the rest, but only adds to a track when it is bought.
            own = [each for each in changes if _canonical(each["key"].text()).startswith(_STANDING)]
            if rules or own != changes:
                self._draft.warn("counted_once", effect, name=name or item)
            changes, rules = own, Field(None)
        for change in changes:
            numbered = dict(enumerate(_MODES, 1)).get(change["mode"].integer(0, 99, 2), "")
            mode = change["type"].word() or numbered
            self._add(change["key"].text(), change, name, mode, change["value"].value)
        self._read_rules(rules, name)

    def _read_rules(self, rules: Field, source: str) -> None:
        for rule in rules.items():
            key, trait = rule["key"].word(), rule["trait"].word()
            if not {name for name, field in rule.entries().items() if field} <= _PLAIN_RULE:
                self._drop(rule, source)
            elif key == "traitadjust":
                path = "rings.void" if trait == "void" else f"traits.{trait}"
                self._add(path, rule, source, "add", rule["value"].value)
            else:
                self._add(f"rule.{key}", rule, source, "add", rule["water"].value or 1)

    def _add(self, key: str, field: Field, source: str, mode: str, value: object) -> None:
        amount = read_number(str(value))
        if amount is None or mode not in _MODES:
            self._drop(field, source)
        else:
            self._pending.append((_canonical(key), Change(field, source, mode, amount)))

    def _drop(self, change: Field, source: str) -> None:
        self._draft.warn("effect_dropped", change, name=source, key=change["key"].text())


def system_of(document: Field) -> Field:
    """Foundry called it `data` before version 10."""
    return document["system"] or document["data"] or document["system"]


def _objects(items: Field) -> list[Field]:
    return [each for each in items.items() if isinstance(each.value, dict)]


def _name(effect: Field) -> str:
    return (effect["name"] or effect["label"]).text()


def _canonical(key: str) -> str:
    """One name for `system.armorTn.mod` and `data.armor_tn.mod`."""
    return fold(key).removeprefix("system").removeprefix("data").removesuffix("rank")
