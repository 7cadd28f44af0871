"""The character sheet, as people read it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import asdict

from arbitre.engine import Layout, Line, Section, Tap, Text, label
from arbitre.games.lames import wounds
from arbitre.games.lames.checks import Check
from arbitre.games.lames.levels import title_of
from arbitre.games.lames.melee import Attack, Strike
from arbitre.games.lames.relations import goes_by
from arbitre.games.lames.sheet import FENCING, Acquaintance, Botte, Feint, Sheet, Weapon
from arbitre.games.lames.shooting import Shoot, ranged_weapons
from arbitre.games.lames.skills import SKILLS, as_listed, own_skills, rank_in
from arbitre.games.lames.state import Fighter, Table
from arbitre.games.lames.techniques import FireBotte, UseFeint
from arbitre.games.lames.trials import Trial, trial


def layout(table: Table, fighter: Fighter) -> Layout:
    sheet = fighter.sheet
    scores = asdict(sheet.characteristics) if sheet.characteristics else {}
    suits = [Line(Text("sheet.suit", suit=suit), score) for suit, score in scores.items()]
    bonds = [Line(_name_of(table, bond.with_), bond.level) for bond in sheet.relations]
    sections = [
        Section(label("field", "characteristics"), suits, style="tiles"),
        Section(Text("sheet.combat"), list(_combat(sheet)), style="tiles"),
        Section(label("field", "weapons"), [_weapon(table, fighter, w) for w in sheet.weapons]),
        *_skills(table, fighter),
        Section(label("field", "feints"), list(map(_technique, sheet.feints))),
        Section(label("field", "bottes"), list(map(_technique, sheet.bottes))),
        Section(label("field", "relations"), bonds),
        Section(label("field", "contacts"), _acquaintances(sheet.contacts)),
        Section(label("field", "districts"), _acquaintances(sheet.districts)),
    ]
    if sheet.school is None:
        return Layout(sections, [label("field", "extra")])
    school = Text("sheet.school", name=sheet.school.name, suit=sheet.school.suit)
    experience = Text("sheet.score", name=label("field", "experience"), value=sheet.experience)
    return Layout(sections, [school, experience])


def _combat(sheet: Sheet) -> Iterator[Line]:
    if extra := sheet.extra:
        for id in ("attacks", "defenses", "difficulty"):
            yield Line(label("field", id), getattr(extra, id))
    else:
        yield Line(label("field", FENCING), sheet.fencing, notes=[Text("sheet.each_assault")])
    if armor := sheet.armor:
        partial = None if armor.complete else Text("sheet.partial")
        yield Line(label("field", "protection"), armor.protection, notes=[partial])


def _weapon(table: Table, fighter: Fighter, weapon: Weapon) -> Line:
    ranged = weapon in ranged_weapons(fighter)
    bonus = wounds.damage_bonus(fighter, skill="shooting" if ranged else None)
    damage = wounds.damage_of(weapon.kind) + bonus
    name = label("weapon", weapon.id)
    notes = [
        label("kind", weapon.kind),
        Text("sheet.damage", amount=damage),
        Text("sheet.fired") if weapon.id in fighter.state.assault.fired else None,
    ]
    if not ranged:
        several = len(fighter.sheet.weapons) - len(ranged_weapons(fighter)) > 1
        chosen = {"weapon": weapon.id} if several else {}
        tap = Tap(Strike) if fighter.sheet.extra else Tap(Attack, **chosen)
        return Line(name, notes=notes, tap=tap)
    shot = trial(table, fighter.id, "shooting", None, purposes=("check", "attack"))
    return Line(name, notes=notes, roll=_draw(shot), tap=Tap(Shoot, weapon=weapon.id))


def _skills(table: Table, fighter: Fighter) -> Iterator[Section]:
    sheet = fighter.sheet

    def line(id: str, name: Text | str, field: str) -> Line:
        check = trial(table, fighter.id, id, None)
        notes = [Text("sheet.suit", suit=check.suit)]
        tap = Tap(Check, **{field: id})
        return Line(name, rank_in(sheet, id), notes=notes, roll=_draw(check), tap=tap)

    known = [*[FENCING] * bool(sheet.fencing), *(skill.id for skill in sheet.skills)]
    lines = [line(id, label("skill", id), "skill") for id in known]
    lines += [line(id, id, "other_skill") for id in own_skills(sheet)]
    yield Section(label("field", "skills"), lines, alphabetical=True)
    others = [
        line(id, label("skill", id), "skill") for id in SKILLS if as_listed(sheet, id) not in known
    ]
    yield Section(Text("sheet.unlisted"), others, alphabetical=True, folded=True)


def _draw(check: Trial) -> Text:
    return Text("sheet.cards", count=check.cards, bonus=check.bonus or None)


def _technique(technique: Feint) -> Line:
    effect, school = technique.effect, technique.school
    keys = (f"sheet.effect.{effect.kind}", f"kind.{effect.kind}")
    notes = [
        Text(keys, amount=effect.amount, suit=effect.suit),
        Text("sheet.school", name=school.name, suit=school.suit) if school else None,
    ]
    if not isinstance(technique, Botte):
        return Line(technique.name, notes=notes, tap=Tap(UseFeint, feint=technique.id))
    notes.append(Text("sheet.figures", count=technique.figures))
    return Line(technique.name, notes=notes, tap=Tap(FireBotte, botte=technique.id))


def _name_of(table: Table, other: str) -> Text | str:
    for each in table.state.combatants.values():
        if not each.hidden and goes_by(each, other):
            return each.name
    return title_of("relation", other)


def _acquaintances(known: Iterable[Acquaintance]) -> list[Line]:
    return [Line(each.name or label("contact", each.id), each.level) for each in known]
