"""Routes a request to its operation's handler, and turns the result into a response."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Any

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from arbitre.api.bodies import read_body, refuse_body
from arbitre.api.credentials import credentials_of
from arbitre.api.problems import MethodNotAllowed, problem_response
from arbitre.api.rest.operations import HEADERS, PREFIX, Call, Operation, read_headers
from arbitre.api.rest.queries import read_query
from arbitre.api.rest.replies import JSON, entity_tag, revalidated
from arbitre.api.rest.sse import EventStream, come_back_later
from arbitre.app import App
from arbitre.app.concurrency import LONG_TEXT, run_in_thread_if
from arbitre.app.problems import TryLater
from arbitre.engine.errors import Invalid, NotFound, Problem
from arbitre.engine.texts import Text
from arbitre.engine.visibility.serializing import encode

_is_id = re.compile(r"[^\x00]{1,200}").fullmatch


def routes_for(app: App, operations: Iterable[Operation]) -> list[Route]:
    """One route per path, in the order that they first appear."""
    paths: dict[str, dict[str, Operation]] = {}
    for operation in operations:
        for path in (operation.path, *([PREFIX + operation.alias] if operation.alias else [])):
            methods = paths.setdefault(path, {})
            methods[operation.method] = operation
            if operation.method == "GET" and operation.returns is not EventStream:
                methods["HEAD"] = operation
    return [Route(path, Endpoint(app, methods)) for path, methods in paths.items()]


class Endpoint:
    """The ASGI application of one path."""

    def __init__(self, app: App, methods: dict[str, Operation]) -> None:
        self._app = app
        self._methods = methods

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        operation = self._methods.get(scope["method"])
        if operation is None:
            raise MethodNotAllowed(", ".join(self._methods))
        response = await self._respond(operation, Request(scope, receive))
        await response(scope, receive, send)

    async def _respond(self, operation: Operation, request: Request) -> Response:
        credentials = credentials_of(request)
        caller = None
        try:
            caller = await self._app.authenticate(credentials)
            call = Call(self._app, caller, request)
            return _reply(operation, call, await self._handle(operation, call))
        except Problem as problem:
            if isinstance(problem, TryLater) and operation.returns is EventStream:
                return come_back_later(problem)
            return problem_response(self._app, problem, (caller or credentials).language)

    async def _handle(self, operation: Operation, call: Call) -> Any:
        headers = read_headers(call.request.scope)
        arguments = await _arguments(operation, call, headers)
        if operation.method not in ("PATCH", "DELETE") or "idempotency_key" not in headers:
            return await operation.handler(call, **arguments)

        async def again() -> Any:
            if operation.method == "DELETE":
                return None
            get = self._methods["GET"]
            query = {"query": get.query()} if get.query else {}
            ids = {name: arguments[name] for name in call.request.path_params if name in arguments}
            return await get.handler(call, **ids, **query)

        key = call.creations(headers["idempotency_key"]).key
        request = (operation.handler.__name__, arguments | {"if_match": None})
        return await key.run(request, partial(operation.handler, call, **arguments), again)


async def _arguments(operation: Operation, call: Call, headers: dict[str, str]) -> dict[str, Any]:
    app, request = call.app, call.request
    arguments = dict(request.path_params)
    if not all(map(_is_id, arguments.values())):
        raise NotFound("Nothing has such an id.")
    game = await app.admit(call.caller, operation.target(arguments))
    if operation.alias:
        arguments.pop("campaign_id", None)
    if not operation.options and (query := read_query(app.catalog, request, operation.query)):
        arguments["query"] = query
    for name in headers:
        if name not in operation.known_headers:
            raise Invalid(f"/{name}", Text("api.no_header", name=HEADERS[name][0]))
    for name in operation.takes:
        arguments[name] = headers.get(name)
    if operation.body:
        data = await read_body(request)
        if operation.optional_body and data.strip() in (b"", b"null"):
            data = b"{}"
        decode = partial(app.catalog.decode, data, operation.body, game)
        arguments["body"] = await run_in_thread_if(len(data) > LONG_TEXT, decode)
    elif not operation.upload:
        await refuse_body(request)
    return arguments


def _reply(operation: Operation, call: Call, result: Any) -> Response:
    if isinstance(result, Response):
        return result
    if result is None:
        return Response(None, operation.status)
    content, headers = encode(result), {}
    if operation.method in ("GET", "PATCH", "PUT"):
        headers["ETag"] = tag = entity_tag(result, content, call.etag)
        if operation.method == "GET":
            return revalidated(call.request, content, tag=tag)
    if operation.location:
        path = operation.location.format_map(asdict(result) | call.request.path_params)
        headers["Location"] = PREFIX + path
    return Response(content, operation.status, headers or None, JSON)
