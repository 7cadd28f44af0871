"""Which language to answer in, and the service's own texts."""

import re
from functools import cache, lru_cache
from typing import cast, get_args

from arbitre.engine.records import Language
from arbitre.engine.texts import Texts, read_catalogue

_RANGE = re.compile(r"\s*([a-z]+)[-_a-z0-9]*\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?)\s*)?")


@cache
def texts(language: Language) -> Texts:
    entries: dict[str, tuple[str, ...]] = {}
    for name in ("engine", "catalog", "store", "app", "api"):
        entries |= read_catalogue(f"arbitre.{name}", language)
    return Texts(language, entries)


@lru_cache(maxsize=256)
def preferred(accept_language: str) -> Language | None:
    """The best that we speak in an `Accept-Language` value, of which `fr` is the simplest."""
    ranges = filter(None, map(_RANGE.fullmatch, accept_language.lower().split(",")))
    weights = [(found[1], float(found[2] or 1)) for found in ranges]
    spoken = [pair for pair in weights if pair[0] in get_args(Language) and pair[1] > 0]
    return cast("Language", max(spoken, key=lambda pair: pair[1])[0]) if spoken else None
