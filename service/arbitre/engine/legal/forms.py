"""An offer, spelled out as fields with their kinds, bounds and choices."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from types import EllipsisType
from typing import Any, cast

from msgspec import inspect

from arbitre.engine.encoding import shapes
from arbitre.engine.marks import COMBATANT, GM_ONLY, fields_marked
from arbitre.engine.offers import Alike, Choices, Offer, Options, Several
from arbitre.engine.state import Combatant
from arbitre.engine.steps import Command
from arbitre.engine.texts import Text, label
from arbitre.engine.visibility.views import FieldKind

_LISTS = (inspect.VarTupleType, inspect.ListType)


@dataclass(slots=True, kw_only=True)
class FormField:
    """One field to fill in."""

    name: str
    kind: FieldKind
    required: bool
    min: float | None = None
    max: float | None = None
    choices: dict[str, Text | str] | None = None
    item: Any = None
    """The record that wraps each choice of a list, if one does."""
    alike: bool = False
    default: str | None = None

    def value_for(self, choice: str) -> object:
        """The least that can be sent with this choice in it."""
        if self.kind == "choice":
            return choice
        others = [id for id in self.choices or () if id != choice]
        ids = [choice, *others][: max(1, int(self.min or 1))]
        return tuple(self.item(id=id) for id in ids) if self.item else tuple(ids)


def command_of(offer: Offer) -> type[Command]:
    return cast("type[Command]", offer.command)


def sends_actor(actor: str | None, command: type[Command]) -> bool:
    return actor is not None and "actor" in command.__struct_fields__


def form_fields(
    offer: Offer, in_sight: list[Combatant], *, for_gm: bool, only_required: bool = False
) -> Iterator[FormField]:
    command = command_of(offer)
    judged, shapes = fields_marked(command, GM_ONLY), _shapes(command)
    fixed = [name for name, options in offer.fields.items() if isinstance(options, str)]
    required = {*_always_required(command), *offer.needs, *fixed}
    wanted = required if only_required else {*required, *offer.fields, *judged}
    for name in [name for name in shapes if name in wanted and name != "actor"]:
        if name in judged and not for_gm:
            continue
        options, shape = offer.fields.get(name, ...), shapes[name][1]
        if options is ... and name in fields_marked(command, COMBATANT):
            options = Several(in_sight) if isinstance(shape, _LISTS) else in_sight
        field = _form_field(name, shape, options, required=name in required)
        # A flag that its offer needs is what sets that offer apart.
        implied = "true" if field.kind == "boolean" and name in offer.needs else None
        field.default = offer.hints.get("defaults", {}).get(name, implied)
        yield field


def item_fields(command: type[Command], name: str) -> Iterator[FormField]:
    """What else can be said of each choice, in a list whose items are records with an `id`."""
    shape = _shapes(command)[name][1]
    item = bare(shape.item_type) if isinstance(shape, _LISTS) else None
    for field in item.fields if isinstance(item, inspect.StructType) else ():
        if field.name != "id":
            yield _from_type(field.name, bare(field.type), required=field.required)


def _form_field(name: str, shape: inspect.Type, options: Options, *, required: bool) -> FormField:
    if isinstance(options, EllipsisType):
        return _from_type(name, shape, required=required)
    if isinstance(options, range):
        highest = options.stop - 1
        return FormField(
            name=name, kind="number", required=required, min=options.start, max=highest
        )
    if isinstance(options, Several):
        item = bare(shape.item_type) if isinstance(shape, _LISTS) else None
        return FormField(
            name=name,
            kind="choices",
            required=required,
            min=options.least,
            max=options.most,
            choices=_labelled(name, options.among),
            item=item.cls if isinstance(item, inspect.StructType) else None,
        )
    choices = _labelled(name, [options] if isinstance(options, str) else options)
    alike = isinstance(options, Alike)
    return FormField(name=name, kind="choice", required=required, choices=choices, alike=alike)


def _from_type(name: str, shape: inspect.Type, *, required: bool) -> FormField:
    match shape:
        case inspect.LiteralType():
            choices = _labelled(name, [str(value) for value in shape.values])
            return FormField(name=name, kind="choice", required=required, choices=choices)
        case inspect.IntType() | inspect.FloatType():
            return FormField(
                name=name, kind="number", required=required, min=shape.ge, max=shape.le
            )
        case inspect.BoolType():
            return FormField(name=name, kind="boolean", required=required)
        case inspect.StrType():
            kind: FieldKind = "formula" if name == "formula" else "text"
            lengths = shape.min_length, shape.max_length
            return FormField(
                name=name, kind=kind, required=required, min=lengths[0], max=lengths[1]
            )
    return FormField(name=name, kind="object", required=required)


def _labelled(name: str, choices: Choices) -> dict[str, Text | str]:
    if isinstance(choices, Mapping):
        return dict(choices)
    return dict(
        (choice, label(name, choice)) if isinstance(choice, str) else (choice.id, choice.name)
        for choice in choices
    )


@cache
def _shapes(command: type[Command]) -> dict[str, tuple[bool, inspect.Type]]:
    info: Any = inspect.type_info(command)
    return {field.name: (field.required, bare(field.type)) for field in info.fields}


@cache
def _always_required(command: type[Command]) -> tuple[str, ...]:
    return tuple(name for name, (required, _) in _shapes(command).items() if required)


def bare(shape: inspect.Type) -> inspect.Type:
    """A type without its description and its null."""
    return next(each for each in shapes.options(shape) if not isinstance(each, inspect.NoneType))
