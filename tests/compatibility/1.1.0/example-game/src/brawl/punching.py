"""Throwing a punch, and ducking one."""

from typing import Annotated

from arbitre.engine import (
    CombatantId,
    Command,
    Event,
    Numbers,
    Odds,
    Question,
    Refusal,
    Roll,
    Step,
    chance_of,
    odds_of,
)
from brawl.checks import might_roll
from brawl.sheet import Encounter, Table


class Punch(Command, tag="brawl.punch"):
    """Hit someone, once a turn."""

    actor: CombatantId
    target: CombatantId

    def decide(self, table: Table) -> None:
        table.require_phase("combat")
        table.require_turn(self.actor)
        if table[self.actor].state.has_punched and not table.forced:
            raise Refusal("brawl.punch", actor=table[self.actor])
        table.note(self.actor, has_punched=True)

    def run(self, table: Table) -> None:
        if table.roll(self._roll(table)).success:
            table.then(Land(combatant=self.target, amount=table.rules.punch_damage))

    def odds(self, table: Table) -> Odds:
        roll = self._roll(table)
        return odds_of(roll, expected_damage=chance_of(roll) * table.rules.punch_damage)

    def _roll(self, table: Table) -> Roll:
        difficulty = 4 + table[self.target].sheet.guard
        return might_roll("punch", table[self.actor], difficulty, target=self.target)


class Land(Step, tag="brawl.land"):
    """Deals a blow's damage, after offering a target who has luck left to duck."""

    combatant: str
    amount: int

    def run(self, table: Table) -> None:
        if table[self.combatant].gauges["luck"]:
            table.ask(Duck(combatant=self.combatant, amount=self.amount))
        else:
            bruise(table, self.combatant, self.amount)


class Duck(Question, tag="brawl.duck"):
    """Asks whether to take a blow, or spend a point of luck to avoid it."""

    combatant: CombatantId
    amount: int

    def choices(self, state: Encounter) -> tuple[str, ...]:
        return ("take", "duck") if state[self.combatant].gauges["luck"] else ("take",)

    def answered(self, table: Table, choice: str) -> None:
        if choice == "duck":
            table.change_gauge(self.combatant, "luck", -1)
        else:
            bruise(table, self.combatant, self.amount)


class Bruised(Event, tag="brawl.bruised"):
    """A blow landed."""

    combatant: CombatantId
    amount: Annotated[int, Numbers("combatant")]


def bruise(table: Table, id: str, amount: int) -> None:
    table.emit(Bruised(combatant=id, amount=amount))
    table.change_gauge(id, "grit", -amount)
