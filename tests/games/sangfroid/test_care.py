import pytest

from arbitre.engine.errors import Forbidden, Invalid
from tests.games.sangfroid.table import act, afflict, combat, free_actions, refused, scene, sheet


def hurt(*hits, thug=None):
    fight = scene(sheet(vitality=40), thug)
    for amount in hits:
        fight.send("damage", target="ana", amount=amount)
    return fight


def treat(fight, die=1, **fields):
    return act(fight, "treat", "thug", target="ana", rolls={"care": [die]}, **fields)


def condition(fight):
    return fight["ana"].gauges["vitality"], fight.details("ana").wounds


def states(fight):
    return [held.id for held in fight["ana"].conditions]


@pytest.mark.rule("sangfroid.care")
@pytest.mark.parametrize(("care", "restored"), [(10, 5), (11, 5), (12, 6)])
def test_care_restores_half_its_score_rounded_down(care, restored):
    fight = hurt(12, thug=sheet(care=care))
    treat(fight, care)
    assert condition(fight) == (28 + restored, ("light",))


@pytest.mark.rule("sangfroid.care")
def test_care_may_cure_a_light_wound_instead():
    fight = hurt(12)
    treat(fight, effect="light_wound")
    assert condition(fight) == (28, ())
    second = {"target": "ana", "effect": "light_wound", "again": True}
    assert refused(fight, "treat", "thug", **second) == "sangfroid.care"


@pytest.mark.rule("sangfroid.care")
def test_care_does_not_tell_a_player_which_wounds_an_npc_has():
    outcome = act(scene(), "treat", by="ana", target="thug", effect="light_wound")
    assert outcome.rolls("care")


@pytest.mark.rule("sangfroid.care")
@pytest.mark.parametrize(("state", "left"), [(None, "dazed"), ("dazed", "bleeding")])
def test_care_ends_one_state(state, left):
    fight = hurt()
    assert refused(fight, "treat", target="ana", state="dazed") == "sangfroid.care"
    afflict(fight, "dazed", "bleeding")
    treat(fight, state=state)
    assert states(fight) == [left]


@pytest.mark.rule("sangfroid.care_daily")
def test_one_attempt_a_day_on_a_person_whoever_treats_and_however_it_went():
    fight = hurt(12)
    treat(fight, 20)
    assert refused(fight, "treat", target="ana") == "sangfroid.care_daily"
    with pytest.raises(Forbidden):
        act(fight, "treat", by="ana", target="ana", again=True)
    treat(fight, again=True)
    fight.next_encounter()
    fight.send("pass_time", hours=23)
    assert condition(fight) == (33, ("light",))
    assert refused(fight, "treat", target="ana") == "sangfroid.care_daily"
    fight.send("pass_time", hours=1)
    assert act(fight, "treat", target="ana").rolls("care")


@pytest.mark.rule("sangfroid.care_failure")
def test_failed_care_does_nothing_but_use_up_one_kit():
    fight = hurt(12, thug=sheet(kits=["salve", "splint", "salve"]))
    afflict(fight, "bleeding")
    treat(fight, 11, kit="salve")
    assert (condition(fight), states(fight)) == ((28, ("light",)), ["bleeding"])
    treat(fight, 10, kit="salve", again=True)
    assert fight["thug"].sheet.kits == ("splint", "salve")
    with pytest.raises(Invalid):
        treat(fight, kit="leeches", again=True)


@pytest.mark.rule("sangfroid.care_cap")
@pytest.mark.parametrize(
    ("hits", "after"),
    [
        ((22,), (20, ("serious",))),
        ((28,), (17, ("serious",))),
        ((22, 10), (10, ("serious", "incapacitating"))),
    ],
)
def test_vitality_stops_at_the_top_of_the_worst_wound_s_zone(hits, after):
    fight = hurt(*hits)
    treat(fight)
    assert condition(fight) == after


@pytest.mark.rule("sangfroid.care_cap")
def test_only_mending_a_wound_lifts_its_cap():
    fight = hurt(22)
    fight.next_encounter()
    fight.send("heal", target="ana", amount=10)
    assert condition(fight) == (20, ("serious",))
    fight.send("sangfroid.mend", target="ana", wound="serious")
    fight.send("heal", target="ana", amount=10)
    assert condition(fight) == (30, ())
    assert fight.refused("sangfroid.mend", target="ana", wound="serious") == "sangfroid.care_cap"


@pytest.mark.rule("sangfroid.care_combat", "sangfroid.care_daily")
def test_in_combat_care_takes_the_main_action_ends_a_state_and_restores_nothing():
    fight = combat(first="thug")
    fight.send("damage", target="ana", amount=6)
    afflict(fight, "bleeding")
    treat(fight)
    assert (condition(fight), states(fight)) == ((14, ("light",)), [])
    assert free_actions(fight, "thug") == (False, True)
    fight.send("end_combat")
    treat(fight)
    assert condition(fight) == (19, ("light",))
