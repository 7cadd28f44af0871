import pytest

from arbitre.engine.errors import Invalid
from tests.games.lames.tables import (
    attack,
    boxes,
    card,
    cards,
    choices,
    duel,
    extra,
    fencer,
    hand,
    match,
    moment,
    scene,
    strike,
    technique,
)

BOTTE = {"actor": "anne", "botte": "trick", "target": "thug"}
PLATE = {"protection": 2, "complete": True}


def feinting(held, kind, *, lead=True, thug=None, **effect):
    fight = duel(held, lead=lead, thug=thug, feints=[technique(kind, **effect)])
    fight.send("lames.feint", actor="anne", feint="trick", by="anne")
    return fight


def ready(kind, *, thug=None, **effect):
    """The ronde after Anne laid a figure of her school, which the thug parried."""
    fight = duel("g11 s2", thug=thug or extra(defenses=2), bottes=[technique(kind, **effect)])
    attack(fight, "g11")
    fight.send("lames.next_ronde")
    return fight


@pytest.mark.rule("lames.feint")
def test_one_feint_per_ronde_and_each_once_per_assault():
    fight = duel("g9", feints=[technique("narrative"), technique("narrative", id="other")])
    fight.send("lames.feint", actor="anne", feint="trick")
    assert "anne" in fight.active
    assert fight.refused("lames.feint", actor="anne", feint="other") == "lames.feint"
    fight.send("lames.next_ronde")
    assert fight.refused("lames.feint", actor="anne", feint="trick") == "lames.feint"
    fight.send("lames.feint", actor="anne", feint="other")
    fight.send("lames.next_assault")
    assert fight.send("lames.feint", actor="anne", feint="trick").of("lames.feinted")


@pytest.mark.rule("lames.feint")
def test_a_feint_with_no_card_in_its_ronde_does_nothing():
    fight = feinting("g9", "eliminate")
    fight.send("lames.next_ronde")
    attack(fight, "g9", force=True)
    assert boxes(fight, "thug") == (18,)


@pytest.mark.rule("lames.feint", "lames.techniques")
def test_a_feint_can_turn_a_black_card_red_while_the_attack_waits():
    fight = duel("g9", lead=False, feints=[technique("change_suit", suit="sang")])
    strike(fight)
    assert choices(fight) == ["none"]
    fight.send("lames.feint", actor="anne", feint="trick")
    fight.answer(card("g9"))
    assert (boxes(fight), hand(fight)) == ((8, 8), [])


@pytest.mark.rule("lames.techniques")
@pytest.mark.parametrize(
    ("kind", "amount", "laid", "lead"),
    [
        ("keep_lead", 1, "g1", True),
        ("shift_value", 2, "g6", True),
        ("shift_value", -1, "g8", False),
    ],
)
def test_feints_on_the_lead(kind, amount, laid, lead):
    fight = feinting(laid, kind, amount=amount)
    attack(fight, laid)
    fight.send("lames.next_ronde")
    assert fight.details("anne").lead is lead


@pytest.mark.rule("lames.techniques")
@pytest.mark.parametrize(
    ("kind", "thug", "left"),
    [
        ("extra_attacks", extra(defenses=1), 16),
        ("extra_damage", extra(), 16),
        ("ignore_armor", extra(armor=PLATE), 18),
        ("strip_defenses", extra(defenses=2), 18),
        ("eliminate", extra(), 0),
        ("narrative", extra(), 18),
    ],
)
def test_feints_on_an_attack(kind, thug, left):
    fight = feinting("g9", kind, thug=thug, amount=2)
    attack(fight, "g9")
    assert boxes(fight, "thug") == (left,)


@pytest.mark.rule("lames.techniques")
def test_a_feint_adds_defences_to_a_card():
    fight = feinting("r1", "extra_defenses", lead=False)
    strike(fight, 2)
    fight.answer(card("r1"))
    assert (boxes(fight), fight.prompts()) == ((8, 8), [])


@pytest.mark.rule("lames.techniques")
def test_a_feint_draws_when_its_card_is_laid():
    fight = feinting("g9", "draw", amount=2)
    attack(fight, "g9", rolls={"draw": cards("e1 e2")})
    assert hand(fight) == cards("e1 e2")


@pytest.mark.rule("lames.techniques")
def test_a_feint_keeps_the_highest_card_for_the_next_assault():
    fight = feinting("g9 r13 s2", "keep_card")
    attack(fight, "g9")
    fight.send("lames.next_assault", rolls={"hand": cards("e1 e2 e3")})
    assert hand(fight) == cards("e1 e2 e3 r13")


@pytest.mark.rule("lames.techniques")
def test_an_extra_loses_stripped_attacks_for_the_assault():
    fight = feinting("g9", "strip_attacks")
    attack(fight, "g9")
    assert fight.details("thug").attacks == 1
    fight.send("lames.next_assault")
    assert fight.details("thug").attacks == 2


