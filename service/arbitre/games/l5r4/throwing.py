"""Making a roll, and what abilities do once the dice are down."""

from collections.abc import Iterable

from msgspec.structs import replace

from arbitre.engine import (
    EVERY_ROLL,
    Adjustment,
    CombatantId,
    Event,
    Occasion,
    Roll,
    Rolled,
    Situation,
    offer_options,
    settle_options,
    signal,
    without,
)
from arbitre.games.l5r4.abilities.effects import EFFECTS
from arbitre.games.l5r4.pools import Pool, dice_for
from arbitre.games.l5r4.rolling import FEAT_STATS, SAFE_RAISES, Feat
from arbitre.games.l5r4.standing import setbacks
from arbitre.games.l5r4.state import Table

SECOND_TRIES = ("reroll", "reroll_best", "explode_die")


class RaisesLost(Event, tag="l5r4.raises_lost"):
    """A roll fell short of its raises, and an ability lets it succeed without them."""

    of_chance = True

    combatant: CombatantId


def throw(table: Table, roll: Roll) -> Rolled:
    """Make a roll, with any second try."""
    if redeemed := setbacks.stand_in(roll):
        return redeemed
    rolled = first_try(table, roll)
    if rolled.success:
        rolled = second_try(table, roll, rolled, success=True)
    if not rolled.success:
        rolled = second_try(table, roll, rolled, success=rolled.success)
    if rolled.success and roll.actor and raised_margin(rolled) < 0:
        table.emit(RaisesLost(combatant=roll.actor))
    if not rolled.success:
        rolled = setbacks.last_chance(table, roll, rolled)
    conclude(table, roll, rolled, success=rolled.success)
    return rolled


def amount_of(table: Table, roll: Roll) -> int:
    """Roll an amount that sets off no trigger, such as healing, with any second try."""
    rolled = table.roll(roll)
    against_oneself = roll.purpose == "damage" and roll.target == roll.actor
    if roll.actor is None or against_oneself or table.task.confidant:
        return rolled.total
    plain = Occasion(actor=roll.actor, other=roll.target, facts=(f"purpose.{roll.purpose}",))
    roll = replace(roll, occasion=roll.occasion or plain)
    return second_try(table, roll, rolled, success=None).total


def with_option(table: Table, feat: Feat, *on: str, about: str) -> Feat:
    """A roll that no command makes, once its roller has been asked about the options on these."""
    chosen = offer_options(table, feat.situation, *on, about=about)
    if chosen is None:
        return feat
    return replace(feat, effort=replace(feat.effort, use=chosen.use))


def undergo(table: Table, feat: Feat) -> Rolled:
    """Make a roll that its roller did not ask for, with any option that is on its own purpose."""
    if not table.task.secret and EFFECTS.held(feat.roller).reacts:
        feat = with_option(table, feat, feat.purpose, about="unbidden")
    return throw(table, feat.roll())


def raised_margin(rolled: Rolled) -> int:
    """By how much a roll beats its TN with all its raises. A success below 0 has lost them."""
    return rolled.total - (rolled.target_number or 0) - forgiven(rolled.modifiers)


def forgiven(modifiers: Iterable[Adjustment]) -> int:
    """The part of a TN that comes from raises, and that a success need not reach."""
    return -sum(each.target_number for each in modifiers if each.cause == SAFE_RAISES)


def first_try(table: Table, roll: Roll) -> Rolled:
    """An unskilled roll uses up the rank that a Void point lent."""
    rolled = table.roll(roll)
    setbacks.forget(table, roll.actor)
    if roll.actor and roll.skill:
        roller = table[roll.actor]
        if roller.state.void_skill and not roller.sheet.rank(roll.skill):
            table.note(roller.id, void_skill=False)
    if situation := _situation(table, roll):
        settle_options(table, situation, *_purposes(situation), *FEAT_STATS)
    return rolled


def second_try(table: Table, roll: Roll, first: Rolled, *, success: bool | None) -> Rolled:
    """The roll that counts, once any ability that rolls again has been applied or offered.

    After a success, only someone who named such an ability in the command is asked.
    """
    situation = _situation(table, roll)
    if situation is None or table.task.secret:
        return first
    situation = situation.adding("second_try", *["failure"] * (success is False))
    wanted = not success or EFFECTS.is_on(situation, *SECOND_TRIES)
    # One that the command named ahead was not paid for.
    situation = situation.but(use=())
    taken = situation if EFFECTS.is_on(situation, *SECOND_TRIES) else None
    if wanted and taken is None:
        about = "failed" if success is False else "rolled"
        taken = offer_options(table, situation, *SECOND_TRIES, about=about, number=first.total)
    if taken is None:
        return first
    settle_options(table, taken, *SECOND_TRIES)
    if EFFECTS.is_on(taken, "explode_die"):
        # The best die to pick is always one that is kept, so its explosion adds to the total.
        return table.roll(replace(roll, dice=dice_for(table.rules, Pool(1, 1, first.total))))
    on = _purposes(situation)
    before, after = (EFFECTS.cite(EFFECTS.gather(each, *on)) for each in (situation, taken))
    bonus, dice = without(after, before), roll.dice
    pool = Pool(dice.count, dice.kept, dice.bonus, dice.explodes_from, dice.rerolls_ones, dice.more)
    pool = pool._replace(explodes_once=dice.explodes_once)
    again = replace(
        roll, dice=dice_for(table.rules, pool, bonus), modifiers=(*roll.modifiers, *bonus)
    )
    second = table.roll(again)
    keeps_best = EFFECTS.is_on(taken, "reroll_best")
    return first if keeps_best and first.total > second.total else second


def conclude(table: Table, roll: Roll, rolled: Rolled, *, success: bool | None) -> None:
    """Set off the triggers at `rolled`."""
    if situation := _situation(table, roll):
        outcome = [] if success is None else ["success" if success else "failure"]
        outcome += ["exploded"] * any(die.value > die.faces[-1] for die in rolled.dice)
        margin = max(0, rolled.total - (rolled.target_number or 0))
        situation = situation.adding(*outcome, total=rolled.total, margin=margin)
        table.then(*signal(table, "rolled", situation))


def _situation(table: Table, roll: Roll) -> Situation | None:
    return Situation.recalled(table.state, roll.occasion) if roll.occasion else None


def _purposes(situation: Situation) -> list[str]:
    return [EVERY_ROLL, *situation.arguments("purpose")]
