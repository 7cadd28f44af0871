"""Delivers one hook's waiting versions and changes, in order, under a lease.

Each is marked as done only once its receiver has taken it. So a node that dies in between
causes a repeat, and never a loss.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from datetime import timedelta
from typing import Any

from arbitre.app.hooks.health import HEALTHY, Undelivered, after_failure
from arbitre.app.hooks.rendering import Delivery, Renderer
from arbitre.app.problems import Unavailable
from arbitre.engine.errors import NotFound
from arbitre.store import Store, backlog, service_hooks
from arbitre.store.backlog import WaitingVersion
from arbitre.store.rows import ChangeRow, HookKind, HookRow, now

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=10)
PATIENCE = 15.0
"""Seconds for one attempt, from resolving the name to the answer."""
_LONGEST_RUN = 50
"""Deliveries, after which a campaign lets the others of the same webhook have their turn."""


Courier = Callable[[Delivery[Any]], Awaitable[None]]
"""Returns once the receiver has it, or raises `Undelivered`."""


class LeaseLost(Exception):
    """The hook is gone, or another node has taken it over."""


class DeliveryRun:
    """Delivers what a hook has waiting, in order, until one fails or its turn is over."""

    def __init__(
        self, store: Store, renderer: Renderer, couriers: Mapping[HookKind, Courier], id: str
    ) -> None:
        self.stopping = False
        self._store = store
        self._renderer = renderer
        self._couriers = couriers
        self._id = id
        self._lease: str | None = None

    async def run(self) -> None:
        if self.stopping:
            return
        async with self._store.transaction() as transaction:
            self._lease = await backlog.claim(transaction, self._id, LEASE)
        if self._lease is None:
            return
        try:
            for _ in range(_LONGEST_RUN):
                if self.stopping or not await self._deliver_next():
                    break
        finally:
            await self._write({"leased_until": None})

    async def _deliver_next(self) -> bool:
        hook = await self._store.one(HookRow, id=self._id, lease=self._lease, enabled=True)
        if hook is None or (waiting := await backlog.oldest(self._store, hook.id)) is None:
            return False
        try:
            await self._attempt(hook, waiting)
        except Undelivered as failure:
            await self._fail(hook, failure)
            return False
        async with self._store.transaction() as transaction:
            campaign = await transaction.lock(hook.campaign_id)
            done = HEALTHY | {"delivered_at": now(), "leased_until": now() + LEASE}
            if not await transaction.update(HookRow, done, id=hook.id, lease=self._lease):
                raise LeaseLost
            await backlog.mark(transaction, hook.id, waiting)
            if campaign and not campaign.complete:
                await service_hooks.forget_deleted(transaction, hook)
        return True

    async def _attempt(self, hook: HookRow, waiting: WaitingVersion | ChangeRow) -> None:
        try:
            if delivery := await self._renderer.render(hook, waiting):
                await self._send(delivery)
        except (Undelivered, Unavailable, NotFound, LeaseLost):
            raise
        except Exception:
            logger.exception("Hook %s could not make a delivery.", hook.id)
            raise Undelivered("internal") from None

    async def _send(self, delivery: Delivery[Any]) -> None:
        """The lease is short, so that a dead node is soon relieved: a slow answer renews it."""
        courier = self._couriers[delivery.hook.kind]
        sending = asyncio.create_task(asyncio.wait_for(courier(delivery), PATIENCE))
        try:
            while not (await asyncio.wait([sending], timeout=LEASE.total_seconds() / 4))[0]:
                if not await self._write({"leased_until": now() + LEASE}):
                    raise LeaseLost
            await sending
        except TimeoutError:
            raise Undelivered("timeout") from None
        finally:
            sending.cancel()

    async def _fail(self, hook: HookRow, failure: Undelivered) -> None:
        columns = after_failure(hook, failure)
        # If the GM has mended the hook meanwhile, this failure is not the new one's.
        same = {"address": hook.address, "seat_id": hook.seat_id, "failures": hook.failures}
        if await self._write(columns, **same) and "enabled" in columns:
            logger.info("Hook %s is disabled: %s.", hook.id, failure.fault)
            if hook.parent_id:
                async with self._store.transaction() as transaction:
                    await transaction.lock_service_hooks(shared=False)
                    await service_hooks.change(transaction, hook.parent_id, {"enabled": False})

    async def _write(self, columns: dict[str, Any], **where: Any) -> int:
        async with self._store.transaction() as transaction:
            return await transaction.update(
                HookRow, columns, id=self._id, lease=self._lease, **where
            )
