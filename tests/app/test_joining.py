"""Codes, tokens that expire, and who is connected."""

import asyncio
import re
from datetime import timedelta

import pytest

from arbitre.app import Creations, Credentials
from arbitre.app.auth.access import digest_of
from arbitre.app.hooks.discord import NewDiscordCode
from arbitre.app.hooks.webhooks import NewWebhook, WebhookEdit
from arbitre.app.inputs import NewSeat
from arbitre.app.problems import RateLimited, Unauthenticated
from arbitre.app.streams import presence
from arbitre.app.usecases import joining
from arbitre.app.usecases.caps import CAPS
from arbitre.app.usecases.joining import CodeToTrade, NewJoinCode
from arbitre.app.usecases.tokens import NewToken
from arbitre.engine.errors import Forbidden, Invalid, NotFound
from arbitre.store import rows
from arbitre.store.rows import DiscordCodeRow, PresenceRow, now
from tests.support.tables import note, sign_in, take

KEY = "6f1d0c52-3f0e-4b8e-9d53-0a7c1e2b9f44"
HOUR = 3600
DISCORD = {
    "discord_application_id": "1",
    "discord_public_key": "0" * 64,
    "discord_bot_token": "bot",
}


@pytest.fixture
def later(monkeypatch):
    """Move on the clock by which tokens and codes expire."""
    return lambda seconds: monkeypatch.setattr(rows, "now", lambda: now() + timedelta(0, seconds))


async def code_for(table, seat="ann", by="gm", key=None, **fields):
    creations = Creations(table.app, await table.caller(by), key)
    return await creations.join_code(table.id, table.seats[seat], NewJoinCode(**fields))


async def token_for(table, seat="ann", by="gm", key=None, **fields):
    creations = Creations(table.app, await table.caller(by), key)
    return await creations.token(table.id, table.seats[seat], NewToken(**fields))


async def join(app, code, key=None, address="192.0.2.1", **fields):
    nobody = await app.authenticate(Credentials(address=address))
    return await Creations(app, nobody, key).join(CodeToTrade(code=code, **fields))


async def tokens_of(table, seat="ann"):
    return (await table.app.tokens.list(await table.caller(), table.id, table.seats[seat])).items


async def test_a_code_seats_one_device_on_any_node_and_a_lost_reply_is_retried(twins):
    here, there = twins
    made = await code_for(here, by="ann", label="Tablet")
    assert re.fullmatch(r"\w{3}-\w{3}-\w{3}", made.code)
    with pytest.raises(Invalid):
        await join(there.app, made.code, key="guessable")
    keys = [f"{KEY}{number}" for number in range(4)]
    tries = (join(table.app, made.code, key) for table, key in zip(twins * 2, keys, strict=True))
    results = await asyncio.gather(*tries, return_exceptions=True)
    [(key, won)] = [(k, r) for k, r in zip(keys, results, strict=True) if type(r) is not NotFound]
    assert (won.campaign, won.seat, won.role) == (here.id, here.seats["ann"], "player")

    again = await join(here.app, made.code, key)
    assert (await sign_in(there.app, again.token)).viewer.seat == here.seats["ann"]
    assert [token.label for token in await tokens_of(here)] == [None, "Tablet"]
    await here.app.tokens.revoke(await here.caller("ann"), here.id, won.seat, won.id)
    with pytest.raises(NotFound):
        await join(here.app, made.code, key)


async def test_a_code_is_taken_as_it_was_heard_until_it_expires_or_is_replaced(
    table, monkeypatch, later
):
    with monkeypatch.context() as patch:
        patch.setattr(joining, "new_code", lambda _: "011-256-8VK")
        await code_for(table, "eye")
    assert (await join(table.app, " oil zsg\u2013buk\n", label="TV")).label == "TV"

    first, second = [await code_for(table, key="once") for _ in range(2)]
    late = await code_for(table)
    with pytest.raises(NotFound):
        await join(table.app, first.code)
    later(14 * 60)
    await join(table.app, second.code)
    later(15 * 60)
    with pytest.raises(NotFound):
        await join(table.app, late.code)


