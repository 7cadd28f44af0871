"""What a high rank in a skill grants."""

from typing import Literal

from arbitre.games.l5r4.sheet import Sheet

Mastery = Literal[
    "damage_rolled",
    "damage_kept",
    "damage_explodes_on_9",
    "free_draw",
    "crushes_armor",
    "free_knockdown",
    "free_grapple",
    "steady_defense",
    "long_range",
    "strong_bow",
    "battle_initiative",
    "free_focus",
    "reaches_past_armor",
]

_RANKS: dict[tuple[str | None, Mastery], int] = {
    ("kenjutsu", "damage_rolled"): 3,
    ("kenjutsu", "free_draw"): 5,
    ("kenjutsu", "damage_explodes_on_9"): 7,
    ("heavy_weapons", "crushes_armor"): 3,
    ("heavy_weapons", "free_knockdown"): 5,
    ("heavy_weapons", "damage_explodes_on_9"): 7,
    ("jiujutsu", "damage_rolled"): 3,
    ("jiujutsu", "free_grapple"): 5,
    ("jiujutsu", "damage_kept"): 7,
    ("defense", "steady_defense"): 5,
    ("kyujutsu", "long_range"): 5,
    ("kyujutsu", "strong_bow"): 7,
    ("battle", "battle_initiative"): 5,
    ("iaijutsu", "free_focus"): 5,
    ("staves", "reaches_past_armor"): 3,
}
_FREE_RAISE_RANK = 10


def masters(sheet: Sheet, skill: str | None, mastery: Mastery) -> bool:
    needed = _RANKS.get((skill, mastery))
    return needed is not None and sheet.rank(skill) >= needed


def free_raises(sheet: Sheet, skill: str | None) -> int:
    return int(sheet.rank(skill) >= _FREE_RAISE_RANK)
