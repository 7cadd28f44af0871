"""The threads and the yields that keep one table's long work from holding up the others.

| The work                        | Use                                             |
|---------------------------------|-------------------------------------------------|
| is one long call                | `run_in_thread`                                 |
| is usually short, maybe long    | `run_in_thread_if`                              |
| is short, unless it proves long | `LoopBudget.try_here`                           |
| is a loop of short steps        | `TimeSlice`, or `yield_now` after each long one |
| is many tasks' short steps      | `LoopBudget`                                    |
| can wait for everything else    | `Pace`, in a thread                             |

The engine is pure, so it can run in a thread, which the interpreter interrupts for the event
loop. That costs more than a usual command does, so only what may be long goes there.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from arbitre.engine.state import Encounter

T = TypeVar("T")
Pause = Callable[[], None]
"""What pure work calls between its steps, and which may raise to stop it."""

LONG_TEXT = 32 * 1024
"""Characters that take some milliseconds to decode or to escape."""
_CROWD = 40
_SLICE_SECONDS = 0.002
_BUDGET_SECONDS = 0.01
_ATTEMPT_SECONDS = 0.03
_REST_SECONDS = 0.001

PLAY = ThreadPoolExecutor(4, "play")
"""Several, so that a large table does not wait for another. Few, as they share one core."""
DOCUMENTS = ThreadPoolExecutor(1, "documents")
"""For GraphQL's documents, which anyone can send. With one thread, tables keep half the time."""
FILES = ThreadPoolExecutor(2, "files")
"""For reading files, which takes seconds that legal actions must not queue behind."""
LIBRARIES = ThreadPoolExecutor(1, "libraries")
"""For the games' libraries, which anyone can read, and which are loaded at first use."""
SIMULATIONS = ThreadPoolExecutor(1, "simulations")
"""For simulated fights. With one thread, a process plays one at a time, whoever asks."""
LOOKUPS = ThreadPoolExecutor(64, "lookups")
"""For host names, as one that never resolves holds a thread, though no processor."""


def never() -> None:
    """The pause of work that nothing is to stop."""


def run_in_thread(work: Callable[[], T], pool: Executor = PLAY) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(pool, work)


async def run_in_thread_if(heavy: bool, work: Callable[[], T], pool: Executor = PLAY) -> T:
    return await run_in_thread(work, pool) if heavy else work()


async def yield_now(seconds: float = 0) -> None:
    """Let every other task that is ready have its turn."""
    await asyncio.sleep(seconds)


def is_crowded(state: Encounter) -> bool:
    """Whether deciding a command in this encounter, or showing it, may be long."""
    load = len(state.combatants) + len(state.prompts)
    for combatant in state.combatants.values():
        load += len(combatant.conditions)
    return load > _CROWD


class TimeSlice:
    """Lets a loop of short steps yield every couple of milliseconds."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _SLICE_SECONDS

    async def maybe_yield(self) -> None:
        if time.monotonic() > self._due:
            await yield_now()
            self._due = time.monotonic() + _SLICE_SECONDS


class LoopBudget:
    """Limits the time that many tasks' short steps take together, in each turn of the loop."""

    def __init__(self) -> None:
        self._spent: float | None = None
        self._began = 0.0
        self._renewed = asyncio.Event()

    async def __aenter__(self) -> None:
        while (self._spent or 0) > _BUDGET_SECONDS:
            await self._renewed.wait()
        self._began = time.perf_counter()

    async def __aexit__(self, *_: object) -> None:
        if self._spent is None:
            asyncio.get_running_loop().call_soon(self._renew)
        self._spent = (self._spent or 0) + time.perf_counter() - self._began

    async def try_here(self, work: Callable[[Pause], T]) -> T:
        """Do it on the loop, or over again in a thread if it proves long."""
        with suppress(OutOfTime):
            async with self:
                deadline = time.perf_counter() + _ATTEMPT_SECONDS

                def give_up_if_late() -> None:
                    if time.perf_counter() > deadline:
                        raise OutOfTime

                return work(give_up_if_late)
        return await run_in_thread(partial(work, never))

    def _renew(self) -> None:
        self._spent = None
        self._renewed.set()
        self._renewed.clear()


class OutOfTime(Exception):
    """Work has used up its time."""


class Pace:
    """Has a thread's long work leave the interpreter to the tables often, and end in time."""

    def __init__(self, most_seconds: float) -> None:
        self._most = most_seconds
        self._began = time.thread_time()
        self._rested = 0.0

    @property
    def spent(self) -> float:
        """The seconds of processor that this thread has used since the start."""
        return time.thread_time() - self._began

    def rest(self) -> None:
        """Call it between short steps."""
        if (spent := self.spent) > self._most:
            raise OutOfTime
        if spent - self._rested > _REST_SECONDS:
            time.sleep(_REST_SECONDS)
            self._rested = self.spent
