from pathlib import Path

import msgspec
import pytest

from arbitre.engine import Invalid
from arbitre.games.l5r4.sheet import Creature, NaturalAttack, Threshold
from tests.files.saves import read, read_all
from tests.games.l5r4.dojo import scene

PASTES = {path.stem: path.read_text() for path in Path(__file__).with_name("stat_blocks").iterdir()}
RINGS = "Boar\nAir 1 Earth 3 Fire 1 Water 2\n"


def traits(character):
    """By ring: Earth, Air, Fire, then Water."""
    return msgspec.structs.astuple(character.sheet.traits)


def table(creature):
    thresholds = [(each.at, each.penalty) for each in creature.thresholds]
    return thresholds, creature.out_at, creature.dead_at


def test_a_monster_wrapped_by_a_pdf_is_read_whole():
    lurker, peasant = read_all(PASTES["monsters"])
    assert (lurker.name, lurker.kind, lurker.sheet.taint) == ("Marsh Lurker", "npc", 4)
    assert traits(lurker) == (4, 4, 3, 1, 4, 2, 6, 3)
    assert lurker.sheet.creature == Creature(
        initiative="4k3",
        attacks=(
            NaturalAttack(id="claws", label="Claws", attack="7k4", damage="6k2+3", simple=True),
            NaturalAttack(id="bite", label="Bite", attack="5k4", damage="4k4"),
        ),
        armor_tn=25,
        reduction=10,
        reduction_by_source={"jade": 5, "crystal": 5, "obsidian": 5},
        thresholds=(Threshold(at=24, penalty=5), Threshold(at=48, penalty=10)),
        dead_at=72,
        fear=3,
        huge=True,
        swift=2,
    )
    skills = [(each.id, each.rank, each.emphases) for each in lurker.sheet.skills]
    assert skills == [("stealth", 4, ("Ambush",)), ("athletics", 2, ())]
    assert (peasant.name, traits(peasant)) == ("Drowned Peasant", (4, 3, 1, 0, 2, 0, 3, 1))
    assert (peasant.sheet.creature.undead, peasant.warnings, peasant.notes) == (True, (), "")


def test_what_is_not_understood_is_listed_and_kept():
    lurker, _ = read_all(PASTES["monsters"], language="fr")
    assert sorted((each.field, each.code) for each in lurker.warnings) == [
        ("line 15", "block_in_part"),
        ("line 15", "not_understood"),
        ("line 2", "not_understood"),
    ]
    assert "figure dans les notes" in lurker.warnings[0].message
    for kept in ("It waits under the reeds", "takes Damage 2k2 each round", "Swift 2 (in water)"):
        assert kept in lurker.notes


def test_a_samurai_is_a_samurai_who_rolls_what_is_printed():
    gorobei = read(PASTES["samurai"])
    sheet = gorobei.sheet
    assert (gorobei.name, sheet.creature) == ("Hida Gorobei, Keeper of the Ford", None)
    assert (sheet.honor, sheet.social_status, sheet.glory, sheet.insight_rank) == (3.5, 2, 1.8, 2)
    assert [each.id for each in sheet.weapons] == ["katana", "yumi", "wakizashi"]
    assert [(each.id, each.rank) for each in sheet.schools] == [("ford_warden", 2)]
    assert [(each.kind, each.label.en, each.coverage) for each in sheet.abilities] == [
        ("advantage", "River Born", "none"),
        ("advantage", "Old Scars (Left Arm)", "none"),
        ("disadvantage", "Short Fuse", "none"),
    ]
    assert [each.code for each in gorobei.warnings].count("block_no_rule") == 4

    fight = scene(bandit=msgspec.to_builtins(sheet))
    assert (fight.details("bandit").armor_tn, fight.details("bandit").reduction) == (30, 8)
    rolls = fight.send("start_combat").rolls("initiative")
    assert [each.formula for each in rolls if each.actor == "bandit"] == ["5k3"]
    for weapon, attack, damage in (("katana", 8, "8k2"), ("yumi", 5, "5k2")):
        terms = {"actor": "bandit", "target": "akira", "weapon": weapon, "force": True}
        outcome = fight.send("l5r4.attack", rolls={"attack": [9] * attack}, **terms)
        assert outcome.roll("attack").formula == f"{attack}k3"
        assert outcome.roll("damage").formula == damage
        while fight.prompts():
            fight.answer()


def test_french_blocks_are_read():
    spectre, neriko = read_all(PASTES["francais"])
    creature = spectre.sheet.creature
    assert (spectre.name, traits(spectre)) == ("Spectre du puits", (2, 4, 4, 3, 3, 3, 2, 2))
    assert creature.reduction_by_source == {"jade": 0, "crystal": 0, "magic": 4}
    assert (creature.spirit, creature.invulnerable, creature.fear) == (True, True, 2)
    assert [(each.attack, each.damage, each.simple) for each in creature.attacks] == [
        ("6k3", "3k3", True)
    ]
    assert spectre.warnings == ()
    sheet = neriko.sheet
    assert (traits(neriko), sheet.void, sheet.honor) == ((2, 2, 2, 2, 4, 4, 3, 3), 3, 6.5)
    assert (sheet.earth_multiplier, sheet.modifiers, sheet.rank("spellcraft")) == (3, (), 3)
    assert [each.label.fr for each in sheet.spells] == [
        "Langue de braise",
        "Voile de fumée",
        "Source claire",
    ]


