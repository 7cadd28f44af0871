"""Turns offers into legal actions, by trying their values against the rules."""

from collections.abc import Callable
from itertools import islice, product

from arbitre.engine.errors import Invalid, Problem
from arbitre.engine.legal.forms import FormField, command_of, form_fields, sends_actor
from arbitre.engine.legal.presenting import Presenter
from arbitre.engine.marks import COMBATANT, GM_ONLY, fields_marked
from arbitre.engine.offers import Offer
from arbitre.engine.runtime.batch import BatchRunner
from arbitre.engine.runtime.context import Context
from arbitre.engine.runtime.request import Request
from arbitre.engine.steps import Command
from arbitre.engine.texts import Text, label
from arbitre.engine.visibility.perspective import Perspective
from arbitre.engine.visibility.views import Action, BriefAction, UnavailableAction

# These bound the work of one action.
_MOST_COMBINATIONS = 64
_MOST_NUMBERS = 12
_MOST_SPENT = 20

_ANY_REQUEST = Request()


class Rehearsal:
    """Tries offers for one viewer, on one state."""

    def __init__(self, sight: Perspective, presenter: Presenter, pause: Callable[[], None]) -> None:
        self._pause = pause
        self._sight = sight
        self._presenter = presenter
        self._runner = self._new_runner()
        self._in_sight = [c for c in sight.state.combatants.values() if sight.viewer.sees(c)]

    def action(self, actor: str | None, offer: Offer) -> Action | UnavailableAction | None:
        kind, fields, limit = command_of(offer), self._fields(offer), 0
        base = self._base(actor, kind, fields)
        if isinstance(base, Problem):
            return self._presenter.unavailable(actor, offer, base)
        if base is not None:
            budget = next((f for f in fields if f.name == offer.hints.get("budget")), None)
            limit = self._limit(kind, base, budget) if budget else 0
            fields = [f for f in fields if (f.max if f is budget else self._sift(kind, base, f))]
        return self._presenter.action(actor, offer, fields, limit)

    def brief(self, actor: str | None, offer: Offer) -> BriefAction | UnavailableAction | None:
        """One way to send it is enough to know that it can be sent."""
        kind, fields = command_of(offer), self._fields(offer, only_required=True)
        for field in fields:
            if actor and field.choices and field.name in fields_marked(kind, COMBATANT):
                field.choices = self._foes_first(actor, field.choices)
        sure = offer.hints.get("sure", False)
        base = self._base(actor, kind, fields, sure=sure)
        if isinstance(base, Problem):
            return self._presenter.unavailable(actor, offer, base)
        example = {
            field.name: next(id for id in field.choices if field.value_for(id) == base[field.name])
            for field in fields
            if base and field.choices
        }
        target = next((f for f in fields if f.name == "target" and actor is None), None)
        if target and base and not sure:
            self._sift(kind, base, target)
        return self._presenter.brief(
            actor, offer, example, tuple((target and target.choices) or ())
        )

    def _fields(self, offer: Offer, *, only_required: bool = False) -> list[FormField]:
        for_gm = self._sight.viewer.is_gm
        return list(form_fields(offer, self._in_sight, for_gm=for_gm, only_required=only_required))

    def _foes_first(self, actor: str, choices: dict[str, Text | str]) -> dict[str, Text | str]:
        state = self._sight.state
        foes = {each.id for each in state.foes(state[actor]) if each.status == "up"}
        return dict(sorted(choices.items(), key=lambda choice: choice[0] not in foes))

    def _base(
        self, actor: str | None, kind: type[Command], fields: list[FormField], *, sure: bool = False
    ) -> dict[str, object] | Problem | None:
        """Values that are accepted, or why none is. None if it needs what cannot be made up."""
        required = {field.name: _samples(field) for field in fields if field.required}
        if empty := next((name for name, samples in required.items() if not samples), None):
            why = "offer.nobody" if empty in fields_marked(kind, COMBATANT) else "offer.no_choice"
            return Invalid(f"/{empty}", Text(why, field=label("field", empty)))
        if any(field.required and field.kind == "object" for field in fields):
            return None
        given: dict[str, object] = {"actor": actor} if sends_actor(actor, kind) else {}
        first = None
        for combination in islice(product(*required.values()), _MOST_COMBINATIONS):
            values = given | dict(zip(required, combination, strict=True))
            if sure or (refusal := self._refusal(kind, values)) is None:
                return values
            first = first or refusal
        return first

    def _limit(self, kind: type[Command], base: dict[str, object], budget: FormField) -> int:
        """Narrow a budget's field, and give its limit, which a bonus can take past that field's."""
        offered = limit = int(budget.max or 0)
        while limit and not self._accepts(kind, base | {budget.name: limit}):
            limit -= 1
        budget.max = limit
        while offered <= limit < _MOST_SPENT and self._accepts(
            kind, base | {budget.name: limit + 1}
        ):
            limit += 1
        return limit

    def _sift(self, kind: type[Command], base: dict[str, object], field: FormField) -> bool:
        """Narrow a field to what is accepted, and say whether anything is left of it."""

        def accepts(value: object) -> bool:
            return base.get(field.name) == value or self._accepts(kind, base | {field.name: value})

        if field.choices is not None:
            if not field.alike and len(field.choices) <= _MOST_COMBINATIONS:
                kept = [id for id in field.choices if accepts(field.value_for(id))]
                field.choices = {id: field.choices[id] for id in kept}
            return bool(field.choices)
        if field.kind == "boolean":
            return field.name in fields_marked(kind, GM_ONLY) or accepts(True)
        lowest, highest = int(field.min or 0), int(field.max or 0)
        if field.kind != "number" or field.max is None or highest - lowest > _MOST_NUMBERS:
            return True
        numbers = [number for number in range(lowest, highest + 1) if accepts(number)]
        field.min, field.max = min(numbers, default=0), max(numbers, default=0)
        return field.required or any(numbers)

    def _accepts(self, kind: type[Command], values: dict[str, object]) -> bool:
        return self._refusal(kind, values) is None

    def _refusal(self, kind: type[Command], values: dict[str, object]) -> Problem | None:
        self._pause()
        # Only an ambusher's coming out of hiding leaves a trace on it.
        if self._runner.table.events:
            self._runner = self._new_runner()
        try:
            self._runner.rehearse(kind(**values))
        except Problem as problem:
            return problem.with_traceback(None)
        return None

    def _new_runner(self) -> BatchRunner:
        sight = self._sight
        return BatchRunner(sight.game, sight.state, _ANY_REQUEST, Context(sender=sight.viewer))


def _samples(field: FormField) -> list[object]:
    if field.choices is not None:
        most = 1 if field.alike else _MOST_COMBINATIONS
        enough = field.kind == "choice" or len(field.choices) >= (field.min or 0)
        return [field.value_for(id) for id in islice(field.choices, most) if enough]
    if field.kind == "number":
        return [field.min or 0] if field.max is None or field.max >= (field.min or 0) else []
    return [{"boolean": True, "formula": "1d6"}.get(field.kind, "…")]
