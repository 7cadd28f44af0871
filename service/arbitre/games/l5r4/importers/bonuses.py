"""The bonuses that a player typed in another tool, of which the library may now give some."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from arbitre.engine import EVERY_ROLL, Activation, Effect, Label, Modifier, parts_of
from arbitre.games.l5r4.abilities.effects import stat
from arbitre.games.l5r4.derived import attack_pool, damage_pool, initiative_pool, protection
from arbitre.games.l5r4.entries import Talent
from arbitre.games.l5r4.equipment import arsenal
from arbitre.games.l5r4.importers.fields import Field
from arbitre.games.l5r4.importers.matching import words_of
from arbitre.games.l5r4.pools import Pool, read_pool
from arbitre.games.l5r4.sheet import NaturalAttack, Sheet
from arbitre.games.l5r4.state import at_rest

Amounts = tuple[int, int, int]
"""Dice rolled, dice kept, and what is added."""

_PLAIN = (EVERY_ROLL, "initiative", "attack", "damage", "armor_tn", "reduction", "wound_penalty")
_VAGUE = {"technique", "tech"}
_WORST_PENALTY = 40


class Bonus(NamedTuple):
    """A bonus or a penalty, with the reason that its player gave."""

    field: Field
    on: str
    amounts: Amounts
    reason: str = ""
    skill: str | None = None
    when: tuple[str, ...] = ()
    active: bool = True

    @property
    def is_plain(self) -> bool:
        """Whether a sheet's modifier can say it."""
        return self.active and not self.when and self.on in _PLAIN

    def as_modifier(self, label: str) -> Modifier:
        rolled, kept, flat = self.amounts
        return Modifier(
            on=self.on, skill=self.skill, label=label, rolled=rolled, kept=kept, flat=flat
        )

    def as_ability(self, id: str, label: Label) -> Talent:
        """One that was switched off in the file is a toggle."""
        rolled, kept, flat = self.amounts
        when = (*self.when, *([f"skill.{self.skill}"] if self.skill else []))
        on = "roll" if self.on == EVERY_ROLL and when else self.on
        effects = (Effect(on=on, when=when, rolled=rolled, kept=kept, flat=flat),)
        if self.active:
            return Talent(id=id, label=label, modifiers=effects)
        return Talent(id=id, label=label, activate=Activation(toggle=True, modifiers=effects))

    def is_given_by(self, talent: Talent) -> bool:
        changed = (part.on for _, part in parts_of(talent) if isinstance(part, Effect))
        return talent.coverage == "full" or any(self.on in on.split("|") for on in changed)

    def is_vague(self, sheet: Sheet) -> bool:
        """Whether its reason is missing, or says no more than that it comes from a school."""
        schools = {word for school in sheet.schools or () for word in words_of(school.id)}
        return set(words_of(self.reason)) <= _VAGUE | schools


def gap(more: Pool, less: Pool) -> Amounts:
    return more.rolled - less.rolled, more.kept - less.kept, more.bonus - less.bonus


def gains(sheet: Sheet, on: str) -> set[Amounts]:
    """What the sheet's schools and abilities add to a roll or a stat, with any of its weapons."""
    bare = _bare(sheet)
    pairs = zip(_measures(sheet, on), _measures(bare, on), strict=True)
    return {gain for more, less in pairs if any(gain := gap(more, less))}


def without_doubles(sheet: Sheet) -> Sheet:
    """A creature's fixed numbers already hold what its abilities add, so that is taken off."""
    if (creature := sheet.creature) is None or not (sheet.schools or sheet.abilities):
        return sheet
    bare, weapons = _bare(sheet), arsenal(sheet)

    def net(attack: NaturalAttack) -> NaturalAttack:
        weapon = weapons[attack.id]
        return replace(
            attack,
            attack=_net(attack.attack, attack_pool(sheet, weapon), attack_pool(bare, weapon)),
            damage=_net(attack.damage, damage_pool(sheet, weapon), damage_pool(bare, weapon)),
        )

    points = {
        name: max(0, min(200, fixed - total + protection(bare)[name]))
        for name, total in protection(sheet).items()
        if (fixed := getattr(creature, name)) is not None
    }
    if initiative := creature.initiative:
        initiative = _net(initiative, initiative_pool(sheet), initiative_pool(bare))
    attacks = tuple(map(net, creature.attacks))
    return replace(
        sheet, creature=replace(creature, initiative=initiative, attacks=attacks, **points)
    )


def _bare(sheet: Sheet) -> Sheet:
    return replace(sheet, schools=(), abilities=())


def _measures(sheet: Sheet, on: str) -> Iterator[Pool]:
    match on:
        case "initiative":
            yield initiative_pool(sheet)
        case "attack" | "damage":
            derive = attack_pool if on == "attack" else damage_pool
            yield from (derive(sheet, weapon) for weapon in arsenal(sheet).values())
        case "armor_tn" | "reduction":
            yield Pool(0, 0, protection(sheet)[on])
        case "wound_penalty" | "wounds_per_rank":
            yield Pool(0, 0, stat(at_rest(sheet), on, _WORST_PENALTY))


def _net(printed: str, more: Pool, less: Pool) -> str:
    if not any(gain := gap(more, less)):
        return printed
    rolled, kept, bonus = gap(read_pool(printed), Pool(*gain))
    return Pool(max(0, rolled), max(0, kept), bonus).formula
