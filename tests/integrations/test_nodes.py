"""Several nodes on one database, and nodes that stop."""

import asyncio
from datetime import timedelta

import pytest
from msgspec.structs import replace
from standardwebhooks import Webhook

from arbitre.app import App
from arbitre.app.hooks import deliveries
from arbitre.app.hooks.webhooks import NewWebhook
from arbitre.catalog import Catalog
from arbitre.store import backlog
from arbitre.store.rows import HookRow, now
from brawl import GAME
from tests.integrations.discord_table import DiscordTable
from tests.integrations.listeners import Receiver
from tests.support import tables
from tests.support.nodes import Node
from tests.support.processes import wait_until


def test_two_nodes_share_the_work_and_a_restart_loses_nothing(
    postgres_url, discord, receiver, monkeypatch
):
    settings = {"database_url": postgres_url, "webhooks_allow_private": True, **discord.settings}
    with Receiver() as proxy:
        for variable in ("HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(variable, proxy.url)
        monkeypatch.setenv("NO_PROXY", "")
        monkeypatch.setenv("no_proxy", "")
        nodes = [Node(**settings).launch() for _ in range(2)]
        with (
            nodes[0],
            nodes[1],
            DiscordTable(discord, *(n.url for n in nodes), game="l5r4") as table,
        ):
            verifier = Webhook(table.create("webhooks", url=receiver.url)["secret"])
            for number in range(8):
                # Each click goes to the other node than the one before.
                table.ann.command("act").pick("Write a note").submit(f"Note {number}")
            assert receiver.wait_for(8) == list(range(1, 9))
            table.channel.wait_for("Note 7")
            assert len(table.channel.posts) == 8

            nodes[1].stop()
            receiver.statuses = [503] * 100
            table.note()
            table.note()
            receiver.wait_for(9)
            nodes[0].stop()
            receiver.statuses = []
            nodes[1].start()
            wait_until(lambda: 10 in receiver.versions, "the other node to take over")

    assert receiver.versions == [*range(1, 9), *[9] * receiver.versions.count(9), 10]
    assert receiver.versions.count(9) >= 2
    assert all(verifier.verify(request.body, request.headers) for request in receiver.requests)
    assert proxy.requests == []


@pytest.fixture
async def twins(settings, database_url):
    """A table with a webhook and one version to deliver, and a second node."""
    settings = replace(settings, database_url=database_url, webhooks_allow_private=True)
    async with App(settings, Catalog([GAME])) as app, App(settings, Catalog([GAME])) as other:
        table = await tables.Table.open(app)
        await table.begin()
        await app.webhooks.create(await table.caller(), table.id, NewWebhook(url="http://unused"))
        await table.send(tables.note())
        yield table, other


async def test_a_dead_nodes_lease_runs_out(twins):
    table, other = twins
    hook, delivered = await other.store.one(HookRow), asyncio.Queue()
    started, lease = now(), timedelta(seconds=0.3)
    async with table.app.store.transaction() as transaction:
        assert await backlog.claim(transaction, hook.id, lease)

    async with other.outbox.delivering({"webhook": delivered.put}):
        assert (await asyncio.wait_for(delivered.get(), 30)).update.version == 1
    assert now() - started >= lease


async def test_a_slow_receiver_keeps_its_lease_renewed(twins, monkeypatch):
    monkeypatch.setattr(deliveries, "LEASE", timedelta(seconds=0.2))
    table, other = twins
    leases, done = set(), asyncio.Event()

    async def slowly(delivery):
        while len(leases) < 3:
            leases.add((await other.store.one(HookRow)).leased_until)
        done.set()

    async with table.app.outbox.delivering({"webhook": slowly}):
        await asyncio.wait_for(done.wait(), 30)
    hook = await other.store.one(HookRow)
    assert (hook.leased_until, hook.failures) == (None, 0)
    assert await backlog.oldest(other.store, hook.id) is None
