"""From the names that players type to the game's ids."""

import re
from collections.abc import Container
from functools import cache
from itertools import count
from typing import get_args

from arbitre.engine import Language, Texts, Vocabulary, fold, read_catalogue, slug
from arbitre.games.l5r4.spelling import MACRO_SKILLS

# The skills that the rules use, in the other languages that Foundry's sheet is offered in.
_ABROAD = {
    "skill.athletics": ("Atletismo", "Athletik", "Атлетика"),
    "skill.battle": ("Batalla", "Batalha", "Schlacht"),
    "skill.defense": ("Defensa", "Defesa", "Verteidigung", "Защита"),
    "skill.heavy_weapons": ("Armas pesadas", "Schwere Waffen", "Тяжёлое оружие"),
    "skill.kenjutsu": ("Кендзюцу", "Кэндзюцу"),
    "skill.knives": ("Cuchillos", "Facas", "Messer", "Ножи"),
    "skill.medicine": ("Medicina", "Medizin", "Медицина"),
    "skill.meditation": ("Meditación", "Meditação", "Медитация"),
    "skill.polearms": ("Armas de asta", "Armas de haste", "Stangenwaffen"),
    "skill.spears": ("Lanzas", "Lanças", "Speere", "Копья"),
    "skill.staves": ("Bastones", "Bastões", "Stäbe", "Посохи"),
    "skill.stealth": ("Sigilo", "Furtividade", "Heimlichkeit", "Скрытность"),
}


@cache
def vocabulary() -> Vocabulary:
    own = [Texts(each, read_catalogue("arbitre.games.l5r4", each)) for each in get_args(Language)]
    return Vocabulary([*own, Texts("en", _ABROAD)])


def make_id(name: str) -> str:
    """Empty if the name has no Latin letter or digit."""
    return "_".join(re.findall("[a-z0-9]+", slug(name)))[:70].rstrip("_")


def free_id(wanted: str, taken: Container[str]) -> str:
    candidates = (wanted if number == 1 else f"{wanted}_{number}" for number in count(1))
    return next(id for id in candidates if id not in taken)


def split_list(text: str) -> list[str]:
    return [part for each in re.split("[,;]", text) if fold(part := each.strip())]


def read_skill(name: str) -> tuple[str, list[str]]:
    """The id and the emphases in `Athlétisme (Natation)` or `Lore: Law`."""
    head, *details = (part.strip() for part in re.split(r"[()\[\]:]| [-–—] ", name))
    details = [detail for detail in details if fold(detail)]
    id = vocabulary().in_family(head, "skill") or make_id(head)
    # `Lore (Heraldry)` is `lore_heraldry`, not an emphasis of `lore`.
    if id in MACRO_SKILLS and details:
        id = make_id(f"{id} {details.pop(0)}")
    return id, [emphasis for detail in details for emphasis in split_list(detail)]


def is_known_skill(id: str) -> bool:
    return id.partition("_")[0] in MACRO_SKILLS or vocabulary().in_family(id, "skill") == id


def mentioned(name: str, family: str) -> str | None:
    """The one thing of a family that some words of a name stand for, as in `Father's katana`."""
    words = re.findall(r"[\w-]+", name)
    found = set()
    for size in (4, 3, 2, 1):
        for at in range(len(words) - size + 1):
            run = words[at : at + size]
            if all(run) and (id := vocabulary().in_family(" ".join(run), family)):
                # No part of `art de la guerre` names anything else.
                words[at : at + size] = [""] * size
                found.add(id)
    return found.pop() if len(found) == 1 else None
