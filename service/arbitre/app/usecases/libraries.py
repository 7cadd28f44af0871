"""The library that a game ships, and the entries that a GM adds to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, TypeVar

from arbitre.app.auth.access import Access
from arbitre.app.auth.callers import Caller
from arbitre.app.concurrency import FILES, LIBRARIES, run_in_thread
from arbitre.app.etags import check_match, etag_of
from arbitre.app.problems import missing
from arbitre.app.resources import Page
from arbitre.app.state.campaign_cache import CampaignContext
from arbitre.app.state.library import own_entries, row_of
from arbitre.app.usecases.caps import check_room
from arbitre.app.usecases.shelves import (
    LibraryEntry,
    LibraryQuery,
    Shelf,
    WholeEntry,
    shipped_shelf,
)
from arbitre.app.writes.campaign_lock import CampaignLock
from arbitre.catalog import Catalog
from arbitre.catalog.files import EntryReader
from arbitre.catalog.vocabulary import Vocabulary
from arbitre.engine.effects.model import Entry
from arbitre.engine.errors import Invalid
from arbitre.engine.records import Record, about
from arbitre.engine.texts import Text
from arbitre.engine.viewer import GM
from arbitre.store import Reader, Store
from arbitre.store.rows import LibraryRow

T = TypeVar("T")


class ImportOptions(Record):
    """How a file's entries are stored."""

    update: Annotated[bool, about("Replace those that have the same kind and id.")] = False


class ImportedEntries(Record):
    """The library entries read from a file."""

    entries: Annotated[tuple[WholeEntry, ...], about("In the file's order.")]


