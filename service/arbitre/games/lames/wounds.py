"""Tenacity and vitality: losing them, and what that makes of someone."""

from collections.abc import Sequence
from typing import Annotated

from arbitre.engine import CombatantId, Event, Gauge, Modifier, Numbers, Refusal, Status
from arbitre.games.lames import counting, piles
from arbitre.games.lames.fighters import note_care
from arbitre.games.lames.sheet import NAMES, RANGED, Rules, Sheet, WeaponKind
from arbitre.games.lames.state import Fighter, Table


class Hit(Event, tag="lames.hit"):
    """An attack got through, and armour may have taken some of it."""

    target: CombatantId
    amount: Annotated[int, Numbers("target")]
    absorbed: Annotated[int, Numbers("target")]
    harmless: bool


class Bled(Event, tag="lames.bled"):
    """A wound bled at the end of an assault."""

    combatant: CombatantId


def gauges(sheet: Sheet) -> list[Gauge]:
    if sheet.extra:
        return [Gauge(id="tenacity", max=sheet.extra.tenacity, start=sheet.extra.tenacity)]
    return [Gauge(id=id, max=sheet.boxes, start=sheet.boxes) for id in ("tenacity", "vitality")]


def lost_vitality(fighter: Fighter) -> int:
    return 0 if fighter.sheet.extra else fighter.sheet.boxes - int(fighter.gauges["vitality"])


def status(fighter: Fighter) -> Status:
    if not _life(fighter):
        return "dead" if fighter.state.care.doomed else "down"
    return "up" if fighter.gauges["tenacity"] else "down"


def is_dying(fighter: Fighter) -> bool:
    return health(fighter) == "dying"


def health(fighter: Fighter) -> str:
    standing, sheet = status(fighter), fighter.sheet
    if standing == "dead":
        return "dead"
    if standing == "down" and fighter.kind == "npc":
        return "out"
    if standing == "down" and (sheet.extra or _life(fighter)):
        return "at_mercy"
    if standing == "down":
        return "stable" if fighter.state.care.stable else "dying"
    full = sheet.extra.tenacity if sheet.extra else sheet.boxes
    if _life(fighter) < full:
        return "wounded" if _life(fighter) * 2 > full else "badly_wounded"
    return "unhurt" if fighter.gauges["tenacity"] == full else "winded"


def keep_consistent(table: Table, fighter: Fighter) -> None:
    care = fighter.state.care
    if _life(fighter) and (care.doomed or care.stable):
        note_care(table, fighter.id, doomed=False, stable=False)
    if fighter.gauges["tenacity"] > _life(fighter):
        table.set_gauge(fighter.id, "tenacity", _life(fighter))


def melee_weapon(fighter: Fighter, id: str | None = None, *, forced: bool = False) -> WeaponKind:
    """A blade, unless the fighter is disarmed or lists natural weapons and no blade."""
    disarmed = fighter.has("disarmed") and not forced
    if id is None:
        kinds = {weapon.kind for weapon in fighter.sheet.weapons}
        return "natural" if disarmed or ("natural" in kinds and "blade" not in kinds) else "blade"
    kind = NAMES.find("/weapon", id, fighter.sheet.weapons).kind
    if kind in RANGED:
        raise Refusal("lames.panache", "ranged")
    return "natural" if disarmed else kind


def damage_of(weapon: WeaponKind) -> int:
    return 1 if weapon == "natural" else 2


def panache_damage(rules: Rules, weapon: WeaponKind, panache: int) -> int:
    return panache * (1 if rules.panache_damage == "one" else damage_of(weapon))


def damage_bonus(
    fighter: Fighter,
    use: Sequence[str] = (),
    extra: Sequence[Modifier] = (),
    skill: str | None = None,
) -> int:
    """Damage is not a roll, so modifiers on every roll are left out."""
    with_all, all_alone = (
        sum(m.flat for m in NAMES.modifiers_on(fighter, *on, skill=skill, use=use, extra=extra))
        for on in (("damage",), ())
    )
    return with_all - all_alone


def hit(table: Table, id: str, amount: int, weapon: WeaponKind, *, armor: bool) -> None:
    amount = max(0, amount)
    absorbed = min(amount, protection(table, id)) if armor else 0
    amount -= absorbed
    table.emit(Hit(target=id, amount=amount, absorbed=absorbed, harmless=not amount))
    wound(table, id, amount, weapon)


def protection(table: Table, id: str) -> int:
    armor = table[id].sheet.armor
    if armor and (armor.complete or piles.turn_up_arcanum(table, "armor", id) % 2 == 0):
        return armor.protection
    return 0


def mean_damage(table: Table, target: Fighter, hits: Sequence[int], *, armor: bool) -> float:
    worn, total = target.sheet.armor, 0.0
    for index, amount in enumerate(max(0, amount) for amount in hits):
        total += amount
        if armor and worn:
            protects = 1 if worn.complete else counting.even_arcanum(table, after=index)
            total -= protects * min(amount, worn.protection)
    return total


def wound(table: Table, id: str, amount: int, weapon: WeaponKind = "blade") -> None:
    target = table[id]
    tenacity = int(target.gauges["tenacity"])
    if target.sheet.extra or weapon == "natural":
        deep = 0
    else:
        deep = amount if table.rules.weapon_damage == "both" else max(0, amount - tenacity)
    if not deep:
        table.change_gauge(id, "tenacity", -amount)
    elif amount < tenacity:
        table.change_gauges(id, tenacity=-amount, vitality=-deep)
    else:
        # One after the other, so that the log tells both of the fall and of death's door.
        table.change_gauge(id, "tenacity", -amount)
        table.change_gauge(id, "vitality", -deep)


def bleed(table: Table, id: str, amount: int) -> None:
    table.emit(Bled(combatant=id))
    wound(table, id, amount)


def heal(table: Table, target: Fighter, amount: int) -> None:
    if target.status == "dead":
        return
    if target.sheet.extra:
        table.change_gauge(target.id, "tenacity", amount)
    else:
        table.change_gauges(target.id, vitality=amount, tenacity=amount)


def regain_tenacity(table: Table, id: str, amount: int) -> None:
    fighter = table[id]
    regained = fighter.gauges["tenacity"] + amount
    table.set_gauge(id, "tenacity", min(regained, fighter.gauges.get("vitality", regained)))


def kill(table: Table, id: str) -> None:
    before = table[id]
    note_care(table, id, doomed=True)
    if _life(before):
        table.set_gauge(id, _life_gauge(before), 0)
    else:
        table.refresh(before)


def _life_gauge(fighter: Fighter) -> str:
    return "tenacity" if fighter.sheet.extra else "vitality"


def _life(fighter: Fighter) -> float:
    return fighter.gauges[_life_gauge(fighter)]
