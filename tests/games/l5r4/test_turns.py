import pytest

from tests.games.l5r4.dojo import (
    HIT,
    MISS,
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
    wound,
    wounds,
)


@pytest.mark.rule("l5r4.initiative")
def test_initiative_is_rolled_once_and_the_surprised_lose_ten():
    fight = scene(samurai(insight_rank=2))
    rolls = {"initiative:akira": HIT, "initiative:bandit": [6] * 4}
    fight.send("start_combat", surprised=["party"], rolls=rolls)
    assert (fight.view().turn.order, fight.details("akira").initiative) == (("bandit", "akira"), 17)
    assert not fight.end_turns(2).rolls("initiative")


@pytest.mark.rule("l5r4.initiative")
def test_ties_go_to_reflexes_and_then_to_who_joined_first():
    fight = scene(bandit=samurai(reflexes=4), ally=True)
    dice = {"akira": [4] * 4, "bandit": [3] * 5, "miyu": [4] * 4}
    fight.send("start_combat", rolls={f"initiative:{id}": each for id, each in dice.items()})
    assert fight.view().turn.order == ("bandit", "akira", "miyu")


@pytest.mark.rule("l5r4.initiative")
def test_a_delay_lasts_for_the_round_only():
    fight = combat()
    fight.send("l5r4.delay", actor="akira")
    fight.end_turns()
    assert (fight.state.round, fight.active) == (1, ("akira",))
    assert refused(fight, "delay") == "l5r4.initiative"
    fight.end_turns()
    assert (fight.state.round, fight.active) == (2, ("akira",))


@pytest.mark.rule("l5r4.stances")
def test_a_stance_changes_from_round_two_at_the_start_of_ones_turn():
    fight = combat()
    assert refused(fight, "set_stance", stance="defense") == "l5r4.stances"
    fight.end_turns(2)
    assert refused(fight, "set_stance", "bandit", stance="defense") == "core.turn"
    stance(fight, "full_attack")
    attack(fight)
    assert refused(fight, "set_stance", stance="defense") == "l5r4.stances"


@pytest.mark.rule("l5r4.stances")
def test_full_attack_trades_safety_for_dice_and_a_longer_stride():
    fight = scene(samurai(weapons=["katana", "han_kyu"]))
    stance(fight, "full_attack")
    start(fight)
    assert (aim(fight)[0], armor_tn(fight)) == ("7k4", 10)
    assert refused(fight, "attack", target="bandit", weapon="han_kyu") == "l5r4.stances"
    fight.send("l5r4.move", actor="akira", metres=6)
    assert fight.details("akira").actions_left == 2


@pytest.mark.rule("l5r4.stances")
def test_defense_adds_air_and_the_skill_and_forbids_attacks():
    fight = scene(samurai(awareness=2, skills={"defense": 3}))
    stance(fight, "defense")
    start(fight)
    assert armor_tn(fight) == 25
    assert refused(fight, "attack", target="bandit") == "l5r4.stances"


@pytest.mark.rule("l5r4.stances")
def test_full_defense_adds_half_a_roll_and_expires_at_ones_next_turn():
    fight = combat(samurai(skills={"defense": 2}))
    fight.end_turns(2)
    stance(fight, "full_defense", rolls={"defense": HIT})
    assert fight.details("akira").actions_left == 0
    fight.end_turns()
    assert armor_tn(fight) == 34
    fight.end_turns()
    assert armor_tn(fight) == 20


@pytest.mark.rule("l5r4.stances")
def test_full_defense_chosen_before_the_fight_covers_the_first_round():
    fight = scene()
    stance(fight, "full_defense", rolls={"defense": [4, 4, 4]})
    start(fight)
    fight.end_turns()
    assert armor_tn(fight) == 26
    fight.end_turns()
    assert armor_tn(fight) == 20


