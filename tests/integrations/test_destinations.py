"""The guard, with a stubbed resolver and a stubbed transport: nothing here opens a socket."""

import asyncio

import httpx
import pytest

from arbitre.app import App
from arbitre.app.hooks import destinations
from arbitre.app.hooks.webhooks import NewWebhook
from arbitre.catalog import Catalog
from arbitre.engine.errors import Invalid
from arbitre.integrations.webhooks import WebhookCourier
from brawl import GAME
from tests.support.tables import Table, note

PUBLIC, ALSO_PUBLIC, PUBLIC_V6 = "93.184.216.34", "93.184.216.35", "2606:2800:220:1::1"
NOT_PUBLIC = """
    127.0.0.1 127.8.8.8 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.169.254 100.100.100.200
    192.0.0.192 168.63.129.16 224.0.0.1 255.255.255.255 :: ::1 fe80::1%eth0 fd00:ec2::254 fec0::1
    ff0e::1 ::ffff:127.0.0.1 ::10.0.0.1 64:ff9b::a9fe:a9fe 2002:7f00:1:: 2001:0:1::1
"""


class Network:
    def __init__(self):
        self.addresses = [PUBLIC]
        self.down = set()
        self.reply = httpx.Response(200)
        self.requests = []

    async def resolve(self, host):
        if not self.addresses:
            raise OSError("Name or service not known")
        return self.addresses

    def carry(self, request):
        if request.url.host in self.down:
            raise httpx.ConnectError("No route to host")
        self.requests.append(request)
        return self.reply


@pytest.fixture(autouse=True)
def network(monkeypatch):
    network = Network()
    monkeypatch.setattr(destinations, "resolve", network.resolve)
    return network


@pytest.fixture
async def table(settings):
    async with App(settings, Catalog([GAME])) as app:
        table = await Table.open(app)
        await table.begin()
        yield table


async def register(table):
    new = NewWebhook(url="https://hooks.example:8443/in")
    return await table.app.webhooks.create(await table.caller(), table.id, new)


async def outcome(table, webhook, network, *, allow_private=False):
    """The webhook's health, once a delivery has been tried."""
    transport = httpx.MockTransport(network.carry)
    courier = WebhookCourier(allow_private=allow_private, transport=transport)
    await table.send(note())
    async with table.app.outbox.delivering({"webhook": courier}), asyncio.timeout(30):
        while True:
            health = (
                await table.app.webhooks.get(await table.caller(), table.id, webhook.id)
            ).health
            if health.delivered_at or health.fault:
                return health


async def test_a_name_with_any_address_that_is_not_public_is_refused(table, network):
    for address in NOT_PUBLIC.split():
        network.addresses = [PUBLIC, address]
        with pytest.raises(Invalid) as refusal:
            await register(table)
        assert "ARBITRE_WEBHOOKS_ALLOW_PRIVATE" in table.app.explain(refusal.value, "en")


async def test_a_name_that_turns_private_later_gets_nothing(table, network):
    webhook = await register(table)
    network.addresses = ["10.0.0.1"]
    assert (await outcome(table, webhook, network)).fault == "private_address"
    assert network.requests == []


async def test_the_operator_can_lift_the_guard(table, network):
    webhook = await register(table)
    network.addresses = ["10.0.0.1"]
    assert (await outcome(table, webhook, network, allow_private=True)).delivered_at


async def test_the_request_goes_to_a_checked_address_under_its_name(table, network):
    network.addresses, network.down = [ALSO_PUBLIC, PUBLIC_V6], {ALSO_PUBLIC}
    await outcome(table, await register(table), network)

    [request] = network.requests
    assert request.url == f"https://[{PUBLIC_V6}]:8443/in"
    assert request.headers["host"] == "hooks.example:8443"
    assert request.extensions["sni_hostname"] == "hooks.example"


async def test_a_redirect_is_a_failure(table, network):
    network.reply = httpx.Response(307, headers={"Location": "http://elsewhere.example/"})
    health = await outcome(table, await register(table), network)
    assert (health.fault, health.status) == ("refused", 307)
    assert {request.url.host for request in network.requests} == {PUBLIC}


async def test_a_name_that_does_not_resolve_yet_is_accepted(table, network):
    network.addresses = []
    assert (await outcome(table, await register(table), network)).fault == "unreachable"
