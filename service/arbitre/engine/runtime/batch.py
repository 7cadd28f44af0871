"""Runs the commands of one request, one after the other."""

from msgspec.structs import replace

from arbitre.engine import prompts
from arbitre.engine.commands.prompts import AskedCheck
from arbitre.engine.errors import Closed, Invalid, Problem, Refusal
from arbitre.engine.events.log import Forced, Warned
from arbitre.engine.events.prompts import PromptOpened
from arbitre.engine.events.roster import Revealed
from arbitre.engine.game import Game
from arbitre.engine.marks import MODIFIERS, TARGET, TARGETS, USED, mentions, values_marked
from arbitre.engine.records import tag_of
from arbitre.engine.rolls import check_used, counting_modifiers
from arbitre.engine.runtime import continuity, leftovers, secrecy
from arbitre.engine.runtime.agenda import Agenda
from arbitre.engine.runtime.authority import check_command, check_seen
from arbitre.engine.runtime.chance import Chance
from arbitre.engine.runtime.context import Context
from arbitre.engine.runtime.request import Request
from arbitre.engine.state import Encounter, Task
from arbitre.engine.steps import Attempt, Command, SideBySide
from arbitre.engine.table import Table
from arbitre.engine.texts import Text
from arbitre.engine.turns import FinishAction


