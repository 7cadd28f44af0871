"""The family, schools, abilities and spells of a character that is being read."""

from collections.abc import Iterable
from typing import Any, Protocol, TypeVar

from msgspec.structs import replace

from arbitre.engine import Entry, Language, fold
from arbitre.games.l5r4.abilities.catalogue import LIBRARY, taught_by
from arbitre.games.l5r4.entries import Family, School, Spell, Talent
from arbitre.games.l5r4.importers.fields import Field
from arbitre.games.l5r4.importers.items import Clues, Named, named, one_of
from arbitre.games.l5r4.importers.matching import find
from arbitre.games.l5r4.magic.gift import is_maho
from arbitre.games.l5r4.magic.slots import ELEMENTS
from arbitre.games.l5r4.sheet import MOST_ABILITIES, MOST_SCHOOLS, MOST_SPELLS, Shugenja

E = TypeVar("E", bound=Entry)

_MOST: dict[type[Entry], int] = {School: MOST_SCHOOLS, Talent: MOST_ABILITIES, Spell: MOST_SPELLS}
_TALENTS = [kind for kind, record in LIBRARY.kinds.items() if record is Talent]


class Reporter(Protocol):
    """Where warnings and notes go."""

    def warn(self, code: str, field: Field, **values: object) -> None: ...

    def note(self, text: str, heading: str = "") -> None: ...


class Training:
    """Gathers what a file names, as the library's entries wherever it has them."""

    def __init__(self, reporter: Reporter, language: Language) -> None:
        self._reporter = reporter
        self._language = language
        self._items: dict[tuple[type[Entry], str, str | None], Entry] = {}
        self._fields: dict[str, Field] = {}
        self.family: str | None = None
        self.clan: str | None = None
        self.gift: Shugenja | None = None

    def set_family(self, field: Field, name: str) -> Family | None:
        found = named("family", name, self._language, Clues(clan=self.clan))
        self.family = found.item.id or None
        if not isinstance(found.known, Family):
            self._reporter.warn("no_rule", field, name=name)
            return None
        self.clan = found.known.clan
        return found.known

    def add(self, field: Field, kind: str, name: str, clues: Clues | None = None) -> Named:
        clues = (clues or Clues())._replace(clan=self.clan)
        found = named(kind, name, self._language, clues)
        if not fold(found.item.id):
            raise field.unnamed()
        if found.warning:
            entry, rank = found.known and found.known.label, getattr(found.item, "rank", None)
            self._reporter.warn(found.warning, field, name=name, entry=entry, rank=rank)
        self._reporter.note(name if found.details else "")
        self.keep(field, found.item)
        return found

    def keep(self, field: Field, item: Entry) -> None:
        """What comes twice is kept once, at its higher rank."""
        key = _key(item)
        if twin := self._items.get(key):
            if isinstance(twin, Talent) and isinstance(item, Talent):
                self._reporter.warn("listed_twice", field, name=LIBRARY.resolve(item).label)
                self._items[key] = max(twin, item, key=lambda each: each.rank or 1)
        elif len(self.all(type(item))) < _MOST[type(item)]:
            self._items[key], self._fields[item.id] = item, field
        else:
            self._reporter.warn("no_room", field, name=LIBRARY.resolve(item).label)

    def amend(self, item: Entry, **changes: Any) -> None:
        if (key := _key(item)) in self._items:
            self._items[key] = replace(self._items[key], **changes)

    def all(self, record: type[E]) -> tuple[E, ...]:
        return tuple(each for each in self._items.values() if isinstance(each, record))

    def with_rules(self, name: str) -> Talent | None:
        """The ability that a name stands for, if the character has it and the library plays it."""
        listed = (each for each in self.all(Talent) if not each.label)
        held = {each.id for each in (*listed, *self._taught())}
        entries = (match.entry for kind in _TALENTS if (match := find(kind, name, self.clan)))
        played = (each for each in entries if each.id in held and each.coverage != "none")
        return next((each for each in played if isinstance(each, Talent)), None)

    def fields(self, insight_rank: int) -> dict[str, Any]:
        """Those of the sheet. What the file lacks is left out, so that importing again keeps it."""
        taught = {each.id for each in self._taught()}
        abilities = [each for each in self.all(Talent) if each.choice or each.id not in taught]
        schools, spells = self.all(School), self.all(Spell)
        fields = {
            "family": self.family,
            "schools": schools,
            "abilities": tuple(abilities),
            "spells": spells,
            "shugenja": gift_of(schools, spells, insight_rank, self.gift),
        }
        return {name: value for name, value in fields.items() if value}

    def warn_of_open_choices(self) -> None:
        chosen = {each.id for each in self.all(Talent) if each.choice}
        for school in self.all(School):
            for each in taught_by(school):
                if each.choices and each.id not in chosen:
                    field = self._fields[school.id]
                    self._reporter.warn("choice_open", field, name=each.label, id=each.id)

    def _taught(self) -> list[Talent]:
        return [each for school in self.all(School) for each in taught_by(school)]


def stated_gift(affinity: str, deficiency: str) -> Shugenja:
    """That of someone whom a file calls a shugenja. `gift_of` gives it its rank."""
    sides = {"affinity": one_of(ELEMENTS, affinity), "deficiency": one_of(ELEMENTS, deficiency)}
    return replace(Shugenja(rank=1), **sides)


def gift_of(
    schools: Iterable[School], spells: Iterable[Spell], insight_rank: int, stated: Shugenja | None
) -> Shugenja | None:
    """What lets someone cast, whose school is not one that the library plays."""
    known = [LIBRARY.resolve(each) for each in schools]
    prayers = [each for each in map(LIBRARY.resolve, spells) if not is_maho(each)]
    if any(each.calling == "shugenja" for each in known) or not (prayers or stated):
        return None
    rank = max((each.rank or 1 for each in known if not each.calling), default=insight_rank)
    void_magic = any(each.element == "void" for each in prayers)
    return replace(stated or Shugenja(rank=rank), rank=rank, void_magic=void_magic)


def _key(item: Entry) -> tuple[type[Entry], str, str | None]:
    return type(item), item.id, item.choice if isinstance(item, Talent) else None
