"""Every limit gives a clear refusal, the same on each transport and each store."""

import json
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from bench.faults.costly import FULL_SHEET, MODIFIER
from tests.graphql.selections import as_input
from tests.guarantees.campaign import Campaign
from tests.rest.table import SHEET, problem
from tests.support.nodes import Node
from tests.support.processes import HOST

KIB, MIB = 1024, 1024**2
SEND = """mutation ($e: ID!, $commands: [CommandInput!]) {
  command(encounter: $e, commands: $commands) { version }
}"""


def note(message):
    return {"type": "note", "message": message}


def join(name="Bandit", sheet=SHEET, **fields):
    return {"type": "join", "name": name, "sheet": sheet, **fields}


def by_rest(table, commands, _schema):
    """The problem's members, or None."""
    response = table.send(content=json.dumps({"commands": commands}))
    return None if response.is_success else response.json()


def by_graphql(table, commands, schema):
    result = table.ask(SEND, **variables(table, commands, schema))
    return result["errors"][0]["extensions"] if "errors" in result else None


def by_socket(table, commands, schema):
    with table.socket() as socket:
        socket.receive()
        socket.subscribe(SEND, **variables(table, commands, schema))
        payload = socket.receive()["payload"]
    errors = payload if isinstance(payload, list) else payload.get("errors")
    return errors[0]["extensions"] if errors else None


def variables(table, commands, schema):
    kind = schema.type_map["CommandInput"]
    return {"e": table.encounter_id, "commands": [as_input(each, kind) for each in commands]}


TRANSPORTS = (by_rest, by_graphql, by_socket)
CHECK = {
    "type": "ask_check",
    "targets": ["foe"],
    "check": {"type": "l5r4.check", "trait": "agility"},
}
CURSE = {"type": "add_condition", "target": "foe", "condition": "custom"}
LIMITS = {
    "a name": ([join("n" * 200)], [join("n" * 201)], "invalid", "200"),
    "a note": ([note("n" * 10_000)], [note("n" * 10_001)], "invalid", "10000"),
    "a number": (
        [join(sheet=SHEET | {"void": 10})],
        [join(sheet=SHEET | {"void": 11})],
        "invalid",
        "10",
    ),
    "a batch": ([note(".")] * 200, [note(".")] * 201, "invalid", "200"),
    "combatants": ([join(count=200)], [join()], "too_large", "200"),
    "events": (
        [join("Foe", count=200)],
        [CURSE | {"label": str(n)} for n in range(26)],
        "too_large",
        "5000",
    ),
    "an encounter's size": (
        [join("Foe", FULL_SHEET, count=200)],
        [CURSE | {"modifiers": [MODIFIER] * 50}],
        "too_large",
        "4 MiB",
    ),
    "what a request stores": (
        [join("Foe", FULL_SHEET, count=100)],
        [{"type": "edit", "target": "foe", "name": name} for name in "abcde"],
        "too_large",
        "8 MiB",
    ),
    "open prompts": (
        [join("Foe", count=200, auto=False), *[CHECK] * 5],
        [CHECK],
        "too_large",
        "1000",
    ),
}


@pytest.mark.parametrize("limit", LIMITS)
def test_a_limit_is_named_alike_on_every_transport(table, schema, limit):
    within, over, code, figure = LIMITS[limit]
    assert by_rest(table, within, schema) is None
    for send in TRANSPORTS:
        refusal = send(table, over, schema)
        assert refusal["code"] == code, refusal
        assert figure in refusal["detail"]
    assert table.view()["version"] == 1


def answer_to(node, start, more=b""):
    """What the node says to a request that is never finished."""
    with socket.create_connection((HOST, node.port), timeout=60) as connection:
        connection.sendall(start.encode() + more)
        return connection.recv(4096).decode()


