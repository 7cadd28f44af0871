"""A die plus Might, against a difficulty."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from arbitre.engine import (
    GM_ONLY,
    Adjustment,
    CombatantId,
    Command,
    Dice,
    Modifier,
    Modifiers,
    Odds,
    Roll,
    Situation,
    Used,
    odds_of,
)
from brawl.sheet import Brawler, Table
from brawl.tricks import TRICKS


def might_roll(
    purpose: str,
    brawler: Brawler,
    difficulty: int | None,
    *,
    target: str | None = None,
    use: Sequence[str] = (),
    extra: Sequence[Modifier] = (),
) -> Roll:
    situation = Situation(brawler, use=tuple(use), extra=tuple(extra))
    modifiers = TRICKS.adjustments(situation, purpose)
    if brawler.has("drunk"):
        modifiers.append(Adjustment(rule="brawl.drunk", flat=-1))
    bonus = brawler.sheet.might + sum(modifier.flat for modifier in modifiers)
    return Roll(
        purpose=purpose,
        actor=brawler.id,
        target=target,
        dice=Dice(count=1, sides=6, bonus=bonus),
        target_number=difficulty,
        modifiers=tuple(modifiers),
    )


class Check(Command, tag="brawl.check"):
    """Try a feat of strength."""

    actor: CombatantId
    difficulty: Annotated[Annotated[int, Meta(ge=1, le=20)] | None, GM_ONLY] = None
    use: Used = ()
    modifiers: Annotated[Modifiers, GM_ONLY] = ()

    def run(self, table: Table) -> None:
        table.roll(self._roll(table))

    def odds(self, table: Table) -> Odds:
        return odds_of(self._roll(table))

    def _roll(self, table: Table) -> Roll:
        brawler = table[self.actor]
        return might_roll("check", brawler, self.difficulty, use=self.use, extra=self.modifiers)
