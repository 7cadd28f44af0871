"""The tables. A change here needs a migration, and a test holds the two together."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
    TypeDecorator,
    text,
)

metadata = MetaData()


class Instant(TypeDecorator[datetime]):
    """A time in UTC, which SQLite would hand back with no zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _owner(name: str, table: str, *, primary_key: bool = False) -> Column[Any]:
    key = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, Text, key, nullable=False, primary_key=primary_key)


def _holder() -> Column[Any]:
    return Column("encounter_id", Text, ForeignKey("encounters.id", ondelete="SET NULL"))


def _where(condition: str) -> dict[str, Any]:
    return {"postgresql_where": text(condition), "sqlite_where": text(condition)}


campaigns = Table(
    "campaigns",
    metadata,
    Column("id", Text, primary_key=True),
    _required("name", Text),
    _required("game", Text),
    _required("rules", Text),
    _required("language", Text),
    Column("current_encounter", Text),
    Column("external_ids", Text),
    _required("revision", BigInteger().with_variant(Integer(), "sqlite")),
    _required("complete", Boolean),
    _required("format", SmallInteger),
    _required("created_at", Instant),
    Index("campaigns_in_order", "created_at"),
)

seats = Table(
    "seats",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("campaign_id", "campaigns"),
    _required("name", Text),
    _required("role", Text),
    _required("dice", Text),
    _required("revoked", Boolean),
    Column("external_ids", Text),
    _required("created_at", Instant),
    Index("seats_in_order", "campaign_id", "created_at"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("seat_id", "seats"),
    _required("digest", Text),
    Column("label", Text),
    Column("expires_at", Instant),
    _required("created_at", Instant),
    Index("tokens_by_digest", "digest", unique=True),
    Index("tokens_by_seat", "seat_id"),
)

join_codes = Table(
    "join_codes",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("seat_id", "seats"),
    _owner("issuer_id", "tokens"),
    _required("digest", Text),
    _required("expires_at", Instant),
    Column("label", Text),
    Column("token_expires_in", Integer),
    _required("created_at", Instant),
    Index("join_codes_by_digest", "digest", unique=True),
    Index("join_codes_by_seat", "seat_id"),
    Index("join_codes_by_issuer", "issuer_id"),
)

guesses = Table(
    "guesses",
    metadata,
    Column("network", Text, primary_key=True),
    _required("wrong", Integer),
    _required("until", Instant),
)

presences = Table(
    "presences",
    metadata,
    # No foreign key: a campaign's deletion must not fail the write that covers the others.
    Column("campaign_id", Text, primary_key=True),
    Column("process", Text, primary_key=True),
    _required("tokens", Text),
    _required("spectators", Integer),
    _required("until", Instant),
)

encounters = Table(
    "encounters",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("campaign_id", "campaigns"),
    _required("name", Text),
    _required("draft", Boolean),
    Column("preparation", Text),
    Column("external_ids", Text),
    _required("created_at", Instant),
    Index("encounters_in_order", "campaign_id", "created_at"),
)

characters = Table(
    "characters",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("campaign_id", "campaigns"),
    _required("name", Text),
    _required("kind", Text),
    Column("seat_id", Text),
    _required("sheet", Text),
    _required("carried", Text),
    Column("notes", Text),
    Column("external_ids", Text),
    _holder(),
    _required("format", SmallInteger),
    _required("created_at", Instant),
    Index("characters_in_order", "campaign_id", "created_at"),
    Index("characters_by_holder", "encounter_id"),
)

# Each thing's own row holds its external ids. This finds it by one, and keeps them unique.
external_keys = Table(
    "external_keys",
    metadata,
    Column("scope", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    _owner("campaign_id", "campaigns"),
    _required("owner_id", Text),
    Index("external_keys_by_owner", "campaign_id", "owner_id"),
)

library = Table(
    "library",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("campaign_id", "campaigns"),
    _required("kind", Text),
    _required("key", Text),
    _required("rules", Text),
    _required("format", SmallInteger),
    _required("created_at", Instant),
    Index("library_by_key", "campaign_id", "kind", "key", unique=True),
)

parties = Table(
    "parties",
    metadata,
    _owner("id", "campaigns", primary_key=True),
    _required("pools", Text),
    _holder(),
    _required("format", SmallInteger),
    Index("parties_by_holder", "encounter_id"),
)

entries = Table(
    "entries",
    metadata,
    _owner("encounter_id", "encounters", primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    _required("at", Instant),
    Column("seat_id", Text),
    # Text, as jsonb would reorder the keys.
    _required("events", Text),
    _required("phase", Text),
    Column("restores", Integer),
    _required("remaining", Integer),
    Column("refusal", Text),
    Column("key", Text),
    Column("digest", LargeBinary),
    _required("format", SmallInteger),
    Index(
        "entries_by_key", "encounter_id", "seat_id", "key", unique=True, **_where("key IS NOT NULL")
    ),
    Index("undos", "encounter_id", "version", "restores", **_where("restores IS NOT NULL")),
)

snapshots = Table(
    "snapshots",
    metadata,
    _owner("encounter_id", "encounters", primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    _required("state", Text),
    _required("format", SmallInteger),
)

hooks = Table(
    "hooks",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("campaign_id", "campaigns"),
    _required("kind", Text),
    _required("address", Text),
    _required("secret", Text),
    _required("role", Text),
    Column("seat_id", Text),
    Column("language", Text),
    _required("enabled", Boolean),
    _required("failures", Integer),
    Column("fault", Text),
    Column("status", Integer),
    Column("reason", Text),
    Column("retry_at", Instant),
    Column("delivered_at", Instant),
    Column("lease", Text),
    Column("leased_until", Instant),
    Column("changes", Text),
    Column("parent_id", Text),
    _required("created_at", Instant),
    Index("hooks_by_parent", "parent_id"),
    Index("hooks_in_order", "campaign_id", "created_at"),
    Index("hooks_by_channel", "kind", "address", unique=True, **_where("kind = 'discord'")),
)

service_hooks = Table(
    "service_hooks",
    metadata,
    Column("id", Text, primary_key=True),
    _required("address", Text),
    _required("secret", Text),
    _required("role", Text),
    Column("language", Text),
    Column("changes", Text),
    _required("enabled", Boolean),
    _required("created_at", Instant),
)

changes = Table(
    "changes",
    metadata,
    _owner("hook_id", "hooks", primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    _required("id", Text),
    _required("at", Instant),
    _required("subject_id", Text),
    _required("publishes", Boolean),
    Column("before", Text),
    Column("after", Text),
)

bookmarks = Table(
    "bookmarks",
    metadata,
    _owner("hook_id", "hooks", primary_key=True),
    _owner("encounter_id", "encounters", primary_key=True),
    _required("version", Integer),
    Index("bookmarks_by_encounter", "encounter_id"),
)

discord_users = Table(
    "discord_users",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("campaign_id", "campaigns"),
    _required("seat_id", Text),
    _required("user_id", Text),
    _required("created_at", Instant),
    Index("discord_users_by_campaign", "campaign_id", "user_id", unique=True),
)

discord_codes = Table(
    "discord_codes",
    metadata,
    Column("digest", Text, primary_key=True),
    _owner("campaign_id", "campaigns"),
    _required("issuer_id", Text),
    Column("seat_id", Text),
    _required("expires_at", Instant),
    Index("discord_codes_by_campaign", "campaign_id"),
)

creations = Table(
    "creations",
    metadata,
    Column("id", Text, primary_key=True),
    _required("request", Text),
    _required("made", Text),
    _required("done", Boolean),
    _required("created_at", Instant),
    Index("creations_in_order", "created_at"),
)

# What a log took when it was last measured, at that version.
log_sizes = Table(
    "log_sizes",
    metadata,
    _owner("encounter_id", "encounters", primary_key=True),
    _required("version", Integer),
    _required("bytes", BigInteger),
)

# Written and emptied again, to find out whether a disk has room.
probes = Table("probes", metadata, _required("filler", LargeBinary))
