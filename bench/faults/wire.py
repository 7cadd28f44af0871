"""Connections that may be cut at any moment. httpx would cost the driver more than the nodes."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import msgspec
from websockets.exceptions import WebSocketException

from bench.wire import open_socket
from tests.support.processes import HOST

BROKEN = (OSError, EOFError, WebSocketException)

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
_UPDATE = re.compile(rb"event: (\w+)\nid: (\d+)\n")
_SUBSCRIPTION = (
    "subscription ($e: ID!, $after: Int) { updates(encounter: $e, after: $after) { version } }"
)


class Line:
    """A kept-alive connection to one port, opened again when needed."""

    def __init__(self, port: int, token: str) -> None:
        self._port = port
        self._token = token
        self._pipe: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    def cut(self) -> None:
        if self._pipe:
            self._pipe[1].transport.abort()
        self._pipe = None

    async def ask(self, path: str, body: object = None, key: str = "") -> tuple[int, Any]:
        try:
            reader = await self.send(path, body, f"Idempotency-Key: {key}\r\n" if key else "")
            head = await reader.readuntil(b"\r\n\r\n")
            length = _LENGTH.search(head)
            reply = await reader.readexactly(int(length[1]) if length else 0)
        except BaseException:
            self.cut()
            raise
        return int(head[9:12]), msgspec.json.decode(reply)

    async def send(self, path: str, body: object, headers: str) -> asyncio.StreamReader:
        if self._pipe is None or self._pipe[1].is_closing():
            self._pipe = await asyncio.open_connection(HOST, self._port)
        content = b"" if body is None else msgspec.json.encode(body)
        head = (
            f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nHost: {HOST}\r\n{headers}"
            f"Authorization: Bearer {self._token}\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        self._pipe[1].write(head.encode() + content)
        return self._pipe[0]


@asynccontextmanager
async def by_sse(port: int, token: str, encounter: str, after: int) -> AsyncIterator[Any]:
    """The versions that arrive, and how to cut the connection."""

    async def versions() -> AsyncIterator[int]:
        # Told to come back later, it gets a body of known length.
        if b"chunked" not in await reader.readuntil(b"\r\n\r\n"):
            return
        while size := int(await reader.readuntil(b"\r\n"), 16):
            if message := _UPDATE.match(await reader.readexactly(size + 2)):
                yield int(message[2])

    line = Line(port, token)
    try:
        path = f"/v1/encounters/{encounter}/stream"
        reader = await line.send(path, None, f"Last-Event-ID: {after}\r\n")
        yield versions(), line.cut
    finally:
        line.cut()


@asynccontextmanager
async def by_graphql(port: int, token: str, encounter: str, after: int) -> AsyncIterator[Any]:
    async def versions() -> AsyncIterator[int]:
        while (message := msgspec.json.decode(await socket.recv()))["type"] == "next":
            yield message["payload"]["data"]["updates"]["version"]

    async def send(**message: object) -> None:
        await socket.send(msgspec.json.encode(message), text=True)

    socket = await open_socket(port, "/graphql", "graphql-transport-ws")
    try:
        await send(type="connection_init", payload={"authorization": f"Bearer {token}"})
        await socket.recv()
        variables = {"e": encounter, "after": after}
        await send(
            type="subscribe", id="1", payload={"query": _SUBSCRIPTION, "variables": variables}
        )
        yield versions(), socket.transport.abort
    finally:
        socket.transport.abort()
