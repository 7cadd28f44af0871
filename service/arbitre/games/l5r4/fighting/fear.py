"""Fear, and panic."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Annotated

from msgspec.structs import replace

from arbitre.engine import (
    HOUR,
    Adjustment,
    CombatantId,
    Command,
    Condition,
    Event,
    Numbers,
    Odds,
    Question,
    Step,
    Targets,
    Until,
    about,
    odds_of_all,
)
from arbitre.games.l5r4.abilities.effects import honor_of, stat
from arbitre.games.l5r4.rolling import Feat
from arbitre.games.l5r4.sheet import Rank
from arbitre.games.l5r4.state import Dread, Encounter, Fighter, Table, level_of
from arbitre.games.l5r4.throwing import undergo

_PANIC_MARGIN = 15
_PANICS = {"flee": "fleeing", "cower": "cowering"}


class Frighten(Command, tag="l5r4.frighten"):
    """Make each target resist Fear of some rank."""

    gm_only = True
    rolls_for = ("fear",)

    targets: Targets
    rank: Rank
    source: Annotated[CombatantId | None, about("The fear ends when it dies or leaves.")] = None

    def decide(self, table: Table) -> None:
        if self.source is not None:
            table.require_single("/source", self.source)

    def run(self, table: Table) -> None:
        for id in self.targets:
            if _can_fear(table[id], self.source):
                table.each([Resist(combatant=id, rank=self.rank, source=self.source)])
            else:
                table.emit(Unmoved(combatant=id))

    def odds(self, table: Table) -> Odds:
        """The chance that every target resists."""
        victims = (table[id] for id in self.targets if _can_fear(table[id], self.source))
        return odds_of_all([_resisting(table, each, self.rank).roll() for each in victims])


class Unmoved(Event, tag="l5r4.unmoved"):
    """Someone had no Fear roll to make: the fallen, the undead, or the source itself."""

    veil = Numbers("combatant")

    combatant: CombatantId


class Resist(Step, tag="l5r4.resist_fear"):
    """Rolls Willpower against Fear. Failure leaves one afraid, and a bad one brings panic."""

    combatant: str
    rank: int
    source: str | None
    until: Until | None = None

    def run(self, table: Table) -> None:
        victim = table[self.combatant]
        if not _can_fear(victim, self.source):
            return
        rolled = undergo(table, _resisting(table, victim, self.rank))
        if (shortfall := (rolled.target_number or 0) - rolled.total) <= 0:
            return
        if self.rank >= level_of(victim, "afraid"):
            table.note(victim.id, afraid_minutes=0)
        afraid = Condition(id="afraid", level=self.rank, source=self.source, until=self.until)
        _scare(table, victim.id, afraid)
        if shortfall >= _PANIC_MARGIN:
            table.ask(Panic(combatant=victim.id))


def _resisting(table: Table, victim: Fighter, rank: int) -> Feat:
    honor = stat(victim, "honor_bonus", honor_of(victim), "purpose.fear")
    bonus = (Adjustment(rule="l5r4.fear", cause="honor", flat=honor),) * bool(honor)
    return Feat(table.rules, victim, "fear", "willpower", tn=5 + 5 * rank, adjustments=bonus)


class Panic(Question, tag="l5r4.panic"):
    """Asks the GM what a combatant does in a panic."""

    for_gm = True

    combatant: CombatantId

    def choices(self, state: Encounter) -> tuple[str, ...]:
        return tuple(_PANICS)

    def stands(self, state: Encounter) -> bool:
        return state[self.combatant].has("afraid")

    def answered(self, table: Table, choice: str) -> None:
        for id, condition in _PANICS.items():
            if id != choice:
                table.remove_condition(self.combatant, condition)
        table.add_condition(self.combatant, _PANICS[choice])


def face_terrors(table: Table) -> None:
    """Everyone resists the most fearsome foe in sight, unless they have faced as much already."""
    present = [f for f in table.state.combatants.values() if f.status == "up" and not f.hidden]
    terrors = [fighter for fighter in present if fighter.sheet.nature.fear]
    for terror in sorted(terrors, key=lambda fighter: -fighter.sheet.nature.fear):
        rank = terror.sheet.nature.fear
        for victim in present:
            if victim.side != terror.side and table[victim.id].state.fear_faced < rank:
                table.note(victim.id, fear_faced=rank)
                table.each([Resist(combatant=victim.id, rank=rank, source=terror.id)])


def forget(table: Table, gone: Fighter) -> None:
    """End the fear of someone who is gone. Their like, or a lesser fear, takes its place."""
    for victim in table.state.combatants.values():
        if not victim.has("afraid"):
            continue
        dreads = tuple(dread for dread in victim.state.dreads if dread.source != gone.id)
        table.note(victim.id, dreads=dreads)
        for afraid in victim.conditions:
            if afraid.id != "afraid" or afraid.source != gone.id:
                continue
            rank = afraid.level or 1
            alike = (Dread(rank=rank, source=other.id) for other in _as_fearsome(table, gone, rank))
            if heir := max((*dreads, *alike), key=lambda dread: dread.rank, default=None):
                _scare(table, victim.id, replace(afraid, level=heir.rank, source=heir.source))
            table.remove_condition(victim.id, afraid)


def follow(table: Table, fighter: Fighter) -> None:
    """Panic, and the fears that lay beneath, last no longer than the condition."""
    if not fighter.has("afraid"):
        table.note(fighter.id, dreads=())
        for condition in _PANICS.values():
            table.remove_condition(fighter.id, condition)


def calm_down(table: Table, fighter: Fighter, minutes: int) -> None:
    if not fighter.has("afraid"):
        return
    minutes += fighter.state.afraid_minutes
    table.note(fighter.id, afraid_minutes=minutes if minutes < HOUR else 0)
    if minutes >= HOUR:
        table.remove_condition(fighter.id, "afraid")


def _can_fear(victim: Fighter, source: str | None) -> bool:
    return victim.status == "up" and not victim.sheet.nature.undead and victim.id != source


def _scare(table: Table, id: str, fear: Condition) -> None:
    """Each source has its own fear, which a lesser one does not replace."""
    fear, origin = replace(fear, cause=fear.source), attrgetter("id", "cause", "label", "until")
    same = (each for each in table[id].conditions if origin(each) == origin(fear))
    if all((each.level or 1) < (fear.level or 1) for each in same):
        table.add_condition(id, fear)


def _as_fearsome(table: Table, terror: Fighter, rank: int) -> Iterator[Fighter]:
    """One roll stands for a whole pack of creatures."""
    for other in table.state.allies(terror):
        if min(terror.sheet.nature.fear, other.sheet.nature.fear) >= rank:
            yield other
