"""Tracks one subscriber's position in a channel, and yields its frames."""

import asyncio
from collections.abc import Callable, Hashable
from typing import Any, Self

from arbitre.live.channels import Channel
from arbitre.live.frames import CLEARED, HEARTBEAT, Frame, Kind

RESUMABLE = 1_000
"""How far behind a cursor may be, and still get every version since."""
_HOPELESS = 1_500
_BURST = 4
_MOST_MISSED = 256 * 1024
"""Bytes of missed versions, past which an update carries them and the rest wait for the next."""


class Subscription:
    """One subscriber's cursor on a channel, which yields every version once and in order.

    With `notices`, it also yields a snapshot when the channel is revised, and `CLEARED` when it
    is left with no channel. With `catch_up`, versions that are already past when it gets to them
    come within the latest one's update. Close it, or use it in a `with`.
    """

    def __init__(
        self,
        render_key: Hashable,
        on_close: Callable[["Subscription"], None],
        notices: bool = False,
        catch_up: bool = False,
    ) -> None:
        self.channel: Channel[Any, Any] | None = None
        self.on_end: Callable[[], object] | None = None
        """Called when the service ends the stream, for a reader that is stuck elsewhere."""
        self._render_key = render_key
        self._on_close = on_close
        self._notices = notices
        self._catch_up = catch_up
        self._missed: list[Frame] = []
        self._missed_size = 0
        self._edition: int | None = None
        """The channel's, at the last frame delivered."""
        self._clear_due = False
        self._next = 0
        self._kind: Kind = "snapshot"
        self._beat_due = False
        self._closed = False
        self._reason: Exception | None = None
        self._sleep: asyncio.Future[None] | None = None

    def follow(self, channel: Channel[Any, Any] | None, after: int | None = None) -> None:
        """Resume after that version if possible, else start with a snapshot."""
        if self.channel:
            self.channel.listeners.discard(self._wake)
        held = self.channel is not None or after is not None or self._clear_due
        self._clear_due = self._notices and held and channel is None
        self.channel, self._edition = channel, None
        self._missed, self._missed_size = [], 0
        if channel is None:
            if self._clear_due:
                self._wake()
            return
        channel.listeners.add(self._wake)
        if after is not None and max(0, channel.version - RESUMABLE) <= after <= channel.version:
            self._next, self._kind = after + 1, "update"
        else:
            self._next, self._kind = channel.version, "snapshot"
        self._wake()

    @property
    def hopeless(self) -> bool:
        """Whether it is so far behind that it had better start again."""
        return self.channel is not None and self.channel.version - self._next > _HOPELESS

    def beat(self) -> None:
        """Send a heartbeat, or drop a subscriber that has read nothing since the last one."""
        if self._beat_due:
            self.end()
        self._beat_due = True
        self._wake()

    def end(self, reason: Exception | None = None) -> None:
        """The iteration raises the reason, or just stops."""
        if self._closed:
            return
        self._reason = reason
        self.close()
        if self.on_end:
            self.on_end()

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self.follow(None)
        self._on_close(self)
        self._wake()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Frame:
        while (frame := await self._next_frame()).kind == "missed":
            self._missed.append(frame)
            self._missed_size += len(frame.json)
        if self._missed and self.channel and frame.kind == "update":
            frame = self.channel.merge(self._missed, frame)
            self._missed, self._missed_size = [], 0
        return frame

    async def _next_frame(self) -> Frame:
        if self._next % _BURST == 0 and self.channel and self.channel.version > self._next + _BURST:
            await self.channel.pause()
        while not self._closed:
            beat_due, self._beat_due = self._beat_due, False
            if self._clear_due:
                self._clear_due = False
                return CLEARED
            channel = self.channel
            edition = channel.edition if channel else None
            behind = channel is not None and self._next <= channel.version
            if self._notices and not behind and edition != self._edition:
                self._next, self._kind, behind = self._next - 1, "snapshot", True
            wanted = self._wanted
            if channel and behind and (frame := channel.frame(*wanted, self._render_key)):
                return self._deliver(frame, edition)
            if beat_due:
                return HEARTBEAT
            if channel and behind:
                # Taken from here, as the channel may forget a slow frame before it is ready.
                frame = await channel.fetch(*wanted, self._render_key)
                if frame and self.channel is channel and wanted == self._wanted:
                    return self._deliver(frame, edition)
            else:
                self._sleep = asyncio.get_running_loop().create_future()
                await self._sleep
        raise self._reason or StopAsyncIteration

    @property
    def _wanted(self) -> tuple[int, Kind]:
        past = self._catch_up and self.channel and self._next < self.channel.version
        if past and self._kind == "update" and self._missed_size < _MOST_MISSED:
            return self._next, "missed"
        return self._next, self._kind

    def _deliver(self, frame: Frame, edition: int | None) -> Frame:
        self._next, self._kind, self._edition = self._next + 1, "update", edition
        return frame

    def _wake(self) -> None:
        if self._sleep and not self._sleep.done():
            self._sleep.set_result(None)
