"""A whole fight, on two processes that share PostgreSQL and Redis."""

import json
from itertools import cycle, islice, product

import pytest
from websockets import ConnectionClosed

from tests.graphql.selections import as_input
from tests.graphql.table import COMMAND, Table

TRAITS = "stamina willpower reflexes awareness agility intelligence strength perception"
SIDES = {"akira": "party", "botan": "party", "bandit": "foes"}
OWNERS = {"akira": "player", "botan": "second player", "bandit": "gm"}
MOST_COMMANDS = 300


def sheet(rank):
    return {
        "game": "l5r4",
        "traits": dict.fromkeys(TRAITS.split(), rank),
        "void": 2,
        "skills": [{"id": "kenjutsu", "rank": rank}],
        "weapons": [{"id": "katana"}],
    }


class Players:
    """Sends each command to the next node, over the next API."""

    def __init__(self, table, nodes, schema):
        self._table = table
        self._commands = schema.type_map["CommandInput"]
        self._ways = cycle(product((self._rest, self._graphql), (node.url for node in nodes)))
        self.versions = []

    def send(self, who, type, rolls=(), **fields):
        api, self._table.url = next(self._ways)
        reply = api(who, {"type": type, **fields}, rolls)
        self.versions.append(reply["version"])
        return reply["view"]

    def _rest(self, who, command, rolls):
        reply = self._table.rest("/encounters/{e}/commands", who, command=command, rolls=rolls)
        assert "version" in reply, reply
        return reply

    def _graphql(self, who, command, rolls):
        return self._table.get(COMMAND, who, command=as_input(command, self._commands), rolls=rolls)


def standing(view, side):
    up = (each["id"] for each in view["combatants"] if each["status"] == "up")
    return [id for id in up if SIDES[id] == side]


def fight(table, players):
    """The bandit strikes first and hits, so that a player is asked about Void."""
    for id, rank in (("akira", 4), ("botan", 4), ("bandit", 2)):
        pc = {"kind": "pc", "seat": table.seats[OWNERS[id]]} if SIDES[id] == "party" else {}
        players.send("gm", "join", name=id.title(), sheet=sheet(rank), **pc)
    ambush = [{"purpose": "initiative", "actor": "bandit", "values": [99, 99, 1]}]
    players.send("gm", "start_combat", ambush)
    hit = [{"purpose": "attack", "values": [19, 19, 1, 1]}]
    view = players.send("gm", "l5r4.attack", hit, actor="bandit", target="akira")
    [prompt] = view["prompts"]
    players.send("player", "answer", prompt=prompt["id"], choice="spend")
    view = players.send("gm", "end_turn", actor="bandit")
    while standing(view, "foes"):
        assert len(players.versions) < MOST_COMMANDS
        [actor] = view["turn"]["active"]
        if actor != "bandit":
            view = players.send(OWNERS[actor], "l5r4.attack", actor=actor, target="bandit")
        if view["turn"]["active"] == [actor]:
            view = players.send(OWNERS[actor], "end_turn", actor=actor)
    players.send("gm", "end_combat")
    return players.send("gm", "close")


def texts(updates):
    return [[event["text"] for event in update["events"]] for update in updates]


def test_two_watchers_get_every_version_of_a_fight_played_on_two_nodes(two_nodes, schema):
    first, second = two_nodes
    with Table(first.url, {"l5r4": {}}) as table:
        table.seat("second player", "player")
        query = {"token": table.tokens["spectator"], "lang": "fr", "after": 0}
        address = f"{first.url}/v1/encounters/{table.ids['e']}/stream"
        table.url = second.url
        with table.http.stream("GET", address, params=query) as stream, table.socket() as socket:
            socket.subscribe()
            assert socket.next()["snapshot"]
            players = Players(table, two_nodes, schema)
            assert fight(table, players)["phase"] == "closed"

            count = len(players.versions)
            english = [socket.next() for _ in range(count)]
            data = (line[6:] for line in stream.iter_lines() if line.startswith("data: "))
            french = [json.loads(each) for each in islice(data, count)]

            every_version = list(range(1, count + 1))
            assert players.versions == every_version
            for language, updates in (("en", english), ("fr", french)):
                assert [update["version"] for update in updates] == every_version
                path = f"/encounters/{{e}}/history?after=0&limit=1000&lang={language}"
                assert texts(updates) == texts(table.rest(path, "spectator")["items"])
            assert all(a != b for a, b in zip(texts(english)[:3], texts(french), strict=False))

            second.stop()
            with pytest.raises(ConnectionClosed) as closed:
                socket.receive()
            assert closed.value.rcvd.code in (1012, 1013), "a code on which clients reconnect"
