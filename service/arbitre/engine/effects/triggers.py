"""Setting off triggers at the named points of play, and shaking off lasting effects."""

from typing import cast

from msgspec.structs import replace

from arbitre.engine.effects.approval import SeekApproval
from arbitre.engine.effects.costs import pay
from arbitre.engine.effects.held import Situation, name_for
from arbitre.engine.effects.model import Occasion, Origin, Test, Trigger
from arbitre.engine.effects.operations import AbilityStep, Operate
from arbitre.engine.effects.words import split
from arbitre.engine.encoding.slots import AnyStep
from arbitre.engine.events.effects import AbilityUsed
from arbitre.engine.events.health import ConditionAged
from arbitre.engine.marks import CombatantId
from arbitre.engine.records import Label
from arbitre.engine.state import Combatant, Encounter
from arbitre.engine.steps import Question, Step
from arbitre.engine.table import Table
from arbitre.engine.texts import Text

DEEPEST = 4
"""How many triggers may set off one another, in a chain."""
BUSIEST = 1_000
"""After so many events in one request, no trigger sets off another: chains also branch."""


class Signal(Step, tag="signal"):
    """Sets off the triggers that a combatant has at one point, in the order of their sheet."""

    point: str
    occasion: Occasion

    def run(self, table: Table) -> None:
        holder = table[self.occasion.actor]
        fired = tuple(
            Fire(origin=held.origin_with(holder), occasion=self.occasion, trigger=trigger)
            for held in table.game.collector.held(holder)
            for trigger in held.rules.triggers
            if self.point in split(trigger.at)
        )
        if fired and table.task.depth and len(table.events) > BUSIEST:
            fired[0].tell_gm(table, "too_deep")
        else:
            table.each([Nested(steps=fired)])


class Nested(Step, tag="nested"):
    """Runs steps in order, one level deeper than whatever set them off."""

    nests = True

    steps: tuple[AnyStep, ...]

    def run(self, table: Table) -> None:
        table.then(*cast("tuple[Step, ...]", self.steps))


class Fire(AbilityStep, tag="fire"):
    """Runs one trigger, if it applies and its holder can afford it and wants it."""

    trigger: Trigger
    agreed: bool = False

    def run(self, table: Table) -> None:
        situation = Situation.recalled(table.state, self.occasion)
        collector, trigger, origin = table.game.collector, self.trigger, self.origin
        if situation.actor.status == "dead" or not collector.meets(situation, origin, trigger):
            return
        if not collector.can_afford(situation, origin, trigger.pays, trigger.uses):
            return
        id = situation.actor.id
        if table.task.depth > (1 if len(table.events) > BUSIEST else DEEPEST):
            self.tell_gm(table, "too_deep")
        elif trigger.judged:
            allowed = replace(self, trigger=replace(trigger, judged=False))
            table.then(SeekApproval(origin=origin, occasion=self.occasion, steps=(allowed,)))
        elif (trigger.asks or trigger.pays) and not self.agreed:
            name = name_for(situation.actor, origin)
            table.ask(UseAbility(combatant=id, step=replace(self, agreed=True), name=name))
        else:
            table.emit(AbilityUsed.of(origin, id, borne=origin.giver != id))
            pay(table, situation, origin, trigger.pays, trigger.uses)
            if trigger.does:
                table.then(Operate(origin=origin, occasion=self.occasion, operations=trigger.does))


class UseAbility(Question, tag="ability"):
    """Asks whether to let a trigger go off."""

    combatant: CombatantId
    step: AnyStep
    name: Label | None = None
    """What its holder knows it as."""

    def choices(self, state: Encounter) -> tuple[str, ...]:
        return ("use", "decline")

    def default(self, state: Encounter) -> str:
        return "decline"

    def phrase(self, seen: dict[str, object]) -> Text:
        ability = self.name or cast("Fire", self.step).origin.label
        return Text("prompt.ability", combatant=seen["combatant"], ability=ability)

    def answered(self, table: Table, choice: str) -> None:
        if choice == "use":
            table.then(cast("Fire", self.step))


class ShakeOff(Step, tag="shake_off"):
    """Rolls to end one lasting effect. The number `failures` counts the tries so far."""

    combatant: str
    cause: str | None

    def run(self, table: Table) -> None:
        bearer = table[self.combatant]
        for record in bearer.effects():
            if (effect := record.effect) and effect.shake_off and record.cause == self.cause:
                if self._succeeds(table, bearer, effect.origin, effect.shake_off):
                    table.end_effect(bearer.id, record)
                    continue
                numbers = effect.origin.numbers
                numbers = {**numbers, "failures": numbers.get("failures", 0) + 1}
                effect = replace(effect, origin=replace(effect.origin, numbers=numbers))
                table.emit(
                    ConditionAged(combatant=bearer.id, record=replace(record, effect=effect))
                )

    def _succeeds(self, table: Table, bearer: Combatant, origin: Origin, test: Test) -> bool:
        giver = table.state.combatants.get(origin.giver or "")
        if test.against and (giver is None or giver.status != "up"):
            return True
        situation = Situation(giver or bearer, bearer, rules=table.rules)
        return table.game.resist(table, situation, origin, test, bearer) >= 0


def signal(table: Table, point: str, situation: Situation) -> tuple[Step, ...]:
    """The step that sets off the actor's triggers at this point, if they have any."""
    if point in table.game.collector.held(situation.actor).points:
        return (Signal(point=point, occasion=situation.occasion),)
    return ()


def shake_offs(combatant: Combatant) -> list[Step]:
    return [
        ShakeOff(combatant=combatant.id, cause=each.cause)
        for each in combatant.conditions
        if each.effect and each.effect.shake_off and combatant.status == "up"
    ]
