"""One game's types, and its events and state as stored text."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Any, TypeVar

import msgspec

from arbitre.engine import core, slots
from arbitre.engine.commands.prompts import terms_of
from arbitre.engine.events import Event
from arbitre.engine.game import Game
from arbitre.engine.records import Record, Slot
from arbitre.engine.shown import shown_type
from arbitre.engine.state import Encounter

T = TypeVar("T")

FORMAT_VERSION = 1

_encode = msgspec.json.Encoder().encode


class Codec:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.events = (*core.EVENTS, *game.events)
        details = game.encounter_details_type
        self.slots: dict[type[Slot], tuple[type[Record], ...]] = {
            slots.AnyRules: (game.rules_type,),
            slots.AnySheet: (game.sheet_type,),
            slots.AnyCommand: (*core.COMMANDS, *game.commands),
            slots.AnyCheck: (terms_of(game.check_type),),
            slots.AnyEvent: tuple(shown_type(kind) for kind in self.events if not kind.silent),
            slots.AnyDetails: (game.details_type,),
            slots.AnyEncounterDetails: (details,) if details else (),
            slots.AnyState: (game.state_type,),
            slots.AnyShared: (game.shared_type,),
            slots.AnyStep: (*core.STEPS, *game.steps),
            slots.AnyQuestion: (*core.QUESTIONS, *game.questions),
        }
        self._unions = {slot: _union(kinds) for slot, kinds in self.slots.items() if kinds}
        event_list: Any = tuple.__class_getitem__((_union(self.events), ...))
        self._events = msgspec.json.Decoder(event_list, dec_hook=self.fill_slot)
        self._state = msgspec.json.Decoder(Encounter, dec_hook=self.fill_slot)

    def fill_slot(self, slot: type[Slot], value: object) -> object:
        """A `dec_hook` for any type that has slots."""
        return msgspec.convert(value, self._unions[slot], dec_hook=self.fill_slot)

    def encode(self, value: Record | Slot | Sequence[Event]) -> bytes:
        return _encode(value)

    def decode(self, data: bytes | str, kind: type[T]) -> T:
        """Any record or slot, such as `AnySheet` or `Carried`."""
        return msgspec.json.decode(data, type=kind, dec_hook=self.fill_slot)

    def decode_events(self, data: bytes | str) -> tuple[Event, ...]:
        events: tuple[Event, ...] = self._events.decode(data)
        return events

    def decode_state(self, data: bytes | str) -> Encounter:
        return self._state.decode(data)


def _union(kinds: Sequence[Any]) -> Any:
    return reduce(or_, kinds)
