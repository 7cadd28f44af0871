"""Sang-froid, as the engine sees it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from arbitre.engine import (
    EVERY_ROLL,
    FLAT,
    FREE,
    Command,
    Condition,
    ConditionKind,
    Game,
    Gauge,
    Layout,
    Offer,
    Reach,
    Roll,
    Span,
    Status,
    Text,
    check_unique,
    label,
    warn_of_idle,
)
from arbitre.games.sangfroid import attacks, care, movement, nerves, offers, skills, turns, wounds
from arbitre.games.sangfroid.chores import BONUSES, CHORES
from arbitre.games.sangfroid.layout import layout
from arbitre.games.sangfroid.samples import SAMPLES
from arbitre.games.sangfroid.sheet import (
    HALF,
    SKILL_NAMES,
    Character,
    Details,
    Encounter,
    Rules,
    Sheet,
    State,
    Table,
)
from arbitre.games.sangfroid.zones import COMPOSURE, ENDURANCE, TRACKS, VITALITY

_UNMODIFIED = dict.fromkeys(("initiative", "coin", "panic"), ())


class Sangfroid(Game[Rules, Sheet, State]):
    """Sang-froid: its types, and the rules that the engine calls."""

    id = "sangfroid"
    rules_type = Rules
    sheet_type = Sheet
    state_type = State
    details_type = Details
    check_type = skills.Check
    chapters = (attacks, skills, movement, nerves, care, wounds)
    conditions = tuple(
        ConditionKind(id=id, lasting=True)
        for id in (*care.STATES, "overloaded", "collapsed", "dead")
    )
    purposes = ("initiative", "check", "attack", "defense", "carrying", "care", "coin", "panic")
    round_seconds = 10
    chores = CHORES
    bonuses = BONUSES
    samples = SAMPLES

    def gauges(self, rules: Rules, sheet: Sheet) -> tuple[Gauge, ...]:
        return (
            Gauge(id="vitality", max=sheet.vitality, start=sheet.vitality),
            Gauge(id="composure", max=sheet.composure, start=sheet.composure, step=HALF),
            Gauge(id="endurance", max=sheet.endurance, start=sheet.endurance, step=HALF),
            Gauge(id="armor", max=sheet.armor, start=sheet.armor, step=HALF),
        )

    def health(self, rules: Rules, combatant: Character) -> str:
        return "dead" if combatant.has("dead") else VITALITY.zone(combatant)

    def status(self, rules: Rules, combatant: Character) -> Status:
        if combatant.has("dead"):
            return "dead"
        return "up" if combatant.gauges["vitality"] else "down"

    def glimpse(self, rules: Rules, combatant: Character) -> list[tuple[Text | str, float | str]]:
        sheet, gauges = combatant.sheet, super().glimpse(rules, combatant)
        if not sheet.weapons:
            return gauges
        weapon = sheet.weapons[0]
        attack = (label("weapon", weapon.id), sheet.score(weapon.skill))
        return [attack, (label("field", "damage"), weapon.damage), *gauges]

    def details(self, rules: Rules, combatant: Character, *, private: bool) -> Details:
        state = combatant.state
        return Details(
            card=state.card,
            deck=state.deck if state.deck > 1 else None,
            main_action=state.main_action,
            move_action=state.move_action,
            vitality_zone=VITALITY.zone(combatant),
            composure_zone=COMPOSURE.zone(combatant),
            endurance_zone=ENDURANCE.zone(combatant),
            wounds=state.wounds,
            treated_today=state.treated_today,
        )

    def check_sheet(self, rules: Rules, sheet: Sheet) -> None:
        check_unique("/skills", sheet.skill_ids)
        check_unique("/weapons", (weapon.id for weapon in sheet.weapons))
        for track in TRACKS:
            track.check(sheet)

    def carry(self, combatant: Character) -> State:
        return State(wounds=combatant.state.wounds, treated_today=combatant.state.treated_today)

    def harm(self, table: Table, target: Character, amount: int, *, armor: bool) -> None:
        wounds.hurt(table, target.id, wounds.after_armor(target, amount) if armor else amount)

    def heal(self, table: Table, target: Character, amount: int) -> None:
        wounds.restore(table, target.id, amount)

    def impose(self, table: Table, target: Character, condition: Condition) -> None:
        SKILL_NAMES.warn_of_ties(table, condition.modifiers, target.sheet.skill_ids)
        warn_of_idle(table, condition.modifiers, _UNMODIFIED, *FLAT)
        if condition.id == "collapsed" and not target.has("collapsed"):
            table.set_gauge(target.id, "composure", COMPOSURE.top(target.sheet, "collapse"))
        table.add_condition(target.id, condition)

    def follow(self, table: Table, combatant: Character) -> None:
        nerves.follow_collapse(table, combatant)

    def pass_time(self, table: Table, combatant: Character, span: Span) -> None:
        if span.ends_day:
            table.note(combatant.id, treated_today=False)

    def free_roll(
        self, rules: Rules, formula: str, actor: Character | None, use: Sequence[str] = ()
    ) -> Roll:
        if actor is not None:
            SKILL_NAMES.require_counted(actor, use, (), Reach((FREE, EVERY_ROLL), parts=FLAT))
        return super().free_roll(rules, formula, actor, use)

    def set_target_number(
        self, rules: Rules, roll: Roll, actor: Character | None, target_number: int
    ) -> Roll:
        bonus = sum(modifier.flat for modifier in roll.modifiers)
        return replace(
            roll,
            dice=replace(roll.dice, bonus=roll.dice.bonus - bonus),
            target_number=target_number + bonus,
            under=True,
            modifiers=skills.on_skill(roll.modifiers),
        )

    def turn_key(self, state: Encounter, combatant: Character) -> tuple[int, ...]:
        return turns.place(state, combatant)

    def enter_combat(self, table: Table, combatant: Character) -> None:
        turns.draw_card(table, combatant.id)

    def start_round(self, table: Table) -> None:
        turns.start_round(table)

    def end_turn(self, table: Table, combatant: Character) -> None:
        if table.rules.unspent_actions == "turn_end":
            table.note(combatant.id, main_action=False, move_action=False)

    def end_round(self, table: Table) -> None:
        wounds.bleed(table)

    def end_combat(self, table: Table) -> None:
        for id in table.state.combatants:
            table.note(id, card=None, deck=1, main_action=True, move_action=True)

    def offers(self, state: Encounter, actor: Character) -> Iterator[Offer]:
        return offers.for_character(state, actor)

    def layout(self, table: Table, combatant: Character, *, private: bool) -> Layout:
        return layout(table.rules, combatant)

    def gm_offers(self, state: Encounter) -> Iterator[Offer]:
        return offers.for_gm(state)

    def tactic(self, state: Encounter, actor: Character) -> Command | None:
        if actor.status != "up" or not actor.state.main_action:
            return None
        if actor.has("collapsed"):
            return nerves.KeepCalm(actor=actor.id) if actor.state.move_action else None
        for foe in state.foes(actor):
            if foe.status == "up":
                return attacks.Attack(actor=actor.id, target=foe.id)
        return None
