"""Earning unity and experience, and spending them."""

from typing import Annotated, Any, Literal

from msgspec.structs import replace

from arbitre.engine import (
    PUBLIC,
    Amount,
    CombatantId,
    Command,
    Event,
    Id,
    Invalid,
    Numbers,
    Refusal,
    Targets,
    Text,
    about,
    label,
)
from arbitre.games.lames.fighters import require_fencer
from arbitre.games.lames.hands import UNITY, spend_unity
from arbitre.games.lames.levels import check_room, paid, price_of, raised
from arbitre.games.lames.relations import goes_by, relation_with
from arbitre.games.lames.sheet import Botte, Feint, Relation, School, Sheet, check_effect
from arbitre.games.lames.state import Encounter, Fighter, Table

_MOST_EXPERIENCE = 10_000


class UnityAwarded(Event, tag="lames.unity_awarded"):
    """The party gained unity."""

    points: Annotated[int, PUBLIC]


class ExperienceAwarded(Event, tag="lames.experience_awarded"):
    """A fencer gained experience."""

    veil = Numbers("combatant")

    combatant: CombatantId
    points: Annotated[int, PUBLIC]


class Advanced(Event, tag="lames.advanced"):
    """A fencer raised or learned something."""

    veil = Numbers("actor")

    actor: CombatantId
    kind: str
    name: str
    level: Annotated[int | None, PUBLIC]
    pay: str
    points: Annotated[int, PUBLIC]

    def phrase(self, seen: dict[str, Any]) -> Text:
        name = label("skill", self.name) if self.kind == "skill" else self.name
        price = Text(f"price.{self.pay}", points=self.points)
        return Text(f"event.lames.advanced.{self.kind}", **seen | {"name": name, "price": price})


class Award(Command, tag="lames.award"):
    """Give the party unity, and fencers experience."""

    gm_only = True

    unity: Amount = 0
    experience: Annotated[Amount, about("For each target.")] = 0
    targets: Annotated[Targets | None, about("By default, every pc.")] = None

    def decide(self, table: Table) -> None:
        if not (self.unity or self.experience):
            raise Invalid("/unity", Text("error.no_award"))
        if self.targets and not self.experience:
            raise Invalid("/targets", Text("error.unity_is_shared"))
        if self.experience and not self._fencers(table):
            raise Refusal("lames.advancement", "nobody")
        if self.unity:
            table.change_pool(UNITY, self.unity)
            table.emit(UnityAwarded(points=self.unity))
        for fencer in self._fencers(table) if self.experience else ():
            require_fencer(fencer)
            if (total := fencer.sheet.experience + self.experience) > _MOST_EXPERIENCE:
                raise Refusal("lames.advancement", "too_much", most=_MOST_EXPERIENCE)
            table.emit(ExperienceAwarded(combatant=fencer.id, points=self.experience))
            table.amend(fencer.id, sheet=replace(fencer.sheet, experience=total))

    def _fencers(self, table: Table) -> list[Fighter]:
        if self.targets:
            return [table[id] for id in self.targets]
        everyone = table.state.combatants.values()
        return [pc for pc in everyone if pc.kind == "pc" and not pc.sheet.extra]


class Advance(Command, tag="lames.advance"):
    """In a scene, raise something by one level, or learn a feint or a botte."""

    actor: CombatantId
    kind: Literal["skill", "relation", "contact", "district", "feint", "botte"]
    id: Annotated[Id, about("A skill or `fencing`, the other Blade, or the thing's own id.")]
    pay: Literal["unity", "experience"]
    technique: Annotated[Botte | None, about("The feint or botte that is learned.")] = None

    def decide(self, table: Table) -> None:
        fencer = table[self.actor]
        table.require_phase("scene")
        require_fencer(fencer)
        if fencer.status == "dead":
            raise Refusal("lames.defeat", "actor", actor=fencer)
        if self.pay == UNITY and self.kind not in ("skill", "relation"):
            raise Refusal("lames.advancement", "experience_only")
        level: int | None
        if self.kind in ("feint", "botte"):
            sheet, name, price = self._learn(fencer.sheet)
            level = None
        elif self.technique is not None:
            raise Invalid("/technique", Text("error.not_a_technique"))
        else:
            sheet, name, level = improved(table.state, fencer, self.kind, self.id)
            price = price_of(self.kind, level, self.pay)
        check_room(sheet, self.kind, level or 0)
        if self.pay == UNITY:
            spend_unity(table, fencer, price, "lames.advancement")
        else:
            sheet = paid(sheet, price)
        table.emit(
            Advanced(
                actor=self.actor, kind=self.kind, name=name, level=level, pay=self.pay, points=price
            )
        )
        table.amend(self.actor, sheet=sheet)

    def _learn(self, sheet: Sheet) -> tuple[Sheet, str, int]:
        """The sheet with the technique, its name, and its price."""
        if (new := self.technique) is None:
            raise Invalid("/technique", Text("error.needs_technique"))
        if new.id != self.id:
            raise Invalid("/technique/id", Text("error.same_id", id=self.id))
        if self.kind == "feint" and new.figures != 1:
            raise Invalid("/technique/figures", Text("error.feint_figures"))
        check_effect(new.effect, "/technique/effect")
        if any(known.id == new.id for known in getattr(sheet, f"{self.kind}s")):
            raise Refusal("lames.advancement", "known", name=new.name)
        if self.kind == "botte":
            sheet = replace(sheet, bottes=(*sheet.bottes, new))
        else:
            feint = Feint(id=new.id, name=new.name, school=new.school, effect=new.effect)
            sheet = replace(sheet, feints=(*sheet.feints, feint))
        return sheet, new.name, _tuition(sheet.school, new.school)


def improved(state: Encounter, fencer: Fighter, kind: str, id: str) -> tuple[Sheet, str, int]:
    """The sheet with one more level, the name of what has it, and that level."""
    if kind != "relation":
        return raised(fencer.sheet, kind, id)
    other = next((one for one in state.others(fencer) if goes_by(one, id)), None)
    if other is None and goes_by(fencer, id):
        raise Refusal("lames.advancement", "self")
    bond = relation_with(fencer, other) if other else None
    sheet, _, level = raised(fencer.sheet, kind, bond.with_ if bond else id)
    if bond and other and id == other.name:
        # A name still reads well once the other has left, where an id says nothing.
        bonds = {each.with_: each for each in sheet.relations if each.with_ != bond.with_}
        bonds[id] = Relation(with_=id, level=level)
        sheet = replace(sheet, relations=tuple(bonds.values()))
    return sheet, other.name if other else id, level


def _tuition(own: School | None, taught_by: School | None) -> int:
    if own is None or taught_by is None or own.name.casefold() == taught_by.name.casefold():
        return 5
    return 7 if own.suit == taught_by.suit else 10
