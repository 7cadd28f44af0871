"""The stat block of a Foundry npc."""

import math
import re
from itertools import pairwise
from typing import NamedTuple

from arbitre.engine import Invalid, Text, fold
from arbitre.games.l5r4.equipment import UNARMED
from arbitre.games.l5r4.importers.conventions import ACTION, PENALTIES, says_simple
from arbitre.games.l5r4.importers.draft import MOST_WOUNDS, Draft
from arbitre.games.l5r4.importers.fields import Field
from arbitre.games.l5r4.importers.foundry_effects import Effects
from arbitre.games.l5r4.importers.gear import notation
from arbitre.games.l5r4.importers.names import free_id, make_id
from arbitre.games.l5r4.sheet import Creature, NaturalAttack, Threshold

_BRACKETED_ACTION = re.compile(rf"\(?{ACTION.pattern}\)?", re.IGNORECASE)


class Level(NamedTuple):
    """One level of an npc's wound table, and the field that it was read from."""

    field: Field
    wounds: int
    penalty: int


def read_creature(draft: Draft, system: Field, effects: Effects, earth: int) -> Creature:
    human = has_human_ranks(system, earth)
    thresholds, out_at, dead_at = ((), None, None) if human else _wound_table(draft, system, earth)
    return Creature(
        initiative=notation(*(effects.integer(f"initiative.{n}", 0, 99) for n in ("roll", "keep"))),
        attacks=_attacks(draft, system),
        # A file that has both was never migrated, and the newer name holds only its default.
        armor_tn=effects.integer("armor.armor_tn armor.armorTn", 0, 200) or None,
        reduction=effects.integer("armor.reduction", 0, 200),
        thresholds=thresholds,
        out_at=out_at,
        dead_at=dead_at,
        fear=effects.integer("fear", 0, 10),
        invulnerable=effects.apply("rule.Invulnerability", system, 0, 0, 99) > 0,
        spirit=effects.apply("rule.Spirit", system, 0, 0, 99) > 0,
        swift=_swift(draft, system, effects),
    )


def has_human_ranks(system: Field, earth: int) -> bool:
    """Whether its wounds follow from Earth through all eight ranks, as a samurai's do."""
    if system["woundMode"].word() != "formula" or system["woundsMod"].is_set():
        return False
    bounds, total = (
        _formula_bounds(system, earth, 0),
        system["wounds.max"].integer(0, MOST_WOUNDS, 0),
    )
    playable = 2 <= _multiplier(system) <= 5
    return playable and len(bounds) == len(PENALTIES) and total in (0, bounds[-1].wounds)


def _swift(draft: Draft, system: Field, effects: Effects) -> int:
    water = effects.apply("rule.Movement", system, 0, -10, 10)
    if water < 0:
        draft.leave_out(system, "effect", f"Movement {water}")
    return max(0, water)


def _attacks(draft: Draft, system: Field) -> tuple[NaturalAttack, ...]:
    found: dict[str, NaturalAttack] = {}
    for number in (1, 2, 3):
        with draft.reading(system[f"attack{number}"]):
            if attack := _attack(draft, system, number, {*found, *draft.weapons, UNARMED.id}):
                found[attack.id] = attack
    return tuple(found.values())


def _attack(draft: Draft, system: Field, number: int, taken: set[str]) -> NaturalAttack | None:
    attack, damage = system[f"attack{number}"], system[f"damage{number}"]
    # Until attacks had a name, people wrote it in whichever `type` they liked.
    typed = [field.text() for field in (attack["name"], attack["type"], damage["type"])]
    label = next(
        (name for text in typed if fold(name := _BRACKETED_ACTION.sub("", text).strip())), ""
    )
    to_hit, to_wound = _pool(attack), _pool(damage)
    untouched = number > 1 and not any(typed) and to_hit == to_wound == "2k2"
    if to_hit and to_wound and not untouched:
        id = free_id(make_id(label) or f"attack_{number}", taken)
        simple = says_simple(" ".join(typed))
        return NaturalAttack(
            id=id, label=label or None, attack=to_hit, damage=to_wound, simple=simple
        )
    if to_hit or to_wound or label:
        draft.warn("attack_blank" if untouched else "attack_incomplete", attack, number=number)
    return None


