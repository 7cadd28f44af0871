"""Gzip for replies and event streams, and the choice of who gets it.

Starlette's middleware ignores `q=0`, has no setting for a compressor's memory, and stands in the
way of every message of every stream, compressed or not.
"""

import zlib
from functools import lru_cache
from http import HTTPStatus

from starlette.datastructures import MutableHeaders
from starlette.types import Message, Scope, Send

from arbitre.api.headers import header, weights
from arbitre.app import Caller
from arbitre.app.concurrency import LoopBudget

REPLY_LEVEL = 3
"""The last of zlib's fast levels. The next takes twice the time, and saves a twentieth."""
STREAM_LEVEL = 6
"""It looks further for the previous frame's text, and nearly halves what level 3 sends."""
MEMORY_LEVEL = 5
"""zlib's default takes longer to set up and half as much memory again, for the same bytes."""

_GZIP_WINDOW = 16 + zlib.MAX_WBITS
_SMALLEST_REPLY = 1024
_SLICE = 32 * 1024
_TEXTS = (b"text/", b"application/json", b"application/graphql-response", b"application/x-ndjson")


class Compressors:
    """Counts the connections that keep a compressor, and shares the event loop among them."""

    def __init__(self, most: int) -> None:
        self.budget = LoopBudget()
        self._free = most

    @staticmethod
    def of(scope: Scope) -> "Compressors":
        compressors: Compressors = scope["app"].compressors
        return compressors

    def take(self) -> bool:
        """Whether there was room for one more."""
        if self._free == 0:
            return False
        self._free -= 1
        return True

    def give_back(self) -> None:
        self._free += 1


class GzipSender:
    """An ASGI `send` that makes one gzip stream of a response, and flushes it at each message."""

    def __init__(self, send: Send, level: int, budget: LoopBudget) -> None:
        self._send = send
        self._budget = budget
        self._compressor = zlib.compressobj(level, wbits=_GZIP_WINDOW, memLevel=MEMORY_LEVEL)
        self._held: Message | None = None
        """The start of a response, until its length is known."""

    async def __call__(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            await self._start(message)
        else:
            await self._body(message.get("body", b""), more=message.get("more_body", False))

    async def _start(self, start: Message) -> None:
        headers = MutableHeaders(scope=start)
        headers.append("content-encoding", "gzip")
        if "accept-ranges" in headers:
            # Ranges are of the plain file, and must not be used to resume this one.
            del headers["accept-ranges"]
            headers["etag"] = f"W/{headers['etag']}"
        if "content-length" in headers:
            del headers["content-length"]
            self._held = start
        else:
            await self._send(start)

    async def _body(self, plain: bytes, *, more: bool) -> None:
        body = await self._compress(plain, zlib.Z_SYNC_FLUSH if more else zlib.Z_FINISH)
        if start := self._held:
            self._held = None
            # A file's reply to HEAD has no body to measure.
            if plain and not more:
                start["headers"].append((b"content-length", b"%d" % len(body)))
            await self._send(start)
        await self._send({"type": "http.response.body", "body": body, "more_body": more})

    async def _compress(self, plain: bytes, flush: int) -> bytes:
        parts = []
        for offset in range(0, len(plain), _SLICE):
            async with self._budget:
                parts.append(self._compressor.compress(plain[offset : offset + _SLICE]))
        return b"".join([*parts, self._compressor.flush(flush)])


def reply_sender(scope: Scope, start: Message, send: Send) -> Send:
    """What to send this response with: `send` itself, unless it is to be compressed."""
    if not (accepts_gzip(scope) and _is_compressible(start)):
        return send
    # Some servers, though not uvicorn, are handed a file's path in place of its bytes.
    if "http.response.pathsend" in scope.get("extensions", ()):
        return send
    return GzipSender(send, REPLY_LEVEL, LoopBudget())


def accepts_gzip(scope: Scope) -> bool:
    accepted = header(scope, b"accept-encoding")
    return accepted is not None and _prefers_gzip(accepted)


def plays(caller: Caller) -> bool:
    """Whether its token is a GM's or a player's, whichever seat `as` names.

    Spectators come in thousands, and are cheap only while they all get the same bytes.
    """
    bearer = caller.membership.bearer if caller.membership else None
    return bearer is not None and bearer.seat.role != "spectator"


@lru_cache(maxsize=32)
def _prefers_gzip(accepted: str) -> bool:
    weight_of = weights(accepted)
    weight = weight_of.get("gzip", weight_of.get("*", 0))
    return weight > 0 and weight >= weight_of.get("identity", 0)


def _is_compressible(start: Message) -> bool:
    # This also leaves out each 201, which may hold a secret that its size would give away.
    if start["status"] != HTTPStatus.OK:
        return False
    headers: dict[bytes, bytes] = dict(start["headers"])
    return (
        int(headers.get(b"content-length", _SMALLEST_REPLY)) >= _SMALLEST_REPLY
        and headers.get(b"content-type", b"").startswith(_TEXTS)
        and b"no-transform" not in headers.get(b"cache-control", b"")
    )
