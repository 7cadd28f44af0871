"""The use cases that manage encounters, and every way of reading one."""

from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import cast

from msgspec import UNSET
from msgspec.structs import replace

from arbitre.app.auth.access import Access
from arbitre.app.auth.callers import Caller
from arbitre.app.concurrency import is_crowded, run_in_thread, run_in_thread_if
from arbitre.app.etags import check_match, encounter_etag
from arbitre.app.inputs import EncounterEdit, Lookup, NewEncounter, given
from arbitre.app.listings import ActionSearch
from arbitre.app.problems import missing
from arbitre.app.resources import (
    CombatantSheet,
    EncounterSummary,
    FormOdds,
    History,
    HistoryEntry,
    Page,
)
from arbitre.app.state.external_ids import ids_in, ids_text, relink, unlink, with_ids_as_text
from arbitre.app.state.preparation import Preparation
from arbitre.app.state.repository import EncounterRepository
from arbitre.app.state.views import view_of
from arbitre.app.streams.hub import StreamHub
from arbitre.app.usecases.caps import check_room
from arbitre.app.usecases.forms import FormOddsRequest, form_odds
from arbitre.app.usecases.history import HistoryReader
from arbitre.app.usecases.paging import LARGEST_PAGE, check_range, read_page
from arbitre.app.usecases.reports import length_of, report
from arbitre.app.writes.campaign_lock import LONG_DELETION, CampaignLock
from arbitre.app.writes.commands import Commands
from arbitre.app.writes.decisions import LoadedEncounter
from arbitre.app.writes.transactions import PlayTransaction
from arbitre.engine.encoding.slots import AnyCommand
from arbitre.engine.errors import Closed, Invalid, Problem
from arbitre.engine.odds import Odds
from arbitre.engine.state import Phase
from arbitre.engine.steps import Command
from arbitre.engine.texts import Text
from arbitre.engine.visibility.sight import Sight
from arbitre.engine.visibility.views import Actions, View
from arbitre.store import Store, Transaction
from arbitre.store.database import PATIENCE
from arbitre.store.rows import CampaignRow, EncounterRow, new_id

_ALL_ACTIONS = ActionSearch()
_LAST_VERSION = 2**31 - 1
_EVENTS_PER_PAGE = 10_000
_CHARACTERS_PER_PAGE = 1_000_000