@pytest.mark.rule("l5r4.stances")
def test_center_gives_up_a_round_for_speed_and_one_strong_roll():
    fight = scene(bandit=samurai(simple_attacks=True))
    stance(fight, "center", "bandit")
    start(fight)
    fight.end_turns()
    assert refused(fight, "attack", "bandit", target="akira") == "l5r4.stances"
    fight.end_turns()
    assert (fight.active, fight.details("bandit").initiative) == (("bandit",), 28)
    stance(fight, "attack", "bandit")
    outcome = attack(fight, "bandit", "akira", center=True, rolls={"attack": pool(6)})
    assert outcome.roll("attack").formula == "6k4+3"
    assert refused(fight, "attack", "bandit", target="akira", center=True) == "l5r4.stances"
    fight.end_turns(2)
    assert fight.active == ("akira",)


@pytest.mark.rule("l5r4.actions")
@pytest.mark.parametrize(("simple", "attacks"), [(False, 1), (True, 2)])
def test_a_turn_holds_one_complex_action_or_two_simple(simple, attacks):
    fight = combat(samurai(simple_attacks=simple))
    for _ in range(attacks):
        attack(fight, rolls=MISS)
    assert refused(fight, "attack", target="bandit") == "l5r4.actions"
    assert refused(fight, "check", trait="agility", skill="kenjutsu") == "l5r4.actions"
    assert fight.active == ("akira",)


@pytest.mark.rule("l5r4.actions")
@pytest.mark.parametrize(
    ("metres", "terrain", "left"),
    [
        (4.5, "basic", 2),
        (9, "basic", 1),
        (13.5, "basic", 1),
        (18, "basic", 0),
        (3, "moderate", 2),
        (4.5, "moderate", 1),
        (6, "difficult", 0),
    ],
)
def test_water_sets_how_far_each_action_goes(metres, terrain, left):
    fight = combat()
    fight.send("l5r4.move", actor="akira", metres=metres, terrain=terrain)
    assert fight.details("akira").actions_left == left


@pytest.mark.rule("l5r4.actions")
def test_a_rounds_moves_add_up_to_six_metres_per_rank_of_water():
    fight = combat()
    for _ in range(6):
        fight.send("l5r4.move", actor="akira", metres=3)
    assert refused(fight, "move", metres=0.5) == "l5r4.actions"


@pytest.mark.rule("l5r4.actions")
def test_an_attack_takes_a_fight_and_a_turn_unless_it_is_an_ambush():
    fight = scene()
    assert refused(fight, "attack", target="bandit") == "core.phase"
    start(fight)
    assert refused(fight, "attack", "bandit", target="akira") == "core.turn"
    fight.join("ninja", samurai(), hidden=True)
    attack(fight, "ninja", "akira", rolls=MISS)
    assert not fight["ninja"].hidden


@pytest.mark.rule("l5r4.void")
def test_one_void_point_a_round_adds_a_kept_die():
    fight = combat(samurai(simple_attacks=True))
    assert attack(fight, void="attack", rolls={"attack": pool(6)}).roll("attack").formula == "6k4"
    assert refused(fight, "attack", target="bandit", void="attack") == "l5r4.void"
    fight.send("damage", target="akira", amount=5)
    assert (fight.prompts(), fight["akira"].gauges) == ([], {"wounds": 5, "void": 2})


@pytest.mark.rule("l5r4.void")
def test_void_adds_to_damage_with_a_katana_only():
    fight = combat(samurai(weapons=["katana", "tanto"]))
    assert refused(fight, "attack", target="bandit", weapon="tanto", void="damage") == "l5r4.void"
    assert attack(fight, void="damage", rolls={"attack": HIT}).roll("damage").formula == "7k3"
    assert fight["akira"].gauges["void"] == 2


