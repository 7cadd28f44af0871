"""What a pc can do under an npc's spell, without learning which it is."""

import pytest

from arbitre.engine import Invalid
from tests.games.l5r4.dojo import check, samurai, scene

pytestmark = pytest.mark.rule("l5r4.abilities")


def under(spell, **fields):
    fight = scene(None, samurai(shugenja={"rank": 3}, spells=[{"id": spell}], insight_rank=3))
    rolls = {"spell": [9] * 6} | fields.pop("rolls", {})
    fight.send("l5r4.cast", actor="bandit", spell=spell, targets=["akira"], rolls=rolls, **fields)
    while fight.prompts(of="bandit"):
        fight.answer("decline")
    return fight


def known_to_akira(fight):
    return str((fight.actions(by="akira"), fight.prompts(by="akira"), fight.told("akira"))).lower()


def test_a_pc_breaks_free_of_a_spell_that_has_no_name():
    fight = under("grasp_of_earth")
    assert "get free of an unknown effect" in known_to_akira(fight)
    with pytest.raises(Invalid) as slip:
        fight.send("l5r4.activate", by="akira", actor="akira", ability="grasp_of_eart")
    assert "grasp_of_earth" not in str((slip.value, slip.value.detail))
    assert "grasp" not in known_to_akira(fight)
    rolls = {"check": [9, 9, 9]}
    fight.send("l5r4.activate", actor="akira", ability="effect_0", rolls=rolls)
    assert fight["akira"].conditions == ()
    assert "grasp" not in known_to_akira(fight)


def test_nor_does_its_tick_box_name_it():
    fight = under("maho_inspire_fear")
    assert "inspire" not in known_to_akira(fight)
    assert check(fight, trait="agility", tn=10, use=["effect_0"]).target_number == 25
    assert "inspire" not in known_to_akira(fight)


def test_nor_does_its_prompt():
    fight = under("reversal_of_fortunes")
    fight.send("l5r4.check", actor="akira", trait="agility", tn=200)
    assert "reversal" not in known_to_akira(fight)
    assert len(fight.answer("effect_0").rolls("check")) == 2


def test_the_taint_of_a_blood_rite_is_its_bearers_secret():
    fight = scene(samurai(spells=[{"id": "maho_blood_rite"}]), ally=True)
    terms = {"spell": "maho_blood_rite", "targets": ["miyu"], "choice": "agility", "force": True}
    fight.send("l5r4.cast", actor="akira", rolls={"spell": [9] * 4, "ability": [7]}, **terms)
    while fight.prompts():
        fight.answer("decline")
    purposes = [getattr(each, "purpose", None) for each in fight.told("akira")]
    assert (fight["miyu"].sheet.taint, "ability" in purposes) == (0.7, False)


def test_a_trigger_that_asks_does_not_name_it_either():
    trigger = {"at": "combat_start", "asks": True, "does": [{"end": True}]}
    activate = {"targets": {"most": 1}, "triggers": [trigger]}
    whisper = {"id": "whisper", "label": {"en": "Whisper"}, "activate": activate}
    fight = scene(None, samurai(abilities=[whisper]))
    fight.send("l5r4.activate", actor="bandit", ability="whisper", targets=["akira"])
    fight.send("start_combat")
    assert "use an unknown effect?" in known_to_akira(fight)
    assert "whisper" not in known_to_akira(fight)
