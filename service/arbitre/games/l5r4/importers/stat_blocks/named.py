"""What a stat block lists by name: schools, advantages, spells, gear and special abilities."""

import re

from msgspec.structs import asdict

from arbitre.games.l5r4.abilities.catalogue import taught_by
from arbitre.games.l5r4.abilities.effects import trait_of
from arbitre.games.l5r4.equipment import ARMORS, WEAPONS
from arbitre.games.l5r4.importers.fields import LONGEST_NAME
from arbitre.games.l5r4.importers.items import Clues, named, number_in
from arbitre.games.l5r4.importers.matching import find
from arbitre.games.l5r4.importers.names import make_id, vocabulary
from arbitre.games.l5r4.importers.stat_blocks import words
from arbitre.games.l5r4.importers.stat_blocks.block import Block
from arbitre.games.l5r4.importers.stat_blocks.layout import LOOSE, Section
from arbitre.games.l5r4.importers.stat_blocks.words import (
    any_of,
    is_nothing,
    plain,
    split,
    trimmed,
    word_in,
)
from arbitre.games.l5r4.importers.training import gift_of, stated_gift
from arbitre.games.l5r4.state import at_rest

_FIELDS = {"school": "schools", "spell": "spells"}
_SCHOOL = re.compile(r"(\D+?)[ ,/:(-]*(?:\b(?:rank|rang) ?:? ?)?(\d{1,2})\)?", re.IGNORECASE)
_ELEMENTS = "|".join(words.RINGS.values())
_SPELL_GROUP = re.compile(rf"\((?:{_ELEMENTS})(?: \d)?\):?|\b(?:{_ELEMENTS})(?: \d)? ?:")
_NATURE = re.compile(rf"(?:{any_of(words.NATURES)})(?: ?:? ?\(?(\d{{1,2}})\)?)?(?: ?([:(.-].*))?")
_RANKED = ("fear", "swift")
_LONGEST_NAME = 60
_LONGEST_LIST = 300


def read_schools(block: Block) -> None:
    affinity, deficiency = _leanings(block)
    for section in block.sections("schools"):
        text = _without(words.INSIGHT, section.text, ";")
        for item in split(re.sub(r"(?<=\d) ?[/,]|(?<=\d\)) ?[/,]", ";", text), ";"):
            match = _SCHOOL.fullmatch(item)
            name = trimmed(match[1]) if match else item
            if re.match(r"(?:none|aucune?)\b", plain(name)):
                block.leave(section, "" if is_nothing(item) else item)
            else:
                rank = int(match[2]) if match else number_in(item) or 1
                clues = Clues(rank=rank, affinity=affinity, deficiency=deficiency)
                _add(block, section, "school", name, clues)


def read_talents(block: Block) -> None:
    for section in block.sections("advantages", "disadvantages", "kata"):
        kind = section.kind.removesuffix("s")
        both = kind == "advantage" and re.search("d[ie]sad?vantage", plain(section.heading))
        for index, half in enumerate(split(section.text, "/") if both else [section.text]):
            for name in split(half, ",;•"):
                _add(block, section, "disadvantage" if index else kind, name)
    # A printed trait is the one that is rolled, with any weakness already counted.
    fighter, printed = at_rest(block.sheet), asdict(block.sheet.traits)
    traits = {name: 2 * score - trait_of(fighter, name) for name, score in printed.items()}
    if traits != printed:
        block.set(block.first, traits=traits)


def read_spells(block: Block) -> None:
    for section in block.sections("spells"):
        for name in split(_without(_SPELL_GROUP, section.text, ","), ",;•"):
            _add(block, section, "spell", name.rstrip("*"))
    sheet, leanings = block.sheet, _leanings(block)
    stated = stated_gift(*leanings) if sheet.spells and any(leanings) else None
    if gift := gift_of(sheet.schools or (), sheet.spells or (), sheet.insight_rank, stated):
        block.set(block.first, shugenja=gift)


def read_outfit(block: Block) -> None:
    """Only weapons and armour have a place on the sheet."""
    for section in block.sections("outfit"):
        rest = []
        for item in split(section.text):
            armor = vocabulary().in_family(item, "armor")
            weapon = vocabulary().in_family(item, "weapon")
            weapons = ("katana", "wakizashi") if plain(item) == "daisho" else (weapon,)
            if armor in ARMORS and not block.sheet.armor:
                block.set(section, item, armor={"id": armor})
            elif weapons[0] in WEAPONS:
                sheet = block.sheet
                held = [each.id for each in sheet.weapons] + [
                    each.id for each in sheet.nature.attacks
                ]
                for id in (id for id in weapons if id not in held):
                    block.add(section, item, "weapons", {"id": id})
            elif not is_nothing(item):
                rest.append(item)
        block.leave(section, ", ".join(rest))


