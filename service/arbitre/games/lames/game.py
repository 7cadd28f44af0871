"""The game, as the engine sees it. A round is an assault, and a beat a ronde."""

from collections import Counter
from collections.abc import Iterator, Sequence

from arbitre.engine import (
    EVERY_ROLL,
    FLAT,
    FREE,
    Command,
    Condition,
    ConditionKind,
    Game,
    Gauge,
    Kind,
    Layout,
    Offer,
    Placement,
    Reach,
    Roll,
    Span,
    Status,
    Text,
    label,
    turn_of,
    warn_of_idle,
)
from arbitre.games.lames import (
    advancement,
    assaults,
    care,
    checks,
    defense,
    distance,
    dying,
    hands,
    melee,
    offers,
    piles,
    relations,
    rondes,
    shooting,
    tactics,
    techniques,
    trials,
    wounds,
)
from arbitre.games.lames.cards import ARCANA, SUITS, TAROT
from arbitre.games.lames.chores import BONUSES, CHORES
from arbitre.games.lames.fighters import attacks_left, defenses_left, note_ronde
from arbitre.games.lames.layout import layout
from arbitre.games.lames.samples import SAMPLES
from arbitre.games.lames.sheet import NAMES, Rules, Sheet, check_sheet
from arbitre.games.lames.skills import own_skills
from arbitre.games.lames.spending import Spending
from arbitre.games.lames.state import (
    Details,
    Encounter,
    EncounterDetails,
    Fighter,
    Shared,
    State,
    Table,
)

_PARTS = {
    **dict.fromkeys(("initiative", "hand", "damage", FREE), FLAT),
    **dict.fromkeys(("draw", "armor", "recovery"), ()),
}


