"""Finds out whether the database can be played on."""

import secrets

from sqlalchemy import false, select

from arbitre.store.batches import Batcher
from arbitre.store.database import Database, Outage
from arbitre.store.tables import probes

_FILLER = 256 * 1024
"""Random bytes: a few would fit in a page that a full disk already holds."""


class Probe:
    """Tries the database, once for all who ask together. It writes only after a write failed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._batcher = Batcher(self._answer)

    async def outage(self) -> Outage | None:
        return await self._batcher.ask(None)

    async def _answer(self, askers: list[None]) -> list[Outage | None]:
        try:
            await self._try()
        except Outage as outage:
            return [outage] * len(askers)
        return [None] * len(askers)

    async def _try(self) -> None:
        database = self._database
        if database.write_fault:
            async with database.writing() as connection:
                await connection.execute(probes.insert(), {"filler": secrets.token_bytes(_FILLER)})
            async with database.writing() as connection:
                await connection.execute(probes.delete())
            database.writes_again()
        elif database.postgres:
            # A replica refuses even this.
            await database.rows(probes.delete().where(false()).returning(probes.c.filler))
        else:
            await database.rows(select(1))
