"""The game's options, and the sheet of a fencer or an extra."""

from typing import Annotated, Literal, get_args

from msgspec import UNSET, Meta, UnsetType, field

from arbitre import engine
from arbitre.engine import (
    Amount,
    Id,
    Invalid,
    Name,
    Names,
    Record,
    Text,
    about,
    check_unique,
    not_exactly_one,
)
from arbitre.games.lames.cards import Suit

HIGHEST_RANK = 30
MOST_ENTRIES = 50

Rank = Annotated[int, Meta(ge=0, le=HIGHEST_RANK)]
Short = Meta(max_length=MOST_ENTRIES)
_A_PC = Meta(extra_json_schema={"x-pc": True})
_OF_A_FENCER = Meta(extra_json_schema={"x-required-with": "characteristics"})

SkillId = Literal[
    "athletics",
    "authority",
    "brawling",
    "riding",
    "willpower",
    "craft",
    "resourcefulness",
    "deceit",
    "stealth",
    "vigilance",
    "intrigue",
    "trade",
    "persuasion",
    "seduction",
    "strategy",
    "learning",
    "investigation",
    "medicine",
    "technique",
    "shooting",
    "creation",
    "debrouille",
    "occultisme",
    "fencing",
]
FENCING = "fencing"
SAME_SKILL = {"creation": "craft", "debrouille": "resourcefulness"}
"""The second edition's names for two of the skills."""
NAMES = Names("arbitre.games.lames", "skill", "weapon", aliases=SAME_SKILL)

WeaponKind = Literal["natural", "blade", "thrown", "firearm"]
RANGED = ("thrown", "firearm")
_USUAL_KINDS = {"pistol": "firearm", "musket": "firearm", "fists": "natural", "claws": "natural"}
_PRESETS = {id: {"kind": kind} for id, kind in _USUAL_KINDS.items()}
EffectKind = Literal[
    "keep_lead",
    "shift_value",
    "change_suit",
    "extra_attacks",
    "extra_defenses",
    "extra_damage",
    "ignore_armor",
    "draw",
    "keep_card",
    "strip_attacks",
    "strip_defenses",
    "disarm",
    "bleed",
    "eliminate",
    "narrative",
]


class Rules(engine.Rules, tag="lames"):
    """The options of Les Lames du Cardinal."""

    weapon_damage: Annotated[
        Literal["both", "tenacity_first"],
        about("A weapon's damage comes off both gauges, or off vitality once tenacity is gone."),
    ] = "both"
    panache_damage: Annotated[
        Literal["weapon", "one"], about("A point of panache deals the weapon's damage, or 1.")
    ] = "weapon"
    push: Annotated[bool, about("More black cards may be laid with an attack, as panache.")] = True
    recovery_deck: Annotated[
        Literal[78, 56], about("The day's recovery card is drawn with the arcana, or without.")
    ] = 78


class Characteristics(Record):
    """One score for each suit."""

    griffe: Rank
    souffle: Rank
    sang: Rank
    ecaille: Rank


class School(Record):
    """A school of fencing. Sister schools have the same suit."""

    name: Name
    suit: Suit


class Skill(Record):
    """A skill, whose rank is the number of cards that a check draws."""

    id: SkillId
    rank: Rank


class OtherSkill(Record):
    """A skill outside the game's list, which a check names in `other_skill`."""

    id: Annotated[Id, about("Its name, such as `Jeu de paume`.")]
    rank: Rank
    suit: Suit = "ecaille"


class Weapon(Record):
    """A weapon, which commands name by its id."""

    id: Annotated[Id, Meta(extra_json_schema={"x-presets": _PRESETS})]
    kind: WeaponKind = "blade"


class Armor(Record):
    """Armour. Unless it is complete, it protects on an even arcanum only."""

    protection: Rank
    complete: bool = False


class Relation(Record):
    """A bond with another Blade: so many cards can be given to them in an assault."""

    with_: Annotated[Id, about("Their combatant id, character id or name."), _A_PC] = field(
        name="with"
    )
    level: Rank


class Acquaintance(Record):
    """A contact, or a district that one knows."""

    id: Id
    name: Name | None = None
    level: Rank = 1


class Effect(Record):
    """What a feint or a botte does."""

    kind: EffectKind
    amount: Annotated[int, Meta(ge=-20, le=20), about("Negative only for `shift_value`.")] = 1
    suit: Annotated[Suit | None, about("For `change_suit`.")] = None


class Feint(Record):
    """A trick that goes with a card."""

    id: Id
    name: Name
    school: Annotated[School | None, about("By default, the fencer's own.")] = None
    effect: Effect


