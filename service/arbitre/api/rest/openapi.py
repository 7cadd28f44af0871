"""The OpenAPI 3.1 document, read off the route table."""

import json
import re
from collections import defaultdict
from importlib.metadata import version
from inspect import getdoc, isclass

from starlette.responses import Response

from arbitre.api.problems import MEDIA_TYPE, STATUS, ProblemDocument
from arbitre.api.rest.examples import game_examples
from arbitre.api.rest.operations import HEADERS, Operation
from arbitre.api.rest.replies import JSON
from arbitre.api.rest.resources import RESOURCES
from arbitre.api.rest.sse import EventStream
from arbitre.app.hooks.payloads import PAYLOADS
from arbitre.app.resources import MinimalReply, Snapshot, Update
from arbitre.catalog import Catalog
from arbitre.catalog.schemas import Schema, SchemaWriter
from arbitre.engine.encoding.shapes import fields_of, options
from arbitre.engine.records import tag_of

STREAMED = (Snapshot, Update)

_DESCRIPTION = """\
Arbitre referees tabletop role-playing fights. A client sends a command; the service checks it
against the game's rules, rolls the dice, stores what happened, and tells each viewer their part.

Inputs refuse unknown fields. In an edit, absent keeps and null clears; elsewhere null means absent.
Outputs may gain fields and event types. Errors are RFC 9457 problems with a stable `code`.
"""
_TEXT = {"type": "string"}
_BYTES = "application/octet-stream"
_FILE = {"schema": {"type": "string", "format": "binary"}}
_PARAMETERS = {
    "lang": "`en` or `fr`. It comes before `Accept-Language`, then the campaign's language.",
    "as": "`spectator`, or for a GM a seat's id, to take on that viewer's rights and sight.",
}
_WEBHOOK_HEADERS = {
    "webhook-id": "The same each time that this delivery is sent.",
    "webhook-timestamp": "When it was sent, in seconds since 1970.",
    "webhook-signature": "As Standard Webhooks describes, with the webhook's secret.",
}
_SCHEMES = {
    "seat": {"type": "http", "scheme": "bearer", "description": "A seat's token."},
    "admin": {"type": "http", "scheme": "bearer", "description": "The service's admin key."},
    "spectator": {
        "type": "apiKey",
        "in": "query",
        "name": "token",
        "description": "A spectator's token, for clients that cannot set a header.",
    },
}


def document(catalog: Catalog, *, with_webhooks: bool = False) -> Schema:
    operations = [(each.name, operation) for each in RESOURCES for operation in each.operations]
    bodies = [operation.body for _, operation in operations if operation.body]
    writer = catalog.schema_writer("#/components/schemas/", inputs=bodies)
    paths: dict[str, Schema] = defaultdict(dict)
    for tag, operation in operations:
        described = _operation(operation, tag, writer, game_examples(catalog, operation.body))
        paths[operation.path][operation.method.lower()] = described
    for message in (*STREAMED, MinimalReply):
        writer.schema(message)
    webhooks = {"webhooks": _webhooks(writer)} if with_webhooks else {}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Arbitre",
            "version": version("arbitre"),
            "description": _DESCRIPTION,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "tags": [{"name": each.name, "description": each.description} for each in RESOURCES],
        "paths": dict(paths),
        **webhooks,
        "components": {
            "securitySchemes": _SCHEMES,
            "parameters": {
                name: {"name": name, "in": "query", "description": text, "schema": _TEXT}
                for name, text in _PARAMETERS.items()
            },
            "schemas": _defaults_in_words(writer.definitions()),
        },
    }


def _webhooks(writer: SchemaWriter) -> Schema:
    headers = [
        {"name": name, "in": "header", "required": True, "description": text, "schema": _TEXT}
        for name, text in _WEBHOOK_HEADERS.items()
    ]
    return {
        tag_of(payload): {
            "post": {
                "operationId": tag_of(payload).replace(".", "_"),
                "summary": (getdoc(payload) or "").removesuffix("."),
                "parameters": headers,
                "requestBody": {
                    "required": True,
                    "content": {JSON: {"schema": writer.schema(payload)}},
                },
                "responses": {
                    "2XX": {"description": "Taken. Answer so to a `type` that you do not know."},
                    "410": {"description": "Turns the webhook off."},
                },
            }
        }
        for payload in PAYLOADS
    }


def _defaults_in_words(definitions: Schema) -> Schema:
    """openapi-typescript takes a field that has a `default` for one that must be sent."""
    for definition in definitions.values():
        for field in definition.get("properties", {}).values():
            if "default" in field:
                default = f"Default: `{json.dumps(field.pop('default'), ensure_ascii=False)}`."
                field["description"] = f"{field.get('description', '')} {default}".lstrip()
    return definitions


