"""Everything that a request can be turned down for."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import ClassVar, Protocol, TypeVar

from arbitre.engine.texts import Text


class Problem(Exception):
    """A refusal with a stable code. A `Text` detail is translated for whoever asked."""

    code: ClassVar[str]
    rule: str | None = None
    """The id of the rule that refuses, if one does."""

    def __init__(self, detail: str | Text, **members: str | int) -> None:
        super().__init__(detail)
        self.detail = detail
        self.members = members


class Invalid(Problem):
    """A value in the input is not acceptable. `pointer` says which."""

    code = "invalid"

    def __init__(self, pointer: str, detail: str | Text) -> None:
        super().__init__(detail, pointer=pointer)

    def under(self, prefix: str) -> "Invalid":
        return Invalid(f"{prefix}{self.members['pointer']}", self.detail)


class RollMismatch(Problem):
    """The dice or cards that were typed in do not fit the roll."""

    code = "roll_mismatch"


class Forbidden(Problem):
    """The caller is not allowed to do this."""

    code = "forbidden"


class NotFound(Problem):
    """What the request names does not exist, or the caller may not know of it."""

    code = "not_found"


class Closed(Problem):
    """The encounter is closed, and takes no more commands."""

    code = "closed"


class StaleVersion(Problem):
    """The encounter is not at the version that the request expected."""

    code = "stale_version"


class StaleAction(Problem):
    """The actor has acted, or their turn has passed, since the version that the sender saw."""

    code = "stale_action"


class CharacterBusy(Problem):
    """The character is already in an open encounter."""

    code = "character_busy"


class HeldElsewhere(CharacterBusy):
    """A `join` names a pc that another open encounter holds."""

    def __init__(self, character: str, name: str) -> None:
        super().__init__(Text("error.held_elsewhere", name=name))
        self.character = character


class Duplicate(Problem):
    """Something else already has that external id. `existing` is its own id."""

    code = "duplicate"

    def __init__(self, key: str, existing: str) -> None:
        super().__init__(Text("error.duplicate", id=key), external_id=key, existing=existing)


class TooLarge(Problem):
    """The request, or what it would lead to, is over a limit."""

    code = "too_large"


class Refusal(Problem):
    """The rules say no. The text is `refusal.<rule>`, or `refusal.<rule>.<reason>`."""

    code = "rule_violation"
    rule: str

    def __init__(self, rule: str, reason: str | None = None, /, **values: object) -> None:
        key = f"refusal.{rule}.{reason}" if reason else f"refusal.{rule}"
        super().__init__(Text(key, **values), rule=rule)
        self.rule = rule


def unknown(pointer: str, value: str, known: Iterable[str]) -> Invalid:
    """The error for a value that is not among those known, with the nearest if there is one."""
    choices = tuple(known)
    nearest = next(iter(get_close_matches(value, choices, n=1)), None) or _holding(value, choices)
    text = Text("error.unknown", value=value, nearest=nearest, known=choices[:30] or None)
    return Invalid(pointer, text)


def _holding(value: str, ids: Iterable[str]) -> str | None:
    """The shortest id that has all the words of a name, as `crab_hida` has `Hida`."""
    words = set(value.lower().replace("_", " ").split())
    return min((id for id in ids if words and words <= set(id.split("_"))), key=len, default=None)


def not_exactly_one(pointer: str, fields: Iterable[str]) -> Invalid:
    return Invalid(pointer, Text("input.one_of", names=tuple(f"`{name}`" for name in fields)))


class Identified(Protocol):
    """Anything that has an `id`."""

    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=Identified)


def find(pointer: str, id: str, among: Iterable[T]) -> T:
    """The item with this id, such as a weapon on a sheet."""
    items = {item.id: item for item in among}
    if id not in items:
        raise unknown(pointer, id, items)
    return items[id]


def check_unique(pointer: str, ids: Iterable[str], *, reserved: Iterable[str] = ()) -> None:
    """Refuse a list in which an id comes twice."""
    taken = set(reserved)
    for index, id in enumerate(ids):
        if id in taken:
            raise Invalid(f"{pointer}/{index}/id", Text("error.id_taken", id=id))
        taken.add(id)
