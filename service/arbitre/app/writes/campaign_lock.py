"""The transaction in which anything of a campaign is changed, other than by play."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from arbitre.app.problems import missing
from arbitre.app.state.campaign_cache import CampaignCache
from arbitre.app.streams.hub import StreamHub
from arbitre.store import Store, Transaction
from arbitre.store.database import PATIENCE
from arbitre.store.lineage import next_revision
from arbitre.store.rows import CampaignRow

LONG_DELETION = 600.0


class CampaignLock:
    """Opens transactions that hold a campaign's lock, so that its changes never overlap."""

    def __init__(self, store: Store, campaign_cache: CampaignCache, hub: StreamHub) -> None:
        self._store = store
        self._campaign_cache = campaign_cache
        self._hub = hub

    @asynccontextmanager
    async def hold(self, campaign_id: str) -> AsyncIterator[Transaction]:
        """For what no process caches. The campaign's other transactions wait for this one."""
        async with self.hold_and_read(campaign_id) as (transaction, _):
            yield transaction

    @asynccontextmanager
    async def hold_and_read(
        self, campaign_id: str, patience: float = PATIENCE
    ) -> AsyncIterator[tuple[Transaction, CampaignRow]]:
        """As `hold`, with the campaign's row as the lock found it."""
        async with self._store.transaction(patience) as transaction:
            campaign = await transaction.lock(campaign_id)
            if campaign is None or not campaign.complete:
                raise missing("campaign")
            yield transaction, campaign

    @asynccontextmanager
    async def hold_and_invalidate(
        self, campaign_id: str, patience: float = PATIENCE
    ) -> AsyncIterator[Transaction]:
        """For what a process may have cached: the revision rises, and every node notices."""
        async with self.hold_and_read(campaign_id, patience) as (transaction, campaign):
            yield transaction
            await transaction.update(
                CampaignRow, {"revision": next_revision(campaign.revision)}, id=campaign.id
            )
        self._campaign_cache.forget(campaign_id)
        await self._hub.changed(campaign_id)
