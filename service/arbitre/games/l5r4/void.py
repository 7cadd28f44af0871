"""Void points, raises, and the other things that a roller puts in."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from arbitre.engine import (
    ASIDE,
    EVERY_ROLL,
    CombatantId,
    Command,
    Event,
    Invalid,
    Refusal,
    Situation,
    SortTurns,
    Text,
    YieldTurn,
    about,
    call_options,
    signal,
)
from arbitre.games.l5r4.abilities.effects import EFFECTS, trait_of
from arbitre.games.l5r4.fighting import memory
from arbitre.games.l5r4.fighting.actions import (
    has_anyone_acted,
    has_center,
    note_round,
    require_conscious,
    require_other,
)
from arbitre.games.l5r4.fighting.wounds import rank_of
from arbitre.games.l5r4.rolling import FEAT_STATS, Feat
from arbitre.games.l5r4.state import Fighter, Table
from arbitre.games.l5r4.taint.embracing import embrace

VoidUse = Literal["skill", "armor", "initiative", "swap", "act"]
VoidFor = Literal["roll", "soak", "other"]
Raises = Annotated[int, Meta(ge=0, le=20, description="Each adds 5 to the target number.")]
WithVoid = Annotated[bool, about("Spend a Void point for +1k1.")]
WithCenter = Annotated[bool, about("Use the bonus of last round's Center stance on this roll.")]


class VoidSpent(Event, tag="l5r4.void_spent"):
    """A Void point was spent on something other than a roll."""

    combatant: CombatantId
    use: str
    ally: Annotated[CombatantId | None, ASIDE] = None

    def phrase(self, seen: dict[str, Any]) -> Text:
        return Text(f"event.l5r4.void_spent.{self.use}", **seen)


class SpendVoid(Command, tag="l5r4.spend_void"):
    """Spend a Void point on a skill, Armor TN, initiative, or acting while Down."""

    actor: CombatantId
    use: VoidUse
    target: Annotated[CombatantId | None, about("The ally with whom to swap initiative.")] = None

    def decide(self, table: Table) -> None:
        if self.target is not None and self.use != "swap":
            raise Invalid("/target", Text("error.l5r4.only_swap"))
        require_conscious(table, self.actor)
        if self.use not in ("skill", "act"):
            table.require_phase("combat")
        self._check(table, table[self.actor])
        pay_void(table, self.actor, "other")
        table.emit(VoidSpent(combatant=self.actor, use=self.use, ally=self.target))
        self._apply(table, table[self.actor])

    def _check(self, table: Table, actor: Fighter) -> None:
        if self.use == "act":
            table.require_turn(actor.id)
            if rank_of(table.rules, actor).id != "down":
                raise Refusal("l5r4.void", "not_down", actor=actor)
        elif self.use != "skill" and has_anyone_acted(table.state) and not table.forced:
            raise Refusal("l5r4.void", "too_late")
        if self.use == "skill" and actor.state.void_skill:
            raise Refusal("l5r4.void", "unused", actor=actor)
        if self.use == "armor" and actor.state.round.void_armor:
            raise Refusal("l5r4.void", "once", actor=actor)
        if self.use in ("initiative", "swap") and actor.state.initiative is None:
            raise Refusal("core.order", combatant=actor)
        if self.use == "swap":
            ally = table[self.target or actor.id]
            if not self.target or ally.side != actor.side or ally.state.initiative is None:
                raise Refusal("l5r4.void", "ally")
            require_other(table, actor.id, ally.id)

    def _apply(self, table: Table, actor: Fighter) -> None:
        match self.use:
            case "skill":
                table.note(actor.id, void_skill=True)
            case "armor":
                note_round(table, actor.id, void_armor=True)
            case "act":
                note_round(table, actor.id, pushing=True)
            case "initiative":
                table.note(actor.id, initiative=(actor.state.initiative or 0) + void_bonus(actor))
            case "swap" if self.target:
                table.note(actor.id, initiative=table[self.target].state.initiative)
                table.note(self.target, initiative=actor.state.initiative)
        if self.use in ("initiative", "swap"):
            table.then(SortTurns(), YieldTurn())


def has_void(fighter: Fighter, purpose: VoidFor = "roll") -> bool:
    """Whether a combatant may spend a Void point now."""
    return fighter.status == "up" and _void_obstacle(fighter, purpose) is None


def bars_void(situation: Situation, purpose: VoidFor = "roll") -> bool:
    """Whether an ability forbids spending a Void point on this."""
    return EFFECTS.is_on(situation.adding(f"void_for.{purpose}"), "no_void")


def void_bonus(fighter: Fighter) -> int:
    """What a point adds to Armor TN or to initiative, or takes off wounds."""
    return 10 * max(1, EFFECTS.own(fighter, "void_worth", 1))


def require_void(table: Table, id: str, purpose: VoidFor = "roll") -> None:
    if reason := _void_obstacle(table[id], purpose):
        raise Refusal("l5r4.void", reason, actor=table[id])


def pay_void(table: Table, id: str, purpose: VoidFor = "roll") -> None:
    """One of the usual uses, of which there is one a round. An ability's price is apart."""
    require_void(table, id, purpose)
    if table.in_combat:
        used = table[id].state.round
        note_round(table, id, void_spent=True, more_void=used.more_void + used.void_spent)
    spend_void(table, id, 1, f"void_for.{purpose}")


