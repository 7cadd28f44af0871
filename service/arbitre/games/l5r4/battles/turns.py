"""A battle's turns: where everyone stands, and which general has the upper hand."""

from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from arbitre.engine import (
    ASIDE,
    PUBLIC,
    CombatantId,
    Command,
    Event,
    Invalid,
    Live,
    Modifiers,
    Odds,
    Refusal,
    Roll,
    SideBySide,
    Text,
    about,
    blocking,
    chance_to_reach,
    odds_of,
    refuse_waiting,
)
from arbitre.games.l5r4.battles.fortunes import FightOn
from arbitre.games.l5r4.battles.table import Tide, depth_of
from arbitre.games.l5r4.contests import distribution, rivals
from arbitre.games.l5r4.fighting.actions import require_conscious
from arbitre.games.l5r4.fighting.hazards import require_afloat
from arbitre.games.l5r4.rolling import Effort, Feat, on_roll
from arbitre.games.l5r4.spelling import SKILL_NAMES
from arbitre.games.l5r4.state import Engagement, Fighter, Table
from arbitre.games.l5r4.throwing import conclude, first_try, second_try

_MINUTES = 30
_LEAD = 5
_TIDES: dict[int, Tide] = {1: "winning", 0: "even", -1: "losing"}


class Engaged(Event, tag="l5r4.engaged"):
    """Someone chose how deep into a battle to go."""

    combatant: CombatantId
    engagement: Engagement

    def phrase(self, seen: dict[str, Any]) -> Text:
        return Text(f"event.l5r4.engaged.{self.engagement}", **seen)


class TideTurned(Event, tag="l5r4.tide_turned"):
    """The generals' contest settled how a battle turn goes."""

    turn: Annotated[int, PUBLIC]
    even: bool
    leader: Annotated[CombatantId | None, ASIDE, about("The general who is winning.")] = None


class BattleEnded(Event, tag="l5r4.battle_ended"):
    """The GM ended a battle."""

    turns: Annotated[int, PUBLIC]


class Engage(Command, tag="l5r4.engage"):
    """Choose where to stand in the next battle turn. The choice stands until it is changed."""

    actor: CombatantId
    level: Engagement

    def decide(self, table: Table) -> None:
        table.require_phase("scene")
        require_conscious(table, self.actor)
        held = table[self.actor].state.engagement_held
        leaps = abs(depth_of(self.level) - depth_of(held)) > 1
        if leaps and table.rules.engagement == "stepwise" and not table.forced:
            raise Refusal("l5r4.battle_turn", "stepwise", actor=table[self.actor], held=held)
        table.note(self.actor, engagement=self.level)
        table.emit(Engaged(combatant=self.actor, engagement=self.level))


class BattleTurn(Command, tag="l5r4.battle_turn"):
    """Play half an hour of a battle, for every pc and for the npcs who have engaged."""

    gm_only = True
    rolls_for = ("contest", "battle")

    generals: Annotated[
        tuple[CombatantId, ...],
        Meta(min_length=2, max_length=2, description="That of the party's army, then its foe's."),
    ]
    modifiers: Annotated[Modifiers, about("On the first general's roll, a `contest`.")] = ()

    @property
    def subject(self) -> str:
        return "#battle"

    def decide(self, table: Table) -> None:
        table.require_phase("scene")
        if blocking(table.state):
            raise refuse_waiting(table.state)
        for index, id in enumerate(self.generals):
            table.require_single(f"/generals/{index}", id)
            require_conscious(table, id)
        if len(set(self.generals)) == 1:
            raise Invalid("/generals/1", Text("error.l5r4.one_general"))
        for fighter in _living(table):
            require_afloat(fighter)
        first = table[self.generals[0]]
        SKILL_NAMES.require_counted(first, (), self.modifiers, *on_roll("battle", "contest"))

    def run(self, table: Table) -> None:
        lead, turn = self._contest(table), table.state.shared.battle_turns + 1
        leader = self.generals[lead < 0] if lead else None
        table.note_shared(battle_turns=turn)
        table.emit(TideTurned(turn=turn, even=not lead, leader=leader))
        for fighter in _living(table):
            if fighter.status == "up" and (fighter.kind == "pc" or fighter.state.engagement):
                level = fighter.state.engagement or "reserves"
                tide = _TIDES[lead if self._follows_first(table, fighter) else -lead]
                table.note(fighter.id, engagement=level, engagement_held=level)
                table.each([FightOn(combatant=fighter.id, level=level, tide=tide)])
        lives = (Live(combatant=each.id, minutes=_MINUTES, rest="none") for each in _living(table))
        table.then(SideBySide(steps=tuple(lives)))

    def odds(self, table: Table) -> Odds:
        """The chance that the first general's army is winning."""
        own, other = self._rolls(table)
        theirs = distribution(other.dice).items()
        chance = sum(share * chance_to_reach(own.dice, total + _LEAD) for total, share in theirs)
        return replace(odds_of(own, other), success=chance, target_number=None)

    def _contest(self, table: Table) -> int:
        """1 if the first general leads by enough, -1 if the second does, or else 0."""
        rolls = self._rolls(table)
        results = [first_try(table, roll) for roll in rolls]
        for side, roll in enumerate(rolls):
            margin = results[side].total - results[1 - side].total
            success = margin > 0 if abs(margin) >= _LEAD else None
            results[side] = second_try(table, roll, results[side], success=success)
        margin = results[0].total - results[1].total
        lead = (margin >= _LEAD) - (margin <= -_LEAD)
        for roll, rolled, own in zip(rolls, results, (lead, -lead), strict=True):
            conclude(table, roll, rolled, success=own > 0 if own else None)
        return lead

    def _rolls(self, table: Table) -> tuple[Roll, Roll]:
        own, other = (
            Feat(
                table.rules,
                table[id],
                "contest",
                "perception",
                "battle",
                effort=Effort(modifiers=modifiers),
                emphasis=("mass_combat",),
            )
            for id, modifiers in zip(self.generals, (self.modifiers, ()), strict=True)
        )
        own, other = rivals(own, other)
        return own.roll(), other.roll()

    def _follows_first(self, table: Table, fighter: Fighter) -> bool:
        """Where sides do not tell, the pcs follow the first general and the npcs the second."""
        if fighter.id in self.generals:
            return fighter.id == self.generals[0]
        first, second = (table[id].side == fighter.side for id in self.generals)
        return first if first != second else fighter.kind == "pc"


class EndBattle(Command, tag="l5r4.end_battle"):
    """End a battle. In the next one, everyone starts again from the reserves."""

    gm_only = True

    @property
    def subject(self) -> str:
        return "#battle"

    def decide(self, table: Table) -> None:
        turns = table.state.shared.battle_turns
        engaged = [each.id for each in table.state.combatants.values() if each.state.engagement]
        if not (turns or engaged):
            raise Refusal("l5r4.battle_turn", "no_battle")
        if blocking(table.state):
            raise refuse_waiting(table.state)
        for id in engaged:
            table.note(id, engagement=None, engagement_held="reserves")
        table.note_shared(battle_turns=0)
        table.emit(BattleEnded(turns=turns))


def _living(table: Table) -> list[Fighter]:
    return [fighter for fighter in table.state.combatants.values() if fighter.status != "dead"]