class Lames(Game[Rules, Sheet, State, Shared]):
    """Les Lames du Cardinal: its types, and the rules that the engine calls."""

    id = "lames"
    rules_type = Rules
    sheet_type = Sheet
    state_type = State
    shared_type = Shared
    details_type = Details
    encounter_details_type = EncounterDetails
    check_type = checks.Check
    chapters = (
        melee,
        shooting,
        defense,
        techniques,
        hands,
        distance,
        checks,
        trials,
        wounds,
        dying,
        care,
        advancement,
        rondes,
        assaults,
        piles,
    )
    conditions = (
        ConditionKind(id="disarmed"),
        ConditionKind(id="bleeding", levels=(1, 20)),
        ConditionKind(id="draconic_affliction", lasting=True),
    )
    purposes = ("initiative", "hand", "draw", "check", "armor", "recovery")
    stats = ("attack", "damage")
    pools = (hands.UNITY,)
    simultaneous = True
    round_seconds = 30
    chores = CHORES
    bonuses = BONUSES
    samples = SAMPLES
    advancement = Spending()

    def gauges(self, rules: Rules, sheet: Sheet) -> list[Gauge]:
        return wounds.gauges(sheet)

    def health(self, rules: Rules, combatant: Fighter) -> str:
        return wounds.health(combatant)

    def status(self, rules: Rules, combatant: Fighter) -> Status:
        return wounds.status(combatant)

    def glimpse(self, rules: Rules, combatant: Fighter) -> list[tuple[Text | str, float | str]]:
        sheet, extra = combatant.sheet, combatant.sheet.extra
        own = {"attacks": extra.attacks, "defenses": extra.defenses} if extra else {}
        ranks = (own or {"fencing": sheet.fencing or 0}).items()
        return [*((label("field", id), n) for id, n in ranks), *super().glimpse(rules, combatant)]

    def details(self, rules: Rules, combatant: Fighter, *, private: bool) -> Details:
        state, extra = combatant.state, combatant.sheet.extra
        return Details(
            lead=state.lead,
            hand=state.hand if private else None,
            hand_size=len(state.hand),
            position=state.position,
            attacks=attacks_left(combatant) if extra else None,
            defenses=defenses_left(combatant) if extra else None,
            figures_ready=state.figures_ready or None,
            experience=None if extra else combatant.sheet.experience,
        )

    def placement(self, rules: Rules, combatant: Fighter) -> Placement:
        state = combatant.state
        return Placement(position=state.position, flags=("lead",) if state.lead else ())

    def check_sheet(self, rules: Rules, sheet: Sheet) -> None:
        check_sheet(sheet)

    def is_auto(self, kind: Kind, sheet: Sheet) -> bool:
        return kind == "npc" and sheet.extra is not None

    def carry(self, combatant: Fighter) -> State:
        return combatant.state.after_fight()

    def harm(self, table: Table, target: Fighter, amount: int, *, armor: bool) -> None:
        absorbed = wounds.protection(table, target.id) if armor else 0
        wounds.wound(table, target.id, max(0, amount - absorbed))

    def heal(self, table: Table, target: Fighter, amount: int) -> None:
        wounds.heal(table, target, amount)

    def healed(self, before: Fighter, after: Fighter) -> float:
        """One point of healing raises both gauges."""
        return max(after.gauges[id] - value for id, value in before.gauges.items())

    def impose(self, table: Table, target: Fighter, condition: Condition) -> None:
        NAMES.warn_of_ties(table, condition.modifiers, own_skills(target.sheet))
        warn_of_idle(table, condition.modifiers, _PARTS, *trials.CHECK_PARTS)
        for each in condition.modifiers if target.id in turn_of(table.state).entered else ():
            if each.on == "initiative":
                table.warn("lead_drawn", label=each.label)
        table.add_condition(target.id, condition)

    def follow(self, table: Table, combatant: Fighter) -> None:
        wounds.keep_consistent(table, combatant)
        if combatant.sheet.extra or combatant.status == "dead":
            self.release(table, table[combatant.id])
        relations.follow_names(table)

    def release(self, table: Table, combatant: Fighter) -> None:
        piles.discard(table, combatant.id, combatant.state.hand, quietly=True)

    def pass_time(self, table: Table, combatant: Fighter, span: Span) -> None:
        care.pass_time(table, combatant.id, span)

    def free_roll(
        self, rules: Rules, formula: str, actor: Fighter | None, use: Sequence[str] = ()
    ) -> Roll:
        if actor is not None:
            NAMES.require_counted(actor, use, (), Reach((FREE, EVERY_ROLL), parts=FLAT))
        return super().free_roll(rules, formula, actor, use)

    def turn_key(self, state: Encounter, combatant: Fighter) -> tuple[()]:
        return ()

    def can_act(self, state: Encounter, combatant: Fighter) -> bool:
        return rondes.can_act(state, combatant)

    def has_another_beat(self, state: Encounter) -> bool:
        return assaults.goes_on(state)

    def enter_combat(self, table: Table, combatant: Fighter) -> None:
        # Hands come first, so that a player knows theirs when they choose the lead.
        assaults.deal(table, (table[id] for id in turn_of(table.state).entered))
        if not combatant.sheet.extra and combatant.status == "up":
            rondes.draw_initiative(table, combatant)

    def start_round(self, table: Table) -> None:
        table.note_shared(cut_short=False)
        assaults.deal(table, table.state.lineup())

    def start_turn(self, table: Table, combatant: Fighter) -> None:
        assaults.deal(table, [combatant])

    def end_turn(self, table: Table, combatant: Fighter) -> None:
        if combatant.hidden or not rondes.can_act(table.state, combatant):
            return
        table.emit(rondes.Passed(combatant=combatant.id))
        if combatant.sheet.extra:
            note_ronde(table, combatant.id, spent=True)

    def end_beat(self, table: Table) -> None:
        rondes.end_ronde(table)

    def end_round(self, table: Table) -> None:
        assaults.end_assault(table)

    def end_combat(self, table: Table) -> None:
        assaults.end_combat(table)

    def offers(self, state: Encounter, actor: Fighter) -> Iterator[Offer]:
        return offers.for_fighter(state, actor)

    def layout(self, table: Table, combatant: Fighter, *, private: bool) -> Layout:
        return layout(table, combatant)

    def gm_offers(self, state: Encounter) -> Iterator[Offer]:
        return offers.for_gm(state)

    def encounter_details(self, state: Encounter) -> EncounterDetails:
        return EncounterDetails(
            assault=max(1, state.round) if state.turn else None,
            ronde=state.turn.beat if state.turn else None,
            unity=None if state.pools is None else state.pools[hands.UNITY],
            pile=len(piles.pile(state, SUITS)),
            discards=len(piles.discards(state, SUITS)),
            arcana=len(piles.pile(state, ARCANA)),
            arcana_discards=len(piles.discards(state, ARCANA)),
        )

    def cards(self, state: Encounter) -> Counter[str]:
        return Counter((*piles.pile(state, TAROT), *state.shared.discards, *piles.held(state)))

    def tactic(self, state: Encounter, actor: Fighter) -> Command | None:
        return tactics.tactic(state, actor)
