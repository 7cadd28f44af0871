"""The game's options, its sheet, and what it remembers of a brawler."""

from typing import Annotated

from msgspec import Meta

from arbitre import engine

Score = Annotated[int, Meta(ge=0, le=5)]


class Rules(engine.Rules, tag="brawl"):
    """The options of a tavern brawl."""

    punch_damage: Annotated[int, Meta(ge=1, le=10)] = 3


class Sheet(engine.Sheet, tag="brawl"):
    """A brawler."""

    might: Score
    guard: Score
    grit: Annotated[int, Meta(ge=1, le=50)] = 8
    luck: Score = 0
    tricks: engine.Few[engine.Ability] = ()


class State(engine.State):
    """A brawler's initiative, and whether they have punched this turn."""

    initiative: int = 0
    has_punched: bool = False


class Details(engine.Details, tag="brawl"):
    """A brawler's numbers."""

    guard: int


Brawler = engine.Combatant[Sheet, State]
Encounter = engine.Encounter[Rules, Sheet, State]
Table = engine.Table[Rules, Sheet, State]
