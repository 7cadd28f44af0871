"""The effect model, on invented abilities."""

import pytest

from arbitre.games.l5r4 import GAME
from arbitre.games.l5r4.abilities.effects import EFFECTS
from arbitre.testing import Fight
from tests.games.l5r4.dojo import (
    HIT,
    MISS,
    afflict,
    aim,
    armor_tn,
    attack,
    check,
    combat,
    pool,
    refused,
    samurai,
    scene,
    stance,
    start,
    wounds,
)

pytestmark = pytest.mark.rule("l5r4.abilities", "core.ability")
LIGHT_BLOW = {"attack": HIT, "damage": pool(6, 4, 3)}


def gifted(sheet=None, **rules):
    reed = {"id": "reed", "label": {"en": "Reed", "fr": "Roseau"}, **rules}
    return samurai(abilities=[reed], **sheet or {})


def activate(fight, actor="akira", **fields):
    return fight.send("l5r4.activate", actor=actor, ability="reed", **fields)


def effects(fight, id="akira", by="gm"):
    return [each.label for each in fight.seen(id, by).conditions]


def test_a_standing_effect_counts_where_its_facts_hold_and_is_cited():
    modifiers = [
        {"on": "armor_tn", "flat": "ring.air", "when": ["stance.defense"]},
        {"on": "attack", "rolled": 1, "when": ["target.slower", "weapon.samurai|weapon.bow"]},
    ]
    fight = combat(gifted(modifiers=modifiers), gifted(modifiers=modifiers))
    assert (aim(fight), aim(fight, "bandit", "akira")) == (("6k3", 20), ("5k3", 20))
    (line,) = attack(fight, rolls={"attack": [1] * 6}).roll("attack").modifiers
    assert (line.label, line.ability.id, line.rolled) == ("Reed", "reed", 1)
    assert fight.told("akira", "fr")[0].modifiers[0].label == "Roseau"
    fight.send("end_combat")
    stance(fight, "defense")
    assert armor_tn(fight) == 20 + 3 + 3


@pytest.mark.parametrize(
    ("value", "bonus"),
    [("2*honor + 1", 13), ("honor/4", 1), ("-honor/4", -1), ("10 - target.ring.air", 7), (-2, -2)],
)
def test_a_value_is_a_sum_of_named_numbers(value, bonus):
    fight = combat(gifted({"honor": 6.9}, modifiers=[{"on": "attack", "flat": value}]))
    assert aim(fight)[0] == f"5k3{bonus:+}"


def test_a_stat_adds_up_and_then_meets_its_floor_and_its_ceiling():
    modifiers = [{"on": "armor_tn", "at_least": 30}, {"on": "armor_tn", "flat": 5}]
    assert armor_tn(scene(gifted(modifiers=modifiers))) == 30
    assert armor_tn(scene(gifted(modifiers=[*modifiers, {"on": "armor_tn", "at_most": 7}]))) == 7


def test_traits_that_name_each_other_read_the_sheet():
    modifiers = [
        {"on": "trait.agility", "flat": "trait.reflexes"},
        {"on": "trait.reflexes", "flat": "trait.agility"},
    ]
    fight = scene(samurai(), gifted(modifiers=modifiers))
    assert (aim(fight, "bandit", "akira")[0], armor_tn(fight, "bandit")) == ("8k6", 35)


def test_a_number_that_is_itself_a_stat_is_worked_out_once_for_a_roll(monkeypatch):
    fight = scene(gifted({"honor": 2}, modifiers=[{"on": "check", "flat": "honor_bonus"}] * 12))
    asked, stat = [], EFFECTS.stat
    monkeypatch.setattr(EFFECTS, "stat", lambda *terms: asked.append(terms[1]) or stat(*terms))
    assert fight.odds("l5r4.check", actor="akira", trait="agility", tn=5).formula == "3k3+24"
    assert asked.count("honor_bonus") < 12


