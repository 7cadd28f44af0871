"""One record per table. Whatever belongs to a game is JSON text, which the store never opens."""

import secrets
from datetime import UTC, datetime
from typing import ClassVar, Literal

from msgspec import field
from sqlalchemy import Table

from arbitre.engine.encoding.codec import FORMAT_VERSION
from arbitre.engine.records import Language, Record
from arbitre.engine.runtime.context import DiceMode
from arbitre.engine.state import Kind, Phase
from arbitre.engine.viewer import Role
from arbitre.store import tables

HookKind = Literal["webhook", "service", "discord"]
Topic = Literal["seats", "characters", "encounters", "waiting_on"]
Fault = Literal[
    "refused", "gone", "timeout", "unreachable", "private_address", "revoked_seat", "internal"
]


def new_id() -> str:
    return secrets.token_hex(12)


def now() -> datetime:
    return datetime.now(UTC)


class Row(Record):
    """The base of the records that each stand for a row of one `table`."""

    table: ClassVar[Table]


class Listed(Row):
    """A row with a random id, which is listed oldest first."""

    id: str = field(default_factory=new_id)
    created_at: datetime = field(default_factory=now)


class Linked(Listed):
    """A row that other programs may know by ids of their own."""

    external_ids: str | None = None
    """As JSON."""


class CampaignRow(Linked):
    """A campaign: its game, its rules as JSON, and its current encounter."""

    table = tables.campaigns

    name: str
    game: str
    rules: str
    language: Language
    current_encounter: str | None = None
    revision: int = 0
    """Rises when something changes that a process may have cached, such as a seat or a draft."""
    complete: bool = True
    """False while it is being imported, or is kept only to tell of its deletion."""
    format: int = FORMAT_VERSION


class SeatRow(Linked):
    """A seat in a campaign: its role, how it rolls, and whether it is revoked."""

    table = tables.seats

    campaign_id: str
    name: str
    role: Role
    dice: DiceMode = "service"
    revoked: bool = False


class TokenRow(Listed):
    """One of a seat's tokens, of which only the digest is kept."""

    table = tables.tokens
    TWIN: ClassVar[str] = "+"
    """In the id of a token that was made for a retry, it follows the id of the first."""

    seat_id: str
    digest: str
    label: str | None = None
    expires_at: datetime | None = None

    @property
    def listed_id(self) -> str:
        return self.id.partition(self.TWIN)[0]

    @property
    def expired(self) -> bool:
        return self.expires_at is not None and self.expires_at <= now()


class JoinCodeRow(Listed):
    """A one-time code for a seat's token. It goes when the token that issued it does."""

    table = tables.join_codes

    seat_id: str
    issuer_id: str
    digest: str
    expires_at: datetime
    label: str | None
    token_expires_in: int | None

    @property
    def expired(self) -> bool:
        return self.expires_at <= now()


class PresenceRow(Row):
    """Who has a stream open on one campaign, through one process."""

    table = tables.presences

    campaign_id: str
    process: str
    tokens: str
    """The ids of GMs' and players' tokens, with spaces between."""
    spectators: int
    until: datetime


class EncounterRow(Linked):
    """An encounter's name and campaign. Its state is in its log."""

    table = tables.encounters

    campaign_id: str
    name: str
    draft: bool = False
    preparation: str | None = None
    """What it remembers of being a draft, as JSON."""


class CharacterRow(Linked):
    """A stored character: its sheet, what it carries, and the encounter that holds it."""

    table = tables.characters

    campaign_id: str
    name: str
    kind: Kind
    seat_id: str | None = None
    sheet: str
    carried: str = "{}"
    notes: str | None = None
    encounter_id: str | None = None
    format: int = FORMAT_VERSION


class ExternalKeyRow(Row):
    """One external id, as `system:id`, and whose it is among the things of its scope."""

    table = tables.external_keys

    scope: str
    key: str
    campaign_id: str
    owner_id: str


class LibraryRow(Listed):
    """One of a campaign's own library entries."""

    table = tables.library

    campaign_id: str
    kind: str
    key: str
    """The id that a sheet names it by."""
    rules: str
    format: int = FORMAT_VERSION


class PartyRow(Row):
    """What a campaign's pcs share, and the encounter that holds it."""

    table = tables.parties

    id: str
    pools: str = "{}"
    encounter_id: str | None = None
    format: int = FORMAT_VERSION


class EntryRow(Row):
    """One accepted request."""

    table = tables.entries

    encounter_id: str
    version: int
    at: datetime = field(default_factory=now)
    seat_id: str | None = None
    events: str
    phase: Phase
    restores: int | None = None
    """For an undo, the version that it went back to. Its events hold that whole state."""
    remaining: int = 0
    refusal: str | None = None
    key: str | None = None
    digest: bytes | None = None
    format: int = FORMAT_VERSION


class SnapshotRow(Row):
    """An encounter's state at one version, kept so that loading folds fewer entries."""

    table = tables.snapshots

    encounter_id: str
    version: int
    state: str
    format: int = FORMAT_VERSION


class HookRow(Listed):
    """Somewhere that gets each version of a campaign's encounters, as one viewer sees it."""

    table = tables.hooks

    campaign_id: str
    kind: HookKind
    address: str
    """A URL, or a Discord channel's id."""
    secret: str = ""
    role: Role = "spectator"
    seat_id: str | None = None
    language: Language | None = None
    enabled: bool = True
    failures: int = 0
    """Since the last success, of which `fault` and `status` describe the latest."""
    fault: Fault | None = None
    status: int | None = None
    reason: str | None = None
    """What Discord said of the latest failure."""
    retry_at: datetime | None = None
    delivered_at: datetime | None = None
    lease: str | None = None
    leased_until: datetime | None = None
    changes: str | None = None
    """The topics that it hears of beside play, with spaces between them."""
    parent_id: str | None = None
    """For the kind `service`: the webhook whose deliveries it makes for this campaign."""

    def __repr__(self) -> str:
        # The address may hold credentials, and a repr ends up in logs.
        return f"HookRow(id={self.id!r})"


class ServiceHookRow(Listed):
    """A webhook that covers every campaign, through a hook with these same fields in each."""

    table = tables.service_hooks

    address: str
    secret: str
    role: Role
    language: Language | None = None
    changes: str | None = None
    enabled: bool = True

    def __repr__(self) -> str:
        return f"ServiceHookRow(id={self.id!r})"


class ChangeRow(Row):
    """A change that a hook has yet to deliver: one thing before and after it, as JSON."""

    table = tables.changes

    hook_id: str
    position: int
    id: str = field(default_factory=new_id)
    at: datetime
    subject_id: str
    publishes: bool
    """Whether it shows a draft."""
    before: str | None
    after: str | None


class BookmarkRow(Row):
    """The last version of an encounter that a hook is done with."""

    table = tables.bookmarks

    hook_id: str
    encounter_id: str
    version: int


class DiscordUserRow(Listed):
    """The link between a Discord user and a seat."""

    table = tables.discord_users

    campaign_id: str
    seat_id: str
    user_id: str


class DiscordCodeRow(Row):
    """A one-time code. With no seat, it links a channel."""

    table = tables.discord_codes

    digest: str
    campaign_id: str
    issuer_id: str
    seat_id: str | None
    expires_at: datetime


class CreationRow(Listed):
    """A request's claim on an idempotency key. Its id is a digest of the key and the credential."""

    table = tables.creations

    request: str
    """A digest."""
    made: str = field(default_factory=new_id)
    """The id of what the request makes."""
    done: bool = False
