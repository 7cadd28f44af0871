"""GraphQL over HTTP."""

from graphql import GraphQLError, OperationType
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import Receive, Scope, Send

from arbitre.api.bodies import read_body, refuse_body
from arbitre.api.credentials import credentials_of
from arbitre.api.graphql.execution.documents import Query, read_query
from arbitre.api.graphql.execution.errors import errors_of
from arbitre.api.graphql.execution.runner import Runner
from arbitre.api.graphql.transport.secrets import may_show_secret
from arbitre.api.headers import header, weights
from arbitre.api.problems import STATUS, MethodNotAllowed
from arbitre.api.rest.operations import read_headers
from arbitre.api.rest.queries import own_parameters
from arbitre.app import Credentials
from arbitre.app.concurrency import DOCUMENTS, run_in_thread
from arbitre.app.problems import TryLater
from arbitre.catalog.decoding import parse_json
from arbitre.engine.errors import Problem
from arbitre.engine.records import Language
from arbitre.engine.visibility.serializing import encode

_JSON = "application/json"
_GRAPHQL_RESPONSE = "application/graphql-response+json"
_IN_THE_ADDRESS = ("query", "variables", "operationName", "extensions")
_PRIVATE = {"Cache-Control": "no-store"}
_UNCOMPRESSED = {"Cache-Control": "no-store, no-transform"}
_HEADERS = {"retry_after": "Retry-After", "allow": "Allow"}


class HttpEndpoint:
    """The ASGI application that serves GraphQL over HTTP.

    As `application/json`, a well-formed request gets a 200 whatever its errors, unless it should
    be sent again. As `application/graphql-response+json`, only a reply with `data` does.
    """

    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self._respond(Request(scope, receive))
        await response(scope, receive, send)

    async def _respond(self, request: Request) -> Response:
        if request.method in ("GET", "HEAD") and "query" not in request.query_params:
            return PlainTextResponse(
                await run_in_thread(lambda: self._runner.schema.sdl, DOCUMENTS)
            )
        credentials = credentials_of(request)
        media_type = _media_type(header(request.scope, b"accept") or "")
        try:
            query = await _query(request)
        except Problem as problem:
            return self._refuse(problem, credentials.language, media_type, STATUS[problem.code])
        return await self._run(query, request, credentials, media_type)

    async def _run(
        self, query: Query, request: Request, credentials: Credentials, media_type: str
    ) -> Response:
        runner, caller, read_only = self._runner, None, request.method != "POST"
        try:
            caller = await runner.app.authenticate(credentials)
            plan = await runner.plan(query)
            if plan.kind is OperationType.SUBSCRIPTION:
                raise GraphQLError("Subscribe over a WebSocket, with `graphql-transport-ws`.")
            if plan.kind is OperationType.MUTATION and read_only:
                raise MethodNotAllowed("POST")
            result = await runner.run(plan, caller, credentials, read_headers(request.scope))
        except Exception as error:
            status = STATUS[error.code] if isinstance(error, TryLater | MethodNotAllowed) else 200
            return self._refuse(error, (caller or credentials).language, media_type, status)
        if may_show_secret(plan):
            return Response(result, 200, _UNCOMPRESSED, media_type)
        return Response(result, 200, _PRIVATE if read_only else None, media_type)

    def _refuse(
        self, error: Exception, language: Language, media_type: str, status: int
    ) -> Response:
        errors = errors_of(self._runner.app, error, language)
        members = errors[0]["extensions"]
        headers = {name: str(members[key]) for key, name in _HEADERS.items() if key in members}
        if media_type != _JSON:
            status = 400 if members["code"] == "invalid" else members["status"]
            if status == 401:
                headers["WWW-Authenticate"] = "Bearer"
        return Response(encode({"errors": errors}), status, _PRIVATE | headers, media_type)


def _media_type(accept: str) -> str:
    """The newer type only for a client that names it, and does not like JSON better."""
    if _GRAPHQL_RESPONSE not in accept.lower():
        return _JSON
    weight_of = weights(accept)
    weight = weight_of.get(_GRAPHQL_RESPONSE, 0)
    wanted = weight > 0 and weight >= weight_of.get(_JSON, 0)
    return f"{_GRAPHQL_RESPONSE}; charset=utf-8" if wanted else _JSON


async def _query(request: Request) -> Query:
    if request.scope["query_string"]:
        own_parameters(request, () if request.method == "POST" else _IN_THE_ADDRESS)
    if request.method == "POST":
        return read_query(parse_json(await read_body(request)))
    if request.method not in ("GET", "HEAD"):
        raise MethodNotAllowed("GET, HEAD, POST")
    await refuse_body(request)
    parameters = request.query_params
    objects = {
        name: parse_json((parameters.get(name) or "{}").encode())
        for name in ("variables", "extensions")
    }
    return read_query({**parameters, **objects})
