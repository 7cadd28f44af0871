"""The simulator: `arbitre simulate` from start to exit, and the service's beside a table."""

import asyncio
import time
from contextlib import AsyncExitStack
from subprocess import DEVNULL, PIPE

from bench import fights
from bench.meter import Figures, interleaved, metered
from bench.report import Target
from bench.rest import Arbitre, RestTable
from bench.stage import Stage
from bench.wire import Refused, encode

_THINKING = 0.02


async def simulate(stage: Stage) -> None:
    runs = stage.scale.fights
    command = (str(stage.program), "simulate", "-", f"--runs={runs}", "--seed=1")
    began = time.perf_counter()
    process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=DEVNULL)
    await process.communicate(encode({"rules": fights.RULES, "combatants": fights.cast(8)}))
    seconds = time.perf_counter() - began
    if process.returncode:
        raise Refused("`arbitre simulate` failed.")
    what = f"{runs:,} simulated L5R fights of four against four"
    stage.report.judge(what, "start-up included", seconds, Target("under", 10, " s"))


async def danger(stage: Stage) -> None:
    side = Arbitre("REST", stage.node)

    async def beside(campaigns: int) -> Figures:
        async with AsyncExitStack() as stack, asyncio.TaskGroup() as others:
            table, over = await side.table(stack), asyncio.Event()
            for _ in range(campaigns):
                others.create_task(_keep_simulating(await side.table(stack), over))
            async with metered(stage.postgres, stage.node) as round:
                for _ in range(stage.scale.samples):
                    await round.time(table.move())
                    await asyncio.sleep(_THINKING)
            over.set()
        return round.figures

    idle, busy = await interleaved(stage.scale.rounds, beside, [0, 4])
    stage.report.detail("Command, one table: while nobody simulates", idle)
    stage.report.detail("Command, one table: while four campaigns simulate", busy)


async def _keep_simulating(table: RestTable, over: asyncio.Event) -> None:
    while not over.is_set():
        await table.http.json(f"{table.path}/simulation", table.token, {"party": False})