@pytest.mark.parametrize(
    "rings",
    [
        "Air 1 Earth 3 Fire 1 Water 2 Strength 4",
        "AIR\n1\nEARTH\n3\nFIRE\n1\nWATER\n2\nSTRENGTH 4",
        "Air: 1, Earth: 3, Fire: 1, Water: 2 (Strength: 4), Void: -",
        "Terre 3\nEau 2\nForce 4\nFeu 1\nAir 1",
        "| Air | Earth | Fire | Water |\n|---|---|---|---|\n| 1 | 3 | 1 | 2 |\n\n**Strength** 4",
    ],
)
def test_rings_come_in_many_layouts(rings):
    boar = read(f"Boar\n{rings}\nInitiative: 2k1")
    assert (boar.name, traits(boar), boar.warnings) == ("Boar", (3, 3, 1, 1, 1, 1, 4, 2), ())


@pytest.mark.parametrize(
    ("wounds", "expected"),
    [
        ("12: +5; 24: +10; 36: Dead", ([(12, 5), (24, 10)], None, 36)),
        ("12 (+5), 24 (+10),\n36 (Dead)", ([(12, 5), (24, 10)], None, 36)),
        ("12/+5\n24/+10\n36/Mort", ([(12, 5), (24, 10)], None, 36)),
        ("+5: 12, Out: 24, Dead: 36", ([(12, 5)], 24, 36)),
        ("12 (+0), 24 (+5), 36 (Dead)", ([(13, 5)], None, 36)),
        ("0-12 (+0), 13-24 (+5), 25-36 (Out)", ([(13, 5)], 25, 37)),
        ("Healthy 12, Hurt 24, Out 36", ([(13, 10)], 25, 37)),
        ("36", ([], None, 36)),
    ],
)
def test_wounds_come_in_many_layouts(wounds, expected):
    boar = read(f"{RINGS}Wounds: {wounds}")
    assert (table(boar.sheet.creature), boar.warnings) == (expected, ())


@pytest.mark.parametrize(
    "line",
    [
        "Wounds: 30: +5; 20: Dead",
        "Wounds: 12: +5; 24: +10",
        "Wounds: 12 per head",
        "Armor TN: 9999",
        "Attack: Tusks 5k3",
        "Damage: 5k2 (tusks)",
        "Initiative: always last",
        "Taint Rank: 40",
        "Special Abilities: Fear of fire",
        "Special Abilities: Spirit Sight: it sees ghosts.",
        "Special Abilities: Partial Invulnerability",
        "Skills: whatever suits",
    ],
)
def test_what_is_doubtful_stays_off_the_sheet(line):
    boar = read(RINGS + line)
    assert (boar.sheet, boar.notes) == (read(RINGS + "Honor: none").sheet, line)
    assert [each.field for each in boar.warnings] == ["line 3"]


def test_a_source_with_a_condition_is_not_guessed():
    boar = read(RINGS + "Reduction: 10 (5 against fire magic)")
    assert (boar.sheet.creature.reduction, boar.sheet.creature.reduction_by_source) == (10, {})
    assert "fire magic" in boar.notes


def test_a_block_on_one_line_or_with_no_rings_or_no_name_is_read():
    goblin = read(
        "Goblin: Air 1 Earth 2 Fire 1 Water 1 Armor TN: 15 (20 in armor) Wounds: 18: Dead"
    )
    assert (goblin.name, goblin.sheet.creature.armor_tn, goblin.sheet.creature.dead_at) == (
        "Goblin",
        20,
        18,
    )
    rat = read("Initiative: 3k3\nArmor TN: 20\nWounds: 8")
    assert (rat.name, rat.sheet.creature.dead_at) == ("Unnamed", 8)
    assert {each.code for each in rat.warnings} == {"block_no_name", "block_no_traits"}


def test_the_example_of_the_manual_gives_no_warning():
    page = Path(__file__).parents[2].joinpath("docs/stat-blocks.md").read_text()
    lurker = read(page.split("```text\n")[1].split("```")[0])
    assert (len(lurker.sheet.creature.attacks), lurker.warnings) == (2, ())


@pytest.mark.parametrize(
    "text",
    [
        "A letter about the air, the earth and 3 fires.",
        "name: Wolf\ncreature:\n  initiative: 4k3\n  reduction: 2\n  wounds: 30\n  attack: 1k1",
        RINGS * 2_000,
    ],
    ids=["prose", "our own file, with mistakes", "too many"],
)
def test_other_text_is_refused(text):
    with pytest.raises(Invalid):
        read_all(text)


def test_a_thrown_weapon_is_worked_out_with_the_trait_that_rolls_it():
    rings = "Spy\nAir 2 Earth 2 Fire 2 Water 2 Void 2\nAgility 4\n"
    fight = scene(
        bandit=read(f"{rings}Attack: Shuriken 6k4\nDamage: 1k1\nSkills: Ninjutsu 2").sheet
    )
    odds = fight.odds("l5r4.attack", actor="bandit", target="akira", weapon="shuriken")
    assert odds.formula == "6k4"
