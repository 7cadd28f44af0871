"""Why a line of a sheet cannot be rolled now, found by rehearsing its command."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from msgspec.structs import fields

from arbitre.engine.errors import Invalid, Problem, Refusal
from arbitre.engine.legal.forms import FormField, form_fields
from arbitre.engine.marks import TARGET, TARGETS, fields_marked
from arbitre.engine.runtime.batch import BatchRunner
from arbitre.engine.runtime.context import Context
from arbitre.engine.runtime.request import Request
from arbitre.engine.state import Combatant
from arbitre.engine.steps import Command
from arbitre.engine.texts import Text
from arbitre.engine.visibility.perspective import Perspective

_MOST_TARGETS = 12
# These only say that a try was aimed wrong, which was a guess and not the user's doing.
_MISAIMED = {f"refusal.core.ability.{why}" for why in ("no_target", "whom", "oneself", "too_many")}


class TapJudge:
    """Tries one combatant's taps, guessing at what each leaves open."""

    def __init__(self, sight: Perspective, actor: Combatant) -> None:
        self._sight = sight
        self._actor = actor

    def runner(self) -> BatchRunner:
        """A new one for each try, since a hidden actor's first action reveals them on it."""
        sight = self._sight
        return BatchRunner(sight.game, sight.state, Request(), Context(sender=sight.viewer))

    def refusal(self, kind: type[Command], values: Mapping[str, str]) -> Text | str | None:
        """None if the rules accept some guess. With no guess that is whole, the turn decides."""
        problems: list[Problem] = []
        for command in self._guesses(kind, values):
            try:
                self.runner().rehearse(command)
            except Problem as problem:
                problems.append(problem)
            else:
                return None
        try:
            self.runner().table.require_turn(self._actor.id)
        except Refusal as refusal:
            problems.append(refusal)
        if problems and all(map(_is_misaimed, problems)):
            return Text("sheet.no_target")
        telling = (
            each for each in problems if not (isinstance(each, Invalid) or _is_misaimed(each))
        )
        return next((each.detail for each in telling), None)

    def _guesses(self, kind: type[Command], values: Mapping[str, str]) -> Iterator[Command]:
        """The command with no target, and then aimed at each of those in sight."""
        given: dict[str, Any] = {"actor": self._actor.id, **values}
        aims: list[dict[str, Any]] = [{}]
        if kind is not self._sight.game.check_type:
            given = self._first_choices(kind, values) | given
            aims += [{name: id} for name in fields_marked(kind, TARGET) for id in self._targets]
            aims += [{name: (id,)} for name in fields_marked(kind, TARGETS) for id in self._targets]
        required = {field.name for field in fields(kind) if field.required}
        return (kind(**given | aim) for aim in aims if required <= (given | aim).keys())

    def _first_choices(self, kind: type[Command], values: Mapping[str, str]) -> dict[str, Any]:
        """What else the game's offer of it requires, such as a spell's choice of effect."""
        for offered, form in self._forms:
            takes = (value in (form[name].choices or ()) for name, value in values.items())
            if offered is kind and values.keys() <= form.keys() and all(takes):
                return {
                    name: field.value_for(next(iter(field.choices)))
                    for name, field in form.items()
                    if field.required and field.choices and name not in ("target", "targets")
                }
        return {}

    @cached_property
    def _forms(self) -> list[tuple[type, dict[str, FormField]]]:
        return [
            (offer.command, {each.name: each for each in form_fields(offer, [], for_gm=False)})
            for offer in self._sight.game.offers(self._sight.state, self._actor)
        ]

    @cached_property
    def _targets(self) -> list[str]:
        """The likeliest first, since the first refusal is the one that is shown."""
        actor = self._actor
        others = self._sight.state.others(actor)
        others.sort(key=lambda other: (other.side == actor.side, other.status != "up"))
        return [*(each.id for each in others[:_MOST_TARGETS]), actor.id]


def _is_misaimed(problem: Problem) -> bool:
    return isinstance(problem.detail, Text) and problem.detail.keys[0] in _MISAIMED
