"""Weapons and armour: those of the tables where they are meant, with the file's own numbers."""

from typing import Any, get_args

from arbitre.engine import Text
from arbitre.games.l5r4.equipment import ARMORS, BOW_SKILL, WEAPONS, WeaponStats
from arbitre.games.l5r4.importers.draft import Draft
from arbitre.games.l5r4.importers.fields import Field
from arbitre.games.l5r4.importers.names import free_id, make_id, mentioned, read_skill, vocabulary
from arbitre.games.l5r4.pools import Pool
from arbitre.games.l5r4.sheet import Armor, Size, Weapon

_STATS = ("skill", "damage", "size", "strength", "range")


def add_weapon(draft: Draft, field: Field, name: str, *, marked: bool = False, **file: Any) -> None:
    """`file` has the stats that the file gives, and None for the others."""
    exact = vocabulary().in_family(name, "weapon")
    known = WEAPONS.get(exact or mentioned(name, "weapon") or "")
    if known and file.get("skill") not in (None, known.skill) and not exact:
        known = None
    stats = {stat: getattr(known, stat, None) for stat in _STATS}
    stats |= {stat: value for stat, value in file.items() if value is not None}
    if stats["damage"] is None and stats["strength"] is None:
        draft.warn("weapon_no_damage", field, name=name)
        return
    if known and not exact:
        draft.warn("taken_for", field, name=name, id=known.id)

    if known and known.id not in draft.weapons:
        id, table = known.id, known
    else:
        id = free_id(make_id(name) or "weapon", {*WEAPONS, *draft.weapons})
        table = WeaponStats(id=id, skill=None)
    if stats["skill"] is None and stats["strength"] is not None:
        stats["skill"] = BOW_SKILL
    elif stats["skill"] is None:
        stats["skill"] = id
        draft.warn("weapon_no_skill", field, name=name)
    if table.in_flight and stats["range"] == round(table.throw or 0):
        stats["range"] = None
    changes: dict[str, Any] = {
        stat: value for stat, value in stats.items() if value != getattr(table, stat)
    }
    label = None if id == exact else name or None
    draft.weapons[id] = Weapon(id=id, label=label, marked=marked, **changes)
    field.check_count(len(draft.weapons), 30)


def make_armor(
    draft: Draft, field: Field, name: str, bonus: Field, reduction: Field, kind: str = ""
) -> Armor:
    """`kind` is a choice that players often leave at its default: the numbers must bear it out."""
    armor_tn, soak = (each.integer(0, 200) if each else None for each in (bonus, reduction))
    exact = vocabulary().in_family(name, "armor")
    listed = ARMORS.get(kind)
    if listed and (listed.armor_tn, listed.reduction) != (armor_tn, soak):
        listed = None
    known = ARMORS.get(exact or mentioned(name, "armor") or "") or listed
    label = None if exact else name or None
    if known is None:
        id = free_id(make_id(name) or "armor", ARMORS)
        return Armor(id=id, label=label, armor_tn=armor_tn or 0, reduction=soak or 0)
    if not exact and known is not listed:
        draft.warn("taken_for", field, name=name, id=known.id)
    return Armor(
        id=known.id,
        label=label,
        armor_tn=None if armor_tn in (known.armor_tn, known.mounted_armor_tn) else armor_tn,
        reduction=None if soak == known.reduction else soak,
    )


def skill_of(field: Field) -> str | None:
    return read_skill(field.text())[0] or None


def size_named(word: str) -> str | None:
    return vocabulary().among(word, get_args(Size))


def size_of(field: Field) -> str | None:
    size = size_named(field.text())
    if field and size is None:
        raise field.mismatch(Text("input.kind.choice", known=get_args(Size)))
    return size


def metres(feet: float) -> int | None:
    """At the rules' own rate, of 1.5 m to 5 feet."""
    return max(1, round(feet * 0.3)) if feet else None


def notation(rolled: int, kept: int, bonus: int = 0) -> str | None:
    return Pool(rolled, kept, bonus).formula if rolled or kept else None
