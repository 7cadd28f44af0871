"""A seat's actions, made into drafts that Discord's controls can fill."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from msgspec import structs

from arbitre.app import App, Caller
from arbitre.app.listings import ActionSearch
from arbitre.engine.game import Game
from arbitre.engine.names import unnumbered
from arbitre.engine.records import tag_of
from arbitre.engine.visibility.views import Action, ActionField, Choice, View
from arbitre.integrations.discord import checks
from arbitre.integrations.discord.drafts import Draft
from arbitre.integrations.discord.steps import Manner
from arbitre.integrations.discord.words import say

_REVEAL = "reveal"


def as_sent(command: dict[str, Any], game: Game) -> dict[str, Any]:
    """What a draft gives, as the rules take it: a listing lays some actions out otherwise."""
    if command["type"] == checks.ASK:
        return checks.nested(command, game)
    if command["type"] == _REVEAL:
        return command | {"type": "edit", "hidden": False}
    if command["type"] == "answer" and (use := command.pop("use", None)):
        return command | {"check": {"type": tag_of(game.check_type), "use": use}}
    return command


@dataclass(frozen=True)
class Listing:
    """What one seat can send at one version, in one manner."""

    _app: App
    _caller: Caller
    _view: View
    _manner: Manner

    async def drafts(self, actor: str | None) -> list[Draft]:
        actions = await self._actions(actor)
        drafts = (self._draft(action, actions) for action in actions)
        # Two offers of the very same command would give two controls the same id.
        return list({draft.origin: draft for draft in drafts if draft}.values())

    async def _actions(self, actor: str | None) -> Sequence[Action]:
        app, caller, id = self._app, self._caller, self._view.id
        legal = (await app.encounters.actions(caller, id, ActionSearch(actor=actor))).items
        if actor is None:
            return [*legal, *self._reveals()]
        if Manner.FORCE not in self._manner:
            return legal
        offered = await app.forcing.actions(caller, id, actor)
        replaced = {each.type for each in offered}
        return [*offered, *(each for each in legal if each.type not in replaced)]

    def _reveals(self) -> Iterator[Action]:
        """It is an `edit`, which is not listed with `hidden`."""
        hidden = [each for each in self._view.combatants if each.hidden]
        if not (hidden and self._caller.viewer.is_gm) or self._view.phase == "closed":
            return
        groups = {each.group: unnumbered(each.name) for each in hidden if each.group}
        names = groups | {each.id: each.name for each in hidden}
        label = say(self._caller.language, "reveal")
        choices = tuple(Choice(id=id, label=name) for id, name in names.items())
        target = ActionField(
            name="target", label=label, kind="choice", required=True, choices=choices
        )
        yield Action(
            type=_REVEAL,
            actor=None,
            sends_actor=False,
            label=label,
            main=False,
            odds=False,
            fields=(target,),
        )

    def _draft(self, action: Action, listed: Sequence[Action]) -> Draft | None:
        game, language, view = self._caller.require_game(), self._caller.language, self._view
        if action.type == checks.ASK:
            action = checks.flattened(action, game, view, game.texts[language])
        elif action.type == "answer":
            action = self._with_tick_boxes(action, listed)
        if (draft := Draft.of(game, action, view.id, view.version, language)) is None:
            return None
        draft = replace(draft, manner=self._manner)
        return self._for_the_party(draft) if action.type == checks.ASK else draft

    def _for_the_party(self, draft: Draft) -> Draft:
        party = {c.id for c in self._view.combatants if c.kind == "pc" and c.status == "up"}
        return draft.choosing(0, *(i for i, id in enumerate(draft.menus[0].values) if id in party))

    def _with_tick_boxes(self, answer: Action, listed: Sequence[Action]) -> Action:
        """The answer to an asked check gains the `use` of its combatant's own check."""
        asked = {prompt.id for prompt in self._view.prompts if prompt.kind == "check"}
        if answer.fields[0].choices[0].id not in asked:
            return answer
        own = (answer.actor, tag_of(self._caller.require_game().check_type))
        rolls = (each for each in listed if (each.actor, each.type) == own)
        use = [field for roll in rolls for field in roll.fields if field.name == "use"]
        return structs.replace(answer, fields=(*answer.fields, *use[:1]))
