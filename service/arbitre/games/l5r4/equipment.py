"""Weapons, arrows and armour: the tables, and a sheet's own changes to them."""

from functools import lru_cache
from typing import Any, Literal

from msgspec.structs import asdict, replace

from arbitre.engine import Record
from arbitre.games.l5r4.sheet import Armor, NaturalAttack, Sheet, Size, Weapon

ArrowId = Literal["willow_leaf", "armor_piercing", "flesh_cutter", "humming_bulb", "rope_cutter"]

BOW_SKILL = "kyujutsu"
_KNIFE_THROW = 6


class WeaponStats(Record):
    """A weapon as it is used. A bow has a `strength`, and a creature's attack a fixed roll."""

    id: str
    skill: str | None
    damage: str | None = None
    size: Size = "medium"
    label: str | None = None
    strength: int | None = None
    range: int | None = None
    marked: bool = False
    attack: str | None = None
    simple: bool = False
    throw: float | None = None
    """How far it can be thrown, in metres."""
    thrown_damage: str | None = None
    in_flight: bool = False
    """It is being thrown, as a shuriken always is."""
    sources: tuple[str, ...] = ()

    @property
    def is_bow(self) -> bool:
        return self.strength is not None

    @property
    def is_ranged(self) -> bool:
        return self.is_bow or self.range is not None or self.in_flight

    @property
    def throw_range(self) -> float | None:
        return self.throw or (_KNIFE_THROW if self.skill == "knives" else None)

    @property
    def thrown(self) -> "WeaponStats":
        return replace(self, in_flight=True, damage=self.thrown_damage or self.damage)

    @property
    def is_held(self) -> bool:
        return self.attack is None and self.id != "unarmed"


class Arrow(Record):
    """A kind of arrow: its damage, and how it scales armour and range."""

    damage: str
    armor_factor: int = 1
    range_factor: float = 1
    shot_raises: int = 0
    """Free raises for a called shot."""


class ArmorStats(Record):
    """An armour as it is worn: what it adds to Armor TN, and its reduction."""

    id: str
    armor_tn: int = 0
    reduction: int = 0
    mounted_armor_tn: int | None = None


_MELEE: tuple[tuple[str, str, str, Size], ...] = (
    ("katana", "kenjutsu", "3k2", "medium"),
    ("wakizashi", "kenjutsu", "2k2", "medium"),
    ("no_dachi", "kenjutsu", "3k3", "large"),
    ("scimitar", "kenjutsu", "2k3", "medium"),
    ("tanto", "knives", "1k1", "small"),
    ("aiguchi", "knives", "1k1", "small"),
    ("jitte", "knives", "1k1", "small"),
    ("sai", "knives", "1k1", "small"),
    ("kama", "knives", "0k2", "small"),
    ("tetsubo", "heavy_weapons", "3k3", "large"),
    ("dai_tsuchi", "heavy_weapons", "5k2", "large"),
    ("ono", "heavy_weapons", "0k4", "large"),
    ("masakari", "heavy_weapons", "2k3", "medium"),
    ("naginata", "polearms", "3k2", "large"),
    ("bisento", "polearms", "3k3", "large"),
    ("nagamaki", "polearms", "2k3", "large"),
    ("yari", "spears", "2k2", "large"),
    ("bo", "staves", "1k2", "large"),
    ("jo", "staves", "0k2", "medium"),
    ("unarmed", "jiujutsu", "0k1", "small"),
)
_RARE: tuple[tuple[str, str, str, Size], ...] = (
    ("ninja_to", "kenjutsu", "2k2", "medium"),
    ("parangu", "kenjutsu", "2k2", "medium"),
    ("kusarigama", "chain_weapons", "0k2", "large"),
    ("kyoketsu_shogi", "chain_weapons", "0k1", "large"),
    ("manrikikusari", "chain_weapons", "1k1", "large"),
    ("sasumata", "polearms", "0k2", "large"),
    ("sodegarami", "polearms", "1k1", "large"),
    ("kumade", "spears", "1k1", "large"),
    ("mai_chong", "spears", "0k3", "large"),
    ("nage_yari", "spears", "1k2", "medium"),
    ("lance", "spears", "3k4", "large"),
    ("machi_kanshisha", "staves", "0k2", "medium"),
    ("nunchaku", "staves", "1k2", "small"),
    ("tonfa", "staves", "0k3", "medium"),
    ("sang_kauw", "staves", "1k2", "medium"),
    ("war_fan", "war_fan", "0k1", "small"),
    ("shuriken", "ninjutsu", "1k1", "small"),
    ("tsubute", "ninjutsu", "1k1", "small"),
    ("blowgun", "ninjutsu", "0k1", "medium"),
)
_RARE_IDS = frozenset(id for id, *_ in _RARE)
_FLIGHTS: dict[str, dict[str, Any]] = {
    "wakizashi": {"throw": 6},
    "mai_chong": {"throw": 7.5},
    "yari": {"throw": 9, "thrown_damage": "1k2"},
    "nage_yari": {"throw": 15},
    "shuriken": {"throw": 7.5, "in_flight": True},
    "tsubute": {"throw": 9, "in_flight": True},
    "blowgun": {"range": 15},
}
_BOWS: tuple[tuple[str, int, int, Size], ...] = (
    ("yumi", 3, 75, "large"),
    ("han_kyu", 1, 30, "small"),
    ("dai_kyu", 4, 150, "large"),
)

