import pytest

from arbitre.engine.dice import Dice
from arbitre.engine.errors import Forbidden, RollMismatch


@pytest.fixture
def fight(fight):
    fight.seats["ana"] = "manual"
    return fight


def test_a_manual_seat_is_asked_for_its_dice(fight):
    fight.send("brawl.punch", actor="ana", target="thug", by="ana")
    (prompt,) = fight.prompts(by="ana")
    assert (prompt.kind, prompt.formula) == ("roll", "1d6")
    rolled = fight.answer(values=[5], by="ana").roll("punch")
    assert (rolled.total, rolled.source, fight["thug"].gauges["grit"]) == (5, "manual", 7)


def test_by_default_the_service_rolls(fight):
    fight.send("brawl.punch", actor="ana", target="thug")
    assert fight.answer(by="ana").roll("punch").source == "service"


def test_manual_seats_roll_initiative_side_by_side(scene):
    scene.seats |= {"ana": "manual", "bea": "manual"}
    scene.send("start_combat", rolls={"initiative:thug": [3]})
    scene.answer(of="bea", values=[6], by="bea")
    scene.answer(of="ana", values=[1], by="ana")
    assert scene.view().turn.order == ("bea", "thug", "ana")


@pytest.mark.parametrize("values", [[], [3, 3], [0], [7]])
def test_dice_that_cannot_be_are_refused_with_the_formula(fight, values):
    fight.send("brawl.punch", actor="ana", target="thug", by="ana")
    with pytest.raises(RollMismatch) as refusal:
        fight.answer(values=values, by="ana")
    assert refusal.value.members == {"formula": "1d6"}
    assert len(fight.prompts()) == 1


def test_only_a_manual_seat_types_dice_and_only_its_own(fight):
    with pytest.raises(Forbidden):
        fight.send("roll", formula="1d6", by="bea", rolls={"free": [6]})
    with pytest.raises(Forbidden):
        fight.send("roll", formula="1d6", by="ana", rolls={"free:bea": [6]})


def test_a_roll_with_no_actor_is_the_senders_own(fight):
    fight.send("roll", formula="2d8+1", by="ana")
    with pytest.raises(Forbidden):
        fight.answer(values=[8, 8], by="bea")
    assert fight.answer(values=[2, 7], by="ana").roll("free").total == 10


def test_a_refusal_later_in_a_batch_gives_a_player_no_second_roll(fight):
    fight.end_turns()
    punch = {"type": "brawl.punch", "actor": "bea", "target": "thug"}
    outcome = fight.request({"commands": [punch, punch]}, by="bea")
    assert len(outcome.rolls("punch")) == 1
    assert (outcome.decision.remaining, outcome.decision.refusal.rule) == (1, "brawl.punch")


@pytest.mark.parametrize(
    ("explodes_from", "value", "faces"),
    [
        (10, 14, (10, 4)),
        (10, 27, (10, 10, 7)),
        (10, 10, None),
        (10, 20, None),
        (None, 10, (10,)),
        (None, 11, None),
        (9, 9, None),
        (9, 10, (9, 1)),
        (9, 18, (10, 8)),
        (9, 19, (9, 9, 1)),
    ],
)
def test_an_exploded_die_is_typed_as_its_sum(explodes_from, value, faces):
    assert Dice(count=1, sides=10, explodes_from=explodes_from).faces_for(value) == faces
