"""Builds the use cases, and what they depend on."""

import asyncio
from typing import Self

from arbitre.app.auth.access import Access
from arbitre.app.hooks.discord import DiscordLinks
from arbitre.app.hooks.outbox import Outbox
from arbitre.app.hooks.service_webhooks import ServiceWebhooks
from arbitre.app.hooks.webhooks import Webhooks
from arbitre.app.languages import texts
from arbitre.app.problems import Unavailable
from arbitre.app.resources import Readiness
from arbitre.app.state.campaign_cache import CampaignCache
from arbitre.app.state.repository import EncounterRepository
from arbitre.app.streams.hub import StreamHub
from arbitre.app.streams.opening import Streams
from arbitre.app.streams.presence import Presences
from arbitre.app.usecases.archives import Archives
from arbitre.app.usecases.bestiary import Bestiary
from arbitre.app.usecases.campaigns import Campaigns
from arbitre.app.usecases.character_advancement import CharacterAdvancement
from arbitre.app.usecases.character_creation import CharacterCreation
from arbitre.app.usecases.characters import Characters
from arbitre.app.usecases.encounters import Encounters
from arbitre.app.usecases.forcing import Forcing
from arbitre.app.usecases.history import HistoryReader
from arbitre.app.usecases.imports import Imports
from arbitre.app.usecases.joining import Joining
from arbitre.app.usecases.libraries import Libraries
from arbitre.app.usecases.seats import Seats
from arbitre.app.usecases.sheets import Sheets
from arbitre.app.usecases.simulations import Simulations
from arbitre.app.usecases.tokens import Tokens
from arbitre.app.writes.campaign_lock import CampaignLock
from arbitre.app.writes.commands import Commands
from arbitre.catalog import Catalog
from arbitre.engine.errors import Problem
from arbitre.engine.records import Language
from arbitre.settings import Settings
from arbitre.store import Store


class App:
    """All the use cases, wired to one store: the object that a transport calls.

    Use it in an `async with`, which migrates the database and runs the background work.
    """

    def __init__(self, settings: Settings, catalog: Catalog) -> None:
        self.settings = settings
        self.catalog = catalog
        self.store = store = Store(settings)
        campaign_cache = CampaignCache(store, catalog, settings.cached_encounters)
        self.repository = repository = EncounterRepository(store, settings.cached_encounters)
        self.access = access = Access(settings, store, campaign_cache, repository)
        self.hub = hub = StreamHub(store, campaign_cache, access, repository, settings.redis_url)
        store.on_rewind(hub.end_all)
        lock = CampaignLock(store, campaign_cache, hub)
        self.commands = commands = Commands(store, access, lock, repository, hub)

        self.authenticate = access.authenticate
        self.admit = access.admit
        self.campaigns = Campaigns(settings, catalog, store, access, lock)
        self.seats = Seats(store, access, lock)
        self.tokens = Tokens(store, access, lock)
        self.joining = Joining(settings, store, lock, self.tokens)
        self.presences = Presences(store, access, hub)
        self.characters = Characters(store, access, lock)
        self.character_advancement = CharacterAdvancement(store, access)
        self.character_creation = CharacterCreation(store, access, self.characters)
        self.sheets = Sheets(store, access, repository)
        self.imports = Imports(catalog, store, access, lock)
        self.libraries = Libraries(catalog, store, access, lock)
        self.encounters = Encounters(
            store, access, lock, repository, hub, commands, HistoryReader(store, repository)
        )
        self.simulations = Simulations(store, access, repository)
        self.forcing = Forcing(access, repository)
        self.bestiary = Bestiary(catalog, store, access)
        self.streams = Streams(store, access, hub, settings.stream_limit)
        self.archives = Archives(settings, catalog, store, access, repository, self.campaigns)
        self.outbox = outbox = Outbox(store, campaign_cache, repository)
        hub.observers.append(outbox.notice)
        store.change_listeners.append(outbox.expect)
        self.webhooks = Webhooks(settings, store, access, lock, outbox)
        self.service_webhooks = ServiceWebhooks(settings, store, outbox)
        self.discord = DiscordLinks(settings, store, campaign_cache, access, lock, outbox)
        self._tasks: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        try:
            await self.store.open()
        except BaseException:
            await self.store.close()
            raise
        self._tasks.append(asyncio.create_task(self.hub.run()))
        self._tasks.append(asyncio.create_task(self.presences.run()))
        if self.hub.relay:
            self._tasks.append(asyncio.create_task(self.hub.relay.run()))
        return self

    async def __aexit__(self, *_: object) -> None:
        self.streams.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        await self.store.close()

    async def require_ready(self) -> Readiness:
        """Raises the reason why play cannot go on, if there is one."""
        if outage := await self.store.probe.outage():
            raise Unavailable(outage.detail)
        relay = self.hub.relay
        return Readiness(database=True, redis=relay.connected if relay else None)

    def explain(self, problem: Problem, language: Language) -> str:
        return texts(language).render(problem.detail)
