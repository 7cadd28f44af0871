"""Webhooks, all of which are the GM's to manage."""

import base64
import secrets
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict, replace

from arbitre.app.auth.access import Access
from arbitre.app.auth.callers import Caller
from arbitre.app.etags import ETag, check_match, tagged
from arbitre.app.hooks.changes import ABOUT_TOPICS, Topics, check_topics, topics_in, topics_text
from arbitre.app.hooks.destinations import check_url
from arbitre.app.hooks.health import HEALTHY, DeliveryHealth, health_of
from arbitre.app.hooks.outbox import Outbox
from arbitre.app.inputs import Paging, given
from arbitre.app.problems import missing
from arbitre.app.resources import Page
from arbitre.app.state.campaign_cache import CampaignContext
from arbitre.app.usecases.caps import check_room
from arbitre.app.usecases.paging import read_page
from arbitre.app.writes.campaign_lock import CampaignLock
from arbitre.engine.errors import Invalid
from arbitre.engine.records import Id, Language, Record, about
from arbitre.engine.texts import Text
from arbitre.engine.viewer import Role
from arbitre.settings import Settings
from arbitre.store import Reader, Store, backlog
from arbitre.store.rows import HookRow, Topic, new_id

SECRET_PREFIX = "whsec_"
_COLUMNS = {"url": "address", "seat": "seat_id"}

Url = Annotated[str, Meta(min_length=1, max_length=2_000)]
ABOUT_URL = about("Where to post. Credentials in it are sent as Basic authorization.")


class NewWebhook(Record):
    """A webhook to create. It gets the versions that are stored from now on."""

    url: Annotated[Url, ABOUT_URL]
    role: Annotated[Role, about("Whose sight the deliveries have.")] = "spectator"
    seat: Annotated[Id | None, about("Which player, or which GM: by default the caller.")] = None
    language: Annotated[Language | None, about("The campaign's, by default.")] = None
    changes: Annotated[Topics, ABOUT_TOPICS] = ()


class WebhookEdit(Record):
    """Changes to a webhook."""

    url: Url | UnsetType = UNSET
    role: Role | UnsetType = UNSET
    seat: Id | UnsetType | None = UNSET
    language: Language | UnsetType | None = UNSET
    changes: Annotated[Topics | UnsetType | None, ABOUT_TOPICS] = UNSET
    enabled: Annotated[
        bool | UnsetType, about("`true` tries again at once, from the first version not delivered.")
    ] = UNSET


class Webhook(Record):
    """A URL that gets each version of the campaign's encounters."""

    id: str
    campaign: str
    url: str
    role: Annotated[Role, about("Whose sight the deliveries have.")]
    seat: Annotated[str | None, about("Revoking it stops them. Null for `spectator`.")]
    language: Language | None
    changes: Annotated[tuple[Topic, ...], ABOUT_TOPICS]
    enabled: Annotated[bool, about("A 410, or three days of failures, turns it off.")]
    health: DeliveryHealth
    created_at: datetime
    etag: ETag = ""


class CreatedWebhook(Webhook):
    """A new webhook, with its secret."""

    secret: Annotated[str, about("What deliveries are signed with. It is shown this once.")]


