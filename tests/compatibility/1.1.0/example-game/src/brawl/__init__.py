"""A tavern brawl, on one six-sided die."""

from brawl.game import Brawl

GAME = Brawl()
