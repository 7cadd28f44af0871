import pytest

from arbitre.engine.errors import Invalid, RollMismatch
from tests.games.sangfroid.table import (
    act,
    afflict,
    attack,
    choices,
    combat,
    free_actions,
    put,
    refused,
    scene,
    sheet,
)


def order(fight):
    return fight.view().turn.order


@pytest.mark.rule("sangfroid.initiative")
@pytest.mark.parametrize("cards", [([14], [3]), (["14"], ["3"])])
def test_the_lowest_card_plays_first_in_every_round(cards):
    fight = scene()
    fight.send("start_combat", rolls={"initiative:ana": cards[0], "initiative:thug": cards[1]})
    assert not fight.end_turns(2).of("drawn")
    assert (order(fight), fight.details("ana").card) == (("thug", "ana"), 14)


@pytest.mark.rule("sangfroid.initiative")
@pytest.mark.parametrize("card", [0, 5, 22])
def test_a_card_must_be_one_left_in_the_deck(card):
    with pytest.raises(RollMismatch):
        scene().send("start_combat", rolls={"initiative:ana": [5], "initiative:thug": [card]})


@pytest.mark.rule("sangfroid.initiative")
def test_a_group_shares_one_card():
    fight = combat()
    assert len(fight.join("rat", sheet(), count=3, rolls={"initiative:rat": [7]}).of("drawn")) == 1
    assert order(fight) == ("ana", "rat-1", "rat-2", "rat-3", "thug")
    assert {fight.details(f"rat-{number}").card for number in (1, 2, 3)} == {7}


@pytest.mark.rule("sangfroid.initiative")
def test_past_twenty_one_a_second_deck_follows_the_first():
    fight = scene()
    for number in range(20):
        fight.join(f"rat{number}", sheet())
    fight.send("start_combat", rolls={"initiative:rat19": [1]})
    cards = [(c.state.deck, c.state.card) for c in fight.state.lineup()]
    assert cards == [*((1, card) for card in range(1, 22)), (2, 1)]


@pytest.mark.rule("sangfroid.initiative")
def test_cards_can_be_drawn_again_each_round():
    fight = combat(redraw_initiative=True)
    fight.end_turns(2, rolls={"initiative:ana": [21], "initiative:thug": [1]})
    assert (fight.state.round, fight.active) == (2, ("thug",))


@pytest.mark.rule("sangfroid.surprise")
def test_attackers_play_before_the_surprised_in_the_first_round_only():
    fight = scene()
    cards = {"initiative:ana": [1], "initiative:thug": [21]}
    fight.send("start_combat", surprised=["party"], rolls=cards)
    assert order(fight) == ("thug", "ana")
    fight.end_turns(2)
    assert order(fight) == ("ana", "thug")


@pytest.mark.rule("sangfroid.actions")
def test_a_round_grants_one_main_and_one_move_action_that_never_pile_up():
    fight = combat()
    assert refused(fight, "move", "thug", metres=1) == "core.turn"
    fight.end_turns(2)
    act(fight, "check", skill="guns")
    act(fight, "move", metres=1)
    assert refused(fight, "attack", target="thug") == "sangfroid.actions"
    assert refused(fight, "move", metres=1) == "sangfroid.actions"
    assert attack(fight, force=True).rolls("attack")
    fight.end_turns(2)
    assert free_actions(fight) == (True, True)


@pytest.mark.rule("sangfroid.actions")
@pytest.mark.parametrize(("lost_at", "kept"), [("round_end", True), ("turn_end", False)])
def test_an_unspent_action_is_kept_for_a_defence_until_it_is_lost(lost_at, kept):
    fight = combat(unspent_actions=lost_at)
    fight.end_turns()
    attack(fight, "thug", "ana")
    assert (free_actions(fight), bool(fight.prompts())) == ((kept, kept), kept)


@pytest.mark.rule("sangfroid.move")
@pytest.mark.parametrize(
    ("fits", "too_far"),
    [
        ({"metres": 10}, {"metres": 10.5}),
        ({"squares": 5}, {"squares": 6}),
        ({"metres": 7, "jumped": 3}, {"metres": 8, "jumped": 3}),
        ({"squares": 4, "jumped": 2}, {"squares": 4, "jumped": 3}),
    ],
)
def test_a_move_covers_ten_metres_and_a_jumped_one_counts_double(fits, too_far):
    fight = combat()
    assert refused(fight, "move", **too_far) == "sangfroid.move"
    act(fight, "move", **fits)
    assert free_actions(fight) == (True, False)


@pytest.mark.rule("sangfroid.move")
def test_a_jump_is_part_of_the_distance():
    with pytest.raises(Invalid) as error:
        act(combat(), "move", metres=2, jumped=3)
    assert error.value.members["pointer"] == "/command/jumped"


@pytest.mark.rule("sangfroid.sprint")
@pytest.mark.parametrize(("options", "endurance"), [({}, 10), ({"sprint_cost": 1.5}, 8.5)])
def test_a_sprint_takes_both_actions_and_goes_twice_as_far(options, endurance):
    fight = combat(sheet(movement=12), **options)
    assert refused(fight, "sprint", metres=25) == "sangfroid.sprint"
    assert act(fight, "sprint", squares=12).texts[0] == "Ana sprints 24 m."
    assert (free_actions(fight), fight["ana"].gauges["endurance"]) == ((False, False), endurance)


@pytest.mark.rule("sangfroid.sprint")
def test_the_exhausted_and_the_overloaded_cannot_sprint():
    exhausted, overloaded = combat(), combat()
    put(exhausted, endurance=3)
    afflict(overloaded, "overloaded")
    for fight in (exhausted, overloaded):
        assert refused(fight, "sprint", metres=1) == "sangfroid.sprint"
    put(exhausted, endurance=3.5)
    assert act(exhausted, "sprint", metres=20).of("sangfroid.moved")


def haul(die):
    fight = combat()
    afflict(fight, "overloaded")
    return fight, act(fight, "move", metres=6, rolls={"carrying": [die]})


@pytest.mark.rule("sangfroid.overloaded")
def test_the_overloaded_move_on_a_carrying_roll():
    fight, outcome = haul(6)
    assert outcome.of("sangfroid.moved")
    assert fight["ana"].has("overloaded")


@pytest.mark.rule("sangfroid.overloaded")
@pytest.mark.parametrize(("choice", "moves"), [("stay", False), ("drop", True)])
def test_after_a_failed_carrying_roll_one_stays_or_drops_the_load(choice, moves):
    fight, _ = haul(7)
    assert choices(fight) == (["stay", "drop"], "stay")
    assert bool(fight.answer(choice, by="ana").of("sangfroid.moved")) is moves
    assert (fight["ana"].has("overloaded"), free_actions(fight)) == (not moves, (True, False))


@pytest.mark.rule("sangfroid.overloaded")
def test_putting_a_load_down_is_free():
    fight = combat()
    afflict(fight, "overloaded")
    act(fight, "drop_load", by="ana")
    assert free_actions(fight) == (True, True)
    assert refused(fight, "drop_load") == "sangfroid.overloaded"
