"""The exact odds of dice."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain, repeat
from math import comb, prod
from operator import sub
from typing import Annotated

from msgspec.structs import force_setattr, replace

from arbitre.engine.dice import Dice, DicePool
from arbitre.engine.records import Record, about
from arbitre.engine.rolls import Roll

# An exploding die has no highest value: whatever is less likely than this is left out.
_NEGLIGIBLE = 1e-16
_FAINT = 1e-13


class Odds(Record):
    """The exact odds of a command."""

    success: Annotated[float, about("The chance that it succeeds, from 0 to 1.")]
    expected_damage: Annotated[
        float | None, about("The mean harm that it does after armour, misses included.")
    ] = None
    formula: Annotated[str | None, about("The dice that would be rolled.")] = None
    target_number: Annotated[int | None, about("With penalties and raises.")] = None
    pools: Annotated[
        tuple[DicePool, ...], about("The dice of `formula`, then the others known, spelled out.")
    ] = ()

    def __post_init__(self) -> None:
        # The last digits are the noise of floating point: an even chance must read 0.5.
        for name in ("success", "expected_damage"):
            if (figure := getattr(self, name)) is not None:
                force_setattr(self, name, round(figure, 12))


def odds_of(roll: Roll, *others: Roll, expected_damage: float | None = None) -> Odds:
    """The command's `others`, such as its damage, only add their pools."""
    return Odds(
        success=chance_of(roll),
        expected_damage=expected_damage,
        formula=roll.dice.formula,
        target_number=roll.target_number,
        pools=tuple(DicePool.of(each.purpose, each.dice, each.actor) for each in (roll, *others)),
    )


def odds_of_all(rolls: Sequence[Roll]) -> Odds:
    """The chance that every one of these succeeds."""
    if not rolls:
        return Odds(success=1.0)
    return replace(odds_of(*rolls), success=prod(map(chance_of, rolls)))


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


@lru_cache(maxsize=1_024)
def mean(dice: Dice) -> float:
    if _is_mixed(dice):
        return sum(total * chance for total, chance in _totals(dice).items())
    # The kept dice add up to the sum, over each level, of how many of them reach that level.
    total, reach = float(dice.bonus), 1.0
    for chance in _one_die(dice):
        total += sum(
            min(reaching, dice.kept) * _binomial(dice.count, reaching, reach)
            for reaching in range(1, dice.count + 1)
        )
        reach = max(0.0, reach - chance)
    return total


@lru_cache(maxsize=1_024)
def totals_below(dice: Dice, limit: int) -> dict[int, float]:
    """The chance of each total under `limit`."""
    if _is_mixed(dice):
        return {total: chance for total, chance in _totals(dice).items() if total < limit}
    room = limit - dice.bonus
    if room <= dice.kept or not dice.kept:
        return {dice.bonus: 1.0} if room > dice.kept else {}
    if dice.is_sum:
        return _sums_below(dice, room)
    return _best_below(dice, _one_die(dice)[:room], room)


def _is_mixed(dice: Dice) -> bool:
    return bool(dice.more) or dice.lowest or dice.negative


def _totals(dice: Dice) -> dict[int, float]:
    """The chance of every total, for a sum of several kinds of dice, or the lowest of some."""
    least, chances = dice.bonus, [1.0]
    for term in dice.terms:
        if not term.is_sum:
            spread = _sorted_totals(term)
            start = min(spread)
            summed = [0.0] * (len(chances) + max(spread) - start)
            for total, weight in spread.items():
                for index, chance in enumerate(chances, total - start):
                    summed[index] += weight * chance
            least, chances = least + start, summed
    for term in dice.terms:
        if term.is_sum:
            least += -term.count * term.sides if term.negative else term.count
            for _ in range(term.count):
                chances = _with_one_more([*chances, *[0.0] * term.sides], term.sides)[1:]
    return {total: chance for total, chance in enumerate(chances, least) if chance > 0}


def _sorted_totals(term: Dice) -> dict[int, float]:
    """The lowest dice are the best ones, with each die's values turned upside down."""
    bare, chances = replace(term, bonus=0), _one_die(term)
    # An exploding die's far tail would take long, and no total would show it.
    while len(chances) > term.sides and chances[-1] < _FAINT:
        chances.pop()
    if not term.kept:
        return {0: 1.0}
    top = term.kept * (len(chances) + 1)
    best = _best_below(bare, chances[::-1] if term.lowest else chances, top)
    sign = -1 if term.negative else 1
    return {sign * (top - total if term.lowest else total): p for total, p in best.items()}


def _with_one_more(chances: list[float], sides: int) -> list[float]:
    below = [0.0, *accumulate(chances[:-1])]
    return [window / sides for window in map(sub, below, chain(repeat(0.0, sides), below))]


def _sums_below(dice: Dice, room: int) -> dict[int, float]:
    """Ordinary dice, which may be many and large, are added one at a time."""
    chances = [1.0] + [0.0] * (room - 1)
    for _ in range(dice.count):
        chances = _with_one_more(chances, dice.sides)
    return {total + dice.bonus: chance for total, chance in enumerate(chances) if chance > 0}


def _best_below(dice: Dice, chances: list[float], room: int) -> dict[int, float]:
    """Values are dealt to the dice from the highest, until the kept places are filled."""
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
                    partial, share = subtotal + value * showing, weight * ways[showing]
                    if partial + open_places - showing >= room or share < _NEGLIGIBLE:
                        break
                    dealt[placed + showing][partial] += share
    return dict(totals)


def _one_die(dice: Dice) -> list[float]:
    """The chance of each value of one die, from 1 up."""
    face, final = 1 / dice.sides, dice.highest_final_face
    exploding = range(final + 1, dice.sides + 1)
    chances = [face] * final
    if dice.explodes_once:
        values = range(final + 1, 2 * dice.sides + 1) if exploding else ()
        chances += [face**2 * sum(0 < v - n <= dice.sides for n in exploding) for v in values]
    while exploding and not dice.explodes_once and max(chances[-dice.sides :]) > _NEGLIGIBLE:
        value = len(chances) + 1
        chances.append(face * sum(chances[value - n - 1] for n in exploding if n < value))
    if dice.rerolls_ones:
        chances = [chances[0] * face, *(chance * (1 + face) for chance in chances[1:])]
    return chances


def _binomial(trials: int, successes: int, chance: float) -> float:
    return comb(trials, successes) * chance**successes * (1 - chance) ** (trials - successes)
