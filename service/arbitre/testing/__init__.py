"""A test kit for games: set a table, give the dice, send commands, assert."""

from arbitre.testing.conformance import check_game
from arbitre.testing.fight import Fight, Outcome

__all__ = ["Fight", "Outcome", "check_game"]
