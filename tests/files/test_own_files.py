import pytest
import yaml
from msgspec import to_builtins

from arbitre.catalog.files import parse, read_record
from arbitre.engine.encoding.slots import AnyRules, AnySheet
from arbitre.engine.errors import Invalid
from tests.files.saves import CATALOG, OWN_YAML, read, refusal, warnings

SAMPLES = [
    pytest.param(game.id, sample, id=f"{game.id}-{index}")
    for game in CATALOG.games.values()
    for index, sample in enumerate(game.samples)
]

IN_FRENCH = """\
Nom: Kakita Zoé
Traits: {Constitution: "2", VOLONTE: 3, Réflexes: 4, Intuition: 2,
         agilité: 3, Intelligence: 2, Force: +2, Perception: 3.0}
Vide: 3
Honneur: 6,5
Compétences:
  - {id: Armes lourdes, Rang: 3, emphases: Tetsubo}
  - {id: art de la guerre, rank: 1}
Armes:
  - Cimeterre
  - {id: NoDachi, damage: 4 G 3, size: Grande, marked: oui}
Armure: armure legere
"""


def own():
    return yaml.safe_load(OWN_YAML)


@pytest.mark.parametrize(("game", "sample"), SAMPLES)
def test_every_games_samples_come_back_the_same(game, sample):
    whole = to_builtins({"name": sample.name, "kind": sample.kind, "sheet": sample.sheet})
    bare = {"name": sample.name, "kind": sample.kind, **whole["sheet"]}
    for file in (whole, bare, yaml.safe_dump(whole, allow_unicode=True)):
        found = read(file, game)
        assert (found.name, found.kind, found.sheet) == (sample.name, sample.kind, sample.sheet)
        assert not found.warnings


def test_a_sheet_typed_in_french_is_the_same_sheet():
    assert read(IN_FRENCH) == read(OWN_YAML)
    assert read(OWN_YAML).sheet == CATALOG.convert(own()["sheet"], AnySheet)


def test_ids_may_stand_for_a_list():
    sheet = own()["sheet"] | {"skills": {"Kenjutsu": "4", "Lore (Law)": 1}, "weapons": "yari; bo"}
    found = read_record(CATALOG.game("l5r4"), sheet, AnySheet)
    assert [(skill.id, skill.rank) for skill in found.skills] == [("kenjutsu", 4), ("lore_law", 1)]
    assert [weapon.id for weapon in found.weapons] == ["yari", "bo"]


def test_library_entries_may_be_named_by_their_labels():
    sheet = own()["sheet"] | {"abilities": "LARGE, Dark Secret"}
    found = read_record(CATALOG.game("l5r4"), sheet, AnySheet)
    assert [each.id for each in found.abilities] == ["large", "dark_secret"]


def test_a_character_from_the_api_keeps_its_wounds_and_lasting_conditions():
    shown = {
        "id": "abc",
        "seat": "xyz",
        "status": "up",
        "gauges": [{"id": "wounds", "value": 12, "max": 38}, {"id": "void", "value": 3}],
        "conditions": [{"id": "custom", "label": "Cursed"}, {"id": "prone", "label": "Prone"}],
        "portrait": "zoe.png",
    }
    found = read(own() | shown)
    assert found.carried.gauges == {"wounds": 12}
    assert [condition.label for condition in found.carried.conditions] == ["Cursed"]
    assert warnings(found) == [
        ("seat_dropped", "/seat"),
        ("field_dropped", "/portrait"),
        ("condition_dropped", "/conditions/1"),
    ]


def test_a_name_may_come_from_the_caller():
    assert read(own()["sheet"], name="Zoé").name == "Zoé"
    assert refusal(own()["sheet"])[:2] == ("invalid", "/name")


@pytest.mark.parametrize("name", ["no", "010", "1:30", "2024-01-02", "1e3", "'null'"])
def test_yaml_leaves_a_name_as_it_is_written(name):
    assert read(OWN_YAML.replace("Kakita Zoé", name)).name == name.strip("'")


def test_yaml_anchors_and_merges_are_followed():
    merged = parse(b"base: &base {a: 1, b: 2}\nother: {<<: *base, b: 3}")
    assert merged["other"] == {"a": "1", "b": "3"}


@pytest.mark.parametrize(
    ("old", "new", "pointer", "cause"),
    [
        ("void: 3", "void: beaucoup", "/sheet/void", "“beaucoup”"),
        ("void: 3", "viod: 3", "/sheet/viod", "“void”"),
        ("void: 3", "void: 3\n  Vide: 2", "/sheet/Vide", "twice"),
        ("honor: 6.5", "honor: 6,500", "/sheet/honor", "“6,500”"),
        ("rank: 1", "rank: 1,5", "/sheet/skills/1/5", "“5” is unknown"),
        ("id: scimitar", "id: sabre", "/sheet/weapons/0", "sabre"),
        ("game: l5r4", "game: souffle", "/sheet/game", "plays `l5r4`"),
        ("kind: pc", "gauges: [{id: void, value: 9}]", "/gauges/0/value", "from 0 to 3"),
    ],
)
def test_a_fault_names_its_field_and_cause(old, new, pointer, cause):
    code, at, detail = refusal(OWN_YAML.replace(old, new))
    assert (code, at[: len(pointer)]) == ("invalid", pointer)
    assert cause in detail


@pytest.mark.parametrize(
    ("language", "words"), [("en", "is not written as expected"), ("fr", "n’a pas la forme")]
)
def test_a_miswritten_formula_is_explained_in_the_readers_language(language, words):
    with pytest.raises(Invalid) as refused:
        read_record(CATALOG.game("souffle"), {"dice": "many"}, AnyRules, language)
    assert words in refused.value.detail


def test_a_fault_in_a_bare_sheet_points_into_the_file():
    code, at, detail = refusal(IN_FRENCH.replace("Vide: 3", "Vide: 11"), language="fr")
    assert (code, at) == ("invalid", "/void")
    assert detail.startswith("Il faut un nombre entier")
