"""The ways to more cards, or better ones: tenacity, friends, unity and catching one's breath."""

from typing import Annotated

from msgspec import Meta

from arbitre.engine import PUBLIC, CombatantId, Command, Event, Refusal, Secret
from arbitre.games.lames import piles, rondes
from arbitre.games.lames.cards import Cards
from arbitre.games.lames.defense import count_attack_on
from arbitre.games.lames.fighters import (
    distance,
    foes_in_contact,
    note_assault,
    note_ronde,
    require_fencer,
    require_other,
    require_up,
)
from arbitre.games.lames.melee import plain_volley
from arbitre.games.lames.relations import relation_with
from arbitre.games.lames.state import Fighter, Table

UNITY = "unity"

_CLOSE = 1


class DugDeep(Event, tag="lames.dug_deep"):
    """A fencer spent tenacity for cards."""

    actor: CombatantId


class CardsGiven(Event, tag="lames.cards_given"):
    """A fencer gave cards to another. Only the two and the GM see which."""

    reveals = True

    actor: CombatantId
    target: CombatantId
    given: Annotated[int, PUBLIC]
    cards: Annotated[tuple[str, ...], Secret("actor", "target")]


class UnitySpent(Event, tag="lames.unity_spent"):
    """A point of unity was spent for someone."""

    actor: CombatantId
    target: CombatantId


class BreathCaught(Event, tag="lames.breath_caught"):
    """A fencer stepped back to exchange cards."""

    actor: CombatantId


class FreeAttack(Event, tag="lames.free_attack"):
    """A foe made the most of a fencer catching their breath."""

    actor: CombatantId
    target: CombatantId


class DigDeep(Command, tag="lames.dig_deep"):
    """Once per assault, spend a point of tenacity to draw two cards."""

    meanwhile = True
    rolls_for = ("draw",)

    actor: CombatantId

    def decide(self, table: Table) -> None:
        actor = table[self.actor]
        table.require_phase("combat")
        require_fencer(actor)
        require_up(table, self.actor)
        if actor.state.assault.dug_deep and not table.forced:
            raise Refusal("lames.dig_deep", "again", actor=actor)
        if actor.gauges["tenacity"] <= 1:
            raise Refusal("lames.dig_deep", "last", actor=actor)
        piles.require_supply(table.state)
        table.emit(DugDeep(actor=self.actor))
        note_assault(table, self.actor, dug_deep=True)
        table.change_gauge(self.actor, "tenacity", -1)

    def run(self, table: Table) -> None:
        piles.draw_into_hand(table, "draw", self.actor, 2)


def gifts_left(giver: Fighter, taker: Fighter) -> int:
    relation = relation_with(giver, taker)
    return max(0, relation.level - giver.state.assault.given.get(taker.id, 0)) if relation else 0


class GiveCards(Command, tag="lames.give_cards"):
    """Give cards to a Blade in contact or close: in each assault, up to the relation with them."""

    meanwhile = True

    actor: CombatantId
    target: CombatantId
    cards: Annotated[Cards, Meta(min_length=1)]

    def decide(self, table: Table) -> None:
        giver, taker, count = table[self.actor], table[self.target], len(self.cards)
        table.require_phase("combat")
        require_up(table, self.actor)
        if giver.id == taker.id:
            raise Refusal("lames.give_cards", "self")
        require_other(giver, taker)
        piles.require_held(giver, self.cards, "/cards")
        if count > (left := gifts_left(giver, taker)) and not table.forced:
            raise Refusal("lames.give_cards", "relation", actor=giver, target=taker, count=left)
        if distance(giver, taker) > _CLOSE and not table.forced:
            raise Refusal("lames.give_cards", "far", target=taker)
        _require_receiver(taker)
        given = giver.state.assault.given
        note_assault(table, giver.id, given=given | {taker.id: given.get(taker.id, 0) + count})
        table.emit(CardsGiven(actor=giver.id, target=taker.id, given=count, cards=self.cards))
        piles.hand_over(table, giver.id, taker.id, self.cards)


def spend_unity(table: Table, spender: Fighter, points: int, rule: str) -> None:
    if spender.kind != "pc" and spender.side != "party":
        raise Refusal("lames.unity", "party", actor=spender)
    if (left := table.pool(UNITY)) < points:
        raise Refusal(rule, "unity", price=points, left=left)
    table.change_pool(UNITY, -points)


class SpendUnity(Command, tag="lames.spend_unity"):
    """Spend a point of the party's unity, so that another Blade draws a card."""

    meanwhile = True
    rolls_for = ("draw",)

    actor: CombatantId
    target: CombatantId

    def decide(self, table: Table) -> None:
        actor, target = table[self.actor], table[self.target]
        table.require_phase("combat")
        if actor.status == "dead":
            raise Refusal("lames.defeat", "actor", actor=actor)
        if actor.id == target.id or actor.side != target.side:
            raise Refusal("lames.unity", "other")
        require_other(actor, target)
        _require_receiver(target)
        piles.require_supply(table.state)
        spend_unity(table, actor, 1, "lames.unity")
        table.emit(UnitySpent(actor=self.actor, target=self.target))

    def run(self, table: Table) -> None:
        piles.draw_into_hand(table, "draw", self.target, 1)


def breath(fencer: Fighter) -> int:
    """How many cards a fencer can exchange at once."""
    school = fencer.sheet.school
    return int(getattr(fencer.sheet.characteristics, school.suit)) if school else 0


class CatchBreath(Command, tag="lames.catch_breath"):
    """Exchange cards. It uses the ronde, and costs the lead or else a free attack."""

    rolls_for = ("draw",)

    actor: CombatantId
    cards: Annotated[Cards, Meta(description="Up to the characteristic of the school's suit.")]

    def decide(self, table: Table) -> None:
        actor = table[self.actor]
        table.require_phase("combat")
        require_fencer(actor)
        rondes.require_ronde(table, self.actor)
        piles.require_held(actor, self.cards, "/cards")
        if len(self.cards) > breath(actor):
            raise Refusal("lames.catch_breath", actor=actor, count=breath(actor))

    def run(self, table: Table) -> None:
        id = self.actor
        table.emit(BreathCaught(actor=id))
        piles.discard(table, id, self.cards)
        piles.draw_into_hand(table, "draw", id, len(self.cards))
        if table[id].state.lead:
            note_ronde(table, id, lost_lead=True)
            rondes.set_lead(table, id, False)
        elif not table[id].hidden and (foes := foes_in_contact(table.state, table[id])):
            self._take_free_attack(table, foes[0])
        rondes.use_ronde(table, id)

    def _take_free_attack(self, table: Table, foe: Fighter) -> None:
        table.emit(FreeAttack(actor=foe.id, target=self.actor))
        count_attack_on(table, self.actor)
        plain_volley(foe, self.actor, 1).land(table, 1)
        if foe.sheet.extra:
            rondes.end_ronde_of(table, foe.id)


def _require_receiver(target: Fighter) -> None:
    require_fencer(target)
    if target.status != "up":
        raise Refusal("lames.defeat", "target", target=target)
