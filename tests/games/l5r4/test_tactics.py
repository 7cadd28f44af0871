import pytest

from arbitre.engine.records import tag_of
from arbitre.games.l5r4 import GAME
from tests.games.l5r4.dojo import afflict, attack, combat, wound


def next_command(fight, id="akira"):
    return GAME.tactic(fight.state, fight[id])


def test_one_attacks_the_most_wounded_foe_standing_and_then_passes():
    fight = combat(ally=True)
    wound(fight, 5, "miyu")
    assert next_command(fight, "bandit").target == "miyu"
    wound(fight, 51, "miyu")
    assert next_command(fight, "bandit").target == "akira"
    attack(fight)
    assert next_command(fight) is None


@pytest.mark.parametrize(
    ("condition", "verb"), [("prone", "stand_up"), ("entangled", "break_free"), ("sinking", "swim")]
)
def test_one_gets_out_of_trouble_first(condition, verb):
    fight = combat()
    afflict(fight, condition)
    assert tag_of(next_command(fight)) == f"l5r4.{verb}"


def test_the_down_spend_void_to_act():
    fight = combat()
    wound(fight, 45)
    assert next_command(fight).use == "act"
