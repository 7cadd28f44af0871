"""What the game remembers, and what it shows of it."""

from typing import Annotated

from arbitre import engine
from arbitre.engine import Record, about
from arbitre.games.lames.sheet import Effect, Rules, Sheet


class Armed(Record):
    """A technique that waits for the next card."""

    effect: Effect
    target: str | None = None


class Ronde(Record):
    """What is forgotten when a ronde ends."""

    spent: bool = False
    attacked: int = 0
    lost_lead: bool = False
    keeps_lead: bool = False
    attack_value: int | None = None
    defense_value: int | None = None
    figures: int = 0
    free_step: bool = False
    feinted: bool = False
    armed: tuple[Armed, ...] = ()
    spare_defenses: int = 0
    flourish: int = 0
    """Damage that goes with the first hit of the attack under way."""


class Assault(Record):
    """What is forgotten when an assault ends."""

    dealt: bool = False
    attacks_spent: int = 0
    defenses_spent: int = 0
    figures: int = 0
    dug_deep: bool = False
    keeps: int = 0
    feints: tuple[str, ...] = ()
    fired: tuple[str, ...] = ()
    given: dict[str, int] = {}
    routed: bool = False
    """Whether attacks left nobody of their side standing in the latest ronde."""


class Care(Record):
    """What follows a pc out of the encounter."""

    doomed: bool = False
    stable: bool = False
    sustained: bool = False
    tried_today: bool = False
    treated_today: bool = False


class State(engine.State):
    """What the game remembers of a combatant, such as their hand, lead and position."""

    hand: tuple[str, ...] = ()
    lead: bool = False
    position: int = 0
    figures_ready: int = 0
    ronde: Ronde = Ronde()
    assault: Assault = Assault()
    care: Care = Care()
    known_as: dict[str, str] = {}
    """By the id of a stored pc, the name under which this sheet has a relation with them."""

    def after_fight(self) -> "State":
        return State(care=self.care, known_as=self.known_as)


class Shared(engine.Shared):
    """The discards, who has seen which cards, and whether the assault was cut short.

    A card is in its pile unless it is in a hand or among the discards.
    """

    discards: tuple[str, ...] = ()
    witnesses: dict[str, tuple[str, ...]] = {}
    """Who has seen a card that was given or discarded face down, besides the GM."""
    cut_short: bool = False


class Details(engine.Details, tag="lames"):
    """Where a combatant stands in the assault."""

    lead: Annotated[bool, about("Whether they have the initiative (la main) this ronde.")]
    hand: Annotated[tuple[str, ...] | None, about("For their player and the GM only.")]
    hand_size: int
    position: int
    attacks: Annotated[int | None, about("What an extra has left in this assault.")]
    defenses: Annotated[int | None, about("What an extra has left in this assault.")]
    figures_ready: Annotated[int | None, about("The figures that a botte can use this ronde.")]
    experience: int | None


class EncounterDetails(engine.EncounterDetails, tag="lames"):
    """The assault, the party's unity, and the size of each pile."""

    assault: int | None
    ronde: Annotated[int | None, about("From 1, prime, to 6, sixte.")]
    unity: Annotated[int | None, about("Null while another encounter holds the pool.")]
    pile: int
    discards: int
    arcana: int
    arcana_discards: int


Fighter = engine.Combatant[Sheet, State]
Encounter = engine.Encounter[Rules, Sheet, State, Shared]
Table = engine.Table[Rules, Sheet, State, Shared]