@dataclass(frozen=True)
class Webhooks:
    """The use cases by which a GM manages a campaign's webhooks."""

    _settings: Settings
    _store: Store
    _access: Access
    _lock: CampaignLock
    _outbox: Outbox

    async def create(
        self, caller: Caller, campaign: str, new: NewWebhook, id: str | None = None
    ) -> CreatedWebhook:
        context = await self._access.campaign(caller, campaign, gm=True)
        caller.require_lasting()
        hook = HookRow(
            id=id or new_id(),
            campaign_id=campaign,
            kind="webhook",
            address=new.url,
            secret=new_secret(),
            role=new.role,
            seat_id=new.seat or _usual_seat(caller, new.role),
            language=new.language,
            changes=topics_text(new.changes),
        )
        _check_viewer(context, hook)
        await check_url(self._settings, new.url)
        async with self._lock.hold(campaign) as transaction:
            await check_room(transaction, "webhooks", HookRow, campaign_id=campaign, kind="webhook")
            await backlog.begin(transaction, hook)
        self._outbox.expect(campaign)
        return CreatedWebhook(**asdict(_present(hook)), secret=hook.secret)

    async def created_again(self, caller: Caller, campaign: str, id: str) -> CreatedWebhook:
        await self._access.campaign(caller, campaign, gm=True)
        hook = await _find(self._store, campaign, id)
        return CreatedWebhook(**asdict(_present(hook)), secret=hook.secret)

    async def list(self, caller: Caller, campaign: str, paging: Paging) -> Page[Webhook]:
        await self._access.campaign(caller, campaign, gm=True)
        rows, next = await read_page(
            self._store, HookRow, paging, campaign_id=campaign, kind="webhook"
        )
        return Page(items=tuple(map(_present, rows)), next=next)

    async def get(self, caller: Caller, campaign: str, id: str) -> Webhook:
        await self._access.campaign(caller, campaign, gm=True)
        return _present(await _find(self._store, campaign, id))

    async def edit(
        self, caller: Caller, campaign: str, id: str, edit: WebhookEdit, if_match: str | None = None
    ) -> Webhook:
        context = await self._access.campaign(caller, campaign, gm=True)
        if given(edit) != {"enabled": False}:
            caller.require_lasting()
        changes = columns_of(edit)
        if edit.role in ("gm", "spectator") and not edit.seat:
            changes["seat_id"] = _usual_seat(caller, edit.role)
        if edit.url:
            await check_url(self._settings, edit.url)
        async with self._lock.hold(campaign) as transaction:
            hook = replace(await _find(transaction, campaign, id, if_match), **changes)
            if edit.enabled or edit.role or edit.changes or "seat_id" in changes:
                _check_viewer(context, hook)
            await transaction.update(HookRow, changes, id=id)
        self._outbox.expect(campaign)
        return _present(hook)

    async def delete(
        self, caller: Caller, campaign: str, id: str, if_match: str | None = None
    ) -> None:
        await self._access.campaign(caller, campaign, gm=True)
        async with self._lock.hold(campaign) as transaction:
            await _find(transaction, campaign, id, if_match)
            await transaction.delete(HookRow, id=id)


def new_secret() -> str:
    return SECRET_PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()


def columns_of(edit: Record) -> dict[str, Any]:
    """What an edit changes in a hook's row. One that may mend it has it tried again at once."""
    columns = {_COLUMNS.get(name, name): value for name, value in given(edit).items()}
    if "changes" in columns:
        columns["changes"] = topics_text(columns["changes"])
    return columns | HEALTHY if any(map(columns.get, ("address", "secret", "enabled"))) else columns


def _usual_seat(caller: Caller, role: Role) -> str | None:
    """The GM's sight is lent by a seat, so that it ends with it."""
    return caller.require_membership().seat.id if role == "gm" else None


def _check_viewer(context: CampaignContext, hook: HookRow) -> None:
    check_topics(hook.role, hook.changes)
    seat = context.seats.get(hook.seat_id or "")
    if hook.role == "spectator":
        if hook.seat_id:
            raise Invalid("/seat", Text("service.webhook.no_seat"))
    elif seat is None or seat.role != hook.role:
        raise Invalid("/seat", Text("service.webhook.needs_seat", role=hook.role))


async def _find(reader: Reader, campaign: str, id: str, if_match: str | None = None) -> HookRow:
    if (hook := await reader.one(HookRow, id=id, campaign_id=campaign, kind="webhook")) is None:
        raise missing("webhook")
    check_match(if_match, _present(hook).etag)
    return hook


def _present(hook: HookRow) -> Webhook:
    webhook = Webhook(
        id=hook.id,
        campaign=hook.campaign_id,
        url=hook.address,
        role=hook.role,
        seat=hook.seat_id,
        language=hook.language,
        changes=topics_in(hook.changes),
        enabled=hook.enabled,
        health=health_of(hook),
        created_at=hook.created_at,
    )
    # Each delivery changes its health, and is nobody's edit.
    return tagged(webhook, without="health")
