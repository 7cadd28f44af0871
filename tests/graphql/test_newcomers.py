"""What is added to the schema gives way to what is there."""

import json
import sys
from pathlib import Path
from types import ModuleType
from typing import Annotated, Literal

import pytest
from click.testing import CliRunner
from graphql import build_schema as parse_schema
from graphql import is_input_object_type, is_object_type

from arbitre.api.games import servable
from arbitre.api.graphql.execution.documents import Query
from arbitre.api.graphql.execution.runner import Runner
from arbitre.api.graphql.schema import names, published
from arbitre.api.graphql.schema.building import build_schema, freeze
from arbitre.app import App, Credentials
from arbitre.catalog import Catalog
from arbitre.cli import main
from arbitre.engine import sheets
from arbitre.engine.encoding import core
from arbitre.engine.events import Event
from arbitre.engine.marks import PUBLIC
from arbitre.engine.records import Record
from arbitre.engine.steps import Command
from arbitre.engine.visibility.views import GaugeView
from brawl import GAME
from tests.compatibility.releases import RELEASES, read
from tests.graphql.selections import conflicts, types_of
from tests.support.tables import Table

BUILT_IN = list(Catalog.built_in().games.values())
COMMITTED = parse_schema((Path(__file__).parents[2] / "schema/arbitre.graphql").read_text("utf-8"))


class Pip(Record):
    value: float
    kept: bool | None


class Toasted(Event, tag="brawl.toasted"):
    """Each field has a published namesake: the last two fit its type, and the others do not."""

    round: Annotated[float, PUBLIC]
    status: Literal["sober", "merry"]
    to: Annotated[int | None, PUBLIC]
    dice: Annotated[tuple[Pip, ...], PUBLIC]
    delta: Annotated[int, PUBLIC]
    purpose: Literal["health", "crown"]


class Toast(Command, tag="brawl.toast"):
    gm_only = True

    def decide(self, table):
        toast = Toasted(round=1.5, status="merry", to=None, dice=(), delta=2, purpose="crown")
        table.emit(toast)


def rename_aliases(monkeypatch):
    """Each gets a name of its own, as those that are not released yet must have."""
    monkeypatch.setattr(
        names, "alias_of", lambda values, record: f"Renamed{abs(hash(frozenset(values)))}"
    )


def guest(*events, commands=(), id="brawl"):
    """The example game with more declarations, or an empty game of another id."""
    if id == "brawl":
        members = {"events": (*GAME.events, *events), "commands": (*GAME.commands, *commands)}
    else:
        check = record("Check", Command, f"{id}.check", actor=str)
        members = {
            "id": id,
            "rules_type": record("Rules", sheets.Rules, id),
            "sheet_type": record("Sheet", sheets.Sheet, id),
            "details_type": record("Details", sheets.Details, id),
            "check_type": check,
            "commands": (check, *commands),
            "events": events,
            "samples": (),
            "chapters": (),
        }
    return type("Guest", (type(GAME),), {"__module__": __name__, **members})()


def record(name, base, tag, **fields):
    return type(base)(name, (base,), {"__annotations__": fields, "__module__": __name__}, tag=tag)


def schema_with(*guests):
    return build_schema(Catalog([*BUILT_IN, *guests])).core


def changed(before, after):
    return [
        f"{name}.{field}"
        for name, kind in before.type_map.items()
        if is_object_type(kind) or is_input_object_type(kind)
        for field, type in types_of(kind).items()
        if name not in after.type_map or types_of(after.type_map[name]).get(field) != type
    ]


def test_another_authors_fields_take_a_published_type_or_else_another_name():
    schema = schema_with(guest(Toasted))
    assert changed(COMMITTED, schema) == []
    assert conflicts(schema) == []
    assert types_of(schema.type_map["BrawlToasted"]) == {
        "type": "String!",
        "text": "String!",
        "roundFloat": "Float!",
        "statusBrawlToastedStatus": "BrawlToastedStatus!",
        "toOptionalInt": "Int",
        "dice": "[BrawlPip!]",
        "delta": "Float!",
        "purpose": "String!",
    }
    assert types_of(schema.type_map["BrawlPip"]) == {
        "valueFloat": "Float!",
        "keptOptionalBoolean": "Boolean",
    }


def test_a_new_event_of_the_engine_changes_no_published_field_nor_another_authors(monkeypatch):
    own = record("Paid", Event, "brawl.paid", coins=Annotated[int, PUBLIC])
    before = schema_with(guest(own))
    wider = Annotated[float | None, PUBLIC]
    new = record("Tipped", Event, "tipped", round=wider, coins=wider)
    new.__module__ = "arbitre.engine.events"
    monkeypatch.setattr(core, "EVENTS", (*core.EVENTS, new))
    after = schema_with(guest(own))
    assert changed(before, after) == []
    assert types_of(after.type_map["Tipped"])["roundOptionalFloat"] == "Float"


def test_two_authors_games_leave_each_other_as_they_are():
    first = guest(record("Paid", Event, "brawl.paid", coins=Annotated[int, PUBLIC]))
    wider = record("Paid", Event, "alley.paid", coins=Annotated[float | None, PUBLIC])
    second = guest(wider, id="alley")
    together = schema_with(second, first)
    assert changed(schema_with(first), together) == changed(schema_with(second), together) == []


def test_a_field_gives_way_when_what_it_holds_cannot():
    event = record("Blessed", Event, "brawl.blessed", dice=Annotated[tuple[GaugeView, ...], PUBLIC])
    schema = schema_with(guest(event))
    assert changed(COMMITTED, schema) == conflicts(schema) == []
    assert "diceGaugeViewList" in schema.type_map["BrawlBlessed"].fields


