import pytest

from arbitre.testing import Fight
from brawl import GAME


def turns(fight, count):
    seen = []
    for _ in range(count):
        seen.append((fight.view().turn.round, *fight.active))
        fight.end_turns()
    return seen


def test_everyone_acts_once_a_round_in_order(fight):
    assert turns(fight, 4) == [(1, "ana"), (1, "bea"), (1, "thug"), (2, "ana")]


def test_tied_combatants_all_act_in_the_order_they_joined(scene):
    scene.send("start_combat", rolls={f"initiative:{id}": [3] for id in ("ana", "bea", "thug")})
    assert turns(scene, 3) == [(1, "ana"), (1, "bea"), (1, "thug")]


@pytest.mark.rule("core.turn")
def test_acting_out_of_turn_is_refused_unless_forced(fight):
    assert fight.refused("brawl.punch", actor="thug", target="ana") == "core.turn"
    fight.send("brawl.punch", actor="thug", target="ana", force=True)
    (forced,) = [event for event in fight.told("spectator") if type(event).__name__ == "Forced"]
    assert (forced.command, forced.combatants) == ("brawl.punch", ("thug", "ana"))


def test_whoever_can_do_nothing_is_skipped(fight):
    fight.send("set_gauge", target="bea", gauge="grit", value=0)
    assert turns(fight, 3) == [(1, "ana"), (1, "thug"), (2, "ana")]


def test_falling_on_ones_own_turn_ends_it(fight):
    fight.send("damage", target="ana", amount=10)
    assert fight.active == ("bea",)


def test_when_nobody_can_act_rounds_pass_one_at_a_time(fight):
    for id in ("thug", "bea", "ana"):
        fight.send("set_gauge", target=id, gauge="grit", value=0)
    fight.send("note", message="Silence.")
    assert turns(fight, 2) == [(1, "ana"), (2, "ana")]


def test_the_last_combatant_leaving_on_its_turn_starts_the_next_round(fight):
    fight.end_turns(2)
    fight.send("leave", target="thug")
    assert turns(fight, 2) == [(2, "ana"), (2, "bea")]


def test_joining_neither_restarts_nor_repeats_a_turn(fight, sheet):
    fight.end_turns()
    outcome = fight.join("late", {**sheet, "might": 5}, rolls={"initiative": [6]})
    assert not outcome.of("turn_started")
    assert turns(fight, 4) == [(1, "bea"), (1, "late"), (1, "thug"), (2, "late")]


def test_leaving_and_coming_back_gives_no_second_turn(fight, sheet):
    fight.send("reorder", target="thug", before="ana")
    fight.end_turns(2)
    fight.send("leave", target="thug")
    fight.join("thug", sheet, rolls={"initiative": [1]})
    fight.end_turns()
    assert fight.view().turn.round == 2


def test_a_combat_with_nobody_in_it_waits_for_the_first_to_join(sheet):
    fight = Fight(GAME)
    fight.send("start_combat")
    assert fight.view().turn.active == ()
    fight.join("first", sheet)
    assert turns(fight, 2) == [(1, "first"), (2, "first")]


@pytest.mark.rule("core.order")
def test_the_gms_order_holds_in_later_rounds(fight):
    fight.send("reorder", target="thug", before="bea")
    assert turns(fight, 5) == [(1, "ana"), (1, "thug"), (1, "bea"), (2, "ana"), (2, "thug")]


def test_a_hidden_combatant_sits_out_until_it_strikes(fight, sheet):
    fight.join("lurker", sheet, hidden=True)
    assert turns(fight, 4) == [(1, "ana"), (1, "bea"), (1, "thug"), (2, "ana")]
    fight.send("brawl.punch", actor="lurker", target="ana", rolls={"initiative": [1]})
    assert fight.view("spectator").turn.order == ("ana", "bea", "thug", "lurker")


def test_hiding_the_active_combatant_moves_play_on(fight):
    fight.send("edit", target="ana", hidden=True)
    turn = fight.view("spectator").turn
    assert (turn.order, turn.active) == (("bea", "thug"), ("bea",))


def test_end_turn_beside_a_command_waits_for_the_action_to_resolve(fight):
    fight.send("brawl.punch", actor="ana", target="bea", rolls={"punch": [6]}, end_turn=True)
    assert fight.active == ("ana",)
    fight.answer("take", by="bea")
    assert fight.active == ("bea",)


@pytest.mark.parametrize("command", ["end_combat", "reorder", "end_turn"])
@pytest.mark.rule("core.phase")
def test_combat_commands_are_refused_in_a_scene(scene, command):
    fields = {"reorder": {"target": "ana"}, "end_turn": {"actor": "ana"}}.get(command, {})
    assert scene.refused(command, **fields) == "core.phase"
