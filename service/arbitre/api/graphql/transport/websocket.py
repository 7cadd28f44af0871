"""GraphQL over `graphql-transport-ws`. Strawberry keeps the protocol, and this runs operations."""

import asyncio
import json
from contextlib import ExitStack, suppress
from datetime import timedelta
from typing import Any, NamedTuple

from graphql import OperationType
from msgspec.structs import replace
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send
from strawberry.http.exceptions import WebSocketDisconnected
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL as PROTOCOL
from strawberry.subscriptions.protocols.graphql_transport_ws import handlers

from arbitre.api.credentials import credentials_of
from arbitre.api.deflate import asks_to_compress
from arbitre.api.graphql.execution import limits
from arbitre.api.graphql.execution.documents import Plan, read_query
from arbitre.api.graphql.execution.errors import errors_of
from arbitre.api.graphql.execution.runner import Runner
from arbitre.api.graphql.transport.secrets import may_show_secret
from arbitre.api.graphql.transport.sockets import Socket
from arbitre.app import Credentials, Subscription
from arbitre.app.problems import TryLater, Unreadable, missing
from arbitre.engine.errors import Problem

Operation = handlers.Operation[None, None]

_TRY_AGAIN, _BAD_REQUEST, _FORBIDDEN, _BAD_PROTOCOL = 1013, 4400, 4403, 4406
_INIT_TIMEOUT = timedelta(seconds=10)
_PARAMETERS = {"authorization": "authorization", "as": "view_as", "lang": "lang"}


class SocketEndpoint:
    """The ASGI application that serves GraphQL over WebSockets.

    Any origin may connect, since there are no cookies.
    """

    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(WebSocketDisconnected, TimeoutError):
            async with asyncio.timeout(None) as deadline:
                socket = Socket(scope, receive, send, deadline)
                if PROTOCOL not in scope["subprotocols"]:
                    await socket.accept(None)
                    await socket.close(_BAD_PROTOCOL, f"Use the subprotocol {PROTOCOL}")
                    return
                await socket.accept(PROTOCOL)
                if asks_to_compress(scope["query_string"]) is None:
                    await socket.close(_BAD_REQUEST, "Give `compress` once, as `true` or `false`")
                    return
                credentials = credentials_of(HTTPConnection(scope))
                try:
                    await _Connection(self._runner, socket, credentials).handle()
                finally:
                    socket.stop_compressing()


class _Following(NamedTuple):
    """An open subscription, and the plan that renders its frames."""

    plan: Plan
    subscription: Subscription


