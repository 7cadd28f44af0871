"""The exact odds of dice."""

from collections import defaultdict
from functools import lru_cache
from math import comb
from typing import Annotated

from arbitre.engine.dice import Dice
from arbitre.engine.records import Record, about
from arbitre.engine.rolls import Roll

# An exploding die has no highest value: those less likely than this are left out.
_NEGLIGIBLE = 1e-16


class Odds(Record):
    """The exact odds of a command."""

    success: Annotated[float, about("The chance that it succeeds, from 0 to 1.")]
    expected_damage: Annotated[
        float | None, about("The mean harm that it does after armour, misses included.")
    ] = None
    formula: str | None = None
    target_number: int | None = None


def odds_of(roll: Roll, *, expected_damage: float | None = None) -> Odds:
    return Odds(
        success=chance_of(roll),
        expected_damage=expected_damage,
        formula=roll.dice.formula,
        target_number=roll.target_number,
    )


def chance_of(roll: Roll) -> float:
    """The chance that a roll succeeds. One with no target number cannot fail."""
    if roll.target_number is None:
        return 1.0
    if roll.under:
        return min(1.0, sum(totals_below(roll.dice, roll.target_number + 1).values()))
    return chance_to_reach(roll.dice, roll.target_number)


def chance_to_reach(dice: Dice, total: int) -> float:
    return max(0.0, 1.0 - sum(totals_below(dice, total).values()))


def mean_above(dice: Dice, threshold: int) -> float:
    """The mean of what a total exceeds a threshold by, counting 0 when it does not."""
    short = totals_below(dice, threshold).items()
    shortfall = sum((threshold - total) * chance for total, chance in short)
    return max(0.0, mean(dice) - threshold + shortfall)


def mean(dice: Dice) -> float:
    # The kept dice add up to the sum, over each level, of how many of them reach that level.
    total, reach = float(dice.bonus), 1.0
    for chance in _one_die(dice):
        total += sum(
            min(reaching, dice.kept) * _binomial(dice.count, reaching, reach)
            for reaching in range(1, dice.count + 1)
        )
        reach = max(0.0, reach - chance)
    return total


@lru_cache(maxsize=512)
def totals_below(dice: Dice, limit: int) -> dict[int, float]:
    """The chance of each total under `limit`. Values are dealt to the dice from the highest."""
    room = limit - dice.bonus
    if room <= dice.kept or not dice.kept:
        return {dice.bonus: 1.0} if room > dice.kept else {}
    chances = _one_die(dice)[:room]
    totals: dict[int, float] = defaultdict(float)
    dealt: list[dict[int, float]] = [defaultdict(float) for _ in range(dice.kept)]
    dealt[0][0] = 1.0
    for value in range(len(chances), 0, -1):
        chance, lower = chances[value - 1], sum(chances[: value - 1])
        if not chance:
            continue
        for placed in reversed(range(dice.kept)):
            left, open_places = dice.count - placed, dice.kept - placed
            ways = [comb(left, showing) * chance**showing for showing in range(left + 1)]
            filling = sum(ways[n] * lower ** (left - n) for n in range(open_places, left + 1))
            for subtotal, weight in dealt[placed].items():
                if (total := subtotal + value * open_places) < room:
                    totals[total + dice.bonus] += weight * filling
                for showing in range(1, open_places):
                    if (partial := subtotal + value * showing) + open_places - showing >= room:
                        break
                    dealt[placed + showing][partial] += weight * ways[showing]
    return dict(totals)


def _one_die(dice: Dice) -> list[float]:
    """The chance of each value of one die, from 1 up."""
    face, final = 1 / dice.sides, dice.highest_final_face
    exploding = range(final + 1, dice.sides + 1)
    chances = [face] * final
    while exploding and max(chances[-dice.sides :]) > _NEGLIGIBLE:
        value = len(chances) + 1
        chances.append(face * sum(chances[value - n - 1] for n in exploding if n < value))
    if dice.rerolls_ones:
        chances = [chances[0] * face, *(chance * (1 + face) for chance in chances[1:])]
    return chances


def _binomial(trials: int, successes: int, chance: float) -> float:
    return comb(trials, successes) * chance**successes * (1 - chance) ** (trials - successes)
