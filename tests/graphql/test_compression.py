"""Gzip over HTTP, and permessage-deflate on the sockets that ask for it."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode

from arbitre.api.bodies import BODY_LIMIT
from tests.graphql.table import only

ASKED = "?compress=true"
LONG = "x" * 1100
NOTE = f"""mutation ($e: ID!) {{
  {LONG}: command(encounter: $e, command: {{note: {{message: "Hm."}}}}) {{ version }}
}}"""
SEAT = f"""mutation ($c: ID!) {{
  {LONG}: createSeat(campaign: $c, name: "Kim", role: player) {{ token }}
}}"""
NAME = f"query ($c: ID!) {{ {LONG}: campaign(id: $c) {{ name }} }}"


class Watched(PerMessageDeflate):
    """Notes how each result came: its size on the wire, or None if it was not compressed."""

    def decode(self, frame, **options):
        plain = super().decode(frame, **options)
        if bytes(plain.data).startswith(b'{"type":"next"'):
            self.sizes.append(len(frame.data) if frame.rsv1 else None)
        return plain


def watch(socket):
    [extension] = socket.connection.protocol.extensions
    extension.sizes = []
    extension.__class__ = Watched
    return extension.sizes


def close_of(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.receive()
    return closed.value.rcvd


def ping(size):
    return json.dumps({"type": "ping"}).ljust(size)


@pytest.mark.parametrize(
    ("query", "coding"),
    [(NAME, "gzip"), (NOTE, "gzip"), (SEAT, None)],
    ids=["query", "play", "token"],
)
def test_a_result_is_compressed_unless_it_may_show_a_secret(table, query, coding):
    reply = table.request("POST", "/graphql", json={"query": query, "variables": table.ids})
    assert only(reply.json())
    assert reply.headers.get("content-encoding") == coding
    with table.socket("gm", query=ASKED) as socket:
        sizes = watch(socket)
        socket.subscribe(query)
        assert socket.next()
        assert [size is not None for size in sizes] == [coding is not None]


@pytest.mark.parametrize("query", ["", "?compress=false", "?lang=fr"])
def test_the_clients_offer_alone_is_declined(table, query):
    with table.socket("gm", query=query) as socket:
        assert "deflate" in socket.connection.request.headers["Sec-WebSocket-Extensions"]
        assert "Sec-WebSocket-Extensions" not in socket.connection.response.headers


def test_each_update_is_compressed_against_the_last(table):
    with table.socket("player", query=ASKED) as socket:
        sizes = watch(socket)
        socket.subscribe()
        assert socket.next()["snapshot"]
        for version in (1, 2):
            table.note()
            assert socket.next()["version"] == version
        assert sizes[2] < sizes[0] / 2


@pytest.mark.parametrize("who", ["spectator", "nobody"])
def test_those_who_do_not_play_get_plain_messages(table, who):
    with table.socket(who, query=ASKED) as socket:
        sizes = watch(socket)
        socket.subscribe("{ games { items { id } } }")
        assert socket.next()
        assert sizes == [None]


def test_a_client_that_asks_but_cannot_inflate_gets_plain_messages(table):
    with table.socket("gm", query=ASKED, compression=None) as socket:
        socket.subscribe()
        assert socket.next()["snapshot"]


@pytest.mark.parametrize("query", ["?compress=gzip", "?compress", "?compress=1&compress=0"])
def test_a_value_that_is_neither_yes_nor_no_is_refused(table, query):
    with table.raw_socket(query=query) as socket:
        close = close_of(socket)
    assert (close.code, close.reason) == (4400, "Give `compress` once, as `true` or `false`")


def test_the_limit_on_a_message_is_on_its_inflated_size(table):
    with table.socket("gm", query=ASKED) as socket:
        for _ in range(5):
            socket.connection.send(ping(BODY_LIMIT))
            assert socket.receive()["type"] == "pong"
        socket.connection.send(ping(BODY_LIMIT + 1))
        assert close_of(socket).code == 1009


def test_messages_that_arrive_together_share_a_limit(table):
    with table.socket("nobody", query=ASKED) as socket:
        frame = Frame(Opcode.TEXT, ping(BODY_LIMIT).encode())
        extensions = socket.connection.protocol.extensions
        packed = [frame.serialize(mask=True, extensions=extensions) for _ in range(5)]
        socket.connection.socket.sendall(b"".join(packed))
        assert close_of(socket).code == 1009
