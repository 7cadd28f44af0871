"""Every creation, as a client may retry it."""

from collections.abc import AsyncIterable, AsyncIterator, Mapping, Sequence
from functools import partial
from hashlib import sha256

from arbitre.app.application import App
from arbitre.app.auth.callers import Caller
from arbitre.app.hooks.discord import DiscordCode, NewDiscordCode
from arbitre.app.hooks.service_webhooks import CreatedServiceWebhook, NewServiceWebhook
from arbitre.app.hooks.webhooks import CreatedWebhook, NewWebhook
from arbitre.app.idempotency import Key
from arbitre.app.inputs import NewCampaign, NewCharacter, NewEncounter, NewSeat
from arbitre.app.resources import (
    Character,
    CreatedCampaign,
    CreatedSeat,
    CreatedToken,
    ImportedCharacter,
)
from arbitre.app.usecases.character_creation import CharacterToBuild
from arbitre.app.usecases.imports import may_update
from arbitre.app.usecases.joining import CodeToTrade, JoinCode, JoinedSeat, NewJoinCode
from arbitre.app.usecases.libraries import ImportedEntries, ImportOptions
from arbitre.app.usecases.shelves import WholeEntry
from arbitre.app.usecases.tokens import NewToken
from arbitre.engine.errors import Problem
from arbitre.engine.visibility.views import View
from arbitre.store.rows import CreationRow


class _AlreadyImported(Exception):
    """Stops an import whose twin is done."""

    def __init__(self, campaign: str) -> None:
        self.campaign = campaign


