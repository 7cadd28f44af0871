"""`.l5r` saves of L5R Character Manager, which hold a character's purchases, not its scores."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from arbitre.engine import Imported, Invalid, Text, fold, read_formula, slug, unknown
from arbitre.games.l5r4.entries import School
from arbitre.games.l5r4.equipment import BOW_SKILL
from arbitre.games.l5r4.importers import gear
from arbitre.games.l5r4.importers.conventions import insight_rank
from arbitre.games.l5r4.importers.draft import Draft
from arbitre.games.l5r4.importers.fields import Field, peek, within
from arbitre.games.l5r4.importers.manager_modifiers import read_modifier
from arbitre.games.l5r4.importers.manager_training import (
    NAMED,
    Purchases,
    read_training,
    school_of,
    standing,
    title,
)
from arbitre.games.l5r4.importers.names import vocabulary
from arbitre.games.l5r4.importers.reader import Reader
from arbitre.games.l5r4.pools import read_pool
from arbitre.games.l5r4.sheet import LONGEST_DICE, Traits

_TRAITS = (
    *("stamina", "willpower", "reflexes", "awareness"),
    *("strength", "perception", "agility", "intelligence"),
)
_BOUGHT = ("rank", "attrib", "void", "skill", "emph")
_MASTERIES = {"ma_insight_plus_3": 3, "ma_insight_plus_7": 7}
_NO_PLACE = ("money", "outfit", "properties")
_RANGE = re.compile(r"(.*?) ?(?:['’]|ft\.?|feet|pieds|(m|mètres|metres|meters))?", re.IGNORECASE)


class CharacterManager(Reader):
    """Imports a `.l5r` save of L5R Character Manager, by adding up its purchases."""

    options = ("family_trait", "school_trait", "honor")

    def recognises(self, data: Mapping[str, Any]) -> bool:
        return any(peek(data, key) is not None for key in ("advans", "starting_traits"))

    def fill(self, draft: Draft, file: Field, options: Field) -> Imported:
        if file["step_0"]:
            raise Invalid(file["step_0"].pointer, Text("file.too_old"))
        bought: Purchases = defaultdict(list)
        for advancement in file["advans"].items():
            bought[advancement["type"].word()].append(advancement)
        draft.training.clan = file["clan"].word()
        draft.note(file["extra_notes"].prose())
        first = next(map(school_of, bought["rank"]), None)
        traits, void = _scores(file, bought, _bonuses(draft, file, options, first))
        honor = _honor(draft, file["honor"], options["honor"], first)
        read_training(draft, bought)
        _read_skills(draft, bought)
        for weapon in file["weapons"].items():
            with draft.reading(weapon):
                _read_weapon(draft, weapon)
        with draft.reading(file["armor"]):
            _read_armor(draft, file["armor"])
        for modifier in file["modifiers"].items():
            with draft.reading(modifier):
                read_modifier(draft, modifier)
        left = file["void_points"]
        if left and not left.is_set():
            # The tool starts at zero, and most players never touch it.
            draft.warn("void_untracked", left)
        draft.carry(file["wounds"], left if left.is_set() else Field(None), void)
        multiplier = draft.earth_multiplier(file["health_multiplier"])
        _warn_of_the_rest(draft, file, bought)
        return draft.finish(
            file["name"].text(),
            "pc",
            traits=traits,
            void=void,
            honor=honor,
            insight_rank=insight_rank(traits, void, _skill_points(draft, file, bought)),
            earth_multiplier=multiplier,
            **standing(draft, file, bought),
        )


def _bonuses(draft: Draft, file: Field, options: Field, school: School | None) -> list[str]:
    """The traits that family and school raise, which the save only names."""
    raised, known, field = [], (*_TRAITS, "void"), file["family"]
    family = draft.training.set_family(field, title(field)) if field else None
    sources = {"family_trait": (field, family), "school_trait": (file["advans"], school)}
    for name, (field, entry) in sources.items():
        word = options[name].text() or (entry and (entry.trait or "none"))
        if not word:
            draft.warn(f"{name}_needed", field)
        elif trait := vocabulary().among(word, known):
            raised.append(trait)
        elif fold(word) not in ("none", "aucun"):
            raise unknown(options[name].pointer, word, (*known, "none"))
    return raised


def _scores(file: Field, bought: Purchases, bonuses: list[str]) -> tuple[Traits, int]:
    gains = Counter(
        [*bonuses, *(_TRAITS[each["attrib"].integer(0, 7)] for each in bought["attrib"])]
    )
    starts = file["starting_traits"].items()
    if len(starts) != len(_TRAITS):
        raise Invalid(file["starting_traits"].pointer, Text("file.eight", count=len(starts)))
    scores = {
        trait: within(start, start.integer(0, 20) + gains[trait], 1, 20)
        for trait, start in zip(_TRAITS, starts, strict=True)
    }
    start = file["starting_void"]
    void = start.integer(0, 10) + gains["void"] + len(bought["void"])
    return Traits(**scores), within(start, void, 0, 10)


def _honor(draft: Draft, field: Field, option: Field, school: School | None) -> float:
    offset = round(field.number(-10, 10, 0), 2)
    if option and offset:
        draft.warn("honor_offset", field, offset=offset)
    if option:
        return option.number(0, 10)
    if school is None or school.honor is None:
        draft.warn("honor_needed", field)
        return 0
    return draft.tracks(honor=(field, school.honor + offset))["honor"]


def _read_skills(draft: Draft, bought: Purchases) -> None:
    ranks: defaultdict[str, list[Field]] = defaultdict(list)
    emphases: defaultdict[str, list[Field]] = defaultdict(list)
    for field in [*_school_skills(bought), *(each["skill"] for each in bought["skill"])]:
        ranks[_skill_id(field)].append(field)
    for rank in bought["rank"]:
        for name, listed in rank["emphases"].entries().items():
            emphases[_skill_id(Field(name, listed.pointer))] += listed.items()
    for each in bought["emph"]:
        emphases[_skill_id(each["skill"])].append(each["text"])
    for id in ranks | emphases:
        for field in (ranks[id] or emphases[id])[-1:]:
            rank_of = within(field, len(ranks[id]), 0, 10)
            draft.add_skill(field, id, rank_of, [each.text() for each in emphases[id]])


def _school_skills(bought: Purchases) -> list[Field]:
    return [skill for rank in bought["rank"] for skill in rank["skills"].items()]


def _skill_id(field: Field) -> str:
    if id := gear.skill_of(field):
        return id
    raise field.mismatch(Text("file.skill"))


def _skill_points(draft: Draft, file: Field, bought: Purchases) -> int:
    """The tool's second method leaves out skills of rank 1, and its third only those not taught."""
    method = file["insight_calculation"].integer(1, 3, 1)
    taught = set(map(_skill_id, _school_skills(bought))) if method == 3 else set()
    ranks = (s.rank for s in draft.skills.values() if method == 1 or s.rank > 1 or s.id in taught)
    rules = (each["rule"].word() for group in bought.values() for each in group)
    return sum(ranks) + sum(_MASTERIES.get(rule, 0) for rule in rules)


