"""What a sheet gives by itself, abilities and modifiers included: a stat block's numbers."""

from collections.abc import Iterable

from arbitre.engine import EVERY_ROLL, Situation
from arbitre.games.l5r4.abilities.effects import EFFECTS, trait_of
from arbitre.games.l5r4.equipment import WeaponStats, weapon_facts
from arbitre.games.l5r4.fighting.aiming import trait_for
from arbitre.games.l5r4.fighting.damage import damage_dice
from arbitre.games.l5r4.fighting.protection import armor_tn, reduction_of
from arbitre.games.l5r4.options import Rules
from arbitre.games.l5r4.pools import Pool, read_pool
from arbitre.games.l5r4.rolling import Feat
from arbitre.games.l5r4.sheet import Sheet
from arbitre.games.l5r4.state import at_rest


def initiative_pool(sheet: Sheet) -> Pool:
    situation = _situation(sheet)
    reflexes = trait_of(situation.actor, "reflexes")
    fixed = sheet.nature.initiative
    pool = read_pool(fixed) if fixed else Pool(sheet.insight_rank + reflexes, reflexes)
    return _with_effects(pool, situation, "initiative", "initiative_roll")


def attack_pool(sheet: Sheet, weapon: WeaponStats) -> Pool:
    fighter, trait = at_rest(sheet), trait_for(weapon)
    feat = Feat(Rules(), fighter, "attack", trait, weapon.skill, facts=weapon_facts(weapon))
    dice = trait_of(fighter, trait)
    pool = read_pool(weapon.attack) if weapon.attack else Pool(dice + feat.rank, dice)
    return _with_effects(pool, feat.situation, *feat.on)


def damage_pool(sheet: Sheet, weapon: WeaponStats) -> Pool:
    situation = _situation(sheet, weapon_facts(weapon)).but(skill=weapon.skill)
    return _with_effects(damage_dice(situation, weapon), situation, "damage")


def protection(sheet: Sheet) -> dict[str, int]:
    situation = _situation(sheet, ["melee"])
    return {"armor_tn": armor_tn(situation), "reduction": reduction_of(situation)}


def _situation(sheet: Sheet, facts: Iterable[str] = ()) -> Situation:
    return Situation(at_rest(sheet), facts=frozenset(facts), rules=Rules())


def _with_effects(pool: Pool, situation: Situation, *on: str) -> Pool:
    """Before the ten-dice rule, as stat blocks print them."""
    lines = EFFECTS.cite(EFFECTS.gather(situation, *on, EVERY_ROLL))
    lines += EFFECTS.modifiers(situation, *on)
    return Pool(
        pool.rolled + sum(each.rolled for each in lines),
        pool.kept + sum(each.kept for each in lines),
        pool.bonus + sum(each.flat for each in lines),
    )
