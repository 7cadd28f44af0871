"""Drawing for a check: as many cards as the skill, counting those of its colour."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta

from arbitre.engine import (
    EVERY_ROLL,
    PUBLIC,
    Adjustment,
    CombatantId,
    Die,
    Event,
    Modifier,
    Numbers,
    Odds,
    Reach,
    Rolled,
    Text,
)
from arbitre.games.lames import counting, piles
from arbitre.games.lames.cards import FACES, SUITS, Deck, Face
from arbitre.games.lames.sheet import NAMES
from arbitre.games.lames.skills import rank_in, suit_of
from arbitre.games.lames.state import Table

CHECK_PARTS = ("flat", "rolled")


class Flourished(Event, tag="lames.panache"):
    """A check had successes to spare."""

    of_chance = True
    veil = Numbers("actor", "target")

    actor: CombatantId
    target: CombatantId | None
    panache: Annotated[int, PUBLIC]


class Opposed(Event, tag="lames.opposed"):
    """An opposed check was settled. A tie has no winner."""

    of_chance = True

    actor: CombatantId
    against: CombatantId
    winner: Annotated[CombatantId | None, Meta(extra={"graphql": "winnerIfAny"})]

    def phrase(self, seen: dict[str, Any]) -> Text:
        outcome = {self.actor: "won", self.against: "lost"}.get(self.winner or "", "tied")
        return Text(f"event.lames.opposed.{outcome}", **seen)


@dataclass(frozen=True, slots=True, kw_only=True)
class Trial:
    """All that decides a check. Drawing for it and working out its odds start from this."""

    actor: str
    target: str | None
    skill: str
    suit: str
    cards: int
    difficulty: int | None
    modifiers: tuple[Adjustment, ...]

    @property
    def bonus(self) -> int:
        return sum(modifier.flat for modifier in self.modifiers)

    @property
    def formula(self) -> str:
        return f"{self.cards}c{self.bonus:+}" if self.bonus else f"{self.cards}c"

    def worth(self, face: Face) -> int:
        if face.suit == self.suit:
            return face.actions
        return int(face.is_black == Face(self.suit, 1).is_black)

    def draw(self, table: Table) -> int:
        """Returns the successes beyond the difficulty: negative on a failure."""
        return self.count(table, self.turn_up(table))

    def turn_up(self, table: Table, aside: Deck = ()) -> Deck:
        if not self.cards:
            return ()
        return piles.turn_up(table, "check", self.actor, SUITS, self.cards, aside=aside)

    def count(self, table: Table, cards: Deck) -> int:
        """Log what these cards are worth, and return the successes beyond the difficulty."""
        worths = [self.worth(FACES[card]) for card in cards]
        total = self.total(sum(worths))
        margin = total - (self.difficulty or 0)
        table.emit(
            Rolled(
                actor=self.actor,
                purpose="check",
                target=self.target,
                skill=self.skill,
                formula=self.formula,
                dice=tuple(Die(faces=(worth,), value=worth, kept=True) for worth in worths),
                total=total,
                target_number=self.difficulty,
                success=None if self.difficulty is None else margin >= 0,
                source=table.chance.made[-1].source if cards else "service",
                modifiers=self.modifiers,
            )
        )
        if self.difficulty is not None and margin > 0:
            table.emit(Flourished(actor=self.actor, target=self.target, panache=margin))
        return margin

    def panaches(self, table: Table) -> dict[int, float]:
        """The chance of succeeding with each amount of panache."""
        chances: dict[int, float] = defaultdict(float)
        for (ones, twos), chance in counting.drawing(table, self.cards, self.worth).items():
            if (margin := self.total(ones + 2 * twos) - (self.difficulty or 0)) >= 0:
                chances[margin] += chance
        return chances

    def odds(self, table: Table, expected_damage: float | None = None) -> Odds:
        return Odds(
            success=min(1.0, sum(self.panaches(table).values())) if self.difficulty else 1.0,
            expected_damage=expected_damage,
            formula=self.formula,
            target_number=self.difficulty,
        )

    def total(self, successes: int) -> int:
        return max(0, successes + self.bonus)


@dataclass(frozen=True, slots=True)
class Opposition:
    """Two checks against each other. The more successes win, and the difference is panache."""

    own: Trial
    other: Trial

    def draw(self, table: Table) -> None:
        own, other = self.own, self.other
        cards = own.turn_up(table)
        margin = own.count(table, cards) - other.count(table, other.turn_up(table, aside=cards))
        winner, loser = (own.actor, other.actor) if margin >= 0 else (other.actor, own.actor)
        table.emit(Opposed(actor=own.actor, against=other.actor, winner=winner if margin else None))
        if margin:
            table.emit(Flourished(actor=winner, target=loser, panache=abs(margin)))

    def odds(self, table: Table) -> Odds:
        own, other = self.own, self.other
        draws = (counting.Draw(side.cards, side.worth) for side in (own, other))
        wins = sum(
            chance
            for (mine, theirs), chance in counting.drawing_in_turn(table, *draws).items()
            if own.total(mine) > other.total(theirs)
        )
        return Odds(success=min(1.0, wins), formula=own.formula)


def on_check(skill: str, *also: str) -> Reach:
    return Reach(("check", *also, EVERY_ROLL), skill, CHECK_PARTS)


def trial(
    table: Table,
    actor: str,
    skill: str,
    difficulty: int | None,
    *,
    target: str | None = None,
    quick: bool = False,
    suit: str | None = None,
    purposes: Sequence[str] = ("check",),
    use: Sequence[str] = (),
    extra: Sequence[Modifier] = (),
) -> Trial:
    modifiers = NAMES.modifiers_on(table[actor], *purposes, skill=skill, use=use, extra=extra)
    rank = max(0, rank_in(table[actor].sheet, skill) + sum(m.rolled for m in modifiers))
    if quick:
        modifiers.append(Adjustment(rule="lames.check", cause="quick", flat=rank // 2))
    return Trial(
        actor=actor,
        target=target,
        skill=skill,
        suit=suit_of(table[actor].sheet, skill) or suit or "ecaille",
        cards=min(1 if quick else rank, piles.supply(table.state)),
        difficulty=difficulty,
        modifiers=tuple(modifiers),
    )
