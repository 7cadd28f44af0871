"""Connections and transactions, on PostgreSQL or SQLite, that never wait for long."""

import asyncio
import logging
import math
import re
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Any

import asyncpg  # type: ignore[import-untyped]
from sqlalchemy import (
    ARRAY,
    URL,
    ColumnElement,
    Executable,
    Insert,
    RowMapping,
    Select,
    Table,
    bindparam,
    cast,
    event,
    exc,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry

from arbitre.availability import Unavailable
from arbitre.engine.texts import Text
from arbitre.settings import Settings
from arbitre.store.addresses import PostgresAddress
from arbitre.store.write_faults import WriteFault, write_fault

logger = logging.getLogger(__name__)

PATIENCE = 3.0
"""Seconds to wait for a connection, and then for its work."""
_PAUSE = 0.5
_DEADLOCK = "40P01"
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_VIOLATIONS = (exc.IntegrityError, asyncpg.IntegrityConstraintViolationError)
_FAILURES = (
    exc.DBAPIError,
    exc.TimeoutError,
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)

Query = Callable[[Mapping[str, Any]], Awaitable[Sequence[Mapping[Any, Any]]]]


class Outage(Unavailable):
    """The database did not answer, or cannot write. What was being written may be stored."""

    def __init__(self, reason: str, fault: WriteFault | None = None) -> None:
        super().__init__(Text(f"store.{fault}" if fault else "service.outage"))
        self.reason = reason


class Conflict(Unavailable):
    """Someone else wrote first. Nothing was stored."""

    def __init__(self) -> None:
        super().__init__(Text("service.conflict"))


def storable(value: object) -> bool:
    """Whether both databases can hold it. What they cannot is in no row, and is not looked up."""
    return not (isinstance(value, str) and _UNSTORABLE.search(value))


def array(name: str, kind: Any) -> ColumnElement[Any]:
    """A parameter for PostgreSQL, in a subquery: if it saw the length, it would plan each run."""
    return cast(select(bindparam(name, type_=ARRAY(kind))).scalar_subquery(), ARRAY(kind))


class Database:
    """The connection pool to PostgreSQL or SQLite, which runs statements and transactions.

    A task that is writing reads on its transaction's connection. Waiting for a second one would
    never end once transactions held them all, here or in a pooler.
    """

    def __init__(self, settings: Settings) -> None:
        path = settings.sqlite_path
        options = {
            # Most work is one statement, which is then one round trip.
            "isolation_level": "AUTOCOMMIT",
            "skip_autocommit_rollback": True,
            "pool_size": settings.database_connections,
            "max_overflow": 0,
            "pool_timeout": PATIENCE,
            "hide_parameters": True,
        }
        self.postgres = path is None
        self.loss_listeners: list[Callable[[], None]] = []
        self.write_fault: WriteFault | None = None
        """Why a write failed, until a probe finds that it is over."""
        self._engine = _sqlite(path, options) if path else self._postgres(settings, options)
        self._transactions: dict[object, AsyncConnection] = {}
        self._reconnect = False
        event.listen(self._engine.sync_engine, "checkout", self._reconnect_if_due)
        # SQLite has one writer, and waits for it by sleeping. With PostgreSQL, half of the pool
        # is kept for reads and appends, as transactions may be waiting for a lock.
        self._writer = asyncio.Semaphore(1 if path else settings.database_connections // 2)
        self._paused_until = 0.0
        self._down = False
        self._users = 0

    async def close(self) -> None:
        """Refuse new work, and give what is under way a moment: the pool closes only idle ones."""
        self._paused_until = math.inf
        for _ in range(100):
            if not self._users:
                break
            await asyncio.sleep(PATIENCE / 100)
        await self._engine.dispose()

    @property
    def in_transaction(self) -> bool:
        """Whether this task is writing, and so reads what may yet be rolled back."""
        return bool(self._transactions) and asyncio.current_task() in self._transactions

    def writes_again(self) -> None:
        self.write_fault = None
        logger.info("The database takes writes again.")

    def upsert(self, table: Table, source: Select[Any] | None = None) -> Insert:
        """An insert that overwrites the row of the same primary key."""
        insert = (postgresql if self.postgres else sqlite).insert(table)
        if source is not None:
            insert = insert.from_select(table.c.keys(), source)
        values = {c.name: insert.excluded[c.name] for c in table.c if not c.primary_key}
        overwrite: Insert = insert.on_conflict_do_update(
            index_elements=table.primary_key, set_=values
        )
        return overwrite

    async def rows(
        self, statement: Executable, values: Mapping[str, Any] | None = None
    ) -> Sequence[RowMapping]:
        async with self._own_connection() as connection:
            return (await connection.execute(statement, values)).mappings().all()

    def frequent(self, statement: Select[Any] | Insert) -> Query:
        """As `rows`, for a statement that most requests wait on, and whose values need no
        conversion. It goes straight to asyncpg, as SQLAlchemy takes longer than the database.
        """
        if not self.postgres:
            return partial(self.rows, statement)
        compiled: Any = statement.compile(self._engine.sync_engine)
        sql, names, constants = str(compiled), compiled.positiontup, compiled.params

        async def run(values: Mapping[str, Any]) -> Sequence[Mapping[Any, Any]]:
            given = constants | values
            async with self._own_connection() as connection:
                rows: list[Any] = await _driver(connection).fetch(sql, *map(given.get, names))
                return rows

        return run

    @asynccontextmanager
    async def writing(self, patience: float = PATIENCE) -> AsyncIterator[AsyncConnection]:
        begin = "BEGIN" if self.postgres else "BEGIN IMMEDIATE"
        async with self._writer, self._transaction(begin, patience) as connection:
            task = asyncio.current_task()
            self._transactions[task] = connection
            try:
                yield connection
            finally:
                del self._transactions[task]

    def reading(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A transaction that sees the database as it was at one instant."""
        begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" if self.postgres else "BEGIN"
        return self._transaction(begin, patience=60)

    def _own_connection(self) -> AbstractAsyncContextManager[AsyncConnection]:
        if self.in_transaction:
            return nullcontext(self._transactions[asyncio.current_task()])
        return self._connection(PATIENCE)

    @asynccontextmanager
    async def _transaction(self, begin: str, patience: float) -> AsyncIterator[AsyncConnection]:
        async with self._connection(patience) as connection:
            try:
                await connection.exec_driver_sql(begin)
                yield connection
                await connection.exec_driver_sql("COMMIT")
            except BaseException:
                await asyncio.shield(_roll_back(connection))
                raise

    @asynccontextmanager
    async def _connection(self, patience: float) -> AsyncIterator[AsyncConnection]:
        started = time.monotonic()
        if started < self._paused_until:
            raise Outage("it has just timed out, or is closed")
        self._users += 1
        try:
            connection = await self._check_out()
            watchdog = None
            try:
                if self.postgres:
                    # Cancelling a query asks the server's consent, which a frozen one never gives.
                    terminate = _driver(connection).terminate
                    watchdog = asyncio.get_running_loop().call_later(patience, terminate)
                yield connection
            finally:
                if watchdog:
                    watchdog.cancel()
                await connection.close()
        except _FAILURES as error:
            raise self._diagnose(error, started) from error
        finally:
            self._users -= 1
        if self._down:
            self._down = False
            logger.info("The database answers again.")

    async def _check_out(self) -> AsyncConnection:
        try:
            return await self._engine.connect()
        except exc.InvalidRequestError as error:
            # The pool gives up when the replacement of a closed connection is closed too.
            raise ConnectionResetError(str(error)) from error

    def _reconnect_if_due(self, _: object, entry: ConnectionPoolEntry, __: object) -> None:
        # A new connection is let through, as the pool asks for only one replacement.
        if self._reconnect and entry.info.get("used"):
            self._reconnect = False
            raise exc.InvalidatePoolError
        entry.info["used"] = True

    def _on_loss(self, _connection: object) -> None:
        for listener in self.loss_listeners:
            listener()

    def _diagnose(self, error: BaseException, started: float) -> Exception:
        cause = getattr(error, "orig", None) or error
        if isinstance(error, _VIOLATIONS) or getattr(cause, "sqlstate", "") == _DEADLOCK:
            return Conflict()
        reason = str(cause).partition("\n")[0] or "it did not answer in time"
        if fault := write_fault(cause):
            if fault != self.write_fault:
                logger.warning("The database cannot write: %s", reason)
            self.write_fault = fault
            # A session stays read-only, or on a replica, after the cause is mended.
            self._reconnect = fault == "read_only"
            return Outage(reason, fault)
        if time.monotonic() - started >= PATIENCE:
            # Requests queued behind this one would each wait as long again.
            self._paused_until = max(self._paused_until, time.monotonic() + _PAUSE)
        if not self._down:
            self._down = True
            logger.warning("The database is unavailable: %s", reason)
        return Outage(reason)

    def _postgres(self, settings: Settings, options: dict[str, Any]) -> AsyncEngine:
        address = PostgresAddress(settings.database_url)

        async def connect() -> Any:
            connection = await address.connect(PATIENCE)
            connection.add_termination_listener(self._on_loss)
            return connection

        engine = create_async_engine("postgresql+asyncpg://", async_creator=connect, **options)

        @event.listens_for(engine.sync_engine, "checkout")
        def replace_if_closed(connection: Any, *_: object) -> None:
            # The driver has already seen the server hang up, so this costs no ping.
            if connection.driver_connection.is_closed():
                raise exc.DisconnectionError

        @event.listens_for(engine.sync_engine, "close")
        def close_without_waiting(connection: Any, _: object) -> None:
            connection.driver_connection.terminate()

        return engine


def _driver(connection: AsyncConnection) -> Any:
    assert connection.sync_connection
    return connection.sync_connection.connection.driver_connection


async def _roll_back(connection: AsyncConnection) -> None:
    if connection.invalidated:
        return
    try:
        await connection.exec_driver_sql("ROLLBACK")
    except _FAILURES:
        await connection.invalidate()


def _sqlite(path: Path, options: dict[str, Any]) -> AsyncEngine:
    url = URL.create("sqlite+aiosqlite", database=str(path))
    engine = create_async_engine(url, connect_args={"timeout": PATIENCE}, **options)

    @event.listens_for(engine.sync_engine, "do_connect")
    def make_file(*_: object) -> None:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        cursor.execute("PRAGMA synchronous = FULL")
        cursor.execute("PRAGMA foreign_keys = ON")
        # The mode lasts with the file. Of several that set it at once, all but one are refused.
        with suppress(sqlite3.OperationalError):
            cursor.execute("PRAGMA journal_mode = WAL")
        cursor.close()

    return engine
