"""Les Lames du Cardinal: fencing with a hand of tarot cards."""

from arbitre.games.lames.game import Lames

GAME = Lames()