class Botte(Feint):
    """A secret thrust, prepared by laying figures of one's school."""

    figures: Annotated[int, Meta(ge=1, le=4), about("How many figures it takes.")] = 1


class Extra(Record):
    """Someone who plays no cards, and has so many attacks and defences in each assault."""

    attacks: Rank
    defenses: Rank
    tenacity: Annotated[int, Meta(ge=1, le=1_000)]
    difficulty: Annotated[Rank, about("The difficulty of shooting at them.")] = 1


class Sheet(engine.Sheet, tag="lames"):
    """A fencer, who has `characteristics`, `fencing` and a `school`; or an `extra`."""

    one_of = (("characteristics", "extra"),)

    characteristics: Characteristics | None = None
    fencing: Annotated[Rank | None, about("The cards drawn for each assault."), _OF_A_FENCER] = None
    school: Annotated[School | None, _OF_A_FENCER] = None
    extra: Extra | None = None
    skills: Annotated[tuple[Skill, ...], Short] = ()
    boxes: Annotated[int, Meta(ge=1, le=1_000), about("Full tenacity and vitality.")] = 8
    weapons: Annotated[tuple[Weapon, ...], Short] = ()
    armor: Armor | None = None
    relations: Annotated[tuple[Relation, ...], Short] = ()
    contacts: Annotated[tuple[Acquaintance, ...], Short] = ()
    districts: Annotated[tuple[Acquaintance, ...], Short] = ()
    feints: Annotated[tuple[Feint, ...], Short] = ()
    bottes: Annotated[tuple[Botte, ...], Short] = ()
    experience: Annotated[Amount, about("Points not yet spent.")] = 0
    # A write that leaves this out keeps it, since an older client does not know of it.
    other_skills: Annotated[tuple[OtherSkill, ...], Short] | UnsetType | None = UNSET

    def other_skill(self, name: str) -> OtherSkill | None:
        wanted = NAMES.key(name)
        return next((own for own in self.other_skills or () if NAMES.key(own.id) == wanted), None)


def listed_skill(name: str) -> str | None:
    """The skill of the game's list that a name stands for, in either language."""
    return NAMES.among(name, get_args(SkillId))


def check_sheet(sheet: Sheet) -> None:
    if (sheet.characteristics is None) == (sheet.extra is None):
        raise not_exactly_one("/characteristics", Sheet.one_of[0])
    for name in ("fencing", "school"):
        if not sheet.extra and getattr(sheet, name) is None:
            raise Invalid(f"/{name}", Text("error.fencer_needs", field=name))
    for name in ("fencing", "school", "feints", "bottes"):
        if sheet.extra and getattr(sheet, name):
            raise Invalid(f"/{name}", Text("error.not_for_extras", field=name))
    for name in ("skills", "weapons", "contacts", "districts", "feints", "bottes"):
        check_unique(f"/{name}", (entry.id for entry in getattr(sheet, name)))
    _check_skills(sheet)
    others = [relation.with_ for relation in sheet.relations]
    for index, other in enumerate(others):
        if other in others[:index]:
            raise Invalid(f"/relations/{index}/with", Text("error.id_taken", id=other))
    for name in ("feints", "bottes"):
        for index, technique in enumerate(getattr(sheet, name)):
            check_effect(technique.effect, f"/{name}/{index}/effect")


def _check_skills(sheet: Sheet) -> None:
    ids = [skill.id for skill in sheet.skills]
    for index, id in enumerate(ids):
        if id == FENCING:
            raise Invalid(f"/skills/{index}/id", Text("error.fencing_apart"))
        if (twin := SAME_SKILL.get(id)) in ids:
            raise Invalid(f"/skills/{index}/id", Text("error.same_skill", id=id, other=twin))
    for index, skill in enumerate(sheet.other_skills or ()):
        pointer = f"/other_skills/{index}/id"
        if listed := listed_skill(skill.id):
            raise Invalid(pointer, Text("error.listed_skill", name=skill.id, id=listed))
        if sheet.other_skill(skill.id) is not skill:
            raise Invalid(pointer, Text("error.id_taken", id=skill.id))


def check_effect(effect: Effect, pointer: str) -> None:
    if effect.kind == "change_suit" and effect.suit is None:
        raise Invalid(f"{pointer}/suit", Text("error.needs_suit"))
    if effect.kind != "shift_value" and effect.amount < 0:
        raise Invalid(f"{pointer}/amount", Text("error.negative_amount"))
