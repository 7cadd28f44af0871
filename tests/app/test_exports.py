"""An export, while its campaign and its reader go their own ways."""

import secrets
import tempfile
import tracemalloc

import pytest

from arbitre.app.problems import RateLimited, Unavailable
from arbitre.app.usecases import caps
from arbitre.app.usecases.archives import spooling
from arbitre.app.usecases.caps import CAPS
from arbitre.engine.errors import TooLarge
from arbitre.store.rows import CampaignRow, CharacterRow, EncounterRow
from tests.app.test_archives import export, restore


async def begin_export(table):
    return await table.app.archives.export(await table.caller(), table.id)


async def test_an_encounter_deleted_during_the_download_is_in_the_file(table):
    whole, chunks = await export(table), await begin_export(table)
    await table.app.encounters.delete(await table.caller(), table.encounter)
    assert b"".join([chunk async for chunk in chunks]) == whole


async def test_an_encounter_deleted_while_the_campaign_is_read_is_left_out(table, monkeypatch):
    kept = table.encounter
    doomed, pages = [(await table.begin("Doomed")).id], table.app.repository.pages

    async def deleting(id, first, last):
        if id == kept and doomed:
            await table.app.encounters.delete(await table.caller(), doomed.pop())
        async for page in pages(id, first, last):
            yield page

    monkeypatch.setattr(table.app.repository, "pages", deleting)
    copy = await restore(table.app, await export(table))
    rows = await table.app.store.all(EncounterRow, campaign_id=copy.id)
    assert [row.name for row in rows] == ["Quay"]


async def test_an_unread_export_holds_little_memory(table):
    sheet = f'"{secrets.token_hex(10_000)}"'
    fields = {"campaign_id": table.id, "name": "Large", "kind": "npc", "sheet": sheet}
    async with table.app.store.transaction() as transaction:
        await transaction.insert(*(CharacterRow(**fields) for _ in range(500)))
    tracemalloc.start()
    try:
        chunks = await begin_export(table)
        size = len(await anext(chunks))
        _, most = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert most < 4e6 < 10e6 < size + sum([len(chunk) async for chunk in chunks])


async def test_a_campaign_has_only_so_many_downloads_at_once(table, monkeypatch):
    monkeypatch.setattr(spooling, "MOST_DOWNLOADS", 1)
    unread = await begin_export(table)
    with pytest.raises(RateLimited):
        await begin_export(table)
    await unread.aclose()
    assert await export(table)


async def test_an_export_with_nowhere_to_go_fails_before_its_first_byte(table, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", "/no/such/folder")
    with pytest.raises(Unavailable) as refusal:
        await begin_export(table)
    assert "temporary folder" in table.app.explain(refusal.value, "en")


async def test_a_campaign_has_only_so_many_encounters_made_or_imported(table, monkeypatch):
    await table.begin()
    data = await export(table)
    monkeypatch.setitem(CAPS, "encounters", 2)
    with pytest.raises(TooLarge) as refusal:
        await table.begin()
    assert "at most 2 encounters" in table.app.explain(refusal.value, "en")
    await restore(table.app, data)
    monkeypatch.setitem(CAPS, "encounters", 1)
    with pytest.raises(TooLarge):
        await restore(table.app, data)


@pytest.mark.parametrize(
    ("what", "held"),
    [("playing_seats", 2), ("spectator_seats", 1), ("seats", 4), ("characters", 1)],
)
async def test_an_import_is_held_to_a_campaigns_caps(table, monkeypatch, what, held):
    await table.character("Odile")
    await table.app.seats.revoke(await table.caller(), table.id, (await table.seat("gone")).id)
    data = await export(table)
    monkeypatch.setitem(caps.CAPS, what, held - 1)
    with pytest.raises(TooLarge) as refusal:
        await restore(table.app, data)
    assert f"at most {held - 1} " in table.app.explain(refusal.value, "en")
    assert len(await table.app.store.all(CampaignRow)) == 1
    monkeypatch.setitem(caps.CAPS, what, held)
    await restore(table.app, data)
