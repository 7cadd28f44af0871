import pytest

from arbitre.engine.errors import Forbidden, Invalid, NotFound

HIT = {"punch": [6]}


@pytest.mark.rule("core.prompt")
def test_an_action_waits_on_its_prompt_and_so_does_the_turn(fight):
    fight.send("brawl.punch", actor="ana", target="bea", rolls=HIT)
    assert fight["bea"].gauges["grit"] == 10
    assert fight.refused("end_turn", actor="ana") == "core.prompt"
    fight.answer(by="bea")
    assert fight["bea"].gauges["grit"] == 7


def test_only_its_player_and_the_gm_see_and_answer_a_prompt(fight):
    fight.send("damage", target="bea", amount=2)
    (theirs,), (others,) = fight.prompts(by="bea"), fight.prompts(by="ana")
    assert ([choice.id for choice in theirs.choices], theirs.default) == (["take", "duck"], "take")
    assert (others.combatant, others.choices, others.default) == ("bea", (), None)
    with pytest.raises(Forbidden):
        fight.answer("duck", by="ana")


def test_prompts_are_independent(fight):
    fight.send("damage", target="bea", amount=2)
    fight.send("damage", target="bea", amount=5)
    first, second = fight.prompts()
    fight.send("answer", prompt=second.id, choice="take")
    fight.send("answer", prompt=first.id, choice="duck")
    assert fight["bea"].gauges == {"grit": 5, "luck": 1}


def test_choices_follow_the_state(fight):
    fight.send("damage", target="bea", amount=2)
    fight.send("set_gauge", target="bea", gauge="luck", value=0)
    with pytest.raises(Invalid) as refusal:
        fight.answer("duck")
    assert refusal.value.members == {"pointer": "/command/choice"}


def test_a_prompt_is_answered_once(fight):
    fight.send("damage", target="bea", amount=2)
    (prompt,) = fight.prompts()
    fight.answer()
    with pytest.raises(NotFound):
        fight.send("answer", prompt=prompt.id)


@pytest.mark.parametrize(
    ("setting", "gauges"),
    [
        ({"auto": True}, {"grit": 8, "luck": 2}),
        ({"answers": {"brawl.duck": "duck"}}, {"grit": 10, "luck": 1}),
    ],
)
def test_a_player_can_answer_in_advance(fight, setting, gauges):
    fight.send("edit", target="bea", by="bea", **setting)
    fight.send("damage", target="bea", amount=2)
    assert (fight.prompts(), fight["bea"].gauges) == ([], gauges)


@pytest.mark.parametrize("command", ["end_combat", "close"])
def test_ending_things_gives_open_prompts_their_default(fight, command):
    fight.send("damage", target="bea", amount=2)
    fight.send(command)
    assert (fight.prompts(), fight["bea"].gauges["grit"]) == ([], 8)


def test_leaving_with_a_prompt_open_loses_no_wound_and_frees_the_turn(fight):
    fight.send("brawl.punch", actor="ana", target="bea", rolls=HIT, end_turn=True)
    fight.send("leave", target="bea")
    assert fight.characters["bea"].carried.gauges == {"grit": 7}
    assert fight.active == ("thug",)


def test_a_hidden_combatants_prompt_neither_shows_nor_stalls(fight, sheet):
    fight.join("lurker", {**sheet, "luck": 1}, hidden=True, auto=False)
    fight.send("damage", target="lurker", amount=1)
    fight.send("end_turn", actor="ana", by="ana")
    assert (fight.active, fight.prompts(by="ana")) == (("bea",), [])


def test_a_batch_stops_at_a_command_that_waits(fight):
    commands = [{"type": "damage", "target": id, "amount": 1} for id in ("ana", "bea", "thug")]
    outcome = fight.request({"commands": commands})
    assert outcome.decision.remaining == 1
    assert [fight[id].gauges["grit"] for id in ("ana", "bea", "thug")] == [9, 10, 10]


def test_an_asked_check_blocks_nothing_and_keeps_the_gms_terms(fight):
    fight.send("ask_check", targets=["bea"], check={"difficulty": 5})
    fight.end_turns(2)
    with pytest.raises(Forbidden):
        fight.answer(by="bea", check={"difficulty": 1})
    assert fight.answer(by="bea").roll("check").target_number == 5


@pytest.mark.rule("core.modifier")
def test_a_player_adds_their_own_choices_to_an_asked_check(scene, sheet):
    knack = {"id": "heave", "label": "Heave", "on": "check", "flat": 2, "optional": True}
    scene.send("edit", target="ana", sheet={**sheet, "modifiers": [knack]})
    scene.send("ask_check", targets=["ana"], check={"difficulty": 5})
    assert scene.answer(by="ana", check={"use": ["heave"]}).roll("check").formula == "1d6+2"


def test_a_check_asked_in_secret_is_rolled_for_the_gm_alone(scene):
    scene.send("ask_check", targets=["ana"], check={"difficulty": 5}, secret=True)
    assert scene.answer(by="ana").of("rolled") == []
    assert [event.target_number for event in scene.told("gm") if hasattr(event, "dice")] == [5]


def test_a_roll_made_meanwhile_cannot_end_the_turn(fight):
    fight.send("brawl.punch", actor="ana", target="bea", rolls={"punch": [6]})
    roll = {"actor": "ana", "formula": "1d6", "by": "ana"}
    assert fight.refused("roll", end_turn=True, **roll) == "core.prompt"
    fight.send("roll", **roll)
    assert fight.active == ("ana",)