class Creations:
    """Pairs each use case that creates with the one that answers its retry, for one request."""

    def __init__(self, app: App, caller: Caller, key: str | None) -> None:
        self._app = app
        self._caller = caller
        self.key = Key(app.store, caller, key)

    async def campaign(self, new: NewCampaign) -> CreatedCampaign:
        campaigns, caller = self._app.campaigns, self._caller
        return await self.key.create(
            ("campaign", new),
            partial(campaigns.create, caller, new),
            partial(campaigns.created_again, caller),
        )

    async def seat(self, campaign: str, new: NewSeat) -> CreatedSeat:
        seats, where = self._app.seats, (self._caller, campaign)
        return await self.key.create(
            ("seat", new), partial(seats.create, *where, new), partial(seats.created_again, *where)
        )

    async def token(self, campaign: str, seat: str, new: NewToken) -> CreatedToken:
        tokens, where = self._app.tokens, (self._caller, campaign, seat)
        return await self.key.create(
            ("token", seat, new),
            partial(tokens.create, *where, new),
            partial(tokens.created_again, *where),
        )

    async def join_code(self, campaign: str, seat: str, new: NewJoinCode) -> JoinCode:
        joining, where = self._app.joining, (self._caller, campaign, seat)
        return await self.key.create(
            ("join code", seat, new),
            partial(joining.create_code, *where, new),
            partial(joining.code_again, *where),
        )

    async def join(self, given: CodeToTrade) -> JoinedSeat:
        joining = self._app.joining
        return await self.key.create(
            ("join", given), partial(joining.join, self._caller, given), joining.joined_again
        )

    async def gm_token(self, campaign: str) -> CreatedToken:
        campaigns, where = self._app.campaigns, (self._caller, campaign)
        return await self.key.create(
            ("gm token", campaign),
            partial(campaigns.recover, *where),
            partial(campaigns.recovered_again, *where),
        )

    async def character(self, campaign: str, new: NewCharacter) -> Character:
        characters, where = self._app.characters, (self._caller, campaign)
        return await self.key.create(
            ("character", new),
            partial(characters.create, *where, new),
            partial(characters.get, *where),
        )

    async def built_character(self, campaign: str, new: CharacterToBuild) -> Character:
        where = (self._caller, campaign)
        return await self.key.create(
            ("built character", new),
            partial(self._app.character_creation.build, *where, new),
            partial(self._app.characters.get, *where),
        )

    async def advanced_character(
        self, campaign: str, id: str, buy: Sequence[str], if_match: str | None
    ) -> Character:
        characters, where = self._app.characters, (self._caller, campaign, id)
        return await self.key.run(
            ("advanced character", id, buy),
            partial(characters.advance, *where, buy, if_match),
            partial(characters.get, *where),
        )

    async def imported_character(
        self, campaign: str, data: bytes, options: Mapping[str, str]
    ) -> ImportedCharacter:
        imports, given = self._app.imports, (self._caller, campaign, data, options)
        # What updates a character makes no id by which a retry could find it.
        once = self.key.run if may_update(options) else self.key.create
        return await once(
            ("character file", sha256(data).hexdigest(), dict(options)),
            partial(imports.import_file, *given),
            partial(imports.imported_again, *given),
        )

    async def library_entry(self, campaign: str, data: bytes) -> WholeEntry:
        libraries, given = self._app.libraries, (self._caller, campaign, data)
        return await self.key.run(
            ("library entry", sha256(data).hexdigest()),
            partial(libraries.create, *given),
            partial(libraries.created_again, *given),
        )

    async def imported_entries(
        self, campaign: str, data: bytes, options: ImportOptions
    ) -> ImportedEntries:
        libraries, given = self._app.libraries, (self._caller, campaign, data)
        return await self.key.run(
            ("library file", sha256(data).hexdigest(), options),
            partial(libraries.import_file, *given, options),
            partial(libraries.imported_again, *given),
        )

    async def replaced_entry(
        self, campaign: str, kind: str, id: str, data: bytes, if_match: str | None
    ) -> WholeEntry:
        libraries, where = self._app.libraries, (self._caller, campaign, kind, id)
        return await self.key.run(
            ("replaced entry", kind, id, sha256(data).hexdigest()),
            partial(libraries.replace, *where, data, if_match),
            partial(libraries.get, *where),
        )

    async def encounter(self, campaign: str, new: NewEncounter) -> View:
        encounters, caller = self._app.encounters, self._caller
        return await self.key.create(
            ("encounter", new),
            partial(encounters.create, caller, campaign, new),
            partial(encounters.get, caller),
        )

    async def webhook(self, campaign: str, new: NewWebhook) -> CreatedWebhook:
        webhooks, where = self._app.webhooks, (self._caller, campaign)
        return await self.key.create(
            ("webhook", new),
            partial(webhooks.create, *where, new),
            partial(webhooks.created_again, *where),
        )

    async def service_webhook(self, new: NewServiceWebhook) -> CreatedServiceWebhook:
        webhooks, caller = self._app.service_webhooks, self._caller
        return await self.key.create(
            ("service webhook", new),
            partial(webhooks.create, caller, new),
            partial(webhooks.created_again, caller),
        )

    async def discord_code(self, campaign: str, new: NewDiscordCode) -> DiscordCode:
        """Only a code's digest is kept, so a retry gets a fresh code in the first one's place."""
        make = partial(self._app.discord.create_code, self._caller, campaign, new)
        return await self.key.run(("discord code", new), make, make)

    async def imported_campaign(
        self, chunks: AsyncIterable[bytes], *, copy: bool = False
    ) -> CreatedCampaign:
        """The key is claimed at the file's end: its digest is known then, and nothing shows yet."""
        held: CreationRow | None = None

        async def claiming() -> AsyncIterator[bytes]:
            nonlocal held
            digest = sha256()
            async for chunk in chunks:
                digest.update(chunk)
                yield chunk
            held = await self.key.take_turn(("campaign file", digest.hexdigest(), copy))
            if held and held.done:
                raise _AlreadyImported(held.made)

        try:
            campaign = await self._app.archives.restore(self._caller, claiming(), copy=copy)
        except _AlreadyImported as first:
            return await self._app.campaigns.created_again(self._caller, first.campaign)
        except Problem as problem:
            if held:
                await self.key.release(held, problem)
            raise
        if held:
            await self.key.finish(held, campaign.id)
        return campaign
