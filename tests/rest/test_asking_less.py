"""The options with which a page pays only for what it shows."""

import pytest

from tests.rest.table import problem

NOTE = {"command": {"type": "note", "message": "Rain."}}
ATTACK = {"type": "l5r4.attack", "actor": "akira", "target": "bandit"}


def actors(actions):
    return {action["actor"] for action in actions}


def form_odds(table, commands, who="gm", **more):
    body = {"commands": commands, **more}
    return table.call(who, "POST", f"{table.encounter}/odds/form", json=body)


def test_a_gm_gets_only_the_actions_of_whoever_is_up(table):
    table.start_fight()
    active = {"actions_for": "active"}
    everyones = table.send(NOTE, params={"actions": True}).json()
    assert actors(everyones["actions"]) == {"akira", "bandit", None}
    assert actors(table.send(NOTE, params=active).json()["actions"]) == {"akira", None}
    listed = table.get(f"{table.encounter}/actions", params=active).json()
    assert actors(listed["items"]) == {"akira", None}
    with table.stream(who="gm", **active) as gm, table.stream(who="player", **active) as player:
        assert actors(next(gm)[2]["actions"]) == actors(next(player)[2]["actions"])
        table.play("end_turn", actor="akira")
        assert actors(next(gm)[2]["actions"]) == {"bandit", None}
        assert actors(next(player)[2]["actions"]) == {"akira", None}


def test_a_lesser_action_comes_in_brief_and_is_asked_for_whole(table):
    table.start_fight()
    reply = table.send(NOTE, params={"actions_for": "active", "brief": True}).json()
    assert all(action["main"] for action in reply["actions"])
    [damage] = [action for action in reply["lesser"] if action["type"] == "damage"]
    assert damage["targets"] == ["akira", "bandit"]
    query = {"type": "damage", "label": damage["label"]}
    [whole] = table.get(f"{table.encounter}/actions", params=query).json()["items"]
    assert [field["name"] for field in whole["fields"]][:2] == ["target", "amount"]


@pytest.mark.parametrize(
    ("query", "pointer"),
    [
        ({"explain": True}, "/explain"),
        ({"brief": True}, "/brief"),
        ({"actions": False, "actions_for": "active"}, "/actions_for"),
        ({"actions_for": "akira"}, "/actions_for"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused_before_the_command_runs(table, query, pointer):
    assert problem(table.send(NOTE, params=query), 422, "invalid")["pointer"] == pointer
    assert table.get(table.encounter).json()["version"] == 0


def test_a_search_that_can_find_nothing_is_refused(table):
    table.start_fight()
    for query, pointer, hint in (
        ({"type": "l5r4.atack"}, "/type", "l5r4.attack"),
        ({"actor": "akira", "actions_for": "all"}, "/actor", "not both"),
    ):
        refusal = problem(table.get(f"{table.encounter}/actions", params=query), 422, "invalid")
        assert (refusal["pointer"], hint in refusal["detail"]) == (pointer, True)


def test_one_request_weighs_every_number_of_raises(table):
    version = table.start_fight()["version"]
    reply = form_odds(table, [ATTACK | {"raises": raises} for raises in range(4)]).json()
    *allowed, beyond_void = reply["items"]
    assert reply["version"] == version
    # Reflexes 3 give an armour TN of 20, and Void 2 allows two raises.
    assert [each["odds"]["target_number"] for each in allowed] == [20, 25, 30]
    alone = table.call("gm", "POST", f"{table.encounter}/odds", json={"command": ATTACK})
    assert allowed[0] == {"odds": alone.json(), "refused": None}
    assert beyond_void["odds"] is None
    assert beyond_void["refused"]["rule"] == "l5r4.raises"


def test_a_form_keeps_an_npcs_numbers_and_the_gms_rights(table):
    table.start_fight()
    check = {"type": "roll", "formula": "1d6", "target_number": 4}
    attack, roll = form_odds(table, [ATTACK, check], "player").json()["items"]
    assert (attack["refused"]["code"], roll["odds"]["success"]) == ("forbidden", 0.5)
    problem(form_odds(table, [check], "player", force=True), 403, "forbidden")
    assert problem(form_odds(table, [check] * 101), 422, "invalid")["pointer"] == "/commands"


@pytest.mark.parametrize("prefer", ["return=minimal", 'wait=5, Return = "minimal"; x=1'])
def test_a_minimal_reply_lacks_only_the_view(table, prefer):
    key = {"Idempotency-Key": "once"}
    minimal = table.send(NOTE, headers=key | {"Prefer": prefer})
    whole = table.send(NOTE, headers=key | {"Prefer": "return=representation"})
    assert minimal.headers["Preference-Applied"] == "return=minimal"
    assert "Preference-Applied" not in whole.headers
    assert minimal.json() | {"view": whole.json()["view"]} == whole.json()
    assert "view" not in minimal.json()


def test_a_phone_that_wakes_gets_the_missed_events_and_one_view(table):
    for number in range(1, 5):
        table.note(f"Note {number}")
    with table.stream(who="player", after=1) as messages:
        one_by_one = [next(messages)[2] for _ in range(3)]
    with table.stream(who="player", after=1, catch_up=True) as messages:
        kind, id, update = next(messages)
        table.note()
        assert next(messages)[2]["missed"] == []
    assert (kind, id) == ("update", "4")
    missed = [{"version": each["version"], "events": each["events"]} for each in one_by_one[:2]]
    assert update == one_by_one[2] | {"missed": missed}
