"""Playing: commands, what may be sent, its odds, and live updates."""

import re
from typing import Annotated

from msgspec import Meta

from arbitre.api.headers import header
from arbitre.api.rest.operations import Call, Resource
from arbitre.api.rest.resources.encounters import ENCOUNTER
from arbitre.api.rest.sse import EventStream
from arbitre.app.resources import Reply
from arbitre.engine.encoding.slots import AnyCommand
from arbitre.engine.odds import Odds
from arbitre.engine.records import Id, Record, about
from arbitre.engine.runtime.request import Request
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


class ActionsQuery(Record):
    """The query string that asks for the legal actions as well."""

    actions: Annotated[bool, about("Add what this seat can send next.")] = False


class StreamQuery(ActionsQuery):
    """The query string that any stream takes."""

    notices: Annotated[bool, about("Also tell of what changes with no new version.")] = False


class EncounterStreamQuery(StreamQuery):
    """The query string of an encounter's stream, which resumes after a version."""

    after: Annotated[Annotated[int, Meta(ge=0)] | None, about("The last version received.")] = None


class CampaignStreamQuery(StreamQuery):
    """The query string of a campaign's stream, which resumes after an event id."""

    after: Annotated[Id | None, about("The last id received: `<encounter>:<version>`.")] = None


class ActorQuery(Record):
    """The query string that narrows the legal actions to one combatant."""

    actor: Annotated[Id | None, about("Only this combatant's actions.")] = None
    explain: Annotated[
        bool, about("Add descriptions, and why each main action that is missing is.")
    ] = False


class OddsRequest(Record):
    """A command to weigh."""

    command: AnyCommand
    force: Annotated[bool, about("GM: as if it were sent with `force`.")] = False


@resource.route(
    "POST",
    f"{ENCOUNTER}/commands",
    headers={"Idempotency-Key": "Up to 255 bytes. The same key gets the first success again."},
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
async def send_command(call: Call, encounter_id: str, query: ActionsQuery, body: Request) -> Reply:
    """Send a command, or several as one version.

    A refusal stores nothing. After a 503 the outcome is unknown: retry with the same key.
    """
    key = header(call.request.scope, b"idempotency-key")
    if key and len(key) > 1 and key[0] == key[-1] == '"':
        key = key[1:-1]
    return await call.app.commands.send(call.caller, encounter_id, body, key, query.actions)


@resource.route("GET", f"{ENCOUNTER}/actions")
async def list_actions(call: Call, encounter_id: str, query: ActorQuery) -> Actions:
    """List what this seat can send now.

    In a crowd, only the most pressing combatants are listed: ask for the others by `actor`.
    """
    return await call.app.encounters.actions(
        call.caller, encounter_id, query.actor, explain=query.explain
    )


@resource.route("POST", f"{ENCOUNTER}/odds", refusals=_REFUSALS, examples=_ODDS_EXAMPLES)
async def get_odds(call: Call, encounter_id: str, body: OddsRequest) -> Odds:
    """Compute a command's exact chance of success. This changes nothing."""
    return await call.app.encounters.odds(call.caller, encounter_id, body.command, body.force)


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
    follow = call.app.streams.encounter
    subscription = await follow(call.caller, encounter_id, after, query.actions, query.notices)
    return EventStream(subscription, call.caller)


@resource.route("GET", "/campaigns/{campaign_id}/stream", headers=_RESUME)
async def follow_campaign(call: Call, campaign_id: str, query: CampaignStreamQuery) -> EventStream:
    """Follow a campaign's current encounter live.

    As an encounter's stream, with ids of the form `<encounter>:<version>`. When the current
    encounter changes, a snapshot of the new one is sent. With `notices`, `event: cleared` says
    that there is no longer one.
    """
    after = call.request.headers.get("last-event-id") or query.after
    follow = call.app.streams.campaign
    subscription = await follow(call.caller, campaign_id, after, query.actions, query.notices)
    return EventStream(subscription, call.caller)
