"""The game, as the engine sees it."""

from collections.abc import Iterator

from arbitre.engine import (
    HOUR,
    Ability,
    Command,
    ConditionKind,
    Game,
    Gauge,
    Offer,
    Sample,
    Span,
    Status,
    activation_offers,
)
from brawl import checks, punching, tricks
from brawl.sheet import Brawler, Details, Encounter, Rules, Sheet, State, Table


class Brawl(Game[Rules, Sheet, State]):
    """The tavern brawl: its types, and the rules that the engine calls."""

    id = "brawl"
    rules_type = Rules
    sheet_type = Sheet
    state_type = State
    details_type = Details
    check_type = checks.Check
    chapters = (checks, punching, tricks)
    collector = tricks.TRICKS
    library = tricks.LIBRARY
    conditions = (ConditionKind(id="drunk", lasting=True),)
    purposes = ("initiative", "check", "punch")
    samples = (
        Sample(name="Odile", kind="pc", sheet=Sheet(might=3, guard=1, luck=2)),
        Sample(
            name="Gaspard",
            kind="pc",
            sheet=Sheet(might=2, guard=2, luck=1, tricks=(Ability(id="dutch_courage"),)),
        ),
        Sample(name="Docker", kind="npc", sheet=Sheet(might=1, guard=0, grit=6), count=2),
    )

    def gauges(self, rules: Rules, sheet: Sheet) -> tuple[Gauge, ...]:
        return (
            Gauge(id="grit", max=sheet.grit, start=sheet.grit),
            Gauge(id="luck", max=sheet.luck, start=sheet.luck),
        )

    def health(self, rules: Rules, combatant: Brawler) -> str:
        return "fresh" if combatant.gauges["grit"] * 2 > combatant.sheet.grit else "battered"

    def status(self, rules: Rules, combatant: Brawler) -> Status:
        return "up" if combatant.gauges["grit"] else "down"

    def details(self, rules: Rules, combatant: Brawler, *, private: bool) -> Details:
        return Details(guard=combatant.sheet.guard)

    def harm(self, table: Table, target: Brawler, amount: int, *, armor: bool) -> None:
        table.then(punching.Land(combatant=target.id, amount=amount))

    def heal(self, table: Table, target: Brawler, amount: int) -> None:
        table.change_gauge(target.id, "grit", amount)

    def pass_time(self, table: Table, combatant: Brawler, span: Span) -> None:
        self.heal(table, combatant, span.completes(HOUR, "rested"))

    def enter_combat(self, table: Table, combatant: Brawler) -> None:
        rolled = table.roll(checks.might_roll("initiative", combatant, None))
        table.note(combatant.id, initiative=rolled.total, has_punched=False)

    def turn_key(self, state: Encounter, combatant: Brawler) -> tuple[int]:
        return (-combatant.state.initiative,)

    def start_turn(self, table: Table, combatant: Brawler) -> None:
        table.note(combatant.id, has_punched=False)

    def offers(self, state: Encounter, actor: Brawler) -> Iterator[Offer]:
        yield Offer(punching.Punch, main=True, target=state.foes(actor))
        yield Offer(checks.Check)
        yield from (offer for _, offer in activation_offers(self, state, actor, tricks.Activate))

    def tactic(self, state: Encounter, actor: Brawler) -> Command | None:
        standing = [foe for foe in state.foes(actor) if foe.status == "up"]
        if actor.state.has_punched or not standing:
            return None
        return punching.Punch(actor=actor.id, target=standing[0].id)
