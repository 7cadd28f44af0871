import pytest
from icepool import d20

from arbitre.engine.errors import Forbidden
from tests.games.sangfroid.table import (
    act,
    afflict,
    attack,
    choices,
    combat,
    free_actions,
    refused,
    scene,
    sheet,
)


def vitality(fight, id="thug"):
    return fight[id].gauges["vitality"]


@pytest.mark.rule("sangfroid.attack")
@pytest.mark.parametrize(("die", "left"), [(12, 15), (13, 20)])
def test_a_hit_is_a_die_at_or_under_the_skill(die, left):
    fight = combat()
    rolled = attack(fight, die=die).roll("attack")
    assert (rolled.formula, rolled.target_number, vitality(fight)) == ("1d20", 12, left)
    assert free_actions(fight) == (False, True)


@pytest.mark.rule("sangfroid.attack")
def test_an_attack_needs_another_living_target():
    fight = combat()
    afflict(fight, "dead", target="thug")
    assert refused(fight, "attack", target="ana") == "sangfroid.attack"
    assert refused(fight, "attack", target="thug") == "sangfroid.zones"


@pytest.mark.rule("sangfroid.attack")
def test_bare_hands_deal_one_point_with_their_own_skill():
    fight = combat({"skills": [{"id": "unarmed", "score": 9}]})
    assert (attack(fight, die=9).roll("attack").target_number, vitality(fight)) == (9, 19)


@pytest.mark.rule("sangfroid.attack")
def test_a_check_works_alike_on_the_table_s_die_and_a_missing_skill_is_zero():
    fight = scene(die=100)
    rolled = act(fight, "check", skill="sailing", rolls={"check": [1]}).roll("check")
    assert (rolled.formula, rolled.target_number, rolled.success) == ("1d100", 0, False)


@pytest.mark.rule("sangfroid.attack")
def test_a_bonus_raises_the_skill_and_a_free_roll_goes_under_its_target():
    fight = scene(sheet(modifiers=[{"label": "Charm", "on": "all", "flat": 3}]))
    check = act(fight, "check", skill="guns", rolls={"check": [15]}).roll("check")
    typed = {"formula": "1d20", "target_number": 12, "rolls": {"free": [14]}}
    free = fight.send("roll", actor="ana", **typed).roll("free")
    for rolled in (check, free):
        assert (rolled.formula, rolled.target_number, rolled.success) == ("1d20", 15, True)


@pytest.mark.rule("sangfroid.defense")
@pytest.mark.parametrize(
    ("choice", "die", "left", "actions"),
    [
        ("dodge_move", 8, 20, (True, False)),
        ("dodge_move", 9, 15, (True, False)),
        ("dodge_main", 8, 20, (False, True)),
        ("block", 11, 20, (False, True)),
        ("block", 12, 15, (False, True)),
        ("none", 1, 15, (True, True)),
    ],
)
def test_a_defence_spends_an_action_ahead_of_the_turn_to_cancel_a_hit(choice, die, left, actions):
    fight = combat(first="thug")
    attack(fight, "thug", "ana")
    assert choices(fight) == (["dodge_move", "dodge_main", "block", "none"], "dodge_move")
    fight.answer(choice, rolls={"defense": [die]})
    fight.end_turns()
    assert (vitality(fight, "ana"), free_actions(fight)) == (left, actions)


@pytest.mark.rule("sangfroid.defense")
def test_only_the_defences_still_possible_are_offered():
    fight = combat()
    act(fight, "move", metres=1, end_turn=True)
    attack(fight, "thug", "ana")
    assert choices(fight) == (["dodge_main", "block", "none"], "none")
    fight.answer("block", rolls={"defense": [1]})
    attack(fight, "thug", "ana", force=True)
    assert (fight.prompts(), vitality(fight, "ana")) == ([], 15)


@pytest.mark.rule("sangfroid.armor", "sangfroid.wear")
@pytest.mark.parametrize(
    ("weapon", "armor", "lost", "armor_left"),
    [
        ("ordinary", 2, 3, 2),
        ("ordinary", 1.5, 4, 1.5),
        ("powder", 2, 3, 1.5),
        ("powder", 6, 0, 5.5),
        ("powder", 0, 5, 0),
        ("pils", 2, 4, 1),
        ("pils", 0.5, 5, 0),
    ],
)
def test_whole_levels_stop_damage_and_wear_comes_after(weapon, armor, lost, armor_left):
    fight = combat(thug=sheet(armor=armor))
    attack(fight, weapon=weapon)
    assert (20 - vitality(fight), fight["thug"].gauges["armor"]) == (lost, armor_left)