def test_an_option_counts_when_it_is_named_and_paid_for():
    option = {
        "pays": {"void": 1},
        "uses": {"per": "combat"},
        "modifiers": [{"on": "armor_bonus", "theirs": True, "at_most": 0}],
    }
    fight = combat(gifted({"simple_attacks": True}, options=[option]), samurai(armor="light"))
    assert (aim(fight)[1], aim(fight, use=["reed"])[1]) == (25, 20)
    offered = next(each for each in fight.actions("akira") if each.type == "l5r4.attack")
    use = next(field for field in offered.fields if field.name == "use")
    assert [(each.id, each.label) for each in use.choices] == [("reed", "Reed (1 Void point)")]
    attack(fight, use=["reed"], rolls=MISS)
    assert fight["akira"].gauges["void"] == 2
    assert refused(fight, "attack", target="bandit", use=["reed"]) == "core.ability"
    fight.send("end_combat")
    assert aim(fight, use=["reed"])[1] == 20


def test_an_option_that_bears_on_nothing_costs_nothing_and_is_reported():
    option = {"pays": {"void": 1}, "modifiers": [{"on": "roll", "flat": 3, "when": ["skill.lore"]}]}
    fight = scene(gifted(options=[option]))
    outcome = fight.send("l5r4.check", actor="akira", trait="agility", use=["reed"])
    assert (outcome.warnings, fight["akira"].gauges["void"]) == (["unused_modifier"], 3)
    assert check(fight, trait="agility", skill="lore_war", use=["reed"]).formula == "3k3+3"


def test_an_automatic_option_serves_the_first_attack_of_each_round():
    modifiers = [{"on": "armor_tn", "flat": 6, "when": ["target.anyone"]}]
    option = {"automatic": True, "uses": {"per": "round"}, "modifiers": modifiers}
    fight = combat(samurai(simple_attacks=True), gifted(options=[option]))
    numbers = [attack(fight, rolls=MISS).roll("attack").target_number for _ in range(2)]
    fight.end_turns(2)
    assert (numbers, aim(fight)[1], armor_tn(fight, "bandit")) == ([26, 20], 26, 20)


LUCK = {"uses": {"per": "session"}, "modifiers": [{"on": "reroll_best"}]}


def test_a_second_try_is_offered_once_the_dice_are_down_and_comes_back_with_the_session():
    fight = scene(gifted(options=[LUCK]))

    def fail():
        return fight.send(
            "l5r4.check", actor="akira", trait="agility", tn=20, rolls={"check": [1, 2, 3]}
        )

    fail()
    assert fight.prompts(by="akira")[0].text == "Akira fails with 6. Roll again?"
    outcome = fight.answer("reed", rolls={"check": [9, 8, 7]})
    assert [(each.total, each.success) for each in outcome.rolls("check")] == [
        (6, False),
        (24, True),
    ]
    fight.next_encounter()
    assert fail().roll("check").total == 6
    fight.send("end_session")
    fail()
    assert fight.answer().roll("check").total == 6
    assert fight["akira"].used == {}


def test_a_second_try_waits_for_real_dice_too():
    fight = Fight(GAME)
    fight.join("akira", gifted(options=[LUCK]), kind="pc", dice="manual")
    fight.send("l5r4.check", actor="akira", trait="agility", tn=20)
    fight.answer(by="akira", values=[1, 2, 3])
    fight.answer("reed", by="akira")
    outcome = fight.answer(by="akira", values=[9, 9, 9])
    assert [each.total for each in outcome.rolls("check")] == [6, 27]


def test_an_activation_takes_its_action_and_its_price_and_lasts():
    activation = {
        "action": "simple",
        "pays": {"void": 1},
        "lasts": {"rounds": 2},
        "modifiers": [{"on": "armor_tn", "flat": 4}],
    }
    fight = combat(gifted(activate=activation))
    assert activate(fight, by="akira").texts[0] == "Akira uses Reed."
    assert (fight.details("akira").actions_left, fight["akira"].gauges["void"]) == (1, 2)
    seen = []
    for _ in range(3):
        seen.append(armor_tn(fight))
        fight.end_turns(2)
    assert seen == [24, 24, 20]


