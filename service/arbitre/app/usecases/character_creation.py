"""Characters that are made by their game's rules of creation."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, cast

from arbitre.app.auth.access import Access
from arbitre.app.auth.callers import Caller
from arbitre.app.concurrency import run_in_thread
from arbitre.app.inputs import NewCharacter, NewIds
from arbitre.app.resources import Character
from arbitre.app.usecases.character_previews import CharacterPreview, preview_of
from arbitre.app.usecases.character_writes import CharacterWriter
from arbitre.app.usecases.characters import Characters
from arbitre.engine.characters import Notes
from arbitre.engine.creation import Creation, Draft
from arbitre.engine.encoding.slots import AnyCreation
from arbitre.engine.errors import Invalid
from arbitre.engine.records import Id, Name, Record, about
from arbitre.engine.state import Kind
from arbitre.store import Store


class CharacterChoices(Record):
    """The choices made so far for a new character."""

    creation: AnyCreation
    menus: Annotated[bool, about("Also list what there is to pick.")] = False


class CharacterToBuild(Record):
    """A character to make by its game's rules, and to store."""

    name: Name
    kind: Kind = "pc"
    seat: Annotated[Id | None, about("Who plays it. A player's own seat by default.")] = None
    creation: AnyCreation
    notes: Notes | None = None
    external_ids: NewIds = ()


@dataclass(frozen=True)
class CharacterCreation:
    """The use cases that preview such a character, and store it."""

    _store: Store
    _access: Access
    _characters: Characters

    async def preview(
        self, caller: Caller, campaign: str, choices: CharacterChoices
    ) -> CharacterPreview:
        writer, draft = await self._draft(caller, campaign, choices.creation)
        game, rules = writer.context.game, writer.context.rules

        def shown() -> CharacterPreview:
            creation = choices.creation
            menus = game.creation_menus(rules, creation, writer.entries) if choices.menus else None
            return preview_of(writer, draft, menus, under="/creation")

        return await run_in_thread(shown)

    async def build(
        self, caller: Caller, campaign: str, new: CharacterToBuild, id: str | None = None
    ) -> Character:
        writer, draft = await self._draft(caller, campaign, new.creation)
        if draft.faults:
            with caller.translating(writer.context.game):
                raise Invalid(f"/creation{draft.faults[0].pointer}", draft.faults[0].text)
        character = NewCharacter(
            name=new.name,
            kind=new.kind,
            seat=new.seat,
            sheet=draft.sheet,
            notes=new.notes,
            external_ids=new.external_ids,
        )
        return await self._characters.create(caller, campaign, character, id, by_the_rules=True)

    async def _draft(
        self, caller: Caller, campaign: str, creation: AnyCreation
    ) -> tuple[CharacterWriter, Draft]:
        context = await self._access.campaign(caller, campaign)
        caller.refuse_spectator()
        writer = await CharacterWriter.of(self._store, caller, context)
        choices = cast("Creation", creation)
        work = partial(context.game.draft_character, context.rules, choices, writer.entries)
        return writer, await run_in_thread(work)
