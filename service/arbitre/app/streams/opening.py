"""Opens streams, for the callers who may follow them."""

import math
import re
from typing import Annotated

from msgspec.structs import replace

from arbitre.app.auth.access import Access
from arbitre.app.auth.callers import Caller, Membership
from arbitre.app.problems import RateLimited, Unavailable
from arbitre.app.state.campaign_cache import CampaignContext
from arbitre.app.streams.feeds import RenderKey
from arbitre.app.streams.hub import StreamHub, Watcher
from arbitre.engine.legal.actions import Listing
from arbitre.engine.records import about
from arbitre.engine.texts import Text
from arbitre.live import Subscription
from arbitre.store import Head, Store

Notices = Annotated[bool, about("Also tell of what changes with no new version.")]
CatchUp = Annotated[
    bool, about("When behind, get one update, with the events of the others in its `missed`.")
]

_CAMPAIGN_CURSOR = re.compile(r"(\w+):([0-9]{1,10})")
_MOST_PER_PLAYING_SEAT = 1_000
_SMALLEST_SHARE = 10


class Streams:
    """The use cases that open a stream on an encounter or a campaign."""

    def __init__(self, store: Store, access: Access, hub: StreamHub, limit: int) -> None:
        self._store = store
        self._access = access
        self._hub = hub
        self._limit = limit
        self._closed = False

    @property
    def count(self) -> int:
        return self._hub.count

    def close(self) -> None:
        """End every stream and take no more, so that clients resume on another node."""
        self._closed = True
        self._hub.end_all()

    async def encounter(
        self,
        caller: Caller,
        id: str,
        after: int | None = None,
        actions: Listing | None = None,
        notices: bool = False,
        catch_up: bool = False,
    ) -> Subscription:
        context, head = await self._access.encounter(caller, id)
        render_key = RenderKey(caller.viewer, caller.language, actions, campaign=False)
        watcher = Watcher(_membership(caller, context), render_key, notices, catch_up)
        return await self._open(watcher, head, after)

    async def campaign(
        self,
        caller: Caller,
        id: str,
        after: str | None = None,
        actions: Listing | None = None,
        notices: bool = False,
        catch_up: bool = False,
    ) -> Subscription:
        """Follow whichever encounter is the campaign's current one."""
        context = await self._access.campaign(caller, id)
        current = context.campaign.current_encounter
        head = await self._store.heads.encounter(current) if current else None
        if head and head.draft:
            head = None
        cursor = _CAMPAIGN_CURSOR.fullmatch(after or "")
        # With nothing to follow, any cursor tells that the client still shows an encounter.
        version = int(cursor[2]) if cursor and (cursor[1] == current or head is None) else None
        render_key = RenderKey(caller.viewer, caller.language, actions, campaign=True)
        watcher = Watcher(_membership(caller, context), render_key, notices, catch_up)
        return await self._open(watcher, head, version)

    async def _open(self, watcher: Watcher, head: Head | None, after: int | None) -> Subscription:
        if head:
            await self._hub.prepare(head)
        if self._closed:
            raise Unavailable(Text("service.streams_full"))
        self._check_room(watcher.membership)
        return self._hub.admit(watcher, head, after)

    def _check_room(self, membership: Membership) -> None:
        """A seat cannot fill its campaign's share, nor a campaign the process."""
        limit, seat = self._limit, membership.seat
        in_campaign, at_seat = self._hub.held(membership.context.id, seat.id)
        campaign_share = max(limit * 3 // 4, _SMALLEST_SHARE)
        if seat.role == "spectator":
            # One link may serve a whole audience. The last tenth is kept for those who play.
            seat_share = max(limit * 3 // 5, _SMALLEST_SHARE)
            campaign_share -= campaign_share // 10
            limit -= limit // 10
        else:
            seat_share = min(math.ceil(limit / 4), _MOST_PER_PLAYING_SEAT)
        for held, most, text in (
            (self.count, limit, "streams_full"),
            (at_seat, seat_share, "seat_streams"),
            (in_campaign, campaign_share, "campaign_streams"),
        ):
            if held >= most:
                raise RateLimited(Text(f"service.{text}", most=most), retry_after=5)


def _membership(caller: Caller, context: CampaignContext) -> Membership:
    return replace(caller.require_membership(), context=context)