async def test_a_field_that_gave_way_answers_to_both_its_names(settings):
    catalog = Catalog([guest(Toasted, commands=(Toast,))])
    catalog.game("brawl").texts = GAME.texts
    document = """mutation ($id: ID!) { command(encounter: $id, command: {brawlToast: true}) {
      events { ... on BrawlToasted { round roundFloat } ... on RoundStarted { round } } } }"""
    async with App(settings, catalog) as app:
        table = await Table.open(app)
        await table.begin()
        runner = Runner(app, build_schema(catalog))
        plan = await runner.plan(Query(document, {"id": table.encounter}, None))
        reply = json.loads(await runner.run(plan, await table.caller(), Credentials()))
    assert reply == {"data": {"command": {"events": [{"round": 1.5, "roundFloat": 1.5}]}}}


def test_a_published_enum_keeps_its_name_whatever_becomes_of_its_alias(monkeypatch):
    rename_aliases(monkeypatch)
    released = published.Published.at_first()
    schema = schema_with()
    assert [
        name
        for name in changed(COMMITTED, schema)
        if released.field(*name.split("."))
        or released.field(*name.replace("Input.", ".").split("."), inputs=True)
    ] == []
    assert {"Status", "L5r4Stance", "Role", "LamesSkillId"} <= schema.type_map.keys()


def test_an_enum_is_named_after_its_alias_however_that_is_imported(monkeypatch):
    for name in ("inn", "inn.drinks", "inn.events"):
        monkeypatch.setitem(sys.modules, name, ModuleType(name))
        sys.modules[name].__package__ = "inn"
    sys.modules["inn.drinks"].Drink = Literal["ale", "wine"]
    event = record("Poured", Event, "brawl.poured", what=sys.modules["inn.drinks"].Drink)
    event.__module__ = "inn.events"
    assert types_of(schema_with(guest(event)).type_map["BrawlPoured"])["what"] == "BrawlDrink!"


def test_what_an_author_has_frozen_stays_as_their_game_grows(monkeypatch, tmp_path):
    monkeypatch.setattr(published, "getfile", lambda kind: tmp_path / "game.py")
    paid = record("Paid", Event, "brawl.paid", coins=Annotated[int, PUBLIC])
    owed = record("Owed", Event, "brawl.owed", coins=Annotated[float, PUBLIC])
    monkeypatch.setattr(Catalog, "installed", lambda: Catalog([*BUILT_IN, guest(paid, Toasted)]))
    before = schema_with(guest(paid, Toasted))

    run = CliRunner().invoke
    first, again, wrong = (run(main, ["freeze", id]) for id in ("brawl", "brawl", "l5r4"))

    assert (first.output[:5], again.output[-12:]) == ("Added", "up to date.\n")
    assert "installed here: brawl" in wrong.output
    after = schema_with(guest(owed, paid, Toasted))
    assert changed(before, after) == []
    assert types_of(after.type_map["BrawlOwed"])["coinsFloat"] == "Float!"


@pytest.mark.parametrize(
    ("game", "name"),
    [
        (guest(id="combatant"), "CombatantSheet"),
        (guest(record("Seat", Event, "created.seat"), id="created"), "CreatedSeat"),
        (guest(record("Event", Event, "other.event"), id="other"), "OtherEvent"),
        (guest(record("Mode", Event, "dice.mode"), id="dice"), "DiceMode"),
        (guest(record("Bruised", Event, "brawl.bruised_again")), "BrawlBruised"),
        (guest(record("CheckInput", Event, "inn.checked"), id="inn"), "InnCheckInput"),
        (guest(commands=[record("Turn", Command, "end.turn")], id="end"), "Command.endTurn"),
        (guest(record("Hit", Event, "l5r4.absorbed"), id="inn"), "Event.l5r4Absorbed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_game_whose_names_collide_is_left_out_with_a_message(caplog, game, name):
    harmless = guest(id="zoo")
    catalog = servable(Catalog([*BUILT_IN, game, harmless]))
    assert list(catalog.games.values()) == [*BUILT_IN, harmless]
    assert f"The game {game.id} is left out. The name {name} would stand for" in caplog.text


def test_a_borrowed_type_keeps_its_lenders_name():
    catalog = Catalog([guest(*GAME.events, id="alley"), GAME])
    assert "BrawlBruised" in build_schema(catalog).core.type_map


def test_every_released_output_field_is_on_record():
    catalog = Catalog(BUILT_IN)
    record = published.Published.by(catalog)
    declared = {(kind, now): was for (kind, was), now in build_schema(catalog).former_names.items()}
    for release in RELEASES:
        schema = parse_schema("\n".join(read(release, "graphql").values()), assume_valid=True)
        assert [
            f"{name}.{field}"
            for name, kind in schema.type_map.items()
            if is_object_type(kind) and name not in ("Query", "Mutation", "Subscription")
            for field in kind.fields
            if not (name.startswith("__") or field in ("type", "game", "cacheKey"))
            and not record.field(name, declared.get((name, field), field))
        ] == []


def test_the_keys_of_a_frozen_mapping_keep_their_name(monkeypatch, tmp_path):
    monkeypatch.setattr(published, "getfile", lambda kind: tmp_path / "game.py")
    drinks = Annotated[dict[Literal["ale", "wine"], int], PUBLIC]
    game = guest(record("Poured", Event, "brawl.poured", drinks=drinks))
    before = schema_with(game)
    freeze(Catalog([*BUILT_IN, game]), game)
    rename_aliases(monkeypatch)
    poured = schema_with(game).type_map["BrawlPoured"]
    assert types_of(poured) == types_of(before.type_map["BrawlPoured"])
