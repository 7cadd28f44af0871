"""Firearms and thrown weapons."""

from typing import Annotated

from arbitre.engine import (
    FLAT,
    GM_ONLY,
    CombatantId,
    Command,
    Event,
    Id,
    Modifiers,
    Odds,
    Reach,
    Refusal,
    Used,
    about,
)
from arbitre.games.lames import wounds
from arbitre.games.lames.defense import count_attack_on
from arbitre.games.lames.fighters import attacks_left, note_assault, require_target, spend_attacks
from arbitre.games.lames.rondes import require_ronde, use_ronde
from arbitre.games.lames.sheet import NAMES, RANGED, Weapon
from arbitre.games.lames.state import Fighter, Table
from arbitre.games.lames.trials import Trial, on_check, trial


class Shot(Event, tag="lames.shot"):
    """Someone fired, or threw a weapon."""

    actor: CombatantId
    target: CombatantId
    firearm: bool


def ranged_weapons(fighter: Fighter) -> list[Weapon]:
    """Those that are ready come first."""
    weapons = [weapon for weapon in fighter.sheet.weapons if weapon.kind in RANGED]
    return sorted(weapons, key=lambda weapon: weapon.id in fighter.state.assault.fired)


class Shoot(Command, tag="lames.shoot"):
    """Fire or throw: a shooting check that uses the ronde, needs no lead and allows no defence."""

    rolls_for = ("check",)

    actor: CombatantId
    target: CombatantId
    weapon: Annotated[Id | None, about("By default, the first that is ready.")] = None
    use: Used = ()
    modifiers: Annotated[Modifiers, GM_ONLY] = ()

    def decide(self, table: Table) -> None:
        actor = table[self.actor]
        table.require_phase("combat")
        require_ronde(table, self.actor)
        require_target(actor, table[self.target])
        weapon = self._weapon(actor)
        reaches = on_check("shooting", "attack"), Reach(("damage",), "shooting", FLAT)
        NAMES.require_counted(actor, self.use, self.modifiers, *reaches)
        if table.forced:
            return
        if actor.has("disarmed"):
            raise Refusal("lames.techniques", "disarmed", actor=actor)
        if weapon.id in actor.state.assault.fired:
            raise Refusal("lames.panache", "fired")
        if actor.sheet.extra and not attacks_left(actor):
            raise Refusal("lames.colours", "no_attacks", actor=actor)

    def run(self, table: Table) -> None:
        actor = table[self.actor]
        weapon = self._weapon(actor)
        firearm = weapon.kind == "firearm"
        table.emit(Shot(actor=self.actor, target=self.target, firearm=firearm))
        if firearm and not table.forced:
            note_assault(table, self.actor, fired=(*actor.state.assault.fired, weapon.id))
        if actor.sheet.extra and not table.forced:
            spend_attacks(table, self.actor, 1)
        count_attack_on(table, self.target)
        if (panache := self._trial(table).draw(table)) >= 0:
            amount = self._damage(table, weapon, panache)
            wounds.hit(table, self.target, amount, weapon.kind, armor=not firearm)
        use_ronde(table, self.actor)

    def odds(self, table: Table) -> Odds:
        weapon, shot = self._weapon(table[self.actor]), self._trial(table)
        target, armor = table[self.target], weapon.kind != "firearm"
        damage = sum(
            chance
            * wounds.mean_damage(table, target, [self._damage(table, weapon, panache)], armor=armor)
            for panache, chance in shot.panaches(table).items()
        )
        return shot.odds(table, damage)

    def _weapon(self, actor: Fighter) -> Weapon:
        named = self.weapon and NAMES.find("/weapon", self.weapon, actor.sheet.weapons)
        for weapon in ranged_weapons(actor):
            if named in (None, weapon):
                return weapon
        raise Refusal("lames.panache", "melee")

    def _trial(self, table: Table) -> Trial:
        extra = table[self.target].sheet.extra
        return trial(
            table,
            self.actor,
            "shooting",
            extra.difficulty if extra else 1,
            target=self.target,
            purposes=("check", "attack"),
            use=self.use,
            extra=self.modifiers,
        )

    def _damage(self, table: Table, weapon: Weapon, panache: int) -> int:
        bonus = wounds.damage_bonus(table[self.actor], self.use, self.modifiers, "shooting")
        flourish = wounds.panache_damage(table.rules, weapon.kind, panache)
        return wounds.damage_of(weapon.kind) + flourish + bonus
