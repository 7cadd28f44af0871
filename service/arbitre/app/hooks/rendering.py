"""Makes what a hook has waiting into a delivery, as its viewer may see it."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any, Generic

from typing_extensions import TypeVar

from arbitre.app.auth.callers import Caller
from arbitre.app.concurrency import run_in_thread, run_in_thread_if
from arbitre.app.hooks.changes import noted_in, payload_of, topics_in
from arbitre.app.hooks.health import Undelivered
from arbitre.app.hooks.notices import deletion_of, waiting_of
from arbitre.app.hooks.payloads import Payload
from arbitre.app.problems import missing
from arbitre.app.resources import Update
from arbitre.app.state.campaign_cache import CampaignCache, CampaignContext
from arbitre.app.state.preparation import Past
from arbitre.app.state.repository import EncounterRepository, EncounterVersion
from arbitre.app.state.views import view_of
from arbitre.engine.records import Language
from arbitre.engine.viewer import Viewer
from arbitre.engine.visibility.sight import Sight
from arbitre.store import Head, Store
from arbitre.store.backlog import WaitingVersion
from arbitre.store.notices import Farewell, Standing
from arbitre.store.rows import ChangeRow, HookRow

T = TypeVar("T", bound=Update | Payload, default=Update)


@dataclass(frozen=True, slots=True, kw_only=True)
class Delivery(Generic[T]):
    """One version, or for a webhook one change, as a hook's viewer sees it."""

    id: str
    """The same for every attempt."""
    hook: HookRow
    language: Language = "en"
    """For a courier that words a version itself."""
    at: datetime
    update: T


class Renderer:
    """Renders one hook's deliveries. It keeps the last version, from which the next is folded."""

    def __init__(
        self, store: Store, campaign_cache: CampaignCache, repository: EncounterRepository
    ) -> None:
        self._store = store
        self._campaign_cache = campaign_cache
        self._repository = repository
        self._last: tuple[tuple[str, str], int, EncounterVersion] | None = None

    async def render(
        self, hook: HookRow, waiting: WaitingVersion | ChangeRow
    ) -> Delivery[Any] | None:
        """None if there is nothing in it for this hook."""
        if isinstance(waiting, ChangeRow):
            return await self._change(hook, waiting)
        return await self._version(hook, waiting)

    async def _change(self, hook: HookRow, change: ChangeRow) -> Delivery[Payload] | None:
        payload: Payload | None
        match noted := await run_in_thread(partial(noted_in, change)):
            case Farewell() as farewell, _:
                payload = deletion_of(change, farewell)
            case Standing() as before, Standing() as after:
                payload = await self._handover(hook, change, before, after)
            case _:
                if (context := await self._campaign_cache.current(hook.campaign_id)) is None:
                    raise missing("campaign")
                caller = _caller_of(hook, context)
                payload = await run_in_thread(
                    partial(payload_of, change, noted, hook, caller, context)
                )
        if payload is None:
            return None
        return Delivery(id=f"msg_{hook.id}_{change.id}", hook=hook, at=change.at, update=payload)

    async def _handover(
        self, hook: HookRow, change: ChangeRow, before: Standing, after: Standing
    ) -> Payload | None:
        head = await self._store.heads.encounter(after.encounter)
        if head is None or "waiting_on" not in topics_in(hook.changes):
            return None
        if (head.draft or after.draft) and hook.role != "gm":
            return None
        context = await self._context(head)
        _, past, sight = await self._look(hook, context, head.id, after.version)
        tell = partial(waiting_of, change, before, sight, head, context.seating)
        return await run_in_thread_if(past.heavy, tell)

    async def _version(self, hook: HookRow, waiting: WaitingVersion) -> Delivery | None:
        encounter, version, _ = waiting
        if (head := await self._store.heads.encounter(encounter)) is None:
            raise missing("encounter")
        context = await self._context(head)
        language = _caller_of(hook, context).language
        if head.draft and hook.role != "gm":
            if hook.kind == "discord":
                return None
            raise missing("encounter")
        at, past, sight = await self._look(hook, context, encounter, version)

        def tell() -> Update:
            view = view_of(sight, head, context.seating)
            return Update(version=version, events=sight.events(past.events), view=view)

        update = await run_in_thread_if(past.heavy, tell)
        id = f"msg_{hook.id}_{encounter}_{version}"
        return Delivery(id=id, hook=hook, language=language, at=at, update=update)

    async def _context(self, head: Head) -> CampaignContext:
        if (context := await self._campaign_cache.at(head.campaign_id, head.revision)) is None:
            raise missing("encounter")
        return context

    async def _look(
        self, hook: HookRow, context: CampaignContext, encounter: str, version: int
    ) -> tuple[datetime, EncounterVersion, Sight]:
        """When a version was stored, what it holds, and the hook's sight of it."""
        caller = _caller_of(hook, context)
        # A hook's role may change between two versions, and its past with it.
        last, source = self._last, (encounter, hook.role)
        before = last[2].state if last and last[:2] == (source, version - 1) else None
        gm = hook.role == "gm"
        past = await Past.open(self._store, self._repository, context.codec, encounter, gm=gm)
        [(entry, found)] = [step async for step in past.walk(version, version, before)]
        self._last = source, version, found
        return entry.at, found, Sight(context.game, found.state, caller.viewer, caller.language)


def _caller_of(hook: HookRow, context: CampaignContext) -> Caller:
    if hook.seat_id and hook.seat_id not in context.seats:
        raise Undelivered("revoked_seat")
    viewer = Viewer(role=hook.role, seat=hook.seat_id)
    return Caller(viewer=viewer, language=hook.language or context.language)
