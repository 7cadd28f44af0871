"""The compiled selections, held to what Strawberry's own executor answers on the same schema."""

import json
import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
import pytest_asyncio
from graphql import get_introspection_query
from strawberry.extensions import ParserCache, ValidationCache
from strawberry.schema.exceptions import CannotGetOperationTypeError

from arbitre.api.graphql.execution.documents import Query
from arbitre.api.graphql.execution.errors import errors_of
from arbitre.api.graphql.execution.runner import Runner
from arbitre.api.graphql.resources.play import update_of
from arbitre.api.graphql.schema.building import build_schema
from arbitre.api.graphql.schema.operations import Call
from arbitre.app import App, Credentials
from arbitre.catalog import Catalog
from arbitre.engine.errors import Problem, Refusal
from arbitre.engine.runtime.context import SYSTEM_RANDOM
from arbitre.settings import Settings
from brawl import GAME
from tests.graphql.selections import as_input, everything
from tests.support.nodes import ADMIN_KEY
from tests.support.tables import Table, note, plain, take

pytestmark = pytest.mark.asyncio(loop_scope="module")

GAMES = {game.id: game for game in (*Catalog.built_in().games.values(), GAME)}
VIEWERS = ("gm", "player", "spectator")
MOVES = 40
WEIGHTS = {"answer": 30, "start_combat": 30, "end_turn": 2, "add_condition": 1, "damage": 1}
AFTERMATH = [
    {"type": "end_combat"},
    note("« Ouf ! »"),
    {"type": "undo"},
    {"type": "edit", "target": "foe", "name": "Ennemi juré", "disclose": True},
    {"type": "damage", "target": "spy", "amount": 1},
    {"type": "heal", "target": "spy", "amount": 1},
    {"type": "pass_time", "days": 1},
    {"type": "leave", "target": "lurker"},
    {"type": "leave", "target": "friend"},
]
FRESH = {"id", "campaign", "seat", "token", "createdAt", "etag"}
TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")


def differences(ours, theirs, path=()):
    """Where two JSON values differ, in key order too."""
    match ours, theirs:
        case dict(), dict() if list(ours) == list(theirs):
            keys = ours
        case list(), list() if len(ours) == len(theirs):
            keys = range(len(ours))
        case dict(), dict():
            return [(path, list(ours), list(theirs))]
        case _:
            return [] if _is_same(ours, theirs) else [(path, ours, theirs)]
    return [found for key in keys for found in differences(ours[key], theirs[key], (*path, key))]


def _is_same(ours, theirs):
    """Two spellings are let through, in which ours is REST's: 5 for 5.0, and `Z` for `+00:00`."""
    if type(ours) is int and type(theirs) is float:
        return ours == theirs
    if isinstance(ours, str) and TIME.fullmatch(ours):
        return theirs == ours.replace("Z", "+00:00")
    return type(ours) is type(theirs) and ours == theirs


class Executors:
    """Both executors, on one app. Queries get the table's `$c` and `$e` for free."""

    def __init__(self, app):
        self.app = app
        self.schema = build_schema(app.catalog)
        self.schema.extensions = [ParserCache, ValidationCache]
        self.runner = Runner(app, self.schema)

    def everything(self, name):
        return everything(self.schema.core, name)

    def command(self, command):
        return as_input(command, self.schema.core.type_map["CommandInput"])

    async def ours(self, query, table=None, by="gm", operation=None, **variables):
        credentials = _credentials(table, by)
        caller = await self.app.authenticate(credentials)
        try:
            plan = await self.runner.plan(Query(query, _ids(table) | variables, operation))
        except Exception as error:
            return plain({"errors": errors_of(self.app, error, caller.language)})
        return json.loads(await self.runner.run(plan, caller, credentials))

    async def theirs(self, query, table=None, by="gm", operation=None, root=None, **variables):
        caller = await self.app.authenticate(_credentials(table, by))
        # Strawberry does not tell a handler what is selected, so it always gets the actions.
        call = Call(self.app, caller, selected={"actions"})
        result = await self.schema.execute(query, _ids(table) | variables, call, root, operation)
        answer = {"data": result.data} if result.data is not None else {}
        if result.errors:
            answer["errors"] = [
                worded | ({"path": error.path} if error.path else {})
                for error in result.errors
                for worded in errors_of(self.app, _cause(error), caller.language)
            ]
        return json.loads(json.dumps(answer))

    async def agree(self, *arguments, **variables):
        """The answer, which is the same from both."""
        ours = await self.ours(*arguments, **variables)
        theirs = await self.theirs(*arguments, **variables)
        assert differences(ours, theirs) == []
        return ours

    async def data(self, *arguments, **variables):
        answer = await self.agree(*arguments, **variables)
        assert "errors" not in answer
        return answer["data"]