def _operation(operation: Operation, tag: str, writer: SchemaWriter, examples: Schema) -> Schema:
    summary, _, description = operation.description.partition("\n\n")
    described: Schema = {
        "operationId": operation.handler.__name__,
        "tags": [tag],
        "summary": summary.removesuffix("."),
        **({"description": description} if description else {}),
        "security": _security(operation),
        "parameters": _parameters(operation, writer),
    }
    if operation.body:
        media = {"schema": writer.schema(operation.body)}
        if examples := {**operation.examples, **examples}:
            media["examples"] = {name: {"value": value} for name, value in examples.items()}
        described["requestBody"] = {
            "required": not operation.optional_body,
            "content": {JSON: media},
        }
    elif operation.upload:
        described["requestBody"] = {"required": True, "content": {_BYTES: _FILE}}
    described["responses"] = _successes(operation, writer) | _problems(operation, writer)
    return described


def _security(operation: Operation) -> list[Schema]:
    if operation.access == "anyone":
        return []
    schemes: list[str] = [operation.access]
    if operation.access == "seat" and operation.method == "GET":
        schemes.append("spectator")
    if operation.admin_too:
        schemes.append("admin")
    return [{scheme: []} for scheme in schemes]


def _parameters(operation: Operation, writer: SchemaWriter) -> list[Schema]:
    parameters: list[Schema] = [
        {"name": name, "in": "path", "required": True, "schema": _TEXT}
        for name in re.findall(r"{(\w+)}", operation.path)
    ]
    for name, field in (fields_of(operation.query) if operation.query else {}).items():
        description = writer.of_shape(field.type)["description"]
        schema = writer.of_shape(options(field.type)[0])
        if field.default is not None:
            schema["default"] = field.default
        parameters.append(
            {"name": name, "in": "query", "description": description, "schema": schema}
        )
    headers = dict(HEADERS[name] for name in sorted(operation.known_headers)) | dict(
        operation.headers
    )
    parameters += [
        {"name": name, "in": place, "description": description, "schema": _TEXT}
        for place, named in (("query", operation.options), ("header", headers))
        for name, description in named.items()
    ]
    shared = _PARAMETERS if operation.access == "seat" else ["lang"]
    return parameters + [{"$ref": f"#/components/parameters/{name}"} for name in shared]


def _successes(operation: Operation, writer: SchemaWriter) -> Schema:
    status, returns = str(operation.status), operation.returns
    if returns is None:
        return {status: {"description": "Done."}}
    summary = (getdoc(getattr(returns, "__origin__", returns)) or "").partition("\n")[0]
    if isclass(returns) and issubclass(returns, Response):
        return {status: {"description": summary, "content": _raw(str(returns.media_type))}}
    success: Schema = {
        "description": summary,
        "content": {JSON: {"schema": writer.schema(returns)}},
    }
    if operation.location:
        success["headers"] = {"Location": {"description": "Its address.", "schema": _TEXT}}
    if operation.method in ("PATCH", "PUT"):
        success["headers"] = {"ETag": {"description": "For `If-Match`.", "schema": _TEXT}}
    if operation.method != "GET":
        return {status: success}
    success["headers"] = {
        "ETag": {"description": "For `If-None-Match` and `If-Match`.", "schema": _TEXT}
    }
    return {status: success, "304": {"description": "It matches `If-None-Match`."}}


def _raw(media_type: str) -> Schema:
    if media_type.startswith("text/"):
        return {media_type: {"schema": _TEXT}}
    # Client generators drop a reply unless they know one of its media types.
    return {media_type: _FILE, _BYTES: _FILE}


def _problems(operation: Operation, writer: SchemaWriter) -> Schema:
    codes = {"unauthenticated", "forbidden", "not_found", "malformed", "too_large", "invalid"}
    codes |= {*operation.refusals}
    if operation.body and "external_ids" in fields_of(operation.body):
        codes.add("duplicate")
    if operation.returns is not EventStream:
        codes |= {"rate_limited", "unavailable"}
    if operation.access == "seat" and operation.needs_game:
        codes.add("game_missing")
    if "if_match" in operation.known_headers:
        codes.add("precondition_failed")
    if "idempotency_key" in operation.known_headers:
        codes.add("key_reused")
    by_status = defaultdict(list)
    for code, status in STATUS.items():
        if code in codes:
            by_status[str(status)].append(f"`{code}`")
    content = {MEDIA_TYPE: {"schema": writer.schema(ProblemDocument)}}
    return {
        status: {"description": ", ".join(names), "content": content}
        for status, names in by_status.items()
    }
