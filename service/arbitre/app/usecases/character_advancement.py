"""What spending experience would give."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from msgspec import Meta, to_builtins
from msgspec.structs import asdict

from arbitre.app.auth.access import Access
from arbitre.app.auth.callers import Caller
from arbitre.app.concurrency import run_in_thread
from arbitre.app.usecases.character_previews import CharacterPreview, preview_of
from arbitre.app.usecases.character_writes import CharacterWriter
from arbitre.engine.creation import Menu
from arbitre.engine.encoding.slots import AnySheet
from arbitre.engine.records import Id, Record, about
from arbitre.engine.texts import Text
from arbitre.store import Store

_MOST_PURCHASES = 30
_Word = Annotated[str, Meta(min_length=1, max_length=200)]
_Words = Annotated[
    tuple[_Word, ...],
    Meta(max_length=_MOST_PURCHASES, description="The game's words, as a preview's menu has them."),
]


class Purchases(Record):
    """What a character buys, in order: all of it, or none."""

    buy: Annotated[_Words, Meta(min_length=1)]


class AdvancementChoices(Record):
    """A sheet, and the purchases chosen so far."""

    sheet: Annotated[AnySheet, about("A stored character's, or a combatant's.")]
    buy: _Words = ()
    actor: Annotated[Id | None, about("The combatant's id, for the reply's `commands`.")] = None
    menus: Annotated[bool, about("Also list what there is to buy next.")] = False


class AdvancementPreview(CharacterPreview):
    """What some purchases give. Those that are refused are left out of the sheet and the costs."""

    commands: Annotated[
        tuple[dict[str, Any], ...],
        about("REST's commands for the actor's encounter. Empty with a problem, or with no actor."),
    ]


@dataclass(frozen=True)
class CharacterAdvancement:
    """The use case that previews purchases, for a character who is in an encounter or not."""

    _store: Store
    _access: Access

    async def preview(
        self, caller: Caller, campaign: str, choices: AdvancementChoices
    ) -> AdvancementPreview:
        context = await self._access.campaign(caller, campaign)
        caller.refuse_spectator()
        writer = await CharacterWriter.of(self._store, caller, context)
        return await run_in_thread(partial(_preview, writer, choices))


def _preview(writer: CharacterWriter, choices: AdvancementChoices) -> AdvancementPreview:
    rules, buy = writer.advancement, choices.buy
    draft = rules.draft(writer.written(choices.sheet), buy, writer.entries)
    menus = None
    if choices.menus:
        wares = list(rules.wares(draft.sheet, writer.entries))
        menus = [Menu("/buy", Text("menu.buy"), wares, several=True)]
    ready = buy and not draft.faults
    commands = rules.commands(choices.actor, buy) if ready and choices.actor else ()
    return AdvancementPreview(
        **asdict(preview_of(writer, draft, menus)), commands=tuple(map(to_builtins, commands))
    )
