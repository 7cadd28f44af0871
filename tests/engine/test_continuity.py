import pytest

from arbitre.engine.errors import Invalid
from arbitre.testing import Fight
from brawl.checks import Check
from brawl.game import Brawl


def counters(sheet):
    resets = ("combat", "encounter", "rest", "day")
    return {**sheet, "counters": [{"id": r, "label": r, "max": 2, "resets": r} for r in resets]}


def spent(fight):
    return [id for id, value in fight["ana"].gauges.items() if id != "luck" and value == 0]


def test_wounds_and_lasting_conditions_follow_a_pc(scene):
    scene.send("damage", target="ana", amount=4)
    scene.send("add_condition", target="ana", condition="drunk", source="thug")
    scene.send("add_condition", target="ana", condition="custom", until={"rounds": 3})
    scene.next_encounter()
    assert scene["ana"].gauges["grit"] == 6
    assert [(held.id, held.source) for held in scene["ana"].conditions] == [("drunk", None)]


def test_remainders_of_time_add_up_across_encounters(scene):
    scene.send("damage", target="ana", amount=4)
    scene.send("pass_time", minutes=30, rest="plain")
    scene.next_encounter()
    scene.send("pass_time", minutes=30)
    assert scene["ana"].gauges["grit"] == 6
    scene.send("pass_time", minutes=30, rest="plain")
    assert scene["ana"].gauges["grit"] == 7


def test_each_counter_refills_in_its_own_time(fight, sheet):
    fight.send("edit", target="ana", sheet=counters(sheet))
    for gauge in ("combat", "encounter", "rest", "day"):
        fight.send("set_gauge", target="ana", gauge=gauge, value=0, by="ana")
    fight.send("end_combat")
    assert spent(fight) == ["encounter", "rest", "day"]
    fight.next_encounter()
    assert spent(fight) == ["rest", "day"]
    fight.send("pass_time", hours=8, rest="plain")
    assert spent(fight) == ["day"]
    fight.send("pass_time", hours=16)
    assert spent(fight) == []


def test_leaving_and_joining_in_one_request_keeps_the_wounds(scene):
    hurt = {"type": "damage", "target": "ana", "amount": 4}
    back = [{"type": "leave", "target": "ana"}, {"type": "join", "character": "ana"}]
    decision = scene.request({"commands": [hurt, *back]}).decision
    assert (scene["ana"].gauges["grit"], decision.claimed, decision.released) == (6, (), ())


@pytest.mark.parametrize("value", [-1, 11, 2.5])
def test_a_gauge_cannot_be_set_outside_its_range(scene, value):
    with pytest.raises(Invalid):
        scene.send("set_gauge", target="ana", gauge="grit", value=value)


@pytest.mark.rule("core.pool")
def test_a_pool_is_spent_only_where_it_is_held(sheet, monkeypatch):
    monkeypatch.setattr(Brawl, "pools", ("rounds",))
    monkeypatch.setattr(Check, "decide", lambda self, table: table.change_pool("rounds", 2))
    fight = Fight(Brawl())
    fight.pools = None
    fight.join("ana", sheet, kind="pc")
    assert fight.refused("brawl.check", actor="ana") == "core.pool"
    fight.pools = {"rounds": 3}
    fight.send("brawl.check", actor="ana")
    fight.send("close")
    assert fight.pools == {"rounds": 5}
