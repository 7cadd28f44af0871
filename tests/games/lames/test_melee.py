import pytest

from tests.games.lames.tables import (
    attack,
    begin,
    boxes,
    card,
    cards,
    choices,
    duel,
    extra,
    fencer,
    hand,
    match,
    scene,
    strike,
)


@pytest.mark.rule("lames.colours")
def test_a_black_card_attacks_and_uses_the_ronde():
    fight = duel("g9 s3 r10")
    assert fight.refused("lames.attack", actor="anne", target="thug", card="sang-10") == (
        "lames.colours"
    )
    attack(fight, "s3", by="anne")
    assert (boxes(fight, "thug"), hand(fight)) == ((18,), cards("g9 r10"))
    assert fight.refused("lames.attack", actor="anne", target="thug") == "core.turn"


@pytest.mark.rule("lames.colours")
def test_an_attack_needs_only_a_target():
    fight = duel("s3 g9 r10")
    fight.send("lames.attack", actor="anne", target="thug")
    assert hand(fight) == cards("r10 s3")


@pytest.mark.rule("lames.colours")
def test_attacking_needs_the_lead_unless_the_gm_forces_it():
    fight = duel("g9", lead=False)
    assert fight.refused("lames.attack", actor="anne", target="thug") == "lames.colours"
    attack(fight, "g9", force=True)
    assert boxes(fight, "thug") == (18,)
    assert "anne" in fight.active


@pytest.mark.rule("lames.colours")
def test_an_extra_strikes_once_a_ronde_within_its_attacks():
    fight = duel("g9", lead=False, thug=extra(attacks=3))
    assert fight.refused("lames.strike", actor="thug", target="bruno") == "lames.colours"
    strike(fight, 2)
    fight.answer("none")
    fight.answer("none")
    assert fight.refused("lames.strike", actor="thug", target="anne") == "core.turn"
    fight.send("lames.next_ronde")
    assert fight.refused("lames.strike", actor="thug", target="anne", attacks=2) == "lames.colours"


@pytest.mark.rule("lames.colours", "lames.defense")
def test_extras_strike_and_parry_each_other():
    fight = scene(anne=fencer(), thug=extra(defenses=1))
    fight.join("guard", extra(), side="party")
    begin(fight).send("lames.strike", actor="guard", target="thug", attacks=2)
    assert (boxes(fight, "thug"), fight.details("thug").defenses) == ((18,), 0)
    assert "thug" not in fight.active


@pytest.mark.rule("lames.defense")
def test_any_red_card_cancels_any_attack():
    fight = match("g10", "r9 e1 s5")
    attack(fight, "g10", "villain")
    assert choices(fight) == [*cards("e1 r9"), "none"]
    fight.answer()
    assert (boxes(fight, "villain"), hand(fight, "villain")) == ((8, 8), cards("r9 s5"))


@pytest.mark.rule("lames.defense")
def test_a_fencer_with_no_red_card_is_asked_all_the_same():
    fight = duel("g9", lead=False)
    strike(fight)
    assert (choices(fight), fight.prompts()[0].default) == (["none"], "none")
    fight.answer(by="anne")
    assert boxes(fight) == (6, 6)
    assert "anne" in fight.active


@pytest.mark.rule("lames.defense")
def test_each_attack_is_answered_on_its_own_even_after_acting():
    fight = duel("r2 r3", lead=False)
    fight.send("end_turn", actor="anne")
    strike(fight, 2)
    fight.answer("none")
    fight.answer(card("r3"))
    assert (boxes(fight), fight.prompts()) == ((6, 6), [])


@pytest.mark.rule("lames.defense", "lames.figure")
def test_a_red_figure_cancels_two_attacks_of_one_attacker_only():
    fight = scene(anne=fencer(1), thug=extra(), brute=extra())
    begin(fight, anne="r12")
    strike(fight, 2)
    fight.send("lames.strike", actor="brute", target="anne")
    fight.answer(card("r12"))
    assert (boxes(fight), len(fight.prompts()), choices(fight)) == ((8, 8), 1, ["none"])


@pytest.mark.rule("lames.defense")
def test_cards_drawn_meanwhile_can_defend():
    fight = duel("g9", lead=False)
    strike(fight)
    fight.send("lames.dig_deep", actor="anne", rolls={"draw": cards("e4 s4")})
    assert choices(fight) == [card("e4"), "none"]


@pytest.mark.rule("lames.defense")
def test_the_fallen_are_not_asked_to_defend():
    fight = begin(scene(anne=fencer(boxes=2), bruno=fencer(), thug=extra(), brute=extra()))
    strike(fight)
    fight.send("lames.strike", actor="brute", target="anne")
    fight.answer("none")
    assert (fight["anne"].status, fight.prompts()) == ("down", [])


