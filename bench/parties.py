"""The four pcs of a real table: plain samurai, or a party with schools and spells."""

from typing import Any

from bench.fights import SHEET

Party = dict[str, dict[str, Any]]
"""Sheets, by name."""

SPELL = "fury_of_osanowo"
"""What the shugenja casts on each of her turns."""
_SPELLS = (
    *(SPELL, "envious_flames", "katana_of_fire", "jade_strike", "armor_of_earth"),
    *("path_to_inner_peace", "reversal_of_fortunes", "tempest_of_air", "the_fires_from_within"),
)


def _trained(school: str, *abilities: str, **more: object) -> dict[str, Any]:
    return {
        **SHEET,
        "insight_rank": 2,
        "schools": [{"id": school, "rank": 2}],
        "abilities": [{"id": id} for id in abilities],
        **more,
    }


PLAIN: Party = {f"Samurai {number}": SHEET for number in range(1, 5)}
SCHOOLED: Party = {
    "Kakita": _trained("crane_kakita_bushi_school", "quick", "prodigy"),
    "Hida": _trained("crab_hida_bushi_school", "large", "striking_as_earth"),
    "Akodo": _trained("lion_akodo_bushi_school", "leadership", "luck"),
    "Isawa": _trained(
        "phoenix_isawa_shugenja_school",
        "friend_of_the_elements_fire",
        schools=[{"id": "phoenix_isawa_shugenja_school", "rank": 2, "affinity": "fire"}],
        spells=[{"id": id} for id in _SPELLS],
    ),
}
