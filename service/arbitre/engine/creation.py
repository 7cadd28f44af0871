"""Making and advancing a character by a game's own rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from arbitre.engine.effects.model import Entry
from arbitre.engine.encoding.slots import AnyCommand, AnyCreation, AnySheet
from arbitre.engine.errors import Invalid, Refusal
from arbitre.engine.records import Label, Record
from arbitre.engine.texts import Text


class Creation(Record, AnyCreation, tag_field="game"):
    """The base of the choices that make a character. With defaults, any part can be previewed."""


class Expense(NamedTuple):
    """Something that a new character gets, and what it takes from the budget."""

    item: str
    cost: int
    text: Text | str
    pointer: str | None = None
    """The choice that it pays for. What merely follows from another has none."""


class Fault(NamedTuple):
    """A choice that is wrong or missing. `pointer` says where, in the `Creation`."""

    pointer: str
    text: Text | str
    rule: str | None = None

    @classmethod
    def of(cls, pointer: str, problem: Invalid | Refusal) -> "Fault":
        return cls(pointer, problem.detail, problem.rule)


class Draft(NamedTuple):
    """What some choices give so far. With no fault, the sheet is a legal starting character."""

    sheet: AnySheet
    expenses: Sequence[Expense] = ()
    left: int = 0
    faults: Sequence[Fault] = ()


class Ware(NamedTuple):
    """Something to pick from a menu. The `value` of an `open` one is completed by a typed name."""

    value: str
    label: Text | Label | str
    group: Text | None = None
    cost: int | None = None
    entry: Entry | None = None
    obstacle: Text | str | None = None
    open: bool = False


class Menu(NamedTuple):
    """What can go at `pointer`, in the `Creation`. With `several`, that is a list to add to."""

    pointer: str
    label: Text
    wares: Sequence[Ware]
    several: bool = False


class Advancement(ABC):
    """How a game's characters spend experience. A purchase is a word of the game's own."""

    @abstractmethod
    def draft(self, sheet: Any, buy: Sequence[str], entries: Sequence[Entry]) -> Draft:
        """The sheet after these purchases, in order. Its pointers are `/buy/<index>`."""

    @abstractmethod
    def wares(self, sheet: Any, entries: Sequence[Entry]) -> Iterable[Ware]:
        """What it might buy next. `entries` are the campaign's own."""

    @abstractmethod
    def commands(self, actor: str, buy: Sequence[str]) -> Sequence[AnyCommand]:
        """Those that make the same purchases in an encounter. `draft` has found no fault."""
