"""A campaign on a running node, driven over GraphQL."""

import json
from contextlib import contextmanager
from itertools import count

import httpx
from websockets.sync.client import connect

from tests.support.nodes import ADMIN_KEY

PATIENCE = 30
BRAWLER = {"brawl": {"might": 2, "guard": 1}}
COMMAND = """
mutation ($e: ID!, $command: CommandInput!, $rolls: [GivenRollInput!]) {
  command(encounter: $e, command: $command, rolls: $rolls) {
    version
    events { type text }
    view { phase turn { active } prompts { id combatant } combatants { id status } }
  }
}"""
UPDATES = """
subscription ($e: ID!, $after: Int) {
  updates(encounter: $e, after: $after) { version snapshot events { type text } view { version } }
}"""


def only(result):
    """The value of a result's one root field."""
    assert "errors" not in result, result
    [value] = result["data"].values()
    return value


def refusal(result, code):
    """The extensions of a result's first error."""
    assert not any((result.get("data") or {}).values()), result
    assert result["errors"][0]["extensions"]["code"] == code, result
    return result["errors"][0]["extensions"]


class Table:
    """A GM, a player, a spectator, and an empty encounter. Queries get `$c` and `$e` for free."""

    def __init__(self, url, rules=None):
        self.url = url
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)
        self.tokens = {"admin": ADMIN_KEY, "nobody": None}
        self.ids, self.seats = {}, {}
        new = 'mutation ($r: RulesInput!) { createCampaign(name: "Friday", rules: $r) {id token} }'
        campaign = self.get(new, "admin", r=rules or {"brawl": {}})
        self.ids["c"], self.tokens["gm"] = campaign["id"], campaign["token"]
        self.seat("player", "player")
        self.seat("spectator", "spectator")
        self.ids["e"] = self.encounter("The ford")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()

    def seat(self, name, role):
        new = "mutation ($c: ID!, $n: String!, $r: Role!) "
        seat = self.get(
            new + "{ createSeat(campaign: $c, name: $n, role: $r) { id token } }", n=name, r=role
        )
        self.seats[name], self.tokens[name] = seat["id"], seat["token"]

    def encounter(self, name):
        new = "mutation ($c: ID!, $n: String!) { createEncounter(campaign: $c, name: $n) { id } }"
        return self.get(new, n=name)["id"]

    def authorization(self, who):
        return {"authorization": f"Bearer {self.tokens[who]}"} if self.tokens[who] else {}

    def request(self, method, path, who="gm", headers=None, **options):
        headers = self.authorization(who) | (headers or {})
        return self.http.request(method, self.url + path, headers=headers, **options)

    def rest(self, path, who="gm", **body):
        path = "/v1" + path.format(**self.ids)
        return self.request("POST" if body else "GET", path, who, json=body or None).json()

    def ask(self, query, who="gm", params=None, **variables):
        body = json.dumps({"query": query, "variables": self.ids | variables})
        response = self.request("POST", "/graphql", who, content=body, params=params)
        assert response.status_code == 200, response.text
        return response.json()

    def get(self, query, who="gm", params=None, **variables):
        return only(self.ask(query, who, params, **variables))

    def play(self, who="gm", rolls=None, **command):
        return self.get(COMMAND, who, command=command, rolls=rolls)

    def note(self, message="A note"):
        return self.play(note={"message": message})

    def version(self):
        return self.get("query ($e: ID!) { encounter(id: $e) { version } }")["version"]

    def start_fight(self):
        """Odile, the player's pc, acts before the docker."""
        seat = self.seats["player"]
        self.play(join={"name": "Odile", "kind": "pc", "seat": seat, "sheet": BRAWLER})
        self.play(join={"name": "Docker", "sheet": BRAWLER})
        rolls = [
            {"purpose": "initiative", "actor": "odile", "values": [6]},
            {"purpose": "initiative", "actor": "docker", "values": [1]},
        ]
        return self.play(startCombat={}, rolls=rolls)

    @contextmanager
    def raw_socket(self, subprotocols=("graphql-transport-ws",), query="", **options):
        url = self.url.replace("http", "ws") + "/graphql" + query
        origin = "https://elsewhere.example"
        options = {"proxy": None, "max_size": None, "close_timeout": 0.1, **options}
        with connect(url, subprotocols=subprotocols, origin=origin, **options) as connection:
            yield Socket(connection, self.ids)

    @contextmanager
    def socket(self, who="spectator", params=None, **options):
        with self.raw_socket(**options) as socket:
            socket.send(type="connection_init", payload=self.authorization(who) | (params or {}))
            assert socket.receive()["type"] == "connection_ack"
            yield socket


class Socket:
    def __init__(self, connection, ids):
        self.connection = connection
        self._ids = ids
        self._numbers = count(1)

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def receive(self):
        return json.loads(self.connection.recv(PATIENCE))

    def subscribe(self, query=UPDATES, **variables):
        id = str(next(self._numbers))
        payload = {"query": query, "variables": self._ids | variables}
        self.send(type="subscribe", id=id, payload=payload)
        return id

    def next(self):
        message = self.receive()
        assert message["type"] == "next", message
        return only(message["payload"])

    def error(self, code):
        message = self.receive()
        assert message["type"] == "error", message
        return refusal({"errors": message["payload"]}, code)
