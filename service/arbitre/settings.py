"""What an operator can set, read from `ARBITRE_*` variables."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta
from platformdirs import user_data_path

from arbitre.engine.records import Record

SQLITE = "sqlite:///"
Count = Annotated[int, Meta(ge=1)]

_is_origin = re.compile(
    r"'self'|https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:([0-9]{1,5}|\*))?/?",
    re.ASCII | re.IGNORECASE,
).fullmatch
_DISCORD = {
    "discord_application_id": ("[0-9]+", "the application's id"),
    "discord_public_key": ("[0-9a-fA-F]{64}", "the application's public key"),
    "discord_bot_token": ("[!-~]+", "the bot's token"),
}


class SettingsError(Exception):
    """The service cannot start as it is set up. The message says what to set."""


def _default_database() -> str:
    return f"{SQLITE}{user_data_path('arbitre') / 'arbitre.db'}"


class Settings(Record):
    """The service's configuration.

    Each field is read from the variable of its name: `redis_url` from `ARBITRE_REDIS_URL`.
    """

    database_url: str = msgspec.field(default_factory=_default_database)
    database_connections: Annotated[int, Meta(ge=2)] = 10
    """Per process."""
    redis_url: str | None = None
    admin_key: str | None = None
    open: bool = False
    """Whether anyone may create a campaign."""
    campaign_limit: Count = 10_000
    """From this many campaigns on, only the admin creates more."""
    public_url: str | None = None
    frame_ancestors: str | None = None
    """The sites that may show the pages in a frame, with spaces or commas between."""
    rate_limit: Annotated[float, Meta(ge=0, le=1e9)] = 50
    """Requests a second, per seat and process, in bursts of four times that.

    0 turns every rate limit off, those on wrong join codes and wrong admin keys included.
    """
    stream_limit: Count = 20_000
    """Open streams per process."""
    import_limit: Count = 1024**3
    """Bytes in a campaign import."""
    cached_encounters: Count = 2_000
    """How many encounters a process keeps in memory."""
    webhooks_allow_private: bool = False
    """Whether webhooks may go to loopback, private and link-local addresses."""
    discord_application_id: str | None = None
    discord_public_key: str | None = None
    discord_bot_token: str | None = None
    discord_api_url: str = "https://discord.com/api/v10"

    def __post_init__(self) -> None:
        if not self.database_url.startswith((SQLITE, "postgres://", "postgresql://")):
            raise SettingsError(
                "Set ARBITRE_DATABASE_URL to sqlite:///path/to/file.db"
                " or postgresql://user:password@host/database."
            )
        if self.database_url.removeprefix(SQLITE) in ("", ":memory:"):
            raise SettingsError("ARBITRE_DATABASE_URL must name a file: sqlite:///path/to/file.db.")
        _check_scheme("ARBITRE_REDIS_URL", self.redis_url, "redis", "rediss", "unix")
        _check_scheme("ARBITRE_PUBLIC_URL", self.public_url, "https", "http")
        _check_scheme("ARBITRE_DISCORD_API_URL", self.discord_api_url, "https", "http")
        for origin in self.framing_origins:
            if not _is_origin(origin):
                raise SettingsError(
                    f"ARBITRE_FRAME_ANCESTORS cannot hold {origin!r}. Give each site as its scheme,"
                    " host and port alone: https://vtt.example.org https://*.example.org:30000."
                )
        if any(getattr(self, name) for name in _DISCORD):
            for name, (pattern, what) in _DISCORD.items():
                if not re.fullmatch(pattern, getattr(self, name) or ""):
                    raise SettingsError(
                        f"Set ARBITRE_{name.upper()} to {what}, from Discord's developer portal."
                    )

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        """An empty variable counts as unset."""
        values = {}
        for field in msgspec.structs.fields(cls):
            variable = f"ARBITRE_{field.name.upper()}"
            if not (text := environment.get(variable, "").strip()):
                continue
            try:
                values[field.name] = msgspec.convert(text, field.type, strict=False)
            except msgspec.ValidationError as error:
                raise SettingsError(f"{variable} cannot be {text!r}. {error}.") from None
        return cls(**values)

    @property
    def sqlite_path(self) -> Path | None:
        if not self.database_url.startswith(SQLITE):
            return None
        return Path(self.database_url.removeprefix(SQLITE)).expanduser()

    @property
    def framing_origins(self) -> list[str]:
        return (self.frame_ancestors or "").replace(",", " ").split()

    @property
    def discord(self) -> bool:
        return bool(self.discord_application_id)

    def __repr__(self) -> str:
        # The URLs and the key are secrets, and a repr ends up in logs.
        return "Settings(...)"


def _check_scheme(variable: str, url: str | None, *schemes: str) -> None:
    if url is None:
        return
    try:
        parts = urlsplit(url)
        known = parts.scheme in schemes and parts.port != 0
    except ValueError:
        known = False
    if not known:
        starts = " or ".join(f"{scheme}://" for scheme in schemes)
        raise SettingsError(f"Set {variable} to a valid address that starts with {starts}.")
