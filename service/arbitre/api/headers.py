"""Reads request headers from the ASGI scope, for the paths that every command takes."""

import re

from starlette.types import Scope

_WEIGHT = re.compile(r";\s*q=([01](?:\.[0-9]*)?)")


def header(scope: Scope, name: bytes) -> str | None:
    """By its lower-case name. Starlette's mapping raises and catches for each absent one."""
    for key, value in scope["headers"]:
        if key == name:
            return str(value, "utf-8", "surrogateescape")
    return None


def weights(accepted: str) -> dict[str, float]:
    """The `q` of each item of an `Accept` or an `Accept-Encoding`, by its lower-case name."""
    return {
        each.partition(";")[0].strip(): float(found[1]) if (found := _WEIGHT.search(each)) else 1
        for each in accepted.lower().split(",")
    }
