import pytest

from arbitre.engine.errors import Closed, Forbidden, Invalid


def grit(fight):
    return fight["thug"].gauges["grit"]


def test_undo_walks_back_through_the_requests_still_standing(fight):
    for amount in (1, 2, 3):
        fight.send("damage", target="thug", amount=amount)
    fight.send("undo")
    assert grit(fight) == 7
    fight.send("undo")
    assert (grit(fight), fight.state.version) == (9, 9)


def test_undo_to_a_later_version_redoes(fight):
    fight.send("damage", target="thug", amount=4)
    hurt = fight.state.version
    fight.send("undo")
    fight.send("undo", to=hurt)
    assert grit(fight) == 6
    fight.send("undo")
    assert grit(fight) == 10


def test_undoing_an_answer_opens_its_prompt_again(fight):
    fight.send("damage", target="bea", amount=4)
    fight.answer("take", by="bea")
    fight.send("undo", by="bea")
    fight.answer("duck", by="bea")
    assert fight["bea"].gauges == {"grit": 10, "luck": 1}


def test_seats_stay_as_they_are_now(fight):
    fight.send("edit", target="ana", seat="bea")
    fight.send("undo")
    assert fight["ana"].seat == "bea"


@pytest.mark.rule("core.undo")
def test_undo_cannot_cross_a_stored_pcs_joining(scene):
    scene.send("undo")
    assert list(scene.state.combatants) == ["ana", "bea"]
    assert scene.refused("undo") == "core.undo"


def test_a_player_undoes_only_their_own_last_command(fight):
    fight.send("end_turn", actor="ana", by="ana")
    with pytest.raises(Forbidden):
        fight.send("undo", by="bea")
    with pytest.raises(Forbidden):
        fight.send("undo", to=3, by="ana")
    fight.send("undo", by="ana")
    assert fight.active == ("ana",)
    with pytest.raises(Forbidden):
        fight.send("undo", by="ana")


def test_a_player_cannot_undo_a_roll(fight):
    fight.send("brawl.punch", actor="ana", target="thug", by="ana")
    with pytest.raises(Forbidden):
        fight.send("undo", by="ana")


def test_undo_needs_a_version_that_exists_and_a_request_of_its_own(fight):
    with pytest.raises(Invalid):
        fight.send("undo", to=99)
    with pytest.raises(Invalid):
        fight.request({"commands": [{"type": "note", "message": "Oops"}, {"type": "undo"}]})


def test_closing_is_final(fight):
    fight.send("close")
    with pytest.raises(Closed):
        fight.send("undo")