async def test_wrong_codes_hold_up_their_own_network_alone_on_every_node(
    twins, database_url, start_app, monkeypatch
):
    table = twins[0]
    nodes = [await start_app(database_url=database_url, rate_limit=50) for _ in range(2)]
    codes = [(await code_for(table)).code for _ in range(3)]
    await join(nodes[0], codes[0], address="2001:db8::1")
    burst = (join(nodes[n % 2], "AAA-AAA-AAA", address=f"2001:db8::{n}") for n in range(14))
    refusals = [type(each) for each in await asyncio.gather(*burst, return_exceptions=True)]
    assert (refusals.count(NotFound), refusals.count(RateLimited)) == (10, 4)

    with pytest.raises(RateLimited):
        await join(nodes[1], codes[1], address="2001:db8::1")
    await join(nodes[1], codes[1], address="2001:db8:0:1::1")
    monkeypatch.setattr(joining.guesses, "now", lambda: now() + timedelta(minutes=1))
    await join(nodes[1], codes[2], address="2001:db8::1")


@pytest.mark.parametrize(("rate_limit", "eleventh"), [(1e9, RateLimited), (0, NotFound)])
async def test_wrong_codes_are_throttled_at_any_rate_limit_but_zero(
    start_app, rate_limit, eleventh
):
    app = await start_app(rate_limit=rate_limit)
    for refusal in (*[NotFound] * 10, eleventh):
        with pytest.raises(refusal):
            await join(app, "AAA-AAA-AAA")


async def test_discords_codes_give_no_token_and_those_of_the_first_release_still_link(
    table, start_app
):
    table = table.on(await start_app(**DISCORD))
    discord, gm = table.app.discord, table.seats["gm"]
    made = await discord.create_code(await table.caller("ann"), table.id, NewDiscordCode())
    with pytest.raises(NotFound):
        await join(table.app, made.code)
    with pytest.raises(NotFound):
        await discord.voucher((await code_for(table)).code)

    old = {"campaign_id": table.id, "issuer_id": gm, "seat_id": gm, "expires_at": made.expires_at}
    async with table.app.store.transaction() as transaction:
        await transaction.insert(DiscordCodeRow(digest=digest_of("S5Z2B8G6ABCD"), **old))
    assert (await discord.voucher("s5z2-b8g6-abcd")).row.seat_id == gm


async def test_an_expiring_token_makes_nothing_that_outlasts_it(table, start_app, later):
    table = table.on(await start_app(webhooks_allow_private=True, **DISCORD))
    app, hook = table.app, NewWebhook(url="http://127.0.0.1/hook")
    guest = await token_for(table, "gm", expires_in=HOUR)
    assert abs(guest.expires_at - guest.created_at - timedelta(hours=1)) < timedelta(seconds=1)
    table.tokens["guest"] = guest.token
    caller, seat = await table.caller("guest"), NewSeat(name="Heir", role="gm")
    assert (await app.campaigns.me(caller)).token_expires_at == guest.expires_at

    heirs = [await token_for(table, by="guest", key="a") for _ in range(2)]
    heirs += [await token_for(table, by="guest", expires_in=2 * HOUR)]
    code = await code_for(table, by="guest", expires_in=2 * HOUR, token_expires_in=2 * HOUR)
    heirs += [await join(app, code.code, KEY) for _ in range(2)]
    as_ann = await table.caller("guest", view_as=table.seats["ann"])
    heirs += [await app.tokens.create(as_ann, table.id, table.seats["ann"], NewToken())]
    assert {each.expires_at for each in (code, *heirs)} == {guest.expires_at}
    heirs += [await Creations(app, caller, "b").seat(table.id, seat) for _ in range(2)]
    assert (await token_for(table, by="guest", expires_in=60)).expires_at < guest.expires_at

    kept = await app.webhooks.create(await table.caller(), table.id, hook)
    await app.webhooks.edit(caller, table.id, kept.id, WebhookEdit(enabled=False))
    for attempt in (
        app.webhooks.create(caller, table.id, hook),
        app.webhooks.edit(caller, table.id, kept.id, WebhookEdit(url="http://127.0.0.1/mine")),
        app.webhooks.edit(caller, table.id, kept.id, WebhookEdit(enabled=True)),
        app.discord.create_code(caller, table.id, NewDiscordCode()),
    ):
        with pytest.raises(Forbidden, match="outlasts"):
            await attempt

    await table.send(note(), by="guest")
    with await table.watch("guest") as stream:
        await take(stream, 1)
        later(HOUR)
        with pytest.raises(Unauthenticated, match="expired"):
            await take(stream, 1)
    for each in (guest, *heirs):
        with pytest.raises(Unauthenticated, match="expired"):
            await sign_in(app, each.token)
    with pytest.raises(NotFound):
        await join(app, code.code, KEY)
    assert len(await tokens_of(table)) == 1


