"""The records that the use cases return."""

from datetime import datetime
from typing import Annotated, Generic, TypeVar

from msgspec.structs import force_setattr

from arbitre.app.etags import ETag, encounter_etag
from arbitre.engine.characters import ImportNotice
from arbitre.engine.encoding.slots import AnyEvent, AnyRules, AnySheet
from arbitre.engine.odds import Odds
from arbitre.engine.records import Language, Record, about
from arbitre.engine.runtime.context import DiceMode
from arbitre.engine.state import ExternalId, Kind, Phase, Status
from arbitre.engine.viewer import Role
from arbitre.engine.visibility.views import (
    Action,
    Choice,
    CommandWarning,
    ConditionView,
    GaugeView,
    Lesser,
    Unavailable,
    UnusedRoll,
    View,
)

T = TypeVar("T")
Secret = Annotated[str, about("A bearer token. It is shown this once.")]
TokenExpiry = Annotated[datetime | None, about("When the token stops working. Null for never.")]
Links = Annotated[tuple[ExternalId, ...], about("Its ids in other programs.")]
AskedActions = Annotated[
    tuple[Action, ...] | None, about("What the viewer can send now, if that was asked for.")
]


class Page(Record, Generic[T]):
    """Part of a list, oldest first."""

    items: tuple[T, ...]
    next: Annotated[str | None, about("Send it as `after` for more. Null on the last page.")]


class UnreadRules(dict[str, object]):
    """The options of a game that is missing, as they were stored."""


class Campaign(Record):
    """One game's rules, with seats, characters and encounters."""

    id: str
    name: str
    game: str
    rules: AnyRules
    language: Language
    current_encounter: Annotated[str | None, about("What the campaign's stream follows.")]
    game_missing: Annotated[
        bool, about("Its game is not installed, or did not load. It can be exported or deleted.")
    ] = False
    external_ids: Links = ()
    players_write_sheets: Annotated[
        bool, about("If not, its rules leave them creation and advancement alone.")
    ] = True
    created_at: datetime
    etag: ETag = ""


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
    dice: DiceMode
    revoked: Annotated[bool, about("A revoked seat has no token, and stays in the history.")]
    external_ids: Links = ()
    created_at: datetime
    etag: ETag = ""


class CreatedSeat(Seat):
    """A new seat, with its first token."""

    token: Secret
    token_expires_at: TokenExpiry = None


class Token(Record):
    """One of a seat's tokens, without its secret."""

    id: str
    seat: str
    label: Annotated[str | None, about("What tells it from the seat's other tokens.")] = None
    expires_at: TokenExpiry = None
    created_at: datetime


class CreatedToken(Token):
    """A new token."""

    token: Secret


class Me(Record):
    """Whose token this is."""

    seat: Seat
    campaign: Campaign
    public_url: Annotated[str | None, about("Where other devices reach the service.")]
    token_id: Annotated[str | None, about("This token's id, in its seat's list.")] = None
    token_expires_at: TokenExpiry = None


class Character(Record):
    """A stored sheet."""

    id: str
    campaign: str
    name: str
    kind: Kind
    seat: str | None
    sheet: Annotated[AnySheet, about("Its secrets are for the GM and its player alone.")]
    notes: Annotated[str | None, about("For the GM and its player alone.")] = None
    encounter: Annotated[str | None, about("The open encounter that holds this pc.")]
    status: Annotated[Status, about("This and what follows are as its last encounter left them.")]
    health: Choice
    gauges: tuple[GaugeView, ...]
    conditions: tuple[ConditionView, ...]
    external_ids: Links = ()
    created_at: datetime
    etag: ETag = ""


class ImportedCharacter(Record):
    """The characters read from a file."""

    character: Annotated[Character, about("The first of `characters`.")]
    characters: Annotated[tuple[Character, ...], about("In the file's order.")] = ()
    warnings: Annotated[tuple[ImportNotice, ...], about("Whatever was not carried over.")]


class EncounterSummary(Record):
    """An encounter, as it is listed."""

    id: str
    campaign: str
    name: str
    draft: bool
    phase: Phase
    version: int
    external_ids: Links = ()
    created_at: datetime
    etag: ETag = ""

    def __post_init__(self) -> None:
        etag = encounter_etag(self.id, self.name, self.draft, self.version, self.external_ids)
        force_setattr(self, "etag", etag)


class Snapshot(Record):
    """Where a stream starts."""

    version: int
    view: View
    actions: AskedActions = None
    lesser: Lesser = ()
    unavailable: Unavailable = ()


class VersionEvents(Record):
    """What one version changed."""

    version: int
    events: tuple[AnyEvent, ...]


class Update(VersionEvents):
    """What one version changed, and the encounter just after it."""

    view: View
    actions: AskedActions = None
    lesser: Lesser = ()
    unavailable: Unavailable = ()
    missed: Annotated[
        tuple[VersionEvents, ...],
        about("With `catch_up`: the versions before it that got no update."),
    ] = ()


class Refused(Record):
    """Why a batch stopped short, after a roll or a draw that has to stand."""

    code: str
    detail: str
    rule: str | None


class MinimalReply(VersionEvents):
    """The answer to an accepted request, for a client that has its view from a stream."""

    actions: AskedActions = None
    lesser: Lesser = ()
    unavailable: Unavailable = ()
    remaining: Annotated[int, about("Commands not run, after a prompt or a refusal.")] = 0
    refused: Refused | None = None
    unused_rolls: Annotated[
        tuple[UnusedRoll, ...], about("Those of the request's `rolls` that were not needed.")
    ] = ()
    warnings: Annotated[
        tuple[CommandWarning, ...],
        about("Whatever else was given and had no effect, or looks wrong."),
    ] = ()


class Reply(MinimalReply):
    """The answer to an accepted request."""

    view: View


class NoOdds(Record):
    """Why a command has no odds: the error that asking for them alone would get."""

    code: Annotated[str, about("A stable name for this kind of error.")]
    detail: Annotated[str, about("What to tell the user.")]
    rule: Annotated[str | None, about("The id of the rule that refuses it, if one does.")]


class Forecast(Record):
    """A command's odds, or why it has none."""

    odds: Annotated[Odds | None, about("Null if it is `refused`.")] = None
    refused: Annotated[NoOdds | None, about("Null if it has `odds`.")] = None


class FormOdds(Record):
    """The odds of several commands, each weighed alone."""

    version: Annotated[int, about("The version that they hold for.")]
    items: Annotated[tuple[Forecast, ...], about("One for each command, in the same order.")]


class CombatantSheet(Record):
    """A combatant's sheet, as it is in an encounter."""

    id: str
    version: int
    sheet: AnySheet


class HistoryEntry(Record):
    """One accepted request."""

    version: int
    at: datetime
    seat: Annotated[str | None, about("Who sent it, unless all that it did is hidden.")]
    undone: Annotated[bool, about("Whether a later `undo` has taken it back.")]
    events: tuple[AnyEvent, ...]


class History(Record):
    """Part of an encounter's log, oldest first."""

    items: tuple[HistoryEntry, ...]
    next: Annotated[int | None, about("Send it as `after` for more. Null on the last page.")]
    previous: Annotated[
        int | None, about("Send it as `before` for earlier versions. Null if there are none.")
    ] = None


class Readiness(Record):
    """What answers. Play goes on without Redis, but not without the database."""

    database: bool
    redis: Annotated[bool | None, about("Null if none is set.")]
