"""Which versions an encounter took as a draft, and its history without them."""

from collections.abc import AsyncIterator
from typing import Self

import msgspec
from msgspec.structs import replace

from arbitre.app.problems import Unreadable, missing
from arbitre.app.state.repository import EncounterRepository, EncounterVersion
from arbitre.app.state.stored import to_json
from arbitre.engine.encoding.codec import Codec
from arbitre.engine.records import Id, Record
from arbitre.engine.runtime.request import Version
from arbitre.engine.state import Encounter
from arbitre.store import Store
from arbitre.store.rows import EncounterRow, EntryRow


class Preparation(Record, omit_defaults=True):
    """Which versions an encounter took while it was a draft, and whom it expects when shown."""

    concealed: tuple[tuple[Version, Version], ...] = ()
    """The first and last version of each past spell as a draft, in order."""
    since: Version = 0
    """The first version of the spell under way."""
    party: bool = False
    dismissed: tuple[Id, ...] = ()
    """The pcs that the GM took out of the draft, who do not come back with the party."""

    @classmethod
    def of(cls, row: EncounterRow) -> Self:
        try:
            return msgspec.json.decode(row.preparation or "{}", type=cls)
        except msgspec.ValidationError:
            raise Unreadable from None

    @property
    def text(self) -> str:
        return to_json(self)

    def withdrawn_at(self, version: int) -> "Preparation":
        return Preparation(concealed=self.concealed, since=version + 1)

    def shown_at(self, version: int) -> "Preparation":
        first = max(self.since, self.concealed[-1][1] + 1 if self.concealed else 0)
        spell = ((first, version),) if first <= version else ()
        return Preparation(concealed=self.concealed + spell)

    def conceals(self, version: int) -> bool:
        return any(first <= version <= last for first, last in self.concealed)

    def fits(self, version: int) -> bool:
        """Whether its spells follow each other, within a log that ends at that version."""
        reached = -1
        for first, last in self.concealed:
            if not reached < first <= last <= version:
                return False
            reached = last
        return self.since <= version + 1


async def was_never_shown(store: Store, id: str, version: int) -> bool:
    """Whether a draft went on from that version before it was shown."""
    row = await store.one(EncounterRow, id=id)
    spells = Preparation.of(row).concealed if row else ()
    return any(first <= version < last for first, last in spells)


class Past:
    """One encounter's versions, for the GM or for everyone else.

    For the latter, a draft's version has no event, and has the state in which the draft was shown.
    """

    def __init__(
        self, repository: EncounterRepository, codec: Codec, id: str, preparation: Preparation
    ) -> None:
        self._repository = repository
        self._codec = codec
        self._id = id
        self._spells = preparation.concealed
        self.conceals = preparation.conceals

    @classmethod
    async def open(
        cls, store: Store, repository: EncounterRepository, codec: Codec, id: str, *, gm: bool
    ) -> Self:
        """For all but the GM, it is good up to a head that was read earlier, and was no draft's."""
        if gm:
            return cls(repository, codec, id, Preparation())
        if (row := await store.one(EncounterRow, id=id)) is None:
            raise missing("encounter")
        return cls(repository, codec, id, Preparation.of(row))

    async def state_at(self, version: int) -> Encounter:
        shown = next((last for first, last in self._spells if first <= version <= last), version)
        state = (await self._repository.at(self._codec, self._id, shown)).state
        return state if shown == version else replace(state, version=version)

    async def walk(
        self, first: int, last: int, before: Encounter | None = None
    ) -> AsyncIterator[tuple[EntryRow, EncounterVersion]]:
        """Each version from `first` to `last`. `before` is the state before them, if at hand."""
        repository, codec, id = self._repository, self._codec, self._id
        for start, end in self._spells:
            if end < first or start > last:
                continue
            if first < start:
                async for step in repository.walk(codec, id, first, start - 1, before):
                    yield step
            shown = await self.state_at(end)
            async for entries in repository.pages(id, max(first, start), min(last, end)):
                for entry in entries:
                    yield entry, EncounterVersion(replace(shown, version=entry.version), ())
            first, before = end + 1, shown
        if first <= last:
            async for step in repository.walk(codec, id, first, last, before):
                yield step
