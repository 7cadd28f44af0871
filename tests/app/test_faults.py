"""What happens when PostgreSQL or Redis goes away."""

import asyncio

import pytest

from arbitre.app.problems import Unavailable
from arbitre.app.streams import hub
from arbitre.store import database
from tests.support.tables import Table, note, take


async def until(attempt):
    async with asyncio.timeout(30):
        while True:
            try:
                if result := await attempt():
                    return result
            except Unavailable:
                pass
            await asyncio.sleep(0.02)


@pytest.fixture
async def table(postgres_url, start_app):
    table = await Table.open(await start_app(database_url=postgres_url))
    await table.begin()
    return table


async def test_play_stops_without_postgres_and_goes_on_with_it(table, postgres):
    stream = await table.watch(after=0)
    await table.send(note("before"))
    postgres.stop()
    for attempt in (table.send(note("during"), key="k"), table.view()):
        with pytest.raises(Unavailable):
            await attempt
    with pytest.raises(Unavailable):
        await table.app.require_ready()

    postgres.start()
    assert (await until(lambda: table.send(note("during"), key="k"))).version == 2
    assert [frame.id for frame in await take(stream, 2)] == ["1", "2"]


async def test_a_frozen_postgres_is_given_up_on_and_a_retry_stores_once(
    table, postgres, monkeypatch
):
    with monkeypatch.context() as patch, postgres.frozen():
        patch.setattr(database, "PATIENCE", 0.3)
        sent = (table.send(note(str(n)), key=str(n)) for n in range(20))
        outcomes = await asyncio.wait_for(asyncio.gather(*sent, return_exceptions=True), 30)
    assert all(isinstance(outcome, Unavailable) for outcome in outcomes)

    for n in range(20):
        await until(lambda n=n: table.send(note(str(n)), key=str(n)))
    assert (await table.view()).version == 20


async def test_redis_carries_notices_and_play_goes_on_without_it(redis, start_app, monkeypatch):
    monkeypatch.setattr(hub, "POLL_SECONDS", 3600)
    here = await Table.open(await start_app(redis_url=redis.url))
    await here.begin()
    there = here.on(await start_app(redis_url=redis.url))

    async def connected():
        return (await there.app.require_ready()).redis

    await until(connected)
    stream = await there.watch(after=0)
    await here.send(note())
    assert (await take(stream, 1))[0].id == "1"

    with redis.frozen():
        assert (await here.send(note())).version == 2
    redis.kill()
    assert (await here.send(note())).version == 3

    redis.start()
    arrivals = asyncio.ensure_future(take(stream, 3))

    async def relayed_again():
        await here.send(note())
        return arrivals.done()

    await until(relayed_again)
    assert [frame.id for frame in arrivals.result()] == ["2", "3", "4"]
