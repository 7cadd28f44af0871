"""Several sources of fear at once."""

import pytest

from tests.games.l5r4.dojo import beast, samurai, scene, start, wound

pytestmark = pytest.mark.rule("l5r4.fear")


def fear_of(fight):
    afraid = fight["akira"].condition("afraid")
    return afraid and (afraid.level, afraid.source)


def frighten(fight, rank, source, *values):
    fight.send("l5r4.frighten", targets=["akira"], rank=rank, source=source, rolls={"fear": values})


def twice_afraid():
    fight = scene()
    fight.join("ghost", samurai())
    frighten(fight, 1, "bandit", 2, 2, 2)
    frighten(fight, 3, "ghost", 9, 9)
    assert fear_of(fight) == (3, "ghost")
    return fight


def test_a_lesser_fear_comes_back_when_the_greater_is_gone():
    fight = twice_afraid()
    fight.send("leave", target="ghost")
    assert fear_of(fight) == (1, "bandit")
    wound(fight, 58, "bandit")
    assert fear_of(fight) is None


def test_a_lesser_fear_whose_source_went_first_does_not_come_back():
    fight = twice_afraid()
    wound(fight, 58, "bandit")
    fight.send("leave", target="ghost")
    assert fear_of(fight) is None


def test_fears_that_have_passed_do_not_come_back():
    fight = twice_afraid()
    fight.send("pass_time", hours=1)
    frighten(fight, 2, "ghost", 2, 2, 2)
    fight.send("leave", target="ghost")
    assert fear_of(fight) is None


@pytest.mark.rule("l5r4.creatures")
def test_the_fear_of_a_pack_lasts_until_its_last_member_dies():
    fight = scene(bandit=beast(fear=2))
    fight.join("ghost", beast(fear=2))
    start(fight, fear=[2, 2, 2])
    wound(fight, 58, "bandit")
    assert fear_of(fight) == (2, "ghost")
    wound(fight, 58, "ghost")
    assert fear_of(fight) is None
