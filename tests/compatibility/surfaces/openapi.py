"""The OpenAPI document, and the changes to it that break a client."""

import json
import re

from arbitre.api.rest.openapi import document
from arbitre.catalog import Catalog
from tests.compatibility.surfaces import json_schema
from tests.compatibility.surfaces.json_schema import INPUT, REPLY

_SCHEMAS = "schemas/"


def current():
    return describe(document(Catalog.built_in(), with_webhooks=True))


def describe(spec):
    """Operations as `GET /path` and components as `schemas/Name`, without prose or examples."""
    components = spec["components"]
    entries = {
        f"{method.upper()} {path}": _operation(operation, spec)
        for path, operations in spec["paths"].items()
        for method, operation in operations.items()
    }
    for type, delivery in spec.get("webhooks", {}).items():
        entries[f"webhooks/{type}"] = _schemas(delivery["post"]["requestBody"], "content")
    for section, named in components.items():
        for name, component in named.items():
            entries[f"{section}/{name}"] = json_schema.describe(component)
    return json.loads(json.dumps(entries))


def _operation(operation, spec):
    parameters = [_resolve(each, spec) for each in operation.get("parameters", [])]
    body = operation.get("requestBody", {})
    return {
        "operationId": operation["operationId"],
        "tags": operation.get("tags", []),
        "security": operation.get("security", spec.get("security", [])),
        "parameters": {f"{each['in']} {each['name']}": _parameter(each) for each in parameters},
        "body": {"required": body.get("required", False), "content": _schemas(body, "content")},
        "responses": {
            status: {key: _schemas(response, key) for key in ("content", "headers")}
            for status, response in operation["responses"].items()
        },
    }


def _resolve(parameter, spec):
    if "$ref" not in parameter:
        return parameter
    return spec["components"]["parameters"][parameter["$ref"].rpartition("/")[2]]


def _parameter(parameter):
    schema = parameter["schema"] | {"description": parameter.get("description", "")}
    return {"required": parameter.get("required", False), "schema": json_schema.describe(schema)}


def _schemas(holder, key):
    return {name: json_schema.describe(v["schema"]) for name, v in holder.get(key, {}).items()}


def breaks(released, today):
    roles = _roles(released)
    for key, old in released.items():
        new = today.get(key)
        if new is None:
            yield f"{key} was removed."
        elif key.startswith(_SCHEMAS):
            name = key.removeprefix(_SCHEMAS)
            found = (line for r in roles[key] for line in json_schema.breaks(name, old, new, r))
            yield from dict.fromkeys(found)
        elif "operationId" in old:
            yield from _operation_breaks(key, old, new)
        elif key.startswith(("securitySchemes/", "webhooks/")) and old != new:
            yield f"{key} has changed."


def _roles(entries):
    """Whether each schema is sent, read, or both."""
    operations = [entry for entry in entries.values() if "operationId" in entry]
    schemas = {key for key in entries if key.startswith(_SCHEMAS)}
    inputs = _reachable([[each["parameters"], each["body"]] for each in operations], entries)
    # No operation refers to the messages of a stream, or to the payloads of webhooks.
    others = schemas - inputs
    replies = others | _reachable(
        [[each["responses"] for each in operations], [entries[key] for key in others]], entries
    )
    uses = {INPUT: inputs, REPLY: replies}
    return {key: [role for role, keys in uses.items() if key in keys] for key in schemas}


def _reachable(roots, entries):
    found = set()
    while keys := set(re.findall(r'"#/components/(schemas/[^"]+)"', json.dumps(roots))) - found:
        found |= keys
        roots = [entries[key] for key in keys]
    return found


def _operation_breaks(route, old, new):
    if old["operationId"] != new["operationId"]:
        yield f"{route} lost the operationId {old['operationId']}."
    # Generators name a module after it.
    yield from (f"{route} lost the tag {tag}." for tag in old["tags"] if tag not in new["tags"])
    yield from _security_breaks(route, old["security"] or [{}], new["security"] or [{}])
    yield from _parameter_breaks(route, old["parameters"], new["parameters"])
    if new["body"]["required"] and not old["body"]["required"]:
        yield f"{route} now requires a body."
    yield from _named_breaks(f"{route} body", old["body"]["content"], new["body"]["content"], INPUT)
    for status, response in old["responses"].items():
        if status not in new["responses"]:
            yield f"{route} lost the status {status}."
            continue
        for key, named in response.items():
            yield from _named_breaks(
                f"{route} {status}", named, new["responses"][status][key], REPLY
            )


def _security_breaks(route, old, new):
    for held in old:
        if not any(_suffices(held, asked) for asked in new):
            yield f"{route} no longer lets in {' with '.join(held) or 'anyone'}."


def _suffices(held, asked):
    return all(name in held and set(scopes) <= set(held[name]) for name, scopes in asked.items())


def _parameter_breaks(route, old, new):
    for name, before in old.items():
        where = f"{route} {name}"
        if name in new:
            schemas = before["schema"], new[name]["schema"]
            yield from json_schema.breaks(where, *schemas, INPUT, required=before["required"])
        else:
            yield f"{where} was removed."
    for name, after in new.items():
        if after["required"] and not old.get(name, {}).get("required"):
            yield f"{route} {name} is now required."


def _named_breaks(where, old, new, role):
    for name, schema in old.items():
        if name in new:
            yield from json_schema.breaks(f"{where} {name}", schema, new[name], role)
        else:
            yield f"{where} {name} was removed."
