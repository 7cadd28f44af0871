"""The odds of a casting, as far as whoever asks knows its targets."""

import re
from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from msgspec.structs import replace

from arbitre.engine import (
    Harm,
    Odds,
    Operation,
    Origin,
    Quantity,
    Situation,
    Test,
    Use,
    chance_of,
    odds_of,
)
from arbitre.games.l5r4.abilities.effects import EFFECTS
from arbitre.games.l5r4.abilities.operations import amount_roll, feat_of
from arbitre.games.l5r4.contests import contest_odds, distribution, rivals
from arbitre.games.l5r4.fighting.aiming import defending
from arbitre.games.l5r4.fighting.harm import wounds_from
from arbitre.games.l5r4.fighting.protection import reduction_of
from arbitre.games.l5r4.magic import prayers
from arbitre.games.l5r4.privacy import public_sheet
from arbitre.games.l5r4.rolling import Effort
from arbitre.games.l5r4.state import Encounter, Fighter, Prayer, Table

_OUTCOME = re.compile(r"(?<![a-z_.])(margin|total|shortfall|damage)\b")
"""The numbers that only earlier dice give. Damage that depends on one has no mean here."""


def casting_odds(table: Table, prayer: Prayer, effort: Effort) -> Odds:
    use, asker = prayers.use_of(table, prayer), table.context.sender
    targets = [table[id] for id in use.targets]
    known = [_as_known(table, each) for each in targets if asker.knows_numbers_of(each)]
    roll = prayers.roll_of(table, prayer, effort, known)
    if prayers.is_doomed(use.situation):
        return replace(odds_of(roll), success=0.0)
    if not known or len(known) < len(targets) or not _has_mean_damage(prayer.activation.does):
        return odds_of(roll)
    wounds = _Forecast(table.state, use.origin).of_all(use, known)
    return odds_of(roll, expected_damage=chance_of(roll) * wounds)


def _as_known(table: Table, target: Fighter) -> Fighter:
    if table.context.sender.commands(target):
        return target
    return replace(target, sheet=public_sheet(target.sheet))


def _has_mean_damage(operations: Sequence[Operation]) -> bool:
    terms = [
        (*each.when, *each.unless, each.damage.flat, each.damage.rolled, each.damage.kept)
        for each in operations
        if each.damage and each.to == "target"
    ]
    return bool(terms) and not _OUTCOME.search(str(terms))


class _Forecast(NamedTuple):
    """Works out the mean wounds that a spell deals, once it has succeeded."""

    state: Encounter
    origin: Origin

    def of_all(self, use: Use, targets: Sequence[Fighter]) -> float:
        alone, shared = use.situation.but(other=None), use.activation.shared
        totals = self._totals(alone, shared) if shared else {0: 1.0}
        aimed = [alone.but(other=target) for target in targets]
        aimed[0] = aimed[0].adding("named_first")
        return fsum(
            chance * self._of_operations(each.adding(shared=total), use.activation.does)
            for each in aimed
            if not EFFECTS.is_on(defending(each), "spell_ward")
            for total, chance in totals.items()
        )

    def _of_operations(self, situation: Situation, operations: Sequence[Operation]) -> float:
        """Over both ends of each roll to resist."""
        if not any(each.damage for each in operations):
            return 0.0
        operation, *rest = operations
        if not EFFECTS.meets(situation, self.origin, operation):
            return self._of_operations(situation, rest)
        resisting, spared = 0.0, 0.0
        if operation.resist:
            situation = situation.but(facts=situation.facts - {"resisted"})
            resisting = self._chance_to_resist(situation, operation, operation.resist)
            spared = self._of_operations(situation.adding("resisted"), rest)
        harm = operation.damage if operation.to == "target" else None
        dealt = self._of_harm(situation, harm) if harm else 0.0
        return resisting * spared + (1 - resisting) * (dealt + self._of_operations(situation, rest))

    def _chance_to_resist(self, at: Situation, operation: Operation, test: Test) -> float:
        caster, target = at.actor, at.other or at.actor
        roller, other = (target, caster) if operation.to == "target" else (caster, target)
        feat = feat_of(at, self.origin, test, roller, None if other.id == roller.id else other)
        if test.against is None or other.id == roller.id:
            return chance_of(feat.roll())
        pressing, resisting = rivals(feat_of(at, self.origin, test.against, other, roller), feat)
        return 1 - contest_odds(self.state, pressing.roll(), resisting.roll()).success

    def _of_harm(self, situation: Situation, harm: Harm) -> float:
        aimed = situation.adding(*(f"source.{source}" for source in harm.source))
        reduction = reduction_of(struck := defending(aimed))
        return fsum(
            chance * (max(0, total) if harm.direct else wounds_from(total - reduction, struck))
            for total, chance in self._totals(aimed, harm).items()
        )

    def _totals(self, situation: Situation, amount: Quantity) -> dict[int, float]:
        values = (amount.flat, amount.rolled, amount.kept)
        flat, rolled, kept = (EFFECTS.value(situation, self.origin, value) for value in values)
        if rolled <= 0:
            return {flat: 1.0}
        kept = kept if amount.kept else rolled
        return distribution(amount_roll(situation, "damage", rolled, kept, flat).dice)
