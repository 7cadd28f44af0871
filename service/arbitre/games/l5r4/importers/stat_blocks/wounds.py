"""The wound table."""

import re
from itertools import pairwise
from typing import Any, NamedTuple

from arbitre.games.l5r4.fighting.wounds import length_of
from arbitre.games.l5r4.importers.conventions import PENALTIES
from arbitre.games.l5r4.importers.stat_blocks.block import Block
from arbitre.games.l5r4.importers.stat_blocks.scores import printed_scores
from arbitre.games.l5r4.importers.stat_blocks.words import WOUND_RANKS, any_of, plain
from arbitre.games.l5r4.sheet import RINGS

_TOKEN = re.compile(
    rf"(?P<penalty>[+-] ?\d{{1,3}}|(?<=\()0(?=\))|(?<=: )0\b)|(?P<wounds>\d{{1,4}})\b"
    rf"|\b(?:{any_of(WOUND_RANKS)})e?\b|(?P<noise>\b(?:tn|nd|au|to|at|wounds|blessures)\b|[\s,;:.()/=•])|(?P<other>.)"
)
_HUMAN = re.compile(r"human|humain|normal|standard")


class Level(NamedTuple):
    """One printed line of a wound table."""

    wounds: int
    penalty: int | None
    rank: str | None


def read_wounds(block: Block) -> None:
    for section in block.sections("wounds"):
        if _HUMAN.match(plain(section.text)) and not re.search(r"\d", section.text):
            continue
        if not (levels := _levels(plain(section.text))):
            block.leave(section)
        elif multiplier := _earth_multiplier(block, levels):
            own = multiplier != block.rules.earth_multiplier
            block.set(section, earth_multiplier=multiplier if own else None)
        elif table := _table(levels):
            block.set(section, creature=table)
        else:
            block.leave(section)


def hold_wounds(block: Block) -> None:
    """A samurai's table that their abilities would change is fixed as printed."""
    for section in block.sections("wounds"):
        levels = _levels(plain(section.text))
        usual = levels and _earth_multiplier(block, levels)
        if usual and length_of(block.rules, block.sheet) != levels[-1].wounds:
            block.set(section, creature=_table(levels) or {})


def _levels(text: str) -> list[Level]:
    """Each number of wounds has its penalty and its rank after it, or else all have them before."""
    text = re.sub(r"\b\d+-(\d+)(?= ?[:(])", r"\1", text)
    tokens = [token for token in _TOKEN.finditer(text) if token.lastgroup != "noise"]
    if any(token.lastgroup == "other" for token in tokens) or not tokens:
        return []
    levels: list[Level] = []
    named_first = tokens[0].lastgroup != "wounds"
    opener = tokens[0].lastgroup if tokens[0].lastgroup in ("wounds", "penalty") else "rank"
    for token in tokens:
        kind = token.lastgroup or ""
        field = kind if kind in ("wounds", "penalty") else "rank"
        value: Any = kind if field == "rank" else abs(int(token[0].replace(" ", "")))
        full = bool(levels) and named_first and levels[-1].wounds and field == "rank"
        if not levels or field == opener or full:
            levels.append(Level(0, None, None))
        levels[-1] = levels[-1]._replace(**{field: value})
    rising = all(low.wounds < high.wounds for low, high in pairwise(levels))
    return levels if rising and levels[0].wounds else []


def _penalty(level: Level) -> int | None:
    return PENALTIES.get(level.rank or "") if level.penalty is None else level.penalty


def _earth_multiplier(block: Block, levels: list[Level]) -> int | None:
    """That of a table which is just a samurai's, written out."""
    scores = printed_scores(block)
    earth = min(scores.get(trait, scores.get("earth", 0)) for trait in RINGS["earth"])
    if len(levels) != 8 or [_penalty(each) for each in levels[:6]] != [*PENALTIES.values()][:6]:
        return None
    printed = [level.wounds for level in levels]
    fits = (n for n in range(2, 6) if printed == [earth * (5 + n * rank) for rank in range(8)])
    return next(fits, None)


def _table(levels: list[Level]) -> dict[str, Any] | None:
    """A table that opens with no penalty says where each rank ends. Any other, where it starts."""
    *living, last = levels
    if _penalty(levels[0]) == 0:
        dead_at = last.wounds + (last.rank != "dead")
        ranks = [level._replace(wounds=before.wounds + 1) for before, level in pairwise(levels)]
        living = [level for level in ranks if level.rank != "dead" and level.wounds < dead_at]
    elif last.rank == "dead" or (not living and last == (last.wounds, None, None)):
        dead_at = last.wounds
    else:
        return None
    out = [level.wounds for level in living if level.rank == "out"]
    thresholds = [
        {"at": each.wounds, "penalty": _penalty(each)} for each in living if each.rank != "out"
    ]
    if any(each["penalty"] is None for each in thresholds):
        return None
    return {"thresholds": thresholds, "out_at": min(out, default=None), "dead_at": dead_at}
