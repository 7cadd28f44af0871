"""Initiative, attacks, Armor TN and reduction.

A creature's are fixed as printed. A person's follow from traits and gear, so that stances, duels
and bows work, and a modifier makes up any difference from what is printed.
"""

import re
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from arbitre.engine import fold
from arbitre.games.l5r4.derived import attack_pool, damage_pool, initiative_pool, protection
from arbitre.games.l5r4.equipment import ARMORS, UNARMED, WEAPONS
from arbitre.games.l5r4.importers.bonuses import gap
from arbitre.games.l5r4.importers.conventions import ACTION, says_simple
from arbitre.games.l5r4.importers.names import free_id, make_id, mentioned
from arbitre.games.l5r4.importers.stat_blocks import words
from arbitre.games.l5r4.importers.stat_blocks.block import Block
from arbitre.games.l5r4.importers.stat_blocks.layout import Section
from arbitre.games.l5r4.importers.stat_blocks.words import (
    DICE,
    any_of,
    is_nothing,
    plain,
    split,
    trimmed,
)
from arbitre.games.l5r4.pools import Pool

_PARTS = ("rolled", "kept", "flat")
_OR = re.compile(r"\s(?:or|ou|and|et)\s")
_SOURCE = re.compile(rf"\b(?:{any_of(words.SOURCES)})\b")
_AGAINST = re.compile(r"(\d+|none|aucune?) (?:against|vs\.?|versus|contre|face a\w*) (.+)")
_FILLER = re.compile(
    r"\b(?:or|and|ou|et|the|le|la|les|l|de|d|en|weapons?|armes?|attacks?|attaques?)\b"
)
_ARMORED = re.compile(
    r"(?:(\d+) )?(?:in|with|w/|en|avec) [a-z' ]{0,30}arm(?:ou?r|ure)[a-z' ]{0,30}"
)


class Printed(NamedTuple):
    """An attack roll or a damage roll, as a block gives it."""

    section: Section
    text: str
    name: str
    pool: Pool
    simple: bool


def read_initiative(block: Block) -> None:
    for section in block.sections("initiative"):
        if not (dice := DICE.match(plain(section.text))):
            block.leave(section)
            continue
        if block.is_person:
            _make_up(block, section, "initiative", _pool(dice), initiative_pool(block.sheet))
        else:
            block.set(section, creature={"initiative": _pool(dice).formula})
        if trimmed(section.text[dice.end() :]):
            block.leave(section, code="block_in_part")


def read_protection(block: Block) -> None:
    found = []
    for section in block.sections("armor_tn", "reduction"):
        if match := re.fullmatch(r"(\d{1,4})\b(.*)", plain(section.text), re.DOTALL):
            found.append((section, _with_remarks(block, section, int(match[1]), match[2])))
        elif not is_nothing(section.text):
            block.leave(section)
    for section, printed in found:
        if block.is_person:
            usual = protection(block.sheet)[section.kind]
            _make_up(block, section, section.kind, Pool(0, 0, printed), Pool(0, 0, usual))
        else:
            block.set(section, creature={section.kind: printed})


def read_attacks(block: Block) -> None:
    """Damage goes with the attack of the same name, or else with the one in the same place."""
    attacks, damages = (list(_printed(block, kind)) for kind in ("attacks", "damage"))
    by_name = {fold(damage.name): damage for damage in reversed(damages) if damage.name}
    shared = len(damages) == 1 and not damages[0].name
    pairs = {attack: by_name.get(fold(attack.name)) for attack in attacks}
    matched = set(pairs.values())
    spare = [damage for damage in damages if damage not in matched]
    unpaired = [attack for attack, damage in pairs.items() if damage is None]
    if shared or len(unpaired) == len(spare):
        pairs |= dict(zip(unpaired, cycle(spare)))
        spare = [] if unpaired else spare
    for attack, damage in pairs.items():
        if damage is None:
            block.leave(attack.section, attack.text, "block_no_damage")
        elif not _add_weapon(block, attack, damage):
            _add_natural_attack(block, attack, damage)
    for damage in spare:
        block.leave(damage.section, damage.text)


def _with_remarks(block: Block, section: Section, number: int, remarks: str) -> int:
    """The number in armour, if another is given for that."""
    understood = True
    for remark in filter(None, map(trimmed, re.split(r"[()]|[,;] ?(?=\d)", remarks))):
        armored, armor = _ARMORED.fullmatch(remark), mentioned(remark, "armor")
        if section.kind == "reduction" and (sources := _by_source(remark)):
            known = block.sheet.nature.reduction_by_source
            block.set(section, creature={"reduction_by_source": known | sources})
        elif armored or (armor and not re.search(r"\d|\b(?:without|sans|no)\b", remark)):
            number = int(armored[1]) if armored and armored[1] else number
            if armor in ARMORS:
                block.set(section, armor={"id": armor})
        else:
            understood = False
    if not understood:
        block.leave(section, code="block_in_part")
    return number


