import pytest

from tests.games.l5r4.dojo import (
    afflict,
    armor_tn,
    combat,
    pool,
    refused,
    samurai,
)

pytestmark = pytest.mark.rule("l5r4.grapple")

AKIRA_WINS = {"contest:akira": [9, 9, 9], "contest:bandit": pool(3)}
BANDIT_WINS = {"contest:akira": pool(3), "contest:bandit": [9, 9, 9]}


def grapple(fight, action, actor="akira", **fields):
    return fight.send("l5r4.grapple", actor=actor, action=action, **fields)


def grappling(**options):
    fight = combat(bandit=samurai(armor="light"), **options)
    grapple(fight, "start", target="bandit", rolls={"attack": [7, 7, 6]})
    return fight


def in_control():
    fight = grappling()
    for _ in range(2):
        fight.end_turns(rolls=AKIRA_WINS)
    return fight


def test_a_grapple_ignores_armour_and_holds_both():
    fight = grappling()
    assert (armor_tn(fight), armor_tn(fight, "bandit")) == (5, 10)
    assert fight.view("spectator").details.grapples[0].controller == "akira"


def test_each_turn_opens_with_a_contest_for_control():
    fight = grappling()
    fight.end_turns(rolls=AKIRA_WINS)
    assert refused(fight, "grapple", "bandit", action="hit") == "l5r4.grapple"
    assert refused(fight, "attack", "bandit", target="akira") == "l5r4.grapple"
    fight.end_turns(rolls=BANDIT_WINS)
    assert refused(fight, "grapple", action="break") == "l5r4.grapple"


def test_a_hit_deals_unarmed_damage_with_no_attack_roll():
    outcome = grapple(in_control(), "hit")
    assert [(r.purpose, r.formula) for r in outcome.of("rolled")] == [("damage", "3k1")]


@pytest.mark.parametrize(
    ("action", "conditions", "actions"),
    [("throw", ["prone"], 0), ("break", [], 1), ("pass", ["grappled"], 2)],
)
def test_the_controller_throws_breaks_or_holds_on(action, conditions, actions):
    fight = in_control()
    grapple(fight, action)
    assert [condition.id for condition in fight["bandit"].conditions] == conditions
    assert fight.details("akira").actions_left == actions
    assert fight["akira"].has("grappled") == (action == "pass")


@pytest.mark.parametrize(
    "command",
    [
        {"type": "leave", "target": "bandit"},
        {"type": "damage", "target": "bandit", "amount": 52},
        {"type": "remove_condition", "target": "bandit", "condition": "grappled"},
        {"type": "end_combat"},
    ],
)
def test_nobody_is_left_grappling_alone(command):
    fight = grappling()
    fight.request({"command": command})
    assert (fight["akira"].conditions, fight.view().details) == ((), None)


def test_a_third_can_join_and_the_grapple_outlasts_the_first():
    fight = grappling(ally=True)
    grapple(fight, "start", "miyu", target="bandit", force=True, rolls={"attack": [2, 2, 2]})
    fight.send("leave", target="akira")
    assert fight.view().details.grapples[0].members == ("bandit", "miyu")


@pytest.mark.rule("l5r4.entangled")
def test_no_void_point_is_spent_on_a_grapple_that_takes_no_roll():
    fight = combat()
    afflict(fight, "entangled", "bandit")
    fight.send("l5r4.grapple", actor="akira", action="start", target="bandit", void=True)
    assert fight["akira"].has("grappled")
    assert fight["akira"].gauges["void"] == 3
