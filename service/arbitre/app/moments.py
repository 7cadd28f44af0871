"""An encounter at any version, from its log. Caches and snapshots only make that quicker."""

from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple

from arbitre.app.caches import Locks, Recent
from arbitre.app.problems import missing
from arbitre.app.stored import current, written
from arbitre.engine import referee
from arbitre.engine.codec import Codec
from arbitre.engine.events import Event
from arbitre.engine.state import Encounter
from arbitre.store import Head, Store
from arbitre.store.rows import EntryRow, SnapshotRow

SNAPSHOT_EVERY = 32
_PAGE = 100


class Moment(NamedTuple):
    """One version: its events, and the state just after them."""

    state: Encounter
    events: Sequence[Event]


def snapshot_due(encounter: str, state: Encounter) -> SnapshotRow | None:
    if state.version == 0 or state.version % SNAPSHOT_EVERY:
        return None
    return SnapshotRow(encounter_id=encounter, version=state.version, state=written(state))


class Moments:
    def __init__(self, store: Store, size: int) -> None:
        self._log = store.log
        self._latest: Recent[tuple[Head, Moment]] = Recent(size)
        self._loading = Locks()

    def known(self, id: str) -> tuple[Head, Moment] | None:
        """The latest that this process has seen, which another may have gone past."""
        return self._latest.get(id)

    def forget(self, id: str) -> None:
        self._latest.drop(id)

    def stored(self, head: Head, moment: Moment) -> None:
        """This process has just committed that version."""
        self._latest.put(head.id, (head, moment))
        self._keep_snapshot(head.id, moment.state)

    async def latest(self, codec: Codec, head: Head) -> Moment:
        async with self._loading[head.id]:
            moment = await self.at(codec, head.id, head.version)
            known = self.known(head.id)
            if known is None or known[0].version <= head.version:
                self._latest.put(head.id, (head, moment))
            return moment

    async def at(self, codec: Codec, id: str, version: int) -> Moment:
        if (known := self.known(id)) and known[0].version == version:
            return known[1]
        moments = [moment async for _, moment in self.walk(codec, id, version, version)]
        return moments[0]

    async def walk(
        self, codec: Codec, id: str, first: int, last: int, before: Encounter | None = None
    ) -> AsyncIterator[tuple[EntryRow, Moment]]:
        """Each version from `first` to `last`. `before` is the state before them, if at hand."""
        state, start = (before, first) if before else await self._start(codec, id, first)
        async for entries in self.pages(id, start, last):
            for entry in entries:
                events = codec.decode_events(current(entry.events, entry.format))
                state = referee.fold(state, events)
                if entry.version >= first:
                    yield entry, Moment(state, events)
                elif entry.version - start >= SNAPSHOT_EVERY - 1:
                    self._keep_snapshot(id, state)

    async def pages(self, id: str, first: int, last: int) -> AsyncIterator[Sequence[EntryRow]]:
        for start in range(first, last + 1, _PAGE):
            end = min(start + _PAGE - 1, last)
            entries = await self._log.between(id, start, end)
            if len(entries) <= end - start:
                raise missing("encounter")
            yield entries

    async def _start(self, codec: Codec, id: str, version: int) -> tuple[Encounter | None, int]:
        """The nearest state from which to reach a version, and the first entry to fold into it."""
        if (known := self.known(id)) and 0 < version - known[0].version <= SNAPSHOT_EVERY:
            return known[1].state, known[0].version + 1
        if version <= SNAPSHOT_EVERY:
            return None, 0
        # Asked narrowly first: given a wide range, PostgreSQL may sort every snapshot in it.
        if near := await self._log.snapshot(id, version - SNAPSHOT_EVERY, version - 1):
            return codec.decode_state(near.state), near.version + 1
        far = await self._log.snapshot(id, 0, version - 1)
        start = far.version + 1 if far else 0
        if undo := await self._log.last_undo(id, start, version):
            return None, undo
        return codec.decode_state(far.state) if far else None, start

    def _keep_snapshot(self, id: str, state: Encounter) -> None:
        if snapshot := snapshot_due(id, state):
            self._log.keep(snapshot)
