import pytest

from tests.games.l5r4.dojo import (
    MISS,
    aim,
    armor_tn,
    attack,
    beast,
    combat,
    pool,
    refused,
    samurai,
    scene,
    wound,
    wounds,
)

pytestmark = pytest.mark.rule("l5r4.maneuvers")

SURE = {"attack": pool(5, 99), "damage": pool(6)}
STRONGER = {"contest:akira": [9, 9, 9], "contest:bandit": pool(3)}
WEAKER = {"contest:akira": pool(3), "contest:bandit": [9, 9, 9]}


def test_increased_damage_adds_a_die_for_each_raise():
    maneuvers = [{"id": "increased_damage", "raises": 2}]
    outcome = attack(combat(), maneuvers=maneuvers, raises=1, rolls={"attack": pool(5, 99)})
    assert (outcome.roll("attack").target_number, outcome.roll("damage").formula) == (35, "8k2")


@pytest.mark.parametrize(
    ("margin", "insight_rank", "formula"), [(13, 3, "6k2+6"), (40, 1, "6k2+5")]
)
def test_a_feint_adds_half_the_margin(margin, insight_rank, formula):
    fight, rolls = combat(samurai(insight_rank=insight_rank)), {"attack": pool(5, 28 + margin)}
    assert attack(fight, maneuvers=[{"id": "feint"}], rolls=rolls).roll("damage").formula == formula


@pytest.mark.parametrize(("contest", "prone"), [(STRONGER, True), (WEAKER, False)])
def test_a_knockdown_is_settled_by_strength(contest, prone):
    fight = combat()
    attack(fight, maneuvers=[{"id": "knockdown"}], rolls=SURE | contest)
    assert (wounds(fight), fight["bandit"].has("prone")) == (2, prone)


def test_four_legs_take_four_raises_to_knock_down():
    fight = scene(samurai(void=4), beast(four_legged=True))
    assert aim(fight, maneuvers=[{"id": "knockdown"}])[1] == 40


def test_a_disarmed_foe_has_to_pick_the_weapon_up():
    fight = combat()
    rolls = {"attack": pool(5, 99), **STRONGER}
    outcome = attack(fight, maneuvers=[{"id": "disarm"}], end_turn=True, rolls=rolls)
    assert (outcome.roll("attack").target_number, outcome.roll("damage").formula) == (35, "2k1")
    assert fight.details("bandit").weapon == "unarmed"
    fight.send("l5r4.ready", actor="bandit", weapon="katana")
    assert fight.details("bandit").actions_left == 1


def test_a_called_shot_is_told_to_the_gm():
    outcome = attack(combat(), maneuvers=[{"id": "called_shot", "raises": 3}], rolls=SURE)
    assert outcome.of("l5r4.shot_called")[0].level == 3


def test_an_extra_attack_is_earned_once_a_turn():
    fight, extra = combat(samurai(void=5)), [{"id": "extra_attack"}]
    assert attack(fight, maneuvers=extra, rolls=SURE).roll("attack").target_number == 45
    assert refused(fight, "attack", target="bandit", maneuvers=extra) == "l5r4.maneuvers"
    attack(fight, rolls=MISS)
    assert refused(fight, "attack", target="bandit") == "l5r4.actions"


@pytest.mark.parametrize(
    ("maneuvers", "rule"),
    [
        ([{"id": "feint", "raises": 1}], "maneuvers"),
        ([{"id": "called_shot", "raises": 5}], "maneuvers"),
        ([{"id": "called_shot"}] * 2, "maneuvers"),
        ([{"id": "feint"}, {"id": "knockdown"}], "raises"),
    ],
)
def test_maneuvers_cost_what_they_cost(maneuvers, rule):
    assert refused(combat(), "attack", target="bandit", maneuvers=maneuvers) == f"l5r4.{rule}"


def test_a_guard_shields_a_ward_until_the_guards_next_turn():
    fight = combat(ally=True)
    fight.send("l5r4.guard", actor="akira", target="miyu")
    fight.end_turns(2)
    assert (armor_tn(fight), armor_tn(fight, "miyu")) == (15, 30)
    fight.end_turns()
    assert (armor_tn(fight), armor_tn(fight, "miyu")) == (20, 20)


def test_a_fallen_guard_shields_nobody():
    fight = combat(ally=True)
    fight.send("l5r4.guard", actor="akira", target="miyu")
    wound(fight, 51)
    assert armor_tn(fight, "miyu") == 20
