"""Who has a stream open on each process. A row lapses unless its process renews it."""

from sqlalchemy import select

from arbitre.store.queries import Reader, Transaction
from arbitre.store.rows import PresenceRow, now
from arbitre.store.tables import presences


async def of_campaign(reader: Reader, campaign: str) -> list[PresenceRow]:
    query = select(presences).where(presences.c.campaign_id == campaign, presences.c.until > now())
    return [PresenceRow(**row) for row in await reader.rows(query)]


async def sweep(transaction: Transaction) -> None:
    """Remove what dead processes left."""
    await transaction.execute(presences.delete().where(presences.c.until <= now()))
