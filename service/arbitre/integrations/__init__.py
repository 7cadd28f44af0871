"""Webhooks and Discord. They call the use cases, and know no game."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.routing import BaseRoute

from arbitre.app import App
from arbitre.integrations.webhooks import WebhookCourier


class Integrations:
    def __init__(self, app: App) -> None:
        self._app = app
        self.routes: list[BaseRoute] = []

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        courier = WebhookCourier(allow_private=self._app.settings.webhooks_allow_private)
        async with self._app.outbox.delivering({"webhook": courier}):
            yield