@pytest.mark.rule("lames.techniques")
@pytest.mark.parametrize(("kind", "kept"), [("strip_attacks", "r3 r4"), ("strip_defenses", "s1")])
def test_a_stripped_fencer_discards_that_colour(kind, kept):
    fight = match("g9", "s1 r3 r4", feints=[technique(kind, amount=2)])
    fight.send("lames.feint", actor="anne", feint="trick")
    attack(fight, "g9", "villain")
    assert hand(fight, "villain") == cards(kept)


@pytest.mark.rule("lames.techniques")
def test_the_disarmed_use_their_fists_until_the_assault_ends():
    fight = feinting("g1", "disarm")
    attack(fight, "g1")
    fight.send("lames.next_ronde")
    strike(fight)
    fight.answer("none")
    assert boxes(fight) == (7, 8)
    fight.send("lames.next_assault")
    assert not fight["thug"].has("disarmed")


@pytest.mark.rule("lames.techniques")
def test_a_wound_bleeds_at_the_end_of_each_assault_of_the_fight():
    fight = feinting("g9", "bleed", amount=3)
    attack(fight, "g9")
    for left in (15, 12):
        fight.send("lames.next_assault")
        assert boxes(fight, "thug") == (left,)
    fight.send("end_combat")
    assert not fight["thug"].has("bleeding")


@pytest.mark.rule("lames.techniques")
@pytest.mark.parametrize(
    ("sheet", "pointer"),
    [
        (fencer(feints=[technique("change_suit")]), "/feints/0/effect/suit"),
        (fencer(bottes=[technique("draw", amount=-1)]), "/bottes/0/effect/amount"),
        (fencer(feints=[technique("draw")] * 2), "/feints/1/id"),
        (extra(feints=[technique("draw")]), "/feints"),
        (fencer(school=None), "/school"),
    ],
)
def test_a_sheet_that_cannot_be_played_is_refused(sheet, pointer):
    with pytest.raises(Invalid) as refusal:
        scene(villain=sheet)
    assert refusal.value.members["pointer"] == f"/command/sheet{pointer}"


@pytest.mark.rule("lames.botte")
def test_a_botte_is_free_in_the_ronde_after_its_figure_and_uses_it_up():
    fight = ready("extra_attacks", amount=2)
    fight.send("lames.botte", **BOTTE, by="anne")
    assert boxes(fight, "thug") == (16,)
    assert "anne" in fight.active
    assert fight.refused("lames.botte", **BOTTE) == "lames.botte"


@pytest.mark.rule("lames.botte")
@pytest.mark.parametrize(("laid", "rondes"), [("g11", 0), ("g11", 2), ("s11", 1), ("g10", 1)])
def test_a_botte_needs_a_figure_of_the_school_in_the_ronde_before(laid, rondes):
    fight = duel(f"{laid} s2", bottes=[technique("eliminate")])
    attack(fight, laid)
    for _ in range(rondes):
        fight.send("lames.next_ronde")
    assert fight.refused("lames.botte", **BOTTE) == "lames.botte"


@pytest.mark.rule("lames.botte")
@pytest.mark.parametrize(("between", "figures"), [("next_ronde", 2), ("next_assault", 1)])
def test_figures_add_up_within_one_assault(between, figures):
    fight = duel("g11", bottes=[technique("eliminate") | {"figures": 2}])
    attack(fight, "g11")
    fight.send(f"lames.{between}", rolls={"hand": cards("r1")})
    assert fight.refused("lames.botte", **BOTTE) == "lames.botte"
    fight.send("lames.dig_deep", actor="anne", rolls={"draw": cards("g12 s1")})
    attack(fight, "g12")
    fight.send("lames.next_ronde")
    assert fight.details("anne").figures_ready == figures


@pytest.mark.rule("lames.botte")
@pytest.mark.parametrize(("rondes_before", "attacks"), [(5, 2), (0, 0)])
def test_a_figure_in_the_last_ronde_prepares_a_botte_for_the_next_prime(rondes_before, attacks):
    fight = duel("g11", thug=extra(attacks=attacks), bottes=[technique("eliminate")])
    for _ in range(rondes_before):
        fight.send("lames.next_ronde")
    attack(fight, "g11", force=True)
    fight.send("lames.next_ronde")
    assert moment(fight) == (2, 1)
    fight.send("lames.botte", **BOTTE)
    assert fight["thug"].status == "down"


@pytest.mark.rule("lames.botte", "lames.techniques")
@pytest.mark.parametrize(("kind", "left"), [("extra_damage", 17), ("ignore_armor", 18)])
def test_a_botte_harms_with_no_card(kind, left):
    fight = ready(kind, thug=extra(defenses=2, armor=PLATE), amount=5)
    fight.send("lames.botte", actor="anne", botte="trick")
    assert (boxes(fight, "thug"), hand(fight)) == ((left,), cards("s2"))


@pytest.mark.rule("lames.botte", "lames.techniques")
def test_a_botte_defends_against_attacks_that_already_wait():
    fight = ready("extra_defenses", amount=2)
    strike(fight, 2, force=True)
    fight.send("lames.botte", actor="anne", botte="trick", by="anne")
    assert (boxes(fight), fight.prompts()) == ((8, 8), [])