@dataclass(frozen=True)
class Encounters:
    """The use cases that manage encounters, and read their views, actions, odds and history."""

    _store: Store
    _access: Access
    _lock: CampaignLock
    _repository: EncounterRepository
    _hub: StreamHub
    _commands: Commands
    _history: HistoryReader

    async def create(
        self, caller: Caller, campaign: str, new: NewEncounter, id: str | None = None
    ) -> View:
        await self._access.campaign(caller, campaign, gm=True)
        row = EncounterRow(
            id=id or new_id(),
            campaign_id=campaign,
            name=new.name,
            draft=new.draft,
            preparation=Preparation(party=new.draft and new.party).text,
            external_ids=ids_text(new.external_ids),
        )
        async with self._commands.transaction(caller) as playing:
            await check_room(playing.transaction, "encounters", EncounterRow, campaign_id=campaign)
            await playing.create_encounter(row)
            if new.party:
                await playing.bring_party(row.id, move=not new.draft)
            if not new.draft:
                current = {"current_encounter": row.id}
                await playing.transaction.update(CampaignRow, current, id=campaign)
            encounter = await playing.lock_encounter(row.id)
        await self._hub.changed(campaign)
        return await _view(caller, encounter)

    async def list(self, caller: Caller, campaign: str, paging: Lookup) -> Page[EncounterSummary]:
        await self._access.campaign(caller, campaign)
        drafts = (False, True) if caller.viewer.is_gm else False
        rows, next = await read_page(
            self._store, EncounterRow, paging, campaign_id=campaign, draft=drafts
        )
        heads = await self._store.heads.encounters(row.id for row in rows)
        summaries = (
            summary_of(row, head.version, head.phase) for row in rows if (head := heads[row.id])
        )
        return Page(items=tuple(summaries), next=next)

    async def edit(
        self, caller: Caller, id: str, edit: EncounterEdit, if_match: str | None = None
    ) -> View:
        async with self._revising(caller, id, if_match) as playing:
            transaction = playing.transaction
            if (before := await transaction.one(EncounterRow, id=id)) is None:
                raise missing("encounter")
            after = replace(before, **with_ids_as_text(given(replace(edit, party=UNSET))))
            if before.draft != after.draft or edit.party is not UNSET:
                after = replace(after, preparation=(await _prepare(playing, before, edit)).text)
            await transaction.save(after)
            await relink(transaction, before, after)
            if after.draft:
                await _unfollow(transaction, after.campaign_id, id)
            elif before.draft:
                current = {"current_encounter": id}
                await transaction.update(CampaignRow, current, id=after.campaign_id)
        return await self.get(caller, id)

    async def delete(self, caller: Caller, id: str, if_match: str | None = None) -> None:
        """It is closed first, so that its pcs go home as they would by any other way."""
        async with self._revising(caller, id, if_match, LONG_DELETION) as playing:
            await playing.release_all(id)
            await _unfollow(playing.transaction, caller.require_membership().context.id, id)
            if row := await playing.transaction.one(EncounterRow, id=id):
                await unlink(playing.transaction, row)
            await playing.transaction.delete(EncounterRow, id=id)
        self._repository.forget(id)

    @asynccontextmanager
    async def _revising(
        self, caller: Caller, id: str, if_match: str | None, patience: float = PATIENCE
    ) -> AsyncIterator[PlayTransaction]:
        """The GM's change to an encounter. Streams and caches read what it played from the log."""
        context, _ = await self._access.encounter(caller, id, gm=True)
        async with self._lock.hold_and_invalidate(context.id, patience) as transaction:
            await transaction.lock_log(id)
            context, head = await self._access.encounter(caller, id)
            ids = ids_in(head.external_ids)
            check_match(if_match, encounter_etag(id, head.name, head.draft, head.version, ids))
            yield PlayTransaction(self._store, self._repository, transaction, caller, context)

    async def get(self, caller: Caller, id: str, at: int | None = None) -> View:
        return await _view(caller, await self._load(caller, id, at))

    async def actions(
        self, caller: Caller, id: str, search: ActionSearch = _ALL_ACTIONS
    ) -> Actions:
        sight, listing = (await self._load(caller, id)).seen_by(caller), search.listing
        with _explained_by(sight):
            return await run_in_thread(partial(sight.listing, listing))

    async def odds(self, caller: Caller, id: str, command: AnyCommand, force: bool = False) -> Odds:
        sight = (await self._load(caller, id)).seen_by(caller)
        with _explained_by(sight):
            return await run_in_thread(partial(sight.odds, cast("Command", command), force=force))

    async def form_odds(self, caller: Caller, id: str, form: FormOddsRequest) -> FormOdds:
        sight = (await self._load(caller, id)).seen_by(caller)
        with _explained_by(sight):
            return await run_in_thread(partial(form_odds, sight, form))

    async def sheet(self, caller: Caller, id: str, combatant: str) -> CombatantSheet:
        """For the GM and the combatant's own player."""
        sight = (await self._load(caller, id)).seen_by(caller)
        with _explained_by(sight):
            sheet = sight.sheet(combatant)
        return CombatantSheet(id=combatant, version=sight.state.version, sheet=sheet)

    async def history(
        self,
        caller: Caller,
        id: str,
        after: int | None = None,
        limit: int = 100,
        before: int | None = None,
    ) -> History:
        """The first of the versions between the two, or with `before` the last of them."""
        context, head = await self._access.encounter(caller, id)
        check_range("/after", after or 0, -1, _LAST_VERSION)
        check_range("/limit", limit, 1, LARGEST_PAGE)
        first = 0 if after is None else after + 1
        if before is None:
            last = min(first + limit - 1, head.version)
        else:
            last = min(before - 1, head.version)
            first = max(first, last - limit + 1)
        if first > last:
            return History(items=(), next=None)
        entries = self._history.read(caller, context, head, first, last)
        items = await _page_of(entries, backwards=before is not None)
        first, last = items[0].version, items[-1].version
        return History(
            items=items, next=last if last < head.version else None, previous=first or None
        )

    async def report(self, caller: Caller, id: str) -> AsyncIterator[str]:
        context, head, _ = encounter = await self._load(caller, id)
        view = await _view(caller, encounter)
        return report(caller, view, self._history.read(caller, context, head, 0, head.version))

    async def _load(self, caller: Caller, id: str, at: int | None = None) -> LoadedEncounter:
        context, head = await self._access.encounter(caller, id)
        if at is None:
            state = (await self._repository.latest(context.codec, head)).state
        elif at > head.version:
            raise missing("version")
        else:
            check_range("/at", at, 0, head.version)
            state = await (await self._history.past(caller, context, head)).state_at(at)
        return LoadedEncounter(context, head, state)


