"""How a game says what a combatant might do."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from types import EllipsisType
from typing import NamedTuple, Self, TypedDict, Unpack

from arbitre.engine.encoding.slots import AnyCommand
from arbitre.engine.state import Combatant
from arbitre.engine.texts import Text, Texts

Choices = Iterable[str | Combatant] | Mapping[str, Text | str]


@dataclass(frozen=True, slots=True)
class Several:
    """A field that takes a list: between `least` and `most` of these choices."""

    among: Choices
    least: int = 1
    most: int | None = None


class Alike(dict[str, Text | str]):
    """Labelled choices that the rules accept or refuse together, so that one is tried for all."""


Options = str | Choices | Several | range | EllipsisType


class Family(NamedTuple):
    """The heading under which like offers are listed, and one offer's name under it."""

    label: Text
    name: Text
    main: bool = False
    """Whether the combatant turns to these before their `main` offers."""


class Price(NamedTuple):
    """What one choice takes from a budget: `cost` each time, between `least` and `most` times."""

    cost: int = 1
    least: int = 1
    most: int = 1
    name: Text | None = None
    """In place of a label that already says the cost."""


class Hints(TypedDict, total=False):
    """What helps a client to present an offer. The rules never read it."""

    family: Family
    gauges: tuple[str, ...]
    """Those of its actor that it draws on."""
    purposes: tuple[str, ...]
    """In place of its command's `rolls_for`."""
    defaults: Mapping[str, str]
    """By field, the choice to start on, or `true`."""
    budget: str
    """The number field whose highest accepted value is all that can be spent. It buys nothing."""
    costs: Mapping[str, int]
    """By number field, what each unit takes from the budget."""
    prices: Mapping[str, Mapping[str, Price]]
    """By list field and by choice."""
    advances: bool
    """Whether it makes the purchases of the game's `Advancement`."""
    sure: bool
    """The rules accept its first choices, on any `target`, so a brief listing does not try it."""
    description: Callable[[Texts], str]
    formula: Callable[[], str]
    """The dice that it rolls, before options and whatever its target changes."""


class Offer:
    """A command, and the values open to each of its fields.

    A field is given one value, choices, `Several`, a `range`, or `...` for all that its type
    allows. An id's label is `<field>.<id>`, unless the choices are a mapping of labels. Fields left
    out are not listed, except the required ones and, for the GM, those that are the GM's to judge.

    The engine tries each choice beside the first that works of the other required fields, and
    drops those refused. Where choices depend on each other beyond that, make several offers.
    `needs` names optional fields that this offer requires. A `main` offer deserves a big button.
    """

    __slots__ = ("command", "fields", "hints", "label", "main", "needs")

    def __init__(
        self,
        command: type[AnyCommand],
        /,
        *,
        title: Text | str | None = None,
        main: bool = False,
        needs: tuple[str, ...] = (),
        **fields: Options,
    ) -> None:
        self.command = command
        self.label = title
        self.main = main
        self.needs = needs
        self.fields = fields
        self.hints: Hints = {}

    def hinting(self, **hints: Unpack[Hints]) -> Self:
        self.hints = self.hints | hints
        return self
