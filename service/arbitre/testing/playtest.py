"""Random play from the legal actions alone, with every invariant checked as it goes."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from msgspec import inspect

from arbitre.engine.characters import Sample
from arbitre.engine.errors import Problem
from arbitre.engine.game import Game
from arbitre.engine.legal.forms import bare
from arbitre.engine.marks import GM_ONLY, fields_marked
from arbitre.engine.records import tag_of
from arbitre.engine.visibility.views import Action, ActionField
from arbitre.testing.fight import Fight
from arbitre.testing.invariants import (
    check_numbers,
    check_secrecy,
    check_state,
    check_waiting,
    require,
)
from arbitre.testing.properties.exits import check_exits
from arbitre.testing.properties.hiding import check_hiding
from arbitre.testing.properties.inputs import InputLedger
from arbitre.testing.properties.notation import check_notation
from arbitre.testing.properties.sheets import check_sheet_view
from arbitre.testing.properties.trials import onlookers

_WEIGHTS = {"answer": 30, "start_combat": 20, "end_turn": 3, "damage": 1, "add_condition": 0.6}
_SELDOM = 0.15
_SOMETIMES = 0.1
_MOVES_PER_SHEET = 30
_LARGEST_NUMBER = 12
_FREE_FORM = ("object", "numbers", "text")

Cast = Callable[[Random], Sequence[Sample]]
"""Makes the characters of one fight."""


class Playtest:
    """Plays a game at random from its legal actions, and checks every invariant.

    It uses the game's samples or another cast, a hidden foe and a seat with real dice, under random
    options.
    """

    def __init__(
        self, game: Game, seed: int, inputs: InputLedger | None = None, cast: Cast | None = None
    ) -> None:
        self._random = Random(seed)
        # Apart, so that trying a property does not change the play.
        self._trials = Random(f"{seed} trials")
        self._readers = Random(f"{seed} readers")
        self._inputs = inputs or InputLedger()
        self._sent: dict[str, dict[str, Any]] = {}
        self._played = Counter[str]()
        self.options = _random_options(game, self._random)
        self.fight = Fight(game, seed=seed, **self.options)
        self.transcript: list[str] = []
        self._seat_everyone(cast(self._random) if cast else game.samples)

    def play(self, moves: int) -> None:
        for number in range(moves):
            if not number % _MOVES_PER_SHEET:
                check_sheet_view(self.fight, self._readers)
            self._move()
            self._misplay()
        self.fight.next_encounter()
        check_state(self.fight)

    def _seat_everyone(self, samples: Sequence[Sample]) -> None:
        fight, chance = self.fight, self._random.random
        for index, sample in enumerate(samples):
            id = f"{sample.kind}{index}"
            if sample.kind == "pc":
                dice: Any = "manual" if chance() < 0.4 else "service"
                fight.join(id, sample.sheet, kind="pc", name=sample.name, dice=dice)
            elif sample.count or chance() < 0.4:
                auto = False if chance() < 0.3 else None
                count = min(2, sample.count or 1)
                fight.join(id, sample.sheet, name=sample.name, count=count, auto=auto)
        lurker = self._random.choice(samples).sheet
        fight.join("lurker", lurker, name="Xyzzy", hidden=True)

    def _move(self) -> None:
        by = self._random.choice(["gm", *self.fight.seats])
        only = self._in_the_lead(by)
        listed = self.fight.sight(by, self._random.choice(["en", "fr"])).actions(only).items
        check_secrecy(self.fight, by, listed)
        if by == "gm" and self.fight.active and not only:
            moves_on = any(action.type in ("end_turn", "answer") for action in listed)
            require(moves_on, "the fight is stuck: the GM can neither end a turn nor answer")
        playable = [action for action in listed if _is_playable(action)]
        alike = Counter(map(_kind_of, playable))
        weights = [self._weight(action) / alike[_kind_of(action)] for action in playable]
        if (by != "gm" or only) and self._random.random() * 3 > sum(weights):
            return
        (action,) = self._random.choices(playable, weights)
        self._played[_kind_of(action)] += 1
        command, promised = self._fill(action)
        self._try_properties(action, command)
        self._send(by, command, must_pass=promised)

    def _in_the_lead(self, by: str) -> str | None:
        """The GM often asks for the actions of whoever is active alone, which is far quicker."""
        narrows = by == "gm" and not self.fight.state.prompts and self._random.random() < 0.6
        return self.fight.active[0] if narrows and self.fight.active else None

    def _try_properties(self, action: Action, command: dict[str, Any]) -> None:
        fight, random = self.fight, self._trials
        self.transcript.append(f"(trying properties around {command})")
        optional = {
            field.name: self._value(field, random)
            for field in action.fields
            if not field.required and field.kind not in _FREE_FORM
        }
        required = {name: value for name, value in command.items() if name not in optional}
        # The only choice is also the default, so naming it proves nothing.
        sole = {f.name for f in action.fields if f.kind == "choice" and len(f.choices) == 1}
        telling = {name: value for name, value in optional.items() if name not in sole}
        self._inputs.try_out(fight, required, telling, random)
        if random.random() < _SOMETIMES:
            check_hiding(fight, command, random)
        if fight.state.tasks or random.random() < _SOMETIMES:
            check_exits(fight, random)
        self.transcript.pop()

    def _weight(self, action: Action) -> float:
        """Mostly the fight itself, and a little of everything else."""
        if action.type in _WEIGHTS or "." not in action.type:
            return _WEIGHTS.get(action.type, _SELDOM)
        return 8 if action.main else 1 / (1 + self._played[_kind_of(action)])

    def _misplay(self) -> None:
        """Send an old command again, from any seat: it may be refused, but only cleanly."""
        if self._sent and self._random.random() < 0.25:
            by = self._random.choice(["gm", "gm", *self.fight.seats])
            command = self._random.choice(list(self._sent.values()))
            self._send(
                by, command, must_pass=False, force=by == "gm" and self._random.random() < 0.5
            )

    def _send(
        self, by: str, command: dict[str, Any], *, must_pass: bool, force: bool = False
    ) -> None:
        fight = self.fight
        self.transcript.append(f"{by}{' (forced)' * force}: {command}")
        before = fight.codec.encode(fight.state)
        try:
            fight.request({"command": command, "force": force}, by=by)
        except Problem as problem:
            if must_pass:
                raise AssertionError(f"a listed action was refused: {command}") from problem
            self.transcript[-1] += f" (refused: {problem.code})"
            require(fight.codec.encode(fight.state) == before, "a refusal changed the state")
            check_secrecy(fight, by, fight.sight(by).explain(problem))
            return
        if "." in command["type"]:
            self._sent[command["type"]] = command
        check_state(fight)
        check_waiting(fight)
        check_notation(fight.game, fight.state, fight.log[-1])
        for viewer in ("gm", *onlookers(fight)):
            for language in fight.game.texts:
                shown = fight.view(viewer, language), fight.told(viewer, language)
                check_secrecy(fight, viewer, shown)
            check_numbers(fight, viewer)

    def _fill(self, action: Action) -> tuple[dict[str, Any], bool]:
        """A command for this action, and whether the listing promises that it is accepted.

        It does for any required values, with one optional choice, flag or small number.
        """
        command: dict[str, Any] = {"type": action.type}
        if action.sends_actor:
            command["actor"] = action.actor
        optional = [f for f in action.fields if not f.required and f.kind not in _FREE_FORM]
        added = self._random.sample(optional, min(len(optional), self._random.choice([0, 1, 1, 3])))
        for field in (*(field for field in action.fields if field.required), *added):
            command[field.name] = self._value(field, self._random)
        kinds = {tag_of(kind): kind for kind in self.fight.game.commands}
        judged = fields_marked(kinds[action.type], GM_ONLY) if action.type in kinds else ()
        open_ended = any(
            field.name in judged or (field.kind == "number" and (field.max or 0) > _LARGEST_NUMBER)
            for field in added
        )
        return command, len(added) <= 1 and not open_ended

    def _value(self, field: ActionField, random: Random) -> object:
        ids = [choice.id for choice in field.choices]
        if field.kind == "choice":
            return random.choice(ids)
        if field.kind == "choices":
            chosen = random.sample(ids, max(1, int(field.min or 1)))
            return [{field.item_key: id} if field.item_key else id for id in chosen]
        if field.kind == "number":
            lowest = int(max(field.min or 0, -_LARGEST_NUMBER))
            highest = lowest + 2 * _LARGEST_NUMBER
            return random.randint(lowest, int(min(highest, field.max or 0)))
        return {"boolean": True, "formula": "2d6"}.get(field.kind, "words")


def _kind_of(action: Action) -> str:
    """Each ability or spell is a kind of its own, so that one command does not hide them all."""
    named = (f.choices[0].id for f in action.fields if f.required and len(f.choices) == 1)
    return (
        f"{action.type} {next(named, '')}"
        if "." in action.type and not action.main
        else action.type
    )


def _is_playable(action: Action) -> bool:
    fillable = not any(field.required and field.kind == "object" for field in action.fields)
    return fillable and action.type != "close"


def _random_options(game: Game, random: Random) -> dict[str, object]:
    options: dict[str, object] = {}
    rules: Any = inspect.type_info(game.rules_type)
    for field in rules.fields:
        match bare(field.type):
            case inspect.LiteralType(values=values) if random.random() < 0.5:
                options[field.name] = random.choice(values)
            case inspect.BoolType() if random.random() < 0.5:
                options[field.name] = random.random() < 0.5
    return options
