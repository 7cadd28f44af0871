"""The library of the game, and what the items of a sheet stand for."""

from collections.abc import Callable, Iterator
from typing import Self

from msgspec.structs import replace

from arbitre.engine import Describer, Entry, Invalid, Library
from arbitre.games.l5r4.abilities import headings
from arbitre.games.l5r4.abilities.checking import check_fields
from arbitre.games.l5r4.abilities.words import Words
from arbitre.games.l5r4.bestiary.beasts import Beast
from arbitre.games.l5r4.entries import Family, School, Spell, Talent

_PACKAGE = "arbitre.games.l5r4"


class CoreLibrary(Library):
    """The core book's entries. A school's techniques are entries too."""

    _portray: Callable[[Beast, Describer], Iterator[str]]

    def portraying(self, portray: Callable[[Beast, Describer], Iterator[str]]) -> Self:
        """Say how a creature is described, which takes rules that read this library."""
        self._portray = portray
        return self

    def unfold(self, entry: Entry) -> Iterator[Entry]:
        yield entry
        if isinstance(entry, School):
            yield from (replace(each, kind="technique") for each in entry.techniques)

    def check(self, entry: Entry) -> None:
        check_fields(self.glossary, entry)
        super().check(entry)
        for index, technique in enumerate(entry.techniques if isinstance(entry, School) else ()):
            try:
                self.check_item(technique)
            except Invalid as invalid:
                raise invalid.under(f"/techniques/{index}") from None

    def sentences(self, entry: Entry, describer: Describer) -> Iterator[str]:
        yield from headings.sentences(entry, describer)
        if isinstance(entry, Beast):
            yield from self._portray(entry, describer)
        if isinstance(entry, Spell) and entry.cast:
            yield from describer.activation(entry.cast, "cast")
        yield from super().sentences(entry, describer)


def taught_by(school: School) -> list[Talent]:
    """The techniques that a sheet's school brings at its rank."""
    techniques = LIBRARY.resolve(school).techniques[: school.rank or 1]
    return [replace(LIBRARY.resolve(each), kind="technique") for each in techniques]


def _named(id: str) -> Entry | None:
    return LIBRARY.get(Talent, id) or LIBRARY.get(Spell, id)


LIBRARY = CoreLibrary(
    _PACKAGE,
    {
        "family": Family,
        "school": School,
        **dict.fromkeys(("technique", "kata", "kiho", "advantage", "disadvantage"), Talent),
        "spell": Spell,
        "creature": Beast,
    },
    Words(_PACKAGE, _named),
)
