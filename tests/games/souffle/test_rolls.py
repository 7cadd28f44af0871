import msgspec
import pytest

from arbitre.engine.errors import Forbidden, Invalid
from arbitre.games.souffle import GAME
from arbitre.testing import Fight
from tests.games.souffle.table import attack, combat, damage, gauges, scene, sheet, start


def check(fight, dice=(3, 3), **fields):
    fields = {"actor": "ana", "attribute": "acuity", **fields}
    rolls = () if "by" in fields else {"check": dice}
    return fight.send("souffle.check", rolls=rolls, **fields).roll("check")


@pytest.mark.rule("souffle.attributes")
def test_breath_and_life_follow_from_the_attributes_unless_the_sheet_gives_them():
    fight = scene(sheet(vigor=4, gesture=1), sheet(breath=0, life=40))
    assert fight["ana"].gauges == {"breath": 10, "life": 18, "luck": 2}
    assert gauges(fight, "thug") == (0, 40)


@pytest.mark.rule("souffle.attributes")
@pytest.mark.parametrize(("owned", "named"), [([], None), (None, "unarmed")])
def test_bare_hands_deal_vigor(owned, named):
    fight = combat(sheet() if owned is None else sheet(weapons=owned))
    attack(fight, weapon=named)
    assert gauges(fight, "thug") == (9, 15)


@pytest.mark.parametrize(
    ("traits", "pointer"),
    [(["sly", "sly"], "/sheet/traits/1/id"), (["none"], "/sheet/traits/0/id")],
)
def test_a_trait_needs_an_id_of_its_own(traits, pointer):
    with pytest.raises(Invalid) as error:
        scene(thug=sheet(traits=[{"id": id, "level": 1} for id in traits]))
    assert error.value.members["pointer"] == f"/command{pointer}"


@pytest.mark.rule("souffle.check")
@pytest.mark.parametrize(("difficulty", "success"), [(9, True), (10, False)])
def test_a_check_adds_an_attribute_and_a_trait_and_must_reach_the_difficulty(difficulty, success):
    rolled = check(scene(), trait="fencer", difficulty=difficulty)
    assert (rolled.formula, rolled.total, rolled.success) == ("2d6+3", 9, success)
    assert [(m.label, m.flat) for m in rolled.modifiers] == [("Acuity", 1), ("fencer", 2)]


@pytest.mark.rule("souffle.check")
def test_the_table_s_difficulty_serves_the_gm_and_a_player_only_gets_a_total():
    fight = scene(difficulty=11)
    assert check(fight).target_number == 11
    assert check(fight, by="ana").success is None
    with pytest.raises(Forbidden):
        check(fight, by="ana", difficulty=2)
    fight.send("ask_check", targets=["ana"], check={"attribute": "vigor"})
    assert fight.answer(by="ana").roll("check").target_number == 11


@pytest.mark.rule("souffle.check")
def test_the_dice_and_the_value_of_an_advantage_are_options():
    blessing = {"label": "Blessing", "on": "all", "flat": 2}
    fight = scene(sheet(modifiers=[blessing]), dice="1d20", advantage_value=3)
    assert check(fight, [10]).formula == "1d20+7"
    assert fight.details("ana").advantages == 2
    assert fight.send("roll", actor="ana", formula="1d4+1").roll("free").formula == "1d4+7"


@pytest.mark.parametrize("dice", ["", "2d", "0d6", "11d6", "2d1", "6k3"])
def test_dice_that_cannot_be_rolled_are_refused(dice):
    with pytest.raises(msgspec.ValidationError, match="dice"):
        Fight(GAME, dice=dice)


@pytest.mark.rule("souffle.check")
def test_a_turn_has_one_action():
    fight = combat()
    assert fight.refused("souffle.check", actor="thug", attribute="vigor") == "core.turn"
    check(fight)
    assert fight.refused("souffle.attack", actor="ana", target="thug") == "souffle.check"
    assert check(fight, force=True).total == 7
    fight.end_turns(2)
    assert attack(fight).of("souffle.hit")


@pytest.mark.rule("souffle.initiative")
def test_the_highest_initiative_goes_first_and_is_rolled_once():
    fight = scene(thug=sheet(spirit=5))
    fight.send("start_combat", rolls={"initiative:ana": [4, 4], "initiative:thug": [3, 3]})
    assert [fight.details(id).initiative for id in fight.view().turn.order] == [11, 10]
    assert not fight.end_turns(2).rolls("initiative")
    assert fight.active == ("thug",)


@pytest.mark.rule("souffle.initiative")
@pytest.mark.parametrize(("luck", "firsts"), [(1, {"ana"}), (3, {"thug"}), (2, {"ana", "thug"})])
def test_ties_go_to_luck_and_then_to_a_draw(luck, firsts):
    def first(seed):
        fight = scene(thug=sheet(luck=luck), seed=seed)
        fight.send("start_combat", rolls={"initiative:ana": [4, 4], "initiative:thug": [4, 4]})
        return fight.active[0]

    assert {first(seed) for seed in range(10)} == firsts


@pytest.mark.rule("souffle.initiative")
def test_the_surprised_neither_act_nor_defend_in_the_first_round():
    fight = start(scene(), first="thug", surprised=["foes"])
    assert fight.refused("souffle.attack", actor="thug", target="ana") == "souffle.initiative"
    assert not attack(fight, end_turn=True).rolls("defense")
    assert (fight.state.round, fight.active) == (2, ("thug",))
    fight.end_turns()
    assert attack(fight).rolls("defense")


@pytest.mark.rule("souffle.fatigue")
def test_exhaustion_replaces_tiredness_and_each_costs_one_advantage():
    fight = scene()
    for condition in ("tired", "exhausted"):
        fight.send("add_condition", target="ana", condition=condition)
        assert [held.id for held in fight["ana"].conditions] == [condition]
        assert check(fight).formula == "2d6"


@pytest.mark.rule("souffle.wounds")
@pytest.mark.parametrize(
    ("life", "lost", "advantages"),
    [(15, 5, 0), (15, 6, -1), (15, 10, -1), (15, 11, -2), (14, 5, 0), (14, 10, -1), (13, 10, -2)],
)
def test_a_tick_in_the_second_or_last_third_of_life_costs_an_advantage(life, lost, advantages):
    fight = scene(sheet(breath=0, life=life))
    damage(fight, lost)
    assert fight.details("ana").advantages == advantages
    assert check(fight).total == 7 + advantages


@pytest.mark.rule("souffle.wounds")
@pytest.mark.parametrize(("stack", "advantages"), [(True, -4), (False, -3)])
def test_a_sheet_s_own_sections_add_up_with_fatigue(stack, advantages):
    sections = [{"boxes": 1, "penalty": 0}, {"boxes": 1, "penalty": -1}, {"boxes": 9, "penalty": 2}]
    fight = scene(sheet(breath=0, wound_sections=sections), wound_penalties_stack=stack)
    damage(fight, 3)
    fight.send("add_condition", target="ana", condition="tired")
    assert fight.details("ana").advantages == advantages
