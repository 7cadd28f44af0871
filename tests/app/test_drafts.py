"""What the GM prepares in a draft stays theirs."""

import asyncio
import json

import pytest

from arbitre.app import App
from arbitre.app.etags import encounter_etag
from arbitre.app.inputs import EncounterEdit
from arbitre.app.problems import PreconditionFailed
from arbitre.app.streams import hub
from arbitre.engine.errors import Invalid, Refusal
from arbitre.engine.legal.actions import Listing
from arbitre.store.rows import EncounterRow
from tests.app.games import BUILT_IN, every_game, sample, seated
from tests.app.test_archives import export, numbered, restore
from tests.support.tables import note, plain, take


async def edit(table, **fields):
    gm = await table.caller()
    return await table.app.encounters.edit(gm, table.encounter, EncounterEdit(**fields))


async def notes(table, by="eye"):
    entries = (await table.history(by)).items
    return [[event.message for event in entry.events] for entry in entries]


async def past(table, who):
    """All that this viewer can learn of the encounter's past, times aside."""
    caller = await table.caller(view_as=who)
    encounters, streams, id = table.app.encounters, table.app.streams, table.encounter
    entries = plain((await encounters.history(caller, id)).items)
    seen = [[entry | {"at": None} for entry in entries]]
    seen += [await encounters.get(caller, id, entry["version"]) for entry in entries]
    seen += [part async for part in await encounters.report(caller, id)]
    for follow in (
        streams.encounter(caller, id, 0, actions=Listing()),
        streams.campaign(caller, table.id, f"{id}:0"),
    ):
        with await follow as stream:
            seen += [frame.message for frame in await take(stream, len(entries) - 1)]
    return numbered(json.dumps(plain(seen)))


@every_game
async def test_what_a_viewer_is_shown_does_not_depend_on_the_preparation(name, settings):
    foe = {"type": "join", "id": "foe", "sheet": sample(name, "npc")}
    rename = {"type": "edit", "target": "foe", "name": "Old monk"}
    hide = {"type": "edit", "target": "lurker", "hidden": True}
    lurker = foe | {"id": "lurker", "name": "Oni"}
    harm = {"type": "damage", "target": "foe", "amount": 1}
    roll = {"type": "roll", "formula": "2d6"}
    preparations = [
        ([foe | {"name": "Oni"}, lurker, hide, rename, roll], [harm, {"type": "undo"}, roll]),
        ([note("A trap"), note(), roll, note(), foe | {"name": "Old monk"}], [note()] * 3),
    ]
    seen = []
    async with App(settings, BUILT_IN) as app:
        for first, second in preparations:
            table = await seated(app, name)
            await table.begin(draft=True, party=True)
            for commands in (first, second):
                await edit(table, draft=True)
                for command in commands:
                    await table.send(command)
                await edit(table, draft=False)
                await table.send(note("In the open"), by="ann")
            # The GM's stream has loaded the same versions, as they really were.
            with await table.watch(after=0) as own:
                await take(own, 11)
                seen.append([await past(table, who) for who in ("spectator", table.seats["ann"])])
    assert seen[0] == seen[1]
    assert all("In the open" in each and "Old monk" in each for each in seen[0])


async def test_a_drafts_versions_keep_their_numbers_and_start_at_what_was_shown(table):
    await table.begin(draft=True)
    await table.join("Oni")
    await table.send({"type": "edit", "target": "oni", "name": "Old monk"})
    await table.send(note("A trap"))
    await edit(table, draft=False)

    entries = (await table.history("ann")).items
    assert [(e.version, e.events, e.seat) for e in entries] == [(n, (), None) for n in range(4)]
    views = [await table.view("ann", at=n) for n in range(4)]
    assert [(v.version, v.combatants[0].name) for v in views] == [(n, "Old monk") for n in range(4)]
    assert (await table.view(at=1)).combatants[0].name == "Oni"
    assert (await table.history()).items[3].events[0].message == "A trap"


async def test_a_draft_made_again_hides_only_what_it_took_even_in_a_copy(table):
    await table.send(note("One"))
    await edit(table, draft=True)
    await table.send({"type": "undo"})
    await edit(table, draft=False)
    await table.send(note("Three"))
    await edit(table, draft=True)
    await table.send(note("Four"))

    copy = await restore(table.app, await export(table))
    (row,) = await table.app.store.all(EncounterRow, campaign_id=copy.id)
    copy.encounter = row.id
    await copy.seat("eye", "spectator")
    for each in (table, copy):
        await edit(each, draft=False)
        assert await notes(each) == [[], ["One"], [], ["Three"], []]
        assert not any(entry.undone for entry in (await each.history("eye")).items)

    with pytest.raises(Invalid):
        await restore(table.app, (await export(table)).replace(b"[4,4]", b"[4,9]"))


async def test_a_draft_that_was_stored_with_no_record_of_itself_is_hidden_whole(table):
    await table.send(note("Published"))
    async with table.app.store.transaction() as transaction:
        await transaction.update(EncounterRow, {"preparation": None})
    assert await notes(table) == [[], ["Published"]]
    async with table.app.store.transaction() as transaction:
        await transaction.update(EncounterRow, {"draft": True})
    await edit(table, draft=False)
    assert await notes(table) == [[], []]


async def test_a_node_that_missed_a_whole_draft_does_not_stream_it(table, start_app, monkeypatch):
    monkeypatch.setattr(hub, "POLL_SECONDS", 3600)
    other = table.on(await start_app())
    with await other.watch("eye", after=0) as stream:
        await edit(table, draft=True)
        await table.send(note("A trap"))
        await edit(table, draft=False)
        await other.app.hub.changed(table.id)
        (frame,) = await take(stream, 1)
    assert (frame.message.version, frame.message.events) == (1, ())


async def test_a_command_that_races_the_showing_is_hidden_if_it_was_answered_first(twins):
    here, there = twins
    await here.begin(draft=True)
    there.encounter, answered = here.encounter, [0]

    async def prepare():
        for _ in range(12):
            reply = await there.send(note())
            answered.append(reply.version)

    preparing = asyncio.create_task(prepare())
    while len(answered) < 4:
        await here.view()
    before = answered[-1]
    shown = (await edit(here, draft=False)).version
    await preparing
    hidden = [version for version, told in enumerate(await notes(here)) if not told]
    assert hidden == list(range(len(hidden)))
    assert before <= hidden[-1] <= shown


async def test_of_two_edits_of_what_was_read_only_one_is_made(twins):
    etag = encounter_etag(twins[0].encounter, "Quay", False, 0, ())

    async def rename(table, name):
        edit = EncounterEdit(name=name)
        return await table.app.encounters.edit(await table.caller(), table.encounter, edit, etag)

    outcomes = await asyncio.gather(*map(rename, twins, "AB"), return_exceptions=True)
    assert sum(isinstance(each, PreconditionFailed) for each in outcomes) == 1


async def test_an_undo_into_a_shown_draft_takes_force(table):
    await table.begin(draft=True)
    await table.join("Oni")
    await table.send({"type": "edit", "target": "oni", "hidden": True})
    await edit(table, draft=False)
    await table.send(note("In the open"))
    await table.send({"type": "undo"})
    with pytest.raises(Refusal):
        await table.send({"type": "undo"})
    assert (await table.view("eye")).combatants == ()
    await table.send({"type": "undo"}, force=True)
    assert [each.name for each in (await table.view("eye")).combatants] == ["Oni"]
