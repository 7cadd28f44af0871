"""Actors exported from Foundry VTT, by the systems `l5r4` and `l5r4-enhanced`."""

from collections.abc import Mapping
from typing import Any

from arbitre.engine import EVERY_ROLL, Imported, Text
from arbitre.games.l5r4.importers import gear
from arbitre.games.l5r4.importers.bonuses import Bonus
from arbitre.games.l5r4.importers.conventions import insight_rank
from arbitre.games.l5r4.importers.draft import Draft
from arbitre.games.l5r4.importers.fields import Field, peek
from arbitre.games.l5r4.importers.foundry_creatures import has_human_ranks, read_creature
from arbitre.games.l5r4.importers.foundry_effects import Effects, system_of
from arbitre.games.l5r4.importers.foundry_training import (
    NAMED,
    SYSTEMS,
    read_abilities,
    read_schools,
    standing,
    track,
)
from arbitre.games.l5r4.importers.names import read_skill, split_list
from arbitre.games.l5r4.importers.reader import Reader
from arbitre.games.l5r4.sheet import Armor, Traits

_TRAITS = {name[:3]: name for name in Traits.__struct_fields__}
_NO_PLACE = ("wealth",)
_UNPLAYED = ("wounds.mod", "wounds.healingStaminaMod", "movement.modifier", "bonuses")
_STATS = {
    "armor_tn": "armorTn.mod armor_tn.mod",
    "reduction": "armorTn.reductionMod",
    "wound_penalty": "woundsPenaltyMod",
}


class Foundry(Reader):
    """Imports a pc or an npc that was exported from Foundry VTT."""

    def recognises(self, data: Mapping[str, Any]) -> bool:
        declared = peek(data, "_stats.systemId") or peek(data, "flags.exportSource.system")
        if declared:
            return str(declared).lower() in SYSTEMS
        marks = ("traits.sta", "traits.wil", "suffered")
        return any(peek(data, f"{at}.{m}") is not None for at in ("system", "data") for m in marks)

    def fill(self, draft: Draft, file: Field, options: Field) -> Imported:
        kind = file["type"].word()
        if kind not in ("pc", "npc"):
            raise file["type"].mismatch(Text("file.actor"))
        is_pc, system = kind == "pc", system_of(file)
        draft.note(system["notes"].prose())
        read_abilities(draft, file)
        effects = Effects(draft, file)
        traits = _traits(draft, system, effects, is_pc)
        void = effects.integer("rings.void", 0, 10, None if is_pc else 0)
        _read_items(draft, file["items"].items(), effects)
        _read_modifiers(draft, system, effects)
        draft.carry(system["suffered"], _void_left(system), void)
        fields: dict[str, Any] = {"traits": traits, "void": void, **standing(draft, file, effects)}
        fields |= draft.tracks(honor=track(system, effects, "honor"))
        if is_pc:
            fields["insight_rank"] = _insight_rank(draft, system, effects, traits, void)
            fields["earth_multiplier"] = draft.earth_multiplier(system["woundsMultiplier"])
        else:
            fields["insight_rank"] = effects.integer("insight", 0, 10) or 1
            earth = min(traits.stamina, traits.willpower)
            fields["creature"] = read_creature(draft, system, effects, earth)
            if has_human_ranks(system, earth):
                fields["earth_multiplier"] = draft.earth_multiplier(system["woundsMultiplier"])
            if draft.armor is None and (worn := system["armor.bonus"].integer(0, 200, 0)):
                draft.armor = Armor(id="armor", armor_tn=worn)
        read_schools(draft, file, fields["insight_rank"])
        _warn_of_the_rest(draft, system, is_pc)
        effects.warn_of_the_rest()
        return draft.finish(file["name"].text(), "pc" if is_pc else "npc", **fields)


def _traits(draft: Draft, system: Field, effects: Effects, is_pc: bool) -> Traits:
    """The rings that the file stores are stale, so only the traits count."""
    scores = {}
    for key, name in _TRAITS.items():
        scores[name] = effects.integer(f"traits.{key}", 1 if is_pc else 0, 20, None)
        if scores[name] == 0:
            scores[name] = 1
            draft.warn("trait_raised", system["traits"][key], name=name)
    return Traits(**scores)


def _void_left(system: Field) -> Field:
    ring = system["rings.void"]
    return ring["value"] if isinstance(ring.value, dict) else Field(None)


def _insight_rank(draft: Draft, system: Field, effects: Effects, traits: Traits, void: int) -> int:
    earned = insight_rank(traits, void, sum(skill.rank for skill in draft.skills.values()))
    stored = effects.integer("insight", 0, 10)
    if not stored or peek(system.value, "insight.autoCalculate") is True:
        return earned
    if earned > stored:
        draft.warn("insight_stale", system["insight"], stored=stored, earned=earned)
    return stored


