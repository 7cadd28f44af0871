"""Making a starting samurai from a family, a school and 40 points of experience."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import zip_longest
from typing import Annotated

from msgspec import UNSET, Meta
from msgspec.structs import replace

from arbitre import engine
from arbitre.engine import Draft, Entry, Expense, Fault, Invalid, Key, Refusal, about, label
from arbitre.games.l5r4.abilities.catalogue import LIBRARY
from arbitre.games.l5r4.advancement import promotion, schooling, spells
from arbitre.games.l5r4.advancement.birthright import endowed, usual_standing
from arbitre.games.l5r4.advancement.buying import SELLERS, Purchase, deliver, quote
from arbitre.games.l5r4.advancement.prices import may
from arbitre.games.l5r4.advancement.receipts import Deal, Receipt, name_of
from arbitre.games.l5r4.advancement.schooling import RULE
from arbitre.games.l5r4.advancement.shelf import Shelf
from arbitre.games.l5r4.advancement.training import LIMITS, TRAITS, with_trait
from arbitre.games.l5r4.entries import Element, Family, School, Spell, Talent
from arbitre.games.l5r4.sheet import USUAL_TRAIT, Sheet, Slug, Traits
from arbitre.games.l5r4.standing.points import RANK
from arbitre.games.l5r4.validation import check_sheet

_EXPERIENCE = 40
_FROM_DISADVANTAGES = 10
_HIGHEST_RANK = 4
_RONIN = "ronin"
_PERKS = ("disadvantage.", "advantage.")


class Creation(engine.Creation, tag="l5r4"):
    """The choices that make a starting samurai. A preview takes any part of them."""

    family: Annotated[Key | None, about("Only a rōnin may have none.")] = None
    school: Key | None = None
    skills: Annotated[
        tuple[Slug, ...],
        Meta(max_length=12, description="Those that the school lets one pick, in its order."),
    ] = ()
    affinity: Annotated[Element | None, about("If the school lets one pick it.")] = None
    deficiency: Annotated[Element | None, about("If the school lets one pick it.")] = None
    spells: Annotated[
        tuple[Key, ...], Meta(max_length=30, description="Those that the school teaches.")
    ] = ()
    buy: Annotated[tuple[Purchase, ...], Meta(max_length=100, description="In any order.")] = ()


def draft(creation: Creation, entries: Sequence[Entry]) -> Draft:
    return Apprentice(creation, Shelf(entries)).draft()


class Apprentice:
    """A sheet in the making. A choice that is refused is noted and left out, and the rest go on."""

    def __init__(self, creation: Creation, shelf: Shelf) -> None:
        self._creation = creation
        self._shelf = shelf
        self._sheet = Sheet(traits=Traits(**dict.fromkeys(TRAITS, USUAL_TRAIT)), void=USUAL_TRAIT)
        self._receipts: list[Receipt] = []
        self._paid: dict[int, str] = {}
        """The pointer of each purchase, by the place of its receipt."""
        self._faults: list[Fault] = []

    def draft(self) -> Draft:
        family = school = None
        with self._noting("/family"):
            family = self._be_born()
        with self._noting("/school"):
            school = self._enrol()
        if school:
            self._pick_skills(school)
        self._sheet = self._with_standing()
        self._spend(school)
        if school and (family or not self._creation.family):
            with self._noting("/school" if family else "/family"):
                self._check_clan(family, school)
        if not self._faults:
            with self._noting(""):
                check_sheet(self._sheet)
        left = _EXPERIENCE - sum(receipt.cost for receipt in self._receipts)
        if left < 0:
            self._faults.append(Fault.of("/buy", Refusal(RULE, "overspent", over=-left)))
        return Draft(
            sheet=replace(self._sheet, xp=max(0, left)),
            expenses=[
                Expense(each.word, each.cost, each.explanation, self._paid.get(place))
                for place, each in enumerate(self._receipts)
            ],
            left=left,
            faults=self._faults,
        )

    def _be_born(self) -> Family | None:
        if self._creation.family is None:
            return None
        family = LIBRARY.resolve(self._shelf.item(Family, "family", self._creation.family))
        self._sheet = replace(self._sheet, family=family.id)
        self._benefit(family)
        return family

    def _enrol(self) -> School:
        if self._creation.school is None:
            raise Refusal(RULE, "no_school")
        item = replace(self._shelf.item(School, "school", self._creation.school), rank=1)
        for side in ("affinity", "deficiency"):
            with self._noting(f"/{side}"):
                item = promotion.attuned(item, side, getattr(self._creation, side))
        school = LIBRARY.resolve(item)
        self._sheet = schooling.taught(replace(self._sheet, schools=(item,)), school)
        self._benefit(school)
        return school

    def _benefit(self, entry: Family | School) -> None:
        if entry.trait in (*TRAITS, "void"):
            rank = self._sheet.trait(entry.trait) + 1
            self._sheet = with_trait(self._sheet, entry.trait, rank)
            benefit = Receipt.of("benefit", entry, rank=rank)
            family = "ring" if entry.trait == "void" else "trait"
            self._receipts.append(replace(benefit, detail=f"{family}.{entry.trait}"))

    def _pick_skills(self, school: School) -> None:
        lessons = [lesson for lesson in school.skills if lesson.id is None]
        for index, (lesson, name) in enumerate(zip_longest(lessons, self._creation.skills)):
            with self._noting(f"/skills/{index}"):
                self._sheet = schooling.with_pick(self._sheet, lesson, name)

    def _pick_spells(self, school: School) -> None:
        taught = [lot.element for lot in school.spells if lot.element]
        for index, id in enumerate(self._creation.spells):
            with self._noting(f"/spells/{index}"):
                self._sheet = spells.inscribe(self._sheet, id, self._shelf, taught).sheet
        picked: list[Spell] = [LIBRARY.resolve(each) for each in self._sheet.spells or ()]
        self._faults += (Fault.of("/spells", f) for f in schooling.spell_faults(school, picked))

    def _with_standing(self) -> Sheet:
        tracks = {track: points / RANK for track, points in usual_standing(self._sheet).items()}
        return endowed(replace(self._sheet, **tracks), since=replace(self._sheet, schools=UNSET))

    def _spend(self, school: School | None) -> None:
        """Advantages come first, as they change prices and spells. One may need a later rank."""
        waiting = dict(
            sorted(enumerate(self._creation.buy), key=lambda each: _buying_order(each[1]))
        )
        for index, word in list(waiting.items()):
            if word.startswith(_PERKS):
                with suppress(Invalid, Refusal):
                    self._buy(index)
                    del waiting[index]
        if school:
            self._pick_spells(school)
        for index in sorted(waiting, key=lambda index: waiting[index].startswith(_PERKS)):
            with self._noting(f"/buy/{index}"):
                self._buy(index)

    def _buy(self, index: int) -> None:
        deal = self.allowed(quote(self._sheet, self._creation.buy[index], self._shelf))
        self._sheet = deliver(self._sheet, deal)
        self._paid[len(self._receipts)] = f"/buy/{index}"
        self._receipts.append(deal.receipt)
        for gained in promotion.promotions(self._sheet):
            self._sheet = gained.sheet
            self._receipts.append(gained.receipt)

    def allowed(self, deal: Deal) -> Deal:
        """Within the limits of a starting character."""
        receipt = deal.receipt
        if receipt.kind in ("trait", "ring", "skill") and (receipt.rank or 0) > _HIGHEST_RANK:
            raise Refusal(LIMITS, "starting", what=receipt.title, most=_HIGHEST_RANK)
        several = promotion.SEVERAL_SCHOOLS
        if may(deal.sheet, several) and not may(self._sheet, several) and receipt.cost >= 0:
            raise Refusal(RULE, "in_play", what=receipt.title)
        room = _FROM_DISADVANTAGES + sum(min(0, each.cost) for each in self._receipts)
        return deal._replace(receipt=replace(receipt, cost=max(receipt.cost, -room)))

    def _check_clan(self, family: Family | None, school: School) -> None:
        if school.clan in (None, _RONIN):
            return
        if family is None:
            raise Refusal(RULE, "no_family")
        if family.clan != school.clan and not may(self._sheet, "any_clans_school"):
            clan = label("clan", school.clan)
            raise Refusal(RULE, "other_clan", school=name_of(school), clan=clan)

    @contextmanager
    def _noting(self, pointer: str) -> Iterator[None]:
        try:
            yield
        except (Invalid, Refusal) as problem:
            self._faults.append(Fault.of(pointer, problem))


def _buying_order(word: str) -> tuple[int, bool]:
    """What makes another purchase cheaper, or possible, is bought before it."""
    kind, id, *_ = *word.split("."), ""
    known = LIBRARY.get(Talent, id)
    discounts = known and any("advantage_cost" in each.on for each in known.modifiers)
    return [*SELLERS, kind].index(kind), not discounts
