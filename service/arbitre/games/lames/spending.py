"""Spending experience on a sheet alone, as a preview or a stored character does."""

from collections.abc import Iterator, Sequence
from typing import Any

from arbitre.engine import (
    Advancement,
    Draft,
    Entry,
    Expense,
    Fault,
    Invalid,
    Refusal,
    Text,
    Ware,
    label,
    unknown,
)
from arbitre.games.lames.advancement import Advance
from arbitre.games.lames.levels import check_room, paid, price_of, raised, title_of
from arbitre.games.lames.sheet import FENCING, SAME_SKILL, Sheet
from arbitre.games.lames.skills import SKILLS, own_skills

_NAMED = ("relation", "contact", "district")
_KINDS = ("skill", *_NAMED)


class Spending(Advancement):
    """The levels of `lames.advance` that experience pays for. A word is `<kind>.<id>`."""

    def draft(self, sheet: Sheet, buy: Sequence[str], entries: Sequence[Entry]) -> Draft:
        expenses, faults = [], []
        for index, word in enumerate(buy):
            try:
                better, title, price = _quote(sheet, word)
                sheet = paid(better, price)
            except (Invalid, Refusal) as problem:
                faults.append(Fault.of(f"/buy/{index}", problem))
            else:
                text = Text("menu.bought", what=title, price=Text("price.experience", points=price))
                expenses.append(Expense(word, price, text, f"/buy/{index}"))
        return Draft(sheet, expenses, sheet.experience, faults)

    def wares(self, sheet: Sheet, entries: Sequence[Entry]) -> Iterator[Ware]:
        if sheet.extra:
            return
        listed = (id for id in SKILLS if id not in SAME_SKILL)
        known = {
            "skill": dict.fromkeys((FENCING, *listed, *own_skills(sheet))),
            "relation": [bond.with_ for bond in sheet.relations],
            "contact": [each.id for each in sheet.contacts],
            "district": [each.id for each in sheet.districts],
        }
        for kind, ids in known.items():
            group = label("field", f"{kind}s")
            yield from filter(None, (_priced(sheet, f"{kind}.{id}", group) for id in ids))
            if kind in _NAMED:
                yield Ware(f"{kind}.", Text(f"menu.{kind}"), group, price_of(kind, 1), open=True)

    def commands(self, actor: str, buy: Sequence[str]) -> list[Advance]:
        parts = map(_parts, buy)
        return [Advance(actor=actor, kind=kind, id=id, pay="experience") for kind, id in parts]


def _parts(word: str) -> tuple[Any, str]:
    kind, _, id = word.partition(".")
    if kind not in _KINDS:
        raise unknown("", kind, _KINDS)
    if not id.strip():
        raise Invalid("", Text("error.purchase_name"))
    return kind, id.strip()


def _quote(sheet: Sheet, word: str) -> tuple[Sheet, Text, int]:
    """The sheet with the purchase, what that is called, and its price."""
    if sheet.extra:
        raise Refusal("lames.advancement", "extra")
    kind, id = _parts(word)
    better, name, level = raised(sheet, kind, id)
    check_room(better, kind, level)
    title = Text("menu.level", name=title_of(kind, name), level=level)
    return better, title, price_of(kind, level)


def _priced(sheet: Sheet, word: str, group: Text) -> Ware | None:
    """None if it can go no higher. One that is too dear says so."""
    try:
        _, title, price = _quote(sheet, word)
    except (Invalid, Refusal):
        return None
    try:
        paid(sheet, price)
    except Refusal as refusal:
        return Ware(word, title, group, price, obstacle=refusal.detail)
    return Ware(word, title, group, price)
