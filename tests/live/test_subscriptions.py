import asyncio

import pytest

from arbitre.live import Channel, Frame, Subscription
from tests.support.tables import take


class Numbers(Channel):
    """A log in which each version is its own number."""

    def __init__(self, version):
        super().__init__(version)
        self.loaded, self.rendered = [], []

    async def load(self, first, last, before):
        self.loaded += range(first, last + 1)
        return range(first, last + 1)

    async def pause(self):
        await asyncio.sleep(0)

    def merge(self, missed, update):
        return Frame("update", update.id, [each.message for each in (*missed, update)])

    def render(self, content, kind, render_key):
        self.rendered.append(content)
        return Frame(kind, str(content), content)


def subscribe(channel, after=None, **options):
    subscription = Subscription("lens", on_close=lambda _: None, **options)
    subscription.follow(channel, after)
    return subscription


@pytest.mark.parametrize(
    ("after", "kind", "version"),
    [
        (None, "snapshot", 2000),
        (1000, "update", 1001),
        (999, "snapshot", 2000),
        (2001, "snapshot", 2000),
        (-1, "snapshot", 2000),
    ],
)
async def test_a_cursor_resumes_up_to_a_thousand_behind(after, kind, version):
    frame = await anext(subscribe(Numbers(2000), after))
    assert (frame.kind, frame.message) == (kind, version)


async def test_a_crowd_catching_up_loads_and_renders_each_version_once():
    channel = Numbers(300)
    seen = await asyncio.gather(*(take(subscribe(channel, 0), 300) for _ in range(20)))
    assert all([frame.message for frame in frames] == list(range(1, 301)) for frames in seen)
    assert channel.loaded == channel.rendered == list(range(1, 301))


async def test_catching_up_brings_all_that_was_missed_in_one_update():
    channel = Numbers(300)
    subscription = subscribe(channel, 100, catch_up=True)
    assert (await anext(subscription)).message == list(range(101, 301))
    channel.advance(301, 301)
    assert (await anext(subscription)).message == 301


async def test_catching_up_takes_several_updates_when_one_would_be_too_large():
    class Long(Numbers):
        def render(self, content, kind, render_key):
            return Frame(kind, str(content), [content, "x" * 100_000])

    frames = await take(subscribe(Long(10), 0, catch_up=True), 3)
    versions = [[version for version, _ in frame.message] for frame in frames]
    assert versions == [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10]]


async def test_a_version_whose_notice_was_lost_is_made_good():
    channel = Numbers(0)
    arriving = asyncio.ensure_future(take(subscribe(channel, 0), 3))
    for version in (1, 3, 2):
        channel.advance(version, version)
        await asyncio.sleep(0)
    assert [frame.message for frame in await arriving] == [1, 2, 3]


async def test_a_reader_gets_heartbeats_and_one_that_misses_two_is_dropped():
    subscription = subscribe(Numbers(0), 0)
    for _ in range(3):
        subscription.beat()
        assert (await anext(subscription)).kind == "heartbeat"
    subscription.beat()
    subscription.beat()
    assert await anext(subscription, "ended") == "ended"


async def test_a_subscriber_that_leaves_in_mid_load_fails_no_other():
    channel = Numbers(5)
    leaving, staying = (asyncio.ensure_future(anext(subscribe(channel, 0))) for _ in range(2))
    await asyncio.sleep(0)
    leaving.cancel()
    assert (await staying).message == 1
