"""Stored characters. Anyone seated reads the pcs, and a player writes their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from arbitre.app.auth.access import Access
from arbitre.app.auth.callers import Caller
from arbitre.app.concurrency import run_in_thread
from arbitre.app.etags import check_match
from arbitre.app.inputs import CharacterEdit, Lookup, NewCharacter
from arbitre.app.resources import Character, Page
from arbitre.app.state.campaign_cache import CampaignContext
from arbitre.app.state.external_ids import link, relink, unlink
from arbitre.app.usecases.caps import check_room
from arbitre.app.usecases.character_views import find_character, present, visible_kinds
from arbitre.app.usecases.character_writes import CharacterWriter, check_free
from arbitre.app.usecases.paging import read_page
from arbitre.app.writes.campaign_lock import CampaignLock
from arbitre.engine.characters import Carried
from arbitre.store import Reader, Store
from arbitre.store.rows import CharacterRow, new_id


@dataclass(frozen=True)
class Characters:
    """The use cases that create, read, edit and delete stored characters."""

    _store: Store
    _access: Access
    _lock: CampaignLock

    async def create(
        self,
        caller: Caller,
        campaign: str,
        new: NewCharacter,
        id: str | None = None,
        *,
        by_the_rules: bool = False,
    ) -> Character:
        context = await self._access.campaign(caller, campaign)
        writer = await CharacterWriter.of(self._store, caller, context)
        row = writer.created(new, id or new_id(), Carried(), by_the_rules=by_the_rules)
        async with self._lock.hold(campaign) as transaction:
            await check_room(transaction, "characters", CharacterRow, campaign_id=campaign)
            await transaction.insert(row)
            await link(transaction, row)
        return (await present(self._store, caller, context, row))[0]

    async def list(self, caller: Caller, campaign: str, paging: Lookup) -> Page[Character]:
        context = await self._access.campaign(caller, campaign)
        rows, next = await read_page(
            self._store, CharacterRow, paging, campaign_id=campaign, kind=visible_kinds(caller)
        )
        return Page(items=await present(self._store, caller, context, *rows), next=next)

    async def get(self, caller: Caller, campaign: str, id: str) -> Character:
        context = await self._access.campaign(caller, campaign)
        row = await find_character(self._store, caller, campaign, id)
        return (await present(self._store, caller, context, row))[0]

    async def edit(
        self,
        caller: Caller,
        campaign: str,
        id: str,
        edit: CharacterEdit,
        if_match: str | None = None,
    ) -> Character:
        context = await self._access.campaign(caller, campaign)
        writer = await CharacterWriter.of(self._store, caller, context)
        async with self._lock.hold(campaign) as transaction:
            before = await find_character(transaction, caller, campaign, id)
            writer.check_can_edit(before, edit)
            await _check_unchanged(transaction, caller, context, before, if_match)
            row = writer.edited(before, edit)
            await transaction.save(row)
            await relink(transaction, before, row)
        return (await present(self._store, caller, context, row))[0]

    async def advance(
        self, caller: Caller, campaign: str, id: str, buy: Sequence[str], if_match: str | None
    ) -> Character:
        context = await self._access.campaign(caller, campaign)
        writer = await CharacterWriter.of(self._store, caller, context)
        async with self._lock.hold(campaign) as transaction:
            before = await find_character(transaction, caller, campaign, id)
            await _check_unchanged(transaction, caller, context, before, if_match)
            row = await run_in_thread(partial(writer.advanced, before, buy))
            await transaction.save(row)
        return (await present(self._store, caller, context, row))[0]

    async def delete(
        self, caller: Caller, campaign: str, id: str, if_match: str | None = None
    ) -> None:
        context = await self._access.campaign(caller, campaign, gm=True)
        async with self._lock.hold(campaign) as transaction:
            row = await find_character(transaction, caller, campaign, id)
            check_free(row)
            await _check_unchanged(transaction, caller, context, row, if_match)
            await transaction.delete(CharacterRow, id=id)
            await unlink(transaction, row)


async def _check_unchanged(
    reader: Reader,
    caller: Caller,
    context: CampaignContext,
    row: CharacterRow,
    if_match: str | None,
) -> None:
    if if_match is not None:
        check_match(if_match, (await present(reader, caller, context, row))[0].etag)