def spend_void(table: Table, id: str, points: int, *facts: str) -> None:
    table.change_gauge(id, "void", -points)
    if points:
        memory.note_void(table, id)
    if points and table.in_combat:
        note_round(table, id, void_drawn=True)
    table.then(*signal(table, "void_spent", Situation(table[id], facts=frozenset(facts))))


def drop_extra_void(table: Table, id: str) -> None:
    """Points above the usual maximum do not keep."""
    if EFFECTS.has_switch(table[id], "keep_void"):
        return
    if table[id].gauges["void"] > table[id].sheet.void:
        table.set_gauge(id, "void", table[id].sheet.void)


def commit(table: Table, feat: Feat, *also: str) -> None:
    """Refuse what a roller cannot put into a roll, and pay for the rest.

    `also` is what else the options that they name may bear on.
    """
    roller, effort = feat.roller, feat.effort
    if EFFECTS.is_on(feat.situation, "forbid.roll") and not table.forced:
        raise Refusal("l5r4.abilities", "forbidden", actor=roller)
    if effort.raises:
        limit = EFFECTS.stat(feat.situation, "raise_limit", trait_of(roller, "void"))
        most = max(0, limit - max(0, EFFECTS.stat(feat.situation, "idle_raises")))
        if effort.raises > feat.free_raises + most:
            raise Refusal("l5r4.raises", actor=roller, most=most)
        if feat.skill and not feat.rank:
            raise Refusal("l5r4.raises", "unskilled", actor=roller)
    if effort.center:
        if not has_center(roller) or roller.state.round.center_spent:
            raise Refusal("l5r4.stances", "not_centered", actor=roller)
        note_round(table, roller.id, center_spent=True)
    if effort.void:
        if bars_void(feat.situation):
            raise Refusal("l5r4.void", "barred", actor=roller)
        pay_void(table, roller.id)
    if effort.use:
        call_options(table, feat.situation, *feat.on, EVERY_ROLL, *FEAT_STATS, *also)
    if effort.embrace:
        embrace(table, feat)


def _void_obstacle(fighter: Fighter, purpose: VoidFor) -> str | None:
    if not fighter.gauges["void"]:
        return "none_left"
    if fighter.gauges["void"] <= EFFECTS.own(fighter, "void_withheld", 0):
        return "withheld"
    used = fighter.state.round
    if used.void_spent and used.more_void + 1 >= EFFECTS.own(fighter, "void_limit", 1):
        return "once"
    return "barred" if bars_void(Situation(fighter), purpose) else None
