import pytest

from tests.games.l5r4.dojo import (
    HIT,
    MISS,
    afflict,
    armor_tn,
    attack,
    check,
    combat,
    pool,
    refused,
    samurai,
    scene,
    start,
    wound,
    wounds,
)

RANKS = ["healthy", "nicked", "grazed", "hurt", "injured", "crippled", "down", "out"]


def health_at(fight, amount):
    wound(fight, amount)
    return fight.seen("akira").health.id


@pytest.mark.rule("l5r4.wound_ranks")
@pytest.mark.parametrize(
    ("earth", "ends"),
    [(2, [10, 14, 18, 22, 26, 30, 34, 38]), (3, [15, 21, 27, 33, 39, 45, 51, 57])],
)
def test_a_full_rank_gives_the_next(earth, ends):
    fight = scene(samurai(stamina=earth))
    assert [health_at(fight, end - 1) for end in ends] == RANKS
    assert [health_at(fight, end) for end in ends] == [*RANKS[1:], "out"]
    assert fight.seen("akira").gauges[0].max == ends[-1]


@pytest.mark.rule("l5r4.wound_ranks")
@pytest.mark.parametrize("options", [{"variant": "book"}, {"rank_boundary": "overflow"}])
def test_in_the_book_a_rank_starts_with_its_first_wound(options):
    fight = scene(**options)
    assert [health_at(fight, n) for n in (15, 16, 21, 22)] == [
        "healthy",
        "nicked",
        "nicked",
        "grazed",
    ]


@pytest.mark.rule("l5r4.wound_ranks")
def test_the_boundary_option_overrides_the_book():
    assert health_at(scene(variant="book", rank_boundary="full"), 15) == "nicked"


@pytest.mark.rule("l5r4.wound_ranks")
def test_the_earth_multiplier_is_the_campaigns_unless_a_sheet_has_its_own():
    fight = scene(bandit=samurai(earth_multiplier=5), earth_multiplier=3)
    assert [fight.seen(id).gauges[0].max for id in ("akira", "bandit")] == [78, 120]


@pytest.mark.rule("l5r4.wound_penalty")
@pytest.mark.parametrize(("variant", "down"), [("house", 30), ("book", 40)])
def test_each_rank_raises_target_numbers(variant, down):
    fight, targets = scene(variant=variant), []
    for amount in (0, 16, 22, 28, 34, 40, 46):
        wound(fight, amount)
        targets.append(check(fight, trait="agility", tn=15).target_number)
    assert targets == [15, 18, 20, 25, 30, 35, 15 + down]


@pytest.mark.rule("l5r4.wound_penalty")
def test_wounds_hinder_attacks_and_free_rolls_but_not_damage_or_initiative():
    fight = scene()
    wound(fight, 16)
    assert start(fight).rolls("initiative")[0].total == 27
    outcome = attack(fight, rolls={"attack": HIT})
    assert (outcome.roll("attack").target_number, outcome.roll("damage").formula) == (23, "6k2")
    free = fight.send("roll", formula="5k3", actor="akira", target_number=10)
    assert free.roll("free").target_number == 13


@pytest.mark.rule("l5r4.wound_penalty")
def test_in_the_book_the_crippled_pay_one_step_more_to_move():
    fight = combat(variant="book")
    wound(fight, 40)
    fight.send("l5r4.move", actor="akira", metres=4.5)
    assert fight.details("akira").actions_left == 1
    assert refused(fight, "move", metres=5) == "l5r4.actions"


@pytest.mark.rule("l5r4.down")
def test_the_down_take_only_free_actions_unless_they_spend_void():
    fight = combat()
    wound(fight, 45)
    assert (fight["akira"].status, armor_tn(fight)) == ("up", 10)
    assert refused(fight, "attack", target="bandit") == "l5r4.down"
    fight.send("l5r4.move", actor="akira", metres=2)
    fight.send("l5r4.spend_void", actor="akira", use="act")
    assert attack(fight, rolls=MISS).roll("attack").target_number == 50
    fight.end_turns(2)
    assert refused(fight, "attack", target="bandit") == "l5r4.down"


