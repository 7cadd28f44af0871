"""Arbitre's side, over REST and server-sent events."""

import itertools
import zlib
from collections.abc import Mapping, Sequence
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

    async def begin(self, members: Sequence[fights.Command] = fights.cast(8)) -> Self:
        view = await self.http.json(f"{self.campaign}/encounters", self.token, {"name": "Bridge"})
        self.encounter = view["id"]
        await self.send({"commands": fights.opening(members)})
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

    async def open_stream(
        self, token: str, query: str = "", headers: Mapping[str, str] = {}
    ) -> "EventStream":
        http = await connect(self.stack, self.node)
        await http.send(f"{self.path}/stream?{query}", token, headers=headers)
        return EventStream(http)

    async def follow(self, token: str, headers: Mapping[str, str] = {}) -> "EventStream":
        stream = await self.open_stream(token, headers=headers)
        await stream.next(b"event: snapshot")
        return stream

    async def watch(self) -> Spectator:
        return await self.follow(self.spectator_token)


class EventStream:
    """Server-sent events, each of which the service writes as one chunk."""

    def __init__(self, http: Http) -> None:
        self._http = http
        self._gzip = zlib.decompressobj(16 + zlib.MAX_WBITS) if http.is_compressed else None
        self.on_the_wire = self.message = b""

    async def update(self) -> bytes:
        return await self.next(b"event: update")

    async def next(self, start: bytes) -> bytes:
        """Returns it as it came, and leaves it readable in `message`."""
        while True:
            self.on_the_wire = chunk = await self._http.chunk()
            self.message = self._gzip.decompress(chunk) if self._gzip else chunk
            if self.message.startswith(start):
                return chunk
            if not self.message.startswith(b": heartbeat"):
                raise Refused(f"A stream sent {self.message[:200]!r}.")


@dataclass
class Arbitre:
    name: str
    server: Node
    kind: type[RestTable] = RestTable
    combatants: int = 8

    async def table(self, stack: AsyncExitStack, moves: int = 0) -> RestTable:
        table = await self.kind.found(stack, self.server)
        return await table.begin(fights.cast(self.combatants))
