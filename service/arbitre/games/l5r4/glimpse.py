"""The few numbers by which a GM picks a foe."""

from arbitre.engine import Situation, Text, label
from arbitre.games.l5r4.fighting.aiming import usual_formula
from arbitre.games.l5r4.fighting.damage import damage_dice
from arbitre.games.l5r4.fighting.protection import armor_tn, reduction_of
from arbitre.games.l5r4.fighting.weapons import facts_of, name_of, wielded
from arbitre.games.l5r4.fighting.wounds import length_of
from arbitre.games.l5r4.options import Rules
from arbitre.games.l5r4.rolling import pool_roll
from arbitre.games.l5r4.state import Fighter


def glimpse_of(rules: Rules, fighter: Fighter) -> list[tuple[Text | str, float | str]]:
    """The weapon in hand against nobody in particular, then what it takes to fell its wielder."""
    weapon = wielded(fighter)
    facts = facts_of(fighter, weapon)
    striking = Situation(fighter, facts=facts, skill=weapon.skill, rules=rules)
    damage = pool_roll(striking, "damage", damage_dice(striking, weapon), [])
    struck = Situation(fighter, facts=frozenset({"melee"}), rules=rules)
    return [
        (name_of(weapon), usual_formula(rules, fighter, weapon)),
        (label("purpose", "damage"), damage.dice.formula),
        (label("detail", "armor_tn"), armor_tn(struck)),
        (label("detail", "reduction"), reduction_of(struck)),
        (label("gauge", "wounds"), length_of(rules, fighter.sheet)),
    ]
