"""The one way to an attack roll: for a blow, a shot, a grapple or a duellist's strike."""

from collections.abc import Iterator
from math import ceil
from typing import get_args

from msgspec.structs import replace

from arbitre.engine import Adjustment, Roll, Situation, called, settle_options, signal
from arbitre.games.l5r4.abilities.effects import EFFECTS, skill_of
from arbitre.games.l5r4.equipment import ARROWS, WeaponStats, weapon_facts
from arbitre.games.l5r4.fighting import memory, weapons
from arbitre.games.l5r4.fighting.protection import ARMOR_STATS, armor_tn
from arbitre.games.l5r4.options import Rules
from arbitre.games.l5r4.pools import read_pool
from arbitre.games.l5r4.rolling import PLAIN, Effort, Feat
from arbitre.games.l5r4.sheet import DamageSource
from arbitre.games.l5r4.state import Fighter, Table
from arbitre.games.l5r4.throwing import raised_margin, throw

REACH = 1.5
OFF_HAND = "with_off_hand"
DICE_STATS = ("damage_strength", "damage_dice", "damage_explodes_on", "bow_strength")
STRIKES_AS = {
    f"strikes_as.{id}": f"source.{id}" for id in (*get_args(DamageSource), "weather", "mundane")
}
BLOW_STATS = ("damage", "reduction", "needle", *DICE_STATS, *STRIKES_AS)
STRIKE_STATS = ("armor_factor", "armor_reduction", "hand_penalty", *ARMOR_STATS, *BLOW_STATS)
COST_STATS = ("attack_cost", "complex_attack", "any_stance")
ATTACK_STATS = ("extra_raises", "charge", "full_disarm", "forbid.roll", *COST_STATS, *STRIKE_STATS)
"""What an option that is named in an attack may bear on, besides its roll."""

_RANGE_STEP = 15
_OFF_HAND_PENALTIES = {"small": 5, "medium": 10, "large": 15}
_MAIN_HAND_PENALTY = 5
_AWKWARD_BOWS = {("yumi", True), ("han_kyu", True), ("dai_kyu", False)}
"""Each bow, and whether it is on horseback that it is hard to use."""


def attack_feat(
    table: Table,
    actor: str,
    target: str | None,
    weapon: WeaponStats,
    effort: Effort,
    *facts: str,
) -> Feat:
    """An attack, with no TN yet."""
    other = table[target] if target else None
    return _feat(table.rules, table[actor], other, weapon, effort, *facts)


def usual_formula(rules: Rules, actor: Fighter, weapon: WeaponStats) -> str:
    """The dice of an attack on nobody in particular."""
    return _feat(rules, actor, None, weapon, PLAIN).roll().dice.formula


def _feat(
    rules: Rules,
    actor: Fighter,
    target: Fighter | None,
    weapon: WeaponStats,
    effort: Effort,
    *facts: str,
) -> Feat:
    feat = Feat(
        rules,
        actor,
        "attack",
        trait_for(weapon),
        skill_for(actor, weapon),
        other=target,
        target=target.id if target else None,
        effort=effort,
        emphasis=(weapon.id, weapon.label, "throwing" if weapon.in_flight else None),
        facts=weapons.facts_of(actor, weapon).union(facts),
        pool=read_pool(weapon.attack) if weapon.attack else None,
    )
    penalty = _hand_penalty(feat, weapon)
    hands = Adjustment(rule="l5r4.off_hand", flat=-penalty)
    return replace(feat, adjustments=(hands,)) if penalty else feat


def trait_for(weapon: WeaponStats) -> str:
    return "reflexes" if weapon.is_bow else "agility"


def skill_for(actor: Fighter, weapon: WeaponStats) -> str | None:
    """A throw takes Athletics, or the weapon's skill if that is better."""
    if not weapon.in_flight or weapon.skill in (None, "ninjutsu"):
        return weapon.skill
    return max(("athletics", weapon.skill or ""), key=lambda skill: skill_of(actor, skill))


def attack_roll(feat: Feat, armor_factor: int = 1) -> Roll:
    """`armor_factor` is how many times the target's armour would count against it."""
    factor = max(0, EFFECTS.stat(feat.situation, "armor_factor", armor_factor))
    return replace(feat, tn=armor_tn(defending(feat.situation), factor)).roll()


def announce(table: Table, feat: Feat) -> None:
    """Set off the triggers that come before an attack's roll."""
    table.then(*signal(table, "attacks", _with_options(table, feat)))
    table.then(*signal(table, "attacked", defending(feat.situation)))


def strike(table: Table, feat: Feat, armor_factor: int = 1) -> int | None:
    """Roll an attack. Returns the margin of a hit, which is below 0 if it lost its raises."""
    rolled = throw(table, attack_roll(feat, armor_factor))
    settle_options(table, defending(feat.situation), *ARMOR_STATS)
    memory.note_attack(table, feat.situation)
    if rolled.success:
        return raised_margin(rolled)
    table.then(*signal(table, "misses", _with_options(table, feat)))
    table.then(*signal(table, "evades", defending(feat.situation)))
    return None


def blow_facts(table: Table, feat: Feat) -> tuple[str, ...]:
    """What a blow's damage and triggers know of the attack that landed it."""
    facts = _with_options(table, feat).facts
    return tuple(sorted(feat.facts | (facts - feat.situation.facts)))


def defending(attack: Situation) -> Situation:
    return attack.seen_by(attack.other or attack.actor)


def shooting(
    actor: Fighter, weapon: WeaponStats, arrow: str, distance: float | None
) -> Iterator[Adjustment]:
    if (weapon.id, actor.has("mounted")) in _AWKWARD_BOWS:
        yield Adjustment(rule="l5r4.equipment", cause="bow", target_number=10)
    if distance is None:
        return
    if distance <= REACH:
        yield Adjustment(rule="l5r4.attack", cause="in_reach", flat=-10)
    if (limit := range_of(actor, weapon, arrow)) and distance > limit:
        steps = ceil((distance - limit) / _RANGE_STEP)
        yield Adjustment(rule="l5r4.attack", cause="range", rolled=-steps)


def range_of(actor: Fighter, weapon: WeaponStats, arrow: str) -> float | None:
    situation = Situation(actor, facts=weapon_facts(weapon))
    if weapon.range is None:
        throw = weapon.throw_range if weapon.in_flight else None
        return throw and throw + REACH * EFFECTS.stat(situation, "throw_steps")
    percent = EFFECTS.stat(situation, "range_percent", 100)
    return weapon.range * percent / 100 * (ARROWS[arrow].range_factor if weapon.is_bow else 1)


def armor_factor(weapon: WeaponStats, arrow: str) -> int:
    if weapon.is_bow:
        return ARROWS[arrow].armor_factor
    return 2 if weapon.skill == "staves" else 1


def _with_options(table: Table, feat: Feat) -> Situation:
    return called(table, feat.situation, *feat.on, *ATTACK_STATS)


def _hand_penalty(feat: Feat, weapon: WeaponStats) -> int:
    if OFF_HAND in feat.facts:
        usual = _OFF_HAND_PENALTIES[weapon.size]
    elif weapons.in_off_hand(feat.roller) and not weapon.attack:
        usual = _MAIN_HAND_PENALTY
    else:
        return 0
    return max(0, EFFECTS.stat(feat.situation, "hand_penalty", usual))