async def test_expired_tokens_give_up_their_place(table, monkeypatch, later):
    monkeypatch.setitem(CAPS, "tokens", 2)
    await token_for(table, expires_in=60)
    later(60)
    await token_for(table, label="Next")
    assert [token.label for token in await tokens_of(table)] == [None, "Next"]


async def test_replacing_ends_all_that_a_lost_phone_holds_or_has_made(twins):
    here, there = twins
    here.tokens["copy"] = (await token_for(there, by="ann")).token
    codes = [await code_for(there, by=by) for by in ("ann", "gm")]
    thief = await there.caller("ann")
    fresh = await token_for(here, replace=True)
    assert [token.id for token in await tokens_of(here)] == [fresh.id]
    for attempt in (
        there.view("ann"),
        there.view("copy"),
        there.app.tokens.create(thief, here.id, here.seats["ann"], NewToken()),
    ):
        with pytest.raises(Unauthenticated):
            await attempt
    for code in codes:
        with pytest.raises(NotFound):
            await join(there.app, code.code)

    await token_for(here, "gm", replace=True)
    assert len(await tokens_of(here, "gm")) == 2


async def test_a_code_dies_with_its_seat_and_with_the_token_that_made_it(table):
    gm, spare = await table.caller(), await token_for(table, "gm")
    table.tokens["spare"] = spare.token
    codes = [await code_for(table, "eye"), await code_for(table, by="spare")]
    await table.app.seats.revoke(gm, table.id, table.seats["eye"])
    await table.app.tokens.revoke(gm, table.id, spare.seat, spare.id)
    for code in codes:
        with pytest.raises(NotFound):
            await join(table.app, code.code)
    with pytest.raises(Forbidden):
        await code_for(table, "eye")


async def test_a_player_who_asks_to_be_a_spectator_has_no_more_than_one(table):
    caller = await table.caller("ann", view_as="spectator")
    assert caller.viewer == (await table.caller("eye")).viewer
    with pytest.raises(Forbidden):
        await table.app.tokens.create(caller, table.id, table.seats["ann"], NewToken())


async def test_who_is_connected_is_known_on_every_node_until_they_or_their_node_go(
    twins, monkeypatch
):
    here, there = twins

    async def connected():
        await asyncio.gather(*(table.app.presences.write() for table in twins))
        found = await here.app.presences.get(await here.caller(), here.id)
        return found.seats, found.tokens, found.spectators

    [token] = await tokens_of(here)
    with await there.watch("ann"), await there.watch("eye"), await here.watch("eye"):
        with await here.watch("ann"), await here.watch("eye"):
            assert await connected() == ((token.seat,), (token.id,), 3)
        assert await connected() == ((token.seat,), (token.id,), 2)
        with monkeypatch.context() as patch:
            patch.setattr(presence.presences, "now", lambda: now() + timedelta(minutes=1))
            assert await connected() == ((), (), 0)
    assert await connected() == ((), (), 0)


async def test_a_process_renews_who_is_connected_and_writes_again_what_was_lost(table, monkeypatch):
    presences, store = table.app.presences, table.app.store

    async def connected_after(seconds):
        for module in (presence, presence.presences):
            monkeypatch.setattr(module, "now", lambda: now() + timedelta(0, seconds))
        await presences.write()
        return (await presences.get(await table.caller(), table.id)).seats

    with await table.watch("ann"):
        for seconds in (0, 30, 60):
            assert await connected_after(seconds) == (table.seats["ann"],)
        async with store.transaction() as transaction:
            await transaction.delete(PresenceRow, campaign_id=table.id)
        assert await connected_after(90) == (table.seats["ann"],)
