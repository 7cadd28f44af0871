"""What a GM may try with `force`, for a client that has no form for just any command."""

from collections.abc import Iterator
from dataclasses import dataclass

from arbitre.app.auth.access import Access
from arbitre.app.auth.callers import Caller
from arbitre.app.concurrency import run_in_thread
from arbitre.app.state.repository import EncounterRepository
from arbitre.engine.legal.forms import FormField, form_fields
from arbitre.engine.legal.presenting import Presenter
from arbitre.engine.visibility.perspective import Perspective
from arbitre.engine.visibility.views import Action


@dataclass(frozen=True)
class Forcing:
    """The use case that lists a combatant's offers, whether or not the rules accept them now."""

    _access: Access
    _repository: EncounterRepository

    async def actions(self, caller: Caller, id: str, actor: str) -> tuple[Action, ...]:
        """They are not rehearsed, so one may be refused even with `force`."""
        context, head = await self._access.encounter(caller, id, gm=True)
        state = (await self._repository.latest(context.codec, head)).state
        if state.phase == "closed" or actor not in state.combatants:
            return ()
        sight = Perspective(context.game, state, caller.viewer, context.game.texts[caller.language])
        return await run_in_thread(lambda: tuple(_offered(sight, actor)))


def _offered(sight: Perspective, actor: str) -> Iterator[Action]:
    presenter, everyone = Presenter(sight, explain=False), list(sight.state.combatants.values())
    for offer in sight.game.offers(sight.state, sight.state[actor]):
        fields = list(form_fields(offer, everyone, for_gm=True))
        if not any(field.required and _is_empty(field) for field in fields):
            filled = [field for field in fields if not _is_empty(field)]
            yield presenter.action(actor, offer, filled)


def _is_empty(field: FormField) -> bool:
    bounded = field.min is not None and field.max is not None
    return field.choices == {} or (bounded and (field.min or 0) > (field.max or 0))
