"""Arbitre's side, over REST and server-sent events."""

import itertools
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Self

import msgspec

from bench import fights
from bench.sides import Spectator
from bench.wire import Http, Refused
from tests.support.nodes import ADMIN_KEY, Node

keys = (f"key-{number}" for number in itertools.count())


class Reply(msgspec.Struct):
    version: int
    view: fights.Board
    remaining: int


_read_reply = msgspec.json.Decoder(Reply).decode


async def connect(stack: AsyncExitStack, node: Node) -> Http:
    http = await Http.open(node.port)
    stack.push_async_callback(http.close)
    return http


class RestTable:
    """A campaign, and the fight that its GM is running."""

    encounter: str
    reply: Reply

    def __init__(self, stack: AsyncExitStack, node: Node, http: Http, id: str, token: str) -> None:
        self.stack = stack
        self.node = node
        self.http = http
        self.campaign = f"/v1/campaigns/{id}"
        self.token = token
        self.spectator_token = ""

    @classmethod
    async def found(cls, stack: AsyncExitStack, node: Node) -> Self:
        http = await connect(stack, node)
        new = await http.json("/v1/campaigns", ADMIN_KEY, {"name": "Bench", "rules": fights.RULES})
        table = cls(stack, node, http, new["id"], new["token"])
        _, table.spectator_token = await table.seat("spectator")
        return table

    @property
    def path(self) -> str:
        return f"/v1/encounters/{self.encounter}"

    async def seat(self, role: str) -> tuple[str, str]:
        """A new seat's id and token."""
        body = {"name": role, "role": role}
        seat = await self.http.json(f"{self.campaign}/seats", self.token, body)
        return seat["id"], seat["token"]

    async def begin(self, combatants: int = 8, seats: Sequence[str] = ()) -> Self:
        view = await self.http.json(f"{self.campaign}/encounters", self.token, {"name": "Bridge"})
        self.encounter = view["id"]
        await self.send({"commands": fights.opening(combatants, seats)})
        return self

    async def send(self, request: object) -> bytes:
        headers = {"Idempotency-Key": next(keys)}
        content = await self.http.send(f"{self.path}/commands", self.token, request, headers)
        self.accept(_read_reply(content))
        return content

    def accept(self, reply: Reply) -> None:
        if reply.remaining:
            raise Refused("A request stopped short of its last command.")
        self.reply = reply

    async def move(self) -> bytes:
        return await self.send({"commands": fights.next_attack(self.reply.view), "end_turn": True})

    async def watch(self, token: str | None = None) -> Spectator:
        stream = EventStream(await connect(self.stack, self.node))
        await stream.http.send(f"{self.path}/stream", token or self.spectator_token)
        await stream.next(b"event: snapshot")
        return stream


@dataclass
class EventStream:
    http: Http

    async def update(self) -> bytes:
        return await self.next(b"event: update")

    async def next(self, start: bytes) -> bytes:
        while (chunk := await self.http.chunk()).startswith(b": heartbeat"):
            pass
        if not chunk.startswith(start):
            raise Refused(f"A stream sent {chunk[:200]!r}.")
        return chunk


@dataclass
class Arbitre:
    name: str
    server: Node
    kind: type[RestTable] = RestTable
    combatants: int = 8

    async def table(self, stack: AsyncExitStack, moves: int = 0) -> RestTable:
        table = await self.kind.found(stack, self.server)
        return await table.begin(self.combatants)
