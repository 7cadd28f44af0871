import asyncio
from contextlib import suppress

import pytest

from arbitre.app.inputs import SeatEdit
from arbitre.app.problems import KeyReused
from arbitre.app.usecases import forms
from arbitre.engine.errors import Forbidden, Invalid, NotFound, Refusal, StaleVersion
from arbitre.engine.records import tag_of
from arbitre.engine.runtime import referee
from tests.support.tables import gauge, note

ROLL = {"type": "roll", "formula": "20d100"}


async def test_simultaneous_commands_on_two_nodes_are_all_judged(twins):
    replies = await asyncio.gather(*(twins[n % 2].send(note(str(n))) for n in range(30)))
    assert sorted(reply.version for reply in replies) == list(range(1, 31))
    stored = {entry.version: entry.events for entry in (await twins[0].history(after=0)).items}
    assert stored == {reply.version: reply.events for reply in replies}


async def test_a_stale_cache_neither_answers_a_read_nor_refuses(twins):
    here, there = twins
    await here.send(note())
    await there.join("Docker")
    assert (await here.send({"type": "leave", "target": "docker"})).version == 3
    assert (await there.view()).combatants == ()


async def test_expected_version_lets_one_of_two_rivals_through(twins):
    sent = (table.send(note(), expected_version=0) for table in twins)
    outcomes = await asyncio.gather(*sent, return_exceptions=True)
    assert sum(isinstance(outcome, StaleVersion) for outcome in outcomes) == 1
    assert (await twins[0].view()).version == 1


async def test_a_key_gets_its_first_success_again_on_any_node_even_once_undone(twins):
    here, there = twins
    first, *retries = await asyncio.gather(*(t.send(ROLL, "ann", key="k") for t in twins * 2))
    assert retries == [first] * 3
    await here.send({"type": "undo"})
    await here.join("Docker")
    assert await there.send(ROLL, "ann", key="k") == first
    assert (await here.view()).version == 3


async def test_a_key_is_looked_up_before_refusing(table):
    first = await table.send({"type": "close"}, key="k", expected_version=0)
    assert await table.send({"type": "close"}, key="k", expected_version=0) == first


async def test_a_key_is_for_one_request_of_one_seat_and_a_refusal_does_not_use_it(table):
    with pytest.raises(Forbidden):
        await table.send({"type": "close"}, by="ann", key="k")
    await table.send(note("a"), by="ann", key="k")
    with pytest.raises(KeyReused):
        await table.send(note("b"), by="ann", key="k")
    assert (await table.send(note("b"), key="k")).version == 2


async def test_a_key_must_be_short_text(table):
    for key in ("", "é" * 128, "a\0", "\ud800"):
        with pytest.raises(Invalid):
            await table.send(note(), key=key)
    assert (await table.send(note(), key="k" * 255)).version == 1


async def test_a_seats_dice_change_at_once_on_every_node(twins):
    here, there = twins
    await there.join("Ann", kind="pc", seat=here.seats["ann"])
    manual = SeatEdit(dice="manual")
    await here.app.seats.edit(await here.caller(), here.id, here.seats["ann"], manual)
    reply = await there.send({"type": "brawl.check", "actor": "ann"})
    assert [prompt.kind for prompt in reply.view.prompts] == ["roll"]


async def test_a_refusal_comes_worded_and_stores_nothing(table):
    await table.join("Docker", count=2)
    punch = {"type": "brawl.punch", "actor": "docker-1", "target": "docker-2"}
    await table.send({"type": "start_combat"})
    await table.send(punch, force=True)
    with pytest.raises(Refusal) as refusal:
        await table.send(punch)
    assert "Docker 1" in refusal.value.detail
    assert (await table.view()).version == 3


async def test_a_batch_cut_short_after_a_roll_says_why_and_says_so_again(table):
    batch = [ROLL, {"type": "end_turn", "actor": "ann"}]
    await table.join("Ann", kind="pc", seat=table.seats["ann"])
    reply = await table.send(batch, by="ann", key="k")
    assert (reply.remaining, reply.refused.code) == (1, "rule_violation")
    assert await table.send(batch, by="ann", key="k") == reply


async def test_a_sheet_is_for_the_gm_and_its_player(table):
    await table.join("Ann", kind="pc", seat=table.seats["ann"])
    await table.join("Docker")
    await table.join("Lurker", hidden=True)
    ann, sheet = await table.caller("ann"), table.app.encounters.sheet
    assert (await sheet(ann, table.encounter, "ann")).sheet.might == 2
    with pytest.raises(Forbidden):
        await sheet(ann, table.encounter, "docker")
    with pytest.raises(NotFound):
        await sheet(ann, table.encounter, "lurker")


async def test_a_form_that_takes_too_long_says_so_of_what_is_left(table, game, monkeypatch):
    await table.join("Ann", kind="pc", seat=table.seats["ann"])
    monkeypatch.setattr(forms, "_MOST_SECONDS", -1)
    form = forms.FormOddsRequest(commands=(game.check_type(actor="ann", difficulty=6),))
    odds = await table.app.encounters.form_odds(await table.caller(), table.encounter, form)
    assert odds.items[0].refused.code == "too_large"
    assert odds.items[0].refused.detail.endswith("another request.")


async def test_actions_and_odds_are_the_viewers_and_change_nothing(table, game):
    await table.join("Ann", kind="pc", seat=table.seats["ann"])
    encounters, id = table.app.encounters, table.encounter
    offered = await encounters.actions(await table.caller("ann"), id)
    assert "brawl.check" in {action.type for action in offered.items}
    assert (await encounters.actions(await table.caller("eye"), id)).items == ()

    odds = await encounters.odds(
        await table.caller(), id, game.check_type(actor="ann", difficulty=6)
    )
    assert odds.success == 0.5
    assert (await table.view()).version == 1


@pytest.fixture
def decisions(monkeypatch):
    """The type of the first command of each request that the engine is given."""
    seen, decide = [], referee.decide

    def counted(game, state, request, context):
        seen.append(tag_of(request.batch[0]))
        return decide(game, state, request, context)

    monkeypatch.setattr(referee, "decide", counted)
    return seen


@pytest.mark.parametrize("cached", [True, False])
async def test_a_request_is_decided_once_whatever_its_outcome(table, decisions, cached):
    odile = await table.character("Odile")
    commands = [
        note(),
        {"type": "join", "character": odile.id},
        {"type": "end_combat"},
        {"type": "leave", "target": "odile"},
        {"type": "close"},
    ]
    for number, command in enumerate(commands):
        if not cached:
            table.app.repository.forget(table.encounter)
        with suppress(Refusal):
            await table.send(command, key=str(number))
    assert decisions == [command["type"] for command in commands]
    assert ((await table.view()).version, (await table.stored(odile)).encounter) == (4, None)


async def test_a_leave_decided_on_a_stale_cache_is_decided_again(twins):
    here, there = twins
    odile = await here.character("Odile")
    await here.send({"type": "join", "character": odile.id})
    await there.send({"type": "damage", "target": "odile", "amount": 3})
    await here.send({"type": "leave", "target": "odile"})
    assert gauge(await here.stored(odile)) == 5
