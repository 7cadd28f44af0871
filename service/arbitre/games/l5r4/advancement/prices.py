"""What abilities, a clan and a calling make of a price."""

from msgspec.structs import replace

from arbitre.engine import Situation
from arbitre.games.l5r4.abilities.effects import EFFECTS
from arbitre.games.l5r4.abilities.facts import FACTS
from arbitre.games.l5r4.advancement.receipts import Receipt
from arbitre.games.l5r4.entries import Talent
from arbitre.games.l5r4.rolling import skill_facts
from arbitre.games.l5r4.sheet import Sheet
from arbitre.games.l5r4.state import at_rest


def priced(sheet: Sheet, receipt: Receipt, usual: int, stat: str, word: str) -> Receipt:
    """The receipt with its cost, and the abilities that bear on it."""
    situation = Situation(at_rest(sheet), facts=facts_of(word), numbers={"price": usual})
    origins = [each.held.origin for each in EFFECTS.gather(situation, stat)]
    return replace(
        receipt,
        usual=usual,
        cost=max(0, EFFECTS.stat(situation, stat, usual)),
        because=tuple(dict.fromkeys(each.label for each in origins if not each.secret)),
    )


def talent_price(sheet: Sheet, talent: Talent, receipt: Receipt, rank: int) -> Receipt:
    """The difference between the whole prices of this rank and of the one before."""
    sign = -1 if receipt.kind == "disadvantage" else 1
    rates = [
        (each.costs, tag) for each in talent.discounts for tag in each.tags if is_a(sheet, tag)
    ]
    costs, rate = min(
        (each for each in rates if len(each[0]) >= rank),
        key=lambda each: sign * each[0][rank - 1],
        default=(talent.costs, None),
    )

    def whole(rank: int) -> Receipt:
        if sign < 0 or not rank:
            cost = costs[rank - 1] if rank else 0
            return replace(receipt, usual=cost, cost=cost)
        return priced(sheet, receipt, costs[rank - 1], "advantage_cost", f"ability.{talent.id}")

    new, old = whole(rank), whole(rank - 1)
    usual, cost = max(0, new.usual - old.usual), max(0, new.cost - old.cost)
    return replace(new, usual=sign * usual, cost=sign * cost, rate=rate)


def facts_of(word: str | None) -> frozenset[str]:
    """What is so of the thing that is bought or picked: a skill is of its groups too."""
    family, _, id = (word or "").partition(".")
    return frozenset(filter(None, (word, *(skill_facts(id) if family == "skill" else ()))))


def is_a(sheet: Sheet, tag: str) -> bool:
    """Whether a character is of this clan, or has this calling."""
    situation = Situation(at_rest(sheet))
    return bool(FACTS["clan"](situation, tag) or FACTS["calling"](situation, tag))


def may(sheet: Sheet, switch: str) -> bool:
    return EFFECTS.has_switch(at_rest(sheet), switch)
