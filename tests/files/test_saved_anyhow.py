"""Files in every encoding, and files of every shape."""

import codecs
import json
import re
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import to_builtins

from arbitre.engine.encoding.slots import AnySheet
from arbitre.engine.errors import Problem
from arbitre.engine.spelling import read_number
from arbitre.engine.texts import read_catalogue
from tests.files.saves import CATALOG, OWN_YAML, boar, read, refusal, seasoned_save, veteran

SAVE = json.dumps(seasoned_save(), ensure_ascii=False, indent=1)
FILES = {
    "pc": ("l5r4", veteran()),
    "npc": ("l5r4", boar()),
    "save": ("l5r4", seasoned_save()),
    "own": ("l5r4", yaml.safe_load(OWN_YAML) | {"gauges": [{"id": "void", "value": 1}]}),
} | {
    id: (id, json.loads(json.dumps(to_builtins({"name": "A", "sheet": game.samples[0].sheet}))))
    for id, game in CATALOG.games.items()
}
ODD_VALUES = [None, True, 0, -1, 2.5, 19, 10**15, "", "é", "?", "x" * 201, [], [[]], {}, {"": {}}]
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25))


@pytest.mark.parametrize("text", [SAVE, OWN_YAML], ids=["json", "yaml"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_any_encoding_and_line_ending_gives_the_same_character(text, mark, encoding):
    assert read(mark + text.replace("\n", "\r\n").encode(encoding)) == read(text)


@pytest.mark.parametrize(
    "copied",
    [
        f"```yaml\n{OWN_YAML}```\n",
        OWN_YAML.replace(": ", ":\xa0").replace("  ", "\xa0 "),
        OWN_YAML.replace("  ", "\t"),
    ],
    ids=["fenced", "no-break spaces", "tabs"],
)
def test_yaml_survives_being_copied_from_a_page(copied):
    assert read(copied) == read(OWN_YAML)


def test_json_survives_being_edited_by_hand():
    edited = "// Hélène\n" + SAVE.replace('"attrib"', '"Attrib"').replace("\n}", ", // done\n}")
    assert read(edited) == read(SAVE)
    assert read(SAVE.replace("Akodo", 'a//b \\",]')).name == 'a//b ",] Hélène'


@pytest.mark.parametrize("name", FILES)
def test_numbers_may_be_text(name):
    game, file = FILES[name]
    quoted = json.loads(json.dumps(file), parse_int=str, parse_float=lambda n: n.replace(".", ","))
    assert read(quoted, game) == read(file, game)


@pytest.mark.parametrize(
    ("text", "number"),
    [("6,5", 6.5), (" +5 ", 5), ("−3", -3), ("1\u202f000", 1000), ("0,125", 0.125), ("010", 10)]
    + [(text, None) for text in ("1,000", "1.234", "1 2", "nan", "1e3", "٣", "9" * 30, "")],
)
def test_a_number_is_read_only_if_it_has_one_meaning(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize(
    ("content", "code", "pointer", "cause"),
    [
        (b" \r\n", "malformed", None, "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "malformed", None, "not a text file"),
        (b"name: \x81", "malformed", None, "byte 6"),
        (SAVE.encode("utf-16")[:-1], "malformed", None, "UTF-16"),
        (SAVE[:40], "malformed", None, "line 3"),
        ('{"honor": 6,5}', "malformed", None, "column 13"),
        ("nom: Zoé\nb:\n  c: 1\n\td: 2", "malformed", None, "a tab"),
        ("name: [a", "malformed", None, "line 2"),
        ("name: !!python/name:print x", "malformed", None, "tags"),
        ("name: &a [*a]", "malformed", None, "alias"),
        ("[a]: b", "malformed", None, "key"),
        ("name: a\n---\nname: b", "invalid", "/0", "Character 1, “a”: This is not a"),
        ("[" * 100 + "]" * 100, "malformed", None, "too deeply"),
        ("[" * 100_000, "malformed", None, ""),
        ('{"a":' * 100_000, "malformed", None, "too deeply"),
        (BOMB, "too_large", None, "200000 values"),
        ("sheet: {void: 1, void: 2}", "invalid", "/sheet/void", "twice"),
        ('{"a": [{"b": 1, "b": 1}]}', "invalid", "/a/0/b", "twice"),
        ('{"name": "a\\u0000"}', "invalid", "/name", "U+0000"),
        ('name: "a\\0"', "invalid", "/name", "U+0000"),
        ('{"name": "\\ud800"}', "invalid", "/name", "U+D800"),
        ('{"void": NaN}', "invalid", "/void", "not a number"),
        ('{"void": ' + "9" * 5_000 + "}", "invalid", "/void", "not a number"),
        ('[{"name": "a"}, {"name": "b"}]', "invalid", "/0", "Character 1, “a”"),
        ("name;void\nZoé;3", "invalid", "", "not a character file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_file_is_refused_with_its_cause(content, code, pointer, cause):
    found = refusal(content)
    assert found[:2] == (code, pointer)
    assert cause in found[2]


def check_playable_or_refused(content, game):
    try:
        found = read(content, game)
    except Problem as problem:
        messages = [problem.detail]
    else:
        played = CATALOG.game(game)
        assert CATALOG.convert(to_builtins(found.sheet), AnySheet, played) == found.sheet
        played.validate_sheet(played.rules_type(), found.sheet)
        messages = [warning.message for warning in found.warnings]
    assert all(re.search(r" .*[.?]$", message, re.DOTALL) for message in messages), messages


def with_one_value_changed(value):
    yield from ODD_VALUES
    if isinstance(value, dict):
        for key, member in value.items():
            yield from (value | {key: other} for other in with_one_value_changed(member))
    elif isinstance(value, list):
        for at, member in enumerate(value[:6]):
            yield from ([*value[:at], v, *value[at + 1 :]] for v in with_one_value_changed(member))


@pytest.mark.parametrize("name", FILES)
def test_any_value_anywhere_gives_a_playable_sheet_or_a_clear_refusal(name):
    game, file = FILES[name]
    changes = list(with_one_value_changed(file))
    for changed in Random(4).sample(changes, min(len(changes), 250)):
        check_playable_or_refused(json.dumps(changed), game)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.sampled_from([SAVE, OWN_YAML]), st.integers(0, 450), st.integers(0, 9), st.binary())
def test_any_damage_to_the_bytes_gives_a_playable_sheet_or_a_clear_refusal(text, at, lost, noise):
    data = text.encode()
    check_playable_or_refused(data[:at] + noise + data[at + lost :], "l5r4")


@pytest.mark.parametrize("package", ["catalog", "store", "app", "api", "games.l5r4.importers"])
def test_every_text_is_in_both_languages_with_the_same_values(package):
    english, french = (
        {key: set(re.findall(r"{(\w+)", "".join(texts))) for key, texts in catalogue.items()}
        for catalogue in (read_catalogue(f"arbitre.{package}", each) for each in ("en", "fr"))
    )
    assert english == french
