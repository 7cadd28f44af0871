import pytest

from arbitre.engine.errors import RollMismatch
from arbitre.games.lames import GAME
from tests.games.lames.tables import (
    attack,
    begin,
    card,
    cards,
    duel,
    extra,
    fencer,
    hand,
    moment,
    scene,
    skills,
    strike,
)


def piles(fight):
    details = fight.view("spectator").details
    return details.pile, details.discards, details.arcana, details.arcana_discards


@pytest.mark.rule("lames.deck")
def test_the_table_shares_56_cards_and_22_arcana():
    assert piles(scene()) == (56, 0, 22, 0)
    fight = duel("g9 r2 e3")
    attack(fight, "g9")
    assert piles(fight) == (53, 1, 20, 2)


@pytest.mark.rule("lames.deck")
@pytest.mark.parametrize("taken", ["r2", "g9", "a5"])
def test_a_card_that_is_not_in_the_pile_cannot_be_drawn(taken):
    fight = duel("g9 r2")
    attack(fight, "g9")
    with pytest.raises(RollMismatch):
        fight.send("lames.dig_deep", actor="anne", rolls={"draw": cards(f"{taken} e1")})


@pytest.mark.rule("lames.deck")
def test_a_pile_is_drawn_to_its_end_before_it_is_remade():
    fight = begin(scene(anne=fencer(30), thug=extra()))
    never_dealt = {
        f"{s}-{n}" for s in ("griffe", "souffle", "sang", "ecaille") for n in range(1, 15)
    }
    never_dealt -= set(hand(fight))
    assert fight.send("lames.next_assault").of("lames.reshuffled")
    assert never_dealt < set(hand(fight))
    assert len(set(hand(fight))) == 30
    assert piles(fight)[:2] == (26, 0)


@pytest.mark.rule("lames.deck")
def test_a_short_deck_is_dealt_round_robin():
    fight = begin(scene(anne=fencer(30), bruno=fencer(3), cleo=fencer(30)))
    assert [len(hand(fight, id)) for id in ("anne", "bruno", "cleo")] == [27, 3, 26]
    assert fight.refused("lames.dig_deep", actor="anne") == "lames.deck"


@pytest.mark.rule("lames.deck")
@pytest.mark.parametrize(
    ("command", "fields", "discards"),
    [
        ("leave", {"target": "anne"}, 3),
        ("edit", {"target": "anne", "sheet": extra()}, 3),
        ("edit", {"target": "anne", "hidden": True}, 0),
        ("end_combat", {}, 0),
    ],
)
def test_no_card_is_lost_with_its_holder(command, fields, discards):
    fight = duel("g9 r2 e3")
    fight.send(command, **fields)
    assert piles(fight)[1] == discards
    assert sorted(GAME.cards(fight.state).values()) == [1] * 78


@pytest.mark.rule("lames.deck")
def test_undo_puts_the_cards_back():
    fight = duel("g9 r2", skills=skills(craft=4))
    before = piles(fight)
    fight.send("lames.check", actor="anne", skill="craft")
    attack(fight, "g9")
    fight.send("undo", to=fight.state.version - 2)
    assert (piles(fight), hand(fight)) == (before, cards("g9 r2"))


@pytest.mark.rule("lames.initiative")
@pytest.mark.parametrize(
    ("arcanum", "answer", "lead"),
    [("a0", None, False), ("a10", None, False), ("a11", "take", True), ("a21", "yield", False)],
)
def test_a_high_arcanum_lets_a_fencer_choose_the_lead(arcanum, answer, lead):
    fight = scene(anne=fencer(4), thug=extra())
    fight.send("start_combat", rolls={"initiative": cards(arcanum)})
    assert len(hand(fight)) == 4
    if answer:
        (prompt,) = fight.prompts()
        assert (prompt.kind, prompt.default) == ("lames.lead", "take")
        fight.answer(answer, by="anne")
    assert (fight.prompts(), fight.details("anne").lead) == ([], lead)


@pytest.mark.rule("lames.initiative")
def test_an_ambush_settles_the_lead_with_no_arcanum():
    fight = scene(anne=fencer(4), villain=fencer(4))
    fight.send("start_combat", surprised=["party"])
    assert (fight.details("anne").lead, fight.details("villain").lead) == (False, True)
    assert piles(fight)[2] == 22


@pytest.mark.rule("lames.initiative")
def test_the_lead_carries_into_the_next_assault():
    fight = duel("g9")
    attack(fight, "g9")
    drawn = fight.send("lames.next_assault").of("drawn")
    assert [draw.purpose for draw in drawn] == ["hand"]
    assert fight.details("anne").lead


