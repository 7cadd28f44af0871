"""Server-sent events."""

import asyncio
import random
from contextlib import suppress

from starlette.responses import Response
from starlette.types import Message, Receive, Scope, Send

from arbitre.api import metrics
from arbitre.api.compression import STREAM_LEVEL, Compressors, GzipSender, accepts_gzip, plays
from arbitre.app import Caller, Frame, Subscription
from arbitre.app.problems import TryLater
from arbitre.engine.errors import Problem

MEDIA_TYPE = "text/event-stream"
# Proxies must neither buffer nor compress a stream.
_HEADERS = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
_LAST_WRITE_SECONDS = 1


class EventStream(Response):
    """Server-sent events, until the client leaves or the subscription ends."""

    media_type = MEDIA_TYPE

    def __init__(self, subscription: Subscription, caller: Caller) -> None:
        self._subscription = subscription
        self._plays = plays(caller)
        self.init_headers(_HEADERS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        watch = asyncio.create_task(self._close_on_disconnect(receive))
        loop = asyncio.get_running_loop()
        compressors = Compressors.of(scope)
        with self._subscription, metrics.STREAMS.track_inprogress(), suppress(TimeoutError):
            # A client that does not read would otherwise hold its last write for ever.
            async with asyncio.timeout(None) as deadline:
                self._subscription.on_end = lambda: deadline.reschedule(
                    loop.time() + _LAST_WRITE_SECONDS
                )
                compressed = self._plays and accepts_gzip(scope) and compressors.take()
                try:
                    if compressed:
                        send = GzipSender(send, STREAM_LEVEL, compressors.budget)
                    await self._write(send)
                finally:
                    if compressed:
                        compressors.give_back()
                    self._subscription.on_end = None
                    watch.cancel()

    async def _write(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        farewell = b""
        try:
            async for frame in self._subscription:
                await send(frame.memo.get("sse") or _chunk(frame))
        except Problem as problem:
            # The client reconnects, and is then told in full.
            farewell = f": {problem.code}\n\n".encode()
        await send({"type": "http.response.body", "body": farewell})

    async def _close_on_disconnect(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._subscription.close()


def come_back_later(problem: TryLater) -> Response:
    """`EventSource` gives up on a 429 or a 503, but it obeys `retry:`. Jitter spreads the herd."""
    milliseconds = round(problem.retry_after * random.uniform(1000, 3000))
    body = f": {problem.code}\nretry: {milliseconds}\n\n"
    return Response(body, headers=_HEADERS, media_type=MEDIA_TYPE)


def _chunk(frame: Frame) -> Message:
    """Built once, then shared by every subscriber who gets this frame."""
    if frame.kind == "heartbeat":
        body = b": heartbeat\n\n"
    else:
        id = f"id: {frame.id}\n" if frame.id else ""
        body = f"event: {frame.kind}\n{id}data: ".encode() + frame.json + b"\n\n"
    frame.memo["sse"] = message = {"type": "http.response.body", "body": body, "more_body": True}
    return message
