"""Records as the JSON text of a row, and back."""

from typing import TypeVar

import msgspec

from arbitre.app.problems import Unavailable
from arbitre.engine.codec import FORMAT_VERSION, Codec
from arbitre.engine.texts import Text

T = TypeVar("T")

_encode = msgspec.json.Encoder().encode


def written(value: object) -> str:
    return _encode(value).decode()


def current(text: str, format: int) -> str:
    """The text in today's format. Once there are older ones, they are converted here."""
    if format > FORMAT_VERSION:
        raise Unavailable(Text("service.newer_format"))
    return text


def read(codec: Codec, kind: type[T], text: str, format: int) -> T:
    return codec.decode(current(text, format), kind)