@pytest.mark.rule("lames.initiative")
def test_a_latecomer_gets_a_hand_and_an_arcanum():
    fight = duel("g9")
    fight.join("villain", fencer(2), rolls={"initiative": cards("a3"), "hand": cards("s1 s2")})
    assert hand(fight, "villain") == cards("s1 s2")
    assert "villain" in fight.active


@pytest.mark.rule("lames.initiative")
def test_a_hidden_fencer_springs_out_with_the_lead():
    fight = duel("r9")
    fight.join("villain", fencer(1), hidden=True)
    fight.send("lames.attack", actor="villain", target="anne", rolls={"hand": cards("s8")})
    assert not fight["villain"].hidden
    assert [prompt.kind for prompt in fight.prompts()] == ["lames.defend"]


@pytest.mark.rule("lames.assault")
def test_an_assault_has_six_rondes_and_then_new_hands():
    fight = duel("g1 r2", lead=False)
    strike(fight)
    fight.answer("none")
    for ronde in range(1, 6):
        assert moment(fight) == (1, ronde)
        fight.send("lames.next_ronde")
    assert fight.view().turn.label == "Assault 1, sixte"
    assert fight.details("thug").attacks == 1
    fight.send("lames.next_ronde", rolls={"hand:anne": cards("e5 s5")})
    assert (moment(fight), hand(fight)) == ((2, 1), cards("e5 s5"))
    assert fight.details("thug").attacks == 2


@pytest.mark.rule("lames.assault")
def test_everyone_is_active_until_they_act_defend_or_pass():
    fight = duel("g9 r2", lead=False)
    assert fight.active == ("anne", "bruno", "thug")
    strike(fight)
    assert fight.active == ("anne", "bruno")
    fight.answer(card("r2"))
    assert fight.active == ("bruno",)
    fight.send("end_turn", actor="bruno", by="bruno")
    assert moment(fight) == (1, 2)


@pytest.mark.rule("lames.assault")
def test_an_extra_with_no_strike_passes_by_itself_but_may_still_step():
    fight = duel("g9")
    assert fight.active == ("anne", "bruno")
    fight.send("lames.move", actor="thug", to=1)
    assert fight.refused("lames.move", actor="thug", to=2) == "core.turn"


@pytest.mark.rule("lames.assault")
def test_an_extra_that_passed_has_lost_its_ronde():
    fight = duel("g9", lead=False)
    fight.send("end_turn", actor="thug")
    assert fight.refused("lames.strike", actor="thug", target="anne") == "core.turn"


@pytest.mark.rule("lames.assault")
@pytest.mark.parametrize(
    ("held", "attacks", "then"), [("g9 r1", 0, (2, 1)), ("g9 s1", 0, (1, 2)), ("g9 r1", 1, (1, 2))]
)
def test_an_assault_ends_once_nobody_can_attack(held, attacks, then):
    fight = duel(held, thug=extra(attacks=attacks))
    attack(fight, "g9")
    fight.send("end_turn", actor="bruno")
    assert moment(fight) == then


@pytest.mark.rule("lames.assault")
def test_the_ronde_waits_for_a_defence():
    fight = duel("g9 r2", lead=False)
    strike(fight)
    fight.send("end_turn", actor="bruno")
    assert fight.refused("lames.next_ronde") == "core.prompt"
    assert fight.refused("lames.next_assault") == "core.prompt"
    assert moment(fight) == (1, 1)


@pytest.mark.rule("lames.assault")
def test_press_spreads_the_extras_over_those_who_lack_the_lead():
    fight = scene(anne=fencer(1), bruno=fencer(1), cleo=fencer(1))
    fight.join("thug", extra(), count=3)
    begin(fight, leading=["cleo"]).send("lames.press")
    assert [prompt.combatant for prompt in fight.prompts()] == ["anne", "bruno", "anne"]
    assert fight.active == ("anne", "bruno", "cleo")
    assert fight.details("thug-3").attacks == 1


def test_a_villain_answers_their_own_prompts_and_an_extra_does_not():
    fight = scene(villain=fencer(), thug=extra())
    assert (fight["villain"].auto, fight["thug"].auto) == (False, True)


@pytest.mark.rule("lames.dying")
@pytest.mark.parametrize(("attacks", "rondes_before"), [(1, 0), (2, 5)])
def test_the_blow_that_fells_the_party_leaves_the_gm_an_assault(attacks, rondes_before):
    fight = begin(scene(anne=fencer(boxes=2), thug=extra(attacks=attacks)))
    for _ in range(rondes_before):
        fight.send("lames.next_ronde")
    strike(fight, force=bool(rondes_before))
    fight.answer("none")
    assert (fight["anne"].status, moment(fight)) == ("down", (2, 1))
    fight.send("lames.next_assault")
    assert fight["anne"].status == "dead"
