"""The check that a player asks for: of any skill, against a difficulty or a rival."""

from dataclasses import replace
from typing import Annotated

from arbitre.engine import (
    GM_ONLY,
    CombatantId,
    Command,
    Id,
    Invalid,
    Modifiers,
    Odds,
    Refusal,
    Text,
    Used,
    about,
    not_exactly_one,
    warn_of_unknown,
)
from arbitre.games.lames import piles
from arbitre.games.lames.cards import Suit
from arbitre.games.lames.fighters import require_up
from arbitre.games.lames.sheet import NAMES, Rank, SkillId, listed_skill
from arbitre.games.lames.skills import SKILLS, own_skills, skill_named, suit_of
from arbitre.games.lames.state import Table
from arbitre.games.lames.trials import Opposition, Trial, on_check, trial


class Check(Command, tag="lames.check"):
    """Test a skill, against a difficulty or a rival. It takes no ronde."""

    one_of = (("skill", "other_skill"),)

    actor: CombatantId
    skill: SkillId | None = None
    difficulty: Annotated[Rank | None, GM_ONLY, about("The successes needed.")] = None
    quick: Annotated[bool, about("Take half the skill as successes, and draw one card.")] = False
    suit: Annotated[
        Suit | None,
        about("For a skill that has none, such as `occultisme`: by default, `ecaille`."),
    ] = None
    use: Used = ()
    modifiers: Annotated[Modifiers, GM_ONLY] = ()
    other_skill: Annotated[Id | None, about("The name of a skill outside the list.")] = None
    against: Annotated[CombatantId | None, about("A rival, who draws too.")] = None
    against_skill: Annotated[
        Id | None, GM_ONLY, about("The rival's skill, listed or not. By default, the same.")
    ] = None

    def decide(self, table: Table) -> None:
        actor = table[self.actor]
        skill = self._skill(table)
        if self.suit is not None and suit_of(actor.sheet, skill):
            raise Invalid("/suit", Text("error.only_occultism"))
        NAMES.require_counted(actor, self.use, self.modifiers, on_check(skill))
        require_up(table, self.actor)
        _warn_if_unknown(table, self.actor, self.other_skill)
        if self.against is not None:
            self._require_rival(table, self.against)
        elif self.against_skill is not None:
            raise Invalid("/against_skill", Text("error.no_rival"))

    def run(self, table: Table) -> None:
        if self.against is None:
            self._trial(table).draw(table)
        else:
            self._opposition(table, self.against).draw(table)

    def odds(self, table: Table) -> Odds:
        if self.against is None:
            return self._trial(table).odds(table)
        return self._opposition(table, self.against).odds(table)

    def _skill(self, table: Table) -> str:
        return self.skill or skill_named(table[self.actor].sheet, self.other_skill or "")

    def _require_rival(self, table: Table, rival: str) -> None:
        if self.difficulty is not None:
            raise not_exactly_one("/difficulty", ("difficulty", "against"))
        table.require_single("/against", rival)
        if rival == self.actor:
            raise Refusal("lames.opposed")
        require_up(table, rival)
        _warn_if_unknown(table, rival, self.against_skill)

    def _trial(self, table: Table) -> Trial:
        return trial(
            table,
            self.actor,
            self._skill(table),
            self.difficulty,
            quick=self.quick,
            suit=self.suit,
            use=self.use,
            extra=self.modifiers,
        )

    def _opposition(self, table: Table, rival: str) -> Opposition:
        own = self._trial(table)
        skill = skill_named(table[rival].sheet, self.against_skill or own.skill)
        other = trial(table, rival, skill, None, suit=None if self.against_skill else own.suit)
        spare = piles.supply(table.state) - own.cards
        return Opposition(own, replace(other, cards=min(other.cards, spare)))


def _warn_if_unknown(table: Table, id: str, name: str | None) -> None:
    sheet = table[id].sheet
    if name is not None and not listed_skill(name) and not sheet.other_skill(name):
        warn_of_unknown(table, "unknown_skill", name, [*own_skills(sheet), *SKILLS])