WEAPONS = {
    id: WeaponStats(id=id, skill=skill, damage=damage, size=size, **_FLIGHTS.get(id, {}))
    for id, skill, damage, size in (*_MELEE, *_RARE)
} | {
    id: WeaponStats(id=id, skill=BOW_SKILL, strength=strength, range=metres, size=size)
    for id, strength, metres, size in _BOWS
}
UNARMED = WEAPONS["unarmed"]

ARROWS = {
    "willow_leaf": Arrow(damage="2k2"),
    "armor_piercing": Arrow(damage="1k1", armor_factor=0),
    "flesh_cutter": Arrow(damage="2k3", armor_factor=2, range_factor=0.5),
    "humming_bulb": Arrow(damage="0k1"),
    "rope_cutter": Arrow(damage="1k1", range_factor=0.5, shot_raises=2),
}

ARMORS = {
    armor.id: armor
    for armor in (
        ArmorStats(id="ashigaru", armor_tn=3, reduction=1),
        ArmorStats(id="light", armor_tn=5, reduction=3),
        ArmorStats(id="heavy", armor_tn=10, reduction=5),
        ArmorStats(id="riding", armor_tn=4, reduction=4, mounted_armor_tn=12),
    )
}
_NO_ARMOR = ArmorStats(id="")
_KEYWORDS = {
    "samurai": ("katana", "wakizashi", "naginata"),
    "peasant": ("kama", "kumade", "nunchaku", "parangu", "tonfa"),
    "ninja": ("ninja_to", "blowgun", "shuriken", "tsubute"),
}
_BLADED_SKILLS = ("kenjutsu", "knives", "polearms", "spears")
_MARKED = ("source.jade", "source.crystal", "source.magic")


@lru_cache(maxsize=1024)
def weapon_facts(weapon: WeaponStats) -> frozenset[str]:
    """What abilities can know of an attack from its weapon."""
    kinds = {
        **{keyword: weapon.id in ids for keyword, ids in _KEYWORDS.items()},
        "bow": weapon.is_bow,
        "blade": weapon.skill in _BLADED_SKILLS and weapon.id not in ("jitte", "sai"),
        "two_handed": weapon.size == "large" or weapon.is_bow,
        "natural": weapon.attack is not None,
    }
    names = (weapon.id, weapon.skill, weapon.size, *(kind for kind in kinds if kinds[kind]))
    facts = {f"weapon.{name}" for name in names if name}
    facts |= {f"source.{source}" for source in weapon.sources}
    return frozenset({*facts, "ranged" if weapon.is_ranged else "melee", *_MARKED * weapon.marked})


def arsenal(sheet: Sheet) -> dict[str, WeaponStats]:
    """All that a sheet can attack with, by id. The first is what it starts with."""
    return _arsenal(sheet.nature.attacks, sheet.weapons)


def is_own_design(weapon: Weapon) -> bool:
    """Whether the table's numbers and rules do not apply to it.

    A rare weapon that the sheet describes in full is one, so that a sheet of 1.0.0 plays the same.
    """
    described = weapon.skill and (weapon.damage is not None or weapon.strength is not None)
    return weapon.id not in WEAPONS or bool(described and weapon.id in _RARE_IDS)


def armor_of(sheet: Sheet) -> ArmorStats:
    return _worn(sheet.armor) if sheet.armor else _NO_ARMOR


@lru_cache(maxsize=1024)
def _arsenal(
    attacks: tuple[NaturalAttack, ...], weapons: tuple[Weapon, ...]
) -> dict[str, WeaponStats]:
    found = {attack.id: WeaponStats(skill=None, **asdict(attack)) for attack in attacks}
    for weapon in weapons:
        known = WEAPONS.get(weapon.id) or WeaponStats(id=weapon.id, skill=None)
        if is_own_design(weapon):
            known = WeaponStats(id=weapon.id, skill=None, throw=known.throw)
        elif weapon.damage not in (None, known.damage):
            known = replace(known, thrown_damage=None)
        changes = {name: value for name, value in asdict(weapon).items() if value is not None}
        del changes["off_hand"]
        found[weapon.id] = replace(known, **changes)
    found.setdefault(UNARMED.id, UNARMED)
    return found


def _worn(armor: Armor) -> ArmorStats:
    worn = ARMORS.get(armor.id) or ArmorStats(id=armor.id)
    if armor.armor_tn is not None:
        worn = replace(worn, armor_tn=armor.armor_tn, mounted_armor_tn=None)
    return worn if armor.reduction is None else replace(worn, reduction=armor.reduction)
