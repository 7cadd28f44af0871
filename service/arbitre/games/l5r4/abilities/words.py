"""The words that the game's abilities are written in, and where each can stand."""

from collections.abc import Callable

from arbitre.engine import Entry, Glossary, Role, Text, label
from arbitre.games.l5r4.abilities.checking import slips
from arbitre.games.l5r4.spelling import MACRO_SKILLS

_WEAPONS = ("weapon", "weapon_kind", "conjured", "size", "skill")
_FAMILIES = {
    "skill": ("skill", "skill_group"),
    "trait": ("trait", "trait_group", "ring"),
    "weapon": _WEAPONS,
    "wielding": _WEAPONS,
    "off_hand": _WEAPONS,
    "summon": ("weapon", "conjured"),
    "hold": ("stance",),
    "maneuver": ("maneuvers",),
    "cost": ("maneuvers",),
    "spell": ("ring", "keyword"),
    "ignore": ("condition",),
    "suffer": ("condition",),
    "forbid": ("forbidden",),
    "trained": ("skill",),
    "school": ("skill", "skill_group"),
    "strikes_as": ("source",),
    "entry": ("talent", "category"),
    "deficient": ("ring",),
}
_OF_AN_ENTRY = ("has", "active", "using", "ability", "used_today")
_PRICES = ("void", "honor", "slot")
SUFFERED = ("blinded", "dazed", "fatigued")
_ONLY = {"suffer": SUFFERED, "ignore": (*SUFFERED, "afraid", "entangled", "prone", "stunned")}
"""The other conditions are more than a penalty, and cannot be switched."""


class Words(Glossary):
    """The game's words, of which specialties, emphases and the ids of entries are open lists."""

    solitary = (
        *("trait.*", "ring.*", "skill.*", "school.*", "steady_traits", "honor_rank", "negate"),
        *("insight", "xp_cost", "advantage_cost", "starting.*"),
        *("any_clans_school", "several_schools", "brotherhood_prices"),
        *("healthy_wounds", "wounds_counted", "wounds_per_rank", "wound_earth", "daily_healing"),
        *("ignore_wounds", "undying", "soak", "fall", "drowning", "ignore.*", "suffer.*"),
        *("void_rest", "void_limit", "void_regained", "void_regained_to", "void_worth"),
        *("void_withheld", "void_price", "void_magic", "keep_void", "tea_void"),
        *("speed", "terrain_penalty", "free_steps", "most_steps", "move_limit"),
        *("creep_percent", "creep_freely", "mount_cost", "dismount_cost"),
        *("hold.*", "stance_actions", "any_stance_mounted", "center_at_once", "keep_defense"),
        *("draw_cost", "summon.*", "samurai_weapon", "weapon_grapple", "range_percent"),
        *("throw_steps", "cost.*", "feint_limit", "focus_margin"),
        *("forbid.action", "forbid.attack", "forbid.cast", "forbid.other"),
        *("forbid.move", "forbid.simple_move", "forbid.free_move"),
    )
    unnamed = (
        *("cheat_death", "healed", "no_void"),
        *("any_ring", "spell_ward", "spell_fails"),
    )
    reserved = (*Glossary.reserved, "dueling", "casting", "grappled")
    bare = (
        *Glossary.bare,
        *("trait.*", "ring.*", "skill.*", "school.*", "steady_traits", "honor_rank"),
        *("healthy_wounds", "wounds_counted", "wounds_per_rank", "wound_earth"),
        *("ignore_wounds", "undying", "ignore.*", "suffer.*", "center_at_once"),
        *("void_worth", "void_withheld", "void_magic", "keep_void"),
    )
    amounts = (
        *Glossary.amounts,
        *("ability_damage", "ability_healing", "initiative_roll", "soak", "battle", "defense"),
        *("fall", "drowning"),
    )

    def __init__(self, package: str, named: Callable[[str], Entry | None]) -> None:
        """`named` finds one of the game's abilities by its id."""
        super().__init__(package, _FAMILIES)
        self._named = named

    def arguments(self, family: str) -> list[str]:
        return [id for id in super().arguments(family) if id in _ONLY.get(family, (id,))]

    def argument(self, family: str, id: str) -> Text | None:
        if id not in _ONLY.get(family, (id,)):
            return None
        if known := super().argument(family, id):
            return known
        macro, _, specialty = id.partition("_")
        if family in ("skill", "trained") and macro in MACRO_SKILLS and specialty:
            return label("skill", id)
        if family == "starting" and id.startswith("skill."):
            return self.argument("skill", id.removeprefix("skill."))
        if family == "rival":
            return self.name("fact", id)
        if family in (*_OF_AN_ENTRY, "spell") and (entry := self._named(id)):
            return Text("plain", text=entry.label)
        if family in (*_OF_AN_ENTRY, "emphasis", "gauge", "clan"):
            mistyped = id in ("", "*") or slips(id, self.arguments(family))
            return None if mistyped else label(family, id)
        return None

    def knows(self, role: Role, word: str) -> bool:
        family, _, id = word.removeprefix("target.").removeprefix("giver.").partition(".")
        match role:
            case "price":
                usable = family in _PRICES
            case "resource":
                usable = word != "slot.same"
            case "trait" | "skill":
                usable = not self._is_group(role, word)
            case "stat" | "number" if family in ("trait", "skill"):
                ring = role == "stat" and family == "trait" and id in self.arguments("ring")
                usable = not (ring or self._is_group(family, id))
            case _:
                usable = True
        return usable and super().knows(role, word)

    def is_of_a_combatant(self, role: Role, word: str) -> bool:
        rolled = word.startswith("skill.") if role == "fact" else word == "honor_bonus"
        return not rolled and super().is_of_a_combatant(role, word)

    def _is_group(self, family: str, id: str) -> bool:
        return id in self.arguments(f"{family}_group") and id not in MACRO_SKILLS
