"""One seat's open page: the stream that it follows, and what it asks at each update."""

import random
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import ClassVar
from urllib.parse import urlencode

import msgspec

from bench import fights
from bench.fights import Command
from bench.parties import SPELL
from bench.rest import EventStream, keys
from bench.wire import GZIP, Http, Refused

_MOST_TILES = 12
_CAST = "l5r4.cast"


class Choice(msgspec.Struct):
    id: str


class Price(msgspec.Struct):
    choice: str
    cost: int
    min: int


class Field(msgspec.Struct):
    name: str
    max: float | None
    choices: list[Choice]
    prices: list[Price] = []


class Action(msgspec.Struct):
    type: str
    actor: str | None
    fields: list[Field]

    def field(self, *names: str) -> Field:
        nothing = Field(name="", max=None, choices=[])
        return next((each for each in self.fields if each.name in names), nothing)


class Brief(msgspec.Struct):
    type: str
    actor: str | None
    label: str
    example: dict[str, str] = {}

    @property
    def command(self) -> Command:
        """The one whose chance a spell's tile shows."""
        values = {name: [id] if name == "targets" else id for name, id in self.example.items()}
        return {"type": self.type, "actor": self.actor, **values}


class Frame(msgspec.Struct):
    view: fights.Board
    actions: list[Action]
    lesser: list[Brief] = []


class Actions(msgspec.Struct):
    items: list[Action]


_read_frame = msgspec.json.Decoder(Frame).decode


@dataclass(frozen=True)
class Form:
    """What the pages put in front of whoever is up: an attack, or the shugenja's spell."""

    action: Action

    @property
    def targets(self) -> list[str]:
        return [each.id for each in self.action.field("target", "targets").choices][:_MOST_TILES]

    def command(self, target: str, **more: object) -> Command:
        action = self.action
        aim = {"spell": SPELL, "targets": [target]} if action.type == _CAST else {"target": target}
        return {"type": action.type, "actor": action.actor, **aim, **more}

    @property
    def target_tiles(self) -> list[Command]:
        return list(map(self.command, self.targets))

    def raise_tiles(self, aim: str) -> Iterator[Command]:
        """All that raises buy, each of which shows its chance once a target is picked."""
        most = int(self.action.field("raises").max or 0)
        yield from (self.command(aim, raises=count) for count in range(1, most + 1))
        for each in self.action.fields:
            for price in each.prices:
                if 0 < price.cost * price.min <= most:
                    yield self.command(aim, **{each.name: [{"id": price.choice}]})


@dataclass
class Page:
    """A console or a phone, as `web/static/table/` has them."""

    stream_query: ClassVar[str] = (
        "actions_for=active&brief=true&explain=true&notices=true&catch_up=true"
    )
    headers: ClassVar[Mapping[str, str]] = GZIP

    http: Http
    path: str
    token: str
    stream: EventStream
    frame: Frame = field(init=False)
    sizes: list[int] = field(default_factory=list)
    """Of each update, on the wire."""

    async def start(self) -> None:
        await self.stream.next(b"event: snapshot")
        self._read()
        await self.http.send(f"{self.path}/history", self.token, headers=self.headers)

    async def update(self) -> None:
        self.sizes.append(len(await self.stream.update()))
        self._read()

    async def watch_turn(self) -> None:
        """The console shows a player's turn too, with nothing picked."""
        if spells := self._spells:
            await self.weigh([each.command for each in spells])
        elif attack := self._attack:
            await self.weigh(attack.target_tiles)

    async def take_turn(self) -> Command | None:
        """What whoever is up chooses, with the odds in front of them."""
        if spells := self._spells:
            await self.weigh([each.command for each in spells])
            form = await self._open(next(each for each in spells if each.example["spell"] == SPELL))
            await self.weigh(form.target_tiles)
            await self.weigh(list(form.raise_tiles(aim := self._aim(form))))
            return form.command(aim)
        if attack := self._attack:
            # An attack starts aimed at its last target, so all its tiles show at once.
            aim = self._aim(attack)
            if self._may_ask_odds:
                await self.weigh([*attack.target_tiles, *attack.raise_tiles(aim)])
            return attack.command(aim)
        return None

    def _aim(self, form: Form) -> str:
        foes = {each.id for each in self.frame.view.foes}
        return random.choice([id for id in form.targets if id in foes])

    @property
    def _may_ask_odds(self) -> bool:
        """Of an attack. A player would be refused them, on foes whose numbers are the GM's."""
        return all(foe.gauges for foe in self.frame.view.foes)

    @property
    def _attack(self) -> Form | None:
        wanted = "l5r4.attack", self.frame.view.actor.id
        return next((Form(a) for a in self.frame.actions if (a.type, a.actor) == wanted), None)

    @property
    def _spells(self) -> list[Brief]:
        wanted = _CAST, self.frame.view.actor.id
        spells = [each for each in self.frame.lesser if (each.type, each.actor) == wanted]
        ready = any(each.example["spell"] == SPELL for each in spells)
        return spells[:_MOST_TILES] if ready else []

    async def _open(self, brief: Brief) -> Form:
        query = {"actor": brief.actor, "type": brief.type, "label": brief.label, "explain": "true"}
        path = f"{self.path}/actions?{urlencode(query)}"
        reply = await self.http.send(path, self.token, headers=self.headers)
        return Form(msgspec.json.decode(self.http.readable(reply), type=Actions).items[0])

    async def weigh(self, commands: list[Command]) -> None:
        await self._post("/odds/form", {"commands": commands})

    async def send(self, request: object) -> None:
        headers = {"Idempotency-Key": next(keys), "Prefer": "return=minimal"}
        await self._post("/commands", request, headers)

    async def _post(self, route: str, body: object, headers: Mapping[str, str] = {}) -> None:
        await self.http.send(self.path + route, self.token, body, {**self.headers, **headers})

    def _read(self) -> None:
        self.frame = _read_frame(self.stream.message.partition(b"data: ")[2])


class ReleasedPage(Page):
    """The same, as 1.0.0 had them."""

    stream_query = "actions=true"

    @property
    def _may_ask_odds(self) -> bool:
        return True

    async def weigh(self, commands: list[Command]) -> None:
        for command in commands:
            # It showed no chance on a manoeuvre, and a player is refused the odds on an npc.
            if "maneuvers" not in command:
                with suppress(Refused):
                    await self._post("/odds", {"command": command})

    async def send(self, request: object) -> None:
        await self._post("/commands?actions=true", request, {"Idempotency-Key": next(keys)})