@pytest.mark.parametrize(
    ("path", "who", "limit"),
    [
        ("{encounter}/commands", "gm", 256 * KIB),
        ("/graphql", "gm", 256 * KIB),
        ("{campaign}/characters/import", "gm", 4 * MIB),
        ("/v1/campaigns/import", "admin", 1024 * MIB),
    ],
)
def test_a_body_over_its_limit_is_refused_before_it_ends(table, node, path, who, limit):
    head = f"POST {path.format(**vars(table))} HTTP/1.1\r\nHost: {HOST}\r\n"
    head += f"Authorization: Bearer {table.tokens[who]}\r\n"
    assert " 413 " in answer_to(node, f"{head}Content-Length: {limit + 1}\r\n\r\n")
    if limit <= 4 * MIB:
        chunked = f"{head}Transfer-Encoding: chunked\r\n\r\n{limit + 1:x}\r\n"
        assert " 413 " in answer_to(node, chunked, b" " * (limit + 1))


def test_headers_that_never_end_are_refused(node):
    assert "64 KiB" in answer_to(node, "GET /healthz HTTP/1.1\r\nX-Long: ", b"a" * 64 * KIB)


def test_a_socket_message_over_the_limit_closes_the_socket(table):
    with table.socket() as socket:
        socket.receive()
        with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
            socket.subscribe("{ me { seat { id } } }" + " " * 256 * KIB)
            socket.receive()
    assert closed.value.rcvd.code == 1009


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def stored(request, node):
    """A table on each kind of database."""
    if request.param == "sqlite":
        with Campaign(node.url) as table:
            yield table
        return
    database = request.getfixturevalue("shared_postgres").create_database()
    with Node(database_url=database) as other, Campaign(other.url) as table:
        yield table


@pytest.mark.parametrize("text", ["a\0b", "a\ud800b"], ids=["NUL", "surrogate"])
def test_text_that_a_database_cannot_hold_is_refused(stored, schema, text):
    for commands in ([note(text)], [join(text)], [join(id=text)]):
        assert [send(stored, commands, schema)["code"] for send in TRANSPORTS] == ["invalid"] * 3
    for things, fields in {"seats": {"role": "player"}, "encounters": {}}.items():
        body = json.dumps({"name": text, **fields})
        problem(
            stored.call("gm", "POST", f"{stored.campaign}/{things}", content=body), 422, "invalid"
        )
    for query in (
        "query ($t: ID!) { encounter(id: $t) { id } }",
        "query ($c: ID!, $t: ID!) { seat(campaign: $c, id: $t) { id } }",
    ):
        refusal = stored.ask(query, t=text, c=stored.id)["errors"][0]["extensions"]
        assert refusal["code"] == "invalid"
    assert stored.view()["version"] == 0


@pytest.mark.parametrize(
    ("value", "code"),
    [
        ("NaN", "malformed"),
        ("-Infinity", "malformed"),
        ("1e999", "invalid"),
        (str(2**63), "invalid"),
        ("9" * 5_000, "invalid"),
        ("[" * 50_000 + "]" * 50_000, "malformed"),
    ],
    ids=lambda value: value[:12],
)
def test_impossible_numbers_and_deep_nesting_are_refused(stored, value, code):
    def with_value(body):
        return json.dumps(body).replace('"VALUE"', value)

    command = {"type": "set_gauge", "target": "x", "gauge": "wounds", "value": "VALUE"}
    versioned = {"command": note("."), "expected_version": "VALUE"}
    for body in ({"command": command}, versioned):
        assert stored.send(content=with_value(body)).json()["code"] == code

    query = "query ($e: ID!, $at: Int) { encounter(id: $e, at: $at) { id } }"
    body = with_value({"query": query, "variables": {"e": stored.encounter_id, "at": "VALUE"}})
    result = stored.call("gm", "POST", "/graphql", content=body).json()
    assert result["errors"][0]["extensions"]["code"] == code

    with stored.socket() as socket:
        socket.receive()
        socket.connection.send(f'{{"type": "subscribe", "id": "1", "payload": {body}}}')
        if code == "invalid":
            socket.error(code)
        else:
            with pytest.raises(ConnectionClosed, match="4400"):
                socket.receive()
    assert stored.view()["version"] == 0
