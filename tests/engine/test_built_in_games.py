"""What only the built-in games can show: named weapons, and checks against a rival."""

import msgspec
import pytest

from arbitre.catalog import Catalog
from arbitre.engine.errors import Invalid, NotFound
from arbitre.testing import Fight

GAMES = Catalog.built_in().games


def duel(game, dice="service"):
    fight, sheet = Fight(GAMES[game]), GAMES[game].samples[0].sheet
    fight.join("ana", sheet, kind="pc", dice=dice)
    fight.join("thug", sheet, auto=True)
    return fight


@pytest.fixture(params=["sangfroid", "souffle"])
def disarmed(request):
    """Ana's attack waits for her dice, and the GM has taken its weapon off her sheet."""
    fight = duel(request.param, dice="manual")
    fight.send("start_combat")
    while fight.prompts():
        fight.answer()
    weapon, *others = fight["ana"].sheet.weapons
    fight.send(f"{request.param}.attack", actor="ana", target="thug", weapon=weapon.id, force=True)
    sheet = msgspec.structs.replace(fight["ana"].sheet, weapons=tuple(others))
    fight.send("edit", target="ana", sheet=sheet)
    return fight


def test_an_attack_is_dropped_if_its_weapon_goes_while_it_waits(disarmed):
    gauges = disarmed["thug"].gauges
    disarmed.answer(by="ana")
    assert (disarmed.prompts(), disarmed.state.tasks) == ([], ())
    assert disarmed["thug"].gauges == gauges


def test_such_an_attack_does_not_keep_the_encounter_open(disarmed):
    disarmed.send("close")
    assert disarmed.state.phase == "closed"


def test_terms_that_do_not_fit_are_refused_and_the_check_stays_open():
    fight = duel("l5r4")
    fight.send("ask_check", targets=["ana"], check={"trait": "agility"})
    with pytest.raises(Invalid):
        fight.answer(by="ana", check={"ring": "fire"})
    assert len(fight.prompts()) == 1


@pytest.mark.parametrize("rival", ["thug", "nobody"])
def test_a_hidden_rival_added_to_a_check_is_answered_like_none(rival):
    fight = duel("l5r4")
    fight.send("edit", target="thug", hidden=True)
    fight.send("ask_check", targets=["ana"], check={"trait": "agility"})
    with pytest.raises(NotFound):
        fight.answer(by="ana", check={"against": rival})


def test_the_gm_is_told_of_a_rival_who_is_not_there():
    with pytest.raises(NotFound):
        duel("l5r4").send("ask_check", targets=["ana"], check={"ring": "air", "against": "nobody"})
