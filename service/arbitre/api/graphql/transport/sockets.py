"""An ASGI WebSocket, as Strawberry's protocol handler wants it."""

import asyncio
import json
from collections.abc import AsyncGenerator, Mapping
from contextlib import suppress
from typing import Any

from starlette.types import Message, Receive, Scope, Send
from strawberry.http.async_base_view import AsyncWebSocketAdapter
from strawberry.http.exceptions import (
    NonJsonMessageReceived,
    NonTextMessageReceived,
    WebSocketDisconnected,
)

from arbitre.api.compression import Compressors, plays
from arbitre.api.deflate import DEFLATE
from arbitre.app import Caller
from arbitre.app.concurrency import yield_now
from arbitre.catalog import Malformed
from arbitre.catalog.decoding import parse_json

_LAST_WRITE_SECONDS = 1
_LONGEST_REASON = 123
_LONGEST_COMPRESSED = 512 * 1024
"""A message is compressed in one go, during which no other table plays."""


class Socket(AsyncWebSocketAdapter):
    """Adapts an ASGI WebSocket to Strawberry's protocol handler."""

    def __init__(
        self, scope: Scope, receive: Receive, send: Send, deadline: asyncio.Timeout
    ) -> None:
        self._scope = scope
        self._receive = receive
        self._send = send
        self._deadline = deadline
        self._open = True
        self._compressors: Compressors | None = None
        """Set while it has one of them."""

    async def accept(self, subprotocol: str | None) -> None:
        await self._receive()
        await self._write({"type": "websocket.accept", "subprotocol": subprotocol})

    async def iter_json(self, **_: bool) -> AsyncGenerator[object, None]:
        while (message := await self._receive())["type"] == "websocket.receive" and self._open:
            yield _decoded(message)
            # Messages that arrive together would otherwise keep the processor.
            await yield_now()

    def compress_for(self, caller: Caller) -> None:
        """Compress from now on, if the client has asked, plays, and there is room."""
        compressors = Compressors.of(self._scope)
        if DEFLATE in self._scope.get("extensions", ()) and plays(caller) and compressors.take():
            self._compressors = compressors

    def stop_compressing(self) -> None:
        if self._compressors:
            self._compressors.give_back()
            self._compressors = None

    async def send_text(self, text: str, *, secret: bool = False) -> None:
        if self._compressors and not secret and len(text) <= _LONGEST_COMPRESSED:
            async with self._compressors.budget:
                await self._write({"type": "websocket.send", "text": text, DEFLATE: True})
        else:
            await self._write({"type": "websocket.send", "text": text})

    async def send_json(self, message: Mapping[str, object]) -> None:
        await self.send_text(json.dumps(message))

    async def close(self, code: int, reason: str) -> None:
        reason = reason.encode(errors="replace")[:_LONGEST_REASON].decode(errors="ignore")
        with suppress(WebSocketDisconnected):
            await self._write({"type": "websocket.close", "code": code, "reason": reason})

    def give_up_soon(self) -> asyncio.TimerHandle:
        """Drop the connection unless this is cancelled: its client may have stopped reading."""
        return asyncio.get_running_loop().call_later(_LAST_WRITE_SECONDS, self._give_up)

    def _give_up(self) -> None:
        # Another subscription may have given up first.
        with suppress(RuntimeError):
            self._deadline.reschedule(0)

    async def _write(self, message: Message) -> None:
        if not self._open:
            raise WebSocketDisconnected
        self._open = message["type"] != "websocket.close"
        try:
            await self._send(message)
        except (OSError, RuntimeError):
            # The server raises the latter for a write that was waiting when the socket closed.
            raise WebSocketDisconnected from None


def _decoded(message: Message) -> Any:
    if message.get("text") is None:
        raise NonTextMessageReceived
    try:
        return parse_json(message["text"].encode())
    except Malformed:
        raise NonJsonMessageReceived from None
