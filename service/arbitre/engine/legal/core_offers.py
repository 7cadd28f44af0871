"""The core commands that a seat might send."""

from collections.abc import Iterator

from arbitre.engine.commands.combat import EndCombat, EndTurn, Reorder, StartCombat
from arbitre.engine.commands.conditions import AddCondition, RemoveCondition
from arbitre.engine.commands.health import Damage, Heal, SetGauge
from arbitre.engine.commands.log import Close, Note, Undo
from arbitre.engine.commands.prompts import AskCheck
from arbitre.engine.commands.rolls import FreeRoll
from arbitre.engine.commands.roster import Edit, Join, Leave
from arbitre.engine.commands.time import EndSession, PassTime, Sleep
from arbitre.engine.game import Game
from arbitre.engine.names import unnumbered
from arbitre.engine.offers import Alike, Offer, Several
from arbitre.engine.state import CUSTOM, Combatant, Encounter
from arbitre.engine.texts import Text, label


def for_combatant(game: Game, state: Encounter, combatant: Combatant) -> Iterator[Offer]:
    yield Offer(EndTurn, main=True)
    for id, scale in game.all_gauges(state.rules, combatant.sheet).items():
        name = scale.label or label("gauge", id)
        yield Offer(
            SetGauge,
            title=Text("offer.set_gauge", gauge=name),
            target=[combatant],
            gauge={id: name},
            value=range(int(scale.min), int(scale.max) + 1),
        )
    for condition in {(held.id, held.label): held for held in combatant.conditions}.values():
        name = condition.label or label("condition", condition.id)
        if condition.effect:
            name = Text("plain", text=condition.effect.origin.label)
        which = {"label": {condition.label: name}} if condition.label else {}
        yield Offer(
            RemoveCondition,
            title=Text("offer.remove_condition", condition=name),
            main=False,
            needs=tuple(which),
            target=[combatant],
            condition={condition.id: name},
            **which,
        )
    yield Offer(Edit, target=[combatant], auto=...).hinting(sure=True)


def for_anyone() -> Iterator[Offer]:
    yield Offer(FreeRoll, label=..., target_number=...).hinting(sure=True)
    yield Offer(Note).hinting(sure=True)
    yield Offer(Undo)


def for_gm(game: Game, state: Encounter) -> Iterator[Offer]:
    everyone = state.combatants.values()
    groups = {c.group: unnumbered(c.name) for c in everyone if c.group}
    targets = {c.id: c.name for c in everyone} | groups
    sides = dict.fromkeys(combatant.side for combatant in everyone)
    conditions = [*(kind.id for kind in game.conditions), CUSTOM]
    yield Offer(
        StartCombat,
        main=True,
        surprised=Several(list(sides)),
        surprised_combatants=Several(targets),
    )
    yield Offer(EndCombat)
    yield Offer(Damage, needs=("amount",), target=Alike(targets), amount=..., armor=...)
    yield Offer(Heal, needs=("amount",), target=Alike(targets), amount=...)
    yield Offer(
        AddCondition,
        target=targets,
        condition=conditions,
        level=...,
        label=...,
        until=...,
        modifiers=...,
    ).hinting(sure=True)
    yield Offer(AskCheck, targets=Several(targets))
    yield Offer(Sleep)
    yield Offer(PassTime, needs=("hours",), hours=range(1, 241), minutes=range(60), rest=...)
    yield Offer(
        PassTime,
        title=Text("offer.pass_minutes"),
        needs=("minutes",),
        minutes=range(1, 60),
        rest=...,
    )
    yield Offer(
        PassTime, title=Text("offer.pass_days"), needs=("days",), days=range(1, 31), rest=...
    )
    lineup = Alike({c.id: c.name for c in state.lineup()})
    yield Offer(Reorder, target=lineup, before=lineup)
    yield Offer(Join, needs=("name", "sheet"), name=..., sheet=..., count=..., hidden=..., kind=...)
    if game.library and (ready := game.library.ready_made()):
        yield Offer(
            Join,
            title=Text("offer.join_entry"),
            needs=("entry",),
            entry=Alike({id: Text("plain", text=each.label or id) for id, each in ready.items()}),
            name=...,
            count=...,
            hidden=...,
        )
    yield Offer(Leave, target=Alike(targets))
    yield Offer(EndSession)
    yield Offer(Close)
    yield from game.gm_offers(state)
