"""Feints, which go with a card, and bottes, which figures prepare."""

from typing import Annotated

from arbitre.engine import (
    CombatantId,
    Command,
    Event,
    Id,
    Invalid,
    Refusal,
    Text,
    about,
    resolve,
)
from arbitre.games.lames import effects, wounds
from arbitre.games.lames.defense import NO_DEFENSE, Defend, count_attack_on
from arbitre.games.lames.fighters import (
    foes_in_contact,
    note_assault,
    note_ronde,
    require_contact,
    require_fencer,
    require_target,
    require_up,
)
from arbitre.games.lames.melee import launch, plain_volley
from arbitre.games.lames.sheet import NAMES, Effect
from arbitre.games.lames.state import Armed, Table

AIMED = (*effects.ON_THE_TARGET, "extra_attacks", "extra_damage", "ignore_armor")
"""The bottes that need a target."""


class Feinted(Event, tag="lames.feinted"):
    """A fencer named a feint for their next card."""

    actor: CombatantId
    name: str
    effect: str


class BotteFired(Event, tag="lames.botte_fired"):
    """A fencer fired a botte."""

    actor: CombatantId
    target: CombatantId | None
    name: str
    effect: str


class UseFeint(Command, tag="lames.feint"):
    """Arm a feint for the next card laid in this ronde, attack or defence."""

    meanwhile = True

    actor: CombatantId
    feint: Id
    target: Annotated[CombatantId | None, about("By default, the card's opponent.")] = None

    def decide(self, table: Table) -> None:
        actor = table[self.actor]
        _require_able(table, self.actor, self.target)
        feint = NAMES.find("/feint", self.feint, actor.sheet.feints)
        used = actor.state.assault.feints
        if self.target is not None and feint.effect.kind not in effects.ON_THE_TARGET:
            raise Invalid("/target", Text("error.not_aimed", name=feint.name))
        if feint.id in used and not table.forced:
            raise Refusal("lames.feint", "assault", name=feint.name)
        if actor.state.ronde.feinted and not table.forced:
            raise Refusal("lames.feint", "ronde", actor=actor)
        table.emit(Feinted(actor=self.actor, name=feint.name, effect=feint.effect.kind))
        note_assault(table, self.actor, feints=(*used, feint.id))
        note_ronde(table, self.actor, feinted=True)
        _arm(table, self.actor, feint.effect, self.target)


class FireBotte(Command, tag="lames.botte"):
    """Fire a botte, in the ronde after its figures were laid. It is free."""

    meanwhile = True

    actor: CombatantId
    botte: Id
    target: Annotated[CombatantId | None, about("By default, the only foe in contact.")] = None

    def decide(self, table: Table) -> None:
        actor = table[self.actor]
        _require_able(table, self.actor, self.target)
        botte = NAMES.find("/botte", self.botte, actor.sheet.bottes)
        if self.target is not None and botte.effect.kind not in AIMED:
            raise Invalid("/target", Text("error.not_aimed", name=botte.name))
        if not table.forced:
            ready, laid = actor.state.figures_ready, actor.state.assault.figures
            if ready < botte.figures:
                raise Refusal("lames.botte", name=botte.name, count=botte.figures)
            table.note(self.actor, figures_ready=ready - botte.figures)
            # Figures laid in this very ronde are not among those that were ready.
            left = max(actor.state.ronde.figures, laid - botte.figures)
            note_assault(table, self.actor, figures=left)
        if botte.effect.kind in AIMED:
            self._target(table)

    def run(self, table: Table) -> None:
        actor, id = table[self.actor], self.actor
        botte = NAMES.find("/botte", self.botte, actor.sheet.bottes)
        effect = botte.effect
        target = self._target(table) if effect.kind in AIMED else None
        table.emit(BotteFired(actor=id, target=target, name=botte.name, effect=effect.kind))
        if effect.kind in effects.ON_THE_CARD:
            _arm(table, id, effect, None)
        elif effect.kind == "extra_defenses":
            self._cover(table, effect.amount)
        elif target and effect.kind == "extra_attacks":
            launch(table, plain_volley(actor, target, effect.amount))
        elif target and effect.kind == "ignore_armor":
            launch(table, plain_volley(actor, target, 1, armor=False))
        elif target and effect.kind == "extra_damage":
            count_attack_on(table, target)
            wounds.hit(table, target, effect.amount, wounds.melee_weapon(actor), armor=True)
        else:
            effects.take_effect(table, id, effect, target)

    def _target(self, table: Table) -> str:
        if self.target is not None:
            return self.target
        foes = foes_in_contact(table.state, table[self.actor])
        if len(foes) != 1:
            raise Invalid("/target", Text("error.needs_target"))
        return foes[0].id

    def _cover(self, table: Table, defenses: int) -> None:
        """Spare defences go first to the attacks that already wait for an answer."""
        spare = table[self.actor].state.ronde.spare_defenses + defenses
        note_ronde(table, self.actor, spare_defenses=spare)
        for prompt in table.state.prompts:
            question = prompt.question
            if spare > 0 and isinstance(question, Defend) and question.combatant == self.actor:
                spare -= question.volley.attacks
                resolve(table, prompt, NO_DEFENSE)


def _require_able(table: Table, id: str, target: str | None) -> None:
    table.require_phase("combat")
    require_fencer(table[id])
    require_up(table, id)
    if target is not None:
        require_target(table[id], table[target])
        require_contact(table, table[id], table[target])


def _arm(table: Table, id: str, effect: Effect, target: str | None) -> None:
    armed = Armed(effect=effect, target=target)
    note_ronde(table, id, armed=(*table[id].state.ronde.armed, armed))