@dataclass(frozen=True)
class Libraries:
    """The use cases that browse a game's library, and read and write a campaign's own."""

    _catalog: Catalog
    _store: Store
    _access: Access
    _lock: CampaignLock

    async def list_shipped(
        self, caller: Caller, game_id: str, query: LibraryQuery
    ) -> Page[LibraryEntry]:
        game = self._catalog.game(game_id)
        return await run_in_thread(
            lambda: shipped_shelf(game).page(query, caller.language), LIBRARIES
        )

    async def get_shipped(self, caller: Caller, game_id: str, kind: str, id: str) -> WholeEntry:
        game = self._catalog.game(game_id)
        return await run_in_thread(
            lambda: shipped_shelf(game).whole(kind, id, caller.language), LIBRARIES
        )

    async def vocabulary(self, caller: Caller, game_id: str) -> Vocabulary:
        game = self._catalog.game(game_id)
        return await run_in_thread(
            lambda: self._catalog.vocabulary(game, caller.language), LIBRARIES
        )

    async def list(self, caller: Caller, campaign: str, query: LibraryQuery) -> Page[LibraryEntry]:
        context = await self._access.campaign(caller, campaign)
        entries = await own_entries(self._store, context, caller.viewer)
        return await run_in_thread(
            lambda: Shelf(context.game, entries).page(query, caller.language), FILES
        )

    async def get(self, caller: Caller, campaign: str, kind: str, id: str) -> WholeEntry:
        context = await self._access.campaign(caller, campaign)
        entry = await _find(self._store, caller, context, kind, id)
        return (await _present(caller, context, [entry]))[0]

    async def preview(self, caller: Caller, campaign: str, data: bytes) -> WholeEntry:
        context, entry = await self._read(caller, campaign, lambda reader: reader.read_one(data))
        return (await _present(caller, context, [entry]))[0]

    async def create(self, caller: Caller, campaign: str, data: bytes) -> WholeEntry:
        context, entry = await self._read(caller, campaign, lambda reader: reader.read_one(data))
        await self._add(context, [entry], update=False)
        return (await _present(caller, context, [entry]))[0]

    async def created_again(self, caller: Caller, campaign: str, data: bytes) -> WholeEntry:
        return (await self.imported_again(caller, campaign, data)).entries[0]

    async def import_file(
        self, caller: Caller, campaign: str, data: bytes, options: ImportOptions
    ) -> ImportedEntries:
        context, entries = await self._read(caller, campaign, lambda reader: reader.read_all(data))
        await self._add(context, entries, update=options.update)
        return ImportedEntries(entries=await _present(caller, context, entries))

    async def imported_again(self, caller: Caller, campaign: str, data: bytes) -> ImportedEntries:
        """The file is read again for the ids, and its entries are given as they are now."""
        context, entries = await self._read(caller, campaign, lambda reader: reader.read_all(data))
        stored = await own_entries(self._store, context, caller.viewer)
        now = {(entry.kind, entry.id): entry for entry in stored}
        if any((entry.kind, entry.id) not in now for entry in entries):
            raise missing("entry")
        found = [now[entry.kind, entry.id] for entry in entries]
        return ImportedEntries(entries=await _present(caller, context, found))

    async def replace(
        self, caller: Caller, campaign: str, kind: str, id: str, data: bytes, if_match: str | None
    ) -> WholeEntry:
        context = await self._access.campaign(caller, campaign, gm=True)
        await _find(self._store, caller, context, kind, id)
        _, entry = await self._read(
            caller, campaign, lambda reader: reader.read_one(data, kind=kind, id=id)
        )
        async with self._lock.hold(campaign) as transaction:
            check_match(if_match, etag_of(await _find(transaction, caller, context, kind, id)))
            await transaction.delete(LibraryRow, campaign_id=campaign, kind=kind, key=id)
            await transaction.insert(row_of(campaign, entry))
        return (await _present(caller, context, [entry]))[0]

    async def delete(
        self, caller: Caller, campaign: str, kind: str, id: str, if_match: str | None
    ) -> None:
        context = await self._access.campaign(caller, campaign, gm=True)
        async with self._lock.hold(campaign) as transaction:
            check_match(if_match, etag_of(await _find(transaction, caller, context, kind, id)))
            await transaction.delete(LibraryRow, campaign_id=campaign, kind=kind, key=id)

    async def _read(
        self, caller: Caller, campaign: str, read: Callable[[EntryReader], T]
    ) -> tuple[CampaignContext, T]:
        context = await self._access.campaign(caller, campaign, gm=True)
        if (library := context.game.library) is None:
            raise Invalid("", Text("service.library.none", game=context.game.id))
        stored = await own_entries(self._store, context, caller.viewer)
        reader = EntryReader(context.game, library, caller.language, context.rules, stored)
        return context, await run_in_thread(lambda: read(reader), FILES)

    async def _add(
        self, context: CampaignContext, entries: Sequence[Entry], *, update: bool
    ) -> None:
        new = {(type(entry), entry.id): entry for entry in entries}
        keys = tuple(entry.id for entry in entries)
        async with self._lock.hold(context.id) as transaction:
            for old in await own_entries(transaction, context, GM, key=keys):
                # Kinds of one type share a list on a sheet, where only the id tells them apart.
                if rival := new.get((type(old), old.id)):
                    cause = "taken" if rival.kind == old.kind else "namesake"
                    if not update or cause == "namesake":
                        text = Text(f"service.library.{cause}", kind=old.kind, id=old.id)
                        raise Invalid("/id", text)
                    where = {"campaign_id": context.id, "kind": old.kind, "key": old.id}
                    await transaction.delete(LibraryRow, **where)
            await check_room(
                transaction, "entries", LibraryRow, adding=len(entries), campaign_id=context.id
            )
            await transaction.insert(*(row_of(context.id, entry) for entry in entries))


async def _find(
    reader: Reader, caller: Caller, context: CampaignContext, kind: str, id: str
) -> Entry:
    for entry in await own_entries(reader, context, caller.viewer, kind=kind, key=id):
        return entry
    raise missing("entry")


async def _present(
    caller: Caller, context: CampaignContext, entries: Sequence[Entry]
) -> tuple[WholeEntry, ...]:
    def worded() -> tuple[WholeEntry, ...]:
        shelf = Shelf(context.game, entries)
        return tuple(shelf.whole(each.kind or "", each.id, caller.language) for each in entries)

    return await run_in_thread(worded, FILES)
