"""What the use cases answer with."""

from datetime import datetime
from typing import Annotated, Generic, Literal, TypeVar

from arbitre.engine.views import Action, View

from arbitre.engine.records import Language, Record, about
from arbitre.engine.slots import AnyEvent, AnyRules, AnySheet

T = TypeVar("T")
Role = Literal["gm", "player", "spectator"]
Dice = Literal["service", "manual"]
Kind = Literal["pc", "npc"]
Secret = Annotated[str, about("A bearer token. It is shown this once.")]
AskedActions = Annotated[
    tuple[Action, ...] | None, about("What the viewer can send now, if that was asked for.")
]


class Page(Record, Generic[T]):
    """Part of a list, oldest first."""

    items: tuple[T, ...]
    next: Annotated[str | None, about("Send it as `after` for more. Null on the last page.")]


class Campaign(Record):
    """One game's rules, with seats, characters and encounters."""

    id: str
    name: str
    game: str
    rules: AnyRules
    language: Language
    current_encounter: Annotated[str | None, about("What the campaign's stream follows.")]
    created_at: datetime


class CreatedCampaign(Campaign):
    """A new campaign, with its GM's seat and token."""

    seat: str
    token: Secret


class Seat(Record):
    """A place at the table."""

    id: str
    campaign: str
    name: str
    role: Role
    dice: Dice
    revoked: Annotated[bool, about("A revoked seat has no token, and stays in the history.")]
    created_at: datetime


class CreatedSeat(Seat):
    """A new seat, with its first token."""

    token: Secret


class Token(Record):
    """One of a seat's tokens, without its secret."""

    id: str
    seat: str
    created_at: datetime


class CreatedToken(Token):
    """A new token."""

    token: Secret


class Me(Record):
    """Whose token this is."""

    seat: Seat
    campaign: Campaign


class Character(Record):
    """A stored sheet."""

    id: str
    campaign: str
    name: str
    kind: Kind
    seat: str | None
    sheet: AnySheet
    encounter: Annotated[str | None, about("The open encounter that holds this pc.")]
    created_at: datetime


class ImportedCharacter(Record):
    """A character read from another tool's file."""

    character: Character
    warnings: Annotated[tuple[str, ...], about("Whatever was not carried over.")]


class EncounterSummary(Record):
    """An encounter, as it is listed."""

    id: str
    campaign: str
    name: str
    draft: bool
    phase: Literal["scene", "combat", "closed"]
    version: int
    created_at: datetime


class Snapshot(Record):
    """Where a stream starts."""

    version: int
    view: View
    actions: AskedActions = None


class Update(Record):
    """What one version changed, and the encounter just after it."""

    version: int
    events: tuple[AnyEvent, ...]
    view: View
    actions: AskedActions = None


class Reply(Update):
    """The answer to an accepted request."""

    remaining: Annotated[int, about("Commands not run, as one before waits on a prompt.")] = 0


class Actions(Record):
    """What a viewer can send now."""

    version: int
    items: tuple[Action, ...]


class HistoryEntry(Record):
    """One accepted request."""

    version: int
    at: datetime
    seat: Annotated[str | None, about("Who sent it, unless all that it did is hidden.")]
    undone: bool
    events: tuple[AnyEvent, ...]


class History(Record):
    """Part of an encounter's log, oldest first."""

    items: tuple[HistoryEntry, ...]
    next: Annotated[int | None, about("Send it as `after` for more. Null on the last page.")]