def test_a_toggle_is_switched_off_for_nothing_and_the_gm_can_end_it():
    activation = {"toggle": True, "pays": {"void": 1}, "modifiers": [{"on": "armor_tn", "flat": 4}]}
    fight = scene(gifted(activate=activation))
    activate(fight)
    assert "End: Reed" in [each.label for each in fight.actions("akira")]
    activate(fight)
    assert (effects(fight), fight["akira"].gauges["void"]) == ([], 2)
    activate(fight)
    fight.send("remove_condition", target="akira", condition="ability", label="Roseau")
    assert armor_tn(fight) == 20


@pytest.mark.parametrize("judged", [False, True])
def test_a_toggle_is_rolled_for_only_when_it_is_switched_on(judged):
    activation = {"toggle": True, "judged": judged, "roll": {"trait": "void", "tn": 20}}
    fight = scene(gifted(activate=activation))
    terms = {"actor": "akira", "ability": "reed", "by": "akira"}
    assert fight.odds("l5r4.activate", **terms).formula == "3k3"
    activate(fight, rolls={"check": [9, 9, 9]})
    odds = fight.odds("l5r4.activate", **terms)
    assert (odds.success, odds.formula) == (1, None)
    assert activate(fight, raises=1, void=True).warnings == ["unused_field"] * 2
    assert (effects(fight), fight["akira"].gauges["void"]) == ([], 3)


def test_what_lasts_by_the_clock_runs_down_in_rounds_and_follows_a_pc():
    activation = {"lasts": {"minutes": 2}, "conditions": ["dazed"]}
    fight = combat(gifted(activate=activation))
    activate(fight)
    fight.end_turns(2 * 11)
    fight.next_encounter()
    assert [each.until and each.until.minutes for each in fight.seen("akira").conditions] == [
        1,
        None,
    ]
    fight.send("pass_time", minutes=1)
    assert effects(fight) == []


def test_the_gms_conditions_last_by_the_clock_too():
    fight = combat()
    afflict(fight, "custom", label="Poison", until={"days": 1})
    fight.next_encounter()
    fight.send("pass_time", hours=23, rest="plain")
    assert fight.seen("akira").conditions[0].until.hours == 1
    fight.send("pass_time", hours=1)
    assert effects(fight) == []


def test_a_lasting_effect_keeps_its_givers_numbers_and_what_raises_bought():
    activation = {
        "targets": {"most": "1 + raises.targets"},
        "roll": {"trait": "awareness", "tn": 10},
        "raises": [{"id": "targets", "cost": 2}],
        "modifiers": [{"on": "armor_tn", "flat": "giver.honor + margin"}],
    }
    fight = scene(gifted({"honor": 7}, activate=activation), ally=True)
    both = ["miyu", "bandit"]
    assert refused(fight, "activate", ability="reed", targets=both) == "core.ability"
    activate(fight, targets=both, buy=[{"id": "targets"}], rolls={"check": [9, 9, 4]})
    assert [armor_tn(fight, id) for id in ("akira", *both)] == [20, 29, 29]


def test_a_hit_leaves_a_condition_that_is_shaken_off_as_the_ability_says():
    grant = {"conditions": ["dazed"], "shake_off": {"trait": "earth", "tn": "damage - 5*failures"}}
    fight = combat(gifted(triggers=[{"at": "hits", "does": [{"grant": grant}]}]))
    attack(fight, rolls={"attack": HIT, "damage": pool(6, 8, 6)})
    first = fight.end_turns(2, rolls={"check": [1]}).roll("check")
    second = fight.end_turns(2, rolls={"check": [9]}).roll("check")
    assert (first.target_number, second.target_number, effects(fight, "bandit")) == (14, 9, [])


def test_what_stacks_stops_at_its_limit():
    modifiers = [{"on": "armor_tn", "flat": "-5*stacks", "when": ["target.giver"]}]
    trigger = {"at": "hits", "does": [{"grant": {"stacks": 2, "modifiers": modifiers}}]}
    fight = combat(gifted(triggers=[trigger]), ally=True)
    for _ in range(3):
        attack(fight, rolls={"attack": HIT, "damage": pool(6)}, force=True)
    assert (aim(fight)[1], aim(fight, "miyu")[1]) == (10, 20)