def _credentials(table, by):
    if by == "admin":
        return Credentials(authorization=f"Bearer {ADMIN_KEY}")
    if table is None:
        return Credentials()
    lang = "fr" if by == "player" else "en"
    return Credentials(authorization=f"Bearer {table.tokens[by]}", lang=lang)


def _ids(table):
    return {"c": table.id, "e": table.encounter} if table else {}


def _cause(error):
    """What a handler raised, or else GraphQL's own complaint."""
    return error.original_error if isinstance(error.original_error, Problem) else error


async def seated(app, game="brawl"):
    table = await Table.open(app, game)
    await table.seat("player", dice="manual")
    await table.seat("spectator", "spectator")
    await table.begin()
    return table


async def play(table, game):
    """Seeded play from the legal actions, favouring what has not been tried yet."""
    random, tried = Random(0), Counter()
    pc, *others = (plain(each.sheet) for each in game.samples if each.kind == "pc")
    npcs = [plain(each.sheet) for each in game.samples if each.kind == "npc"]
    await table.join("Hero", kind="pc", seat=table.seats["player"], sheet=pc)
    await table.join("Friend", kind="pc", sheet=[pc, *others][-1])
    await table.join("Foe", sheet=npcs[0], auto=False)
    await table.join("Lurker", sheet=npcs[-1], hidden=True)
    condition = next(each for each in await _legal(table) if each.type == "add_condition")
    await table.send(filled(condition, random) | {"target": "foe"})
    for _ in range(MOVES):
        actions = await _legal(table)
        alike = Counter(each.type for each in actions)
        weights = [_weight(each, tried) / alike[each.type] for each in actions]
        [action] = random.choices(actions, weights)
        tried[action.type] += 1
        await table.send(filled(action, random))
    await table.join("Spy", sheet=npcs[0], hidden=True, auto=False)
    for command in AFTERMATH:
        # The fight may have left things so that a rule forbids one, as when someone is drowning.
        with suppress(Refusal):
            await table.send(command, force=True)
    await table.join("Heir", kind="pc", seat=table.seats["player"], sheet=pc)
    await table.send({"type": "start_combat"})
    await _go_on_to(table, "heir", random)


async def _go_on_to(table, id, random):
    for _ in range(MOVES):
        view = await table.view()
        if view.prompts:
            answer = next(each for each in await _legal(table) if each.type == "answer")
            await table.send(filled(answer, random))
        elif id in view.turn.active:
            return
        else:
            await table.send({"type": "end_turn", "actor": view.turn.active[0]})
    pytest.fail(f"The turn never came to {id}.")


async def _legal(table, by="gm"):
    listed = await table.app.encounters.actions(await table.caller(by), table.encounter)
    return [each for each in listed.items if _is_playable(each)]


def _is_playable(action):
    fillable = not any(field.required and field.kind == "object" for field in action.fields)
    return fillable and (action.type in WEIGHTS or "." in action.type)


def _weight(action, tried):
    return WEIGHTS.get(action.type) or (8 if action.main else 2) / (1 + tried[action.type])


def filled(action, random):
    command = {"type": action.type} | ({"actor": action.actor} if action.sends_actor else {})
    return command | {
        field.name: _value(field, random) for field in action.fields if field.required
    }


def _value(field, random):
    ids = [choice.id for choice in field.choices]
    match field.kind:
        case "choice":
            return random.choice(ids)
        case "choices":
            chosen = random.sample(ids, int(field.min or 1))
            return [{field.item_key: id} if field.item_key else id for id in chosen]
        case "number":
            return int(min(max(field.min or 0, 3), field.max))
    return {"boolean": True, "formula": "2d6"}.get(field.kind, "words")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def both(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('projection')}/arbitre.db"
    settings = Settings(database_url=url, admin_key=ADMIN_KEY, rate_limit=0)
    async with App(settings, Catalog(GAMES.values())) as app:
        yield Executors(app)


