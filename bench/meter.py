"""Measuring: one round's figures, and the medians of interleaved rounds."""

import asyncio
import gc
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import astuple, dataclass, field
from typing import TypeVar

import psutil

from tests.support.processes import Server

T = TypeVar("T")

_SETTLING = 0.1
"""Seconds left to a server for what it does after it has answered."""


@dataclass(frozen=True)
class Figures:
    """Times are in seconds and sizes in bytes. CPU and `size` are for one operation."""

    per_second: float
    p50: float
    p99: float
    server_cpu: float
    database_cpu: float
    driver_cpu: float
    size: float
    memory: float


@dataclass
class Round:
    latencies: list[float] = field(default_factory=list)
    received: int = 0
    figures: Figures = field(init=False)

    async def time(self, operation: Awaitable[bytes], since: float | None = None) -> None:
        since = since or time.perf_counter()
        reply = await operation
        self.latencies.append(time.perf_counter() - since)
        self.received += len(reply)


@asynccontextmanager
async def metered(database: Server, *servers: Server) -> AsyncIterator[Round]:
    def spent() -> tuple[float, float, float]:
        return sum(map(cpu_of, servers)), cpu_of(database), time.process_time()

    round = Round()
    gc.collect()
    await asyncio.sleep(_SETTLING)
    before, began = spent(), time.perf_counter()
    yield round
    seconds = time.perf_counter() - began
    await asyncio.sleep(_SETTLING)
    latencies, count = sorted(round.latencies), len(round.latencies)
    server, stored, driver = (
        (now - then) / count for now, then in zip(spent(), before, strict=True)
    )
    round.figures = Figures(
        per_second=count / seconds,
        p50=latencies[count // 2],
        p99=latencies[count * 99 // 100],
        server_cpu=server,
        database_cpu=stored,
        driver_cpu=driver,
        size=round.received / count,
        memory=max(map(memory_of, servers)),
    )


async def interleaved(
    rounds: int, measure: Callable[[T], Awaitable[Figures]], sides: Sequence[T]
) -> list[Figures]:
    """Each side's medians. A first round, which is not counted, warms caches and compilers."""
    taken = [[await measure(side) for side in sides] for _ in range(1 + rounds)]
    return [_medians(figures) for figures in zip(*taken[1:], strict=True)]


def cpu_of(server: Server) -> float:
    """User and system seconds, with those of its children, living or not."""
    parent, seconds = _process(server), 0.0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            seconds += times.user + times.system + times.children_user + times.children_system
    return seconds


def memory_of(server: Server) -> int:
    return _process(server).memory_info().rss


def _process(server: Server) -> psutil.Process:
    assert server.process
    return psutil.Process(server.process.pid)


def _medians(rounds: Sequence[Figures]) -> Figures:
    return Figures(*map(statistics.median, zip(*map(astuple, rounds), strict=True)))
