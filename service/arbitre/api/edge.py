"""What every HTTP request passes through: its id, CORS, gzip, last-resort errors, metrics, log."""

import logging
import random
import re
from datetime import UTC, datetime
from http import HTTPMethod
from time import perf_counter

from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from arbitre.api import logs, metrics
from arbitre.api.compression import Compressors, reply_sender
from arbitre.api.credentials import credentials_of
from arbitre.api.problems import Internal, from_http, problem_response
from arbitre.app import App
from arbitre.engine.errors import Problem

logger = logging.getLogger(__name__)

_EXPOSED = b"ETag, Location, Retry-After, Content-Disposition, Preference-Applied, X-Request-Id"
_HEADERS = (
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", _EXPOSED),
    (b"x-content-type-options", b"nosniff"),
    (b"vary", b"Accept-Encoding"),
)
_REQUEST_ID = re.compile(rb"[\w.:-]{1,100}")
_METHODS = frozenset(HTTPMethod)
_CLIENT_LEFT = 499
_STREAMS_PER_COMPRESSOR = 4


class Edge:
    """The ASGI middleware that adds request ids, CORS, gzip, error replies, metrics and the log."""

    def __init__(self, router: ASGIApp, app: App, access_log: logs.AccessLog | None) -> None:
        self.compressors = Compressors(app.settings.stream_limit // _STREAMS_PER_COMPRESSOR)
        self._router = router
        self._app = app
        self._access_log = access_log
        self._cors = CORSMiddleware(
            router,
            allow_origins=["*"],
            allow_methods=["*"],
            allow_headers=["*"],
            allow_private_network=True,
            max_age=86_400,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # With an `app` in the scope, Starlette's router raises its 404s and 405s for us to word.
        scope["app"] = self
        if scope["type"] != "http":
            return await self._router(scope, receive, send)
        if scope["method"] == "OPTIONS" and _is_preflight(scope):
            return await self._cors(scope, receive, send)

        began = perf_counter()
        request_id = _request_id(scope)
        logs.request_id.set(request_id.decode())
        started = False

        async def respond(message: Message) -> None:
            nonlocal started, send
            if not started:
                started = True
                own = message.get("headers", ())
                message["headers"] = [*own, *_HEADERS, (b"x-request-id", request_id)]
                self._record(scope, request_id, message["status"], perf_counter() - began)
                send = reply_sender(scope, message, send)
            await send(message)

        try:
            await self._router(scope, receive, respond)
        except ClientDisconnect:
            self._record(scope, request_id, _CLIENT_LEFT, perf_counter() - began)
        except Exception as error:
            if started:
                # The server then cuts the connection, so that half a reply cannot pass for one.
                raise
            language = credentials_of(Request(scope)).language
            response = problem_response(self._app, _as_problem(error), language)
            await response(scope, receive, respond)

    def _record(self, scope: Scope, request_id: bytes, status: int, seconds: float) -> None:
        route = getattr(scope.get("route"), "path", "") or "other"
        method = scope["method"] if scope["method"] in _METHODS else "other"
        metrics.requests(method, route, status).observe(seconds)
        if self._access_log:
            line = logs.Access(
                time=datetime.now(UTC),
                request_id=request_id.decode(),
                method=method,
                route=route,
                # A path that leads nowhere may hold a token pasted in the wrong place.
                path=None if status in (401, 404) else scope["path"][:200],
                status=status,
                milliseconds=round(seconds * 1000, 2),
            )
            self._access_log.add(line)


def _as_problem(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, HTTPException):
        return from_http(error)
    logger.error("A request failed", exc_info=error)
    return Internal("The service failed. Its log has the cause, under this reply's X-Request-Id.")


def _is_preflight(scope: Scope) -> bool:
    return {b"origin", b"access-control-request-method"} <= dict(scope["headers"]).keys()


def _request_id(scope: Scope) -> bytes:
    """The id that a proxy or the client gave, if it is a sensible one."""
    for name, value in scope["headers"]:
        if name == b"x-request-id" and _REQUEST_ID.fullmatch(value):
            return bytes(value)
    return b"%016x" % random.getrandbits(64)
