"""Legend of the Five Rings, 4th edition."""

from arbitre.games.l5r4.game import FiveRings

GAME = FiveRings()
