"""Keeps a followed log's latest versions, each rendered once per render key."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from arbitre.live.frames import Frame, Kind

Content = TypeVar("Content")
RenderKey = TypeVar("RenderKey", bound=Hashable)

_Rendering = Frame | asyncio.Future[Frame]

_PAGE = 32
_KEPT = 128


class Channel(ABC, Generic[Content, RenderKey]):
    """One followed log, whose latest versions are kept and rendered once per render key.

    Subscribers pull from it by version, so that one who lags costs no memory.
    """

    def __init__(self, version: int) -> None:
        self.version = version
        self.edition = 0
        """Rises when the frames already sent are out of date, though no version has come."""
        self.listeners: set[Callable[[], None]] = set()
        self._recent: dict[int, tuple[Content, dict[tuple[Kind, RenderKey], _Rendering]]] = {}
        self._loading: dict[int, asyncio.Task[None]] = {}

    @abstractmethod
    async def load(self, first: int, last: int, before: Content | None) -> Sequence[Content]:
        """Those versions, or none for now. `before` is the one before `first`, if at hand."""

    @abstractmethod
    def render(self, content: Content, kind: Kind, render_key: RenderKey) -> _Rendering:
        """The frame, or a future one if it is long to make."""

    @abstractmethod
    def merge(self, missed: Sequence[Frame], update: Frame) -> Frame:
        """The update, with those that were missed before it."""

    @abstractmethod
    async def pause(self) -> None:
        """Let others run: a subscriber that is catching up must not keep the processor."""

    def advance(self, version: int, content: Content | None = None) -> None:
        """The log has reached this version. Given its content, nothing needs loading."""
        if content is not None:
            self._keep(version, content)
        if version > self.version:
            self.version = version
            self._wake_all()

    def revise(self) -> None:
        """Something that every frame shows has changed."""
        self.edition += 1
        self.forget()
        self._wake_all()

    def frame(self, version: int, kind: Kind, render_key: RenderKey) -> Frame | None:
        """None if the version has to be fetched first."""
        if (recent := self._recent.get(version)) is None:
            return None
        content, frames = recent
        if (frame := frames.get((kind, render_key))) is None:
            frame = frames[kind, render_key] = self.render(content, kind, render_key)
        if isinstance(frame, Frame):
            return frame
        return frame.result() if frame.done() else None

    async def fetch(self, version: int, kind: Kind, render_key: RenderKey) -> Frame | None:
        """Wait for a frame being made, or load from its version on, once for all who ask."""
        _, frames = self._recent.get(version, (None, {}))
        if isinstance(pending := frames.get((kind, render_key)), asyncio.Future):
            return await asyncio.shield(pending)
        if version not in self._loading:
            self._loading[version] = asyncio.create_task(self._fetch(version))
        await asyncio.shield(self._loading[version])
        return None

    def forget(self) -> None:
        """Free what was kept. Whoever still needs it fetches it again."""
        self._recent.clear()

    def _wake_all(self) -> None:
        for wake in self.listeners:
            wake()

    async def _fetch(self, first: int) -> None:
        before = self._recent.get(first - 1)
        last = min(first + _PAGE - 1, self.version)
        try:
            contents = await self.load(first, last, before[0] if before else None)
        finally:
            del self._loading[first]
        for version, content in enumerate(contents, first):
            self._keep(version, content)

    def _keep(self, version: int, content: Content) -> None:
        self._recent[version] = self._recent.pop(version, (content, {}))
        if len(self._recent) > _KEPT:
            del self._recent[next(iter(self._recent))]
