"""Digests a request, to tell its retry from another use of the same key."""

import hashlib
from functools import cache

import msgspec
from msgspec import NODEFAULT, Struct
from msgspec.structs import astuple, replace

from arbitre.engine.errors import Invalid
from arbitre.engine.runtime.request import Request
from arbitre.engine.texts import Text
from arbitre.store import storable

_LONGEST_KEY = 255
_encode = msgspec.json.Encoder(order="sorted").encode


def check_key(key: str) -> None:
    if not (storable(key) and 0 < len(key.encode()) <= _LONGEST_KEY):
        raise Invalid("/idempotency_key", Text("service.bad_key"))


def request_digest(key: str, request: Request) -> bytes:
    """Of what the request means, so that a retry may be spelt otherwise or use the other API."""
    check_key(key)
    # A client fills in `seen_version` by itself, and has seen more by the time that it retries.
    meant = _chosen(replace(request, seen_version=None))
    return hashlib.blake2b(_encode(meant), digest_size=16).digest()


def arguments_digest(arguments: object) -> str:
    """The same for any other request: its records, alone or in tuples and dicts."""

    def meant(value: object) -> object:
        if isinstance(value, dict):
            return {name: meant(each) for name, each in value.items()}
        return list(map(meant, value)) if isinstance(value, tuple) else _chosen(value)

    return hashlib.sha256(_encode(meant(arguments))).hexdigest()


def _chosen(value: object) -> object:
    """Without what is left at its default, so that a release may add fields."""
    if isinstance(value, tuple):
        return list(map(_chosen, value))
    if not isinstance(value, Struct):
        return value
    fields = zip(_defaults(type(value)).items(), astuple(value), strict=True)
    chosen = {name: _chosen(given) for (name, default), given in fields if given != default}
    return value.__struct_config__.tag, chosen


@cache
def _defaults(kind: type[Struct]) -> dict[str, object]:
    return {
        field.name: field.default if field.default_factory is NODEFAULT else field.default_factory()
        for field in msgspec.structs.fields(kind)
    }
