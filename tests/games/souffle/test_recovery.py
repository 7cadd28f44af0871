import pytest

from tests.games.souffle.table import combat, damage, gauges, scene


def tended(life_lost=5):
    fight = scene()
    damage(fight, 12 + life_lost)
    fight.send("souffle.tend", actor="thug", target="ana")
    return fight


def life_after(fight, **span):
    fight.send("pass_time", **{"rest": "plain", **span})
    return fight["ana"].gauges["life"]


@pytest.mark.rule("souffle.breath_recovery")
def test_breath_comes_back_a_point_a_minute_but_not_in_a_fight():
    fight = combat()
    damage(fight, 10)
    fight.end_turns(20)
    assert gauges(fight) == (2, 15)
    fight.send("end_combat")
    fight.send("pass_time", minutes=4)
    assert gauges(fight) == (6, 15)


@pytest.mark.rule("souffle.fatigue")
@pytest.mark.parametrize(("condition", "breath"), [("tired", 12), ("exhausted", 2)])
def test_no_breath_comes_back_to_the_exhausted(condition, breath):
    fight = scene()
    damage(fight, 10)
    fight.send("add_condition", target="ana", condition=condition)
    fight.send("pass_time", hours=1, rest="good")
    assert gauges(fight) == (breath, 15)


@pytest.mark.rule("souffle.healing")
def test_a_tended_wound_of_three_points_takes_three_days():
    fight = tended(3)
    assert [life_after(fight, days=1) for _ in range(3)] == [13, 14, 15]


@pytest.mark.rule("souffle.healing")
def test_eight_hours_of_rest_add_up_and_heal_once_a_day():
    fight = tended()
    assert [life_after(fight, hours=hours) for hours in (4, 3, 1, 8, 8, 8)] == [10, 10] + [
        11
    ] * 3 + [12]


@pytest.mark.rule("souffle.healing")
@pytest.mark.parametrize("hour", [1, 10, 20])
def test_a_day_of_rest_heals_one_point_at_whatever_hour_it_starts(hour):
    fight = tended()
    assert life_after(fight, hours=hour, rest="none") == 10
    assert (life_after(fight, days=1), life_after(fight, days=3)) == (11, 14)


@pytest.mark.rule("souffle.healing")
def test_a_new_loss_of_life_needs_tending_again():
    fight = tended()
    fight.send("pass_time", minutes=2)
    damage(fight, 2)
    assert fight["ana"].has("tended")
    damage(fight, 1)
    assert life_after(fight, days=2) == 9


@pytest.mark.rule("souffle.healing")
def test_wounds_care_and_hours_of_rest_follow_a_pc():
    fight = tended()
    assert life_after(fight, hours=5) == 10
    fight.next_encounter()
    assert life_after(fight, hours=3) == 11
    fight.next_encounter()
    assert life_after(fight, hours=8) == 11


def test_a_blow_or_a_cure_that_moves_both_gauges_tells_only_where_it_ends():
    fight = scene()
    hurt, healed = damage(fight, 13), fight.send("heal", target="ana", amount=13)
    assert [event.health for event in hurt.of("health_changed")] == ["wounded"]
    assert [event.health for event in healed.of("health_changed")] == ["unhurt"]
