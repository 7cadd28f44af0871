"""Webhooks and Discord. They call the use cases, and know no game."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from starlette.routing import BaseRoute

from arbitre.app import App
from arbitre.app.hooks.deliveries import Courier
from arbitre.integrations.discord.client import Client
from arbitre.integrations.discord.endpoint import Endpoint
from arbitre.integrations.discord.posts import ChannelCourier
from arbitre.integrations.webhooks import WebhookCourier
from arbitre.store.rows import HookKind


class Integrations:
    """Sets up webhooks and Discord: their routes, and their deliveries in the background."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._discord = Client(app.settings) if app.settings.discord else None
        self.routes: list[BaseRoute] = [Endpoint(app, self._discord).route] if self._discord else []

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        post = WebhookCourier(allow_private=self._app.settings.webhooks_allow_private)
        couriers: dict[HookKind, Courier] = {"webhook": post, "service": post}
        async with AsyncExitStack() as stack:
            if self._discord:
                stack.push_async_callback(self._discord.close)
                couriers["discord"] = ChannelCourier(self._app, self._discord)
            await stack.enter_async_context(self._app.outbox.delivering(couriers))
            yield
