"""A campaign with two players, reached over REST, GraphQL and WebSockets."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.graphql.table import Socket
from tests.rest.table import SHEET, Table


class Campaign(Table):
    """`rival` is the second player."""

    def __init__(self, url, game="l5r4"):
        super().__init__(url, game)
        self.id = self.campaign.rpartition("/")[2]
        self.seat("rival")

    def seat(self, name, role="player", **fields):
        seat = self.create("seats", name=name, role=role, **fields)
        self.seats[name], self.tokens[name] = seat["id"], seat["token"]

    def join(self, name, who=None, **fields):
        own = {"kind": "pc", "seat": self.seats[who]} if who else {}
        return self.play("join", name=name, **{"sheet": SHEET} | own | fields)

    def view(self, who="gm"):
        return self.get(self.encounter, who).json()

    def history(self, who="gm"):
        return self.get(f"{self.encounter}/history", who).json()["items"]

    def ask(self, query, who="gm", **variables):
        body = json.dumps({"query": query, "variables": variables})
        return self.call(who, "POST", "/graphql", content=body).json()

    @contextmanager
    def socket(self, who="gm"):
        address = f"{self.url.replace('http', 'ws')}/graphql"
        options = {"proxy": None, "max_size": None, "close_timeout": 0.1}
        with connect(address, subprotocols=["graphql-transport-ws"], **options) as connection:
            socket = Socket(connection, {})
            socket.send(type="connection_init", payload=self.authorization(who))
            yield socket


def of_type(events, type):
    return [event for event in events if event["type"] == type]
