"""What the driver asks of a server, whichever it is."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AsyncExitStack
from typing import Protocol, TypeVar

from tests.support.processes import Server

T = TypeVar("T")
Item = TypeVar("Item")

_AT_ONCE = 32


class Spectator(Protocol):
    async def update(self) -> bytes:
        """The next one."""


class Table(Protocol):
    async def move(self) -> bytes:
        """Play one attack, and return the reply once it is known to be accepted."""

    async def watch(self) -> Spectator:
        """A spectator who has already received the present state."""


class Side(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def server(self) -> Server: ...

    async def table(self, stack: AsyncExitStack, moves: int) -> Table:
        """A table that is ready for so many moves. Its connections close with the stack."""


async def several(make: Callable[[], Awaitable[T]], count: int) -> list[T]:
    return await each(lambda _: make(), range(count))


async def each(make: Callable[[Item], Awaitable[T]], items: Iterable[Item]) -> list[T]:
    """A few at a time, so that setting up does not overflow a listening socket's queue."""
    turn = asyncio.Semaphore(_AT_ONCE)

    async def one(item: Item) -> T:
        async with turn:
            return await make(item)

    return await asyncio.gather(*map(one, items))
