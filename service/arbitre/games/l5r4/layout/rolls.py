"""The sections of the sheet whose lines are rolled, each with the pool that the rules give now."""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import replace

from arbitre.engine import Line, Roll, Section, Situation, Tap, Text, label
from arbitre.games.l5r4.abilities.effects import skill_of, trait_of
from arbitre.games.l5r4.checks import Check
from arbitre.games.l5r4.entries import Element, Spell
from arbitre.games.l5r4.equipment import WeaponStats
from arbitre.games.l5r4.fighting import aiming, weapons
from arbitre.games.l5r4.fighting.attacks import Attack
from arbitre.games.l5r4.fighting.damage import damage_dice
from arbitre.games.l5r4.magic import gift, prayers, slots
from arbitre.games.l5r4.magic.casting import Cast
from arbitre.games.l5r4.options import Rules
from arbitre.games.l5r4.rolling import PLAIN, Feat, pool_roll
from arbitre.games.l5r4.sheet import RINGS, Ring, Trait
from arbitre.games.l5r4.skills import SKILLS, kind_of
from arbitre.games.l5r4.social.naming import own_emphases
from arbitre.games.l5r4.state import Fighter, Table


def rings(rules: Rules, fighter: Fighter) -> Section:
    def line(family: str, id: str, *parts: Line) -> Line:
        roll, tap = _untargeted(Feat(rules, fighter, "check", id)), Tap(Check, **{family: id})
        return Line(label(family, id), trait_of(fighter, id), roll=roll, tap=tap, parts=parts)

    lines = [
        line("ring", ring, *(line("trait", trait) for trait in RINGS.get(ring, ())))
        for ring in get_args(Ring)
        if ring != "void" or fighter.sheet.void
    ]
    gauges = ["void"] if fighter.sheet.void else []
    return Section(Text("sheet.rings"), lines, style="tiles", gauges=gauges)


def skills(rules: Rules, fighter: Fighter) -> Iterator[Section]:
    """Those of the sheet, and then the game's others, which anyone may try."""
    sheet = fighter.sheet
    own = [_skill(rules, fighter, skill.id) for skill in sheet.skills]
    yield Section(label("field", "skills"), own, alphabetical=True)
    others = [_skill(rules, fighter, id) for id in SKILLS if not sheet.skill(id)]
    hint = Text("sheet.unskilled_hint")
    yield Section(Text("sheet.unskilled"), others, hint=hint, alphabetical=True, folded=True)


def arms(table: Table, fighter: Fighter) -> Section:
    lines = [_weapon(table, fighter, weapon) for weapon in weapons.weapons_of(fighter).values()]
    return Section(label("field", "weapons"), lines)


def spells(rules: Rules, fighter: Fighter) -> Section:
    known = sorted(gift.spells_of(fighter.sheet).values(), key=_spell_order)
    gauges = [gauge.id for gauge in slots.gauges(fighter.sheet)]
    lines = [_spell(rules, fighter, spell) for spell in known]
    return Section(label("field", "spells"), lines, gauges=gauges)


def _untargeted(feat: Feat) -> Roll:
    """A roll with no TN drops what would be added to one, which a sheet has to show."""
    return replace(replace(feat, tn=0).roll(), target_number=None)


def _skill(rules: Rules, fighter: Fighter, id: str) -> Line:
    def rolled(name: Text | str, with_trait: str, /, **chosen: str) -> Line:
        feat = Feat(rules, fighter, "check", with_trait, id, emphasis=(chosen.get("emphasis"),))
        return Line(name, roll=_untargeted(feat), tap=Tap(Check, skill=id, **chosen))

    name, rank = label("skill", id), skill_of(fighter, id) or None
    emphases = own_emphases(fighter, id)
    if (kind := kind_of(id)) is None:
        traits = [rolled(label("trait", each), each, trait=each) for each in get_args(Trait)]
        return Line(name, rank, notes=list(emphases.values()), parts=traits)
    plain = rolled(name, kind.trait)
    return Line(
        name,
        rank,
        notes=[label("ring" if kind.trait == "void" else "trait", kind.trait)],
        roll=plain.roll,
        tap=plain.tap,
        parts=[rolled(text, kind.trait, emphasis=each) for each, text in emphases.items()],
    )


def _weapon(table: Table, fighter: Fighter, weapon: WeaponStats) -> Line:
    main, second = weapons.hands_of(fighter)
    off_hand = weapon.id == second != main
    feat = aiming.attack_feat(table, fighter.id, None, weapon, PLAIN, *[aiming.OFF_HAND] * off_hand)
    if weapon.is_ranged:
        shot = aiming.shooting(fighter, weapon, "willow_leaf", None)
        feat = replace(feat, adjustments=(*feat.adjustments, *shot))
    blow = Situation(fighter, facts=feat.facts, skill=weapon.skill, rules=table.rules)
    damage = pool_roll(blow, "damage", damage_dice(blow, weapon))
    reach = weapon.is_ranged and aiming.range_of(fighter, weapon, "willow_leaf")
    sheathed = table.in_combat and weapons.draw_cost(fighter, weapon)
    return Line(
        weapons.name_of(weapon),
        notes=[
            Text("sheet.damage", formula=damage.dice.formula),
            Text("sheet.range", metres=reach) if reach else None,
            label("field", "marked") if weapon.marked else None,
            label("detail", "weapon") if weapon.id == main else None,
            label("detail", "off_hand") if off_hand else None,
        ],
        roll=_untargeted(feat),
        tap=Tap(Attack, weapon=weapon.id),
        current=weapon.id in (main, second),
        parts=[Line(Text("sheet.draw"), tap=Tap(weapons.Ready, weapon=weapon.id))]
        if sheathed
        else (),
    )


def _spell_order(spell: Spell) -> tuple[int, int]:
    """By element and then by level, with those of any element last."""
    return (*slots.ELEMENTS, None).index(spell.element), spell.level or 1


def _spell(rules: Rules, fighter: Fighter, spell: Spell) -> Line:
    def casting(element: Element) -> Roll:
        situation = prayers.situation_of(fighter, spell, element).but(rules=rules)
        return prayers.plain_roll(situation, element)

    elements = [
        Line(label("ring", each), roll=casting(each), tap=Tap(Cast, spell=spell.id, element=each))
        for each in (() if spell.element else gift.KAMI)
    ]
    return Line(
        spell.label or label("spell", spell.id),
        notes=[
            label("field", "memorised") if spell.memorised else None,
            Text("sheet.secret") if spell.secret else None,
        ],
        description=spell,
        roll=casting(spell.element) if spell.element else None,
        tap=Tap(Cast, spell=spell.id) if spell.element else None,
        parts=elements,
    )
