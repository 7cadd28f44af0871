"""Which changes to stored records, and to the names in them, count as breaks."""

from tests.compatibility.comparisons.tables import assert_named, edited, rows
from tests.compatibility.surfaces import names
from tests.compatibility.surfaces.stored import breaks, describe

SAMPLE = """
from typing import Literal
from arbitre.engine import Record

class Die(Record):
    sides: int

class Hit(Record, tag="hit"):
    amount: int
    stage: Literal["begun", "landed"] = "begun"
    dice: tuple[Die, ...] = ()
    by: str | None = None

class Miss(Record, tag="miss"):
    pass

EVENTS = [Hit, Miss]
"""
BREAKS = {
    "field renamed": ("amount:", "wounds:", "Hit.amount was removed"),
    "inner field renamed": ("sides:", "faces:", "Die.sides was removed"),
    "field retyped": ("amount: int", "amount: str", "Hit.amount can no longer be int"),
    "null refused": ("str | None = None", "str = ''", "Hit.by can no longer be none"),
    "list made single": ("tuple[Die, ...] = ()", "Die | None = None", "no longer be a list"),
    "value lost": ('"landed"', '"ended"', "Hit.stage can no longer be landed"),
    "required field added": ("pass", "why: str", "Miss.why is now required"),
    "tag changed": ('"miss"', '"missed"', "events can no longer be miss"),
    "record dropped": ("Hit, Miss]", "Hit]", "events can no longer be miss"),
}
UPGRADE = "@classmethod\n    def upgrade_stored(cls, stored): ...\n    wounds:"
ADDITIONS = {
    "optional field": ("pass", "why: str = ''"),
    "value": ('"landed"', '"landed", "lost"'),
    "wider type": ("amount: int", "amount: float | None"),
    "class renamed": (
        "class Die(Record):\n    sides: int",
        "class D(Record):\n    sides: int\nDie = D",
    ),
    "former tag": ('"miss"):\n    pass', '"missed"):\n    former_tags = ("miss",)'),
    "upgraded field": ("amount:", UPGRADE),
}


def load(source):
    module = {"__name__": "sample"}
    exec(source, module)
    return describe({"events": module["EVENTS"]})


def compare(old, new):
    return list(breaks(load(SAMPLE), load(edited(SAMPLE, old, new))))


@rows(BREAKS)
def test_a_break_is_named(row):
    assert_named(compare(*row[:2]), row[2])


@rows(ADDITIONS)
def test_an_addition_passes(row):
    assert compare(*row) == []


def test_a_name_may_be_added_and_never_removed():
    released = {"spells": ["sense"], "conditions": ["prone"]}
    today = {"spells": ["commune", "sense"], "pools": ["unity"]}
    assert list(names.breaks(released, today)) == ["prone is gone from the conditions."]
