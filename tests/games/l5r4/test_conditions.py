import pytest

from tests.games.l5r4.dojo import (
    HIT,
    afflict,
    aim,
    archer,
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
    wound,
    wounds,
)


@pytest.mark.rule("l5r4.prone")
def test_the_prone_fight_badly_until_they_stand_up():
    fight = combat(samurai(weapons=["katana", "no_dachi"]))
    afflict(fight, "prone")
    assert (armor_tn(fight), aim(fight)) == (10, ("3k3", 20))
    assert refused(fight, "attack", target="bandit", weapon="no_dachi") == "l5r4.prone"
    assert refused(fight, "move", metres=1) == "l5r4.prone"
    assert refused(fight, "set_stance", stance="full_attack") == "l5r4.prone"
    fight.send("l5r4.stand_up", actor="akira")
    assert (armor_tn(fight), fight.details("akira").actions_left) == (20, 1)


@pytest.mark.rule("l5r4.prone")
@pytest.mark.parametrize(("variant", "tn"), [("house", 10), ("book", 20)])
def test_in_the_book_lying_down_does_not_help_an_archer(variant, tn):
    fight = combat(archer(), variant=variant)
    afflict(fight, "prone", "bandit")
    assert aim(fight)[1] == tn


@pytest.mark.rule("l5r4.blinded")
def test_the_blinded_aim_badly_and_are_easy_to_hit():
    fight = scene(samurai(armor="light"), archer(reflexes=5))
    for id in ("akira", "bandit"):
        afflict(fight, "blinded", id)
    assert aim(fight) == ("4k2", 10)
    assert aim(fight, "bandit", "akira") == ("4k2", 13)
    stance(fight, "defense")
    assert armor_tn(fight) == 16


@pytest.mark.rule("l5r4.blinded")
@pytest.mark.parametrize(("variant", "formula"), [("house", "1k1"), ("book", "3k3")])
def test_blindness_lowers_water_but_not_its_traits(variant, formula):
    fight = scene(variant=variant)
    afflict(fight, "blinded")
    assert check(fight, ring="water").formula == formula
    assert check(fight, trait="strength").formula == "3k3"


@pytest.mark.rule("l5r4.blinded")
def test_a_blind_simple_move_risks_a_fall():
    fight = combat()
    afflict(fight, "blinded")
    assert refused(fight, "move", metres=7) == "l5r4.actions"
    assert not fight.send("l5r4.move", actor="akira", metres=1.5).rolls("balance")
    stumble = fight.send("l5r4.move", actor="akira", metres=3, rolls={"balance": [9, 9, 1]})
    assert stumble.roll("balance").target_number == 20
    assert fight["akira"].has("prone")


@pytest.mark.rule("l5r4.dazed")
@pytest.mark.rule("l5r4.ten_dice")
def test_the_dazed_lose_three_dice_except_on_damage_and_initiative():
    fight = scene(samurai(agility=4))
    afflict(fight, "dazed")
    assert refused(fight, "set_stance", stance="attack") == "l5r4.dazed"
    assert start(fight).rolls("initiative")[0].formula == "4k3"
    outcome = attack(fight, force=True, rolls={"attack": [9, 9, 9]})
    assert [outcome.roll(purpose).formula for purpose in ("attack", "damage")] == ["3k3", "6k2"]


@pytest.mark.rule("l5r4.dazed")
def test_a_daze_gets_easier_to_shake_off():
    fight = combat()
    afflict(fight, "dazed")
    tries = [fight.end_turns(2, rolls={"recovery": pool(3)}).roll("recovery") for _ in range(5)]
    assert [rolled.target_number for rolled in tries] == [20, 15, 10, 5, 5]
    fight.end_turns(2, rolls={"recovery": pool(3, 3)})
    assert not fight["akira"].has("dazed")
    afflict(fight, "dazed")
    assert fight.end_turns(2).roll("recovery").target_number == 20


@pytest.mark.rule("l5r4.stunned")
def test_a_stun_ends_unrolled_one_round_after_a_failure():
    fight = combat(samurai(armor="light"))
    afflict(fight, "stunned")
    assert (armor_tn(fight), fight.active) == (10, ("bandit",))
    assert refused(fight, "attack", target="bandit") == "l5r4.stunned"
    assert fight.end_turns(rolls={"recovery": pool(3)}).roll("recovery").target_number == 20
    assert fight.active == ("bandit",)
    assert not fight.end_turns().rolls("recovery")
    assert fight.active == ("akira",)


