"""Gzip, on replies and on event streams."""

import gzip
import json
import zlib
from contextlib import ExitStack, contextmanager

import pytest
from websockets.sync.client import connect

from tests.rest.table import SHEET, Table, problem
from tests.support.nodes import Node
from tests.support.processes import wait_until

GZIP = {"Accept-Encoding": "gzip"}
PLAIN = {"Accept-Encoding": "identity"}
SCRIPT = "/static/client/client.js"
LONG_FILE = "/docs/assets/swagger-ui.css"


@contextmanager
def opened(table, path, who="gm", headers=GZIP, **query):
    headers = table.authorization(who) | headers
    with table.http.stream("GET", path, headers=headers, params=query) as response:
        assert response.status_code == 200, response.read()
        yield response


def coding(response):
    return response.headers.get("content-encoding")


def frames(response, inflater):
    """Each frame's text, and the bytes that it took on the wire."""
    text, size = b"", 0
    for chunk in response.iter_raw():
        text, size = text + inflater.decompress(chunk), size + len(chunk)
        if text.endswith(b"\n\n"):
            if text != b": heartbeat\n\n":
                yield text, size
            text, size = b"", 0


@pytest.mark.parametrize(
    ("accepted", "expected"),
    [
        ("gzip", "gzip"),
        ("br, GZip ; q=0.5", "gzip"),
        ("*", "gzip"),
        ("gzip, *;q=0", "gzip"),
        ("gzip;q=0", None),
        ("gzip;q=0.000, *", None),
        ("*;q=0", None),
        ("gzip;q=0.5, identity", None),
        ("br, notgzip", None),
        ("", None),
        (None, None),
    ],
)
def test_a_reply_is_compressed_if_its_client_accepts_that(table, accepted, expected):
    del table.http.headers["Accept-Encoding"]
    reply = table.get(SCRIPT, headers={} if accepted is None else {"Accept-Encoding": accepted})
    assert (reply.status_code, coding(reply)) == (200, expected)
    assert "Accept-Encoding" in reply.headers["vary"]


def test_whole_and_streamed_replies_inflate_to_the_plain_ones(table):
    table.start_fight()
    whole = (table.encounter, "/v1/games/l5r4", SCRIPT)
    for path in (*whole, LONG_FILE, f"{table.encounter}/report"):
        with opened(table, path) as reply:
            packed = b"".join(reply.iter_raw())
        assert gzip.decompress(packed) == table.get(path, headers=PLAIN).content
        assert reply.headers.get("content-length") == (str(len(packed)) if path in whole else None)
    assert coding(table.send({"command": {"type": "note", "message": "Hm."}})) == "gzip"


def test_what_is_short_or_packed_or_may_hold_a_secret_is_left_alone(table):
    assert coding(table.get("/v1/me")) is None
    new = {"name": "Akira", "kind": "pc", "sheet": SHEET, "notes": "Tall. " * 200}
    for reply in (
        table.get("/foundry/arbitre.zip"),
        table.call("gm", "POST", f"{table.campaign}/characters", json=new),
        table.call("gm", "POST", "/v1/qr", json={"text": table.tokens["player"]}),
    ):
        assert reply.is_success, reply.text
        assert len(reply.content) > 1024
        assert coding(reply) is None


def test_a_tag_holds_with_and_without_gzip(table):
    table.start_fight()
    for path in (table.encounter, SCRIPT):
        packed, plain = (table.get(path, headers=each) for each in (GZIP, PLAIN))
        assert (coding(packed), coding(plain)) == ("gzip", None)
        for held, accepted in ((packed, GZIP), (packed, PLAIN), (plain, GZIP)):
            again = table.get(path, headers=accepted | {"If-None-Match": held.headers["etag"]})
            assert (again.status_code, coding(again), again.content) == (304, None, b"")
            assert "Accept-Encoding" in again.headers["vary"]
    tag = table.get(table.encounter, headers=GZIP).headers["etag"]
    assert tag == table.get(table.encounter, headers=PLAIN).headers["etag"]
    rename = {"headers": {"If-Match": tag}, "json": {"name": "The inn"}}
    assert table.call("gm", "PATCH", table.encounter, **rename).status_code == 200
    problem(table.call("gm", "PATCH", table.encounter, **rename), 412, "precondition_failed")


def test_head_tells_what_get_would_send(table):
    table.start_fight()
    head, get = (table.call("gm", method, table.encounter) for method in ("HEAD", "GET"))
    for name in ("content-encoding", "content-length", "etag"):
        assert head.headers[name] == get.headers[name]
    file = table.call("nobody", "HEAD", SCRIPT)
    assert (coding(file), file.headers.get("content-length"), file.content) == ("gzip", None, b"")


def test_a_range_is_of_the_plain_file_and_cannot_resume_a_compressed_one(table):
    whole = table.get(SCRIPT)
    assert "accept-ranges" not in whole.headers
    part = table.get(SCRIPT, headers={"Range": "bytes=100-2099"})
    assert (part.status_code, coding(part), part.content) == (206, None, whole.content[100:2100])
    resumed = table.get(SCRIPT, headers={"Range": "bytes=100-", "If-Range": whole.headers["etag"]})
    assert (resumed.status_code, resumed.content) == (200, whole.content)


def test_each_frame_comes_at_once_in_few_bytes_and_the_gzip_stream_is_ended(table):
    table.start_fight()
    inflater = zlib.decompressobj(wbits=31)
    with opened(table, f"{table.encounter}/stream", "player", actions="true") as stream:
        received = frames(stream, inflater)
        _, alone = next(received)
        for message in ("One", "Two"):
            table.note(message)
            text, size = next(received)
            assert message.encode() in text
            assert size < min(1000, alone / 2)
        table.call("gm", "DELETE", f"{table.campaign}/seats/{table.seats['player']}")
        list(received)
    assert (inflater.eof, inflater.unused_data) == (True, b"")


def test_the_tokens_own_seat_decides_whether_a_stream_is_compressed(table):
    for path in (table.encounter, table.campaign):
        for who, options, expected in (
            ("gm", {}, "gzip"),
            ("gm", {"as": table.seats["spectator"]}, "gzip"),
            ("gm", {"headers": PLAIN}, None),
            ("player", {}, "gzip"),
            ("spectator", {}, None),
        ):
            with opened(table, f"{path}/stream", who, **options) as stream:
                assert coding(stream) == expected
                assert next(stream.iter_lines()) == "event: snapshot"


def test_streams_and_sockets_share_a_quarter_of_the_limit_and_the_rest_are_plain():
    with Node(stream_limit=8) as node, Table(node.url) as table, ExitStack() as stack:
        address = f"{node.url.replace('http', 'ws')}/graphql?compress=true"
        options = {"subprotocols": ["graphql-transport-ws"], "proxy": None}
        socket = stack.enter_context(connect(address, **options))
        socket.send(json.dumps({"type": "connection_init", "payload": table.authorization("gm")}))
        assert json.loads(socket.recv(30))["type"] == "connection_ack"

        def compressed_stream():
            stream = stack.enter_context(opened(table, f"{table.encounter}/stream"))
            return stream if coding(stream) else stream.close()

        stream = compressed_stream()
        for holder in (socket, stream):
            assert not compressed_stream()
            holder.close()
            wait_until(compressed_stream, "the compressor to be given back")
