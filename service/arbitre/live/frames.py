"""The messages that a stream delivers."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from arbitre.engine.visibility.serializing import encode

Kind = Literal["snapshot", "update", "missed", "cleared", "heartbeat"]
"""A `missed` frame is never sent by itself, but within the next update."""


@dataclass(eq=False)
class Frame:
    """One message, shared by every subscriber who is to see the same thing."""

    kind: Kind
    id: str = ""
    message: Any = None
    memo: dict[Hashable, Any] = field(default_factory=dict)
    """Where a transport keeps what it made of the message, for the next subscriber."""

    @cached_property
    def json(self) -> bytes:
        return encode(self.message)


HEARTBEAT = Frame("heartbeat")
CLEARED = Frame("cleared", message={})
"""There is nothing to follow any more."""
