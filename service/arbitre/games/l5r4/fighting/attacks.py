"""Attacking."""

from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from arbitre.engine import (
    GM_ONLY,
    CombatantId,
    Command,
    Id,
    Modifiers,
    Odds,
    Refusal,
    Situation,
    Used,
    about,
    chance_to_reach,
    odds_of,
    settle_options,
    tidy,
)
from arbitre.games.l5r4.abilities.effects import EFFECTS, is_under
from arbitre.games.l5r4.equipment import ARROWS, UNARMED, ArrowId, WeaponStats
from arbitre.games.l5r4.fighting import aiming, maneuvers, weapons
from arbitre.games.l5r4.fighting.actions import (
    Deed,
    note_round,
    require_fight,
    require_other,
    take_action,
)
from arbitre.games.l5r4.fighting.damage import Blow
from arbitre.games.l5r4.fighting.guards import interceptor
from arbitre.games.l5r4.fighting.maneuvers import Maneuver
from arbitre.games.l5r4.rolling import Effort, Feat, on_amount, on_roll
from arbitre.games.l5r4.spelling import SKILL_NAMES
from arbitre.games.l5r4.state import COMPLEX, FREE, SIMPLE, Fighter, Table
from arbitre.games.l5r4.taint.embracing import Embrace
from arbitre.games.l5r4.throwing import forgiven
from arbitre.games.l5r4.void import Raises, WithCenter, commit, require_void


