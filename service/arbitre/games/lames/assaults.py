"""An assault: a hand of cards each, and up to six rondes to play it."""

from collections.abc import Iterable

from msgspec.structs import asdict

from arbitre.engine import (
    Command,
    Event,
    FinishTurn,
    Step,
    blocking,
    modifiers_to,
    refuse_waiting,
    turn_of,
)
from arbitre.games.lames import piles, wounds
from arbitre.games.lames.cards import FACES, lowest_first
from arbitre.games.lames.dying import KeepAlive
from arbitre.games.lames.fighters import attacks_left, note_assault
from arbitre.games.lames.state import Assault, Encounter, Fighter, Ronde, Table

_SIXTE = 6


def deal(table: Table, fighters: Iterable[Fighter]) -> None:
    """Give a hand to those who have had none in this assault. A short deck is shared out evenly."""
    wanted = {
        fighter.id: (fighter.sheet.fencing or 0) + modifiers_to(fighter, "hand")
        for fighter in fighters
        if not (fighter.sheet.extra or fighter.hidden or fighter.state.assault.dealt)
        and fighter.status == "up"
    }
    if not wanted:
        return
    supply = piles.supply(table.state)
    laps = range(min(supply, max(wanted.values())))
    round_robin = [id for lap in laps for id, count in wanted.items() if lap < count][:supply]
    for id in wanted:
        note_assault(table, id, dealt=True)
        piles.draw_into_hand(table, "hand", id, round_robin.count(id))


def goes_on(state: Encounter) -> bool:
    if state.shared.cut_short or turn_of(state).beat >= _SIXTE:
        return False
    return any(
        attacks_left(fighter) or any(FACES[card].is_black for card in fighter.state.hand)
        for fighter in state.lineup()
        if fighter.status == "up"
    )


def end_assault(table: Table) -> None:
    for fighter in table.state.lineup():
        if (bleeding := fighter.condition("bleeding")) and fighter.status != "dead":
            wounds.bleed(table, fighter.id, bleeding.level or 1)
    dying = [fighter for fighter in table.state.lineup() if wounds.is_dying(fighter)]
    # The blow that fells a party does not also kill it: the GM has an assault to step in.
    due = [one for one in dying if table.state.shared.cut_short or not one.state.assault.routed]
    table.then(*(KeepAlive(patient=one.id) for one in due), ClearTable())


class ClearTable(Step, tag="lames.clear_table"):
    """Ends an assault: discards the cards that are not kept, and resets what it tracked."""

    def run(self, table: Table) -> None:
        for id, fighter in table.state.combatants.items():
            hand = lowest_first(fighter.state.hand)
            dropped = hand[: max(0, len(hand) - fighter.state.assault.keeps)]
            piles.discard(table, id, dropped, quietly=True)
            table.note(id, assault=Assault(), ronde=Ronde())


def end_combat(table: Table) -> None:
    for id, fighter in table.state.combatants.items():
        table.note(id, **asdict(fighter.state.after_fight()))
        table.remove_condition(id, "bleeding")
    table.note_shared(discards=(), witnesses={}, cut_short=False)


class NextRonde(Command, tag="lames.next_ronde"):
    """Everyone who has not acted passes."""

    gm_only = True

    def is_stale(self, state: Encounter, seen: int) -> bool:
        return state.round_since > seen

    def decide(self, table: Table) -> None:
        table.require_phase("combat")
        if blocking(table.state):
            raise refuse_waiting(table.state)
        table.then(*(FinishTurn(combatant=id) for id in turn_of(table.state).active))


class NextAssault(NextRonde, tag="lames.next_assault"):
    """Everyone who has not acted passes, and the assault ends with this ronde."""

    rolls_for = ("initiative", "hand")

    def decide(self, table: Table) -> None:
        super().decide(table)
        table.note_shared(cut_short=True)
        table.emit(CutShort())


class CutShort(Event, tag="lames.cut_short"):
    """The GM made this ronde the last of the assault."""
