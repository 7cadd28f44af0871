"""Finds the hooks that have something to deliver, and gives each a task of its own.

A command only leaves a notice, and only where this process has seen a hook. A regular sweep of
the database finds the rest: retries, new hooks, and what a dead node left behind.
"""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from functools import partial

from arbitre.app.hooks.deliveries import Courier, DeliveryRun, LeaseLost
from arbitre.app.hooks.rendering import Renderer
from arbitre.app.problems import Unavailable
from arbitre.app.state.caches import LRUCache
from arbitre.app.state.campaign_cache import CampaignCache
from arbitre.app.state.repository import EncounterRepository
from arbitre.engine.errors import NotFound
from arbitre.store import Store, backlog
from arbitre.store.rows import HookKind

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 1.0
_LONGEST_PAUSE = 10.0
_BETWEEN_LOOKS = 0.02
_GRACE = 2.0
AT_ONCE = 16
"""The most campaigns for which one process serves one of the admin's webhooks at a time."""


class Outbox:
    """Watches for hooks with something to deliver, and starts a `DeliveryRun` for each."""

    def __init__(
        self, store: Store, campaign_cache: CampaignCache, repository: EncounterRepository
    ) -> None:
        self._store = store
        self._new_renderer = partial(Renderer, store, campaign_cache, repository)
        self._hooked: LRUCache[bool] = LRUCache(10_000)
        self._all_hooked = False
        self._turns: defaultdict[str, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(AT_ONCE)
        )
        self._noticed: set[str] = set()
        self._due = asyncio.Event()
        self._runs: dict[str, tuple[DeliveryRun, asyncio.Task[None]]] = {}

    def expect(self, campaign_id: str) -> None:
        """This campaign has a hook, which may have something to deliver."""
        self._hooked.put(campaign_id, True)
        self.notice(campaign_id)

    def expect_all(self) -> None:
        """A webhook covers every campaign."""
        self._all_hooked = True

    def notice(self, campaign_id: str) -> None:
        if self._all_hooked or self._hooked.get(campaign_id):
            self._noticed.add(campaign_id)
            self._due.set()

    @asynccontextmanager
    async def delivering(self, couriers: Mapping[HookKind, Courier]) -> AsyncIterator[None]:
        """At the end, what is on its way gets a moment to arrive, so that it is not repeated."""
        watching = asyncio.create_task(self._watch(couriers))
        try:
            yield
        finally:
            watching.cancel()
            for run, _ in self._runs.values():
                run.stopping = True
            tasks = [watching, *(task for _, task in self._runs.values())]
            for late in (await asyncio.wait(tasks, timeout=_GRACE))[1]:
                late.cancel()
            await asyncio.wait(tasks)

    async def _watch(self, couriers: Mapping[HookKind, Courier]) -> None:
        next_sweep = 0.0
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(next_sweep - time.monotonic()):
                    await self._due.wait()
            self._due.clear()
            noticed, self._noticed = self._noticed, set()
            if (started := time.monotonic()) >= next_sweep:
                await self._dispatch(couriers, None)
                # With very many hooks, sweeps thin out to a twentieth of the time.
                pause = min(20 * (time.monotonic() - started), _LONGEST_PAUSE)
                next_sweep = time.monotonic() + max(SWEEP_SECONDS, pause)
            elif noticed:
                await self._dispatch(couriers, list(noticed))
            # However fast commands come, they share a few looks at the database.
            await asyncio.sleep(_BETWEEN_LOOKS)

    async def _dispatch(
        self, couriers: Mapping[HookKind, Courier], campaigns: list[str] | None
    ) -> None:
        try:
            due = await backlog.due(self._store, list(couriers), campaigns)
        except Unavailable:
            return
        except Exception:
            logger.exception("The hooks could not be read.")
            return
        for id, campaign_id, parent_id in due:
            self._hooked.put(campaign_id, True)
            self._all_hooked |= parent_id is not None
            if id not in self._runs:
                run = DeliveryRun(self._store, self._new_renderer(), couriers, id)
                turn = self._turns[parent_id] if parent_id else nullcontext()
                self._runs[id] = run, asyncio.create_task(self._run(id, campaign_id, run, turn))

    async def _run(
        self, id: str, campaign_id: str, run: DeliveryRun, turn: AbstractAsyncContextManager[None]
    ) -> None:
        try:
            async with turn:
                await run.run()
        except (Unavailable, NotFound, LeaseLost):
            pass  # The next sweep finds whatever is left.
        except Exception:
            logger.exception("Hook %s could not be served.", id)
        else:
            # A version stored while the lease was held has started no round.
            self.notice(campaign_id)
        finally:
            del self._runs[id]
