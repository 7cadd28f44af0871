import pytest
from icepool import d6

from arbitre.engine.errors import Forbidden, Invalid
from tests.games.souffle.table import attack, choices, combat, damage, gauges, sheet, start


@pytest.mark.rule("souffle.attack", "souffle.defenses")
@pytest.mark.parametrize(("defense", "breath"), [((3, 3), 5), ((3, 4), 12)])
def test_an_attack_must_beat_the_defence_and_a_tie_goes_to_the_defender(defense, breath):
    fight = combat()
    outcome = attack(fight, defense=defense)
    assert outcome.roll("attack").total == outcome.roll("defense").target_number == 9
    assert gauges(fight, "thug") == (breath, 15)


@pytest.mark.rule("souffle.attack")
def test_damage_is_the_weapon_s_plus_its_attribute():
    dagger = {"id": "dagger", "damage": 1, "attribute": "gesture"}
    fight = combat(sheet(gesture=5, weapons=[dagger]))
    assert attack(fight, trait="fencer").roll("attack").formula == "2d6+7"
    assert gauges(fight, "thug") == (6, 15)


@pytest.mark.rule("souffle.attack")
def test_an_attack_needs_another_living_target_and_what_is_on_the_sheet():
    fight = combat()
    assert fight.refused("souffle.attack", actor="ana", target="ana") == "souffle.attack"
    for field in ("weapon", "trait", "ability"):
        with pytest.raises(Invalid) as error:
            attack(fight, **{field: "spoon"})
        assert error.value.members["pointer"] == f"/command/{field}"
    damage(fight, 99, "thug")
    assert fight.refused("souffle.attack", actor="ana", target="thug") == "souffle.death"


@pytest.mark.rule("souffle.attack", "souffle.reaction")
@pytest.mark.parametrize(("dice", "breath"), [((2, 2), 5), ((1, 2), 12)])
def test_an_unseen_or_ignored_attack_must_reach_the_difficulty(dice, breath):
    unseen, ignored = combat(first="thug"), combat(first="thug")
    attack(unseen, "thug", "ana", dice=dice, unseen=True)
    attack(ignored, "thug", "ana", dice=dice)
    ignored.answer("none", by="ana")
    for fight in (unseen, ignored):
        assert (gauges(fight), fight.details("ana").defenses) == ((breath, 15), 0)


@pytest.mark.rule("souffle.reaction")
def test_only_the_gm_says_that_an_attack_is_unseen():
    with pytest.raises(Forbidden):
        combat().send("souffle.attack", by="ana", actor="ana", target="thug", unseen=True)


@pytest.mark.rule("souffle.reaction", "souffle.defenses")
def test_a_defence_is_spirit_and_a_chosen_trait():
    fight = combat(first="thug")
    attack(fight, "thug", "ana")
    assert (choices(fight), fight.prompts()[0].default) == (["defend", "fencer", "none"], "defend")
    rolled = fight.answer("fencer", rolls={"defense": [2, 3]}).roll("defense")
    assert (rolled.formula, rolled.success) == ("2d6+4", True)


@pytest.mark.rule("souffle.reaction")
def test_the_unconscious_do_not_react():
    fight = combat()
    damage(fight, 27, "thug")
    outcome = attack(fight)
    assert (outcome.roll("attack").target_number, outcome.rolls("defense")) == (7, [])


@pytest.mark.rule("souffle.defenses")
def test_each_further_defence_of_a_round_is_a_point_lower_whatever_an_advantage_is_worth():
    def defence():
        return attack(fight, dice=(1, 1), defense=(6, 6), force=True).roll("defense").formula

    fight = combat(advantage_value=5)
    assert [defence() for _ in range(4)] == ["2d6+2", "2d6+1", "2d6", "2d6-1"]
    assert fight.details("thug").defenses == 4
    fight.end_turns(2)
    assert defence() == "2d6+2"


