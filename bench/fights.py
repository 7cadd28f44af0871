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
_CRIPPLING_WOUNDS = 40


class Gauge(msgspec.Struct):
    id: str
    value: float
    max: float


class Combatant(msgspec.Struct):
    id: str
    side: str
    gauges: list[Gauge]
    seat: str | None = None


class Turn(msgspec.Struct):
    active: list[str]


class Prompt(msgspec.Struct):
    id: str


class Board(msgspec.Struct):
    """As much of a view as it takes to play."""

    turn: Turn
    combatants: list[Combatant]
    prompts: list[Prompt] = []

    @property
    def actor(self) -> Combatant:
        return next(one for one in self.combatants if one.id == self.turn.active[0])

    @property
    def foes(self) -> list[Combatant]:
        side = self.actor.side
        return [one for one in self.combatants if one.side != side]


def side(name: str, kind: str, count: int) -> list[Command]:
    """Its members, as `join` and `arbitre simulate` take them."""
    return [{"name": f"{name} {n + 1}", "kind": kind, "sheet": SHEET} for n in range(count)]


def cast(combatants: int) -> list[Command]:
    """Two equal sides."""
    return [*side("Samurai", "pc", combatants // 2), *side("Ronin", "npc", combatants // 2)]


def opening(members: Sequence[Command]) -> list[Command]:
    joins = ({"type": "join", "auto": True, **member} for member in members)
    return [*joins, {"type": "start_combat"}]


def cures(board: Board) -> list[Command]:
    """Whoever is crippled or out of spells is made whole, so that the fight never ends."""
    return [
        {"type": "set_gauge", "target": one.id, "gauge": gauge.id, "value": whole}
        for one in board.combatants
        for gauge in one.gauges
        if (whole := _cure(gauge)) is not None
    ]


def next_attack(board: Board) -> list[Command]:
    target = random.choice(board.foes)
    return [*cures(board), {"type": "l5r4.attack", "actor": board.actor.id, "target": target.id}]


def _cure(gauge: Gauge) -> int | None:
    if gauge.id == "wounds":
        return 0 if gauge.value >= _CRIPPLING_WOUNDS else None
    return int(gauge.max) if gauge.id.startswith("slots.") and not gauge.value else None
