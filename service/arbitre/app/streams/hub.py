"""Sends each new version to the streams that follow its campaign, and ends those that lose access.

A notice, local or from Redis, only prompts a look at the database, which is also polled. So a
lost notice costs a second and nothing else.
"""

import asyncio
import itertools
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec.structs import replace

from arbitre.app.auth.access import Access
from arbitre.app.auth.callers import Membership
from arbitre.app.concurrency import LoopBudget
from arbitre.app.problems import Unauthenticated, Unavailable, Unreadable, missing
from arbitre.app.state.campaign_cache import CampaignCache, CampaignContext
from arbitre.app.state.repository import EncounterRepository, EncounterVersion
from arbitre.app.streams.feeds import Feed, RenderKey
from arbitre.live import Relay, Subscription
from arbitre.store import Head, Store

logger = logging.getLogger(__name__)

POLL_SECONDS = 1.0
HEARTBEAT_SECONDS = 15.0


@dataclass(slots=True)
class Watcher:
    """The membership behind a subscription, and how its frames are rendered."""

    membership: Membership
    render_key: RenderKey
    notices: bool = False
    catch_up: bool = False

    @property
    def playing_token(self) -> str | None:
        """The id of its token, if that is a GM's or a player's."""
        bearer = self.membership.bearer
        return bearer.token.listed_id if bearer and bearer.seat.role != "spectator" else None


@dataclass(eq=False)
class CampaignStreams:
    """The streams that this process serves for one campaign."""

    id: str
    revision: int
    """The revision at which its watchers were last checked."""
    watchers: dict[Subscription, Watcher] = field(default_factory=dict)
    by_seat: Counter[str] = field(default_factory=Counter)
    by_token: Counter[str | None] = field(default_factory=Counter)
    """Spectators are counted together, under None."""
    feeds: dict[tuple[str, bool], Feed] = field(default_factory=dict)
    """By encounter, and by whether it is the GM's."""
    checking: asyncio.Lock = field(default_factory=asyncio.Lock)


