"""Reads stat blocks that were pasted as plain text, in English or French."""

import re

from msgspec.structs import astuple, replace

from arbitre.engine import Imported, Language
from arbitre.games.l5r4.importers.bonuses import without_doubles
from arbitre.games.l5r4.importers.fields import LONGEST_NAME
from arbitre.games.l5r4.importers.reader import worded_in
from arbitre.games.l5r4.importers.stat_blocks import fighting, named, scores, wounds
from arbitre.games.l5r4.importers.stat_blocks.block import Block
from arbitre.games.l5r4.importers.stat_blocks.layout import blocks_in
from arbitre.games.l5r4.importers.stat_blocks.words import trimmed
from arbitre.games.l5r4.options import Rules
from arbitre.games.l5r4.sheet import Creature

# Each may depend on what those before it have read.
_READERS = (
    wounds.read_wounds,
    scores.read_rings,
    scores.read_standing,
    scores.read_skills,
    named.read_schools,
    scores.read_insight,
    named.read_talents,
    wounds.hold_wounds,
    named.read_spells,
    named.read_special,
    fighting.read_attacks,
    named.read_outfit,
    fighting.read_initiative,
    fighting.read_protection,
)
_OWN_FILE = re.compile(r"^[ -]*cr[eé]ature ?:\s*(?:\{|\n )", re.MULTILINE)


def read_stat_blocks(text: str, rules: Rules, language: Language) -> tuple[Imported, ...]:
    if _OWN_FILE.search(text):
        return ()
    with worded_in(language) as texts:
        return tuple(_read(Block(sections, rules, texts)) for sections in blocks_in(text))


def _read(block: Block) -> Imported:
    for read in _READERS:
        read(block)
    name, sheet = _name(block), without_doubles(block.sheet)
    if sheet.creature == Creature() and all(astuple(sheet.traits)):
        sheet = replace(sheet, creature=None)
    return Imported(name=name, kind="npc", sheet=sheet, warnings=block.warnings, notes=block.notes)


def _name(block: Block) -> str:
    names = block.sections("name")
    for section in names[1:]:
        block.leave(section)
    if names and (name := trimmed(names[0].text)[:LONGEST_NAME]):
        return name
    block.warn("block_no_name", block.first)
    return block.texts.label("word", "unnamed")
