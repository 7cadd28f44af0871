"""Many combatants in one encounter, and many encounters in one process."""

import math
from contextlib import AsyncExitStack

from bench.meter import interleaved, memory_of
from bench.report import MB, Target, number
from bench.rest import Arbitre, RestTable
from bench.scenarios.commands import play
from bench.sides import each, several
from bench.stage import Stage

_MEMORY_CAP = Target("under", 300, " MB")


async def crowd(stage: Stage) -> None:
    scale, node = stage.scale, stage.node
    sides = [Arbitre(f"{count} combatants", node, combatants=count) for count in (80, 8)]
    many, few = results = await interleaved(
        scale.rounds, lambda side: play(stage, side, 1, scale.samples), sides
    )
    what = "Mean time per command, 80 combatants against 8"
    times = 1e3 / many.per_second, 1e3 / few.per_second
    stage.report.compare(what, *times, "ms", Target("at most", 10))
    for side, figures in zip(sides, results, strict=True):
        stage.report.detail(f"Command, one table with no pause: {side.name}", figures)


async def memory(stage: Stage) -> None:
    scale = stage.scale
    async with AsyncExitStack() as stack:
        node = stack.enter_context(stage.new_node())
        sizes = [memory_of(node)]
        tables = await several(lambda: RestTable.found(stack, node), scale.tables)
        for _ in range(math.ceil(scale.encounters / scale.tables)):
            await each(RestTable.begin, tables)
            sizes.append(memory_of(node))
    stage.report.judge(
        f"Most memory while {scale.encounters:,} encounters are touched",
        f"{number(sizes[0] / MB)} MB at first, {number(sizes[len(sizes) // 2] / MB)} half way",
        max(sizes) / MB,
        _MEMORY_CAP,
    )