class Attack(Command, tag="l5r4.attack"):
    """Strike or shoot, and roll the damage of a hit."""

    rolls_for = ("attack", "damage")

    actor: CombatantId
    target: CombatantId
    weapon: Annotated[Id | None, about("If absent, the one in hand.")] = None
    arrow: ArrowId = "willow_leaf"
    raises: Annotated[Raises, about("Beyond those of the maneuvers.")] = 0
    maneuvers: Annotated[tuple[Maneuver, ...], Meta(max_length=6)] = ()
    void: Annotated[
        Literal["attack", "damage"] | None,
        about("Spend a Void point for +1k1. On damage it takes a katana, and is spent on a hit."),
    ] = None
    center: WithCenter = False
    embrace: Embrace = False
    distance: Annotated[float, Meta(ge=0, le=3_000, description="Of a shot, in metres.")] | None = (
        None
    )
    off_hand: Annotated[bool, about("Strike with the off hand, and what is in it.")] = False
    thrown: Annotated[bool, about("Throw the weapon, which leaves the hand.")] = False
    use: Used = ()
    modifiers: Annotated[Modifiers, GM_ONLY] = ()

    def decide(self, table: Table) -> None:
        actor = table[self.actor]
        if self.weapon is not None:
            weapons.named(actor, self.weapon)
        weapon = self._weapon(table)
        require_fight(table)
        feat = self._feat(table, weapon)
        situation = feat.situation
        _pay_for(table, situation, weapon)
        require_other(table, actor.id, self.target)
        self._take_in_hand(table, actor, weapon)
        self._check_reach(table, situation, weapon)
        self._check_terms(table, actor, weapon)
        maneuvers.check_maneuvers(table, actor.id, self.target, self.maneuvers)
        if weapons.in_off_hand(table[actor.id]) != weapons.in_off_hand(actor):
            feat = self._feat(table, weapon)
        commit(table, feat, *aiming.ATTACK_STATS)
        aiming.announce(table, feat)

    def run(self, table: Table) -> None:
        guard = interceptor(table, self.actor, self.target)
        (replace(self, target=guard) if guard else self).strike(table)

    def strike(self, table: Table) -> None:
        weapon = self._weapon(table)
        feat = self._feat(table, weapon)
        margin = aiming.strike(table, feat, aiming.armor_factor(weapon, self.arrow))
        if feat.roller.state.round.run_up:
            note_round(table, self.actor, run_up=False)
        if "thrown" in feat.facts:
            weapons.hurl(table, self.actor, weapon, off_hand=aiming.OFF_HAND in feat.facts)
        if margin is not None:
            called = self._called(table) if margin >= 0 else {}
            follow_ups = maneuvers.follow_ups(self.actor, self.target, called)
            table.then(self._blow(table, feat, weapon, margin), *follow_ups)

    def odds(self, table: Table) -> Odds:
        weapon = self._weapon(table)
        feat = self._feat(table, weapon)
        roll = aiming.attack_roll(feat, aiming.armor_factor(weapon, self.arrow))
        most = maneuvers.most_feinted(table[self.actor]) if "feint" in self._called(table) else 0
        spare = forgiven(roll.modifiers)
        # The margins from which the blow changes.
        margins = [*[-spare] * bool(spare), *range(0, 2 * most + 1, 2)]
        needed = (roll.target_number or 0) + spare
        reaching = [chance_to_reach(roll.dice, needed + margin) for margin in margins]
        expected = sum(
            (this - further) * self._blow(table, feat, weapon, margin).mean_wounds(table)
            for margin, (this, further) in zip(margins, pairwise([*reaching, 0.0]), strict=True)
        )
        bare_hit = self._blow(table, feat, weapon, 0).roll(table)
        # A feint adds to the damage by a margin that is yet to be rolled.
        return odds_of(roll, *[bare_hit] * (not most), expected_damage=expected)

    def _take_in_hand(self, table: Table, actor: Fighter, weapon: WeaponStats) -> None:
        off_hand = self._is_off_hand(actor, weapon)
        if off_hand and self.weapon is None and not weapons.in_off_hand(actor):
            raise Refusal("l5r4.off_hand", "empty", actor=actor)
        if is_unwieldy(actor, weapon) and not table.forced:
            raise Refusal("l5r4.prone", "weapon", actor=actor)
        needs_hand = weapon.is_held or (off_hand and weapon.attack)
        if needs_hand and not weapons.is_in_hand(actor, weapon, off_hand=off_hand):
            if weapons.draw_cost(actor, weapon) and not table.forced:
                raise Refusal(
                    "l5r4.attack", "not_ready", actor=actor, weapon=weapons.name_of(weapon)
                )
            weapons.draw(table, actor.id, weapon, off_hand=off_hand)

    def _check_reach(self, table: Table, situation: Situation, weapon: WeaponStats) -> None:
        name, distance = weapons.name_of(weapon), self.distance
        if self.thrown and not weapon.throw_range:
            raise Refusal("l5r4.thrown", weapon=name)
        if distance is None:
            return
        if limit := aiming.range_of(situation.actor, weapon, self.arrow):
            if distance > (farthest := limit if weapon.range is None else 2 * limit):
                raise Refusal("l5r4.attack", "too_far", metres=tidy(farthest))
        elif not weapon.is_ranged and not EFFECTS.is_on(situation, "charge"):
            if distance > aiming.REACH and not table.forced:
                raise Refusal("l5r4.attack", "out_of_reach", weapon=name, metres=aiming.REACH)
            table.warn("idle_distance")

    def _check_terms(self, table: Table, actor: Fighter, weapon: WeaponStats) -> None:
        if self.arrow != "willow_leaf" and not weapon.is_bow:
            raise Refusal("l5r4.attack", "no_bow", weapon=weapons.name_of(weapon))
        if self.void == "damage":
            if weapon.id != "katana":
                raise Refusal("l5r4.void", "katana")
            require_void(table, actor.id)
        skill = aiming.skill_for(actor, weapon)
        if self.use or self.modifiers:
            reaches = (*on_roll(skill, "attack"), *on_amount(weapon.skill, "damage"))
            SKILL_NAMES.require_counted(actor, self.use, self.modifiers, *reaches)
        if actor.sheet.skill(skill) is None:
            SKILL_NAMES.warn_if_unknown(table, skill, [s.id for s in actor.sheet.skills])

    def _weapon(self, table: Table) -> WeaponStats:
        actor = table[self.actor]
        if self.weapon is not None:
            # The sheet may have been edited while the roll waited for real dice.
            weapon = weapons.carried(actor, self.weapon) or UNARMED
        elif self.off_hand:
            weapon = weapons.in_off_hand(actor) or UNARMED
        else:
            weapon = weapons.wielded(actor)
        return weapon.thrown if self.thrown else weapon

    def _is_off_hand(self, actor: Fighter, weapon: WeaponStats) -> bool:
        """Naming the weapon that is there, and only there, says as much."""
        second = weapons.in_off_hand(actor)
        there = second is not None and weapon.id == second.id != weapons.wielded(actor).id
        return self.off_hand or there

    def _called(self, table: Table) -> dict[str, int]:
        return maneuvers.raises_by_maneuver(self.maneuvers, table[self.actor], table[self.target])

    def _feat(self, table: Table, weapon: WeaponStats) -> Feat:
        called = self._called(table)
        effort = Effort(
            raises=self.raises + sum(called.values()),
            free_raises=ARROWS[self.arrow].shot_raises * ("called_shot" in called),
            void=self.void == "attack",
            center=self.center,
            embrace=self.embrace,
            use=self.use,
            modifiers=self.modifiers,
        )
        facts = (*(f"maneuver.{id}" for id in called), *self._manner(table[self.actor], weapon))
        feat = aiming.attack_feat(table, self.actor, self.target, weapon, effort, *facts)
        if (extra := EFFECTS.stat(feat.situation, "extra_raises")) > 0:
            feat = replace(feat, effort=replace(effort, raises=effort.raises + extra))
        if EFFECTS.is_on(feat.situation, "charge"):
            feat = replace(feat, facts=feat.facts | {"after_move"})
        if not weapon.is_ranged:
            return feat
        shot = aiming.shooting(feat.roller, weapon, self.arrow, self.distance)
        return replace(feat, adjustments=(*feat.adjustments, *shot))

    def _manner(self, actor: Fighter, weapon: WeaponStats) -> list[str]:
        limit = self.distance and aiming.range_of(actor, weapon, self.arrow)
        facts = {
            aiming.OFF_HAND: self._is_off_hand(actor, weapon),
            "thrown": self.thrown and weapon.skill != "ninjutsu",
            "after_move": actor.state.round.run_up,
            "beyond_range": limit and (self.distance or 0) > limit,
        }
        return [fact for fact, holds in facts.items() if holds]

    def _blow(self, table: Table, feat: Feat, weapon: WeaponStats, margin: int) -> Blow:
        called = self._called(table) if margin >= 0 else {}
        feint = min(margin // 2, maneuvers.most_feinted(feat.roller)) if "feint" in called else 0
        return Blow(
            actor=self.actor,
            target=self.target,
            weapon=weapon,
            arrow=self.arrow,
            increased=called.get("increased_damage", 0),
            feint=feint,
            disarming="disarm" in called and not EFFECTS.is_on(feat.situation, "full_disarm"),
            effort=Effort(void=self.void == "damage", use=self.use, modifiers=self.modifiers),
            facts=aiming.blow_facts(table, feat),
        )


def attack_cost(situation: Situation, weapon: WeaponStats) -> int:
    actor = situation.actor
    if EFFECTS.is_on(situation, "complex_attack"):
        return COMPLEX
    if actor.state.round.extra_attack == "earned":
        return FREE
    quick = actor.sheet.simple_attacks or weapon.simple
    cost = EFFECTS.stat(situation, "attack_cost", SIMPLE if quick else COMPLEX)
    return max(FREE, min(COMPLEX, cost))


def deed_with(weapon: WeaponStats) -> Deed:
    return "shoot" if weapon.is_ranged else "melee"


def is_unwieldy(actor: Fighter, weapon: WeaponStats) -> bool:
    return weapon.size == "large" and is_under(actor, "prone")


def _pay_for(table: Table, situation: Situation, weapon: WeaponStats) -> None:
    actor, cost = situation.actor, attack_cost(situation, weapon)
    take_action(
        table, actor.id, cost, deed_with(weapon), any_stance=EFFECTS.is_on(situation, "any_stance")
    )
    if cost == FREE and actor.state.round.extra_attack == "earned":
        note_round(table, actor.id, extra_attack="spent")
    else:
        settle_options(table, situation, *aiming.COST_STATS)
