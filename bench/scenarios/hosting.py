"""Tables as people play them, slowly and with everyone watching, and what 100,000 would need."""

import asyncio
import math
import random
import time
from contextlib import AsyncExitStack
from datetime import UTC, datetime

from arbitre.settings import Settings
from bench.meter import Figures, Round, memory_of, metered
from bench.parties import SCHOOLED
from bench.report import GB, KB, MB, number
from bench.sides import several
from bench.stage import Stage
from bench.tables import RealTable

_TABLES = 100_000
_STREAMS = len(SCHOOLED) + 2
"""The GM's and a shared screen's too."""
_LOAD = 0.5
"""How busy a core is allowed to be."""
_COMMANDS = 3
_LOG_BYTES = "SELECT avg(pg_column_size(entries)) FROM entries WHERE at > '{since}'"


async def hosting(stage: Stage) -> None:
    scale = stage.scale

    async def play(round: Round, table: RealTable) -> None:
        due = time.monotonic() + random.uniform(0, scale.seconds)
        for turn in range(_COMMANDS):
            await asyncio.sleep(due + turn * scale.seconds - time.monotonic())
            await round.time(table.move())

    async with AsyncExitStack() as stack:
        node = stack.enter_context(stage.new_node())
        empty = memory_of(node)
        tables = await several(lambda: RealTable.seat(stack, node, SCHOOLED), scale.hosted_tables)
        query = _LOG_BYTES.format(since=datetime.now(UTC))
        async with metered(stage.postgres, node) as round:
            await asyncio.gather(*(play(round, table) for table in tables))
    what = f"Command and what the pages do, {scale.hosted_tables} slow tables: schools and spells"
    stage.report.detail(what, round.figures)
    _estimate(stage, round.figures, empty, float(stage.postgres.sql(stage.database_url, query)))


def _estimate(stage: Stage, figures: Figures, empty: int, row: float) -> None:
    """`empty` is the size of a worker with no table, and `row` that of a command in the log."""
    scale, line = stage.scale, stage.report.estimate
    rate = _TABLES / scale.seconds
    line("Commands", f"{_TABLES:,} tables ÷ {scale.seconds} s", f"{number(rate)} a second")
    line("Open streams", f"{_TABLES:,} × {_STREAMS}", number(_TABLES * _STREAMS))

    def cores(what: str, cpu: float) -> int:
        count = math.ceil(rate * cpu / _LOAD)
        line(what, f"{number(rate)} × {number(cpu * 1e6)} µs ÷ {_LOAD:.0%} load", number(count))
        return count

    workers = cores("Workers, of one core each", figures.server_cpu)
    each = (figures.memory - empty) / scale.hosted_tables
    line(
        "Their memory",
        f"{workers:,} × {number(empty / MB)} MB + {_TABLES:,} × {number(each / KB)} KB",
        f"{number((workers * empty + _TABLES * each) / GB)} GB",
    )
    pool = Settings().database_connections
    line("Database connections", f"{workers:,} × {pool}", number(workers * pool))
    cores("Database cores", figures.database_cpu)
    line(
        "Growth of the log, without indexes and snapshots",
        f"{number(rate)} × {number(row)} bytes × 3,600 s",
        f"{number(rate * row * 3600 / GB)} GB an hour",
    )
    line(
        "Traffic to clients",
        f"{number(rate)} × {number(figures.size / KB)} KB × 8",
        f"{number(rate * figures.size * 8 / GB)} Gbit/s",
    )
