"""The route table's entries. Both the router and the OpenAPI document are read off them.

A handler's name is the operation's id and its docstring the description. After the `Call`, it
takes the path's parameters, then `query` and `body`, whose annotations say how they are decoded.
One that has an `if_match` or an `idempotency_key` gets that header. Of several types of
result, the first is the usual one, which OpenAPI describes.
"""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from http import HTTPStatus
from types import UnionType
from typing import Any, Literal, TypedDict, TypeVar, Unpack, get_args, get_type_hints

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Scope

from arbitre.app import App, Caller, Creations, Target
from arbitre.app.inputs import NewCampaign
from arbitre.engine.records import Record

PREFIX = "/v1"

HEADERS = {
    "if_match": ("If-Match", "The `ETag` last read. If it has changed since, the answer is 412."),
    "idempotency_key": ("Idempotency-Key", "Up to 255 bytes. A retry with it does nothing twice."),
}
"""By the name of the handler's parameter that takes it: a header, and its description."""
_HEADER_NAMES = {header.lower().encode(): name for name, (header, _) in HEADERS.items()}

Access = Literal["anyone", "admin", "seat"]
Handler = Callable[..., Awaitable[Any]]
H = TypeVar("H", bound=Handler)


def read_headers(scope: Scope) -> dict[str, str]:
    """Those of `HEADERS` that the request has. Several lines of one name are a list."""
    found: dict[str, str] = {}
    for key, value in scope["headers"]:
        if name := _HEADER_NAMES.get(key):
            text = str(value, "utf-8", "surrogateescape")
            if len(text) > 1 and text[0] == text[-1] == '"':
                text = text[1:-1]
            found[name] = f"{found[name]}, {text}" if name in found else text
    return found


@dataclass(slots=True)
class Call:
    """One authenticated request."""

    app: App
    caller: Caller
    request: Request
    etag: str | None = None
    """Set by a handler whose result has no `etag` field."""

    def creations(self, key: str | None) -> Creations:
        return Creations(self.app, self.caller, key)


class Options(TypedDict, total=False):
    """The optional fields of an `Operation`, as `Resource.route` takes them."""

    access: Access
    status: int
    location: str
    alias: str
    upload: bool
    optional_body: bool
    needs_game: bool
    admin_too: bool
    options: Mapping[str, str]
    headers: Mapping[str, str]
    refusals: tuple[str, ...]
    examples: Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Operation:
    """One REST route: its method, path and handler, and what OpenAPI says of it."""

    method: str
    path: str
    handler: Handler
    body: type[Record] | None
    query: type[Record] | None
    takes: tuple[str, ...]
    """Which of `HEADERS` the handler has as parameters."""
    returns: Any
    """A record, None, or a `Response` class with its media type."""
    access: Access = "seat"
    """Which token it takes. Finer rights are the use case's to check."""
    status: int = 200
    location: str | None = None
    """Where what was created lives: a path with the request's parameters and its own fields."""
    alias: str | None = None
    """The same operation under its campaign's path, where a client may well look for it."""
    needs_game: bool = True
    """Unset for what works even if the campaign's game is missing."""
    admin_too: bool = False
    """Set for what the admin key can do with any campaign."""
    upload: bool = False
    """Whether the body is a file, which the handler reads itself."""
    optional_body: bool = False
    """Whether having no body stands for `{}`."""
    options: Mapping[str, str] = field(default_factory=dict)
    """The best-known parameters of a free-form query, which the handler reads itself."""
    headers: Mapping[str, str] = field(default_factory=dict)
    """The optional request headers that the handler reads, with their descriptions."""
    refusals: tuple[str, ...] = ()
    """The problem codes that are particular to this operation."""
    examples: Mapping[str, Any] = field(default_factory=dict)

    @property
    def description(self) -> str:
        return inspect.getdoc(self.handler) or ""

    @cached_property
    def known_headers(self) -> frozenset[str]:
        """Those of `HEADERS` that it honours, by itself or through the dispatcher."""
        known = {*self.takes, *(name for name in HEADERS if HEADERS[name][0] in self.headers)}
        # What creates nothing and plays nothing does nothing twice, so a key's promise holds.
        if self.method != "POST" or self.status == HTTPStatus.OK:
            known.add("idempotency_key")
        if self.method == "GET" and not (
            inspect.isclass(self.returns) and issubclass(self.returns, Response)
        ):
            known.add("if_match")
        return frozenset(known)

    def target(self, path: Mapping[str, str]) -> Target:
        if self.access == "seat":
            return Target(
                path.get("campaign_id"),
                path.get("encounter_id"),
                needs_seat=True,
                needs_game=self.needs_game,
                admin_too=self.admin_too,
            )
        return Target(new_campaign=self.body is NewCampaign)


class Resource:
    """A group of related routes, under one OpenAPI tag."""

    def __init__(self, name: str, description: str) -> None:
        self.name = name
        self.description = description
        self.operations: list[Operation] = []

    def route(self, method: str, path: str, **options: Unpack[Options]) -> Callable[[H], H]:
        def declare(handler: H) -> H:
            hints = get_type_hints(handler)
            returns = None if hints["return"] is type(None) else hints["return"]
            if isinstance(returns, UnionType):
                returns = get_args(returns)[0]
            options.setdefault("status", 200 if returns else 204)
            operation = Operation(
                method=method,
                path=PREFIX + path,
                handler=handler,
                body=hints.get("body"),
                query=hints.get("query"),
                takes=tuple(name for name in HEADERS if name in hints),
                returns=returns,
                **options,
            )
            self.operations.append(operation)
            return handler

        return declare