class StreamHub:
    """Holds this process's streams, sends them new versions, and ends those that lose access."""

    def __init__(
        self,
        store: Store,
        campaign_cache: CampaignCache,
        access: Access,
        repository: EncounterRepository,
        redis_url: str | None,
    ) -> None:
        self.relay = Relay(redis_url, self._notice) if redis_url else None
        self.count = 0
        self.observers: list[Callable[[str], None]] = []
        """Told the id of each campaign in which this process has just stored something."""
        self.comings_and_goings: set[str] = set()
        """The campaigns in which a stream has opened or closed, until someone takes note."""
        self._store = store
        self._campaign_cache = campaign_cache
        self._access = access
        self._repository = repository
        self._campaigns: dict[str, CampaignStreams] = {}
        self._budget = LoopBudget()
        self._noticed: set[str] = set()
        self._due = asyncio.Event()
        store.on_connection_lost(self._forget)

    async def prepare(self, head: Head) -> None:
        """Let go of anyone revoked, before a newcomer takes their feed up to this head."""
        if (streams := self._campaigns.get(head.campaign_id)) and streams.revision < head.revision:
            await self._check(streams)

    def held(self, campaign_id: str, seat_id: str) -> tuple[int, int]:
        """How many streams a campaign has open here, and how many of them are one seat's."""
        streams = self._campaigns.get(campaign_id)
        return (len(streams.watchers), streams.by_seat[seat_id]) if streams else (0, 0)

    def connected(self, campaign_id: str) -> tuple[list[str], int]:
        """The GMs' and players' tokens that have a stream here, and how many spectators do."""
        streams = self._campaigns.get(campaign_id)
        counts = +streams.by_token if streams else Counter()
        return [*filter(None, counts)], counts[None]

    def admit(self, watcher: Watcher, head: Head | None, after: int | None) -> Subscription:
        context, seat = watcher.membership.context, watcher.membership.seat.id
        streams = self._campaigns.setdefault(
            context.id, CampaignStreams(context.id, context.revision)
        )

        def leave(subscription: Subscription) -> None:
            self.count -= 1
            streams.by_seat[seat] -= 1
            streams.by_token[watcher.playing_token] -= 1
            self.comings_and_goings.add(streams.id)
            del streams.watchers[subscription]
            if not streams.watchers:
                del self._campaigns[streams.id]

        subscription = Subscription(watcher.render_key, leave, watcher.notices, watcher.catch_up)
        streams.watchers[subscription] = watcher
        streams.revision = min(streams.revision, context.revision)
        streams.by_seat[seat] += 1
        streams.by_token[watcher.playing_token] += 1
        self.comings_and_goings.add(streams.id)
        self.count += 1
        feed = None
        if head:
            feed = self._feed(streams, context, head, watcher.render_key)
            feed.reach(head)
        subscription.follow(feed, after)
        return subscription

    def publish(self, head: Head, encounter_version: EncounterVersion) -> None:
        """This process has just stored a version."""
        self._announce(head.campaign_id)
        if streams := self._campaigns.get(head.campaign_id):
            self._advance(streams, head, encounter_version)

    async def changed(self, campaign_id: str) -> None:
        """This process has just changed a campaign. Its own streams know before it answers."""
        self._announce(campaign_id)
        if streams := self._campaigns.get(campaign_id):
            await self._check(streams)

    def end_all(self) -> None:
        for subscription in self._subscriptions():
            subscription.end()

    async def run(self) -> None:
        polled = beaten = time.monotonic()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(polled + POLL_SECONDS - time.monotonic()):
                    await self._due.wait()
            self._due.clear()
            ids, self._noticed = self._noticed, set()
            now = time.monotonic()
            if now - polled >= POLL_SECONDS:
                ids, polled = set(self._campaigns), now
            if now - beaten >= HEARTBEAT_SECONDS:
                beaten = now
                self._beat()
            await asyncio.gather(
                *(self._check(self._campaigns[id]) for id in ids if id in self._campaigns)
            )

    def _subscriptions(self) -> list[Subscription]:
        return list(
            itertools.chain.from_iterable(streams.watchers for streams in self._campaigns.values())
        )

    def _beat(self) -> None:
        for subscription in self._subscriptions():
            subscription.beat()
        self._forget()

    def _forget(self) -> None:
        for streams in self._campaigns.values():
            for feed in streams.feeds.values():
                feed.forget()

    def _announce(self, campaign_id: str) -> None:
        if self.relay:
            self.relay.announce(campaign_id)
        for observe in self.observers:
            observe(campaign_id)

    def _notice(self, campaign_ids: Iterable[str]) -> None:
        if followed := self._campaigns.keys() & campaign_ids:
            self._noticed |= followed
            self._due.set()

    def _feed(
        self, streams: CampaignStreams, context: CampaignContext, head: Head, render_key: RenderKey
    ) -> Feed:
        gm = render_key.viewer.is_gm
        if (head.id, gm) not in streams.feeds:
            feed = Feed(self._store, self._repository, context, head, gm, self._budget)
            streams.feeds[head.id, gm] = feed
        return streams.feeds[head.id, gm]

    def _advance(
        self,
        streams: CampaignStreams,
        head: Head,
        encounter_version: EncounterVersion | None = None,
    ) -> None:
        for gm in (True, False):
            if (feed := streams.feeds.get((head.id, gm))) is None:
                continue
            if head.revision <= streams.revision:
                feed.reach(head, encounter_version)
            else:
                # Someone may have been revoked since: they must not get this version.
                self._notice((streams.id,))

    async def _check(self, streams: CampaignStreams) -> None:
        try:
            async with streams.checking:
                await self._catch_up(streams)
        except Unreadable as problem:
            for subscription in list(streams.watchers):
                subscription.end(problem)
        except Unavailable:
            pass  # The next poll tries again.
        except Exception:
            logger.exception("The streams of a campaign could not be brought up to date.")

    async def _catch_up(self, streams: CampaignStreams) -> None:
        streams.feeds = {key: feed for key, feed in streams.feeds.items() if feed.listeners}
        watchers = list(streams.watchers.items())
        reached = {feed: feed.head for feed in streams.feeds.values()}
        heads = await self._store.heads.encounters({feed.id for feed in reached})
        for feed, then in reached.items():
            if (now := heads[feed.id]) and now.precedes(then):
                _abandon(streams, feed)
        # Read after the heads, so that it knows of any revocation before their versions.
        context = await self._campaign_cache.current(streams.id)
        await self._confirm(watchers, context)
        if context is None:
            return
        for feed in streams.feeds.values():
            feed.reseat(context.seating)
        streams.revision = min(
            (w.membership.context.revision for w in streams.watchers.values()), default=0
        )
        current = context.campaign.current_encounter
        if current and current not in heads and any(w.render_key.campaign for _, w in watchers):
            heads |= await self._store.heads.encounters((current,))
        for subscription, watcher in watchers:
            if subscription in streams.watchers:
                self._steer(streams, context, heads, subscription, watcher.render_key)
        for head in filter(None, heads.values()):
            self._advance(streams, head)

    def _steer(
        self,
        streams: CampaignStreams,
        context: CampaignContext,
        heads: dict[str, Head | None],
        subscription: Subscription,
        render_key: RenderKey,
    ) -> None:
        followed = subscription.channel.id if isinstance(subscription.channel, Feed) else None
        wanted = context.campaign.current_encounter if render_key.campaign else followed
        head = heads.get(wanted) if wanted else None
        if head is None or (head.draft and not render_key.viewer.is_gm):
            if render_key.campaign:
                subscription.follow(None)
            else:
                subscription.end(missing("encounter"))
        elif wanted != followed:
            feed = self._feed(streams, context, head, render_key)
            self._advance(streams, head)
            subscription.follow(feed)
        elif subscription.hopeless:
            subscription.end()

    async def _confirm(
        self, watchers: list[tuple[Subscription, Watcher]], context: CampaignContext | None
    ) -> None:
        async def confirm(subscription: Subscription, watcher: Watcher) -> None:
            try:
                confirmed = await self._access.confirm(watcher.membership, context)
            except Unauthenticated as revoked:
                subscription.end(revoked)
            else:
                watcher.membership = replace(watcher.membership, context=confirmed)

        await asyncio.gather(
            *(
                confirm(subscription, watcher)
                for subscription, watcher in watchers
                if context is None
                or watcher.membership.context.revision != context.revision
                or watcher.membership.expired
            )
        )


def _abandon(streams: CampaignStreams, feed: Feed) -> None:
    """The database has gone back in time. Its subscribers reconnect, and get a snapshot."""
    del streams.feeds[feed.id, feed.gm]
    for subscription in [each for each in streams.watchers if each.channel is feed]:
        subscription.end()
