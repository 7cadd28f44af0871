"""Measures what a campaign's logs and snapshots take, reading only what is new."""

from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Executable,
    LargeBinary,
    RowMapping,
    bindparam,
    cast,
    func,
    select,
)

from arbitre.store.database import Conflict, Database
from arbitre.store.tables import encounters, entries, log_sizes, snapshots

_ROW_BYTES = 200
"""About what a row's other columns and its indexes take."""
_WORTH_SAVING = 256 * 1024
_STEP = 20_000
"""Versions of a log measured in one query, as a long imported one would outlast its patience."""


class Usage:
    """Adds up a campaign's storage on demand, so that an append has no counter to update."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._sizes = _sizes(database.postgres)

    async def of(self, campaign_id: str) -> int:
        """In bytes. Within a transaction, a long log that was never measured counts in part."""
        while True:
            logs = await self._database.rows(self._sizes, {"campaign": campaign_id})
            saved = await self._save([log for log in logs if log["added"]])
            if not (saved and any(log["version"] - log["measured"] == _STEP for log in logs)):
                return int(sum(log["saved"] + log["added"] for log in logs))

    async def _save(self, grown: list[RowMapping]) -> bool:
        if self._database.in_transaction or sum(log["added"] for log in grown) <= _WORTH_SAVING:
            return False
        rows = [
            {
                "encounter_id": log["id"],
                "version": log["version"],
                "bytes": int(log["saved"] + log["added"]),
            }
            for log in grown
        ]
        try:
            async with self._database.writing() as connection:
                await connection.execute(self._database.upsert(log_sizes), rows)
        except Conflict:
            return False
        return True


def _sizes(postgres: bool) -> Executable:
    measured = func.coalesce(log_sizes.c.version, -1)
    latest = (
        select(func.max(entries.c.version))
        .where(entries.c.encounter_id == encounters.c.id, entries.c.version <= measured + _STEP)
        .correlate(encounters, log_sizes)
        .scalar_subquery()
    )

    def total(text: Column[Any], *among: ColumnElement[bool]) -> ColumnElement[int]:
        size = func.octet_length(text) if postgres else func.length(cast(text, LargeBinary))
        query = select(func.coalesce(func.sum(size + _ROW_BYTES), 0))
        return query.where(text.table.c.encounter_id == encounters.c.id, *among).scalar_subquery()

    of_entries = total(entries.c.events, entries.c.version.between(measured + 1, measured + _STEP))
    # A snapshot is written after its entry, so it is counted with the next.
    of_snapshots = total(
        snapshots.c.state, snapshots.c.version >= measured, snapshots.c.version < latest
    )
    return (
        select(
            encounters.c.id,
            measured.label("measured"),
            latest.label("version"),
            func.coalesce(log_sizes.c.bytes, 0).label("saved"),
            (of_entries + of_snapshots).label("added"),
        )
        .select_from(encounters.outerjoin(log_sizes))
        .where(encounters.c.campaign_id == bindparam("campaign"))
        .order_by(encounters.c.id)
    )
