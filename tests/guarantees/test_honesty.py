"""Nothing is fudged unseen."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.guarantees.campaign import Campaign, of_type
from tests.rest.table import SHEET, client, problem

ROLL = {"type": "roll", "actor": "akira", "formula": "10d1000"}
ONLOOKERS = ("rival", "spectator")


def rolls_in(history):
    return [event for entry in history for event in of_type(entry["events"], "rolled")]


def test_an_undone_roll_stays_in_everyones_log(table):
    table.join("Akira", "player")
    rolled = table.send({"command": ROLL}, "player").json()
    table.play("undo")
    for who in ONLOOKERS:
        *_, undone, undo = table.history(who)
        assert (undone["undone"], undone["events"]) == (True, rolled["events"])
        assert of_type(undo["events"], "undone")
        assert "~~" in table.get(f"{table.encounter}/report", who).text


@pytest.mark.parametrize("actor", ["akira", "bandit"])
def test_typed_dice_are_marked_for_everyone(table, actor):
    table.start_fight()
    table.play("roll", actor=actor, formula="1d6", rolls=[{"purpose": "free", "values": [6]}])
    table.play("roll", actor=actor, formula="1d6")
    for who in ONLOOKERS:
        typed, thrown = rolls_in(table.history(who))[-2:]
        assert (typed["source"], thrown["source"]) == ("manual", "service")


def test_a_forced_command_is_marked_for_everyone(table):
    table.start_fight()
    attack = {"command": {"type": "l5r4.attack", "actor": "bandit", "target": "akira"}}
    problem(table.send(attack), 409, "rule_violation")
    assert table.send(attack | {"force": True}).is_success
    for who in ONLOOKERS:
        [forced] = of_type(table.history(who)[-1]["events"], "forced")
        assert forced["command"] == "l5r4.attack"


@pytest.mark.parametrize(
    "fudge",
    [{"force": True}, {"secret": True}, {"rolls": [{"purpose": "free", "values": [9] * 10}]}],
)
def test_a_player_neither_forces_nor_hides_nor_types(table, fudge):
    table.join("Akira", "player")
    problem(table.send({"command": ROLL} | fudge, "player"), 403, "forbidden")


def test_a_refusal_or_an_undo_gives_a_player_no_second_roll(table):
    table.join("Akira", "player")
    doomed = {"type": "end_turn", "actor": "akira"}
    reply = table.send({"commands": [ROLL, doomed]}, "player").json()
    assert (reply["remaining"], reply["refused"]["code"]) == (1, "rule_violation")
    assert rolls_in(table.history("spectator")) == of_type(reply["events"], "rolled") != []

    problem(table.send({"command": {"type": "undo"}}, "player"), 403, "forbidden")
    table.play("note", "player", message="A step back, then another?")
    table.play("undo", "player")
    for undo in ({"type": "undo"}, {"type": "undo", "to": 1}):
        problem(table.send({"command": undo}, "player"), 403, "forbidden")


def at_once(table, nodes, who, paths, body, **headers):
    """The same body to each path, on each node in turn."""

    def send(node, path):
        with client(node.url, table.tokens[who]) as http:
            return http.post(f"{path}/commands", json=body, headers=headers)

    with ThreadPoolExecutor(len(paths)) as senders:
        return list(senders.map(send, nodes * len(paths), paths))


def test_two_nodes_give_one_roll_for_a_key_and_one_encounter_for_a_pc(two_nodes):
    with Campaign(two_nodes[0].url) as table:
        table.join("Akira", "player")
        key = {"Idempotency-Key": "once"}
        replies = at_once(
            table, two_nodes, "player", [table.encounter] * 6, {"command": ROLL}, **key
        )
        table.play("undo")
        replies.append(table.send({"command": ROLL}, "player", headers=key))
        [roll] = rolls_in(table.history())
        assert [reply.json()["events"] for reply in replies] == [[roll]] * 7

        rivals = [f"/v1/encounters/{table.create('encounters', name=n)['id']}" for n in "ab"]
        for move in (False, True) * 3:
            pc = table.create("characters", name="Miyu", kind="pc", sheet=SHEET)["id"]
            join = {"command": {"type": "join", "character": pc, "move": move}}
            replies = at_once(table, two_nodes, "gm", rivals, join)
            assert sorted(r.status_code for r in replies) == [200, 200 if move else 409]
            views = [table.get(path).json() for path in rivals]
            holders = [v["id"] for v in views for c in v["combatants"] if c["character"] == pc]
            assert holders == [table.get(f"{table.campaign}/characters/{pc}").json()["encounter"]]


@pytest.mark.parametrize("move", [True, False])
def test_a_join_that_is_not_run_leaves_the_pc_where_it_was(table, move):
    pcs = [table.create("characters", name=n, kind="pc", sheet=SHEET)["id"] for n in ("A", "B")]
    for pc in pcs:
        table.play("join", character=pc)
    table.seat("thrower", dice="manual")
    first = table.encounter
    table.encounter = f"/v1/encounters/{table.create('encounters', name='Next')['id']}"
    table.join("Akira", "thrower")
    joins = [{"type": "join", "character": pc, "move": True} for pc in pcs]
    reply = table.send({"commands": [joins[0], ROLL, joins[1] | {"move": move}]}).json()
    assert reply["remaining"] == 1
    assert [c["id"] for c in reply["view"]["combatants"]] == ["akira", "a"]
    assert [c["id"] for c in table.get(first).json()["combatants"]] == ["b"]