def read_special(block: Block) -> None:
    for section in block.sections("special", LOOSE):
        left = [item for item in _abilities(section.text) if not _read_nature(block, section, item)]
        for item in left if section.kind == "special" else [" ".join(left)]:
            block.leave(section, "" if is_nothing(item) else item)
    for section in block.sections("other"):
        if not _lists_techniques(block, section.text):
            block.leave(section)


def _lists_techniques(block: Block, text: str) -> bool:
    """Whether it only names those that its schools bring."""
    taught = {each.id for school in block.sheet.schools or () for each in taught_by(school)}
    matches = (find("technique", name[:LONGEST_NAME]) for name in split(text, ",;•"))
    return all(match and match.entry.id in taught and not match.details for match in matches)


def _without(pattern: re.Pattern[str], text: str, separator: str) -> str:
    cuts = [0, *(at for match in pattern.finditer(plain(text)) for at in match.span()), len(text)]
    return separator.join(text[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True))


def _abilities(text: str) -> list[str]:
    """One for each bullet, paragraph or `Name:`, and for each of a list that holds a known one."""
    items: list[str] = []
    for line in re.sub(" (?=•)", "\n", text).split("\n"):
        if not items or _opens_ability(items[-1], line):
            items.append(line)
        else:
            items[-1] += f" {line}"
    return [
        part
        for item in items
        if trimmed(item)
        for part in (split(item) if _is_list(item) else [item.strip().lstrip(words.BULLETS + " ")])
    ]


def _opens_ability(before: str, line: str) -> bool:
    if not line or line[0] in words.BULLETS:
        return True
    titled = re.match(r"[^:.,]{1,40}:", line) is not None
    return line[0].isupper() and (titled or _is_list(line) or _is_list(before))


def _is_list(text: str) -> bool:
    parts = split(text) if len(text) <= _LONGEST_LIST else []
    short = all(len(re.sub(r"\(.*\)", "", part).split()) <= 4 for part in parts)
    return short and any(_NATURE.fullmatch(plain(part)) for part in parts)


def _read_nature(block: Block, section: Section, item: str) -> bool:
    match = _NATURE.fullmatch(plain(trimmed(item)))
    if not match:
        return False
    id = word_in(match)
    rank, more = match.groups()[-2:]
    if (id in _RANKED) != (rank is not None):
        return False
    if block.set(section, item, creature={id: int(rank) if rank else True}) and more:
        block.leave(section, item, "block_in_part")
    return True


def _leanings(block: Block) -> tuple[str, str]:
    """As in `Affinity: Fire`, or `Affinity/Deficiency: Fire/Water`."""
    text = plain(block.text)
    if both := re.search(r"affinit\w+ ?/ ?deficien\w+\W+(\w+) ?/ ?(\w+)", text):
        return both[1], both[2]
    found = (re.search(rf"{side}\w+\W+(\w+)", text) for side in ("affinit", "deficien"))
    affinity, deficiency = (match[1] if match else "" for match in found)
    return affinity, deficiency


def _add(block: Block, section: Section, kind: str, name: str, clues: Clues | None = None) -> None:
    if is_nothing(name):
        return
    found = named(kind, name[:LONGEST_NAME], block.language, clues or Clues())
    item, field = found.item, _FIELDS.get(kind, "abilities")
    held = getattr(block.sheet, field) or ()
    taken = [(each.id, getattr(each, "choice", None)) for each in held]
    too_long = len(name) > (LONGEST_NAME if found.known and not item.label else _LONGEST_NAME)
    if not make_id(name) or (item.id, getattr(item, "choice", None)) in taken or too_long:
        block.leave(section, name)
    elif block.add(section, name, field, item):
        if code := found.warning:
            entry, rank = found.known and found.known.label, getattr(item, "rank", None)
            code = "block_no_rule" if code == "no_rule" else code
            block.warn(code, section, name=name, entry=entry, rank=rank)
        block.leave(section, name if found.details else "", "block_in_part")