@pytest.mark.rule("l5r4.down")
def test_in_the_book_even_a_free_action_costs_the_down_a_void_point():
    fight = combat(samurai(weapons=["katana", "tanto"]), variant="book")
    wound(fight, 46)
    assert armor_tn(fight) == 20
    assert refused(fight, "ready", weapon="tanto") == "l5r4.down"
    fight.send("l5r4.spend_void", actor="akira", use="act")
    fight.send("l5r4.ready", actor="akira", weapon="tanto")
    assert refused(fight, "move", metres=1) == "l5r4.down"
    assert refused(fight, "attack", target="bandit") == "l5r4.down"


@pytest.mark.rule("l5r4.out")
def test_the_out_are_unconscious_and_skipped():
    fight = combat(samurai(armor="light"))
    wound(fight, 51)
    assert (fight["akira"].status, armor_tn(fight), fight.active) == ("down", 10, ("bandit",))
    assert refused(fight, "attack", target="bandit") == "l5r4.out"


@pytest.mark.rule("l5r4.death")
def test_one_wound_beyond_the_track_kills_and_healing_raises_nobody():
    fight = scene(bandit=samurai(stamina=2))
    fight.send("damage", target="bandit", amount=38)
    assert fight["bandit"].status == "down"
    fight.send("damage", target="bandit", amount=1)
    fight.send("heal", target="bandit", amount=20)
    assert (fight["bandit"].status, fight.seen("bandit").health.id) == ("dead", "dead")
    assert refused(fight, "attack", target="bandit", force=True) == "l5r4.death"


@pytest.mark.rule("l5r4.healing")
@pytest.mark.parametrize(
    ("spans", "left"),
    [
        ([(24, "plain")], 33),
        ([(72, "good")], 19),
        ([(72, "none")], 40),
        ([(12, "plain")], 40),
        ([(12, "plain"), (12, "plain")], 33),
        ([(16, "none"), (8, "plain")], 33),
        ([(20, "none"), (72, "plain")], 19),
    ],
)
def test_a_day_with_rest_heals_twice_stamina_plus_insight_rank(spans, left):
    fight = scene()
    wound(fight, 40)
    for hours, rest in spans:
        fight.send("pass_time", hours=hours, rest=rest)
    assert wounds(fight, "akira") == left


@pytest.mark.rule("l5r4.healing")
def test_medicine_heals_once_a_day_even_across_encounters():
    fight = scene(samurai(skills={"medicine": 2}), ally=True)
    wound(fight, 20, "miyu")
    rolls = {"check": HIT, "healing": [2, 7, 4]}
    outcome = fight.send("l5r4.treat", actor="akira", target="miyu", raises=2, rolls=rolls)
    assert (outcome.roll("check").target_number, outcome.roll("healing").formula) == (25, "3k1")
    fight.next_encounter()
    assert wounds(fight, "miyu") == 13
    assert refused(fight, "treat", target="miyu") == "l5r4.healing"
    fight.send("pass_time", days=1)
    assert fight.send("l5r4.treat", actor="akira", target="miyu").rolls("check")


@pytest.mark.rule("l5r4.fatigued")
def test_each_day_without_rest_adds_five_until_a_night_of_it():
    fight = scene()
    fight.send("pass_time", hours=36)
    fight.next_encounter()
    fight.send("pass_time", hours=12)
    assert check(fight, trait="strength", tn=10).target_number == 20
    assert check(fight, trait="awareness", skill="etiquette", tn=10).target_number == 20
    assert check(fight, trait="willpower", tn=10).target_number == 10
    assert refused(fight, "set_stance", stance="full_attack") == "l5r4.fatigued"
    fight.send("pass_time", hours=8, rest="plain")
    assert not fight["akira"].conditions


def test_a_pc_carries_wounds_void_and_lasting_conditions_only():
    fight = combat()
    attack(fight, void="attack", rolls={"attack": pool(6)})
    wound(fight, 16)
    for condition in ("prone", "blinded", "afraid"):
        afflict(fight, condition)
    fight.next_encounter()
    assert fight["akira"].gauges == {"wounds": 16, "void": 2}
    assert [condition.id for condition in fight["akira"].conditions] == ["blinded"]
    assert fight.details("akira").initiative is None


@pytest.mark.rule("l5r4.down")
def test_a_table_may_spend_the_point_to_act_outside_a_fight_too():
    fight = scene()
    wound(fight, 45)
    fight.send("l5r4.spend_void", actor="akira", use="act")
    assert check(fight, trait="agility", skill="kenjutsu", tn=10).target_number == 40
    assert fight["akira"].gauges["void"] == 2
