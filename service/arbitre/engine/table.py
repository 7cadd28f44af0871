"""What a rule works on: the state, and the means to change it."""

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic

from msgspec.structs import replace

from arbitre.engine.errors import Invalid, Refusal, TooLarge
from arbitre.engine.events import Event
from arbitre.engine.events.chance import Drawn, Rolled
from arbitre.engine.events.effects import EffectEnded
from arbitre.engine.events.health import (
    CauseEnded,
    ConditionAdded,
    ConditionRemoved,
    GaugeChanged,
    HealthChanged,
    StatusChanged,
)
from arbitre.engine.events.log import PoolsSet, SharedNoted, Warned
from arbitre.engine.events.roster import Amended, StateNoted, VisibilityWas
from arbitre.engine.records import Label, tidy
from arbitre.engine.rolls import Roll
from arbitre.engine.runtime.chance import Chance, Names, NeedsChoice
from arbitre.engine.runtime.context import Context
from arbitre.engine.state import CUSTOM, Combatant, Condition, Encounter, Phase, R, S, Task, V, X
from arbitre.engine.steps import Confided, Question, Step
from arbitre.engine.texts import Text

if TYPE_CHECKING:
    from arbitre.engine.game import Game

MOST_EVENTS = 5_000
ROLL_PROMPT = "roll"

_NO_TASK = Task(id="", steps=())


class Plan:
    """What the running step leaves for the agenda."""

    __slots__ = ("forks", "questions", "resumed", "steps")

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.forks: list[Step] = []
        self.questions: list[Question] = []
        self.resumed: list[Task] = []