@pytest.mark.rule("l5r4.void")
@pytest.mark.parametrize(
    ("choice", "gauges"),
    [
        ("spend", {"wounds": 4, "void": 2}),
        ("decline", {"wounds": 14, "void": 3}),
        (None, {"wounds": 14, "void": 3}),
    ],
)
def test_a_void_point_takes_ten_wounds_off_after_reduction(choice, gauges):
    fight = combat(samurai(armor="light"))
    attack(fight, "bandit", "akira", force=True, rolls={"attack": HIT, "damage": pool(6, 9, 8)})
    assert (fight.prompts()[0].kind, wounds(fight, "akira")) == ("l5r4.void_soak", 0)
    fight.answer(choice, by="akira")
    assert fight["akira"].gauges == gauges


@pytest.mark.rule("l5r4.void")
def test_void_lends_a_rank_for_one_roll():
    fight, terms = scene(), {"trait": "agility", "skill": "stealth"}
    fight.send("l5r4.spend_void", actor="akira", use="skill")
    assert [check(fight, **terms).formula for _ in range(2)] == ["4k3", "3k3"]


@pytest.mark.rule("l5r4.void")
def test_void_raises_the_armor_tn_for_a_round_if_spent_before_anyone_acts():
    fight = combat()
    fight.send("l5r4.spend_void", actor="bandit", use="armor")
    assert attack(fight, rolls=MISS).roll("attack").target_number == 30
    assert refused(fight, "spend_void", use="armor") == "l5r4.void"
    fight.end_turns(2)
    assert armor_tn(fight, "bandit") == 20


@pytest.mark.rule("l5r4.void")
def test_void_quickens_for_the_whole_fight():
    fight = combat(ally=True)
    fight.send("l5r4.spend_void", actor="bandit", use="initiative")
    turns = []
    for _ in range(4):
        turns += fight.active
        fight.end_turns()
    assert turns == ["bandit", "akira", "miyu", "bandit"]


@pytest.mark.rule("l5r4.void")
def test_void_swaps_initiative_with_an_ally():
    fight = combat(ally=True)
    assert refused(fight, "spend_void", "miyu", use="swap", target="bandit") == "l5r4.void"
    fight.send("l5r4.spend_void", actor="miyu", use="swap", target="akira")
    assert (fight.view().turn.order, fight.active) == (("miyu", "bandit", "akira"), ("miyu",))


@pytest.mark.rule("l5r4.void")
def test_meditation_gives_back_one_point_and_rest_all():
    fight = scene(samurai(skills={"meditation": 2}))
    fight.send("set_gauge", target="akira", gauge="void", value=0)
    rolled = fight.send("l5r4.meditate", actor="akira", rolls={"check": HIT}).roll("check")
    akira = fight["akira"]
    assert (rolled.target_number, akira.gauges["void"], akira.clock.elapsed) == (20, 1, 30)
    fight.send("pass_time", hours=8, rest="plain")
    assert fight["akira"].gauges["void"] == 3


@pytest.mark.rule("l5r4.actions")
def test_the_move_on_offer_goes_only_as_far_as_the_rules_allow():
    fight = combat()
    wound(fight, 45)
    move = next(action for action in fight.actions("akira") if action.type == "l5r4.move")
    assert move.fields[0].max == 4


@pytest.mark.rule("l5r4.actions")
def test_a_move_is_offered_on_each_terrain_as_far_as_it_allows():
    moves = [action for action in combat().actions("akira") if action.type == "l5r4.move"]
    reach = [field.max for action in moves for field in action.fields if field.name == "metres"]
    assert reach == [18, 12, 6]


@pytest.mark.rule("l5r4.void")
def test_neither_force_nor_an_asked_check_gives_a_second_void_point_in_a_round():
    fight = combat()
    fight.send("l5r4.spend_void", actor="akira", use="armor")
    assert refused(fight, "attack", target="bandit", void="damage", force=True) == "l5r4.void"
    fight.send("ask_check", targets=["akira"], check={"trait": "perception"})
    [asked] = fight.prompts()
    assert fight.refused("answer", by="akira", prompt=asked.id, check={"void": True}) == "l5r4.void"