def _by_source(remark: str) -> dict[str, int]:
    match = _AGAINST.fullmatch(remark)
    if not match or re.search(r"\w", _FILLER.sub("", _SOURCE.sub("", match[2]))):
        return {}
    points = int(match[1]) if match[1].isdigit() else 0
    sources = [source.lastgroup or "" for source in _SOURCE.finditer(match[2])]
    # `Fire magic` is neither all fire nor all magic.
    qualified = re.search(
        r"(?:fire|air|earth|water|void) (?:magic|spell)|(?:magie|sorts?) d", match[2]
    )
    return {} if qualified else dict.fromkeys(sources, points)


def _printed(block: Block, kind: str) -> Iterator[Printed]:
    for section in block.sections(kind):
        for item in _items(section.text):
            if not (dice := DICE.search(plain(item))):
                block.leave(section, "" if is_nothing(item) else item)
                continue
            rest = f"{item[: dice.start()]},{item[dice.end() :]}"
            parts = (trimmed(part) for part in re.split("[(),]", ACTION.sub("", rest)))
            name, *remarks = [part for part in parts if fold(part)] or [""]
            if re.search(r"\d|^(?:\+|plus\b)", name):
                name, remarks = "", [name]
            if remarks or DICE.search(plain(rest)):
                block.leave(section, item, "block_in_part")
            yield Printed(section, item, name, _pool(dice), says_simple(rest))


def _items(text: str) -> list[str]:
    """One for each roll, with the words around it."""
    if all(map(_is_one_roll, lines := text.split("\n"))):
        text = ";".join(lines)
    items: list[str] = []
    for part in split(_OR.sub(",", text) if len(DICE.findall(plain(text))) > 1 else text, ",;/•"):
        if items and not (DICE.search(plain(part)) and DICE.search(plain(items[-1]))):
            items[-1] += f", {part}"
        else:
            items.append(part)
    return items


def _is_one_roll(line: str) -> bool:
    whole = line.count("(") == line.count(")") and not line.endswith(",")
    return whole and len(DICE.findall(plain(line))) == 1 and not re.search(r"[,;] [^()]*$", line)


def _pool(dice: re.Match[str]) -> Pool:
    return Pool(int(dice[1]), int(dice[2]), int(dice[4] + dice[5]) if dice[5] else 0)


def _add_weapon(block: Block, attack: Printed, damage: Printed) -> bool:
    """A weapon of the tables, if it is a ranged one or its bearer has the skill."""
    name, sheet = attack.name or damage.name, block.sheet
    weapon = WEAPONS.get(mentioned(name, "weapon") or "")
    if not weapon or not (weapon.is_ranged or sheet.rank(weapon.skill)):
        return False
    if any(each.id == weapon.id for each in sheet.weapons):
        block.leave(attack.section, f"{attack.text}; {damage.text}")
        return True
    label = None if fold(name) == fold(weapon.id) else name
    if not block.add(attack.section, attack.text, "weapons", {"id": weapon.id, "label": label}):
        return True
    for on, printed, derive in (("attack", attack, attack_pool), ("damage", damage, damage_pool)):
        usual = derive(block.sheet, weapon)
        # A modifier is tied to a skill, so the first weapon of each settles it.
        if all(WEAPONS[each.id].skill != weapon.skill for each in sheet.weapons):
            _make_up(block, printed.section, on, printed.pool, usual, weapon.skill)
        elif any(gap(printed.pool, usual)):
            block.leave(printed.section, printed.text, "block_other_dice")
    if attack.simple and not sheet.weapons:
        block.set(attack.section, simple_attacks=True)
    elif attack.simple != sheet.simple_attacks:
        block.leave(attack.section, attack.text, "block_in_part")
    return True


def _add_natural_attack(block: Block, attack: Printed, damage: Printed) -> None:
    name, sheet = attack.name or damage.name, block.sheet
    taken = {
        UNARMED.id,
        *(each.id for each in sheet.nature.attacks),
        *(w.id for w in sheet.weapons),
    }
    natural = {
        "id": free_id(make_id(name) or "attack", taken),
        "label": name[:1].upper() + name[1:] or block.texts.label("word", "attack"),
        "attack": attack.pool.formula,
        "damage": damage.pool.formula,
        "simple": attack.simple,
    }
    block.set(attack.section, attack.text, creature={"attacks": (*sheet.nature.attacks, natural)})


def _make_up(
    block: Block, section: Section, on: str, printed: Pool, usual: Pool, skill: str | None = None
) -> None:
    if amounts := {part: n for part, n in zip(_PARTS, gap(printed, usual), strict=True) if n}:
        label = block.texts.label("word", "stat_block")
        block.add(
            section,
            section.text,
            "modifiers",
            {"label": label, "on": on, "skill": skill, **amounts},
        )