@pytest.mark.rule("l5r4.stunned")
def test_an_earth_roll_ends_a_stun():
    fight = combat()
    afflict(fight, "stunned")
    fight.end_turns(rolls={"recovery": [7, 7, 6]})
    assert fight.active == ("akira",)


@pytest.mark.rule("l5r4.entangled")
def test_the_entangled_can_only_break_free():
    fight = combat()
    afflict(fight, "entangled", level=25)
    assert refused(fight, "attack", target="bandit") == "l5r4.entangled"
    fight.send("l5r4.break_free", actor="akira", rolls={"check": [8, 8, 8]})
    assert fight["akira"].has("entangled")
    fight.end_turns(2)
    fight.send("l5r4.break_free", actor="akira", rolls={"check": [9, 8, 8]})
    assert not fight["akira"].has("entangled")


@pytest.mark.rule("l5r4.entangled")
def test_bonds_that_someone_holds_are_contested():
    fight = combat()
    afflict(fight, "entangled", level=90, source="bandit")
    rolls = {"contest:akira": pool(3, 2), "contest:bandit": pool(3)}
    fight.send("l5r4.break_free", actor="akira", rolls=rolls)
    assert not fight["akira"].has("entangled")


@pytest.mark.rule("l5r4.entangled")
def test_grappling_the_entangled_needs_no_roll():
    fight = combat()
    afflict(fight, "entangled", "bandit")
    assert not fight.send("l5r4.grapple", actor="akira", action="start", target="bandit").of(
        "rolled"
    )
    assert fight["bandit"].has("grappled")


@pytest.mark.rule("l5r4.grappled")
@pytest.mark.parametrize(("condition", "tn"), [("grappled", 10), ("guarded", 35), ("guarding", 20)])
def test_grappling_and_guarding_change_the_armor_tn(condition, tn):
    fight = scene(samurai(armor="light", skills={"defense": 2}))
    afflict(fight, condition)
    assert armor_tn(fight) == tn


@pytest.mark.rule("l5r4.high_ground")
def test_high_ground_gives_one_die_against_those_below():
    fight = scene()
    afflict(fight, "mounted")
    afflict(fight, "elevated")
    assert aim(fight)[0] == "6k3"
    assert refused(fight, "set_stance", stance="full_attack") == "l5r4.high_ground"
    afflict(fight, "elevated", "bandit")
    assert aim(fight)[0] == "5k3"


@pytest.mark.rule("l5r4.stacking")
def test_stance_limits_intersect_and_take_effect_at_once():
    fight = scene()
    stance(fight, "full_attack")
    afflict(fight, "prone")
    assert fight.details("akira").stance == "defense"
    afflict(fight, "dazed")
    assert refused(fight, "set_stance", stance="attack") == "l5r4.dazed"
    assert refused(fight, "set_stance", stance="full_defense") == "l5r4.prone"


@pytest.mark.rule("l5r4.stacking")
def test_helplessness_replaces_the_armor_tn_and_penalties_then_add():
    fight = scene(samurai(armor="heavy"))
    stance(fight, "defense")
    seen = []
    for condition in ("guarded", "stunned", "prone"):
        afflict(fight, condition)
        seen.append(armor_tn(fight))
    wound(fight, 45)
    assert [*seen, armor_tn(fight)] == [43, 15, 5, 0]


def frighten(fight, rank, dice, **fields):
    return fight.send("l5r4.frighten", targets=["akira"], rank=rank, rolls={"fear": dice}, **fields)


@pytest.mark.rule("l5r4.fear")
def test_honor_helps_against_fear():
    rolled = frighten(scene(samurai(honor=5.9)), 3, [5, 5, 5]).roll("fear")
    assert (rolled.total, rolled.target_number, rolled.success) == (20, 20, True)


@pytest.mark.rule("l5r4.fear")
@pytest.mark.parametrize(
    ("variant", "to_hit", "damage"), [("house", "3k1", "4k1"), ("book", "3k3", "4k2")]
)
def test_fear_takes_dice_from_every_roll(variant, to_hit, damage):
    fight = combat(variant=variant)
    frighten(fight, 2, [4, 4, 4])
    outcome = attack(fight, rolls={"attack": [25, 1, 1]})
    assert [outcome.roll(purpose).formula for purpose in ("attack", "damage")] == [to_hit, damage]