@pytest.mark.rule("souffle.cover")
@pytest.mark.parametrize(
    ("protection", "cover", "advantages"),
    [(None, "held", 1), ("held", "none", 1), ("heavy", "held", 3), ("heavy", "total", 5)],
)
def test_the_best_of_protection_and_cover_helps_a_defence(protection, cover, advantages):
    fight = combat(thug=sheet(protection=protection), first="thug", advantage_value=2)
    fight.send("souffle.take_cover", actor="thug", cover=cover)
    assert fight.refused("souffle.attack", actor="thug", target="ana") == "souffle.check"
    fight.end_turns(3)
    assert attack(fight).roll("defense").formula == f"2d6+{2 + 2 * advantages}"


@pytest.mark.rule("souffle.cover")
def test_cover_ends_with_the_fight():
    fight = combat()
    fight.send("souffle.take_cover", actor="ana", cover="total")
    fight.send("end_combat")
    assert start(fight).details("ana").cover == "none"


@pytest.mark.rule("souffle.breath")
def test_a_special_attack_costs_breath_and_adds_its_advantages_and_damage():
    fight = combat()
    assert attack(fight, ability="lunge").roll("attack").formula == "2d6+5"
    assert (gauges(fight), gauges(fight, "thug")) == ((7, 15), (2, 15))


@pytest.mark.rule("souffle.breath")
def test_an_ability_is_paid_in_full_and_never_from_life():
    fight = combat()
    damage(fight, 3)
    assert fight.send("souffle.use_ability", actor="ana", ability="lunge").of(
        "souffle.ability_used"
    )
    assert gauges(fight) == (4, 15)
    fight.end_turns(2)
    assert fight.refused("souffle.use_ability", actor="ana", ability="lunge") == "souffle.breath"
    special = {"actor": "ana", "target": "thug", "ability": "lunge"}
    assert fight.refused("souffle.attack", **special) == "souffle.breath"


def test_a_hidden_foe_attacks_out_of_turn_with_its_action_of_the_round():
    fight = combat()
    fight.join("lurker", sheet(), hidden=True)
    attack(fight, "lurker", "ana", unseen=True)
    assert (fight["lurker"].hidden, fight.details("lurker").action) == (False, False)
    assert gauges(fight) == (5, 15)


def test_a_player_follows_a_foe_s_blow_without_its_numbers():
    fight = combat(first="thug")
    attack(fight, "thug", "ana", dice=(6, 6))
    assert fight.prompts(by="ana")[0].text == "Thug attacks Ana. Defend?"
    fight.answer(rolls={"defense": [1, 1]})
    assert [event.text for event in fight.told("ana")][1:4] == [
        "Ana reacts too late, with 4. (real dice)",
        "Thug hits Ana.",
        "Ana loses 7 breath (5/12).",
    ]


@pytest.mark.parametrize(
    ("fields", "answers", "hits"),
    [
        ({}, {}, 2 @ d6 + 3 > 2 @ d6 + 3),
        ({"trait": "fencer"}, {}, 2 @ d6 + 5 > 2 @ d6 + 3),
        ({}, {"souffle.defend": "fencer"}, 2 @ d6 + 3 > 2 @ d6 + 5),
        ({}, {"souffle.defend": "none"}, 2 @ d6 + 3 >= 7),
        ({"unseen": True}, {}, 2 @ d6 + 3 >= 7),
    ],
)
def test_the_odds_of_an_attack_count_the_defence(fields, answers, hits):
    fight = combat(thug=sheet(protection="held"))
    fight.send("edit", target="thug", answers=answers)
    odds = fight.odds("souffle.attack", actor="ana", target="thug", **fields)
    assert odds.success == pytest.approx(float(hits.probability(True)))
    assert odds.expected_damage == pytest.approx(7 * odds.success)


def test_the_odds_of_a_check_are_exact():
    odds = combat().odds("souffle.check", actor="ana", attribute="vigor", difficulty=11)
    assert odds.success == pytest.approx(float((2 @ d6 + 3).probability(">=", 11)))


def test_real_attacks_hit_as_often_as_the_odds_say():
    fight, blow, runs = combat(seed=1), {"actor": "ana", "target": "thug"}, 400
    chance, start_version, hits = fight.odds("souffle.attack", **blow).success, 3, 0
    for _ in range(runs):
        hits += len(fight.send("souffle.attack", **blow).of("souffle.hit"))
        fight.send("undo", to=start_version)
    assert hits / runs == pytest.approx(chance, abs=0.075)
