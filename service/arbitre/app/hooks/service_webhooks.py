"""The admin's webhooks, each of which covers every campaign."""

import base64
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict, replace

from arbitre.app.auth.callers import Caller
from arbitre.app.etags import ETag, check_match, tagged
from arbitre.app.hooks.changes import ABOUT_TOPICS, Topics, check_topics, topics_in, topics_text
from arbitre.app.hooks.destinations import check_url
from arbitre.app.hooks.health import DeliveryHealth, health_of
from arbitre.app.hooks.outbox import Outbox
from arbitre.app.hooks.webhooks import ABOUT_URL, SECRET_PREFIX, Url, columns_of, new_secret
from arbitre.app.inputs import Paging
from arbitre.app.problems import missing
from arbitre.app.resources import Page
from arbitre.app.usecases.caps import check_room
from arbitre.app.usecases.paging import read_page
from arbitre.engine.errors import Invalid
from arbitre.engine.records import Language, Record, about
from arbitre.engine.texts import Text
from arbitre.engine.viewer import Role
from arbitre.settings import Settings
from arbitre.store import Reader, Store, Transaction, service_hooks
from arbitre.store.rows import ServiceHookRow, Topic, new_id

_PATIENCE = 60.0
"""Seconds to write a row for every campaign."""
_KEY_BYTES = range(24, 65)

ServiceRole = Literal["gm", "spectator"]
SigningSecret = Annotated[str, Meta(max_length=200)]
_ROLE = about("Whose sight the deliveries have, in every campaign.")
_LANGUAGE = about("Of the texts. By default, each campaign's.")
_SECRET = about("One of your own to sign with: `whsec_`, then 24 to 64 random bytes in base64.")
_UNTRIED = DeliveryHealth(delivered_at=None, failures=0, fault=None, status=None, retry_at=None)


class NewServiceWebhook(Record):
    """A webhook to create for every campaign, present and future. It gets what happens from now."""

    url: Annotated[Url, ABOUT_URL]
    role: Annotated[ServiceRole, _ROLE] = "spectator"
    language: Annotated[Language | None, _LANGUAGE] = None
    changes: Annotated[Topics, ABOUT_TOPICS] = ()
    secret: Annotated[SigningSecret | None, _SECRET] = None


class ServiceWebhookEdit(Record):
    """Changes to a webhook that covers every campaign."""

    url: Annotated[Url | UnsetType, ABOUT_URL] = UNSET
    role: Annotated[ServiceRole | UnsetType, _ROLE] = UNSET
    language: Annotated[Language | UnsetType | None, _LANGUAGE] = UNSET
    changes: Annotated[Topics | UnsetType | None, ABOUT_TOPICS] = UNSET
    secret: Annotated[SigningSecret | UnsetType, _SECRET] = UNSET
    enabled: Annotated[
        bool | UnsetType, about("`true` tries again at once, from the first thing not delivered.")
    ] = UNSET


class ServiceWebhookHealth(DeliveryHealth):
    """How deliveries are going: the last success in any campaign, and the worst failure."""

    failing: Annotated[
        tuple[str, ...], about("The campaigns whose last attempt failed: the worst 100.")
    ] = ()


class ServiceWebhook(Record):
    """A URL that gets each version of every campaign's encounters."""

    id: Annotated[str, about("What the admin names it by.")]
    url: Annotated[str, ABOUT_URL]
    role: Annotated[Role, _ROLE]
    language: Annotated[Language | None, _LANGUAGE]
    changes: Annotated[tuple[Topic, ...], ABOUT_TOPICS]
    enabled: Annotated[bool, about("A 410 turns it off. No other failure does.")]
    health: Annotated[ServiceWebhookHealth, about("How deliveries are going.")]
    created_at: Annotated[datetime, about("When it was created.")]
    etag: ETag = ""


class CreatedServiceWebhook(ServiceWebhook):
    """A new webhook for every campaign, with its secret."""

    secret: Annotated[str, about("What deliveries are signed with. It is shown this once.")]


