"""The one way from state and events to what a viewer may see."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from arbitre.engine.commands.prompts import Answer
from arbitre.engine.encoding.core import COMMANDS
from arbitre.engine.encoding.slots import AnySheet
from arbitre.engine.errors import Forbidden, Invalid, unknown
from arbitre.engine.events import Event
from arbitre.engine.events.chance import Rolled
from arbitre.engine.events.log import RollUnused, Warned
from arbitre.engine.events.roster import Left, Revealed, VisibilityWas
from arbitre.engine.layouts.reading import SheetReader
from arbitre.engine.layouts.views import SheetView
from arbitre.engine.legal import actions
from arbitre.engine.legal.actions import Listing
from arbitre.engine.marks import mentions
from arbitre.engine.odds import Odds
from arbitre.engine.records import tag_of
from arbitre.engine.runtime.authority import check_request, visible
from arbitre.engine.runtime.batch import BatchRunner
from arbitre.engine.runtime.context import Context
from arbitre.engine.runtime.request import Request
from arbitre.engine.state import Combatant, Encounter
from arbitre.engine.steps import Command
from arbitre.engine.texts import Text
from arbitre.engine.visibility.combatants import combatant_view
from arbitre.engine.visibility.perspective import Perspective, ids_named, outline_of, with_mentions
from arbitre.engine.visibility.shown import ShownEvent, shown_type
from arbitre.engine.visibility.views import (
    Action,
    Actions,
    BriefAction,
    CommandWarning,
    UnavailableAction,
    UnusedRoll,
)


class Sight(Perspective):
    """An encounter at one version, through one viewer's eyes and in their language."""

    def events(self, events: Sequence[Event]) -> tuple[ShownEvent, ...]:
        """What this viewer gets of the events that led to this version.

        Each is judged as things stood when it happened, so they are read from the last.
        """
        shown, now = [], self.state.combatants
        departed = {e.combatant: e.record for e in events if isinstance(e, Left)}
        self._combatants = departed | now if departed else now
        for event in reversed(events):
            if isinstance(event, Left):
                self._combatants = {**self._combatants, event.combatant: event.record}
            if self._is_told(event):
                shown.append(self._show(event))
            if isinstance(event, (Revealed, VisibilityWas)):
                self._combatants = {**self._combatants, event.combatant: self._before(event)}
        self._combatants = now
        return tuple(reversed(shown))

    def _before(self, event: Revealed | VisibilityWas) -> Combatant:
        after = self._combatants[event.combatant]
        return replace(after, hidden=True) if isinstance(event, Revealed) else event.restore(after)

    def unused_rolls(self, events: Sequence[Event]) -> tuple[UnusedRoll, ...]:
        """For the sender of the request that these events come from."""
        unused = [event for event in events if type(event) is RollUnused]
        return tuple(UnusedRoll(purpose=each.purpose, actor=each.actor) for each in unused)

    def warnings(self, events: Sequence[Event]) -> tuple[CommandWarning, ...]:
        """For the sender of the request that these events come from."""
        return tuple(
            CommandWarning(
                code=each.code, detail=self.say(Text(f"warning.{each.code}", **each.values))
            )
            for each in events
            if type(each) is Warned
        )

    def actions(self, actor: str | None = None, *, explain: bool = False) -> Actions:
        return self.listing(Listing(actor=actor, explain=explain))

    def listing(self, listing: Listing, pause: Callable[[], None] = lambda: None) -> Actions:
        if listing.actor is not None:
            visible(self.state, self.viewer, listing.actor)
        if listing.type is not None:
            types = [tag_of(kind) for kind in (*COMMANDS, *self.game.commands)]
            if listing.type not in types:
                raise unknown("/type", listing.type, types)
        known = Perspective(self.game, self._known(), self.viewer, self.texts)
        found = list(actions.find(known, listing, pause))
        return Actions(
            version=self.state.version,
            items=tuple(each for each in found if isinstance(each, Action)),
            unavailable=tuple(each for each in found if isinstance(each, UnavailableAction)),
            lesser=tuple(each for each in found if isinstance(each, BriefAction)),
        )

    def check_may_send(self, *, force: bool) -> None:
        check_request(self.state, Request(force=force), Context(sender=self.viewer))

    def odds(self, command: Command, *, force: bool = False) -> Odds:
        """A player gets odds only on combatants whose numbers they know."""
        request, context = Request(command=command, force=force), Context(sender=self.viewer)
        check_request(self.state, request, context)
        try:
            table = BatchRunner(self.game, self._known(), request, context).foresee(command)
        except Invalid as invalid:
            raise invalid.under("/command") from None
        if isinstance(command, Answer) and (check := command.asked_check(table)):
            command, table = check, table.scratch(forced=True)
            command.decide(table)
        if not (command.veils_odds or all(map(self._knows_numbers, mentions(command)))):
            raise Forbidden(Text("error.hidden_odds"))
        if (odds := command.odds(table)) is None:
            raise Invalid("/command/type", Text("error.no_odds"))
        return odds

    def sheet(self, id: str) -> AnySheet:
        combatant = visible(self.state, self.viewer, id)
        if not self.viewer.commands(combatant):
            raise Forbidden(Text("error.not_yours"))
        sheet: AnySheet = combatant.sheet
        return sheet

    def sheet_view(self, id: str, *, checks_only: bool = False) -> SheetView:
        """`checks_only` is for a character who is in no encounter, and can do nothing else."""
        combatant = visible(self.state, self.viewer, id)
        if not self.may_read(combatant):
            raise Forbidden(Text("error.not_yours"))
        known = Perspective(self.game, self._known(), self.viewer, self.texts)
        seen = combatant_view(self.game, self.state, combatant, self.viewer, self.texts)
        return SheetReader(known, id, checks_only=checks_only).view(seen)

    def may_read(self, combatant: Combatant) -> bool:
        """Disclosing an npc shows its numbers, and not its sheet."""
        return self.viewer.commands(combatant) or (combatant.kind == "pc" and not combatant.hidden)

    def _known(self) -> Encounter:
        """The state to rehearse on, where a secret condition would show in actions and odds."""
        if self.viewer.is_gm:
            return self.state
        known = {id: self._as_known(each) for id, each in self.state.combatants.items()}
        return replace(self.state, combatants=known)

    def _as_known(self, combatant: Combatant) -> Combatant:
        """Secrets are left out of the numbers that the viewer knows, which alone give odds."""
        combatant = combatant.without_secrets()
        if self.viewer.commands(combatant) or not self.viewer.knows_numbers_of(combatant):
            return combatant
        conditions = tuple(
            each for each in combatant.conditions if not (each.effect and each.effect.origin.secret)
        )
        sheet = self.game.public_sheet(combatant.sheet)
        same = sheet == combatant.sheet and conditions == combatant.conditions
        return combatant if same else replace(combatant, sheet=sheet, conditions=conditions)

    def _is_told(self, event: Event) -> bool:
        if event.silent or self.viewer.is_gm:
            return not event.silent
        if event.audience is not None and not self._commands_any(event.audience):
            return False
        if event.veil is not None and not self._lifts(event.veil, event):
            return False
        return all(map(self._sees, ids_named(event, outline_of(type(event)).subjects)))

    def _show(self, event: Event) -> ShownEvent:
        if not self.viewer.is_gm:
            event = event.without_secrets()
            if isinstance(event, Rolled):
                event = event.citing(partial(self.viewer.knows_of, among=self._combatants))
        seen = self._seen(event)
        for name, value in event.labels(self.texts).items():
            if seen[name] is not None:
                seen[name] = value
        return shown_type(type(event))(
            text=self.say(event.phrase(with_mentions(event, seen))), **seen
        )
