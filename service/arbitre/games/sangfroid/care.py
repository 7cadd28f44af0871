"""Care, in a fight and after it."""

from typing import Annotated, Literal

from msgspec.structs import replace

from arbitre.engine import (
    GM_ONLY,
    CombatantId,
    Command,
    Event,
    Id,
    Modifiers,
    Numbers,
    Odds,
    Refusal,
    Roll,
    Used,
    about,
    odds_of,
    unknown,
)
from arbitre.games.sangfroid.sheet import GEAR_NAMES, Character, Table
from arbitre.games.sangfroid.skills import check_terms, skill_roll
from arbitre.games.sangfroid.turns import MAIN, require_living, spend
from arbitre.games.sangfroid.wounds import Mended, restore

STATES = ("bleeding", "dazed")


class Treat(Command, tag="sangfroid.treat"):
    """Roll care to end a state and, out of combat and once a day, to heal."""

    rolls_for = ("care",)

    actor: CombatantId
    target: CombatantId
    effect: Annotated[
        Literal["vitality", "light_wound"], about("What it heals. Nothing does in combat.")
    ] = "vitality"
    state: Annotated[
        Literal["bleeding", "dazed"] | None, about("Which to end. By default, bleeding first.")
    ] = None
    kit: Annotated[Id | None, about("A kit of the sheet. A failure discards it.")] = None
    again: Annotated[bool, GM_ONLY, about("There is good reason to try again today.")] = False
    use: Used = ()
    modifiers: Annotated[Modifiers, GM_ONLY] = ()

    def decide(self, table: Table) -> None:
        kits, patient = table[self.actor].sheet.kits, table[self.target]
        if self.kit is not None and not GEAR_NAMES.among(self.kit, kits):
            raise unknown("/kit", self.kit, dict.fromkeys(kits))
        check_terms(table, self.actor, "care", "care", self.use, self.modifiers)
        if table.in_combat and self.effect == "light_wound":
            raise Refusal("sangfroid.care_combat")
        require_living(patient)
        spend(table, self.actor, MAIN)
        if not table.in_combat:
            self._use_daily_attempt(table, patient)
        if self.state is not None and not patient.has(self.state):
            raise Refusal("sangfroid.care", "no_state", target=patient, state=self.state)
        table.emit(Treated(actor=self.actor, target=self.target))

    def run(self, table: Table) -> None:
        if not table.roll(self._roll(table)).success:
            self._discard_kit(table)
            return
        patient = table[self.target]
        if states := [id for id in STATES if patient.has(id) and self.state in (None, id)]:
            table.remove_condition(self.target, states[0])
        if table.in_combat:
            return
        if self.effect == "vitality":
            restore(table, self.target, table[self.actor].sheet.score("care") // 2)
        elif "light" in patient.state.wounds:
            table.emit(Mended(combatant=self.target, wound="light"))

    def odds(self, table: Table) -> Odds:
        return odds_of(self._roll(table))

    def _roll(self, table: Table) -> Roll:
        healer = table[self.actor]
        return skill_roll(table.rules, "care", healer, "care", use=self.use, extra=self.modifiers)

    def _use_daily_attempt(self, table: Table, patient: Character) -> None:
        if patient.state.treated_today and not (self.again or table.forced):
            raise Refusal("sangfroid.care_daily", target=patient)
        # A refusal would tell a player which wounds an npc has.
        known = table.context.sender.knows_numbers_of(patient)
        if self.effect == "light_wound" and known and "light" not in patient.state.wounds:
            raise Refusal("sangfroid.care", "no_light_wound", target=patient)
        table.note(patient.id, treated_today=True)

    def _discard_kit(self, table: Table) -> None:
        sheet = table[self.actor].sheet
        if kit := self.kit and GEAR_NAMES.among(self.kit, sheet.kits):
            index = sheet.kits.index(kit)
            kits = sheet.kits[:index] + sheet.kits[index + 1 :]
            table.emit(KitDiscarded(actor=self.actor, kit=kit))
            table.amend(self.actor, sheet=replace(sheet, kits=kits))


class Treated(Event, tag="sangfroid.treated"):
    """Someone set about treating a character. The roll follows."""

    actor: CombatantId
    target: CombatantId


class KitDiscarded(Event, tag="sangfroid.kit_discarded"):
    """Failed care used up a kit."""

    of_chance = True

    actor: CombatantId
    kit: Annotated[str, Numbers("actor")]
