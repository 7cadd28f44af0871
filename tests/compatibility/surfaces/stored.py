"""The records that are stored as text, and the changes to them that make old text unreadable.

`tests/releases/` opens real data. This covers what no evening holds: every step, every field of
one, and every value of an enum. Classes are paired by where they stand and by their tags, so one
may be renamed or moved.
"""

from typing import get_origin

from msgspec import inspect

from arbitre.app.resources import Refused
from arbitre.app.state.preparation import Preparation
from arbitre.app.usecases.archives.lines import AnyLine
from arbitre.catalog import Catalog
from arbitre.engine.characters import Carried
from arbitre.engine.encoding import slots
from arbitre.engine.encoding.shapes import options, shape_of
from arbitre.engine.records import Record
from arbitre.engine.state import Encounter
from arbitre.store.journal import Noted

_NEVER_STORED = (slots.AnyCreation, slots.AnyEvent, slots.AnyDetails, slots.AnyEncounterDetails)
_RECORD = "@"


def current():
    catalog = Catalog.built_in()
    roots = {
        "state": [Encounter],
        "carried": [Carried],
        "refusal": [Refused],
        "draft": [Preparation],
        "journal": [Noted],
        "export": [AnyLine],
    }
    for id, game in catalog.games.items():
        codec = catalog.codec(id)
        roots[f"{id} events"] = codec.events
        for slot, members in codec.slots.items():
            if slot not in _NEVER_STORED:
                roots[f"{id} {slot.__name__}"] = members
        for kind, record in game.library.kinds.items() if game.library else ():
            roots[f"{id} library {kind}"] = [record]
    return describe(roots)


def describe(roots):
    """What each root may hold, and as `@module.Class` each record that they lead to."""
    entries = {}

    def kinds(shape):
        return [kind for option in options(shape) for kind in kinds_of(option)]

    def kinds_of(option):
        match option:
            case inspect.StructType():
                return [record(option)]
            case inspect.LiteralType(values=values):
                return [f"={value}" for value in values]
            case inspect.CollectionType(item_type=inner):
                return [{"list": kinds(inner)}]
            case inspect.TupleType(item_types=items):
                return [{"list": [kind for item in items for kind in kinds(item)]}]
            case inspect.DictType(value_type=inner):
                return [{"map": kinds(inner)}]
        return [type(option).__name__.removesuffix("Type").lower()]

    def record(shape):
        cls = get_origin(shape.cls) or shape.cls
        key = f"{_RECORD}{cls.__module__.removeprefix('arbitre.')}.{cls.__name__}"
        if key not in entries:
            entry = entries[key] = {"tags": [shape.tag, *getattr(cls, "former_tags", ())]}
            entry["fields"] = {each.encode_name: kinds(each.type) for each in shape.fields}
            entry["required"] = [each.encode_name for each in shape.fields if each.required]
            if any("upgrade_stored" in vars(base) for base in cls.__mro__ if base is not Record):
                entry["upgrades"] = True
        return key

    for name, members in roots.items():
        entries[name] = [kind for member in members for kind in kinds(shape_of(member))]
    return entries


def breaks(released, today):
    paired = set()

    def kind_breaks(where, old, new):
        for kind in old:
            if isinstance(kind, dict):
                ((container, inner),) = kind.items()
                alike = [e[container] for e in new if isinstance(e, dict) and container in e]
                if alike:
                    yield from kind_breaks(where, inner, alike[0])
                else:
                    yield f"{where} can no longer be a {container}."
            elif kind.startswith(_RECORD):
                yield from record_breaks(where, kind, new)
            elif not any(each in new for each in _takers(kind)):
                yield f"{where} can no longer be {kind.removeprefix('=')}."

    def record_breaks(where, key, among):
        old = released[key]
        tag = old["tags"][0]
        records = (each for each in among if isinstance(each, str) and each.startswith(_RECORD))
        heir = next((each for each in records if tag in today[each]["tags"]), None)
        if heir is None:
            yield f"{where} can no longer be {tag or 'a record'}."
            return
        new = today[heir]
        # What a record's own upgrade reads cannot be told from here.
        if (key, heir) in paired or new.get("upgrades"):
            return
        paired.add((key, heir))
        name = heir.removeprefix(_RECORD)
        for field, kinds in old["fields"].items():
            if field in new["fields"]:
                yield from kind_breaks(f"{name}.{field}", kinds, new["fields"][field])
            else:
                yield f"{name}.{field} was removed."
        for field in new["required"]:
            if field not in old["required"]:
                yield f"{name}.{field} is now required."

    for root, kinds in released.items():
        if not root.startswith(_RECORD):
            yield from kind_breaks(root, kinds, today.get(root, []))


def _takers(kind):
    """The kinds that read a value of this one."""
    return (kind, "str") if kind.startswith("=") else (kind, "float") if kind == "int" else (kind,)
