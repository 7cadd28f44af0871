import asyncio

import pytest
from msgspec import defstruct

from arbitre.app import Creations, Credentials
from arbitre.app.hooks.webhooks import NewWebhook
from arbitre.app.inputs import NewCampaign, NewEncounter, NewSeat, Paging
from arbitre.app.languages import texts
from arbitre.app.usecases.caps import CAPS
from arbitre.app.usecases.tokens import NewToken
from arbitre.app.writes.digests import arguments_digest
from arbitre.engine.errors import Invalid, NotFound, TooLarge
from tests.support.nodes import ADMIN_KEY
from tests.support.tables import sign_in

LONG_KEY = "6f1d0c52-3f0e-4b8e-9d53-0a7c1e2b9f44"


def new_campaign(app):
    return app.catalog.convert({"name": "X", "rules": {"game": "brawl"}}, NewCampaign)


async def test_twins_on_two_nodes_make_one_thing(twins):
    here = twins[0]
    nodes = [(table.app, await table.caller()) for table in twins] * 3
    for make, new in (
        (Creations.seat, NewSeat(name="Bob", role="player")),
        (Creations.encounter, NewEncounter(name="The bridge")),
    ):
        made = await asyncio.gather(*(make(Creations(*on, new.name), here.id, new) for on in nodes))
        assert len({each.id for each in made}) == 1
    gm = await here.caller()
    assert len((await here.app.seats.list(gm, here.id, Paging())).items) == 4
    assert len((await here.app.encounters.list(gm, here.id, Paging())).items) == 2


async def test_a_strangers_key_is_long_and_dies_with_the_first_token(start_app):
    app = await start_app(open=True)
    nobody, new = await app.authenticate(Credentials()), new_campaign(app)
    with pytest.raises(Invalid):
        Creations(app, nobody, "1")
    first = await Creations(app, nobody, LONG_KEY).campaign(new)
    again = await Creations(app, nobody, LONG_KEY).campaign(new)
    assert again.id == first.id

    gm = await sign_in(app, again.token)
    [token] = (await app.tokens.list(gm, first.id, first.seat)).items
    await app.tokens.revoke(gm, first.id, first.seat, token.id)
    with pytest.raises(NotFound):
        await Creations(app, nobody, LONG_KEY).campaign(new)


async def test_an_open_service_takes_so_many_campaigns_but_from_its_admin(start_app):
    app = await start_app(open=True, campaign_limit=1)
    nobody, new = await app.authenticate(Credentials()), new_campaign(app)
    await app.campaigns.create(nobody, new)
    with pytest.raises(TooLarge):
        await app.campaigns.create(nobody, new)
    await app.campaigns.create(await sign_in(app, ADMIN_KEY), new)


async def test_seats_and_tokens_stop_at_their_caps(table, monkeypatch):
    for what, most in {"playing_seats": 2, "spectator_seats": 1, "tokens": 1, "seats": 4}.items():
        monkeypatch.setitem(CAPS, what, most)
    seats, gm = table.app.seats, await table.caller()
    with pytest.raises(TooLarge, match="tokens"):
        await table.app.tokens.create(gm, table.id, table.seats["ann"], NewToken())
    for role, what in (("player", "playing"), ("gm", "playing"), ("spectator", "spectator")):
        with pytest.raises(TooLarge, match=what):
            await table.seat("more", role)
    await seats.revoke(gm, table.id, table.seats["ann"])
    await table.seat("bob")
    await seats.revoke(gm, table.id, table.seats["bob"])
    with pytest.raises(TooLarge, match=r"full\.seats"):
        await table.seat("cid")


async def test_two_requests_cannot_both_take_the_last_character(twins, monkeypatch):
    monkeypatch.setitem(CAPS, "characters", 1)
    tries = [table.character("Ann") for table in twins]
    results = await asyncio.gather(*tries, return_exceptions=True)
    assert sorted(isinstance(result, TooLarge) for result in results) == [False, True]


async def test_a_campaign_takes_twenty_webhooks(table, start_app):
    table = table.on(await start_app(webhooks_allow_private=True))
    gm, new = await table.caller(), NewWebhook(url="http://127.0.0.1/hook")
    for _ in range(20):
        await table.app.webhooks.create(gm, table.id, new)
    with pytest.raises(TooLarge) as refused:
        await table.app.webhooks.create(gm, table.id, new)
    assert refused.value.members == {"limit": 20}
    assert "at most 20 webhooks" in table.app.explain(refused.value, "en")


@pytest.mark.parametrize("what", CAPS)
def test_every_cap_has_its_text(what):
    assert f"service.full.{what}" in texts("en").entries


def test_a_retry_is_known_after_a_release_has_added_a_field():
    before = defstruct("NewSeat", [("name", str)])
    after = defstruct("NewSeat", [("name", str), ("colour", str | None, None)])
    digests = {arguments_digest(("seat", {"body": kind("Ann")})) for kind in (before, after)}
    assert len(digests) == 1
    assert arguments_digest(("seat", {"body": after("Ann", "red")})) not in digests