class Table(Generic[R, S, V, X]):
    """What a rule works on: the encounter's state, and the means to roll, ask and emit events.

    Emitting an event applies it, so a rule's next line sees the new state.

    A combatant is a value: after a change, read it again with `table[id]`.
    """

    def __init__(
        self,
        game: "Game[R, S, V, X]",
        state: Encounter[R, S, V, X],
        context: Context,
        chance: Chance,
    ) -> None:
        self.game = game
        self.state = state
        self.context = context
        self.chance = chance
        self.events: list[Event] = []
        self.task = _NO_TASK
        self.step: Step | None = None
        """The one that is running."""
        self.plan = Plan()
        self.deciding = False
        self.ambusher: str | None = None
        self.rounds_started = 0

    def __getitem__(self, id: str) -> Combatant[S, V]:
        return self.state[id]

    @property
    def rules(self) -> R:
        return self.state.rules

    @property
    def in_combat(self) -> bool:
        return self.state.phase == "combat"

    @property
    def forced(self) -> bool:
        """Whether the turn, action costs, and limits of stance or condition are waived."""
        return self.task.forced

    def emit(self, event: Event) -> None:
        if len(self.events) >= MOST_EVENTS:
            raise TooLarge(Text("error.too_many_events", most=MOST_EVENTS))
        if event.of_chance and self.task.secret:
            event = replace(event, audience=())
        elif self.task.confidant and event.audience is None and not event.silent:
            event = replace(event, audience=(self.task.confidant,))
        self.state = event.apply(self.state)
        self.events.append(event)

    def scratch(self, *, forced: bool) -> "Table[R, S, V, X]":
        """A table on which to try a decision, and then throw away."""
        scratch = Table(self.game, self.state, self.context, self.chance)
        scratch.task = replace(_NO_TASK, forced=forced)
        scratch.ambusher = self.ambusher
        scratch.deciding = True
        return scratch

    def then(self, *steps: Step) -> None:
        """Run these in order, after this step's `each` and `ask` are done."""
        self.plan.steps.extend(steps)

    def each(self, steps: Iterable[Step]) -> None:
        """Run these side by side: one that waits on a prompt holds up none of the others."""
        self.plan.forks.extend(steps)

    def confide(self, id: str, *steps: Step) -> None:
        """Run these in order, for the GM and this combatant's player alone.

        Nobody else is told of their events or their prompts, and no turn waits for them.
        """
        self.each([Confided(combatant=id, steps=steps)])

    def ask(self, question: Question) -> None:
        self.plan.questions.append(question)

    def warn(self, code: str, **values: str) -> None:
        """Tell the sender, with the text `warning.<code>`, of something that is not refused."""
        warning, sender = Warned(code=code, values=values), self.context.sender
        # Work that has waited goes on in another's request, who has no business hearing of it.
        if (sender.is_gm or sender.seat == self.task.seat) and warning not in self.events:
            self.emit(warning)

    def require_phase(self, phase: Phase) -> None:
        if self.state.phase != phase:
            raise Refusal("core.phase", phase)

    def require_single(self, pointer: str, id: str) -> None:
        """Refuse a group, in a field that names one combatant."""
        if id not in self.state.combatants:
            raise Invalid(pointer, Text("error.group_as_target"))

    def require_turn(self, id: str) -> None:
        """Refuse unless it is this combatant's turn. In a scene, it is everyone's."""
        lurking = self[id].hidden or id == self.ambusher
        if self.in_combat and not (self.state.is_active(id) or self.forced or lurking):
            raise Refusal("core.turn", combatant=self[id])

    def roll(self, roll: Roll) -> Rolled:
        self._allow_chance()
        draw = self.chance.throw(roll, ask=self._rolls_by_hand(roll))
        dice = roll.dice.read(draw.faces)
        total = sum(die.value for die in dice if die.kept) + roll.dice.bonus
        rolled = Rolled(
            actor=roll.actor,
            purpose=roll.purpose,
            target=roll.target,
            skill=roll.skill,
            label=roll.label,
            formula=roll.dice.formula,
            dice=dice,
            total=total,
            target_number=roll.target_number,
            success=roll.succeeds(total),
            source=draw.source,
            modifiers=roll.modifiers,
            targets_own=roll.actor is None and roll.target is not None,
        )
        self.emit(rolled)
        return rolled

    def draw(
        self,
        purpose: str,
        actor: str | None,
        pile: Sequence[str],
        count: int = 1,
        *,
        deck: Collection[str] = (),
        refill: Sequence[str] = (),
        face_down: bool = False,
    ) -> tuple[str, ...]:
        """Pick cards from a pile, which the game keeps, and then from `refill` if it runs out.

        `deck` is every card that exists.
        """
        self._allow_chance()
        group = self[actor].group if actor else None
        draw = self.chance.pick(purpose, actor, pile, count, deck, refill, group)
        cards, hidden = (None, draw.cards) if face_down else (draw.cards, None)
        self.emit(
            Drawn(
                actor=actor,
                purpose=purpose,
                count=count,
                cards=cards,
                face_down=hidden,
                source=draw.source,
            )
        )
        return draw.cards

    def choose(
        self,
        id: str,
        about: str,
        options: Names,
        number: int | None = None,
        *,
        subject: Label | None = None,
        other: str | None = None,
    ) -> str | None:
        """Which of these options a combatant calls on, if any. The step waits, as for real dice.

        The question's text can give the number, the subject and the other combatant.
        """
        self._allow_chance()
        if (choice := self.chance.recall_choice(id)) is None:
            raise NeedsChoice(id, about, options, number, subject, other)
        return choice if choice in options else None

    def note(self, id: str, **changes: object) -> None:
        """Change the game's state of a combatant, telling nobody."""
        before: Any = self[id].state
        if (after := replace(before, **changes)) != before:
            self.emit(StateNoted(combatant=id, state=after))

    def note_shared(self, **changes: object) -> None:
        before: Any = self.state.shared
        if (after := replace(before, **changes)) != before:
            self.emit(SharedNoted(shared=after))

    def amend(self, id: str, **changes: object) -> None:
        """Change a combatant's sheet, kind, seat or settings, telling nobody."""
        before = self[id]
        after = replace(before, **changes)
        after = replace(after, gauges=self.game.refit_gauges(self.rules, before, after.sheet))
        if after != before:
            if (was := VisibilityWas.of(before)) != VisibilityWas.of(after):
                self.emit(was)
            self.emit(Amended(record=after))
            self.refresh(before)

    def set_gauge(self, id: str, gauge: str, value: float) -> None:
        """Move a gauge, within its range. Health and status follow."""
        self._set_gauges(id, {gauge: value})

    def change_gauge(self, id: str, gauge: str, delta: float) -> None:
        self._set_gauges(id, {gauge: self[id].gauges[gauge] + delta})

    def change_gauges(self, id: str, **deltas: float) -> None:
        """Move several at one stroke, so that no health in between is ever told."""
        gauges = self[id].gauges
        self._set_gauges(id, {gauge: gauges[gauge] + delta for gauge, delta in deltas.items()})

    def add_condition(self, id: str, condition: Condition | str) -> None:
        """Each cause is an instance of its own, and the condition holds while any does.

        One that has no end replaces its like: the same `cause` and label, modifiers on the same
        things, and no end either.
        """
        before = self[id]
        record = self._instance(
            before, Condition(id=condition) if isinstance(condition, str) else condition
        )
        if record not in before.conditions:
            self.emit(
                ConditionAdded(
                    combatant=id,
                    condition=record.id,
                    label=record.label or "",
                    level=record.level,
                    source=record.source,
                    record=record,
                    audience=() if record.secret else None,
                )
            )
            self.refresh(before)

    def remove_condition(self, id: str, condition: Condition | str) -> None:
        """An id ends every instance, and a record its own."""
        before = self[id]
        if isinstance(condition, str):
            ended = [held for held in before.conditions if held.id == condition]
        elif condition in before.conditions:
            ended = [condition]
        else:
            ended = [
                held for held in before.conditions if not held.secret and _bare(held) == condition
            ]
        for record in ended:
            if record.effect:
                self.end_effect(id, record)
                continue
            others = (held for held in self[id].conditions if held != record)
            if any((held.key, held.secret) == (record.key, record.secret) for held in others):
                self.emit(CauseEnded(combatant=id, record=record))
                continue
            self.emit(
                ConditionRemoved(
                    combatant=id,
                    condition=record.id,
                    label=record.label or "",
                    record=record,
                    audience=() if record.secret else None,
                )
            )
        if ended:
            self.refresh(before)

    def end_effect(self, id: str, record: Condition) -> None:
        """End an ability's lasting effect, and the conditions that are tied to it."""
        before = self[id]
        if record.effect is None or record not in before.conditions:
            return
        self.emit(EffectEnded.on(before, record.effect.origin, record=record))
        self.refresh(before)
        for other in before.conditions:
            if other.tied and other.cause == record.cause:
                self.remove_condition(id, other)

    def refresh(self, before: Combatant[S, V]) -> None:
        """Let health, status and the game's own consequences follow a change to a combatant."""
        game, rules, id = self.game, self.rules, before.id
        if (status := game.status(rules, self[id])) != self[id].status:
            self.emit(StatusChanged(combatant=id, status=status))
        elif (health := game.health(rules, self[id])) != game.health(rules, before):
            self.emit(HealthChanged(combatant=id, health=health))
        game.follow(self, self[id])

    def pool(self, name: str) -> int:
        state = self.state
        # Once the stored pcs have left, the party's pools have gone with them.
        deserted = state.trail.barrier and not state.holds_pools
        if state.pools is None or (deserted and not any(state.pools.values())):
            raise Refusal("core.pool")
        return state.pools[name]

    def change_pool(self, name: str, delta: int) -> None:
        pools = {**(self.state.pools or {}), name: self.pool(name) + delta}
        self.emit(PoolsSet(pools=pools, held=self.state.holds_pools))
        if delta > 0 and not self.state.holds_pools:
            self.warn("local_pool")

    def _instance(self, holder: Combatant[S, V], new: Condition) -> Condition:
        """The condition with its number: that of the instance which it replaces, or a free one."""
        if new.id != CUSTOM and all(kind.id != new.id for kind in self.game.conditions):
            new = replace(new, undeclared=True)
        held = [c for c in holder.conditions if (c.key, c.secret) == (new.key, new.secret)]
        for other in held:
            endless = new.until is None and other.until is None
            if (endless and _cause_of(other) == _cause_of(new)) or _bare(other) == _bare(new):
                return replace(new, instance=other.instance)
        numbers = [other.instance for other in held]
        free = min(numbers, default=0) - 1 if new.secret else max(numbers, default=-1) + 1
        return replace(new, instance=free)

    def _set_gauges(self, id: str, values: dict[str, float]) -> None:
        before = self[id]
        scales = self.game.all_gauges(self.rules, before.sheet)
        for gauge, wanted in values.items():
            scale = scales[gauge]
            value = tidy(scale.clamp(wanted))
            if delta := tidy(value - before.gauges[gauge]):
                self.emit(
                    GaugeChanged(
                        combatant=id,
                        gauge=gauge,
                        label=scale.label or "",
                        value=value,
                        delta=delta,
                        max=tidy(scale.max),
                    )
                )
        if self[id] is not before:
            self.refresh(before)

    def _allow_chance(self) -> None:
        if self.deciding:
            raise RuntimeError("a command rolls and draws in `run`, not in `decide`")

    def _rolls_by_hand(self, roll: Roll) -> bool:
        if self.task.secret:
            return False
        if roll.actor is None:
            return self.context.is_manual(self.task.seat)
        roller = self[roll.actor]
        delegated = roller.auto or ROLL_PROMPT in roller.answers
        return self.context.is_manual(roller.seat) and not delegated


def _cause_of(condition: Condition) -> object:
    return condition.cause, condition.label, {(each.on, each.skill) for each in condition.modifiers}


def _bare(condition: Condition) -> Condition:
    """As a game would write it, without what the table adds."""
    return replace(condition, instance=0, undeclared=False)