@pytest.mark.rule("l5r4.fear")
def test_only_the_highest_fear_counts():
    fight = scene()
    frighten(fight, 2, [4, 4, 4])
    frighten(fight, 1, [2])
    assert [condition.level for condition in fight["akira"].conditions] == [2]


@pytest.mark.rule("l5r4.fear")
@pytest.mark.parametrize(
    "commands",
    [
        [{"type": "leave", "target": "bandit"}],
        [{"type": "damage", "target": "bandit", "amount": 99}],
        [{"type": "start_combat"}, {"type": "end_combat"}],
        [{"type": "pass_time", "minutes": 30}] * 2,
    ],
)
def test_fear_ends_with_its_source_the_fight_or_the_hour(commands):
    fight = scene()
    frighten(fight, 2, [4, 4, 4], source="bandit")
    for command in commands:
        assert fight["akira"].has("afraid")
        fight.request({"command": command})
    assert not fight["akira"].has("afraid")


@pytest.mark.rule("l5r4.fear")
def test_failing_by_fifteen_lets_the_gm_choose_the_panic():
    fight = combat()
    frighten(fight, 3, [3, 1, 1])
    assert [choice.id for choice in fight.prompts()[0].choices] == ["flee", "cower"]
    assert fight.prompts(by="akira")[0].choices == ()
    fight.answer("cower")
    assert refused(fight, "attack", target="bandit") == "l5r4.fear"
    fight.send("remove_condition", target="akira", condition="afraid")
    assert not fight["akira"].conditions


@pytest.mark.rule("l5r4.falling")
@pytest.mark.parametrize(
    ("metres", "formulas"), [(2.9, []), (3, ["1k1"]), (11, ["3k3"]), (36, ["10k10+8"])]
)
def test_a_fall_deals_a_die_for_each_three_metres(metres, formulas):
    outcome = scene().send("l5r4.fall", target="bandit", metres=metres)
    assert [rolled.formula for rolled in outcome.rolls("fall")] == formulas


@pytest.mark.rule("l5r4.falling")
def test_armour_does_not_soften_a_fall_but_void_does():
    fight = scene(samurai(armor="heavy"))
    fight.send("l5r4.fall", target="akira", metres=6, extra=4, rolls={"fall": [12, 3]})
    fight.answer("spend")
    assert wounds(fight, "akira") == 9


@pytest.mark.rule("l5r4.swimming")
def test_a_failed_swim_sinks_and_a_good_one_surfaces():
    fight = scene(samurai(stamina=4, skills={"athletics": 1}))
    rolled = fight.send("l5r4.swim", actor="akira", rolls={"swim": pool(4)}).roll("swim")
    assert (rolled.formula, rolled.target_number) == ("4k3", 15)
    assert fight.refused("pass_time", minutes=1) == "l5r4.drowning"
    fight.send("l5r4.swim", actor="akira", tn=25, trait="stamina", rolls={"swim": HIT})
    assert not fight["akira"].conditions


@pytest.mark.rule("l5r4.drowning")
def test_breath_lasts_stamina_rounds_and_then_only_a_rescue_helps():
    fight = scene(bandit=samurai(armor="heavy"))
    fight.send("l5r4.swim", actor="bandit", rolls={"swim": pool(3)})
    start(fight)
    fight.end_turns(4)
    assert fight["bandit"].has("sinking")
    fight.end_turns(2)
    assert wounds(fight) == 0
    assert refused(fight, "swim", "bandit") == "l5r4.drowning"
    assert fight.end_turns(rolls={"drowning": [4, 5]}).roll("drowning").formula == "2k2"
    fight.send("l5r4.rescue", actor="akira", target="bandit", end_turn=True)
    assert (wounds(fight), fight["bandit"].conditions, fight.active) == (9, (), ("bandit",))


@pytest.mark.rule("l5r4.stunned")
def test_a_new_stun_starts_afresh():
    fight = combat()
    for _ in range(2):
        afflict(fight, "stunned", "bandit")
        assert not fight.end_turns(rolls={"recovery": [1, 1, 1]}).roll("recovery").success
    assert fight["bandit"].has("stunned")
