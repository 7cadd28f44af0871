"""A real table: what a command costs with all that the pages ask, and what each is sent."""

import asyncio
import itertools
import statistics
from collections import defaultdict
from contextlib import AsyncExitStack
from typing import NamedTuple

from bench import parties
from bench.meter import Figures, interleaved, memory_of, metered
from bench.pages import Page, ReleasedPage
from bench.parties import Party
from bench.report import KB, MB, Target, number
from bench.rest import Arbitre, EventStream, RestTable
from bench.sides import each, several
from bench.stage import Stage
from bench.tables import RealTable
from bench.wire import GZIP
from tests.support.nodes import Node

_THINKING = 0.02
_MOST_BYTES = {"a phone": 1_000, "the GM": 2_500}
_UPDATES_TO_FILL_A_WINDOW = 8


class _Side(NamedTuple):
    name: str
    node: Node
    party: Party
    pages: type[Page]


async def table(stage: Stage) -> None:
    scale, report = stage.scale, stage.report
    sides = [
        _Side("schools and spells", stage.node, parties.SCHOOLED, Page),
        _Side("a plain party", stage.node, parties.PLAIN, Page),
        _Side("a plain party, with the pages of 1.0.0", stage.node, parties.PLAIN, ReleasedPage),
        _Side("a plain party, on 1.0.0", stage.first_release.node, parties.PLAIN, ReleasedPage),
    ]
    sizes: dict[tuple[str, str], list[int]] = defaultdict(list)

    async def measure(side: _Side) -> Figures:
        async with AsyncExitStack() as stack:
            table = await RealTable.seat(stack, side.node, side.party, side.pages)
            async with metered(stage.postgres, side.node) as round:
                for _ in range(scale.table_commands):
                    await round.time(table.move())
                    await asyncio.sleep(_THINKING)
        sizes[side.name, "the GM"] += table.console.sizes
        for phone in table.phones.values():
            sizes[side.name, "a phone"] += phone.sizes
        return round.figures

    schooled, plain, _, released = results = await interleaved(scale.table_rounds, measure, sides)
    what = "CPU for a command at a real table"
    cpu = plain.server_cpu * 1e3, released.server_cpu * 1e3
    report.compare(f"{what}, against 1.0.0", *cpu, "ms", Target("at most", 0.4), released=1)
    cpu = schooled.server_cpu * 1e3, plain.server_cpu * 1e3
    what = f"{what} with schools and spells, against a plain party"
    report.compare(what, *cpu, "ms", Target("at most", 1.3))
    for who, most in _MOST_BYTES.items():
        ours, theirs = sizes[sides[0].name, who], sizes[sides[-1].name, who]
        report.judge(
            f"Mean update to {who}, with schools and spells, on the wire",
            f"the largest is {max(ours):,}",
            statistics.mean(ours),
            Target("at most", most, " bytes"),
            released=statistics.mean(theirs),
        )
    for side, figures in zip(sides, results, strict=True):
        report.detail(f"Command and what the pages do, one table: {side.name}", figures)


async def compressed(stage: Stage) -> None:
    count = stage.scale.compressed_streams
    async with AsyncExitStack() as stack:
        node = stack.enter_context(stage.new_node())
        tables = await several(lambda: Arbitre("", node).table(stack), stage.scale.tables)
        before = memory_of(node)

        async def open_stream(table: RestTable) -> EventStream:
            return await table.follow(table.token, GZIP)

        streams = await each(open_stream, itertools.islice(itertools.cycle(tables), count))
        for _ in range(_UPDATES_TO_FILL_A_WINDOW):
            await each(RestTable.move, tables)
            await each(EventStream.update, streams)
        after = memory_of(node)
    stage.report.judge(
        f"Memory for each of {count:,} compressed streams",
        f"from {number(before / MB)} to {number(after / MB)} MB",
        (after - before) / count / KB,
        Target(None, 0, " KB"),
    )
