"""Tries a request on a copy of a fight."""

from collections.abc import Mapping
from copy import copy
from random import Random
from typing import Any

from arbitre.engine.errors import Problem
from arbitre.testing.fight import Fight, Outcome

Command = dict[str, Any]


def fork(fight: Fight, random: Random | None = None) -> Fight:
    """A copy that goes its own way, and by default draws what the original would."""
    twin = copy(fight)
    twin.states, twin.log = list(fight.states), list(fight.log)
    twin.characters, twin.random = dict(fight.characters), random or copy(fight.random)
    return twin


def attempt(fight: Fight, body: Mapping[str, Any]) -> Outcome | None:
    """None if it is refused."""
    try:
        return fight.request(body)
    except Problem:
        return None


def onlookers(fight: Fight) -> list[str]:
    return ["spectator", *fight.seats]