def test_operations_follow_a_resistance_and_meet_reduction():
    does = [
        {"damage": {"rolled": 2, "kept": 2}},
        {"resist": {"trait": "earth", "against": {"trait": "air"}}, "condition": "prone"},
        {"to": "self", "unless": ["resisted"], "change": {"of": "honor", "flat": "-shortfall"}},
    ]
    hero = gifted({"honor": 5}, activate={"targets": {}, "does": does})
    fight = scene(hero, samurai(armor="light"))
    rolls = {"damage": [5, 4], "contest:akira": [5, 5, 5], "contest:bandit": [4, 4, 4]}
    activate(fight, targets=["bandit"], rolls=rolls)
    assert (wounds(fight), effects(fight, "bandit"), fight["akira"].sheet.honor) == (
        6,
        ["Prone"],
        4.7,
    )


def test_an_amount_whose_dice_come_to_none_is_not_rolled():
    harm = {"damage": {"flat": 2, "rolled": "honor - 4"}}
    fight = scene(gifted({"honor": 4}, activate={"targets": {}, "does": [harm]}))
    assert not activate(fight, targets=["bandit"]).rolls("damage")
    assert wounds(fight) == 2


def test_a_trigger_with_a_price_asks_first():
    trigger = {"at": "wounded", "pays": {"honor": 5}, "does": [{"heal": {"flat": "damage"}}]}
    fight = scene(gifted({"honor": 1, "void": 0}, triggers=[trigger]))
    fight.send("damage", target="akira", amount=7)
    fight.answer()
    fight.send("damage", target="akira", amount=4)
    fight.answer("use", by="akira")
    assert (wounds(fight, "akira"), fight["akira"].sheet.honor) == (7, 0.5)


def test_a_chain_of_triggers_stops_and_tells_the_gm():
    trigger = {"at": "wounded", "does": [{"damage": {"flat": 1}}]}
    fight = scene(gifted({"void": 0}, triggers=[trigger]))
    outcome = fight.send("damage", target="akira", amount=1)
    assert [each.reason for each in outcome.of("ability_dropped")] == ["too_deep"]
    assert wounds(fight, "akira") == 1 + 4
    assert not any("carried out" in each.text for each in fight.told("akira"))


def test_triggers_that_branch_cannot_make_their_holder_impossible_to_wound():
    trigger = {"at": "wounded", "does": [{"damage": {"flat": 1}}, {"heal": {"flat": 1}}] * 3}
    fight = scene(gifted({"void": 0}, triggers=[trigger] * 6))
    outcome = fight.send("damage", target="akira", amount=5)
    assert outcome.of("ability_dropped")
    assert wounds(fight, "akira") == 5


@pytest.mark.parametrize(
    ("terms", "told"),
    [
        ({"flat": "taint"}, {"gm", "akira"}),
        ({"flat": 1, "when": ["wounded|tainted"]}, {"gm", "akira"}),
        ({"flat": 1, "when": ["target.has.reed"]}, {"gm"}),
        ({"flat": "1 + target.taint"}, {"gm"}),
        ({"flat": "honor"}, {"gm", "akira", "miyu"}),
    ],
)
def test_a_line_that_depends_on_a_secret_is_for_those_who_know_it(terms, told):
    akira = gifted({"taint": 2, "honor": 3}, modifiers=[{"on": "attack", **terms}])
    fight = combat(akira, gifted(), ally=True)
    attack(fight, rolls=MISS)
    assert {by for by in ("gm", "akira", "miyu") if "Reed" in repr(fight.told(by))} == told


