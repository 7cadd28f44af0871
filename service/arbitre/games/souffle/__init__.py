"""A French game of breath, wounds and luck. Its dice and formulas are stand-ins."""

from arbitre.games.souffle.game import Souffle

GAME = Souffle()
