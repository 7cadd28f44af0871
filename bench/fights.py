"""The L5R fight that every table plays, and what its GM sends next."""

import random
from collections.abc import Sequence
from typing import Any

import msgspec

Command = dict[str, Any]

RULES = {"game": "l5r4"}
SHEET = {
    "game": "l5r4",
    "traits": {
        "stamina": 3,
        "willpower": 3,
        "reflexes": 3,
        "awareness": 2,
        "agility": 3,
        "intelligence": 2,
        "strength": 3,
        "perception": 2,
    },
    "void": 2,
    "skills": [{"id": "kenjutsu", "rank": 4}, {"id": "defense", "rank": 2}],
    "weapons": [{"id": "katana"}, {"id": "wakizashi"}],
    "armor": {"id": "light"},
}
_SIDES = {"Samurai": "pc", "Ronin": "npc"}
_CRIPPLING_WOUNDS = 40


class Gauge(msgspec.Struct):
    id: str
    value: float


class Combatant(msgspec.Struct):
    id: str
    side: str
    gauges: list[Gauge]

    @property
    def is_crippled(self) -> bool:
        return any(one.id == "wounds" and one.value >= _CRIPPLING_WOUNDS for one in self.gauges)


class Turn(msgspec.Struct):
    active: list[str]


class Board(msgspec.Struct):
    """As much of a view as it takes to play."""

    turn: Turn
    combatants: list[Combatant]


def cast(combatants: int) -> list[Command]:
    """Two equal sides, as `join` and `arbitre simulate` take them."""
    return [
        {"name": f"{name} {number + 1}", "kind": kind, "sheet": SHEET}
        for name, kind in _SIDES.items()
        for number in range(combatants // 2)
    ]


def opening(combatants: int, seats: Sequence[str] = ()) -> list[Command]:
    joins = [{"type": "join", "auto": True, **member} for member in cast(combatants)]
    for join, seat in zip(joins, seats, strict=False):
        join["seat"] = seat
    return [*joins, {"type": "start_combat"}]


def next_attack(board: Board) -> list[Command]:
    """Whoever is crippled is first made whole, so that the fight never ends."""
    actor = next(one for one in board.combatants if one.id == board.turn.active[0])
    target = random.choice([one for one in board.combatants if one.side != actor.side])
    cures = [
        {"type": "set_gauge", "target": one.id, "gauge": "wounds", "value": 0}
        for one in board.combatants
        if one.is_crippled
    ]
    return [*cures, {"type": "l5r4.attack", "actor": actor.id, "target": target.id}]