@pytest.mark.rule("sangfroid.wear")
def test_a_dodged_shot_wears_nothing():
    fight = combat(thug=sheet(armor=2))
    attack(fight, weapon="pils", defense=1)
    assert fight["thug"].gauges["armor"] == 2


@pytest.mark.rule("sangfroid.armor")
@pytest.mark.parametrize(("armor", "left"), [(True, 17), (False, 15)])
def test_armour_stops_the_gm_s_damage_only_when_asked(armor, left):
    fight = scene(thug=sheet(armor=2.5))
    fight.send("damage", target="thug", amount=5, armor=armor)
    assert vitality(fight) == left


@pytest.mark.rule("sangfroid.states")
@pytest.mark.parametrize(("options", "left"), [({}, 18), ({"bleeding_damage": 3}, 14)])
def test_bleeding_costs_vitality_at_each_round_s_end_through_any_armour(options, left):
    fight = combat(thug=sheet(armor=4), **options)
    afflict(fight, "bleeding", target="thug")
    fight.end_turns(5)
    assert (vitality(fight), fight.details("thug").wounds) == (left, ())


@pytest.mark.rule("sangfroid.states")
@pytest.mark.parametrize(("options", "penalty"), [({}, 2), ({"dazed_penalty": 5}, 5)])
def test_a_daze_lowers_every_skill(options, penalty):
    fight = combat(**options)
    afflict(fight, "dazed")
    afflict(fight, "dazed", target="thug")
    skills = [rolled.target_number for rolled in attack(fight).of("rolled")]
    assert skills == [12 - penalty, 8 - penalty]


def test_spectators_follow_a_blow_without_the_npc_s_numbers():
    fight = combat(thug=sheet(armor=1))
    attack(fight, weapon="pils")
    assert [event.text for event in fight.told("spectator")] == [
        "Ana attacks Thug (Pils).",
        "Ana is on target: 1, for 12 or less. (real dice)",
        "Thug fails to avoid it. (real dice)",
        "Thug takes the hit.",
        "Thug looks a little the worse for wear.",
    ]


def test_the_odds_of_an_attack_count_armour_and_the_dodge_in_its_damage():
    fight, blow = combat(thug=sheet(armor=2)), {"actor": "ana", "target": "thug", "weapon": "pils"}
    odds = fight.odds("sangfroid.attack", **blow)
    assert odds.success == pytest.approx(float(d20.probability("<=", 12)))
    assert odds.expected_damage == pytest.approx(4 * float(((d20 <= 12) & (d20 > 8)).mean()))
    fight.send("edit", target="thug", answers={"sangfroid.defend": "block"})
    blocked = fight.odds("sangfroid.attack", **blow).expected_damage
    assert blocked == pytest.approx(4 * float(((d20 <= 12) & (d20 > 11)).mean()))
    with pytest.raises(Forbidden):
        fight.odds("sangfroid.attack", by="ana", **blow)


@pytest.mark.parametrize(("score", "chance"), [(0, 0), (7, 0.35), (25, 1)])
def test_the_odds_of_a_check_and_of_care_are_the_skill_over_the_die(score, chance):
    fight = scene(sheet(care=score))
    check = fight.odds("sangfroid.check", actor="ana", skill="care")
    care = fight.odds("sangfroid.treat", actor="ana", target="ana")
    assert check.success == care.success == pytest.approx(chance)


def test_real_attacks_hit_and_hurt_as_the_odds_say():
    fight, runs, hits, lost = combat(seed=1), 400, 0, 0
    odds, version = fight.odds("sangfroid.attack", actor="ana", target="thug"), fight.state.version
    for _ in range(runs):
        hits += act(fight, "attack", target="thug").roll("attack").success
        lost += 20 - vitality(fight)
        fight.send("undo", to=version)
    assert hits / runs == pytest.approx(odds.success, abs=0.075)
    assert lost / runs == pytest.approx(odds.expected_damage, abs=0.36)
