"""Loads an encounter's versions, and renders them as frames for its subscribers."""

import asyncio
from collections.abc import Sequence
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from arbitre.app.concurrency import LoopBudget, Pause, never, run_in_thread, yield_now
from arbitre.app.listings import listed
from arbitre.app.problems import Unavailable, Unreadable
from arbitre.app.resources import Snapshot, Update, VersionEvents
from arbitre.app.state.campaign_cache import CampaignContext
from arbitre.app.state.preparation import Past
from arbitre.app.state.repository import EncounterRepository, EncounterVersion
from arbitre.app.state.views import view_of
from arbitre.engine.errors import NotFound
from arbitre.engine.legal.actions import Listing
from arbitre.engine.records import Language
from arbitre.engine.viewer import Viewer
from arbitre.engine.visibility.sight import Sight
from arbitre.engine.visibility.waiting import Seating
from arbitre.live import Channel, Frame
from arbitre.live.frames import Kind
from arbitre.store import Head, Store

_PAUSE = 0.5
_in_view = attrgetter("name", "external_ids", "draft")


class RenderKey(NamedTuple):
    """What a frame's content depends on. Subscribers with the same key share their frames."""

    viewer: Viewer
    language: Language
    actions: Listing | None
    campaign: bool


class Feed(Channel[EncounterVersion, RenderKey]):
    """The channel of one encounter, for its GM or for everyone else: loads and renders versions."""

    def __init__(
        self,
        store: Store,
        repository: EncounterRepository,
        context: CampaignContext,
        head: Head,
        gm: bool,
        budget: LoopBudget,
    ) -> None:
        super().__init__(head.version)
        self.id = head.id
        self.gm = gm
        self._store = store
        self._budget = budget
        self._repository = repository
        self._game = context.game
        self._codec = context.codec
        self._seating = context.seating
        self._past: tuple[int, Past] | None = None
        self.head = head

    def reach(self, head: Head, encounter_version: EncounterVersion | None = None) -> None:
        if head.draft and not self.gm:
            return
        if (head.revision, head.version) >= (self.head.revision, self.head.version):
            if _in_view(head) != _in_view(self.head):
                self.revise()
            self.head = head
        self.advance(head.version, encounter_version)

    def reseat(self, seating: Seating) -> None:
        """A GM's seat that comes or goes, or a player's that is revoked, shows in `waiting_on`."""
        before, self._seating = self._seating, seating
        if seating.gms != before.gms or not before.players <= seating.players:
            self.revise()

    async def load(
        self, first: int, last: int, before: EncounterVersion | None
    ) -> Sequence[EncounterVersion]:
        head = self.head
        try:
            past = await self._past_at(head.revision)
            at_hand = first == head.version and (before is None or self._repository.known(self.id))
            if at_hand and not past.conceals(first):
                return [await self._repository.latest(self._codec, head)]
            walk = past.walk(first, last, before.state if before else None)
            return [encounter_version async for _, encounter_version in walk]
        except Unreadable:
            raise
        except (Unavailable, NotFound):
            # The stream outlasts an outage, and the hub sees to a deletion: subscribers ask again.
            await asyncio.sleep(_PAUSE)
            return ()

    async def _past_at(self, revision: int) -> Past:
        """Showing a draft raises the revision, so the past is read once for each."""
        if self._past is None or self._past[0] != revision:
            past = await Past.open(self._store, self._repository, self._codec, self.id, gm=self.gm)
            self._past = revision, past
        return self._past[1]

    async def pause(self) -> None:
        await yield_now()

    def render(
        self, encounter_version: EncounterVersion, kind: Kind, render_key: RenderKey
    ) -> Frame | asyncio.Future[Frame]:
        work = partial(self._render, encounter_version, kind, render_key)
        listing = None if kind == "missed" else render_key.actions
        if encounter_version.heavy or (listing and not listing.brief):
            return run_in_thread(work)
        return asyncio.create_task(self._budget.try_here(work)) if listing else work()

    def merge(self, missed: Sequence[Frame], update: Frame) -> Frame:
        changes = tuple(frame.message for frame in missed)
        return Frame("update", update.id, replace(update.message, missed=changes))

    def _render(
        self,
        encounter_version: EncounterVersion,
        kind: Kind,
        render_key: RenderKey,
        pause: Pause = never,
    ) -> Frame:
        sight = Sight(self._game, encounter_version.state, render_key.viewer, render_key.language)
        version = encounter_version.state.version
        id = f"{self.id}:{version}" if render_key.campaign else str(version)
        events = () if kind == "snapshot" else sight.events(encounter_version.events)
        if kind == "missed":
            return Frame(kind, id, VersionEvents(version=version, events=events))
        view = view_of(sight, self.head, self._seating)
        actions = listed(sight, render_key.actions, pause)
        if kind == "snapshot":
            return Frame(kind, id, Snapshot(version=version, view=view, **actions))
        return Frame(kind, id, Update(version=version, events=events, view=view, **actions))
