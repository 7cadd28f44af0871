"""The caps on how many of each thing there may be. They are far above any real use."""

from arbitre.catalog.files.entries import MOST_ENTRIES
from arbitre.engine.errors import TooLarge
from arbitre.engine.texts import Text
from arbitre.store import Reader
from arbitre.store.rows import Row

CAPS = {
    "playing_seats": 2_000,
    "spectator_seats": 50_000,
    "seats": 100_000,
    "tokens": 1_000,
    "codes": 1_000,
    "characters": 5_000,
    "encounters": 20_000,
    "webhooks": 20,
    "service_webhooks": 5,
    "entries": MOST_ENTRIES,
}


async def check_room(
    reader: Reader,
    what: str,
    kind: type[Row],
    /,
    most: int | None = None,
    adding: int = 1,
    **where: object,
) -> None:
    """Under the campaign's lock, so that two requests cannot both take the last place."""
    most = most or CAPS[what]
    if await reader.count(kind, **where) + adding > most:
        raise TooLarge(Text(f"service.full.{what}", most=most), limit=most)
