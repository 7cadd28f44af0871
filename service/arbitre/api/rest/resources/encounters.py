"""Encounters, and their past."""

from typing import Annotated

from msgspec import Meta
from starlette.responses import StreamingResponse

from arbitre.api.rest.operations import Call, Resource
from arbitre.app.etags import encounter_etag
from arbitre.app.inputs import (
    EncounterEdit,
    HistoryCursor,
    HistoryEnd,
    Lookup,
    NewEncounter,
    ShownVersion,
)
from arbitre.app.resources import CombatantSheet, EncounterSummary, History, Page
from arbitre.engine.records import Record
from arbitre.engine.visibility.views import View

resource = Resource("Encounters", "An encounter is a log of events. Each seat reads its own part.")

ENCOUNTERS = "/campaigns/{campaign_id}/encounters"
ENCOUNTER = "/encounters/{encounter_id}"
_NESTED = f"{ENCOUNTERS}/{{encounter_id}}"


class ViewQuery(Record):
    """The query string that picks which version of an encounter to show."""

    at: ShownVersion = None


class HistoryQuery(Record):
    """The query string that picks a page of an encounter's history."""

    after: HistoryCursor = None
    before: HistoryEnd = None
    limit: Annotated[int, Meta(ge=1, le=1_000, description="The most versions to return.")] = 100


class Report(StreamingResponse):
    """Markdown."""

    media_type = "text/markdown"


@resource.route("GET", ENCOUNTER, alias=_NESTED)
async def get_encounter(call: Call, encounter_id: str, query: ViewQuery) -> View:
    """Read an encounter, as this seat sees it."""
    return await _tagged(call, await call.app.encounters.get(call.caller, encounter_id, query.at))


@resource.route("PATCH", ENCOUNTER, alias=_NESTED, examples={"Publish a draft": {"draft": False}})
async def edit_encounter(
    call: Call, encounter_id: str, body: EncounterEdit, if_match: str | None
) -> View:
    """Rename or publish an encounter (GM)."""
    view = await call.app.encounters.edit(call.caller, encounter_id, body, if_match)
    return await _tagged(call, view)


@resource.route("DELETE", ENCOUNTER, alias=_NESTED, refusals=("character_busy",))
async def delete_encounter(call: Call, encounter_id: str, if_match: str | None) -> None:
    """Delete an encounter and its log (GM)."""
    await call.app.encounters.delete(call.caller, encounter_id, if_match)


@resource.route("GET", f"{ENCOUNTER}/combatants/{{combatant_id}}/sheet")
async def get_sheet(call: Call, encounter_id: str, combatant_id: str) -> CombatantSheet:
    """Read a combatant's sheet (GM, or its player)."""
    return await call.app.encounters.sheet(call.caller, encounter_id, combatant_id)


@resource.route("GET", f"{ENCOUNTER}/history")
async def get_history(call: Call, encounter_id: str, query: HistoryQuery) -> History:
    """Read an encounter's log, version by version."""
    return await call.app.encounters.history(
        call.caller, encounter_id, query.after, query.limit, query.before
    )


@resource.route("GET", f"{ENCOUNTER}/report")
async def get_report(call: Call, encounter_id: str) -> Report:
    """Read an encounter as a report, as this seat saw it."""
    text = await call.app.encounters.report(call.caller, encounter_id)
    return Report(text, headers={"Cache-Control": "no-store"})


@resource.route(
    "POST",
    ENCOUNTERS,
    status=201,
    location="/encounters/{id}",
    refusals=("character_busy", "rule_violation"),
    examples={"With every pc": {"name": "Ambush at the ford", "party": True}},
)
async def create_encounter(
    call: Call, campaign_id: str, body: NewEncounter, idempotency_key: str | None
) -> View:
    """Create an encounter (GM)."""
    return await call.creations(idempotency_key).encounter(campaign_id, body)


@resource.route("GET", ENCOUNTERS)
async def list_encounters(call: Call, campaign_id: str, query: Lookup) -> Page[EncounterSummary]:
    """List the encounters."""
    return await call.app.encounters.list(call.caller, campaign_id, query)


async def _tagged(call: Call, view: View) -> View:
    """A view does not say whether it is a draft's, which only the GM's can be."""
    caller = call.caller
    draft = caller.viewer.is_gm and (await call.app.access.encounter(caller, view.id))[1].draft
    call.etag = encounter_etag(view.id, view.name, draft, view.version, view.external_ids)
    return view
