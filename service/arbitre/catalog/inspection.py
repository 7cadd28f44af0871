"""The slow, careful reading of an input: it drops nulls, and says exactly what is wrong where."""

import json
import re
import unicodedata
from collections.abc import Sequence
from functools import reduce
from typing import Any

from msgspec import inspect

from arbitre.engine.encoding.shapes import Slots, fields_of, is_edit, is_nullable, options
from arbitre.engine.errors import Invalid, unknown
from arbitre.engine.records import Record, tag_of
from arbitre.engine.texts import Text

MAX_DEPTH = 32
MAX_NUMBER = 2**53 - 1
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_FILLERS = " \u115f\u1160\u2800\u3164\uffa0"
_UNSEEN = ("Zs", "Zl", "Zp", "Cc", "Cf", "Mn")

_KINDS: dict[type, tuple[type, ...]] = {
    inspect.NoneType: (type(None),),
    inspect.BoolType: (bool,),
    inspect.IntType: (int, float),
    inspect.FloatType: (int, float),
    inspect.LiteralType: (str, int, bool),
    inspect.EnumType: (str, int),
    inspect.StructType: (dict,),
    inspect.CustomType: (dict,),
    inspect.DictType: (dict,),
    inspect.VarTupleType: (list, tuple),
    inspect.TupleType: (list, tuple),
    inspect.ListType: (list, tuple),
    inspect.SetType: (list, tuple),
    inspect.FrozenSetType: (list, tuple),
}


class Inspector:
    """Checks plain values against declared types, with the slots of one game or of all."""

    def __init__(self, slots: Slots, every_game: Slots, game: str | None) -> None:
        self._slots = slots
        self._every_game = every_game
        self._game = game

    def clean(self, value: Any, shape: inspect.Type, at: str = "") -> Any:
        """The value as msgspec will take it. Raises `Invalid` at the first fault."""
        if at.count("/") > MAX_DEPTH:
            raise Invalid(at, Text("input.too_deep"))
        if isinstance(value, str):
            check_storable(value, at)
        allowed = options(shape)
        fitting = [option for option in allowed if type(value) in _KINDS.get(type(option), (str,))]
        match fitting:
            case []:
                raise _mismatch(value, allowed, at)
            case [inspect.StructType(), *_]:
                records: list[Any] = [
                    each.cls for each in fitting if isinstance(each, inspect.StructType)
                ]
                return self._record(value, records, records, at)
            case [inspect.CustomType(cls=slot), *_]:
                return self._record(value, self._slots[slot], self._every_game[slot], at)
            case [inspect.CollectionType(item_type=item) as list_, *_]:
                check_length(value, list_.min_length, list_.max_length, "items", at)
                return [self.clean(each, item, f"{at}/{i}") for i, each in enumerate(value)]
            case [inspect.TupleType(item_types=items), *_]:
                check_length(value, len(items), len(items), "items", at)
                return [self.clean(value[i], item, f"{at}/{i}") for i, item in enumerate(items)]
            case [inspect.DictType() as mapping, *_]:
                return self._mapping(value, mapping, at)
        value = _scalar(value, fitting[0], at)
        if (pattern := getattr(fitting[0], "pattern", None)) and not re.search(pattern, value):
            raise Invalid(at, _miswritten(value, shape))
        return value

    def _mapping(self, value: dict[Any, Any], shape: inspect.DictType, at: str) -> dict[Any, Any]:
        check_length(value, shape.min_length, shape.max_length, "items", at)
        cleaned = {}
        for key, item in value.items():
            pointer = child(at, key)
            if item is not None or is_nullable(shape.value_type):
                name = self.clean(key, shape.key_type, pointer)
                cleaned[name] = self.clean(item, shape.value_type, pointer)
        return cleaned

    def _record(
        self,
        value: dict[Any, Any],
        records: Sequence[type[Record]],
        elsewhere: Sequence[type[Record]],
        at: str,
    ) -> dict[str, Any]:
        record = self._choose(value, records, elsewhere, at)
        fields = fields_of(record)
        tag_field = record.__struct_config__.tag_field
        cleaned = {tag_field: tag_of(record)} if tag_field else {}
        for key in value:
            if key not in fields and key != tag_field:
                raise unknown(child(at, key), _short(str(key)), fields)
        for name, field in fields.items():
            item = value.get(name)
            keeps_null = is_edit(field) or (field.required and is_nullable(field.type))
            if item is not None or (keeps_null and name in value):
                cleaned[name] = self.clean(item, field.type, f"{at}/{name}")
            elif field.required:
                raise Invalid(f"{at}/{name}", Text("input.required", name=name))
        return cleaned

    def _choose(
        self,
        value: dict[Any, Any],
        records: Sequence[type[Record]],
        elsewhere: Sequence[type[Record]],
        at: str,
    ) -> type[Record]:
        if not records:
            raise Invalid(at, Text("input.not_in_game", game=self._game))
        tag_field = records[0].__struct_config__.tag_field
        if tag_field is None:
            return records[0]
        tag, pointer = value.get(tag_field), f"{at}/{tag_field}"
        if tag is None and len(records) == 1 and (self._game or records is elsewhere):
            return records[0]
        known = {tag_of(record): record for record in records}
        if not isinstance(tag, str):
            raise Invalid(pointer, Text("input.required", name=tag_field, known=", ".join(known)))
        check_storable(tag, pointer)
        if tag in known:
            return known[tag]
        if any(tag == tag_of(record) for record in elsewhere):
            raise Invalid(pointer, Text("input.other_game", tag=tag, game=self._game))
        raise unknown(pointer, _short(tag), known)


