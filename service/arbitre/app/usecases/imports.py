"""Characters from files. A file is stored whole, or not at all."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from msgspec import UNSET, to_builtins
from msgspec.structs import replace

from arbitre.app.auth.access import Access
from arbitre.app.auth.callers import Caller
from arbitre.app.concurrency import FILES, run_in_thread
from arbitre.app.inputs import CharacterEdit, NewCharacter
from arbitre.app.problems import missing
from arbitre.app.resources import ImportedCharacter
from arbitre.app.state.campaign_cache import CampaignContext
from arbitre.app.state.characters import stored_character
from arbitre.app.state.external_ids import ids_in, link, relink
from arbitre.app.usecases.caps import check_room
from arbitre.app.usecases.character_views import find_character, present, visible_kinds
from arbitre.app.usecases.character_writes import CharacterWriter
from arbitre.app.writes.campaign_lock import CampaignLock
from arbitre.catalog import Catalog
from arbitre.catalog.files import CharacterReader
from arbitre.engine.characters import Carried, Imported, ImportNotice, with_links
from arbitre.engine.errors import Invalid, Problem
from arbitre.engine.spelling import read_truth
from arbitre.engine.texts import Text
from arbitre.store import Reader, Store
from arbitre.store.rows import CharacterRow, new_id, now

_OVERRULING = ("name", "kind", "seat")
_LINKING = "external_id"
_UPDATING = ("character", "update")


class _Arrival(NamedTuple):
    """A character as the file has it, and as the options leave it."""

    found: Imported
    new: NewCharacter


def may_update(options: Mapping[str, str]) -> bool:
    return "character" in options or bool(read_truth(options.get("update", "no")))


@dataclass(frozen=True)
class Imports:
    """The use case that stores a file's characters, as new ones or over those that exist.

    The options `name`, `kind` and `seat` overrule the file. `character` is the id of the one to
    update, and `update` finds each by its name. `external_id` gives the character one, as
    `system:id`. Others are the importer's.
    """

    _catalog: Catalog
    _store: Store
    _access: Access
    _lock: CampaignLock

    async def import_file(
        self,
        caller: Caller,
        campaign: str,
        data: bytes,
        options: Mapping[str, str],
        id: str | None = None,
    ) -> ImportedCharacter:
        context = await self._access.campaign(caller, campaign)
        writer = await CharacterWriter.of(self._store, caller, context)
        writer.check_can_write_sheets()
        arrivals = await self._read(writer, data, options)
        ids = _ids(id or new_id(), len(arrivals))
        build = partial(_rows, writer, arrivals, ids, options)
        # Checking many sheets takes seconds, so the lock is held for it only after a race.
        seen = await _existing(self._store, caller, campaign, arrivals, options)
        rows = await run_in_thread(partial(build, seen), FILES)
        async with self._lock.hold(campaign) as transaction:
            olds = await _existing(transaction, caller, campaign, arrivals, options)
            if olds != seen:
                rows = await run_in_thread(partial(build, olds))
            if fresh := [row for row, old in zip(rows, olds, strict=True) if old is None]:
                await check_room(
                    transaction, "characters", CharacterRow, adding=len(fresh), campaign_id=campaign
                )
                await transaction.insert(*fresh)
            for row, old in zip(rows, olds, strict=True):
                if old is None:
                    await link(transaction, row)
                else:
                    await transaction.save(row)
                    await relink(transaction, old, row)
        return await self._reply(caller, context, arrivals, rows)

    async def imported_again(
        self,
        caller: Caller,
        campaign: str,
        data: bytes,
        options: Mapping[str, str],
        id: str | None = None,
    ) -> ImportedCharacter:
        """The file is read again for its warnings, which are not stored."""
        context = await self._access.campaign(caller, campaign)
        caller.refuse_spectator()
        writer = await CharacterWriter.of(self._store, caller, context)
        arrivals = await self._read(writer, data, options)
        if id is None:
            rows = await _existing(self._store, caller, campaign, arrivals, options)
        else:
            ids = _ids(id, len(arrivals))
            made = await self._store.all(CharacterRow, campaign_id=campaign, id=ids)
            rows = [*map({row.id: row for row in made}.get, ids)]
        if None in rows:
            raise missing("character")
        return await self._reply(caller, context, arrivals, [*filter(None, rows)])

    async def _read(
        self, writer: CharacterWriter, data: bytes, options: Mapping[str, str]
    ) -> list[_Arrival]:
        context = writer.context
        reader = CharacterReader(
            game=context.game,
            rules=context.rules,
            entries=writer.entries,
            language=writer.caller.language,
            name=options.get("name"),
            options={
                k: v for k, v in options.items() if k not in (*_OVERRULING, *_UPDATING, _LINKING)
            },
            games=self._catalog.games.values(),
        )

        def arrival(found: Imported) -> _Arrival:
            fields = {"name": found.name, "kind": found.kind, "notes": found.notes or None}
            fields |= {name: options[name] for name in _OVERRULING if name in options}
            whole = {**fields, "sheet": to_builtins(found.sheet), "external_ids": _links(options)}
            return _Arrival(found, self._catalog.convert(whole, NewCharacter, context.game))

        def read() -> list[_Arrival]:
            everyone, arrivals = reader.read(data), []
            if _LINKING in options and len(everyone) > 1:
                raise Invalid(f"/{_LINKING}", Text("service.import.one_link", count=len(everyone)))
            for found in everyone:
                with _naming(found.name, among=len(everyone)):
                    arrivals.append(arrival(found))
            return arrivals

        return await run_in_thread(read, FILES)

    async def _reply(
        self,
        caller: Caller,
        context: CampaignContext,
        arrivals: Sequence[_Arrival],
        rows: Sequence[CharacterRow],
    ) -> ImportedCharacter:
        characters, warnings = await present(self._store, caller, context, *rows), []
        for (found, _), row in zip(arrivals, rows, strict=True):
            own, carried = list(found.warnings), found.carried
            if carried != Carried() and carried != stored_character(context, row).carried:
                message = caller.say("service.import.state_kept")
                own.append(ImportNotice(code="state_kept", field="", message=message))
            for each in own:
                named = caller.say("service.import.about", name=row.name, cause=each.message)
                warnings.append(replace(each, message=named) if len(rows) > 1 else each)
        return ImportedCharacter(
            character=characters[0], characters=characters, warnings=tuple(warnings)
        )


def _links(options: Mapping[str, str]) -> list[dict[str, str]]:
    if _LINKING not in options:
        return []
    system, _, id = options[_LINKING].partition(":")
    if not (system and id):
        raise Invalid(f"/{_LINKING}", Text("service.bad_external_id"))
    return [{"system": system, "id": id}]


def _ids(first: str, count: int) -> tuple[str, ...]:
    """The others follow from the first, which is all that an idempotency key remembers."""
    others = (sha256(f"{first}/{number}".encode()).hexdigest() for number in range(1, count))
    return (first, *(digest[: len(first)] for digest in others))


async def _existing(
    reader: Reader,
    caller: Caller,
    campaign: str,
    arrivals: Sequence[_Arrival],
    options: Mapping[str, str],
) -> list[CharacterRow | None]:
    """The stored character that each one updates, if any."""
    if (by_name := read_truth(options.get("update", "no"))) is None:
        raise Invalid("/update", Text("service.import.update"))
    if "character" in options:
        if len(arrivals) > 1:
            raise Invalid("/character", Text("service.import.several", count=len(arrivals)))
        return [await find_character(reader, caller, campaign, options["character"])]
    if not by_name:
        return [None] * len(arrivals)
    names = tuple(new.name for _, new in arrivals)
    rows = await reader.all(
        CharacterRow, campaign_id=campaign, name=names, kind=visible_kinds(caller)
    )
    stored = [row.name for row in rows]
    for name in names:
        if max(names.count(name), stored.count(name)) > 1:
            raise Invalid("/update", Text("service.import.namesakes", name=name))
    return [*map(dict(zip(stored, rows, strict=True)).get, names)]


def _rows(
    writer: CharacterWriter,
    arrivals: Sequence[_Arrival],
    ids: Sequence[str],
    options: Mapping[str, str],
    olds: Sequence[CharacterRow | None],
) -> list[CharacterRow]:
    rows, start = [], now()
    for index, ((found, new), old, id) in enumerate(zip(arrivals, olds, ids, strict=True)):
        with _naming(new.name, among=len(arrivals)):
            if old is None:
                # Lists go by this time, and so keep the file's order.
                at = start + timedelta(microseconds=index)
                rows.append(replace(writer.created(new, id, found.carried), created_at=at))
            else:
                rows.append(writer.edited(old, _edit(old, new, options)))
    return rows


def _edit(old: CharacterRow, new: NewCharacter, options: Mapping[str, str]) -> CharacterEdit:
    if options.get("kind", old.kind) != old.kind:
        raise Invalid("/kind", Text("service.import.other_kind", kind=old.kind))
    return CharacterEdit(
        name=new.name,
        sheet=new.sheet,
        seat=new.seat or UNSET,
        notes=new.notes or UNSET,
        external_ids=with_links(ids_in(old.external_ids), new.external_ids),
    )


@contextmanager
def _naming(name: str, *, among: int) -> Iterator[None]:
    """Have a refusal say whom it is about, if the file holds several."""
    try:
        yield
    except Problem as problem:
        if among > 1:
            problem.detail = Text("service.import.about", name=name[:200], cause=problem.detail)
        raise
