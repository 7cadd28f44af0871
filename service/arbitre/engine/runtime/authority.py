"""Checks that a seat may send a command."""

from functools import cache

from msgspec.structs import fields

from arbitre.engine.errors import Forbidden, Invalid, StaleAction
from arbitre.engine.marks import GM_ONLY, fields_marked, mentions
from arbitre.engine.records import Record, tag_of
from arbitre.engine.runtime.context import Context
from arbitre.engine.runtime.request import Request
from arbitre.engine.state import Combatant, Encounter, no_such_combatant
from arbitre.engine.steps import Command
from arbitre.engine.texts import Text
from arbitre.engine.viewer import Viewer


def check_request(state: Encounter, request: Request, context: Context) -> None:
    sender = context.sender
    if sender.role == "spectator":
        raise Forbidden(Text("error.spectator"))
    if sender.is_gm:
        return
    if request.force or request.secret:
        raise Forbidden(Text("error.gm_field", field="force" if request.force else "secret"))
    if request.rolls and not context.is_manual(sender.seat):
        raise Forbidden(Text("error.not_manual"))
    for given in request.rolls:
        if given.actor is not None and not sender.commands(visible(state, sender, given.actor)):
            raise Forbidden(Text("error.not_yours"))


def check_command(state: Encounter, command: Command, sender: Viewer) -> None:
    if sender.is_gm:
        check_mentions(state, command, sender)
        if command.actor_id is not None and command.actor_id not in state.combatants:
            raise Invalid("/actor", Text("error.group_as_actor"))
        return
    if command.gm_only:
        raise Forbidden(Text("error.gm_command"))
    check_mentions(state, command, sender)
    if not command.allows(state, sender):
        refusal = (f"error.not_allowed.{tag_of(command)}", "error.not_yours")
        raise Forbidden(Text(refusal))
    for name in fields_marked(type(command), GM_ONLY):
        if getattr(command, name) != _default(type(command), name):
            raise Forbidden(Text("error.gm_field", field=name))


def check_seen(state: Encounter, command: Command, seen: int | None) -> None:
    if seen is not None and (seen > state.version or command.is_stale(state, seen)):
        raise StaleAction(Text("error.stale_action"), version=state.version)


def check_mentions(state: Encounter, record: Record, sender: Viewer) -> None:
    """The GM may name anyone or any group, and a player those whom they see."""
    for id in mentions(record):
        if not (sender.is_gm and state.members(id)):
            visible(state, sender, id)


def visible(state: Encounter, viewer: Viewer, id: str) -> Combatant:
    if not viewer.sees(state[id]):
        raise no_such_combatant()
    return state[id]


@cache
def _default(kind: type[Command], name: str) -> object:
    return next(field.default for field in fields(kind) if field.name == name)
