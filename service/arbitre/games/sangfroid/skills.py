"""The die, at or under a skill."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from arbitre.engine import (
    EVERY_ROLL,
    FLAT,
    GM_ONLY,
    Adjustment,
    CombatantId,
    Command,
    Dice,
    Id,
    Modifier,
    Modifiers,
    Odds,
    Reach,
    Roll,
    Used,
    about,
    odds_of,
)
from arbitre.games.sangfroid.sheet import SKILL_NAMES, Character, Rules, Table
from arbitre.games.sangfroid.turns import MAIN, spend

RULES_SKILLS = ("dodge", "block", "care", "carrying")


def skill_roll(
    rules: Rules,
    purpose: str,
    character: Character,
    skill: str,
    *,
    use: Sequence[str] = (),
    extra: Sequence[Modifier] = (),
) -> Roll:
    found = SKILL_NAMES.modifiers_on(character, purpose, skill=skill, use=use, extra=extra)
    modifiers = on_skill(found)
    if character.has("dazed"):
        penalty = -rules.dazed_penalty
        modifiers += (Adjustment(rule="sangfroid.states", cause="dazed", target_number=penalty),)
    return Roll(
        purpose=purpose,
        actor=character.id,
        skill=skill,
        dice=Dice(count=1, sides=rules.die),
        target_number=character.sheet.score(skill) + sum(m.target_number for m in modifiers),
        under=True,
        modifiers=modifiers,
    )


def check_terms(
    table: Table, id: str, purpose: str, skill: str, use: Sequence[str], given: Sequence[Modifier]
) -> None:
    """Refuse the modifiers that a roll would not get, and warn of a misspelt skill."""
    actor = table[id]
    SKILL_NAMES.require_counted(actor, use, given, Reach((purpose, EVERY_ROLL), skill, FLAT))
    SKILL_NAMES.warn_if_unknown(table, skill, actor.sheet.skill_ids)


def on_skill(modifiers: Iterable[Adjustment]) -> tuple[Adjustment, ...]:
    """A low die is a good one, so a bonus raises the skill and not the die."""
    return tuple(Adjustment(rule=m.rule, label=m.label, target_number=m.flat) for m in modifiers)


class Check(Command, tag="sangfroid.check"):
    """Roll the die at or under a skill. It takes the main action."""

    actor: CombatantId
    skill: Annotated[Id, about("One that is not on the sheet is 0.")]
    use: Used = ()
    modifiers: Annotated[Modifiers, GM_ONLY] = ()

    def decide(self, table: Table) -> None:
        check_terms(table, self.actor, "check", self.skill, self.use, self.modifiers)
        spend(table, self.actor, MAIN)

    def run(self, table: Table) -> None:
        table.roll(self._roll(table))

    def odds(self, table: Table) -> Odds:
        return odds_of(self._roll(table))

    def _roll(self, table: Table) -> Roll:
        actor = table[self.actor]
        return skill_roll(
            table.rules, "check", actor, self.skill, use=self.use, extra=self.modifiers
        )
