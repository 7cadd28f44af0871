"""A walk through someone else's JSON, in which every fault names its field."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import unescape
from typing import Any

from arbitre.engine import Invalid, Text, read_number, read_truth, slug, tidy

LONGEST_NAME = 200
_MOST_ITEMS = 2_000
_BLANKS = ("", "n/a", "-", "–", "—")
_TAG = re.compile(r"</?[a-zA-Z!][^<>]*>")
_LINE_END = re.compile(r"<br ?/?>|</(?:p|div|li|tr|h\d)>", re.IGNORECASE)


@dataclass(frozen=True)
class Field:
    """A value and where it is. What is absent, null, empty or "N/A" is blank, and false."""

    value: Any
    pointer: str = ""

    def __bool__(self) -> bool:
        if isinstance(self.value, str):
            return self.value.strip().lower() not in _BLANKS
        return self.value not in (None, [], {})

    def __getitem__(self, path: str) -> "Field":
        """The member at a dotted path, in any letter case."""
        field = self
        for name in path.split("."):
            members = field._members()
            if name not in members:
                name = next((key for key in members if key.lower() == name.lower()), name)
            field = field._child(name, members.get(name))
        return field

    def entries(self) -> dict[str, "Field"]:
        members = self._members()
        self.check_count(len(members), _MOST_ITEMS)
        return {name: self._child(name, value) for name, value in members.items()}

    def items(self) -> list["Field"]:
        if not self:
            return []
        if not isinstance(self.value, list):
            raise self.mismatch(Text("input.kind.list"))
        self.check_count(len(self.value), _MOST_ITEMS)
        return [self._child(str(index), item) for index, item in enumerate(self.value)]

    def text(self) -> str:
        """A name or a word, on one line."""
        if isinstance(self.value, dict | list | bool) and self:
            raise self.mismatch(Text("input.kind.text"))
        words = " ".join(str(self.value).split()) if self else ""
        self.check_count(len(words), LONGEST_NAME, "characters")
        return words

    def word(self) -> str:
        """One of the format's own keywords, in lower snake case."""
        return slug(self.text())

    def flag(self, default: bool = False) -> bool:
        truth = read_truth(str(self.value)) if self else default
        if truth is None:
            raise self.mismatch(Text("input.kind.boolean"))
        return truth

    def number(self, low: float, high: float, default: float | None = None) -> float:
        return self._number("number", low, high, default)

    def integer(self, low: int, high: int, default: int | None = None) -> int:
        return int(self._number("integer", low, high, default))

    def is_set(self) -> bool:
        """Whether it holds anything but blanks and zeros."""
        match self.value:
            case dict():
                return any(Field(member).is_set() for member in self.value.values())
            case list():
                return any(Field(item).is_set() for item in self.value)
            case str():
                return bool(self) and read_number(self.value[:LONGEST_NAME]) != 0
        return bool(self.value)

    def prose(self) -> str:
        """Text of any length, with its lines and without its markup. Anything else is blank."""
        if not (self and isinstance(self.value, str)):
            return ""
        body = self.value.rpartition("</head>")[2]
        lines = unescape(_TAG.sub("", _LINE_END.sub("\n", body))).splitlines()
        return "\n".join(line for each in lines if (line := " ".join(each.split())))

    def unnamed(self) -> Invalid:
        return Invalid(self.pointer, Text("file.unnamed"))

    def check_count(self, count: int, most: int, unit: str = "items") -> None:
        if count > most:
            raise Invalid(self.pointer, Text("input.too_many", most=most, unit=unit, count=count))

    def mismatch(self, wanted: Text) -> Invalid:
        if self.value is None:
            return Invalid(self.pointer, Text("file.missing", wanted=wanted))
        found: object = self.value
        match self.value:
            case str():
                found = Text("input.kind.text", value=self.value[:LONGEST_NAME])
            case bool():
                found = str(self.value).lower()
            case dict() | list():
                found = Text(f"input.kind.{'list' if isinstance(self.value, list) else 'object'}")
        return Invalid(self.pointer, Text("input.mismatch", wanted=wanted, found=found))

    def _number(self, kind: str, low: float, high: float, default: float | None) -> float:
        if not self and default is not None:
            return default
        number = read_number(self.value) if isinstance(self.value, str) else self.value
        if (
            type(number) not in (int, float)
            or number is None
            or not low <= number <= high
            or (kind == "integer" and number % 1)
        ):
            raise self.mismatch(Text(f"input.kind.{kind}", low=low, high=high))
        return tidy(number)

    def _members(self) -> Mapping[str, Any]:
        if isinstance(self.value, Mapping):
            return self.value
        if self:
            raise self.mismatch(Text("input.kind.object"))
        return {}

    def _child(self, name: str, value: Any) -> "Field":
        escaped = name[:LONGEST_NAME].replace("~", "~0").replace("/", "~1")
        return Field(value, f"{self.pointer}/{escaped}")


def within(field: Field, total: float, low: int, high: int) -> int:
    """A number that was worked out from a field, and so is that field's fault if out of range."""
    return Field(total, field.pointer).integer(low, high)


def peek(data: Any, path: str) -> Any:
    """The value at a dotted path, or None, whatever the shape of the data."""
    try:
        return Field(data)[path].value
    except Invalid:
        return None
