"""Insight, and the rank that it gives."""

from arbitre.games.l5r4.abilities.effects import stat
from arbitre.games.l5r4.sheet import RINGS, Sheet
from arbitre.games.l5r4.state import at_rest

PER_RING = 10
_SECOND_RANK, _PER_RANK, _HIGHEST = 150, 25, 10


def insight_of(sheet: Sheet) -> int:
    """From the sheet alone: no passing effect counts."""
    if insight_of not in sheet.memo:
        rings = sum(sheet.trait(ring) for ring in (*RINGS, "void"))
        base = PER_RING * rings + sum(skill.rank for skill in sheet.skills)
        sheet.memo[insight_of] = stat(at_rest(sheet), "insight", base)
    return int(sheet.memo[insight_of])


def rank_for(insight: int) -> int:
    return max(1, min(_HIGHEST, 2 + (insight - _SECOND_RANK) // _PER_RANK))