def _read_weapon(draft: Draft, weapon: Field) -> None:
    name, skill = weapon["name"].text(), gear.skill_of(weapon["skill_id"])
    tags = [tag.word() for tag in weapon["tags"].items()]
    strength, damage = weapon["strength"].integer(0, 10, 0) or None, _damage(weapon["dr"])
    named_arrow = {"arrow", "arrows", "fleche", "fleches"} & {*tags, *slug(name).split("_")}
    if not strength and (named_arrow or (skill == BOW_SKILL and damage)):
        draft.warn("arrows", weapon, name=name)
        return
    # A blade that can be thrown has a range too, which here would keep it out of melee.
    ranged = strength or ("ranged" in tags and "melee" not in tags)
    gear.add_weapon(
        draft,
        weapon,
        name,
        skill=skill,
        damage=damage,
        strength=strength,
        range=_range(weapon["range"]) if ranged else None,
        size=next(filter(None, map(gear.size_named, tags)), None),
    )
    if keys := tuple(f"`{key}`" for key in ("dr_alt", "rule") if weapon[key].is_set()):
        draft.warn("weapon_rules", weapon, name=name, keys=keys)


def _read_armor(draft: Draft, armor: Field) -> None:
    if armor["tn"].is_set() or armor["rd"].is_set() or armor["name"]:
        draft.armor = gear.make_armor(draft, armor, armor["name"].text(), armor["tn"], armor["rd"])


def _damage(field: Field) -> str | None:
    """None for a bow, and for the few weapons that deal a fixed number of wounds."""
    if not field or field.text().isdecimal():
        return None
    try:
        pool = read_pool(typed := field.text())
    except Invalid:
        raise field.mismatch(Text("file.dice")) from None
    if not (pool.rolled or pool.kept):
        return None
    words = read_formula(typed).words
    written = f"{pool.formula} # {words}" if words else pool.formula
    field.check_count(len(written), LONGEST_DICE, "characters")
    return written


def _range(field: Field) -> int | None:
    found = _RANGE.fullmatch(field.text())
    assert found, "any one line matches"
    distance = Field(found[1], field.pointer)
    if found[2]:
        return round(distance.number(1, 1_000))
    return gear.metres(distance.number(0, 3_000, 0))


def _warn_of_the_rest(draft: Draft, file: Field, bought: Purchases) -> None:
    for kind, group in bought.items():
        for each in group if kind not in (*_BOUGHT, *NAMED) else ():
            with draft.reading(each):
                draft.leave_out(each, kind, (each[kind] or each["desc"]).text())
    for rank in bought["rank"]:
        if outfit := tuple(each.text() for each in rank["outfit"].items()):
            draft.warn("outfit", rank["outfit"], names=outfit)
        if rank["skills_to_choose"]:
            draft.warn("skills_to_choose", rank["skills_to_choose"])
    if file["health_base_multiplier"].integer(0, 100, 5) != 5:
        draft.warn("not_played", file["health_base_multiplier"], name="health_base_multiplier")
    draft.leave_out_fields(file, _NO_PLACE)
