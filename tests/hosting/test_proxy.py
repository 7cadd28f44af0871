"""deploy/Caddyfile, over TLS, in front of two real nodes."""

import json
from contextlib import ExitStack, contextmanager, suppress

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from tests.hosting.proxy import Proxy
from tests.rest.table import SHEET, Table, client, problem
from tests.support.nodes import ADMIN_KEY, Node
from tests.support.processes import HOST, MissingProgram, wait_until

# One request a minute, after the first: a second from one address is surely refused.
STRICT = 1 / 60


@contextmanager
def behind_proxy(*nodes):
    with ExitStack() as stack:
        try:
            proxy = stack.push(Proxy(nodes))
        except MissingProgram as missing:
            pytest.skip(str(missing))
        for node in nodes:
            stack.push(node).launch()
        for node in nodes:
            node.wait()
        yield proxy.start()


@pytest.fixture(scope="module")
def shared(shared_postgres, shared_redis):
    return {"database_url": shared_postgres.create_database(), "redis_url": shared_redis.url}


@pytest.fixture(scope="module")
def proxy(shared):
    with behind_proxy(*(Node(**shared, trusted_proxies=HOST) for _ in range(2))) as proxy:
        yield proxy


@pytest.fixture
def table(proxy):
    for node in proxy.nodes:
        node.start()
    wait_until(proxy.answers, "the proxy to find a node")
    with Table(proxy.url) as table:
        yield table


def streams_on(node):
    with client(node.url, ADMIN_KEY) as http:
        lines = http.get("/metrics").text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("arbitre_sse_streams"))


def note_until_answered(table, key):
    """As any client does: until the proxy has seen a node die, a command may get a 503."""

    def attempt():
        note = {"command": {"type": "note", "message": key}}
        reply = table.send(note, headers={"Idempotency-Key": key})
        return reply.status_code != 503 and reply.json()["version"]

    return wait_until(attempt, "the other node to take over")


def test_the_proxy_listens_on_its_own_port_alone(proxy):
    sockets = psutil.Process(proxy.process.pid).net_connections()
    assert {tuple(each.laddr) for each in sockets if not each.raddr} == {(HOST, proxy.port)}


@pytest.mark.parametrize("who", ["spectator", "player"], ids=["plain", "compressed"])
def test_each_event_comes_through_at_once_and_the_stream_ends_with_its_client(proxy, table, who):
    with table.stream(who=who) as messages:
        assert next(messages)[:2] == ("snapshot", "0")
        for version in "1234":
            table.note()
            assert next(messages)[:2] == ("update", version)
    wait_until(lambda: not any(map(streams_on, proxy.nodes)), "the stream to close")


def test_a_graphql_subscription_comes_through_a_websocket(proxy, table):
    address = f"{proxy.url.replace('https', 'wss')}/graphql"
    query = f'subscription {{ updates(encounter: "{table.encounter_id}", after: 0) {{ version }} }}'
    options = {"ssl": proxy.trust(), "subprotocols": ["graphql-transport-ws"], "proxy": None}
    with connect(address, **options) as socket:
        token = {"authorization": f"Bearer {table.tokens['player']}"}
        socket.send(json.dumps({"type": "connection_init", "payload": token}))
        assert json.loads(socket.recv(30))["type"] == "connection_ack"
        socket.send(json.dumps({"type": "subscribe", "id": "1", "payload": {"query": query}}))
        for version in (1, 2):
            table.note()
            assert json.loads(socket.recv(30))["payload"]["data"]["updates"] == {"version": version}


def test_whole_replies_are_compressed_and_can_be_revalidated(table):
    first = table.get("/v1/games/l5r4", headers={"Accept-Encoding": "gzip"})
    assert first.headers["content-encoding"] == "gzip"
    again = {"Accept-Encoding": "gzip", "If-None-Match": first.headers["etag"]}
    assert table.get("/v1/games/l5r4", headers=again).status_code == 304


def test_the_proxy_leaves_compression_to_the_nodes(table):
    accepted = table.authorization("player") | {"Accept-Encoding": "zstd, gzip"}
    with table.http.stream("GET", f"{table.encounter}/stream", headers=accepted) as stream:
        assert stream.headers["content-encoding"] == "gzip"
    long = {"name": "Akira", "kind": "pc", "sheet": SHEET}
    creation = table.call("gm", "POST", f"{table.campaign}/characters", json=long)
    assert (creation.status_code, creation.headers.get("content-encoding")) == (201, None)
    # Only a reply that nobody has compressed on the way still has its length.
    del table.http.headers["Accept-Encoding"]
    plain = table.get("/v1/games/l5r4")
    assert int(plain.headers["content-length"]) == len(plain.content)


def test_when_nodes_die_play_moves_to_the_other_then_waits_and_no_token_is_logged(proxy, table):
    wait_until(lambda: not any(map(streams_on, proxy.nodes)), "earlier streams to close")
    watching = {"who": "nobody", "token": table.tokens["spectator"]}
    referer = {"Referer": f"{proxy.url}/?token={table.tokens['spectator']}"}
    with table.stream(**watching, headers=referer) as messages:
        _, seen, _ = next(messages)
        other, serving = sorted(proxy.nodes, key=streams_on)
        serving.kill()
        # Caddy ends the reply or cuts it, by version. A client reconnects either way.
        with suppress(httpx.RemoteProtocolError):
            assert list(messages) == []

    assert [note_until_answered(table, key) for key in "abcd"] == [1, 2, 3, 4]
    with table.stream(**watching, headers={"Last-Event-ID": seen}) as messages:
        assert [next(messages)[1] for _ in range(4)] == ["1", "2", "3", "4"]

    other.kill()
    refusal = table.get(table.encounter)
    problem(refusal, 503, "unavailable")
    assert refusal.headers["retry-after"]
    stream = table.get(f"{table.encounter}/stream", "nobody", params={"token": watching["token"]})
    assert (stream.status_code, stream.text) == (200, "retry: 3000\n\n")
    assert stream.headers["content-type"] == "text/event-stream"

    logged = f'"uri":"{table.encounter}/stream"'
    wait_until(lambda: proxy.output.count(logged) >= 3, "the three streams to be logged")
    for token in filter(None, table.tokens.values()):
        assert token not in proxy.output


def test_spectators_are_limited_by_their_real_address_which_they_cannot_forge(shared, table):
    """The proxy is at 127.0.0.1, and the spectators at other loopback addresses."""
    query = {"token": table.tokens["spectator"]}

    def statuses(url, address):
        transport = httpx.HTTPTransport(local_address=address, verify=False)
        with httpx.Client(transport=transport, base_url=url, params=query, trust_env=False) as http:
            claims = ({"X-Forwarded-For": f"127.0.9.{number}"} for number in (1, 2))
            return [http.get("/v1/me", headers=claim).status_code for claim in claims]

    node = Node(**shared, rate_limit=STRICT, trusted_proxies=HOST)
    with behind_proxy(node) as proxy:
        assert statuses(proxy.url, "127.0.0.2") == [200, 429]
        assert statuses(proxy.url, "127.0.0.3") == [200, 429]
        assert statuses(node.url, "127.0.0.4") == [200, 429]
    with Node(**shared, rate_limit=STRICT) as trusting_nobody:
        assert statuses(trusting_nobody.url, HOST) == [200, 429]
