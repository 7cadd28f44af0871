"""Playing: commands, what may be sent, its odds, and live updates."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from arbitre.api.graphql.schema.operations import Call, CampaignRef, EncounterRef, Resource
from arbitre.app import Frame, Subscription, resources
from arbitre.app.listings import ActionOptions, ActionSearch, Listed
from arbitre.app.resources import FormOdds, Reply
from arbitre.app.streams.opening import CatchUp, Notices
from arbitre.app.usecases.forms import FormOddsRequest, OddsRequest
from arbitre.engine.errors import Invalid
from arbitre.engine.legal.actions import Listing
from arbitre.engine.odds import Odds
from arbitre.engine.records import Id, about
from arbitre.engine.runtime.request import Request
from arbitre.engine.texts import Text
from arbitre.engine.visibility.views import Actions

resource = Resource()


class Update(resources.Update):
    """What one version changed, and the encounter just after it."""

    snapshot: Annotated[bool, about("A fresh start, with no events: replace what you hold.")]
    cursor: Annotated[str, about("To resume `campaignUpdates`, send the last one as `after`.")]


def update_of(frame: Frame) -> Update:
    fields = {"events": (), **asdict(frame.message)}
    return Update(**fields, snapshot=frame.kind == "snapshot", cursor=frame.id)


def _listing(call: Call, options: ActionOptions) -> Listing | None:
    """Actions are worked out only if they are selected."""
    return (
        options.listing if any(name in call.selected for name in Listed.__annotations__) else None
    )


def _check_catch_up(call: Call, catch_up: bool) -> None:
    if catch_up and "events" in call.selected and "missed" not in call.selected:
        raise Invalid("/catchUp", Text("api.select_missed"))


@resource.mutation
async def command(
    call: Call,
    encounter: EncounterRef,
    request: Request,
    options: ActionOptions,
    idempotency_key: Annotated[
        str | None, about("Up to 255 bytes. The same key gets the first success again.")
    ] = None,
) -> Reply:
    """Send a `command`, or several `commands` as one version.

    After the error `unavailable` the outcome is unknown: retry with the same key.
    """
    wanted = _listing(call, options)
    return await call.app.commands.send(call.caller, encounter, request, idempotency_key, wanted)


@resource.query
async def actions(call: Call, encounter: EncounterRef, search: ActionSearch) -> Actions:
    """What this seat can send now. In a crowd, only the most pressing combatants are listed."""
    return await call.app.encounters.actions(call.caller, encounter, search)


@resource.query
async def odds(call: Call, encounter: EncounterRef, request: OddsRequest) -> Odds:
    """A command's exact chance of success. This changes nothing."""
    return await call.app.encounters.odds(call.caller, encounter, request.command, request.force)


@resource.query
async def form_odds(call: Call, encounter: EncounterRef, form: FormOddsRequest) -> FormOdds:
    """The odds of every way to fill in a form. Each command is weighed alone."""
    return await call.app.encounters.form_odds(call.caller, encounter, form)


@resource.subscription
async def updates(
    call: Call,
    encounter: EncounterRef,
    options: ActionOptions,
    after: Annotated[Annotated[int, Meta(ge=0)] | None, about("The last version received.")] = None,
    notices: Notices = False,
    catch_up: CatchUp = False,
) -> Subscription:
    """Every version of an encounter, once and in order.

    It starts with a snapshot, unless `after` is one of the last 1,000 versions. With `notices`,
    a snapshot of the same version comes again after a rename, and on resuming at the head.
    """
    wanted = _listing(call, options)
    _check_catch_up(call, catch_up)
    return await call.app.streams.encounter(
        call.caller, encounter, after, wanted, notices, catch_up
    )


@resource.subscription
async def campaign_updates(
    call: Call,
    campaign: CampaignRef,
    options: ActionOptions,
    after: Annotated[Id | None, about("The last `cursor` received.")] = None,
    notices: Notices = False,
    catch_up: CatchUp = False,
) -> Subscription:
    """The updates of a campaign's current encounter. A switch to another sends a snapshot.

    With `notices`, a result with no data and the error `not_found` says that there is no longer
    one. The subscription goes on.
    """
    wanted = _listing(call, options)
    _check_catch_up(call, catch_up)
    return await call.app.streams.campaign(call.caller, campaign, after, wanted, notices, catch_up)
