"""What other tools and printed adventures write alike."""

import re

from arbitre.games.l5r4.advancement.insight import PER_RING, rank_for
from arbitre.games.l5r4.sheet import RINGS, Traits

PENALTIES = {
    "healthy": 0,
    "nicked": 3,
    "grazed": 5,
    "hurt": 10,
    "injured": 15,
    "crippled": 20,
    "down": 40,
    "out": 40,
}
"""The wound ranks of the published game."""

ACTION = re.compile(r"\b(?:action )?(simple|complexe?)(?: action)?\b", re.IGNORECASE)
"""The action that an attack takes, which is written beside its name."""


def says_simple(text: str) -> bool:
    return any(kind.lower() == "simple" for kind in ACTION.findall(text))


def insight_rank(traits: Traits, void: int, skill_points: int) -> int:
    rings = sum(min(getattr(traits, trait) for trait in pair) for pair in RINGS.values()) + void
    return rank_for(PER_RING * rings + skill_points)
