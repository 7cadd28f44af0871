"""An encounter in memory, driven in the words of the wire."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, TypeVar

import msgspec

from arbitre.engine.characters import StoredCharacter
from arbitre.engine.encoding.codec import Codec
from arbitre.engine.encoding.slots import AnyCommand, AnyRules, AnySheet
from arbitre.engine.errors import Problem, Refusal
from arbitre.engine.events import Event
from arbitre.engine.events.log import RollUnused, Warned
from arbitre.engine.game import Game
from arbitre.engine.odds import Odds
from arbitre.engine.records import Language, tag_of
from arbitre.engine.runtime import referee
from arbitre.engine.runtime.chance import GivenRoll
from arbitre.engine.runtime.context import Context, DiceMode
from arbitre.engine.runtime.request import Request
from arbitre.engine.state import Combatant, Encounter, Kind
from arbitre.engine.texts import Texts
from arbitre.engine.viewer import GM, SPECTATOR, Viewer
from arbitre.engine.visibility.sight import Sight
from arbitre.engine.visibility.views import Action, CombatantView, PromptView, View
from arbitre.engine.visibility.waiting import Seating

T = TypeVar("T")

Rolls = Mapping[str, Sequence[int] | Sequence[str]] | Sequence[Mapping[str, Any]]
"""Dice or cards by `purpose` or `purpose:actor`, or a list of entries as on the wire."""


@dataclass(frozen=True)
class Outcome:
    """What an accepted request did, as its sender is shown it."""

    events: tuple[Any, ...]
    decision: referee.Decision

    def of(self, type: str) -> list[Any]:
        return [event for event in self.events if tag_of(event) == type]

    def rolls(self, purpose: str) -> list[Any]:
        return [rolled for rolled in self.of("rolled") if rolled.purpose == purpose]

    def roll(self, purpose: str) -> Any:
        """The one roll made for this purpose."""
        (rolled,) = self.rolls(purpose)
        return rolled

    @property
    def warnings(self) -> list[str]:
        """Their codes."""
        return [event.code for event in self.decision.events if isinstance(event, Warned)]

    @property
    def unused_rolls(self) -> list[str]:
        """Their purposes."""
        return [event.purpose for event in self.decision.events if isinstance(event, RollUnused)]

    @property
    def texts(self) -> list[str]:
        return [event.text for event in self.events]


class Fight:
    """A table of one game, with its options.

    A viewer is `"gm"`, `"spectator"` or a seat's id. Each pc gets a seat that has its own id. Dice
    that are not given come from a seeded generator. Every accepted request is read back from its
    stored form, and must fold to the same state and have its texts in both languages.
    """

    def __init__(self, game: Game, *, seed: int = 0, **options: object) -> None:
        self.game = game
        self.codec = _codec(game)
        self.random = Random(seed)
        self.seats: dict[str, DiceMode] = {}
        self.characters: dict[str, StoredCharacter] = {}
        self.pools: dict[str, int] | None = {}
        self._open(self.parse(options, AnyRules))

    @property
    def state(self) -> Encounter:
        return self.states[-1]

    @property
    def active(self) -> tuple[str, ...]:
        return self.state.turn.active if self.state.turn else ()

    def __getitem__(self, id: str) -> Combatant:
        return self.state[id]

    def parse(self, data: object, kind: type[T]) -> T:
        return self.codec.parse(msgspec.json.encode(data), kind)

    def join(
        self,
        id: str,
        sheet: object,
        *,
        kind: Kind = "npc",
        dice: DiceMode = "service",
        **fields: Any,
    ) -> Outcome:
        """A pc is stored and claimed, so that it can be followed into `next_encounter`."""
        name = fields.pop("name", id.capitalize())
        if kind == "npc":
            return self.send("join", id=id, name=name, sheet=sheet, **fields)
        self.seats[id] = dice
        parsed = self.parse(sheet, AnySheet)
        self.game.validate_sheet(self.state.rules, parsed)
        self.characters[id] = StoredCharacter(id=id, name=name, kind=kind, sheet=parsed, seat=id)
        return self.send("join", id=id, character=id, **fields)

    def next_encounter(self) -> None:
        """Close this encounter, and bring every stored pc into a new one."""
        self.send("close")
        self._open(self.state.rules)
        for id in self.characters:
            self.send("join", id=id, character=id)

    def send(
        self,
        type: str,
        /,
        *,
        by: str = "gm",
        rolls: Rolls = (),
        force: bool = False,
        secret: bool = False,
        end_turn: bool = False,
        **fields: object,
    ) -> Outcome:
        flags = {"force": force, "secret": secret, "end_turn": end_turn}
        return self.request({"command": {"type": type, **fields}, **flags}, by=by, rolls=rolls)

    def request(self, body: Mapping[str, Any], *, by: str = "gm", rolls: Rolls = ()) -> Outcome:
        request = self.parse({"rolls": _entries(rolls), **body}, Request)
        version = referee.needs(self.state, request).version
        context = Context(
            sender=viewer(by),
            seats=self.seats,
            characters=self.characters,
            past=None if version is None else self.states[version],
            pools=None if self.state.holds_pools else self.pools,
            random=self.random,
        )
        try:
            decision = referee.decide(self.game, self.state, request, context)
        except Problem as problem:
            self.sight(by, "fr").explain(problem)
            problem.add_note(self.sight(by).explain(problem))
            raise
        self._store(decision)
        self.sight(by, "fr").events(decision.events)
        for language in self.game.texts:
            self.sight(by, language).warnings(decision.events)
        return Outcome(self.sight(by).events(decision.events), decision)

    def refused(self, type: str, /, **arguments: Any) -> str:
        """Send a command that the rules must refuse, and return the id of the rule."""
        try:
            self.send(type, **arguments)
        except Refusal as refusal:
            return refusal.rule
        raise AssertionError(f"{type} was accepted")

    def answer(self, choice: str | None = None, *, of: str | None = None, **more: Any) -> Outcome:
        """Answer the first open prompt, or the first of one combatant."""
        return self.send("answer", prompt=self.prompts(of)[0].id, choice=choice, **more)

    def end_turns(self, count: int = 1, *, rolls: Rolls = ()) -> Outcome:
        """End the turn of whoever is active, so many times. The rolls serve the last."""
        for _ in range(count - 1):
            self.send("end_turn", actor=self.active[0])
        return self.send("end_turn", actor=self.active[0], rolls=rolls)

    def sight(self, by: str = "gm", language: Language = "en") -> Sight:
        return Sight(self.game, self.state, viewer(by), strict_texts(self.game, language))

    def view(self, by: str = "gm", language: Language = "en") -> View:
        seating = Seating(gms=("gm",), players=frozenset(self.seats))
        return self.sight(by, language).view("fight", "Fight", seating)

    def seen(self, id: str, by: str = "gm") -> CombatantView:
        (combatant,) = (shown for shown in self.view(by).combatants if shown.id == id)
        return combatant

    def details(self, id: str, by: str = "gm") -> Any:
        return self.seen(id, by).details

    def prompts(self, of: str | None = None, by: str = "gm") -> list[PromptView]:
        return [prompt for prompt in self.view(by).prompts if of in (None, prompt.combatant)]

    def actions(self, by: str = "gm", actor: str | None = None) -> tuple[Action, ...]:
        return self.sight(by).actions(actor).items

    def odds(self, type: str, /, *, by: str = "gm", force: bool = False, **fields: object) -> Odds:
        command: Any = self.parse({"type": type, **fields}, AnyCommand)
        return self.sight(by).odds(command, force=force)

    def told(self, by: str, language: Language = "en") -> tuple[Any, ...]:
        """The events of the last request, as a viewer is shown them."""
        return self.sight(by, language).events(self.log[-1])

    def _open(self, rules: AnyRules) -> None:
        opening = referee.open_encounter(self.game, rules)
        self.states: list[Encounter] = [opening.state]
        self.log: list[tuple[Event, ...]] = [opening.events]

    def _store(self, decision: referee.Decision) -> None:
        stored = self.codec.encode(decision.events)
        self.codec.check_readable(stored)
        events = self.codec.decode_events(stored)
        if referee.fold(self.state, events) != decision.state:
            raise AssertionError("the stored events do not fold to the live state")
        self.states.append(decision.state)
        self.log.append(events)
        for character in decision.released:
            self.characters[character.id] = self.parse(character, StoredCharacter)
        if decision.released_pools is not None:
            self.pools = decision.released_pools


def viewer(name: str) -> Viewer:
    return {"gm": GM, "spectator": SPECTATOR}.get(name) or Viewer(role="player", seat=name)


@cache
def strict_texts(game: Game, language: Language) -> Texts:
    return Texts(language, game.texts[language].entries, strict=True)


@cache
def _codec(game: Game) -> Codec:
    return Codec(game)


def _entries(rolls: Rolls) -> Sequence[object]:
    if not isinstance(rolls, Mapping):
        return rolls
    return [_entry(key, drawn) for key, drawn in rolls.items()]


def _entry(key: str, drawn: Sequence[Any]) -> GivenRoll:
    purpose, _, actor = key.partition(":")
    if all(isinstance(value, int) for value in drawn):
        return GivenRoll(purpose=purpose, actor=actor or None, values=tuple(drawn))
    return GivenRoll(purpose=purpose, actor=actor or None, cards=tuple(drawn))
