"""Reading request bodies, within their limits."""

from collections.abc import AsyncIterator

from starlette.requests import Request

from arbitre.engine.errors import TooLarge
from arbitre.engine.texts import Text

KIB = 1024
BODY_LIMIT = 256 * KIB
FILE_LIMIT = 4096 * KIB


async def stream_body(request: Request, limit: int) -> AsyncIterator[bytes]:
    """The body as it arrives. One that declares too great a length is refused unread."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise _too_large(limit)
    size = 0
    async for chunk in request.stream():
        size += len(chunk)
        if size > limit:
            raise _too_large(limit)
        yield chunk


async def read_body(request: Request, limit: int = BODY_LIMIT) -> bytes:
    return b"".join([chunk async for chunk in stream_body(request, limit)])


def _too_large(limit: int) -> TooLarge:
    return TooLarge(Text("input.too_large", kib=round(limit / KIB, 1)), limit=limit)
