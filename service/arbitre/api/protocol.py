"""uvicorn's HTTP protocol, which by itself waits for a request however long or slow it is."""

import asyncio
from http import HTTPStatus

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from arbitre.api.deflate import DeflateProtocol, asks_to_compress

HEADERS_LIMIT = 64 * 1024
PATIENCE = 20.0
"""Seconds in which a request's headers must arrive, and then each `LEAST_PROGRESS` of its body."""
LEAST_PROGRESS = 64 * 1024
_LINGER_SECONDS = 2


class BoundedProtocol(HttpToolsProtocol):
    """uvicorn's HTTP protocol, with limits on a request's headers and on the time that it takes."""

    _pending = 0
    """Bytes received since the parser last handed anything over."""
    _progress = 0
    """Bytes of body received since the timer was set."""
    _awaited = True
    """Whether the client owes the rest of a request, or its first."""
    _over = False
    """Whether the connection was refused, or has become a WebSocket."""
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._over:
            return
        self._pending += len(data)
        super().data_received(data)
        if self._over or self.transport.is_closing():
            return
        if self._pending > HEADERS_LIMIT:
            self._refuse_headers()
        elif self._awaited:
            if self._timer is None:
                self._start_timer()
        elif not self._answering:
            # Any byte cancels uvicorn's own timer, even one that starts no request.
            self.timeout_keep_alive_task = self.loop.call_later(
                self.timeout_keep_alive, self.timeout_keep_alive_handler
            )

    def handle_websocket_upgrade(self) -> None:
        if not self._over:
            self._over = True
            self._stop_timer()
            # Browsers always offer to compress, so the offer alone does not say that it is wanted.
            if asks_to_compress(self.url.partition(b"?")[2]):
                self.ws_protocol_class = DeflateProtocol
            super().handle_websocket_upgrade()

    def on_message_begin(self) -> None:
        self._awaited = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if self._over:
            return
        self._pending = 0
        self._stop_timer()
        size = len(self.url)
        for name, value in self.headers:
            size += len(name) + len(value) + len(b": \r\n")
        if size > HEADERS_LIMIT:
            self._refuse_headers()
        else:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        if not self._over:
            self._pending = 0
            self._progress += len(body)
            super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._over:
            self._awaited = False
            self._stop_timer()
            super().on_message_complete()

    @property
    def _answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _start_timer(self) -> None:
        # While the service is the one that does not read, the client is not to blame.
        self._progress = LEAST_PROGRESS if self.flow.read_paused else 0
        self._timer = self.loop.call_later(PATIENCE, self._check_progress)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _check_progress(self) -> None:
        if self._progress >= LEAST_PROGRESS or self.flow.read_paused:
            self._start_timer()
        elif self.scope is None:
            # Browsers and proxies connect ahead of need, and would take a reply for their next.
            self.transport.close()
        else:
            text = f"This request stalled for {PATIENCE:g} seconds."
            self._refuse(HTTPStatus.REQUEST_TIMEOUT, text)

    def _refuse_headers(self) -> None:
        text = f"Headers may take {HEADERS_LIMIT // 1024} KiB at most."
        self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, text)

    def _refuse(self, status: HTTPStatus, text: str) -> None:
        self._over = True
        self._stop_timer()
        cycle = self.cycle
        own = cycle is not None and cycle.scope is self.scope
        if cycle.response_started if own else self._answering:
            # A reply now would come second, or in the middle of another.
            self.transport.close()
            return
        if own:
            cycle.disconnected = True
            cycle.message_event.set()
        head = f"content-type: text/plain\r\ncontent-length: {len(text)}\r\nconnection: close"
        self.transport.write(STATUS_LINE[status] + f"{head}\r\n\r\n{text}".encode())
        # Closing with input unread would reset the connection, and lose the reply.
        self.transport.write_eof()
        self._timer = self.loop.call_later(_LINGER_SECONDS, self.transport.abort)