class _Connection(handlers.BaseGraphQLTransportWSHandler[None, None]):
    """One client's `graphql-transport-ws` connection, whose operations go to the `Runner`."""

    websocket: Socket

    def __init__(self, runner: Runner, socket: Socket, credentials: Credentials) -> None:
        view: Any = self
        super().__init__(view, socket, None, None, runner.schema, _INIT_TIMEOUT)
        self._runner = runner
        self._credentials = credentials
        self._language = credentials.language
        self._turn = asyncio.Lock()

    async def handle_message(self, message: Any) -> None:
        match message:
            case {"type": "connection_init"}:
                await self._initialise(message.get("payload") or {})
            case {"type": "subscribe", "id": str(id), "payload": dict()}:
                await self._subscribe(id, message)
            case {"type": "complete", "id": str()} | {"type": "ping" | "pong"}:
                await super().handle_message(message)
            case _:
                await self.handle_invalid_message("Not a message of this protocol")

    async def on_ws_connect(self, _: None) -> dict[str, object]:
        """What Strawberry asks of its view, to acknowledge a connection."""
        return {}

    async def run_operation(self, operation: Operation) -> None:
        # Operations start in the order sent, and no faster than the client reads their results.
        async with self._turn:
            try:
                following = await self._start(operation)
            except Exception as error:
                await self._fail(operation, error)
                return
        if following:
            await self._follow(operation, *following)

    async def _initialise(self, payload: Any) -> None:
        if isinstance(payload, dict) and not self.connection_init_received:
            lowered = {key.lower(): value for key, value in payload.items() if value is not None}
            given = {name: lowered[key] for key, name in _PARAMETERS.items() if key in lowered}
            if not all(isinstance(value, str) for value in given.values()):
                return await self.handle_invalid_message("`authorization`, `as`, `lang` are text")
            self._credentials = replace(self._credentials, **given)
            try:
                caller = await self._runner.app.authenticate(self._credentials)
            except Problem as problem:
                code = _TRY_AGAIN if isinstance(problem, TryLater) else _FORBIDDEN
                return await self.websocket.close(code, problem.code)
            self._language = caller.language
            self.websocket.compress_for(caller)
        return await self.handle_connection_init({"type": "connection_init", "payload": payload})

    async def _subscribe(self, id: str, message: Any) -> None:
        if len(self.operations) < limits.OPERATIONS_PER_SOCKET or id in self.operations:
            return await super().handle_message(message)
        full = limits.exceeded(limits.OPERATIONS_PER_SOCKET, "open operations on one socket")
        return await self.send_message(self._error(id, full))

    async def _start(self, operation: Operation) -> _Following | None:
        """Answer a query or a mutation, or open a subscription."""
        runner = self._runner
        caller = await runner.app.authenticate(self._credentials)
        named = {"variables": operation.variables, "operationName": operation.operation_name}
        plan = await runner.plan(read_query({"query": operation.query, **named}))
        if plan.kind is OperationType.SUBSCRIPTION:
            return _Following(plan, await runner.open(plan, caller))
        # As over HTTP, a client that leaves does not stop a change half way.
        result = await asyncio.shield(runner.run(plan, caller, self._credentials))
        text = f"{_envelope(operation)}{result.decode()}}}"
        await self.websocket.send_text(text, secret=may_show_secret(plan))
        await operation.send_operation_message({"type": "complete", "id": operation.id})
        return None

    async def _follow(self, operation: Operation, plan: Plan, subscription: Subscription) -> None:
        socket, render, envelope = self.websocket, self._runner.render, _envelope(operation)
        with subscription, ExitStack() as timers:
            subscription.on_end = lambda: timers.callback(socket.give_up_soon().cancel)
            try:
                async for frame in subscription:
                    if frame.kind == "cleared":
                        await socket.send_text(f"{envelope}{self._cleared(plan)}}}")
                    elif frame.kind != "heartbeat":
                        result = frame.memo.get(plan.projector) or await render(plan, frame)
                        await socket.send_text(f"{envelope}{result}}}")
            except Exception as error:
                await self._fail(operation, error)
            else:
                # The node is stopping, or the client fell behind. Completing would tell it that
                # the fight is over, whereas it reconnects after a close.
                await socket.close(_TRY_AGAIN, "Reconnect, and resume with `after`")

    def _cleared(self, plan: Plan) -> str:
        """An `Update` always has a view, so the lack of one is its field's error."""
        [root] = plan.projector.roots
        errors = errors_of(self._runner.app, missing("current_encounter"), self._language)
        return json.dumps(
            {"data": None, "errors": [each | {"path": [root.key]} for each in errors]}
        )

    async def _fail(self, operation: Operation, error: Exception) -> None:
        if isinstance(error, Unreadable):
            # Only a new connection can reach another node.
            await self.websocket.close(_TRY_AGAIN, error.code)
        elif not isinstance(error, WebSocketDisconnected):
            await operation.send_operation_message(self._error(operation.id, error))

    def _error(self, id: str, error: Exception) -> Any:
        errors = errors_of(self._runner.app, error, self._language)
        return {"type": "error", "id": id, "payload": errors}


def _envelope(operation: Operation) -> str:
    """A `next` message up to its payload, which is encoded once for all who get it."""
    return f'{{"type":"next","id":{json.dumps(operation.id)},"payload":'
