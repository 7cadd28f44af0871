"""Encounters, and their past."""

from contextlib import aclosing
from typing import Annotated, Any

from arbitre.api.graphql.execution import limits
from arbitre.api.graphql.schema.operations import Call, CampaignRef, EncounterRef, Ref, Resource
from arbitre.app.etags import IfMatch
from arbitre.app.idempotency import IdempotencyKey
from arbitre.app.inputs import (
    EncounterEdit,
    HistoryCursor,
    HistoryEnd,
    Lookup,
    NewEncounter,
    ShownVersion,
)
from arbitre.app.resources import CombatantSheet, EncounterSummary, History, Page
from arbitre.engine.records import about
from arbitre.engine.visibility.views import View

resource = Resource()


@resource.query
async def encounter(call: Call, id: EncounterRef, at: ShownVersion = None) -> View:
    """An encounter, as this seat sees it."""
    return await call.app.encounters.get(call.caller, id, at)


@resource.query
async def encounters(call: Call, campaign: CampaignRef, paging: Lookup) -> Page[EncounterSummary]:
    """A campaign's encounters. Only the GM gets the drafts."""
    return await call.app.encounters.list(call.caller, campaign, paging)


@resource.query
async def sheet(call: Call, encounter: EncounterRef, combatant: Ref) -> CombatantSheet:
    """A combatant's sheet (GM, or its player)."""
    return await call.app.encounters.sheet(call.caller, encounter, combatant)


@resource.query
async def history(
    call: Call,
    encounter: EncounterRef,
    after: HistoryCursor = None,
    limit: Annotated[int, about("The most versions to return, up to 1,000.")] = 100,
    before: HistoryEnd = None,
) -> History:
    """An encounter's log, version by version."""
    return await call.app.encounters.history(call.caller, encounter, after, limit, before)


@resource.query
async def report(call: Call, encounter: EncounterRef) -> str:
    """An encounter in Markdown, as this seat saw it."""
    stream: Any = await call.app.encounters.report(call.caller, encounter)
    parts, size = [], 0
    async with aclosing(stream):
        async for part in stream:
            parts.append(part)
            size += len(part)
            limits.check(size, limits.REPLY_BYTES, "characters of report; REST streams it whole")
    return "".join(parts)


@resource.mutation
async def create_encounter(
    call: Call, campaign: CampaignRef, new: NewEncounter, idempotency_key: IdempotencyKey = None
) -> View:
    """Create an encounter (GM)."""
    return await call.creations(idempotency_key).encounter(campaign, new)


@resource.mutation
async def edit_encounter(
    call: Call, id: EncounterRef, edit: EncounterEdit, if_match: IfMatch = None
) -> View:
    """Rename or publish an encounter (GM). An absent argument keeps."""
    return await call.app.encounters.edit(call.caller, id, edit, if_match)


@resource.mutation
async def delete_encounter(call: Call, id: EncounterRef, if_match: IfMatch = None) -> bool:
    """Delete an encounter and its log (GM)."""
    await call.app.encounters.delete(call.caller, id, if_match)
    return True
