"""A French game of composure, tarot cards and gunpowder. Its die and sizes are stand-ins."""

from arbitre.games.sangfroid.game import Sangfroid

GAME = Sangfroid()
