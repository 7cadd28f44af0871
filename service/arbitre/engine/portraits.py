"""One combatant, as one viewer may see them."""

from arbitre.engine.game import Game
from arbitre.engine.records import tidy
from arbitre.engine.state import Combatant, Condition, Encounter
from arbitre.engine.texts import Texts
from arbitre.engine.viewer import Viewer
from arbitre.engine.views import Choice, CombatantView, ConditionView, GaugeView


def portray(
    game: Game, state: Encounter, combatant: Combatant, viewer: Viewer, texts: Texts
) -> CombatantView:
    own, numbers = viewer.commands(combatant), viewer.knows_numbers_of(combatant)
    health = game.health(state.rules, combatant)
    return CombatantView(
        id=combatant.id,
        name=combatant.name,
        kind=combatant.kind,
        side=combatant.side,
        status=combatant.status,
        seat=combatant.seat,
        character=combatant.character if own or combatant.kind == "pc" else None,
        group=combatant.group,
        hidden=combatant.hidden,
        external_ids=combatant.external_ids,
        health=Choice(id=health, label=texts.label("health", health)),
        gauges=_gauges(game, state, combatant, texts) if numbers else (),
        conditions=tuple(
            _condition(state, condition, viewer, texts, numbers=numbers)
            for condition in combatant.conditions
        ),
        details=game.details(state.rules, combatant, private=own) if numbers else None,
        disclose=combatant.disclose,
        auto=combatant.auto if own else None,
        answers=combatant.answers if own else None,
    )


def _gauges(
    game: Game, state: Encounter, combatant: Combatant, texts: Texts
) -> tuple[GaugeView, ...]:
    return tuple(
        GaugeView(
            id=id,
            label=scale.label or texts.label("gauge", id),
            value=combatant.gauges[id],
            max=tidy(scale.max),
            min=tidy(scale.min),
            harm=scale.start == scale.min < scale.max,
        )
        for id, scale in game.all_gauges(state.rules, combatant.sheet).items()
    )


def _condition(
    state: Encounter, condition: Condition, viewer: Viewer, texts: Texts, *, numbers: bool
) -> ConditionView:
    def may_name(id: str | None) -> bool:
        named = state.combatants.get(id or "")
        return id is None or viewer.is_gm or (named is not None and viewer.sees(named))

    until = condition.until
    return ConditionView(
        id=condition.id,
        label=condition.label or texts.label("condition", condition.id),
        level=condition.level,
        source=condition.source if may_name(condition.source) else None,
        until=until if until and may_name(until.combatant) else None,
        modifiers=condition.modifiers if numbers else (),
    )
