"""Commands: how many for many tables, and how soon for one."""

import asyncio
import itertools
import re
import subprocess
from contextlib import AsyncExitStack

from bench.boardgame import MOVES_PER_MATCH
from bench.graphql import GraphqlTable
from bench.meter import Figures, Round, interleaved, metered
from bench.report import Target
from bench.rest import Arbitre, connect
from bench.sides import Side, Table, several
from bench.stage import Stage
from tests.support.nodes import Node

_THINKING = 0.02
"""Seconds between a lone table's moves. The peer answers first and writes afterwards, so that
without a pause each of its moves would wait for the write of the one before."""


async def play(stage: Stage, side: Side, tables: int, moves: int, pause: float = 0) -> Figures:
    """Each table sends its next move once it has the reply to the last."""
    async with AsyncExitStack() as stack:
        ready = await several(lambda: side.table(stack, moves), tables)
        async with metered(stage.postgres, side.server) as round:
            await asyncio.gather(*(_keep_playing(round, table, moves, pause) for table in ready))
    return round.figures


async def throughput(stage: Stage) -> None:
    scale, report, node = stage.scale, stage.report, stage.node
    durable = await stage.peer(durable=True)
    sides: list[Side] = [
        Arbitre("REST", node),
        Arbitre("GraphQL", node, GraphqlTable),
        durable,
        await stage.peer(durable=False),
    ]

    async def measure(side: Side) -> Figures:
        # One match takes the slowest side about as long as several take the others.
        matches = 1 if side is durable else scale.matches
        return await play(stage, side, scale.tables, matches * MOVES_PER_MATCH)

    rest, graphql, peer, _ = results = await interleaved(scale.rounds, measure, sides)
    for name, ours, times in (("REST", rest, 5), ("GraphQL", graphql, 2)):
        what = f"Durable commands over {name}, {scale.tables} tables, against {durable.name}"
        report.compare(
            what, ours.per_second, peer.per_second, "a second", Target("at least", times)
        )
    for side, figures in zip(sides, results, strict=True):
        report.detail(f"Command, {scale.tables} tables: {side.name}", figures)
    for clients in (scale.tables, 1):
        report.rate(f"Single-row insert: pgbench -c {clients}", _pgbench(stage, clients))


async def latency(stage: Stage) -> None:
    report, node = stage.report, stage.node
    moves = stage.scale.matches * MOVES_PER_MATCH
    sides: list[Side] = [Arbitre("REST", node), await stage.peer(durable=True)]
    for side in sides:
        # One slow table would take long to warm the peer's compiler.
        await play(stage, side, stage.scale.tables, MOVES_PER_MATCH)
    ours, peer = results = await interleaved(
        stage.scale.rounds, lambda side: play(stage, side, 1, moves, _THINKING), sides
    )
    what = f"p50 of one table alone, against {sides[1].name}"
    report.compare(what, ours.p50 * 1e3, peer.p50 * 1e3, "ms", Target("at most", 1))
    for side, figures in zip(sides, results, strict=True):
        report.detail(f"Command, one table: {side.name}", figures)

    async def in_turn(other: Node) -> Figures:
        async with AsyncExitStack() as stack:
            table = await Arbitre("REST", node).table(stack)
            connections = itertools.cycle((await connect(stack, other), table.http))
            async with metered(stage.postgres, node, other) as round:
                for table.http in itertools.islice(connections, moves):
                    await _keep_playing(round, table, 1, _THINKING)
        return round.figures

    with stage.new_node() as other:
        [figures] = await interleaved(stage.scale.rounds, in_turn, [other])
    report.detail("Command, one table: REST, to two nodes in turn", figures)


async def _keep_playing(round: Round, table: Table, moves: int, pause: float) -> None:
    for _ in range(moves):
        await round.time(table.move())
        if pause:
            await asyncio.sleep(pause)


def _pgbench(stage: Stage, clients: int) -> float:
    """Commits a second, each of one row of about a command's size."""
    postgres, url = stage.postgres, stage.postgres.create_database()
    postgres.sql(url, "CREATE TABLE log (id bigserial PRIMARY KEY, events text)")
    options = ["--no-vacuum", "--protocol=prepared", "--file=-", f"--client={clients}"]
    each = stage.scale.samples * stage.scale.tables // clients // 2
    done = subprocess.run(
        [postgres.programs / "pgbench", *options, f"--transactions={each}", url],
        input="INSERT INTO log (events) VALUES (repeat('x', 1500))",
        capture_output=True,
        text=True,
        check=True,
    )
    return float(re.findall(r"tps = ([\d.]+)", done.stdout)[0])