def test_an_npcs_abilities_reach_no_player():
    curse = {"lasts": {"rounds": 3}, "modifiers": [{"on": "attack", "rolled": -1}]}
    foe = gifted(
        modifiers=[{"on": "attack", "theirs": True, "flat": -1}],
        triggers=[{"at": "struck", "does": [{"grant": curse}, {"to": "self", "grant": curse}]}],
    )
    fight = combat(samurai(simple_attacks=True), foe)
    for dice in (5, 4):
        attack(fight, by="gm", rolls={"attack": [9] * dice, "damage": pool(6)})
        shown = (fight.told("akira"), fight.view("akira"), fight.actions("akira"))
        assert "reed" not in repr(shown).lower()
    assert (effects(fight, by="akira"), effects(fight, "bandit", "akira")) == (
        ["Something unknown"],
        [],
    )
    fight.send("edit", target="bandit", disclose=True)
    assert effects(fight, by="akira") == ["Reed"]


def test_one_who_suffers_an_effect_is_not_said_to_use_it():
    burning = {"at": "turn_start", "does": [{"damage": {"flat": 1}}]}
    fight = scene(samurai(void=0), gifted(activate={"targets": {}, "triggers": [burning]}))
    activate(fight, "bandit", targets=["akira"])
    start(fight)
    said = {by: [each.text for each in fight.told(by)] for by in ("gm", "akira")}
    assert "Reed acts on Akira." in said["gm"]
    assert "Something acts on Akira." in said["akira"]


@pytest.mark.parametrize("dice", ["auto", "manual"])
def test_a_contest_with_a_hidden_target_is_hidden_with_it(dice):
    operation = {"resist": {"trait": "earth", "against": {"trait": "fire"}}, "condition": "prone"}
    fight = Fight(GAME)
    fight.join("akira", gifted(activate={"targets": {}, "does": [operation]}), kind="pc", dice=dice)
    fight.join("miyu", samurai(), kind="pc")
    fight.join("lurker", samurai(), hidden=True)
    outcome = activate(fight, targets=["lurker"])
    while fight.prompts():
        assert "lurker" not in repr(fight.view("akira")).lower()
        outcome = fight.answer()
    assert len(outcome.rolls("contest")) == 2
    assert not any("rolls" in each.text for each in fight.told("miyu"))


def test_a_secret_ability_is_for_the_gm_and_its_player():
    activation = {"modifiers": [{"on": "roll", "tn": 5}]}
    fight = scene(gifted(secret=True, activate=activation), ally=True)
    activate(fight)
    assert (fight.told("miyu"), effects(fight, by="miyu")) == ((), [])
    check(fight, trait="agility", tn=10)
    cited = [[line.label for line in fight.told(by)[0].modifiers] for by in ("akira", "miyu")]
    assert cited == [["Reed"], []]


def test_a_fellow_players_odds_give_no_secret_away():
    fight = scene(gifted(secret=True, modifiers=[{"on": "armor_tn", "flat": 5}]), ally=True)
    start(fight)
    terms = {"actor": "miyu", "target": "akira"}
    assert fight.odds("l5r4.attack", **terms).target_number == 25
    assert fight.odds("l5r4.attack", by="miyu", **terms).target_number == 20


def test_a_bare_toggle_marks_its_user_as_active():
    bonus = {"on": "armor_tn", "flat": 5, "when": ["active"]}
    fight = scene(gifted(modifiers=[bonus], activate={"toggle": True}))
    activate(fight)
    assert armor_tn(fight) == 25
    activate(fight)
    assert armor_tn(fight) == 20


def test_giving_an_effect_again_renews_its_uses_and_no_others():
    option = {"modifiers": [{"on": "check", "flat": 1}], "uses": {"per": "effect"}}
    charms = [
        {"id": id, "label": {"en": id}, "activate": {"options": [option]}} for id in ("sun", "moon")
    ]
    fight = scene(samurai(abilities=charms))
    for id in ("sun", "moon"):
        fight.send("l5r4.activate", actor="akira", ability=id)
    terms = {"actor": "akira", "trait": "agility", "tn": 10}
    fight.send("l5r4.check", use=["sun", "moon"], **terms)
    fight.send("l5r4.activate", actor="akira", ability="sun")
    assert fight.refused("l5r4.check", use=["moon"], **terms) == "core.ability"
    assert fight.send("l5r4.check", use=["sun"], **terms).of("ability_used")
