"""Does a request once, however often it is sent with one key. Commands keep theirs in the log.

A request first claims its key, in a row that names the id of what it will make. Twins share that
id, so the database lets only one of them make it. Work that takes no id is done in turn instead.
"""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from typing import Annotated, TypeVar

from arbitre.app.auth.callers import Caller
from arbitre.app.concurrency import yield_now
from arbitre.app.problems import KeyReused, TryLater
from arbitre.app.writes.digests import arguments_digest, check_key
from arbitre.engine.errors import Invalid, NotFound, Problem
from arbitre.engine.records import about
from arbitre.engine.texts import Text
from arbitre.store import Conflict, Outage, Store, creations
from arbitre.store.rows import CreationRow, new_id, now

T = TypeVar("T")
IdempotencyKey = Annotated[
    str | None, about("Up to 255 bytes. A retry with the same key creates nothing more.")
]

_UNGUESSABLE = 32
_WAIT_SECONDS, _POLL_SECONDS = 5, 0.05
_ABANDONED = timedelta(seconds=30)


class Key:
    """An idempotency key, or the lack of one, as one credential sent it."""

    def __init__(self, store: Store, caller: Caller, text: str | None) -> None:
        self._store = store
        self._id = None if text is None else arguments_digest((_owner(caller, text), text))

    async def create(
        self,
        request: object,
        make: Callable[[str], Awaitable[T]],
        again: Callable[[str], Awaitable[T]],
    ) -> T:
        """Both are given the thing's id. `again` raises `NotFound` if there is no such thing."""
        if self._id is None:
            return await make(new_id())
        own = CreationRow(id=self._id, request=arguments_digest(request))
        held = await self._claim(own)
        if held is not own:
            with suppress(NotFound):
                return await again(held.made)
        if held.done:
            raise NotFound(Text("service.key.gone"))
        try:
            made = await make(held.made)
        except Problem as problem:
            # A twin may have been quicker.
            with suppress(Problem):
                return await again(held.made)
            await self.release(held, problem)
            raise
        await self.finish(held, held.made)
        return made

    async def run(
        self, request: object, do: Callable[[], Awaitable[T]], again: Callable[[], Awaitable[T]]
    ) -> T:
        """For work that takes no id. `again` answers a retry."""
        if (held := await self.take_turn(request)) is None:
            return await do()
        if held.done:
            return await again()
        try:
            result = await do()
        except Problem as problem:
            await self.release(held, problem)
            raise
        await self.finish(held, held.made)
        return result

    async def take_turn(self, request: object) -> CreationRow | None:
        """Wait until a twin's claim is done, or else the key is this request's."""
        if self._id is None:
            return None
        deadline = time.monotonic() + _WAIT_SECONDS
        while time.monotonic() < deadline:
            own = CreationRow(id=self._id, request=arguments_digest(request))
            held = await self._claim(own)
            if held is own or held.done:
                return held
            if now() - held.created_at > _ABANDONED:
                await creations.release(self._store, held)
            await yield_now(_POLL_SECONDS)
        raise Conflict

    async def finish(self, held: CreationRow, made: str) -> None:
        # The work is done, which the client must hear whatever becomes of the claim.
        with suppress(TryLater):
            await creations.finish(self._store, held, made)

    async def _claim(self, own: CreationRow) -> CreationRow:
        held = await creations.claim(self._store, own)
        if held.request != own.request:
            raise KeyReused(Text("service.key_reused"))
        return held

    async def release(self, held: CreationRow, problem: Problem) -> None:
        """A refusal leaves the key unused. After an outage, the work may have been stored."""
        if not isinstance(problem, Outage):
            with suppress(TryLater):
                await creations.release(self._store, held)


def _owner(caller: Caller, key: str) -> object:
    check_key(key)
    if caller.admin:
        return "admin"
    membership = caller.membership
    # A retry gets a token, so where strangers share a credential the key is all that guards it.
    if (membership is None or membership.seat.role == "spectator") and len(key) < _UNGUESSABLE:
        raise Invalid("/idempotency_key", Text("service.key.short", least=_UNGUESSABLE))
    return membership and (membership.digest, membership.seat.id)