def _read_modifiers(draft: Draft, system: Field, effects: Effects) -> None:
    paths = (f"initiative.{name}Mod initiative.{name}_mod" for name in ("roll", "keep", "total"))
    limits = (20, 20, 1_000)
    rolled, kept, flat = (effects.integer(p, -n, n) for p, n in zip(paths, limits, strict=True))
    draft.add_bonus(Bonus(system["initiative"], "initiative", (rolled, kept, flat)))
    for stat, path in _STATS.items():
        draft.add_bonus(Bonus(system, stat, (0, 0, effects.integer(path, -1_000, 1_000))))


def _read_items(draft: Draft, items: list[Field], effects: Effects) -> None:
    worn: list[tuple[int, Field]] = []
    for item in items:
        with draft.reading(item):
            kind, name, system = item["type"].word(), item["name"].text(), system_of(item)
            if kind == "skill":
                _read_skill(draft, item, effects)
            elif kind in ("weapon", "bow"):
                _read_weapon(draft, item, is_bow=kind == "bow" or system["isBow"].flag())
            elif kind in NAMED:
                continue
            elif kind != "armor":
                draft.leave_out(item, kind, name)
            elif (system["equipped"] or system["equiped"]).flag():
                worn.append((system["bonus"].integer(0, 200, 0), item))
            else:
                draft.warn("armor_not_worn", item, name=name)
    for _, item in sorted(worn, key=lambda each: -each[0]):
        with draft.reading(item):
            _read_armor(draft, item)


def _read_armor(draft: Draft, item: Field) -> None:
    name, system = item["name"].text(), system_of(item)
    if draft.armor is not None:
        draft.warn("armor_second", item, name=name)
        return
    numbers, kind = (system["bonus"], system["reduction"]), system["armorType"].word()
    draft.armor = gear.make_armor(draft, item, name, *numbers, kind)


def _read_skill(draft: Draft, item: Field, effects: Effects) -> None:
    name, system = item["name"].text(), system_of(item)
    id, emphases = read_skill(name)
    if not id:
        draft.leave_out(item, "skill", name)
        return
    emphases += split_list(system["emphasis"].text())
    emphases += [each.text() for each in system["trainedEmphases"].items()]
    draft.add_skill(item, id, system["rank"].integer(0, 10, 0), emphases)

    def bonus(part: str, most: int) -> int:
        field = system[f"{part}Bonus"] or system[f"{part}_bonus"]
        own = field.integer(-most, most, 0)
        return effects.apply(f"bonuses.skill.{name}.{part}", field, own, -most, most)

    rolled, kept, flat = bonus("roll", 20), bonus("keep", 20), bonus("total", 1_000)
    draft.add_bonus(Bonus(item, EVERY_ROLL, (rolled, kept, flat), name, id))


def _read_weapon(draft: Draft, item: Field, *, is_bow: bool) -> None:
    name, system = item["name"].text(), system_of(item)
    stats: dict[str, Any]
    if is_bow:
        stats = {
            "strength": system["str"].integer(0, 10) if system["str"] else None,
            "range": gear.metres(system["range"].number(0, 3_000, 0)),
        }
        if system["arrow"].word() not in ("", "willow"):
            draft.warn("arrows", system["arrow"], name=system["arrow"].text())
    else:
        dice = (system[f"damage{part}"].integer(0, 99, 0) for part in ("Roll", "Keep"))
        stats = {"damage": gear.notation(*dice)}
    stats |= {
        "skill": gear.skill_of(system["associatedSkill"]),
        "size": gear.size_of(system["size"]),
    }
    gear.add_weapon(draft, item, name, marked=system["nemuranai"].flag(), **stats)
    unusual = {
        "explodesOn": system["explodesOn"].integer(0, 99, 10) not in (0, 10),
        "explodes": not system["explodes"].flag(default=True),
        "addsStrength": not system["addsStrength"].flag(default=True),
        "freeRaises": system["freeRaises"].is_set(),
        "rules": bool(system["rules"]),
        "specialRules": bool(system["specialRules"].prose()),
    }
    if keys := tuple(f"`{key}`" for key, differs in unusual.items() if differs):
        draft.warn("weapon_rules", item, name=name, keys=keys)


def _warn_of_the_rest(draft: Draft, system: Field, is_pc: bool) -> None:
    formula = not is_pc and system["woundMode"].word() == "formula"
    unplayed = [*_UNPLAYED, *([] if formula else ["woundsMod"])]
    if system["movement.multiplier"].number(0, 100, 1) != 1:
        unplayed.append("movement.multiplier")
    for path in unplayed:
        if system[path].is_set():
            draft.warn("not_played", system[path], name=path)
    if system["notes"].prose() and not is_pc:
        draft.warn("creature_notes", system["notes"])
    if draft.gauges.get("wounds") and not is_pc:
        draft.warn("npc_wounds", system["suffered"])
    draft.leave_out_fields(system, _NO_PLACE)
