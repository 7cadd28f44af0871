"""Checks an export line by line, and turns it into rows with fresh ids."""

import re
from collections import Counter
from collections.abc import AsyncIterable, AsyncIterator
from datetime import UTC, datetime
from typing import Any

import msgspec
from msgspec.structs import replace

from arbitre.app.state.external_ids import ids_text, keys_of
from arbitre.app.state.library import row_of
from arbitre.app.state.repository import snapshot_due
from arbitre.app.state.stored import to_json
from arbitre.app.usecases.archives import lines
from arbitre.app.usecases.caps import CAPS
from arbitre.catalog import Catalog, Malformed
from arbitre.catalog.inspection import check_storable
from arbitre.engine.characters import Carried
from arbitre.engine.encoding.codec import FORMAT_VERSION, Codec
from arbitre.engine.encoding.slots import AnyRules, AnySheet
from arbitre.engine.errors import Duplicate, Invalid, Problem, TooLarge
from arbitre.engine.events.log import Undone
from arbitre.engine.state import Encounter
from arbitre.engine.texts import Text
from arbitre.engine.viewer import GM
from arbitre.engine.visibility.sight import Sight
from arbitre.store import storable
from arbitre.store.rows import (
    CampaignRow,
    CharacterRow,
    EncounterRow,
    EntryRow,
    Linked,
    PartyRow,
    Row,
    SeatRow,
    new_id,
)

_LONGEST_LINE = 64 * 1024**2
_BYTE_ORDER_MARK = "\ufeff".encode()
_ID = re.compile(rb'"(?P<key>(?:seat|character)":\s*")?(?P<id>[0-9a-f]{24})"')
_PATTERN = re.compile(r"`str` matching regex '.*'")
_decode = msgspec.json.Decoder(lines.AnyLine).decode


async def split_lines(chunks: AsyncIterable[bytes], limit: int) -> AsyncIterator[bytes]:
    pending, size, count = bytearray(), 0, 0
    async for chunk in chunks:
        if (size := size + len(chunk)) > limit:
            raise TooLarge(Text("service.archive.too_large", limit=limit))
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            yield bytes(pending) + end
            pending.clear()
        count += len(ends)
        pending += rest
        if len(pending) > _LONGEST_LINE:
            raise TooLarge(Text("service.archive.long_line", line=count + 1))
    yield bytes(pending)


def _fault(reason: str, **values: object) -> Invalid:
    return Invalid("", Text(f"service.archive.{reason}", **values))


