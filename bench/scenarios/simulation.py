"""`arbitre simulate`, from its start to its exit."""

import asyncio
import sys
import time
from subprocess import DEVNULL, PIPE

from bench import fights
from bench.report import Target
from bench.stage import Stage
from bench.wire import Refused, encode


async def simulate(stage: Stage) -> None:
    runs = stage.scale.fights
    command = (sys.executable, "-m", "arbitre.cli", "simulate", "-", f"--runs={runs}", "--seed=1")
    began = time.perf_counter()
    process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=DEVNULL)
    await process.communicate(encode({"rules": fights.RULES, "combatants": fights.cast(8)}))
    seconds = time.perf_counter() - began
    if process.returncode:
        raise Refused("`arbitre simulate` failed.")
    what = f"{runs:,} simulated L5R fights of four against four"
    stage.report.judge(what, "start-up included", seconds, Target("under", 10, " s"))
