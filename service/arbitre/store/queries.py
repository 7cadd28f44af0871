"""Reads and writes rows by their columns. A tuple stands for any of its values."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from typing import Any, TypeVar

from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Executable, RowMapping, and_, func, literal, or_, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from arbitre.store.database import storable
from arbitre.store.log import log_lock
from arbitre.store.rows import CampaignRow, Listed, Row

R = TypeVar("R", bound=Row)
L = TypeVar("L", bound=Listed)

_SERVICE_HOOKS_LOCK = int.from_bytes(b"webhook")


def _matching(kind: type[Row], where: dict[str, Any]) -> list[ColumnElement[bool]]:
    return [
        kind.table.c[name].in_([*filter(storable, value)])
        if isinstance(value, tuple)
        else kind.table.c[name] == value
        for name, value in where.items()
    ]


class Reader:
    """Finds rows by the values of their columns."""

    def __init__(self, rows: Callable[[Executable], Awaitable[Sequence[RowMapping]]]) -> None:
        self.rows = rows

    async def one(self, kind: type[R], /, **where: Any) -> R | None:
        if not all(map(storable, where.values())):
            return None
        found = await self.rows(select(kind.table).where(*_matching(kind, where)).limit(1))
        return kind(**found[0]) if found else None

    async def all(
        self,
        kind: type[L],
        /,
        *,
        after: tuple[datetime, str] | None = None,
        limit: int | None = None,
        **where: Any,
    ) -> list[L]:
        """Oldest first. `after` is the `created_at` and `id` of a row, which may be gone."""
        created_at, id = kind.table.c.created_at, kind.table.c.id
        query = select(kind.table).where(*_matching(kind, where)).order_by(created_at, id)
        if after:
            instant = literal(after[0], created_at.type)
            query = query.where(
                and_(created_at >= instant, or_(created_at > instant, id > after[1]))
            )
        return [kind(**row) for row in await self.rows(query.limit(limit))]

    async def count(self, kind: type[Row], /, **where: Any) -> int:
        query = select(func.count().label("rows")).select_from(kind.table)
        return int((await self.rows(query.where(*_matching(kind, where))))[0]["rows"])


class Transaction(Reader):
    """Reads, writes and takes locks within one database transaction."""

    def __init__(self, connection: AsyncConnection) -> None:
        async def rows(statement: Executable) -> Sequence[RowMapping]:
            return (await connection.execute(statement)).mappings().all()

        super().__init__(rows)
        self._connection = connection
        self._postgres = connection.dialect.name == "postgresql"

    async def lock(self, campaign_id: str) -> CampaignRow | None:
        """Wait for the campaign's other transactions. Taken first, this rules out deadlocks."""
        if self._postgres:
            # Should this node freeze, the others get the lock back.
            await self.rows(
                select(func.set_config("idle_in_transaction_session_timeout", "5s", True))
            )
        table = CampaignRow.table
        query = select(table).where(table.c.id == campaign_id).with_for_update(key_share=True)
        found = await self.rows(query)
        return CampaignRow(**found[0]) if found else None

    async def lock_log(self, encounter_id: str) -> None:
        """Until the end, any other append to that log loses. On SQLite, any other write waits."""
        if self._postgres:
            await self.rows(select(func.pg_advisory_xact_lock(log_lock(encounter_id))))

    async def lock_service_hooks(self, *, shared: bool) -> None:
        """Shared by whoever adds a campaign, which then misses no change to those webhooks."""
        if self._postgres:
            lock = func.pg_advisory_xact_lock_shared if shared else func.pg_advisory_xact_lock
            await self.rows(select(lock(_SERVICE_HOOKS_LOCK)))

    async def execute(self, statement: Executable) -> None:
        await self._connection.execute(statement)

    async def insert(self, *rows: Row) -> None:
        """Rows of one table go in together, and tables in order of first appearance."""
        for kind in dict.fromkeys(row.__class__ for row in rows):
            values = [asdict(row) for row in rows if type(row) is kind]
            await self._connection.execute(kind.table.insert(), values)

    async def insert_free(self, *rows: Row) -> None:
        """Of one table, leaving out those whose key is taken. It waits for a rival to finish."""
        if rows:
            insert = (postgresql if self._postgres else sqlite).insert(rows[0].table)
            await self._connection.execute(insert.on_conflict_do_nothing(), [*map(asdict, rows)])

    async def update(self, kind: type[Row], values: dict[str, Any], /, **where: Any) -> int:
        if not values:
            return 0
        statement = kind.table.update().where(*_matching(kind, where)).values(values)
        return (await self._connection.execute(statement)).rowcount

    async def save(self, row: Row) -> None:
        """Overwrite the row of that id."""
        values = asdict(row)
        await self.update(type(row), values, id=values.pop("id"))

    async def delete(self, kind: type[Row], /, **where: Any) -> int:
        statement = kind.table.delete().where(*_matching(kind, where))
        return (await self._connection.execute(statement)).rowcount
