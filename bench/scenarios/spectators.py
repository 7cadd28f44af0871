"""Spectators: what an update to each costs, and what each weighs when nothing happens."""

import asyncio
import itertools
import time
from contextlib import AsyncExitStack

from bench.boardgame import MOVES_PER_MATCH
from bench.graphql import GraphqlTable
from bench.meter import Figures, interleaved, memory_of, metered
from bench.report import KB, MB, Target, number
from bench.rest import Arbitre, RestTable
from bench.sides import Side, each, several
from bench.stage import Stage

_TRANSPORTS = {"SSE": RestTable, "GraphQL subscriptions": GraphqlTable}


async def fanout(stage: Stage) -> None:
    count, report, node = stage.scale.spectators, stage.report, stage.node
    sides: list[Side] = [Arbitre(name, node, kind) for name, kind in _TRANSPORTS.items()]
    sides.append(await stage.peer(durable=False))

    async def measure(side: Side) -> Figures:
        async with AsyncExitStack() as stack:
            table = await side.table(stack, MOVES_PER_MATCH)
            audience = await several(table.watch, count)
            async with metered(stage.postgres, side.server) as round:
                for _ in range(MOVES_PER_MATCH):
                    sent = time.perf_counter()
                    deliveries = (round.time(one.update(), since=sent) for one in audience)
                    await asyncio.gather(table.move(), *deliveries)
        return round.figures

    *results, peer = await interleaved(stage.scale.rounds, measure, sides)
    for name, ours, share in zip(_TRANSPORTS, results, (0.5, 1), strict=True):
        what = f"CPU per delivery to {count:,} spectators over {name}, against boardgame.io"
        target = Target("at most", share)
        report.compare(what, ours.server_cpu * 1e6, peer.server_cpu * 1e6, "µs", target)
    for side, figures in zip(sides, (*results, peer), strict=True):
        report.detail(f"Delivery, {count:,} spectators: {side.name}", figures)


async def idle(stage: Stage) -> None:
    for name, kind in _TRANSPORTS.items():
        # A node of its own, since one that has had an audience reuses that memory.
        with stage.new_node() as node:
            await _weigh_audience(stage, Arbitre(name, node, kind))


async def _weigh_audience(stage: Stage, side: Arbitre) -> None:
    count = stage.scale.idle_spectators
    async with AsyncExitStack() as stack:
        tables = await several(lambda: side.table(stack), stage.scale.tables)
        await tables[0].watch()
        before = memory_of(side.server)
        await each(lambda table: table.watch(), itertools.islice(itertools.cycle(tables), count))
        after = memory_of(side.server)
    stage.report.judge(
        f"Memory for each of {count:,} idle spectators over {side.name}",
        f"from {number(before / MB)} to {number(after / MB)} MB",
        (after - before) / count / KB,
        Target("under", 50, " KB"),
    )
