"""The costliest requests that the limits allow. Each story yields them, with their names.

`brief` leaves out repeats, and what takes several seconds.
"""

import json
from collections.abc import Callable, Container, Iterator
from functools import partial
from typing import Any

from graphql import build_schema

from tests.graphql.selections import everything
from tests.rest.table import SHEET, Table

Request = Callable[[], None]
Story = Iterator[tuple[str, Request]]

MODIFIER = {"label": "m" * 60, "on": "all", "flat": 1}
FULL_SHEET = SHEET | {
    "skills": [{"id": f"lore_{n}", "rank": 5, "emphases": ["e" * 20]} for n in range(100)],
    "weapons": [{"id": f"blade_{n}", "skill": "lore_0", "damage": "3k2"} for n in range(30)],
    "modifiers": [MODIFIER] * 50,
    "counters": [{"id": f"slot{n}", "label": "Slot", "max": 5, "resets": "day"} for n in range(30)],
}
"""Every list is full, and 200 of them come near the limit on an encounter's size."""


def crowd(url: str, brief: bool = False) -> Story:
    """Two hundred combatants with full sheets."""
    with Table(url) as table:
        send, get = partial(_send, table), partial(_get, table)
        hero = {"name": "Hero", "kind": "pc", "seat": table.seats["player"], "sheet": FULL_SHEET}
        foes = {"name": "Foe", "count": 199, "sheet": FULL_SHEET}
        yield "200 full sheets join", send({"type": "join", **hero}, {"type": "join", **foes})
        if not brief:
            yield "a year passes for them", send({"type": "pass_time", "days": 366}, expect=413)
        yield "they start a combat", send({"type": "start_combat"})
        yield "their view", get("")
        yield "the GM's actions", get("/actions")
        yield "a stream with actions", partial(_follow, table, 1, actions=True)
        yield "damage to all", send({"type": "damage", "target": "foe", "formula": "1d6"})
        rename = {"type": "edit", "target": "foe"}
        renames = (rename | {"name": str(n)} for n in range(200))
        yield "200 edits of each", send(*renames, expect=413)
        for _ in range(1 if brief else 4):
            yield "an undo", send({"type": "undo", "to": 3})
        yield "a past version", get("", at=3 if brief else 6)
        yield "their history", get("/history")
        yield "their report", get("/report")
        view = everything(build_schema(table.get("/graphql").text), "View")
        query = f'{{ encounter(id: "{table.encounter_id}") {view} }}'
        yield "their view by GraphQL", partial(_ask, table, query)
        yield from _move(table, "the crowd")


def long_log(url: str, brief: bool = False) -> Story:
    """A small table, with the largest versions that it can have."""
    with Table(url) as table:
        send, get = partial(_send, table), partial(_get, table)
        table.play("join", name="Hero", sheet=FULL_SHEET)
        table.play("join", name="Foe", count=4, sheet=SHEET)
        yield "a year passes", send({"type": "pass_time", "days": 366, "rest": "good"})
        roll = {"type": "roll", "formula": "100d1000", "target_number": 1000}
        yield "odds of 100d1000", _odds(table, roll)
        yield "odds of 10k10 against 1,000", _odds(table, roll | {"formula": "10k10"})
        form = {"commands": [roll | {"target_number": number} for number in range(900, 1000)]}
        path = f"{table.encounter}/odds/form"
        yield "a form of 100 such odds", _call(table, "POST", path, json=form)
        for _ in range(1 if brief else 5):
            yield "200 rolls of 100 dice", send(*[roll] * 200)
        for _ in range(1 if brief else 10):
            yield "25 notes of 10,000", send(*[{"type": "note", "message": "*" * 10_000}] * 25)
        table.play("start_combat")
        for _ in range(1 if brief else 20):
            table.note()
        yield "a stream with actions in brief", partial(_follow, table, 1, actions=True, brief=True)
        yield "a long history", get("/history", limit=1000)
        yield "a long report", get("/report")
        dice = " ".join(f"{copy}: dice {{ faces value kept }}" for copy in "abcd")
        page = f"{{ items {{ events {{ ... on Rolled {{ {dice} }} }} }} }}"
        query = f'{{ history(encounter: "{table.encounter_id}") {page} }}'
        yield "its dice four times, by GraphQL", partial(_ask, table, query)
        last = table.note()["version"]
        yield "a stream resumes, with actions", partial(_follow, table, last, after=0, actions=True)
        yield "a stream catches up", partial(_catch_up, table, last)
        yield from _move(table, "the long log")


def documents(url: str, brief: bool = False) -> Story:
    """Large inputs, and large lists."""
    with Table(url) as table:
        characters = f"{table.campaign}/characters"
        padding = [{"n": [0]}] * 340_000
        file = json.dumps({"name": "Hero", "sheet": SHEET, "padding": padding})
        importing = partial(_call, table, "POST", f"{characters}/import", expect=None)
        yield "a 4 MiB character file", importing(content=file)
        yield "the same as YAML", importing(content="name: Hero\npadding:\n" + "- a\n" * 1_000_000)
        rolls = [{"purpose": "free", "actor": None, "values": [1] * 100}] * 500
        body = {"command": {"type": "note", "message": "."}, "rolls": rolls}
        yield "50,000 typed dice", _call(table, "POST", f"{table.encounter}/commands", json=body)
        for number in range(200):
            table.create("characters", name=str(number), kind="pc", sheet=FULL_SHEET)
        yield "a list of 200 full sheets", _call(table, "GET", characters, params={"limit": 1000})
        party = {"name": "All", "party": True}
        yield "a party of 200", _call(table, "POST", f"{table.campaign}/encounters", json=party)


STORIES = (crowd, long_log, documents)


def _move(table: Table, what: str) -> Story:
    path = f"{table.campaign}/export"
    yield f"an export of {what}", _call(table, "GET", path)
    export = table.get(path).content
    yield (
        f"an import of {what}",
        _call(table, "POST", "/v1/campaigns/import", "admin", content=export),
    )


def _call(
    table: Table,
    method: str,
    path: str,
    who: str = "gm",
    expect: Container[int] | None = (200, 201),
    **options: Any,
) -> Request:
    """With no `expect`, a refusal will do as well as a success."""

    def call() -> None:
        response = table.call(who, method, path, timeout=300, **options)
        if response.status_code not in (expect or range(500)):
            raise RuntimeError(f"{path}: {response.status_code} {response.text[:500]}")

    return call


def _send(table: Table, *commands: object, expect: int = 200) -> Request:
    body = {"commands": commands}
    return _call(table, "POST", f"{table.encounter}/commands", expect=[expect], json=body)


def _get(table: Table, path: str, **query: object) -> Request:
    return _call(table, "GET", table.encounter + path, params=query)


def _odds(table: Table, command: object) -> Request:
    return _call(table, "POST", f"{table.encounter}/odds", json={"command": command})


def _ask(table: Table, query: str) -> None:
    response = table.call("gm", "POST", "/graphql", json={"query": query}, timeout=300)
    if b'"errors"' in response.content:
        raise RuntimeError(response.text[:500])


def _catch_up(table: Table, last: int) -> None:
    with table.stream(who="gm", after=0, catch_up=True) as messages:
        while next(messages)[2]["version"] < last:
            pass


def _follow(table: Table, count: int, **query: object) -> None:
    with table.stream(who="gm", **query) as messages:
        for _ in range(count):
            next(messages)
