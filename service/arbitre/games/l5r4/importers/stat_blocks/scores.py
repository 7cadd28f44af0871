"""Rings, traits, standing and skills."""

import re
from collections.abc import Iterator

from arbitre.games.l5r4.importers.conventions import insight_rank
from arbitre.games.l5r4.importers.names import is_known_skill, read_skill
from arbitre.games.l5r4.importers.stat_blocks import words
from arbitre.games.l5r4.importers.stat_blocks.block import Block
from arbitre.games.l5r4.importers.stat_blocks.layout import RINGS, Section
from arbitre.games.l5r4.importers.stat_blocks.words import any_of, is_nothing, plain, split, word_in
from arbitre.games.l5r4.sheet import RINGS as TRAITS_OF

_SCORE = re.compile(rf"\b(?:{any_of(words.RINGS | words.TRAITS)})\b(?=\W*?(\d+|-))")
_STANDING = re.compile(r"([+-]?\d{1,3}(?:[.,]\d)?)(?!\d)(.*)", re.DOTALL)
_SKILL = re.compile(r"(\D+?)[ :]*(\d{1,2}) ?(\([^()]*\))?")


def printed_scores(block: Block) -> dict[str, int]:
    """Each ring and trait, as it is first given."""
    return {id: score for _, id, score in reversed(list(_scores(block)))}


def read_rings(block: Block) -> None:
    """A trait that is not printed is at its ring."""
    scores, sections = printed_scores(block), block.sections(RINGS)
    for section in dict.fromkeys(at for at, id, score in _scores(block) if scores[id] != score):
        block.leave(section, code="block_out_of_range")
    missing = []
    for ring, pair in TRAITS_OF.items():
        traits = {trait: scores.get(trait, scores.get(ring)) for trait in pair}
        given = {trait: score for trait, score in traits.items() if score is not None}
        missing += [trait for trait in pair if trait not in given]
        lower = min(given.values(), default=0)
        if given and block.set(sections[0], traits=given) and scores.get(ring, lower) != lower:
            block.warn("block_ring", sections[0], ring=ring, printed=scores[ring], lower=lower)
    if "void" in scores:
        block.set(sections[0], void=scores["void"])
    if missing:
        block.warn("block_no_traits", block.first, names=tuple(f"`{each}`" for each in missing))


def read_standing(block: Block) -> None:
    for section in block.sections("honor", "glory", "infamy", "social_status", "taint"):
        _read_number(block, section)


def read_insight(block: Block) -> None:
    """The printed rank, or else the schools' together, or else what rings and skills earn."""
    sheet = block.sheet
    earned = insight_rank(sheet.traits, sheet.void, sum(skill.rank for skill in sheet.skills))
    taught = sum(school.rank or 1 for school in sheet.schools or ())
    block.set(block.first, insight_rank=min(10, taught) or earned)
    for section in block.sections("schools"):
        if match := words.INSIGHT.search(plain(section.text)):
            block.set(section, insight_rank=int(match[1]))
    for section in block.sections("insight_rank"):
        _read_number(block, section)


def read_skills(block: Block) -> None:
    for section in block.sections("skills"):
        # A list with a skill on each line has no commas.
        text = re.sub(r"(?<=\d)( \([^()]*\))?\s+(?=[^\s(])", r"\1,", section.text)
        for item in split(text):
            match = _SKILL.fullmatch(item)
            id, emphases = read_skill(f"{match[1]} {match[3] or ''}") if match else ("", [])
            if not match or not id:
                block.leave(section, "" if is_nothing(item) else item)
                continue
            skill = {"id": id, "rank": int(match[2]), "emphases": emphases}
            if block.add(section, item, "skills", skill) and not is_known_skill(id):
                block.warn("skill_unknown", section, id=id)


def _scores(block: Block) -> Iterator[tuple[Section, str, int]]:
    for section in block.sections(RINGS):
        for match in _SCORE.finditer(plain(section.text)):
            printed = match.groups()[-1]
            yield section, word_in(match), 0 if printed == "-" else int(printed)


def _read_number(block: Block, section: Section) -> None:
    if match := _STANDING.fullmatch(section.text):
        number = float(match[1].replace(",", "."))
        if block.set(section, **{section.kind: int(number) if number.is_integer() else number}):
            block.leave(section, section.text if words.trimmed(match[2]) else "")
    elif not is_nothing(section.text):
        block.leave(section)
