"""Attacks."""

from typing import Annotated

from msgspec.structs import replace

from arbitre.engine import (
    GM_ONLY,
    Adjustment,
    CombatantId,
    Command,
    Id,
    Modifiers,
    Odds,
    Refusal,
    Roll,
    Used,
    about,
    chance_of,
    odds_of,
)
from arbitre.games.souffle.actions import pay_ability, require_alive, take_action
from arbitre.games.souffle.defenses import Defend, can_react, chance_to_get_through, land
from arbitre.games.souffle.rolls import action_roll, require_counted
from arbitre.games.souffle.sheet import NAMES, Ability, Sheet, Table, Weapon

BARE_HANDS = Weapon(id="unarmed", damage=0, attribute="vigor")


def arms(sheet: Sheet) -> tuple[Weapon, ...]:
    return (*sheet.weapons, BARE_HANDS)


class Attack(Command, tag="souffle.attack"):
    """Roll gesture to beat the target's defence, or to reach the difficulty if there is none."""

    rolls_for = ("attack", "defense")

    actor: CombatantId
    target: CombatantId
    weapon: Annotated[Id | None, about("The sheet's first by default; or `unarmed`.")] = None
    trait: Annotated[Id | None, about("A trait or a trade of the sheet.")] = None
    ability: Annotated[Id | None, about("An ability of the sheet, paid in breath.")] = None
    unseen: Annotated[bool, GM_ONLY, about("The target cannot see it coming.")] = False
    use: Used = ()
    modifiers: Annotated[Modifiers, GM_ONLY] = ()

    def decide(self, table: Table) -> None:
        table.require_phase("combat")
        sheet = table[self.actor].sheet
        self._weapon(sheet)
        if self.trait is not None and NAMES.find("/trait", self.trait, sheet.traits).kind == "scar":
            raise Refusal("souffle.scar", "in_combat")
        skill = self.trait or "gesture"
        require_counted(table[self.actor], "attack", skill, self.use, self.modifiers)
        if self.target == self.actor:
            raise Refusal("souffle.attack", actor=table[self.actor])
        require_alive(table[self.target])
        take_action(table, self.actor)
        if self.ability is not None:
            pay_ability(table, self.actor, self.ability)

    def run(self, table: Table) -> None:
        rolled, damage = table.roll(self._roll(table)), self._damage(table)
        if rolled.success is None:
            table.ask(
                Defend(combatant=self.target, actor=self.actor, total=rolled.total, amount=damage)
            )
        elif rolled.success:
            land(table, self.actor, self.target, damage)

    def odds(self, table: Table) -> Odds:
        roll = self._roll(table)
        if roll.target_number is None:
            success = chance_to_get_through(table.rules, roll, table[self.target])
        else:
            success = chance_of(roll)
        return replace(
            odds_of(roll), success=success, expected_damage=success * self._damage(table)
        )

    def _roll(self, table: Table) -> Roll:
        """It has no target number while a defence may yet answer it."""
        actor = table[self.actor]
        ability = self._ability(actor.sheet)
        roll = action_roll(
            table.rules,
            "attack",
            actor,
            "gesture",
            self.trait,
            advantages=[
                Adjustment(rule="souffle.breath", label=ability.id, flat=ability.advantages)
            ],
            use=self.use,
            extra=self.modifiers,
        )
        opposed = not self.unseen and can_react(table.state, table[self.target])
        difficulty = None if opposed else table.rules.difficulty
        return replace(roll, target=self.target, target_number=difficulty)

    def _damage(self, table: Table) -> int:
        sheet = table[self.actor].sheet
        return sheet.damage_with(self._weapon(sheet)) + self._ability(sheet).damage

    def _weapon(self, sheet: Sheet) -> Weapon:
        weapons = arms(sheet)
        return NAMES.find("/weapon", self.weapon, weapons) if self.weapon else weapons[0]

    def _ability(self, sheet: Sheet) -> Ability:
        if self.ability is None:
            return Ability(id="none", breath=0)
        return NAMES.find("/ability", self.ability, sheet.abilities)
