"""The steps that carry out an ability's operations."""

from typing import cast

from msgspec.structs import replace

from arbitre.engine.effects import lasting
from arbitre.engine.effects.held import Situation
from arbitre.engine.effects.model import Activation, Occasion, Operation, Origin, Quantity
from arbitre.engine.encoding.slots import AnyStep
from arbitre.engine.events.effects import AbilityDropped
from arbitre.engine.state import Combatant
from arbitre.engine.steps import Step
from arbitre.engine.table import Table


class AbilityStep(Step):
    """The base of the steps that work for one ability. The occasion's actor holds it."""

    origin: Origin
    occasion: Occasion

    def dropped(self, table: Table) -> None:
        self.tell_gm(table, "changed")

    def tell_gm(self, table: Table, reason: str) -> None:
        table.emit(AbilityDropped.of(self.origin, self.occasion.actor, reason=reason, audience=()))

    def _situation(self, table: Table) -> Situation:
        other = self.occasion.other and table[self.occasion.other]
        return Situation.recalled(table.state, self.occasion).but(other=other or None)

    def _amount(
        self, table: Table, situation: Situation, aimed: Situation, amount: Quantity, purpose: str
    ) -> int:
        flat, rolled, kept = (
            table.game.collector.value(situation, self.origin, value)
            for value in (amount.flat, amount.rolled, amount.kept)
        )
        if rolled <= 0:
            return flat
        roll = table.game.amount_roll(aimed, purpose, rolled, kept if amount.kept else rolled, flat)
        return max(0, table.game.roll_amount(table, roll))


class Operate(AbilityStep, tag="operate"):
    """Carries out the first of some operations, and then the rest."""

    operations: tuple[Operation, ...]

    def run(self, table: Table) -> None:
        operation, *rest = self.operations
        situation = self._situation(table)
        if table.game.collector.meets(situation, self.origin, operation):
            aimed = situation.other if operation.to == "target" else None
            recipient = aimed or situation.actor
            if operation.private and table.task.confidant != recipient.id:
                table.confide(recipient.id, replace(self, operations=(operation,)))
            else:
                situation = self._apply(table, operation, situation, recipient)
        if rest:
            table.then(replace(self, operations=tuple(rest), occasion=situation.occasion))

    def _apply(
        self, table: Table, operation: Operation, situation: Situation, recipient: Combatant
    ) -> Situation:
        game, id = table.game, recipient.id
        if recipient.status == "dead":
            return situation
        if operation.resist:
            margin = game.resist(table, situation, self.origin, operation.resist, recipient)
            situation = situation.but(facts=situation.facts - {"resisted"})
            situation = situation.adding(*["resisted"] * (margin >= 0), shortfall=max(0, -margin))
            if margin >= 0:
                return situation
        aimed = situation.but(other=recipient)
        if harm := operation.damage:
            aimed = aimed.adding(*(f"source.{source}" for source in harm.source))
            amount = self._amount(table, situation, aimed, harm, "damage")
            game.inflict(table, aimed, amount, direct=harm.direct)
            situation = situation.adding(damage=amount)
        if operation.heal:
            amount = self._amount(table, situation, aimed, operation.heal, "healing")
            amount = game.collector.stat(aimed.seen_by(table[id]), "healed", amount)
            game.heal(table, table[id], max(0, amount))
        if change := operation.change:
            amount = self._amount(table, situation, aimed, change, "ability")
            game.change(table, aimed.but(other=table[id]), change.of, amount)
        self._set_conditions(table, operation, situation, id)
        return situation

    def _set_conditions(
        self, table: Table, operation: Operation, situation: Situation, id: str
    ) -> None:
        if operation.condition:
            table.add_condition(id, operation.condition)
        if operation.cure:
            table.remove_condition(id, operation.cure)
        if operation.grant:
            origin = replace(self.origin, marked=situation.other and situation.other.id)
            lasting.grant(table, situation, origin, operation.grant, id)
        if operation.end:
            for effect in table[situation.actor.id].effects(self.origin.ability):
                table.end_effect(situation.actor.id, effect)


class TakeEffect(AbilityStep, tag="take_effect"):
    """Does to one target, or to its user, what an activation does once it has succeeded."""

    activation: Activation
    first: bool = True
    """What it does to its user, it does with the first target only."""
    sequel: Activation | None = None
    """What its lasting effect lets the bearer do."""

    def run(self, table: Table) -> None:
        situation, activation = self._situation(table), self.activation
        aimed = situation.other if activation.to == "target" else None
        bearer = aimed or situation.actor
        reached = bearer.status != "dead" and (aimed or self.first)
        if reached and activation.leaves_something:
            origin = replace(self.origin, marked=self.occasion.other)
            lasting.grant(table, situation, origin, activation, bearer.id, self.sequel)
        if operations := tuple(op for op in activation.does if self.first or op.to == "target"):
            occasion = situation.adding(*["named_first"] * self.first).occasion
            table.then(Operate(origin=self.origin, occasion=occasion, operations=operations))


class RollShared(AbilityStep, tag="roll_shared"):
    """Rolls the amount that all the targets of an activation share, and then acts on each."""

    amount: Quantity
    steps: tuple[AnyStep, ...]

    def run(self, table: Table) -> None:
        situation = self._situation(table)
        effects = cast("tuple[TakeEffect, ...]", self.steps)
        harms = any(each.damage for step in effects for each in step.activation.does)
        purpose = "damage" if harms else "ability"
        total = self._amount(table, situation, situation, self.amount, purpose)
        numbers = {**self.occasion.numbers, "shared": total}
        for step in effects:
            table.each([replace(step, occasion=replace(step.occasion, numbers=numbers))])