def summary_of(row: EncounterRow, version: int, phase: Phase) -> EncounterSummary:
    return EncounterSummary(
        id=row.id,
        campaign=row.campaign_id,
        name=row.name,
        draft=row.draft,
        phase=phase,
        version=version,
        external_ids=ids_in(row.external_ids),
        created_at=row.created_at,
    )


async def _page_of(
    entries: AsyncIterator[HistoryEntry], *, backwards: bool
) -> tuple[HistoryEntry, ...]:
    """As many as a reply has room for: the first ones, or else the last."""
    items: deque[HistoryEntry] = deque()
    events = characters = 0
    async for entry in entries:
        items.append(entry)
        events, characters = events + len(entry.events), characters + length_of(entry)
        while events > _EVENTS_PER_PAGE or characters > _CHARACTERS_PER_PAGE:
            if not backwards:
                return tuple(items)
            if len(items) == 1:
                break
            dropped = items.popleft()
            events, characters = events - len(dropped.events), characters - length_of(dropped)
    return tuple(items)


async def _prepare(playing: PlayTransaction, row: EncounterRow, edit: EncounterEdit) -> Preparation:
    """Show a draft or make one, and bring the party. The log is locked, so no command slips by."""
    draft = row.draft if edit.draft is UNSET else edit.draft
    head = (await playing.lock_encounter(row.id)).head
    preparation = Preparation.of(row)
    if not row.draft:
        preparation = preparation.withdrawn_at(head.version)
    if edit.party is not UNSET:
        preparation = replace(preparation, party=edit.party, dismissed=())
    if edit.party is True and head.phase == "closed":
        raise Closed(Text("error.closed"))
    came = 0
    if preparation.party and head.phase != "closed":
        came = await playing.bring_party(row.id, move=not draft, without=preparation.dismissed)
    if draft:
        return preparation
    if row.draft:
        return preparation.shown_at((await playing.lock_encounter(row.id)).head.version)
    # With `draft`, it may be the retry of a request that did show it.
    if not came and edit.draft is UNSET:
        reason = "all_here" if edit.party else "none_awaited"
        raise Invalid("/party", Text(f"service.party.{reason}"))
    return Preparation.of(row)


@contextmanager
def _explained_by(sight: Sight) -> Iterator[None]:
    """Word the engine's refusals now, with only the names that this viewer may know."""
    try:
        yield
    except Problem as problem:
        problem.detail = sight.explain(problem)
        raise


async def _view(caller: Caller, encounter: LoadedEncounter) -> View:
    context, head, state = encounter
    work = partial(view_of, encounter.seen_by(caller), head, context.seating)
    return await run_in_thread_if(is_crowded(state), work)


async def _unfollow(transaction: Transaction, campaign: str, id: str) -> None:
    """If that was the current encounter, the last published one takes its place."""
    if await transaction.one(CampaignRow, id=campaign, current_encounter=id):
        published = await transaction.all(EncounterRow, campaign_id=campaign, draft=False)
        current = next((row.id for row in reversed(published) if row.id != id), None)
        await transaction.update(CampaignRow, {"current_encounter": current}, id=campaign)