@dataclass(frozen=True)
class ServiceWebhooks:
    """The use cases by which the admin manages the webhooks that cover every campaign."""

    _settings: Settings
    _store: Store
    _outbox: Outbox

    async def create(
        self, caller: Caller, new: NewServiceWebhook, id: str | None = None
    ) -> CreatedServiceWebhook:
        caller.require_admin()
        hook = ServiceHookRow(
            id=id or new_id(),
            address=new.url,
            secret=new_secret() if new.secret is None else new.secret,
            role=new.role,
            language=new.language,
            changes=topics_text(new.changes),
        )
        _check(hook)
        await check_url(self._settings, new.url)
        async with self._locked() as transaction:
            await check_room(transaction, "service_webhooks", ServiceHookRow)
            await service_hooks.begin(transaction, hook)
        self._outbox.expect_all()
        return await self.created_again(caller, hook.id)

    async def created_again(self, caller: Caller, id: str) -> CreatedServiceWebhook:
        caller.require_admin()
        hook = await _find(self._store, id)
        shown = await _present(self._store, hook)
        return CreatedServiceWebhook(**asdict(shown), secret=hook.secret)

    async def list(self, caller: Caller, paging: Paging) -> Page[ServiceWebhook]:
        caller.require_admin()
        rows, next = await read_page(self._store, ServiceHookRow, paging)
        return Page(items=tuple([await _present(self._store, row) for row in rows]), next=next)

    async def get(self, caller: Caller, id: str) -> ServiceWebhook:
        caller.require_admin()
        return await _present(self._store, await _find(self._store, id))

    async def edit(
        self, caller: Caller, id: str, edit: ServiceWebhookEdit, if_match: str | None = None
    ) -> ServiceWebhook:
        caller.require_admin()
        if edit.url:
            await check_url(self._settings, edit.url)
        async with self._locked() as transaction:
            await _find(transaction, id, if_match)
            await service_hooks.change(transaction, id, columns_of(edit))
            _check(hook := await _find(transaction, id))
            return await _present(transaction, hook)

    async def delete(self, caller: Caller, id: str, if_match: str | None = None) -> None:
        caller.require_admin()
        async with self._locked() as transaction:
            await _find(transaction, id, if_match)
            await service_hooks.end(transaction, id)

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[Transaction]:
        async with self._store.transaction(_PATIENCE) as transaction:
            await transaction.lock_service_hooks(shared=False)
            yield transaction


def _check(hook: ServiceHookRow) -> None:
    check_topics(hook.role, hook.changes)
    with suppress(ValueError):
        key = base64.b64decode(hook.secret.removeprefix(SECRET_PREFIX), validate=True)
        if hook.secret.startswith(SECRET_PREFIX) and len(key) in _KEY_BYTES:
            return
    raise Invalid("/secret", Text("service.webhook.bad_secret"))


async def _find(reader: Reader, id: str, if_match: str | None = None) -> ServiceHookRow:
    if (hook := await reader.one(ServiceHookRow, id=id)) is None:
        raise missing("webhook")
    if if_match is not None:
        check_match(if_match, (await _present(reader, hook)).etag)
    return hook


async def _present(reader: Reader, hook: ServiceHookRow) -> ServiceWebhook:
    failing = await service_hooks.failing(reader, hook.id)
    worst = health_of(failing[0]) if failing else _UNTRIED
    health = replace(worst, delivered_at=await service_hooks.last_delivery(reader, hook.id))
    webhook = ServiceWebhook(
        id=hook.id,
        url=hook.address,
        role=hook.role,
        language=hook.language,
        changes=topics_in(hook.changes),
        enabled=hook.enabled,
        health=ServiceWebhookHealth(
            **asdict(health), failing=tuple(each.campaign_id for each in failing)
        ),
        created_at=hook.created_at,
    )
    return tagged(webhook, without="health")
