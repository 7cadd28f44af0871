import pytest

from arbitre.testing import Fight
from brawl import GAME


def turns_it_lasts(fight, until, target="ana"):
    """How many turns are ended, from now, before the condition is gone."""
    fight.send("add_condition", target=target, condition="drunk", until=until)
    for ended in range(20):
        if not fight[target].has("drunk"):
            return ended
        fight.end_turns()
    raise AssertionError("it never ends")


@pytest.mark.parametrize(
    ("anchor", "edge", "count", "lasts"),
    [
        ("ana", "end", 1, 1),
        ("ana", "start", 1, 3),
        ("ana", "end", 2, 4),
        ("bea", "start", 1, 1),
        ("thug", "start", 1, 2),
        ("thug", "end", 1, 3),
        ("thug", "end", 2, 6),
    ],
)
def test_a_duration_counts_its_anchors_turns(fight, anchor, edge, count, lasts):
    assert turns_it_lasts(fight, {"combatant": anchor, "edge": edge, "turns": count}) == lasts


@pytest.mark.parametrize(("edge", "lasts"), [("end", 2), ("start", 2)])
def test_a_duration_on_the_only_combatant(sheet, edge, lasts):
    fight = Fight(GAME)
    fight.join("ana", sheet)
    fight.send("start_combat")
    assert turns_it_lasts(fight, {"combatant": "ana", "edge": edge, "turns": 2}) == lasts


def test_rounds_count_the_one_under_way(fight):
    fight.end_turns()
    assert turns_it_lasts(fight, {"rounds": 2}) == 5


def test_an_anchor_who_is_skipped_still_counts(fight):
    fight.send("set_gauge", target="bea", gauge="grit", value=0)
    assert turns_it_lasts(fight, {"combatant": "bea", "edge": "end"}) == 1


def test_an_anchor_who_leaves_is_counted_at_the_end_of_each_round(fight):
    until = {"combatant": "thug", "edge": "end", "turns": 2}
    fight.send("add_condition", target="ana", condition="drunk", until=until)
    fight.send("leave", target="thug")
    fight.end_turns(3)
    assert fight["ana"].has("drunk")
    fight.end_turns()
    assert not fight["ana"].has("drunk")


def test_timed_conditions_end_with_the_fight_and_others_stay(fight):
    fight.send("add_condition", target="ana", condition="custom", until={"rounds": 9})
    fight.send("add_condition", target="ana", condition="drunk")
    fight.send("end_combat")
    assert [condition.id for condition in fight["ana"].conditions] == ["drunk"]


def test_in_a_scene_a_minute_is_ten_rounds(scene):
    scene.send("add_condition", target="ana", condition="drunk", until={"rounds": 15})
    scene.send("pass_time", minutes=1)
    assert scene["ana"].condition("drunk").until.rounds == 5
    scene.send("pass_time", minutes=1)
    assert not scene["ana"].has("drunk")