class BatchRunner:
    """Checks and runs one request's commands in order on a table, or rehearses one."""

    def __init__(self, game: Game, state: Encounter, request: Request, context: Context) -> None:
        self._request = request
        self._sender = context.sender
        limit = None if context.sender.is_gm else self._may_type_for
        chance = Chance(context.random, request.rolls, may_type_for=limit)
        self.table: Table = Table(game, state, context, chance)
        self._agenda = Agenda(self.table)
        self._shown_despite_secret = False

    def run_all(self) -> tuple[int, Problem | None]:
        """Returns how many commands were not run, and the refusal that stopped them, if one did."""
        table, request, before = self.table, self._request, self.table.state
        outcome = self._run_batch()
        if self._shown_despite_secret:
            if not secrecy.hides_something(table.events):
                raise Invalid("/secret", Text("error.not_secret"))
            table.emit(Warned(code="partly_secret", values={}))
        if left := table.chance.unused:
            states = (before, table.state)
            for event in leftovers.unused_rolls(
                table.game, states, self._sender, request.rolls, left
            ):
                table.emit(event)
        return outcome

    def _run_batch(self) -> tuple[int, Problem | None]:
        table, batch = self.table, self._request.batch
        actors = [command.actor_id for command in batch if command.actor_id]
        if self._request.end_turn and not actors:
            raise Invalid("/end_turn", Text("error.no_actor"))
        continuity.take_pools(table)
        for index, command in enumerate(batch):
            state, emitted, drew = table.state, len(table.events), table.chance.drew
            left = len(batch) - index
            ending_turn = actors[-1] if self._request.end_turn and left == 1 else None
            try:
                self._run_and_account(index, command, ending_turn)
            except Problem as problem:
                # Refusing the whole batch would hand a player a draw that never took place.
                if self._sender.is_gm or not drew:
                    raise
                table.state = state
                del table.events[emitted:]
                return left, problem
            if self._request.secret:
                self._keep_secret(state, emitted)
            if left > 1 and self._has_begun_waiting(state):
                return left - 1, None
        return 0, None

    def _run_and_account(self, index: int, command: Command, ending_turn: str | None) -> None:
        table = self.table
        if not leftovers.names_modifiers(command):
            return self._run(index, command, ending_turn)
        before, emitted = table.state, len(table.events)
        with counting_modifiers() as counted:
            self._run(index, command, ending_turn)
        if not self._has_begun_waiting(before):
            events = table.events[emitted:]
            for warning in leftovers.unused_modifiers(before, command, counted, events):
                table.emit(warning)
        return None

    def _has_begun_waiting(self, before: Encounter) -> bool:
        return any(p.task and p not in before.prompts for p in self.table.state.prompts)

    def _keep_secret(self, before: Encounter, emitted: int) -> None:
        table = self.table
        events = table.events[emitted:]
        if not secrecy.shows(table.game, before, table.state):
            table.events[emitted:] = secrecy.hidden(events)
        elif not any(isinstance(e, PromptOpened) and e.kind == tag_of(AskedCheck) for e in events):
            # But for a check that is asked for, whose prompt is meant to be seen.
            self._shown_despite_secret = True

    def rehearse(self, command: Command) -> Table:
        """The table as deciding the command would leave it. Raises what sending it would."""
        self._admit(command)
        return self._try(command, forced=self._request.force)

    def foresee(self, command: Command) -> Table:
        """The same, but the command need not wait for its turn, so that one can plan ahead."""
        try:
            return self.rehearse(command)
        except Refusal as refusal:
            if refusal.rule not in ("core.turn", "core.phase"):
                raise
            return self._try(command, forced=True)

    def _try(self, command: Command, *, forced: bool) -> Table:
        scratch = self.table.scratch(forced=forced)
        for one in _spread(scratch.state, command):
            one.decide(scratch)
        return scratch

    def _run(self, index: int, command: Command, ending_turn: str | None) -> None:
        table, request = self.table, self._request
        try:
            self._admit(command, ends_turn=ending_turn is not None)
            if ending_turn and not table.state.is_active(ending_turn):
                table.emit(Warned(code="no_turn", values={}))
            if request.force:
                self._log_forced(command)
            attempts = tuple(Attempt(command=one) for one in _spread(table.state, command))
            first = attempts[0] if len(attempts) == 1 else SideBySide(steps=attempts)
            self._agenda.start(
                Task(
                    id="",
                    steps=(first, FinishAction(combatant=ending_turn)) if ending_turn else (first,),
                    actor=command.actor_id,
                    seat=self._sender.seat,
                    forced=request.force,
                    secret=request.secret,
                )
            )
            self._agenda.drain()
        except Invalid as invalid:
            raise invalid.under(request.pointer(index)) from None
        continuity.take_pools(table)

    def _admit(self, command: Command, *, ends_turn: bool = False) -> None:
        table, actor = self.table, command.actor_id
        if table.state.phase == "closed":
            raise Closed(Text("error.closed"))
        check_command(table.state, command, self._sender)
        check_seen(table.state, command, self._request.seen_version)
        for modifiers in values_marked(command, MODIFIERS).values():
            table.game.validate_modifiers(modifiers)
        table.ambusher = None
        if actor is None:
            return
        for use in values_marked(command, USED).values():
            check_used(table[actor], use, table.game.collector.options(table[actor]))
        must_wait = ends_turn or not command.meanwhile
        if table.in_combat and must_wait and prompts.is_busy(table.state, actor):
            raise prompts.refuse_waiting(table.state)
        stealthy = self._request.secret and isinstance(command, table.game.check_type)
        if table[actor].hidden and self._in_sight(command) and not stealthy:
            table.ambusher = actor
            table.emit(Revealed(combatant=actor))
            self._agenda.drain(move_turn=False)

    def _log_forced(self, command: Command) -> None:
        named = self._in_sight(command) or self._named(command)
        if named or type(command) in self.table.game.commands:
            self.table.emit(Forced(command=tag_of(command), combatants=named))

    def _named(self, command: Command) -> tuple[str, ...]:
        members = (member for id in mentions(command) for member in self.table.state.members(id))
        return tuple(dict.fromkeys(members))

    def _in_sight(self, command: Command) -> tuple[str, ...]:
        return tuple(id for id in self._named(command) if not self.table[id].hidden)

    def _may_type_for(self, actor: str | None) -> bool:
        if actor is None:
            return self._sender.sits_at(self.table.task.seat)
        return self._sender.commands(self.table[actor])


def _spread(state: Encounter, command: Command) -> list[Command]:
    """A command with each group in it replaced by its members."""
    for name, targets in values_marked(command, TARGETS).items():
        members = dict.fromkeys(member for id in targets for member in state.members(id))
        return [replace(command, **{name: tuple(members)})]
    for name, target in values_marked(command, TARGET).items():
        if command.spreads and target not in state.combatants:
            if command.actor_id is not None:
                raise Invalid(f"/{name}", Text("error.group_as_target"))
            return [replace(command, **{name: member}) for member in state.members(target)]
    return [command]
