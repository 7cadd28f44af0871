import pytest

from arbitre.engine.errors import Invalid
from tests.games.sangfroid.table import (
    act,
    afflict,
    attack,
    combat,
    free_actions,
    put,
    refused,
    scene,
    sheet,
)


def strain(fight, **fields):
    return fight.send("sangfroid.strain", target="ana", **fields)


@pytest.mark.rule("sangfroid.zones")
@pytest.mark.parametrize(
    ("changes", "gauge", "zones"),
    [
        ({}, "vitality", {16: "healthy", 15: "light", 11: "light", 10: "serious", 6: "serious"}),
        ({}, "vitality", {5: "incapacitating"}),
        ({}, "composure", {6.5: "calm", 6: "stress", 3.5: "stress", 3: "panic", 0: "collapse"}),
        ({}, "endurance", {6.5: "fresh", 6: "tired", 3.5: "tired", 3: "exhausted"}),
        ({"vitality": 13}, "vitality", {10: "healthy", 9: "light", 7: "light", 6: "serious"}),
        ({"composure": 9}, "composure", {5.5: "calm", 5: "stress", 3: "stress", 2.5: "panic"}),
        ({"zones": {"tired": 8.5}}, "endurance", {9: "fresh", 8.5: "tired", 3: "exhausted"}),
    ],
)
def test_zones_are_shares_of_the_gauge_unless_the_sheet_gives_them(changes, gauge, zones):
    fight = scene(sheet(**changes))
    for value, zone in zones.items():
        put(fight, **{gauge: value})
        assert getattr(fight.details("ana"), f"{gauge}_zone") == zone


@pytest.mark.rule("sangfroid.zones")
@pytest.mark.parametrize("zones", [{"light": 21}, {"serious": 16}, {"stress": 2}])
def test_zones_out_of_order_are_refused(zones):
    with pytest.raises(Invalid) as error:
        scene(thug=sheet(zones=zones))
    assert error.value.members["pointer"].endswith(f"/zones/{next(iter(zones))}")


@pytest.mark.rule("sangfroid.zones")
def test_a_hit_that_ends_in_a_worse_zone_records_one_wound():
    fight = scene()
    for amount in (4, 1, 1, 10):
        fight.send("damage", target="ana", amount=amount)
    assert fight.details("ana").wounds == ("light", "incapacitating")


@pytest.mark.rule("sangfroid.zones")
def test_at_zero_vitality_one_is_down_and_only_the_gm_rules_a_death():
    fight = combat()
    fight.send("damage", target="ana", amount=99)
    assert (fight["ana"].status, fight.active) == ("down", ("thug",))
    assert refused(fight, "check", skill="guns") == "sangfroid.zones"
    assert not attack(fight, "thug", "ana").of("prompt_opened")
    afflict(fight, "dead")
    fight.send("heal", target="ana", amount=3)
    fight.next_encounter()
    assert (fight["ana"].status, fight["ana"].gauges["vitality"]) == ("dead", 0)


@pytest.mark.rule("sangfroid.keep_calm", "sangfroid.catch_breath")
@pytest.mark.parametrize(
    ("verb", "gauge"), [("keep_calm", "composure"), ("catch_breath", "endurance")]
)
@pytest.mark.parametrize(("before", "after"), [(0, 0.5), (3, 3.5), (3.5, 4.5), (9.5, 10)])
def test_a_whole_turn_restores_half_a_point_in_the_worst_zones_and_else_one(
    verb, gauge, before, after
):
    fight = combat()
    put(fight, **{gauge: before})
    act(fight, verb, by="ana")
    assert (fight["ana"].gauges[gauge], free_actions(fight)) == (after, (False, False))


@pytest.mark.rule("sangfroid.keep_calm", "sangfroid.catch_breath")
@pytest.mark.parametrize("verb", ["keep_calm", "catch_breath"])
def test_a_whole_turn_needs_both_actions(verb):
    fight = combat()
    act(fight, "move", metres=1)
    assert refused(fight, verb) == "sangfroid.actions"


def test_strain_takes_exact_half_points_and_must_take_something():
    fight = scene()
    strain(fight, composure=0.5, endurance=2.5)
    assert [fight["ana"].gauges[id] for id in ("composure", "endurance")] == [9.5, 7.5]
    with pytest.raises(Invalid):
        strain(fight)


@pytest.mark.rule("sangfroid.panic")
def test_falling_into_panic_tosses_a_coin_and_then_a_die_once():
    entries = [{"coin": 1, "die": 17, "text": "flees."}, {"coin": 2, "die": 17, "text": "freezes."}]
    fight = scene(panic_table=entries)
    assert not strain(fight, composure=6.5).of("rolled")
    outcome = strain(fight, composure=0.5, rolls={"coin": [2], "panic": [17]})
    assert [(r.purpose, r.formula) for r in outcome.of("rolled")] == [
        ("coin", "1d2"),
        ("panic", "1d20"),
    ]
    assert outcome.texts[-1] == "Ana panics: freezes."
    assert not strain(fight, composure=1).of("rolled")


@pytest.mark.rule("sangfroid.panic")
def test_the_gm_s_word_causes_a_panic_which_a_player_can_roll_with_real_dice():
    fight = scene()
    fight.join("bo", sheet(), kind="pc", dice="manual")
    fight.send("sangfroid.panic", target="bo")
    fight.answer(values=[1], by="bo")
    (panicked,) = fight.answer(values=[4], by="bo").of("sangfroid.panicked")
    assert (panicked.coin, panicked.die, panicked.entry) == (1, 4, None)


@pytest.mark.rule("sangfroid.collapse")
def test_in_a_collapse_the_vice_takes_over_with_no_coin_and_no_die():
    fight = scene(sheet(vice="gambling"))
    for outcome in (strain(fight, composure=10), fight.send("sangfroid.panic", target="ana")):
        assert (outcome.texts[-1], outcome.of("rolled")) == (
            "Ana gives in to a vice: gambling.",
            [],
        )


@pytest.mark.rule("sangfroid.collapse")
def test_the_collapsed_can_only_keep_calm_until_they_leave_the_zone():
    fight = combat()
    afflict(fight, "collapsed")
    assert fight["ana"].gauges["composure"] == 0
    assert refused(fight, "attack", target="thug") == "sangfroid.collapse"
    assert not attack(fight, "thug", "ana", force=True).of("prompt_opened")
    assert not act(fight, "keep_calm").of("rolled")
    assert not fight["ana"].has("collapsed")
