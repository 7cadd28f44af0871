"""A campaign that is full, and a database that cannot write."""

import asyncio

import httpx
import pytest
from sqlalchemy import text
from sqlalchemy.exc import ResourceClosedError

from arbitre.app.problems import Unavailable
from arbitre.app.state import quota
from arbitre.engine.errors import TooLarge
from arbitre.store import usage
from arbitre.store.rows import SnapshotRow
from tests.rest import table as rest
from tests.support.tables import Table, note

MESSAGE = "é" * 500
LIMIT = 50_000


async def fill(table):
    """How many notes of 1,000 bytes it takes."""
    for count in range(100):
        try:
            await table.send(note(MESSAGE), key=str(count))
        except TooLarge:
            return count
    pytest.fail("It never filled up.")


async def test_a_full_campaign_refuses_play_and_can_still_be_cleared(twins, monkeypatch):
    monkeypatch.setattr(quota, "LARGEST_CAMPAIGN", LIMIT)
    monkeypatch.setattr(usage, "_WORTH_SAVING", 10_000)
    here, there = twins
    pc = await here.character("Akira")
    await here.send({"type": "join", "character": pc.id})
    assert 25 < await fill(here) < 50
    with pytest.raises(TooLarge) as refusal:
        await there.send(note())
    assert "delete old encounters" in there.app.explain(refusal.value, "en")
    assert (await here.send(note(MESSAGE), key="0")).version == 2

    neighbour = await Table.open(here.app)
    await neighbour.begin()
    assert (await neighbour.send(note())).version == 1

    await there.send({"type": "close"})
    assert (await here.stored(pc)).encounter is None
    await there.app.encounters.delete(await there.caller(), there.encounter)
    await here.begin(party=True)
    assert (await here.send(note())).version == 2


async def test_each_entry_and_snapshot_is_counted_once(twins, monkeypatch):
    table, _ = twins
    store = table.app.store
    await table.send(note())
    before = await store.usage.of(table.id)
    async with store.transaction() as transaction:
        state = "é" * 10_000
        await transaction.insert(SnapshotRow(encounter_id=table.encounter, version=1, state=state))
    monkeypatch.setattr(usage, "_WORTH_SAVING", 0)
    for _ in range(3):
        await table.send(note(MESSAGE))
        await store.usage.of(table.id)
    assert 23_000 < await store.usage.of(table.id) - before < 25_000


async def test_a_long_log_is_measured_whole_a_step_at_a_time(database_url, start_app, monkeypatch):
    monkeypatch.setattr(usage, "_STEP", 2)
    monkeypatch.setattr(usage, "_WORTH_SAVING", 0)
    table = await Table.open(await start_app(database_url=database_url))
    await table.begin()
    before = await table.app.store.usage.of(table.id)
    for _ in range(7):
        await table.send(note(MESSAGE))
    assert 7_000 < await table.app.store.usage.of(table.id) - before < 10_000


async def refusal_of(table, work):
    with pytest.raises(Unavailable) as refusal:
        await work
    return table.app.explain(refusal.value, "en")


async def test_a_read_only_postgres_says_so_until_it_is_mended(postgres, postgres_url, start_app):
    table = await Table.open(await start_app(database_url=postgres_url))
    await table.begin()
    name, admin = postgres_url.rpartition("/")[2], postgres.url("postgres")
    postgres.sql(admin, f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    # Only new sessions take that setting, and they keep it.
    app = table.app
    await app.store.rows(text("SELECT set_config('default_transaction_read_only', 'on', false)"))

    assert "read-only" in await refusal_of(table, app.require_ready())
    assert "read-only" in await refusal_of(table, table.send(note()))
    assert "read-only" in await refusal_of(table, table.seat("ann"))
    assert (await table.view()).version == 0
    postgres.sql(admin, f"ALTER DATABASE {name} RESET default_transaction_read_only")
    # The first try finds the session that was opened meanwhile.
    await app.store.probe.outage()
    assert (await app.require_ready()).database
    assert (await table.send(note())).version == 1


async def test_many_writes_at_once_all_learn_that_postgres_is_read_only(
    postgres, postgres_url, start_app
):
    store = (await start_app(database_url=postgres_url)).store
    name, admin = postgres_url.rpartition("/")[2], postgres.url("postgres")
    postgres.sql(admin, f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    await store.rows(text("SELECT set_config('default_transaction_read_only', 'on', false)"))

    async def write():
        for _ in range(8):
            with pytest.raises(Unavailable):
                await store.rows(text("DELETE FROM probes RETURNING 1"))

    await asyncio.gather(*(write() for _ in range(6)))


async def test_a_full_postgres_says_so_until_it_is_mended(postgres, postgres_url, start_app):
    table = await Table.open(await start_app(database_url=postgres_url))
    await table.begin()
    # Filling a real disk needs a mount, which a test may not have. This raises the same error.
    script = (
        "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'"
    )
    for name in ("entries", "probes"):
        script += f"; CREATE TRIGGER fail BEFORE INSERT ON {name} EXECUTE FUNCTION fail()"
    postgres.sql(postgres_url, script)

    assert "disk is full" in await refusal_of(table, table.send(note()))
    assert (await table.view()).version == 0
    assert "disk is full" in await refusal_of(table, table.app.require_ready())
    postgres.sql(postgres_url, "DROP FUNCTION fail CASCADE")
    assert (await table.app.require_ready()).database


async def test_a_full_or_read_only_sqlite_says_so(start_app):
    table = await Table.open(await start_app())
    await table.begin()
    store = table.app.store
    # Both settings belong to the connection, of which a lone table has one.
    await store.rows(text("PRAGMA max_page_count = 1"))
    assert "disk is full" in await refusal_of(table, table.send([note(MESSAGE)] * 10))
    assert "disk is full" in await refusal_of(table, table.app.require_ready())
    await store.rows(text("PRAGMA max_page_count = 100000"))
    assert (await table.app.require_ready()).database

    with pytest.raises(ResourceClosedError):
        await store.rows(text("PRAGMA query_only = ON"))  # It returns no rows.
    assert "read-only" in await refusal_of(table, table.send(note()))
    assert (await table.app.require_ready()).database


def test_a_node_that_cannot_write_its_file_is_not_ready_until_it_can(start_node):
    node = start_node()

    def readiness():
        return httpx.get(f"{node.url}/readyz", trust_env=False)

    with rest.Table(node.url) as table:
        node.fill_disk()
        for reply in (table.send({"command": note()}), readiness()):
            assert "may be full" in rest.problem(reply, 503, "unavailable")["detail"]
        node.free_disk()
        assert readiness().status_code == 200
        assert table.send({"command": note()}).json()["version"] == 1
