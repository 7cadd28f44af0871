"""Tricks: abilities that a sheet names, or brings with it."""

from arbitre import engine
from arbitre.engine import Ability, Collector, Held, Holdings, Library
from brawl.sheet import Brawler

LIBRARY = Library("brawl", {"trick": Ability})


class Tricks(Collector):
    """Tells the engine what a brawler holds."""

    def abilities(self, combatant: Brawler) -> Holdings:
        return Holdings(Held.of(LIBRARY.resolve(trick)) for trick in combatant.sheet.tricks)


TRICKS = Tricks()


class Activate(engine.Activate, tag="brawl.activate"):
    """Pull a trick."""
