"""The peer's side: boardgame.io, spoken to as its own client does over a WebSocket."""

import asyncio
import math
import os
import random
import shutil
import socket
import subprocess
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import msgspec
from websockets.asyncio.client import ClientConnection

from bench import fights
from bench.wire import Http, Refused, encode, open_socket
from tests.support.processes import HOST, MissingProgram, Server

MOVES_PER_MATCH = 16
"""It stores a match's whole log again at each move, so that longer ones would flatter us."""

_FOLDER = Path(__file__).with_name("peer")
_NAMESPACE = b"/fight,"
_CONNECT, _EVENT, _PING, _PONG = b"40" + _NAMESPACE, b"42" + _NAMESPACE, b"2", "3"
_GM = "0"
_PATIENCE = 60


def install() -> None:
    if not shutil.which("npm"):
        raise MissingProgram("Node.js is missing: apt install npm")
    installed, lock = _FOLDER / "node_modules/.package-lock.json", _FOLDER / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        command = ["npm", "ci", "--silent", "--no-audit", "--ignore-scripts"]
        subprocess.run(command, cwd=_FOLDER, check=True)


class PeerServer(Server):
    """Its matches start from `state`. With no database, they are kept in memory."""

    def __init__(self, state: bytes, database_url: str | None) -> None:
        install()
        super().__init__()  # type: ignore[no-untyped-call]
        (self.folder / "state.json").write_bytes(state)
        self._database = [database_url] if database_url else []

    def command(self) -> list[str]:
        return ["node", str(_FOLDER / "server.mjs"), str(self.port), "state.json", *self._database]

    def process_options(self) -> dict[str, Any]:
        return {"env": {"PATH": os.environ["PATH"], "NODE_ENV": "production"}}

    def answers(self) -> bool:
        with suppress(OSError), socket.create_connection((HOST, self.port), timeout=1):
            return True
        return False


class _State(msgspec.Struct):
    board: fights.Board = msgspec.field(name="G")
    id: int = msgspec.field(name="_stateID")


class _Sync(msgspec.Struct):
    state: _State


_read_sync = msgspec.json.Decoder(tuple[str, str, _Sync]).decode
_read_update = msgspec.json.Decoder(tuple[str, str, _State, msgspec.Raw]).decode


@dataclass
class Client:
    """Socket.IO's framing, on one match."""

    socket: ClientConnection
    match: str
    credentials: str | None

    @classmethod
    async def open(
        cls, stack: AsyncExitStack, port: int, match: str, credentials: str | None = None
    ) -> Self:
        socket = await open_socket(port, "/socket.io/?EIO=4&transport=websocket")
        stack.callback(socket.transport.abort)
        client = cls(socket, match, credentials)
        await socket.send(_CONNECT, text=True)
        await client.receive(_CONNECT)
        return client

    async def sync(self) -> bytes:
        await self.emit("sync", self.match, _GM if self.credentials else None, self.credentials, 1)
        return await self.receive(_EVENT + b'["sync"')

    async def update(self) -> bytes:
        return await self.receive(_EVENT + b'["update"')

    async def emit(self, *event: object) -> None:
        await self.socket.send(_EVENT + encode(event), text=True)

    async def receive(self, start: bytes) -> bytes:
        while not (packet := await self.socket.recv(decode=False)).startswith(start):
            if packet == _PING:
                await self.socket.send(_PONG)
        return packet[len(_EVENT) :]


@dataclass
class Matches:
    """One table's matches, all made and joined beforehand, and played one after the other."""

    stack: AsyncExitStack
    port: int
    matches: list[tuple[Client, _State]]

    async def move(self) -> bytes:
        if self.matches[-1][1].id == MOVES_PER_MATCH:
            self.matches.pop()
        client, before = self.matches[-1]
        target = random.choice(before.board.combatants).id
        move = {"type": "attack", "args": [target], "playerID": _GM}
        action = {"type": "MAKE_MOVE", "payload": move | {"credentials": client.credentials}}
        await client.emit("update", action, before.id, client.match, _GM)
        # It answers some refusals with silence, and others with the same state again.
        async with asyncio.timeout(_PATIENCE):
            packet = await client.update()
        _, _, after, _ = _read_update(packet)
        if after.id != before.id + 1:
            raise Refused("boardgame.io refused a move.")
        self.matches[-1] = client, after
        return packet

    async def watch(self) -> Client:
        client = await Client.open(self.stack, self.port, self.matches[-1][0].match)
        await client.sync()
        return client


@dataclass
class Peer:
    name: str
    server: PeerServer

    async def table(self, stack: AsyncExitStack, moves: int) -> Matches:
        lobby = await Http.open(self.server.port)
        matches = [
            await self._match(stack, lobby) for _ in range(math.ceil(moves / MOVES_PER_MATCH))
        ]
        await lobby.close()
        return Matches(stack, self.server.port, matches)

    async def _match(self, stack: AsyncExitStack, lobby: Http) -> tuple[Client, _State]:
        id = (await lobby.json("/games/fight/create", "", {"numPlayers": 1}))["matchID"]
        seat = await lobby.json(f"/games/fight/{id}/join", "", {"playerName": "GM"})
        client = await Client.open(stack, self.server.port, id, seat["playerCredentials"])
        _, _, sync = _read_sync(await client.sync())
        return client, sync.state