def _pool(field: Field) -> str | None:
    rolled, kept = (field[name].integer(0, 99, 0) for name in ("roll", "keep"))
    return notation(rolled, kept, field["modifier"].integer(-999, 999, 0))


def _wound_table(
    draft: Draft, system: Field, earth: int
) -> tuple[tuple[Threshold, ...], int | None, int | None]:
    """The thresholds, and the wounds at which the npc is out and dead."""
    out_at, dead_at = None, system["wounds.max"].integer(0, MOST_WOUNDS, 0)
    if system["woundMode"].word() == "formula":
        levels = _starts(bounds := _formula_bounds(system, earth, dead_at))
        dead_at = dead_at or bounds[-1].wounds + 1
        if levels and levels[-1].wounds < dead_at:
            out_at = levels[-1].wounds
    elif system["wound_lvl"] or not system["manualWoundLevels"]:
        table = system["wound_lvl"] or system["woundLevels"]
        used = list(PENALTIES)[: system["nrWoundLvls"].integer(0, 8, 8)]
        levels = _levels([table[rank] for rank in used])
    else:
        table = system["manualWoundLevels"]
        levels = _levels([table[rank] for rank in PENALTIES if table[rank]["active"].flag(True)])
        dead_at = dead_at or table["out.value"].integer(0, MOST_WOUNDS, 0)
        # A table that came from 0.9 still says where each penalty starts. One written since,
        # as all of 4.0's are, says where each rank ends, and opens with a rank of no penalty.
        if levels and levels[0].penalty == 0:
            dead_at = dead_at or min(levels[-1].wounds + 1, MOST_WOUNDS)
            levels = _starts(levels)
    if not dead_at:
        draft.warn("no_wound_table", system["wounds.max"])
        return (), None, None
    thresholds: list[Threshold] = []
    for level in levels:
        if level.wounds < dead_at and (level.penalty or thresholds):
            thresholds.append(Threshold(at=level.wounds, penalty=level.penalty))
        elif level.wounds > dead_at and level.penalty:
            draft.warn("threshold_dropped", level.field, wounds=level.wounds, dead_at=dead_at)
    return tuple(thresholds), out_at, dead_at


def _levels(fields: list[Field]) -> list[Level]:
    levels = [
        Level(field, wounds, abs(field["penalty"].integer(-200, 200, 0)))
        for field in fields
        if (wounds := field["value"].integer(0, MOST_WOUNDS, 0))
    ]
    for before, level in pairwise(levels):
        if level.wounds <= before.wounds:
            cause = Text("file.not_rising", wounds=level.wounds, before=before.wounds)
            raise Invalid(level.field["value"].pointer, cause)
    return levels


def _starts(bounds: list[Level]) -> list[Level]:
    return [level._replace(wounds=before.wounds + 1) for before, level in pairwise(bounds)]


def _multiplier(system: Field) -> int:
    return system["woundsMultiplier"].integer(0, 10, 0) or 2


def _formula_bounds(system: Field, earth: int, total: int) -> list[Level]:
    """Foundry keeps the first few ranks and `out`, then stretches them to the wounds given."""
    count = system["nrWoundLvls"].integer(0, 8, 0) or 3
    ranks = [*list(PENALTIES)[: count if count < 3 else count - 1], "out"]
    extra = system["woundsMod"].integer(0, 100, 0)
    step = earth * _multiplier(system) + extra
    ends = [5 * earth + extra + index * step for index in range(len(ranks))]
    if total:
        ends = [math.ceil(end * total / ends[-1]) for end in ends]
    # Squeezed into very few wounds, some ranks hold none.
    distinct = dict(reversed(list(zip(ends, ranks, strict=True))))
    return [Level(system["woundMode"], end, PENALTIES[distinct[end]]) for end in sorted(distinct)]