@pytest_asyncio.fixture(scope="module", loop_scope="module", params=GAMES)
async def played(request, both):
    """A table of each game, on the player's turn of a second fight, which no test changes."""
    table, dice = await seated(both.app, request.param), Random(0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(SYSTEM_RANDOM, "random", dice.random)
        patch.setattr(SYSTEM_RANDOM, "getrandbits", dice.getrandbits)
        await play(table, GAMES[request.param])
    return table


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def brawl(both):
    """At version 3, where it stays."""
    return await brawling(both.app)


async def brawling(app):
    """Odile, the player's pc, acts before the docker."""
    table = await seated(app)
    await table.join("Odile", kind="pc", seat=table.seats["player"])
    await table.join("Docker")
    rolls = [
        {"purpose": "initiative", "actor": "odile", "values": [6]},
        {"purpose": "initiative", "actor": "docker", "values": [1]},
    ]
    await table.send({"type": "start_combat"}, rolls=rolls)
    return table


def problems(answer):
    return [(each.get("path"), each["extensions"]["code"]) for each in answer.get("errors", ())]


def masked(answer):
    """Without what is new each time. A null, or anything but text, still shows."""
    match answer:
        case dict():
            return {
                key: "…" if key in FRESH and isinstance(value, str) else masked(value)
                for key, value in answer.items()
            }
        case list():
            return [masked(each) for each in answer]
    return answer


async def test_introspection(both):
    await both.data(get_introspection_query(one_of=True, input_value_deprecation=True))
    await both.data("""{
      __typename
      nothing: __type(name: "Nothing") { name }
      __type(name: "Event") { __typename kind fields(includeDeprecated: true) { n: name } }
    }""")


@pytest.mark.parametrize("game", GAMES)
async def test_game_descriptions(both, game):
    described = f"game(id: $id) {both.everything('GameDescription')}"
    listed = f"games {both.everything('GameSummaryPage')}"
    await both.data(f"query ($id: ID!) {{ {described} {listed} }}", id=game)


@pytest.mark.parametrize("by", VIEWERS)
async def test_history(both, played, by):
    query = f"query ($e: ID!) {{ history(encounter: $e) {both.everything('History')} }}"
    history = (await both.data(query, played, by))["history"]
    assert history["next"] is None
    types = {event["type"] for item in history["items"] for event in item["events"]}
    assert len(types) >= 15
    assert any("." in each for each in types)


@pytest.mark.parametrize("by", VIEWERS)
async def test_views_all_through_a_fight(both, played, by):
    query = f"query ($e: ID!, $at: Int) {{ encounter(id: $e, at: $at) {both.everything('View')} }}"
    items = plain(await played.history())["items"]
    # The GM looks just after the first event of each type, and the others after a few of those.
    firsts = {event["type"]: item["version"] for item in items[::-1] for event in item["events"]}
    sample = {firsts[each] for each in ("condition_added", "prompt_opened", "rolled")}
    versions = [*sorted(set(firsts.values()) if by == "gm" else sample), None]
    views = [(await both.data(query, played, by, at=at))["encounter"] for at in versions]
    assert any(each["conditions"] for view in views for each in view["combatants"])
    assert by != "gm" or any(view["prompts"] for view in views)
    assert ("spy" in [each["id"] for each in views[-1]["combatants"]]) == (by == "gm")


@pytest.mark.parametrize(
    ("by", "readable"),
    [("gm", {"heir", "foe", "spy"}), ("player", {"heir"}), ("spectator", set())],
)
async def test_sheets(both, played, by, readable):
    sheet = f"sheet(encounter: $e, combatant: $id) {both.everything('CombatantSheet')}"
    for id in ("heir", "foe", "spy"):
        answer = await both.agree(f"query ($e: ID!, $id: ID!) {{ {sheet} }}", played, by, id=id)
        assert ("errors" not in answer) == (id in readable)


@pytest.mark.parametrize("by", VIEWERS)
async def test_legal_actions_and_the_campaign(both, played, by):
    actions = f"actions(encounter: $e) {both.everything('Actions')}"
    others = f"me {both.everything('Me')} report(encounter: $e)"
    data = await both.data(f"query ($e: ID!) {{ {actions} {others} }}", played, by)
    assert bool(data["actions"]["items"]) == (by != "spectator")


async def test_odds(both, played):
    query = f"""query ($e: ID!, $command: CommandInput!) {{
      odds(encounter: $e, command: $command) {both.everything("Odds")}
    }}"""
    for by in ("gm", "player"):
        wagers = {each.type: each for each in await _legal(played, by) if each.odds}
        commands = [both.command(filled(each, Random(0))) for each in wagers.values()]
        answers = [await both.agree(query, played, by, command=each) for each in commands]
        assert any(answer["data"]["odds"] for answer in answers)
    assert problems(await both.agree(query, played, "spectator", command=commands[0]))


@pytest.mark.parametrize("by", VIEWERS)
async def test_subscription_frames(both, played, by):
    query = f"""subscription ($e: ID!, $after: Int) {{
      news: updates(encounter: $e, after: $after) {{ __typename ...All }}
    }}
    fragment All on Update {both.everything("Update")}"""
    caller = await both.app.authenticate(_credentials(played, by))
    head = (await played.view()).version
    for after in (None, head - 1):
        plan = await both.runner.plan(Query(query, _ids(played) | {"after": after}, None))
        with await both.runner.open(plan, caller) as subscription:
            [frame] = await take(subscription, 1)
        ours = json.loads(await both.runner.render(plan, frame))
        # Each result of a subscription is its selection, executed with the event as the root.
        theirs = await both.theirs(query, played, by, root=update_of(frame))
        assert differences(ours, theirs) == []
        assert ours["data"]["news"]["snapshot"] == (after is None)
        assert ours["data"]["news"]["actions"] is not None


async def test_two_selections_of_one_frame(both, brawl):
    query = """subscription ($c: ID!, $yes: Boolean!) {
      campaignUpdates(campaign: $c) { cursor view @include(if: $yes) { phase } }
    }"""
    with await brawl.watch() as subscription:
        [frame] = await take(subscription, 1)
    for yes in (True, False, True):
        plan = await both.runner.plan(Query(query, _ids(brawl) | {"yes": yes}, None))
        ours = json.loads(await both.runner.render(plan, frame))
        theirs = await both.theirs(query, brawl, root=update_of(frame), yes=yes)
        assert differences(ours, theirs) == []


SHAPES = """
query Aliases($e: ID!) {
  second: encounter(id: $e, at: 5) { name: id id: name all: combatants { a: id b: id } }
  first: encounter(id: $e, at: 0) { combatants { id } kind: __typename turn { active } }
}
query Merging($e: ID!) {
  encounter(id: $e) { combatants { name } ...Cast version }
  __typename
  ... on Query { encounter(id: $e) { phase combatants { gauges { max } name } ...Cast } }
}
query Directives($e: ID!, $yes: Boolean!, $no: Boolean = false) {
  me @skip(if: $yes) { seat { name } }
  encounter(id: $e) {
    phase @include(if: $yes)
    version @skip(if: $yes) @include(if: true)
    ...Cast @skip(if: $no)
    ... @include(if: $no) { game }
    turn { active @skip(if: true) }
    combatants @include(if: $yes) { details { __typename @skip(if: $no) } }
    phase
  }
}
query Abstract($e: ID!) {
  encounter(id: $e) { details { __typename } combatants { details { is: __typename } } }
  sheet(encounter: $e, combatant: "hero") { sheet { ... on BrawlSheet { m: might } __typename } }
  me { campaign { rules { ... on Rules { __typename } } } }
  history(encounter: $e) {
    items {
      events {
        ... on Rolled { total ...Told dice { __typename } }
        __typename
        ... on Event { type ... on Rolled { purpose sum: total } }
      }
    }
  }
}
fragment Cast on View { combatants { id gauges { id } ... { status } } }
fragment Told on Event { words: text }
"""


@pytest.mark.parametrize("operation", ["Aliases", "Merging", "Abstract"])
async def test_aliases_fragments_and_type_names(both, played, operation):
    await both.data(SHAPES, played, operation=operation)


async def test_skip_and_include(both, brawl):
    flags = [{"yes": yes} | no for yes in (True, False) for no in ({}, {"no": True})]
    answers = [await both.data(SHAPES, brawl, operation="Directives", **each) for each in flags]
    assert len(set(map(json.dumps, answers))) == len(flags)


async def test_a_command_and_its_replay_get_the_same_reply(both):
    """The second executor to send a key is given the first one's version, whatever the dice."""
    query = f"""mutation ($e: ID!, $command: CommandInput!, $key: String) {{
      command(encounter: $e, command: $command, idempotencyKey: $key) {both.everything("Reply")}
    }}"""
    for game in GAMES.values():
        table = await seated(both.app, game.id)
        sheet, seat = plain(game.samples[0].sheet), table.seats["player"]
        moves = [
            ("gm", {"type": "join", "name": "Hero", "kind": "pc", "seat": seat, "sheet": sheet}),
            ("player", note()),
            ("gm", {"type": "start_combat"}),
        ]
        for version, (by, command) in enumerate(moves, 1):
            variables = {"command": both.command(command), "key": str(version)}
            order = (both.ours, both.theirs) if version % 2 else (both.theirs, both.ours)
            answers = {run: await run(query, table, by, **variables) for run in order}
            assert differences(answers[both.ours], answers[both.theirs]) == []
            assert answers[both.ours]["data"]["command"]["version"] == version


async def test_several_mutations_run_in_order_past_a_refusal(both):
    query = f"""mutation ($c: ID!, $e: ID!, $sheet: SheetInput!) {{
      z: command(encounter: $e, command: {{note: {{message: "1"}}}}) {{ version }}
      refused: command(encounter: $e, command: {{startCombat: {{}}}}) {{ version }}
      punch: command(
        encounter: $e
        commands: [{{brawlPunch: {{actor: "odile", target: "docker"}}}}, {{endCombat: true}}]
        rolls: [{{purpose: "punch", values: [6]}}]
      ) {both.everything("Reply")}
      __typename
      a: command(encounter: $e, command: {{note: {{message: "2"}}}}) {{ version }}
      editEncounter(id: $e, name: "Pier") {{ name version }}
      createSeat(campaign: $c, name: "Bo", role: player) {both.everything("CreatedSeat")}
      createCharacter(campaign: $c, name: "Al", kind: npc, sheet: $sheet)
        {both.everything("Character")}
      deleteEncounter(id: $e)
      late: editEncounter(id: $e, name: "Gone") {{ name }}
    }}"""
    sheet = {"brawl": {"might": 1, "guard": 0}}
    ours = await both.ours(query, await brawling(both.app), sheet=sheet)
    theirs = await both.theirs(query, await brawling(both.app), sheet=sheet)
    assert differences(masked(ours), masked(theirs)) == []
    assert [ours["data"][key]["version"] for key in ("z", "punch", "a")] == [4, 5, 6]
    assert [path for path, _ in problems(ours)] == [["refused"], ["late"]]


@pytest.mark.parametrize("game", GAMES)
async def test_a_new_campaign(both, game):
    query = f"""mutation ($rules: RulesInput!) {{
      createCampaign(name: "Friday", rules: $rules) {both.everything("CreatedCampaign")}
    }}"""
    ours = await both.ours(query, by="admin", rules={game: {}})
    theirs = await both.theirs(query, by="admin", rules={game: {}})
    assert differences(masked(ours), masked(theirs)) == []
    assert ours["data"]["createCampaign"]["game"] == game


@pytest.mark.parametrize(
    ("field", "code"),
    [
        ('sheet(encounter: $e, combatant: "docker") { id }', "forbidden"),
        ('encounter(id: "nowhere") { id }', "not_found"),
        ("encounter(id: $e, at: -1) { id }", "invalid"),
        ("odds(encounter: $e, command: {endCombat: false}) { success }", "invalid"),
    ],
)
async def test_a_refused_root_field_beside_those_that_work(both, brawl, field, code):
    works = "encounter(id: $e) { version }"
    query = f"query ($e: ID!) {{ a: {field} b: {works} c: {field} d: {works} }}"
    answer = await both.agree(query, brawl, "player")
    assert answer["data"] == {"a": None, "b": {"version": 3}, "c": None, "d": {"version": 3}}
    assert problems(answer) == [(["a"], code), (["c"], code)]


async def test_without_a_token_only_the_open_fields_answer(both):
    answer = await both.agree('{ me { publicUrl } game(id: "brawl") { id } }')
    assert answer["data"] == {"me": None, "game": {"id": "brawl"}}
    assert problems(answer) == [(["me"], "unauthenticated")]


AT = "query ($e: ID!, $at: Int) { encounter(id: $e, at: $at) { id } }"
SEND = "mutation ($e: ID!, $x: CommandInput!) { command(encounter: $e, command: $x) { version } }"


@pytest.mark.parametrize(
    ("query", "variables"),
    [
        (AT, {"at": "one"}),
        (AT, {"at": 2**31}),
        (AT, {"at": 1.5, "e": None}),
        (SEND, {}),
        (SEND, {"x": {"note": {}}}),
        (SEND, {"x": {"note": {"message": "Hi", "loud": True}}}),
        (SEND, {"x": {"join": {"name": "Al", "kind": "god"}}}),
        (SEND, {"x": {}}),
        (SEND, {"x": {"dance": True}}),
        (SEND, {"x": {"endCombat": None}}),
        (SEND, {"x": {"endCombat": True, "note": {"message": "Hi"}}}),
        (SEND, {"x": {"endCombat": True, "note": None}}),
        (SEND, {"x": {"join": {"name": "Al", "sheet": {}}}}),
        ("{ me { nothing } nowhere }", {}),
        ("{ me }", {}),
        ("{ game { id } }", {}),
        ("{ game(id: $id) { id } }", {}),
        ("{ me { ...Missing } }", {}),
        ("{ me { ... on View { id } } }", {}),
        ("{ me { ...Loop } } fragment Loop on Me { ...Loop }", {}),
        ("{ me { seat { a: id a: name } } }", {}),
        ("{ me @defer { publicUrl } }", {}),
        ("subscription ($e: ID!) { a: updates(encounter: $e) { version } __typename }", {}),
        ("{ me {", {}),
    ],
)
async def test_a_bad_document_or_variable_runs_nothing(both, brawl, query, variables):
    answer = await both.agree(query, brawl, **variables)
    assert list(answer) == ["errors"]
    assert (await brawl.view()).version == 3


@pytest.mark.parametrize(
    ("declared", "command"),
    [
        ("", "{}"),
        ("", "{endCombat: null}"),
        ("", '{endCombat: true, note: {message: "Hi"}}'),
        (", $x: Boolean", "{endCombat: $x}"),
    ],
)
async def test_one_of_misused_in_the_document(both, brawl, declared, command):
    field = f"command(encounter: $e, command: {command}) {{ version }}"
    query = f"mutation ($e: ID!{declared}) {{ {field} }}"
    ours, theirs = await both.ours(query, brawl, x=True), await both.theirs(query, brawl, x=True)
    # Strawberry has a rule of its own beside graphql-core's, and so says the same thing twice.
    assert list(ours) == list(theirs) == ["errors"]
    [error] = ours["errors"]
    assert error in theirs["errors"]
    assert all("CommandInput" in each["message"] for each in theirs["errors"])
    assert (await brawl.view()).version == 3


async def test_an_unknown_operation_name(both, brawl):
    with pytest.raises(CannotGetOperationTypeError, match="Missing"):
        await both.theirs(SHAPES, brawl, operation="Missing")
    ours = await both.ours(SHAPES, brawl, operation="Missing")
    assert (list(ours), problems(ours)) == (["errors"], [(None, "invalid")])
    assert "operationName" in ours["errors"][0]["message"]


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("query A { __typename } query B { games { next } }", "invalid"),
        ("{ games { } }", "malformed"),
    ],
)
async def test_what_only_strawberry_lets_through(both, query, code):
    """It runs the first of several operations if none is named, and takes an empty selection."""
    assert list(await both.theirs(query)) == ["data"]
    assert problems(await both.ours(query)) == [(None, code)]