def _scalar(value: Any, shape: inspect.Type, at: str) -> Any:
    match shape:
        case inspect.IntType() | inspect.FloatType():
            whole = isinstance(shape, inspect.IntType)
            if not _in_range(value, shape) or (whole and value != int(value)):
                raise _mismatch(value, [shape], at)
            return int(value) if whole else value
        case inspect.StrType():
            check_length(value, shape.min_length, shape.max_length, "characters", at)
        case inspect.LiteralType() | inspect.EnumType():
            choices = _choices(shape)
            if any(value == choice and type(value) is type(choice) for choice in choices):
                return value
            if isinstance(value, str):
                raise unknown(at, _short(value), map(str, choices))
            raise _mismatch(value, [shape], at)
    return value


def _in_range(number: float, shape: inspect.IntType | inspect.FloatType) -> bool:
    return (
        abs(number) <= MAX_NUMBER
        and (shape.ge is None or number >= shape.ge)
        and (shape.gt is None or number > shape.gt)
        and (shape.le is None or number <= shape.le)
        and (shape.lt is None or number < shape.lt)
        and not (shape.multiple_of and number % shape.multiple_of)
    )


def check_length(value: Any, least: int | None, most: int | None, unit: str, at: str) -> None:
    if least == 1 and not value:
        raise Invalid(at, Text("input.blank"))
    if least is not None and len(value) < least:
        raise Invalid(at, Text("input.too_few", least=least, unit=unit, count=len(value)))
    if most is not None and len(value) > most:
        raise Invalid(at, Text("input.too_many", most=most, unit=unit, count=len(value)))


def check_name(name: str, at: str) -> None:
    """Refuse one that would show as nothing."""
    if name and all(each in _FILLERS or unicodedata.category(each) in _UNSEEN for each in name):
        raise Invalid(at, Text("input.blank"))


def check_storable(text: str, at: str) -> None:
    if found := _UNSTORABLE.search(text):
        raise Invalid(at, Text("input.unstorable", code=f"{ord(found[0]):04X}"))


def child(at: str, key: object) -> str:
    """The JSON pointer to a member whose name comes from the input."""
    check_storable(str(key), at)
    return f"{at}/{_short(str(key)).replace('~', '~0').replace('/', '~1')}"


def _mismatch(value: Any, allowed: list[inspect.Type], at: str) -> Invalid:
    kinds = [_expected(shape) for shape in allowed if not isinstance(shape, inspect.NoneType)]
    wanted = reduce(lambda one, other: Text("input.kind.either", one=one, other=other), kinds)
    return Invalid(at, Text("input.mismatch", wanted=wanted, found=_found(value)))


def _miswritten(value: str, shape: inspect.Type) -> Text:
    """A pattern means nothing to a user, who is shown the field's examples or description."""
    notes = _notes(shape)
    hint = notes.get("description")
    examples = notes.get("examples") or re.findall("`([^`]+)`", hint or "")
    listed = ", ".join(f"`{each}`" for each in examples) or None
    return Text("input.miswritten", value=_short(value), examples=listed, hint=hint)


def _notes(shape: inspect.Type) -> dict[str, Any]:
    """The innermost come first: they are about the form, and the outer ones about the use."""
    match shape:
        case inspect.Metadata(extra_json_schema=notes, type=inner):
            return (notes or {}) | _notes(inner)
        case inspect.UnionType(types=members):
            return next(filter(None, map(_notes, members)), {})
    return {}


def _expected(shape: inspect.Type) -> Text:
    match shape:
        case inspect.IntType() | inspect.FloatType():
            kind = "integer" if isinstance(shape, inspect.IntType) else "number"
            low = _bound(shape.ge, shape.gt, -MAX_NUMBER)
            high = _bound(shape.le, shape.lt, MAX_NUMBER)
            return Text(f"input.kind.{kind}", low=low, high=high, step=shape.multiple_of)
        case inspect.LiteralType() | inspect.EnumType():
            return Text("input.kind.choice", known=tuple(map(str, _choices(shape))))
        case inspect.BoolType():
            return Text("input.kind.boolean")
        case inspect.StructType() | inspect.CustomType() | inspect.DictType():
            return Text("input.kind.object")
        case inspect.CollectionType() | inspect.TupleType():
            return Text("input.kind.list")
    return Text("input.kind.text")


def _bound(included: float | None, excluded: float | None, default: float) -> float | Text:
    if excluded is not None:
        return Text("input.kind.excluded", bound=excluded)
    return default if included is None else included


def _choices(shape: inspect.LiteralType | inspect.EnumType) -> Sequence[Any]:
    if isinstance(shape, inspect.LiteralType):
        return shape.values
    return [member.value for member in shape.cls]


def _found(value: object) -> Text | str:
    match value:
        case int() | float() if abs(value) > MAX_NUMBER:
            return Text("input.kind.huge")
        case None | int() | float():
            return json.dumps(value)
        case str():
            return Text("input.kind.text", value=_short(value))
        case dict():
            return Text("input.kind.object")
        case list() | tuple():
            return Text("input.kind.list")
    return type(value).__name__


def _short(text: str) -> str:
    return text if len(text) <= 200 else f"{text[:200]}…"