@pytest.mark.rule("lames.defense")
def test_the_gm_chooses_how_many_attacks_an_extra_parries():
    fight = duel("g11", thug=extra(defenses=3))
    fight.send("edit", target="thug", auto=False)
    attack(fight, "g11")
    (prompt,) = fight.prompts()
    assert (prompt.kind, prompt.default, choices(fight)) == ("lames.parry", "2", ["2", "1", "0"])
    fight.answer("1")
    assert (boxes(fight, "thug"), fight.details("thug").defenses) == ((18,), 2)


@pytest.mark.rule("lames.lead")
@pytest.mark.parametrize(("laid", "lead"), [("g7", False), ("g8", True), ("s11", True)])
def test_the_card_of_an_attack_decides_the_next_lead(laid, lead):
    fight = duel(f"{laid} s1 s14")
    attack(fight, laid, push=cards("s1 s14"))
    assert fight.details("anne").lead
    fight.send("lames.next_ronde")
    assert fight.details("anne").lead is lead


@pytest.mark.rule("lames.lead")
@pytest.mark.parametrize(("laid", "lead"), [("r8 r9", True), ("r7 r9", False), ("r9 r7", False)])
def test_the_lowest_defence_decides_the_next_lead(laid, lead):
    fight = duel(laid, lead=False)
    strike(fight, 2)
    for defense in cards(laid):
        fight.answer(defense)
    fight.send("lames.next_ronde")
    assert fight.details("anne").lead is lead


@pytest.mark.rule("lames.lead")
def test_an_attack_counts_before_a_defence():
    fight = match("g9 r1", "s2")
    attack(fight, "g9", "villain")
    fight.answer("none")
    fight.send("lames.attack", actor="villain", target="anne")
    fight.answer(card("r1"))
    assert (fight.details("anne").lead, fight.details("villain").lead) == (True, False)


@pytest.mark.rule("lames.lead")
def test_with_no_card_only_a_fencer_left_in_peace_gains_the_lead():
    fight = scene(anne=fencer(), bruno=fencer(), cleo=fencer(), thug=extra())
    begin(fight, leading=["bruno"])
    strike(fight)
    fight.answer("none")
    fight.send("lames.next_ronde")
    assert [fight.details(id).lead for id in ("anne", "bruno", "cleo")] == [False, False, True]


@pytest.mark.rule("lames.lead", "lames.initiative")
def test_the_gm_sets_the_lead():
    fight = duel("g9", lead=False)
    fight.send("lames.set_lead", target="anne", lead=True)
    attack(fight, "g9")
    assert boxes(fight, "thug") == (18,)


@pytest.mark.rule("lames.figure")
@pytest.mark.parametrize(("laid", "left"), [("g10", 18), ("g11", 16), ("s14", 16)])
def test_a_figure_attacks_twice(laid, left):
    fight = duel(laid)
    attack(fight, laid)
    assert boxes(fight, "thug") == (left,)


@pytest.mark.rule("lames.figure", "lames.panache")
def test_a_figure_may_split_its_attacks_and_panache_follows_the_one_that_hits():
    fight = scene(anne=fencer(3), thug=extra(defenses=1), brute=extra())
    begin(fight, leading=["anne"], anne="g9 g11 s1")
    split = {"actor": "anne", "target": "thug", "second_target": "brute"}
    assert fight.refused("lames.attack", card="griffe-9", **split) == "lames.figure"
    fight.send("lames.attack", card="griffe-11", push=cards("s1"), **split)
    assert (boxes(fight, "thug"), boxes(fight, "brute")) == ((20,), (16,))


@pytest.mark.rule("lames.figure")
def test_a_figure_gives_one_free_step():
    fight = duel("g11")
    attack(fight, "g11")
    fight.send("lames.move", actor="anne", to=1)
    assert fight.details("anne").position == 1
    assert fight.refused("lames.move", actor="anne", to=2) == "core.turn"


@pytest.mark.rule("lames.figure", "lames.distance")
def test_a_figure_can_lunge_at_someone_close():
    fight = duel("g9 g11")
    fight.send("lames.move", actor="thug", to=1)
    lunge = {"actor": "anne", "target": "thug", "to": 1}
    assert fight.refused("lames.attack", card="griffe-9", **lunge) == "lames.figure"
    fight.send("lames.attack", card="griffe-11", **lunge)
    assert (boxes(fight, "thug"), fight.details("anne").position) == ((16,), 1)


@pytest.mark.rule("lames.distance")
def test_melee_needs_contact_and_a_step_uses_the_ronde():
    fight = scene(anne=fencer(1), bruno=fencer(), thug=extra())
    fight.send("lames.move", actor="thug", to=2)
    begin(fight, leading=["anne"], anne="g9")
    assert fight.refused("lames.attack", actor="anne", target="thug") == "lames.distance"
    assert fight.refused("lames.strike", actor="thug", target="bruno") == "lames.distance"
    assert fight.refused("lames.move", actor="anne", to=2) == "lames.distance"
    fight.send("lames.move", actor="anne", to=1)
    assert fight.active == ("bruno",)
