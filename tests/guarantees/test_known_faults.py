"""Faults that users have reported against other tools, ruled out over HTTP.

Leaks through the log or an undo are in `test_secrets.py`, and those of one game's dice among its
rules' tests.
"""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.guarantees.campaign import Campaign, of_type
from tests.rest.table import problem


def fight(table, *names):
    """They act in this order."""
    for name in names:
        table.join(name)
    rolls = [
        {"purpose": "initiative", "actor": name, "values": [9 - rank] * 4}
        for rank, name in enumerate(names)
    ]
    table.play("start_combat", rolls=rolls)


def turn(table):
    seen = table.view("spectator")["turn"]
    return seen["round"], *seen["active"]


def pass_turns(table, count):
    """Whose turns they were, with their rounds."""
    turns = []
    for _ in range(count):
        turns.append(turn(table))
        table.play("end_turn", actor=turns[-1][1])
    return turns


def test_an_ambusher_neither_shows_in_the_turn_order_nor_stalls_it(table):
    table.join("lurker", hidden=True)
    fight(table, "a", "b")
    assert table.view("player")["turn"]["order"] == ["a", "b"]
    assert pass_turns(table, 4) == [(1, "a"), (1, "b"), (2, "a"), (2, "b")]


def test_simultaneous_plays_are_all_judged_and_answered(table):
    senders = ["gm", "player", "rival"] * 4
    with ThreadPoolExecutor(len(senders)) as pool:
        replies = list(pool.map(lambda who: table.play("roll", who, formula="1d6"), senders))
    assert sorted(reply["version"] for reply in replies) == list(range(1, 13))


def test_a_player_cannot_undo_anothers_move(table):
    table.play("note", "player", message="I draw my sword.")
    problem(table.send({"command": {"type": "undo"}}, "rival"), 403, "forbidden")
    assert of_type(table.play("undo", "player")["events"], "undone")


def test_a_deploy_wipes_no_fight_and_resuming_takes_only_a_token_and_a_cursor(start_node):
    node = start_node()
    with Campaign(node.url) as table:
        table.seat("thrower", dice="manual")
        table.join("Akira", "thrower")
        before = table.play("roll", "thrower", actor="akira", formula="2d6")["view"]
        node.restart()
        assert table.view("thrower") == before
        table.play("answer", "thrower", prompt=before["prompts"][0]["id"], values=[3, 4])
        with table.stream(after=1) as messages:
            assert [next(messages)[:2] for _ in range(2)] == [("update", "2"), ("update", "3")]


def test_the_last_combatant_leaving_on_its_turn_moves_play_forwards(table):
    fight(table, "a", "b", "c")
    pass_turns(table, 2)
    table.play("leave", target="c")
    assert pass_turns(table, 3) == [(2, "a"), (2, "b"), (3, "a")]


def test_joining_is_no_new_turn(table):
    fight(table, "a", "b")
    pass_turns(table, 1)
    reply = table.join("c", rolls=[{"purpose": "initiative", "values": [1] * 4}])
    assert not of_type(reply["events"], "turn_started")
    assert pass_turns(table, 3) == [(1, "b"), (1, "c"), (2, "a")]


def test_tied_combatants_all_act(table):
    for name in "abc":
        table.join(name)
    table.play("start_combat", rolls=[{"purpose": "initiative", "values": [5] * 4}] * 3)
    assert pass_turns(table, 4) == [(1, "a"), (1, "b"), (1, "c"), (2, "a")]


@pytest.mark.parametrize(
    ("names", "anchor", "edge", "leaves", "lasts"),
    [
        ("abc", "a", "start", False, 3),
        ("abc", "a", "end", False, 1),
        ("abc", "c", "start", False, 2),
        ("abc", "c", "end", False, 3),
        ("a", "a", "start", False, 1),
        ("abc", "b", "start", True, 2),
    ],
)
def test_an_effect_ends_on_its_anchors_turn(table, names, anchor, edge, leaves, lasts):
    fight(table, *names)
    until = {"combatant": anchor, "edge": edge, "turns": 1}
    table.play("add_condition", target="a", condition="custom", label="Blessed", until=until)
    if leaves:
        table.play("leave", target=anchor)
    for _ in range(lasts):
        assert table.view()["combatants"][0]["conditions"]
        pass_turns(table, 1)
    assert not table.view()["combatants"][0]["conditions"]


def test_a_second_pending_roll_leaves_the_first(table):
    table.seat("thrower", dice="manual")
    table.join("Akira", "thrower")
    for formula in ("1d6", "2d8"):
        prompts = table.play("roll", "thrower", actor="akira", formula=formula)["view"]["prompts"]
    for prompt, values in zip(reversed(prompts), ([7, 8], [2]), strict=True):
        reply = table.play("answer", "thrower", prompt=prompt["id"], values=values)
        assert of_type(reply["events"], "rolled")[0]["total"] == sum(values)
