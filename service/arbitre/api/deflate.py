"""permessage-deflate, for the WebSockets whose address asks for it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, cast
from urllib.parse import parse_qs

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import PayloadTooBig
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame
from websockets.http11 import Request

from arbitre.api.bodies import BODY_LIMIT
from arbitre.api.compression import MEMORY_LEVEL, STREAM_LEVEL

DEFLATE = "arbitre.deflate"
"""In a scope's `extensions` if the client agreed to it, and true in each message to compress."""
BURST_LIMIT = 4 * BODY_LIMIT
"""Bytes to which the messages that arrive together may inflate."""

_ANSWERS = {"true": True, "1": True, "false": False, "0": False}


def asks_to_compress(query: bytes) -> bool | None:
    """What `compress` says in a query string, or None if that is neither a yes nor a no."""
    values = parse_qs(query.decode("latin-1"), keep_blank_values=True).get("compress", ["false"])
    return _ANSWERS.get(values[0].lower()) if len(values) == 1 else None


class DeflateProtocol(WebSocketsSansIOProtocol):
    """uvicorn's WebSocket protocol, which compresses the messages that the application marks."""

    _deflate: "_Deflate | None" = None

    def handle_connect(self, event: Request) -> None:
        self.conn.available_extensions = [_FACTORY]
        super().handle_connect(event)
        if self.conn.extensions:
            self._deflate = cast(_Deflate, self.conn.extensions[0])
            self.scope["extensions"][DEFLATE] = {}

    def data_received(self, data: bytes) -> None:
        if self._deflate:
            self._deflate.inflated = 0
        super().data_received(data)

    async def send(self, message: Any) -> None:
        # Nothing may wait between the mark and its message, or another's mark could replace it.
        while not self.writable.is_set():
            await self.writable.wait()
        if self._deflate:
            self._deflate.compressing = message.get(DEFLATE, False)
        await super().send(message)


class _Deflate(Extension):
    """The standard extension, with a switch on what it sends and a limit on what it inflates."""

    name = PerMessageDeflate.name

    def __init__(self, agreed: PerMessageDeflate) -> None:
        self.compressing = False
        self.inflated = 0
        self._forgets = agreed.local_no_context_takeover
        self._windows = agreed.remote_max_window_bits, agreed.local_max_window_bits
        # With no context in either direction, it holds nothing between messages.
        self._decoder = PerMessageDeflate(True, True, *self._windows)

    @cached_property
    def _encoder(self) -> PerMessageDeflate:
        """Made at first use, which for a spectator or a stranger never comes."""
        settings = {"level": STREAM_LEVEL, "memLevel": MEMORY_LEVEL}
        return PerMessageDeflate(True, self._forgets, *self._windows, settings)

    def encode(self, frame: Frame) -> Frame:
        return self._encoder.encode(frame) if self.compressing else frame

    def decode(self, frame: Frame, *, max_size: int | None = None) -> Frame:
        frame = self._decoder.decode(frame, max_size=max_size)
        # One read can hold a thousand messages, each of which inflates to `max_size`.
        self.inflated += len(frame.data)
        if self.inflated > BURST_LIMIT:
            raise PayloadTooBig(None, BURST_LIMIT)
        return frame


class _Factory(ServerPerMessageDeflateFactory):
    """Negotiates as the standard factory does, and gives a `_Deflate`."""

    def process_request_params(
        self, params: Sequence[Any], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[Any], Any]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, _Deflate(agreed)


# With no context for what the client sends, its token is never compressed beside other text.
_FACTORY = _Factory(client_no_context_takeover=True)
