import pytest

from arbitre.engine.errors import Invalid
from tests.games.l5r4.dojo import (
    HIT,
    afflict,
    aim,
    archer,
    armor_tn,
    attack,
    beast,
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


def damage_of(fight, dice=5, **fields):
    return attack(fight, force=True, rolls={"attack": pool(dice, 99)}, **fields).roll("damage")


@pytest.mark.rule("l5r4.attack")
@pytest.mark.rule("l5r4.damage")
def test_a_hit_deals_the_weapon_plus_strength_less_reduction():
    fight = combat(bandit=samurai(armor="light"))
    outcome = attack(fight, rolls={"attack": [9, 8, 8, 1, 1], "damage": pool(6, 7, 5)})
    assert (outcome.roll("attack").formula, outcome.roll("attack").target_number) == ("5k3", 25)
    assert (outcome.roll("damage").formula, wounds(fight)) == ("6k2", 9)


@pytest.mark.rule("l5r4.attack")
def test_a_miss_rolls_no_damage():
    assert not attack(combat(), rolls={"attack": [9, 9, 1, 1, 1]}).rolls("damage")


@pytest.mark.rule("l5r4.attack")
def test_a_weapon_must_be_readied_first():
    fight = combat(samurai(weapons=["katana", "wakizashi"], simple_attacks=True))
    assert refused(fight, "attack", target="bandit", weapon="wakizashi") == "l5r4.attack"
    fight.send("l5r4.ready", actor="akira", weapon="wakizashi")
    assert attack(fight, rolls={"attack": HIT}).roll("damage").formula == "5k2"
    assert fight.details("akira").actions_left == 0


@pytest.mark.rule("l5r4.attack")
@pytest.mark.parametrize(
    ("distance", "formula"), [(75, "6k4"), (90, "5k4"), (91, "4k4"), (150, "1k1"), (1, "6k4-10")]
)
def test_a_shot_suffers_past_its_range_and_within_reach(distance, formula):
    assert aim(scene(archer(reflexes=4)), distance=distance)[0] == formula


@pytest.mark.rule("l5r4.attack")
def test_no_shot_goes_past_double_range():
    fight = combat(archer())
    assert refused(fight, "attack", target="bandit", distance=151) == "l5r4.attack"
    assert (
        refused(fight, "attack", target="bandit", distance=76, arrow="flesh_cutter")
        == "l5r4.attack"
    )


@pytest.mark.rule("l5r4.damage")
@pytest.mark.parametrize(
    ("bow", "strength", "formula"),
    [("yumi", 2, "4k2"), ("dai_kyu", 2, "4k2"), ("yumi", 5, "5k2"), ("han_kyu", 3, "3k2")],
)
def test_a_bow_adds_the_lower_of_its_strength_and_the_archers(bow, strength, formula):
    assert damage_of(scene(archer(bow, strength=strength))).formula == formula


@pytest.mark.rule("l5r4.damage")
def test_the_gms_damage_meets_armour_only_if_asked():
    fight = scene(bandit=samurai(armor="light"))
    fight.send("damage", target="bandit", amount=12, armor=True)
    assert wounds(fight) == 9
    fight.send("damage", target="bandit", formula="2k1", rolls={"damage": [12, 3]})
    assert wounds(fight) == 21


@pytest.mark.rule("l5r4.equipment")
@pytest.mark.parametrize(
    ("arrow", "tn", "formula"),
    [("willow_leaf", 25, "5k2"), ("armor_piercing", 20, "4k1"), ("flesh_cutter", 30, "5k3")],
)
def test_each_arrow_meets_armour_in_its_own_way(arrow, tn, formula):
    fight = scene(archer(), samurai(armor="light"))
    assert (aim(fight, arrow=arrow)[1], damage_of(fight, arrow=arrow).formula) == (tn, formula)


@pytest.mark.rule("l5r4.equipment")
@pytest.mark.parametrize(("bow", "tns"), [("yumi", [20, 30]), ("dai_kyu", [30, 20])])
def test_a_bow_is_made_for_the_saddle_or_for_the_ground(bow, tns):
    fight = scene(archer(bow))
    on_foot = aim(fight)[1]
    afflict(fight, "mounted")
    assert [on_foot, aim(fight)[1]] == tns


@pytest.mark.rule("l5r4.equipment")
@pytest.mark.parametrize(("rank", "tn"), [(2, 30), (3, 25)])
def test_armour_counts_double_against_a_novices_staff(rank, tn):
    fight = scene(samurai(weapons=["bo"], skills={"staves": rank}), samurai(armor="light"))
    assert aim(fight)[1] == tn


@pytest.mark.rule("l5r4.equipment")
@pytest.mark.parametrize(
    ("armor", "numbers"),
    [
        ("ashigaru", (23, 1, 10, 20)),
        ("light", (25, 3, 15, 20)),
        ("heavy", (30, 5, 10, 25)),
        ("riding", (24, 4, 10, 25)),
    ],
)
def test_armour_protects_and_encumbers(armor, numbers):
    fight = scene(samurai(armor=armor))
    climb = check(fight, trait="strength", skill="athletics", tn=10).target_number
    assert (armor_tn(fight), fight.details("akira").reduction, climb, aim(fight)[1]) == numbers


@pytest.mark.rule("l5r4.equipment")
def test_riding_armour_is_at_its_best_in_the_saddle():
    fight = scene(samurai(armor="riding"))
    afflict(fight, "mounted")
    assert (armor_tn(fight), aim(fight)[1]) == (32, 20)


@pytest.mark.rule("l5r4.equipment")
def test_a_sheet_changes_known_gear_and_defines_its_own():
    weapons = [
        {"id": "katana", "damage": "4g2+1"},
        {"id": "oar", "skill": "kenjutsu", "damage": "1k3"},
    ]
    fight = scene(samurai(weapons=weapons, armor={"id": "silk", "armor_tn": 2}))
    assert damage_of(fight).formula == "7k2+1"
    wound(fight, 0, "bandit")
    assert (damage_of(fight, weapon="oar").formula, armor_tn(fight)) == ("4k3", 22)


@pytest.mark.rule("l5r4.equipment")
@pytest.mark.parametrize(
    ("changes", "pointer"),
    [
        ({"weapons": ["katanna"]}, "/weapons/0/id"),
        ({"weapons": [{"id": "oar", "skill": "staves"}]}, "/weapons/0/damage"),
        ({"weapons": ["bo", "bo"]}, "/weapons/1/id"),
        ({"armor": "plate"}, "/armor/id"),
        ({"creature": {"thresholds": [{"at": 9, "penalty": 5}]}}, "/creature/dead_at"),
        (
            {"creature": {"dead_at": 9, "thresholds": [{"at": 9, "penalty": 5}]}},
            "/creature/thresholds/0/at",
        ),
    ],
)
def test_a_sheet_that_cannot_be_played_says_where(changes, pointer):
    with pytest.raises(Invalid) as raised:
        scene(samurai(**changes))
    assert raised.value.members["pointer"] == pointer


@pytest.mark.rule("l5r4.masteries")
@pytest.mark.parametrize(
    ("skill", "weapon", "rank", "formula"),
    [
        ("kenjutsu", "katana", 3, "7k2"),
        ("jiujutsu", "unarmed", 3, "4k1"),
        ("jiujutsu", "unarmed", 7, "4k2"),
        ("kyujutsu", "han_kyu", 7, "4k2"),
    ],
)
def test_mastery_adds_to_damage(skill, weapon, rank, formula):
    fight = scene(samurai(skills={skill: rank}, weapons=[weapon]))
    assert damage_of(fight, rank + 3).formula == formula


@pytest.mark.rule("l5r4.masteries")
@pytest.mark.parametrize(
    ("skill", "weapon", "dice"), [("kenjutsu", "katana", 7), ("heavy_weapons", "tetsubo", 6)]
)
def test_a_masters_damage_explodes_on_nine(skill, weapon, dice):
    fight = combat(samurai(skills={skill: 7}, weapons=[weapon]))
    outcome = attack(fight, rolls={"attack": [9] * 10, "damage": pool(dice, 10)})
    assert outcome.roll("damage").dice[0].faces == (9, 1)


@pytest.mark.rule("l5r4.masteries")
def test_heavy_weapons_crush_armour_and_knock_down_more_easily():
    fight = combat(
        samurai(skills={"heavy_weapons": 5}, weapons=["tetsubo"]), samurai(armor="heavy")
    )
    assert aim(fight, maneuvers=[{"id": "knockdown"}])[1] == 35
    attack(fight, rolls={"attack": pool(8, 99), "damage": [4] * 6})
    assert wounds(fight) == 9


@pytest.mark.rule("l5r4.masteries")
def test_the_other_masteries_of_rank_five():
    skills = dict.fromkeys(("kenjutsu", "defense", "kyujutsu", "battle", "jiujutsu"), 5)
    fight = scene(samurai(skills=skills, weapons=["yumi", "katana"]))
    assert aim(fight, distance=112)[0] == "8k3"
    stance(fight, "defense")
    assert armor_tn(fight) == 31
    start(fight)
    fight.send("l5r4.ready", actor="akira", weapon="katana")
    assert (fight.details("akira").initiative, fight.details("akira").actions_left) == (32, 2)
    grapple = fight.odds("l5r4.grapple", actor="akira", action="start", target="bandit", force=True)
    assert grapple.target_number == 15


BITE = {"id": "bite", "attack": "7k4", "damage": "5k2"}


@pytest.mark.rule("l5r4.creatures")
def test_a_creature_has_fixed_numbers():
    fight = scene(bandit=beast(initiative="6k2", attacks=[BITE], armor_tn=27, reduction=4, swift=2))
    opening = start(fight, **{"initiative:bandit": pool(6)})
    assert opening.rolls("initiative")[1].formula == "6k2"
    attack(fight, end_turn=True, rolls={"attack": HIT, "damage": [5] * 6})
    assert wounds(fight) == 6
    fight.send("l5r4.move", actor="bandit", metres=7.5)
    outcome = attack(fight, "bandit", "akira", rolls={"attack": [9] * 7})
    assert outcome.roll("damage").formula == "5k2"


@pytest.mark.rule("l5r4.creatures")
def test_a_creatures_thresholds_start_at_their_number():
    fight, seen = scene(bandit=beast(thresholds=[{"at": 10, "penalty": 5}], dead_at=40)), []
    for amount in (9, 10, 39, 40):
        wound(fight, amount, "bandit")
        seen.append((fight.details("bandit").wound_penalty, fight["bandit"].status))
    assert seen == [(0, "up"), (5, "up"), (5, "up"), (5, "dead")]


@pytest.mark.rule("l5r4.creatures")
def test_a_fearsome_creature_is_faced_once_a_fight_by_each_foe():
    fight = scene(bandit=beast(fear=2))
    assert start(fight, fear=[4, 4, 4]).roll("fear").target_number == 15
    assert fight["akira"].condition("afraid").source == "bandit"
    assert not fight.end_turns(2).rolls("fear")
    assert fight.join("miyu", samurai(), kind="pc").roll("fear").actor == "miyu"


@pytest.mark.rule("l5r4.creatures")
def test_the_undead_feel_neither_wounds_nor_fear():
    fight = scene(bandit=beast(undead=True))
    wound(fight, 30, "bandit")
    assert fight.details("bandit").wound_penalty == 0
    assert not fight.send("l5r4.frighten", targets=["bandit"], rank=5).of("rolled")


@pytest.mark.rule("l5r4.creatures")
def test_the_huge_are_neither_grappled_nor_knocked_down():
    fight = combat(bandit=beast(huge=True))
    assert refused(fight, "grapple", action="start", target="bandit") == "l5r4.creatures"
    assert (
        refused(fight, "attack", target="bandit", maneuvers=[{"id": "knockdown"}])
        == "l5r4.creatures"
    )


@pytest.mark.rule("l5r4.creatures")
@pytest.mark.parametrize(
    ("nature", "marked", "dealt"),
    [
        ("invulnerable", False, 1),
        ("invulnerable", True, 15),
        ("spirit", False, 7),
        ("spirit", True, 15),
    ],
)
def test_some_creatures_fear_only_marked_weapons(nature, marked, dealt):
    fight = combat(samurai(weapons=[{"id": "katana", "marked": marked}]), beast(**{nature: True}))
    attack(fight, rolls={"attack": HIT, "damage": pool(6, 8, 7)})
    assert wounds(fight) == dealt


def test_onlookers_follow_a_blow_without_the_npcs_numbers():
    fight = combat(bandit=samurai(armor="light"))
    attack(fight, rolls={"attack": HIT, "damage": pool(6, 9, 9)})
    assert [event.text for event in fight.told("spectator")] == [
        "Akira attacks Bandit and hits: 27 on 5k3. (real dice)",
        "Akira deals 18 damage on 6k2. (real dice)",
        "Bandit is now Nicked.",
    ]
    assert "27 sur 5g3" in fight.told("akira", "fr")[0].text


def test_the_first_action_offered_is_an_attack_that_needs_only_a_target():
    first = combat().actions("akira")[0]
    assert (first.type, first.main) == ("l5r4.attack", True)
    assert [field.name for field in first.fields if field.required] == ["target"]