class ArchiveReader:
    """Checks an export's lines one at a time, and turns them into rows with fresh ids.

    Every log is folded as it is read, so that what is imported is known to load.
    """

    def __init__(self, catalog: Catalog, *, copy: bool = False) -> None:
        self.id = new_id()
        self._copy = copy
        self._catalog = catalog
        self._count = 0
        self._tally = Counter[str]()
        self._unreadable: Text | None = None
        self._stage: type[lines.Line] | None = None
        self._fresh: dict[str, str] = {}
        self._declared: set[str] = set()
        self._seats: dict[str, SeatRow] = {}
        self._encounters: dict[str, lines.EncounterLine] = {}
        self._unfinished: dict[str, Encounter | None] = {}
        self._campaign: CampaignRow
        self._codec: Codec

    def read(self, text: bytes) -> list[Row]:
        if not (text := text.removeprefix(_BYTE_ORDER_MARK).strip()):
            return []
        if self._unreadable:
            raise Malformed(self._unreadable)
        self._count += 1
        if self._count == 1:
            return self._header(text)
        try:
            return self._rows(self._in_order(_decode(text)))
        except (msgspec.ValidationError, OverflowError) as error:
            cause = _PATTERN.sub("an id", str(error))
            raise _fault("line", line=self._count, cause=f"{cause}.") from None
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            # If it turns out to be the last, the file was cut short in mid-line.
            self._unreadable = Text("service.archive.line", line=self._count, cause=f"{error}.")
            return []
        except TooLarge as excess:
            detail = Text("service.archive.line", line=self._count, cause=excess.detail)
            raise TooLarge(detail, **excess.members) from None
        except Problem as problem:
            raise _fault("line", line=self._count, cause=problem.detail) from None

    def finish(self) -> tuple[CampaignRow, SeatRow]:
        if self._count == 0:
            raise _fault("foreign")
        if self._stage is not lines.End or self._unreadable:
            raise _fault("truncated", line=self._count)
        for id in self._unfinished:
            raise _fault("short", name=self._encounters[id].name)
        published = {self._fresh[id] for id, line in self._encounters.items() if not line.draft}
        if self._campaign.current_encounter not in (None, *published):
            raise _fault("line", line=2, cause=Text("service.archive.dangling"))
        for seat in self._seats.values():
            if seat.role == "gm" and not seat.revoked:
                return self._campaign, seat
        raise _fault("no_gm")

    def _header(self, text: bytes) -> list[Row]:
        try:
            header = _decode(text)
        except (ValueError, RecursionError):
            header = None
        if not isinstance(header, lines.Header):
            raise _fault("foreign")
        if header.format > FORMAT_VERSION:
            raise _fault("newer", format=header.format)
        self._stage = lines.Header
        return []

    def _in_order(self, line: lines.Line) -> lines.Line:
        if self._stage not in lines.FOLLOWS[type(line)]:
            raise _fault("misplaced")
        if not storable(getattr(line, "name", "")):
            raise _fault("bad_name")
        for each in getattr(line, "external_ids", ()):
            check_storable(each.key, "/external_ids")
        for what in _counts_among(line):
            self._tally[what] += 1
            if self._tally[what] > CAPS[what]:
                raise TooLarge(Text(f"service.full.{what}", most=CAPS[what]), limit=CAPS[what])
        self._stage = type(line)
        return line

    def _rows(self, line: lines.Line) -> list[Row]:
        match line:
            case lines.CampaignLine():
                return [self._open(line)]
            case lines.SeatLine():
                self._seats[line.id] = seat = SeatRow(
                    **self._listed(line), role=line.role, dice=line.dice, revoked=line.revoked
                )
                return self._with_keys(seat)
            case lines.EncounterLine():
                return self._with_keys(self._encounter(line))
            case lines.CharacterLine():
                return self._with_keys(self._character(line))
            case lines.LibraryLine():
                return [self._library_entry(line)]
            case lines.PartyLine():
                holder = self._known(line.encounter, self._encounters)
                return [PartyRow(id=self.id, pools=to_json(line.pools), encounter_id=holder)]
            case lines.EntryLine():
                return self._entry(line)
            case lines.End() if line.count != self._count - 1:
                raise _fault("miscounted", expected=line.count, found=self._count - 1)
        return []

    def _with_keys(self, row: Linked) -> list[Row]:
        keys = keys_of(row)
        for each in keys:
            if (address := f"{each.scope}/{each.key}") in self._declared:
                raise Duplicate(each.key, row.id)
            self._declared.add(address)
        return [row, *keys]

    def _open(self, line: lines.CampaignLine) -> CampaignRow:
        self._codec = self._catalog.codec(self._catalog.game(line.game).id)
        self._campaign = CampaignRow(
            id=self.id,
            name=line.name,
            game=line.game,
            rules=to_json(self._codec.decode(bytes(line.rules), AnyRules)),
            language=line.language,
            current_encounter=line.current_encounter and self._renamed(line.current_encounter),
            external_ids=None if self._copy else ids_text(line.external_ids),
            complete=False,
        )
        return self._campaign

    def _encounter(self, line: lines.EncounterLine) -> EncounterRow:
        if not line.preparation.fits(line.version):
            raise _fault("bad_drafts")
        self._encounters[line.id], self._unfinished[line.id] = line, None
        dismissed = tuple(map(self._renamed, line.preparation.dismissed))
        preparation = replace(line.preparation, dismissed=dismissed)
        return EncounterRow(**self._listed(line), draft=line.draft, preparation=preparation.text)

    def _character(self, line: lines.CharacterLine) -> CharacterRow:
        check_storable(line.notes or "", "/notes")
        return CharacterRow(
            **self._listed(line),
            kind=line.kind,
            seat_id=self._known(line.seat, self._seats),
            sheet=to_json(self._codec.decode(bytes(line.sheet), AnySheet)),
            carried=to_json(self._codec.decode(bytes(line.carried), Carried)),
            notes=line.notes or None,
            encounter_id=self._known(line.encounter, self._encounters),
        )

    def _library_entry(self, line: lines.LibraryLine) -> Row:
        library = self._codec.game.library
        if library is None or line.kind not in library.kinds:
            raise _fault("no_kind", kind=line.kind)
        entry = self._codec.decode(bytes(line.rules), library.kinds[line.kind])
        check_storable(entry.id, "/id")
        if (address := f"{line.kind}/{entry.id}") in self._declared:
            raise _fault("repeated")
        self._declared.add(address)
        return row_of(self.id, replace(entry, kind=line.kind))

    def _entry(self, line: lines.EntryLine) -> list[Row]:
        if line.encounter not in self._unfinished:
            raise _fault("dangling")
        id, before = self._fresh[line.encounter], self._unfinished[line.encounter]
        if line.version != (expected := before.version + 1 if before else 0):
            raise _fault("gap", version=expected)
        events = self._codec.decode_events(self._with_fresh_ids(bytes(line.events)))
        last = line.version == self._encounters[line.encounter].version
        try:
            state = self._codec.fold(before, events)
            if last:
                Sight(self._codec.game, state, GM).view(id, "")
        except Exception:
            # The file may have been edited: an event can then fail in any way.
            raise _fault("unplayable") from None
        restores = next((event.to for event in events if isinstance(event, Undone)), None)
        if state.version != line.version or not 0 <= (restores or 0) <= line.version:
            raise _fault("unplayable")
        self._unfinished[line.encounter] = state
        if last:
            del self._unfinished[line.encounter]
        entry = EntryRow(
            encounter_id=id,
            version=line.version,
            at=_in_utc(line.at),
            seat_id=self._known(line.seat, self._seats),
            events=to_json(events),
            phase=state.phase,
            restores=restores,
        )
        snapshot = snapshot_due(id, state)
        return [entry, snapshot] if snapshot else [entry]

    def _listed(
        self, line: lines.SeatLine | lines.EncounterLine | lines.CharacterLine
    ) -> dict[str, Any]:
        if line.id in self._declared:
            raise _fault("repeated")
        self._declared.add(line.id)
        return {
            "id": self._renamed(line.id),
            "campaign_id": self.id,
            "name": line.name,
            "external_ids": ids_text(line.external_ids),
            "created_at": _in_utc(line.created_at),
        }

    def _renamed(self, id: str) -> str:
        if id not in self._fresh:
            self._fresh[id] = new_id()
        return self._fresh[id]

    def _known(self, id: str | None, among: dict[str, Any]) -> str | None:
        if id is not None and id not in among:
            raise _fault("dangling")
        return id and self._fresh[id]

    def _with_fresh_ids(self, text: bytes) -> bytes:
        # One object at a time, since a search lets no other thread run. No match holds a brace.
        return b"{".join([_ID.sub(self._rewrite, part) for part in text.split(b"{")])

    def _rewrite(self, found: re.Match[bytes]) -> bytes:
        """A deleted character's id is known by its key. Another program's ids are left alone."""
        key, id = found["key"] or b"", found["id"].decode()
        return (
            b'"%s%s"' % (key, self._renamed(id).encode()) if key or id in self._fresh else found[0]
        )


def _counts_among(line: lines.Line) -> tuple[str, ...]:
    """The caps that a line counts against."""
    match line:
        case lines.SeatLine(revoked=True):
            return ("seats",)
        case lines.SeatLine():
            return "seats", "spectator_seats" if line.role == "spectator" else "playing_seats"
        case lines.CharacterLine():
            return ("characters",)
        case lines.LibraryLine():
            return ("entries",)
        case lines.EncounterLine():
            return ("encounters",)
    return ()


def _in_utc(instant: datetime) -> datetime:
    return instant.astimezone(UTC)
