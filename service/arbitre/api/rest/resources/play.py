"""Playing: commands, what may be sent, its odds, and live updates."""

import re
from typing import Annotated

from msgspec import Meta
from starlette.responses import Response

from arbitre.api.headers import header
from arbitre.api.rest.operations import Call, Resource
from arbitre.api.rest.replies import JSON
from arbitre.api.rest.resources.encounters import ENCOUNTER
from arbitre.api.rest.sse import EventStream
from arbitre.app.listings import ActionOptions, ActionSearch
from arbitre.app.resources import FormOdds, Reply
from arbitre.app.streams.opening import CatchUp, Notices
from arbitre.app.usecases.forms import FormOddsRequest, OddsRequest
from arbitre.engine.errors import Invalid
from arbitre.engine.legal.actions import Listing
from arbitre.engine.odds import Odds
from arbitre.engine.records import Id, about
from arbitre.engine.runtime.request import Request
from arbitre.engine.texts import Text
from arbitre.engine.visibility.serializing import encode
from arbitre.engine.visibility.views import Actions

resource = Resource("Play", "Send commands, and follow what they do.")

_RESUME = {"Last-Event-ID": "The last `id:` received. It takes precedence over `after`."}
_REFUSALS = ("rule_violation", "closed")
_EXAMPLES = {
    "A note": {"command": {"type": "note", "message": "The bridge is on fire."}},
    "A roll of real dice": {
        "command": {"type": "roll", "formula": "2d6+1"},
        "rolls": [{"purpose": "free", "values": [4, 6]}],
    },
    "Several commands, if nothing has changed": {
        "commands": [
            {"type": "damage", "target": "bandit", "amount": 5},
            {"type": "start_combat"},
        ],
        "expected_version": 7,
    },
}
_ODDS_EXAMPLES = {
    "A roll to beat": {"command": {"type": "roll", "formula": "2d6+1", "target_number": 8}}
}
_FORM_EXAMPLES = {
    "A roll, against each of three numbers": {
        "commands": [{"type": "roll", "formula": "2d6", "target_number": n} for n in (6, 8, 10)]
    }
}
_MINIMAL = re.compile(r'(?:^|,)\s*return\s*=\s*("?)minimal\1\s*(?:[,;]|$)', re.IGNORECASE)


class ActionsQuery(ActionOptions):
    """The query string that asks for the legal actions as well."""

    actions: Annotated[bool, about("Add what this seat can send next, as `actions_for` does.")] = (
        False
    )

    def asked(self, call: Call) -> Listing | None:
        implied = self.actions_for and "actions" not in call.request.query_params
        if self.actions or implied:
            return self.listing
        for name in ActionOptions.__struct_fields__:
            if getattr(self, name):
                raise Invalid(f"/{name}", Text("api.needs_actions", name=name))
        return None


class StreamQuery(ActionsQuery):
    """The query string that any stream takes."""

    notices: Notices = False
    catch_up: CatchUp = False


class EncounterStreamQuery(StreamQuery):
    """The query string of an encounter's stream, which resumes after a version."""

    after: Annotated[Annotated[int, Meta(ge=0)] | None, about("The last version received.")] = None


class CampaignStreamQuery(StreamQuery):
    """The query string of a campaign's stream, which resumes after an event id."""

    after: Annotated[Id | None, about("The last id received: `<encounter>:<version>`.")] = None


@resource.route(
    "POST",
    f"{ENCOUNTER}/commands",
    headers={
        "Idempotency-Key": "Up to 255 bytes. The same key gets the first success again.",
        "Prefer": "With `return=minimal`, the reply is a `MinimalReply`: it has no `view`.",
    },
    refusals=(
        *_REFUSALS,
        "duplicate",
        "stale_version",
        "stale_action",
        "character_busy",
        "roll_mismatch",
        "key_reused",
    ),
    examples=_EXAMPLES,
)
async def send_command(
    call: Call, encounter_id: str, query: ActionsQuery, body: Request
) -> Reply | Response:
    """Send a command, or several as one version.

    A refusal stores nothing. After a 503 the outcome is unknown: retry with the same key.
    """
    key = header(call.request.scope, b"idempotency-key")
    if key and len(key) > 1 and key[0] == key[-1] == '"':
        key = key[1:-1]
    commands, actions = call.app.commands, query.asked(call)
    if not _MINIMAL.search(", ".join(call.request.headers.getlist("prefer"))):
        return await commands.send(call.caller, encounter_id, body, key, actions)
    reply = encode(await commands.send_minimal(call.caller, encounter_id, body, key, actions))
    return Response(reply, 200, {"Preference-Applied": "return=minimal"}, JSON)


@resource.route("GET", f"{ENCOUNTER}/actions")
async def list_actions(call: Call, encounter_id: str, query: ActionSearch) -> Actions:
    """List what this seat can send now.

    In a crowd, only the most pressing combatants are listed: ask for the others by `actor`.
    """
    return await call.app.encounters.actions(call.caller, encounter_id, query)


@resource.route("POST", f"{ENCOUNTER}/odds", refusals=_REFUSALS, examples=_ODDS_EXAMPLES)
async def get_odds(call: Call, encounter_id: str, body: OddsRequest) -> Odds:
    """Compute a command's exact chance of success. This changes nothing."""
    return await call.app.encounters.odds(call.caller, encounter_id, body.command, body.force)


@resource.route("POST", f"{ENCOUNTER}/odds/form", examples=_FORM_EXAMPLES)
async def get_form_odds(call: Call, encounter_id: str, body: FormOddsRequest) -> FormOdds:
    """Compute the odds of every way to fill in a form, such as each target and each raise.

    Each command is weighed alone, and one that has no odds does not stop the others.
    """
    return await call.app.encounters.form_odds(call.caller, encounter_id, body)


@resource.route("GET", f"{ENCOUNTER}/stream", headers=_RESUME)
async def follow_encounter(
    call: Call, encounter_id: str, query: EncounterStreamQuery
) -> EventStream:
    """Follow an encounter live.

    First `event: snapshot` (a `Snapshot`), then one `event: update` (an `Update`) per version,
    with that version as `id:`. Resuming leaves no gap and repeats nothing. A cursor that is beyond
    the head, or over 1,000 versions behind, gets a snapshot.

    With `notices`, a snapshot of the same version comes again after a rename, and on resuming at
    the head.
    """
    last = call.request.headers.get("last-event-id", "")
    after = int(last) if re.fullmatch("[0-9]{1,100}", last) else query.after
    subscription = await call.app.streams.encounter(
        call.caller, encounter_id, after, query.asked(call), query.notices, query.catch_up
    )
    return EventStream(subscription, call.caller)


@resource.route("GET", "/campaigns/{campaign_id}/stream", headers=_RESUME)
async def follow_campaign(call: Call, campaign_id: str, query: CampaignStreamQuery) -> EventStream:
    """Follow a campaign's current encounter live.

    As an encounter's stream, with ids of the form `<encounter>:<version>`. When the current
    encounter changes, a snapshot of the new one is sent. With `notices`, `event: cleared` says
    that there is no longer one.
    """
    after = call.request.headers.get("last-event-id") or query.after
    subscription = await call.app.streams.campaign(
        call.caller, campaign_id, after, query.asked(call), query.notices, query.catch_up
    )
    return EventStream(subscription, call.caller)
