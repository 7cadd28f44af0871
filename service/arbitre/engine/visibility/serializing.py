"""JSON for replies and frames, in which an unchanged combatant is encoded once."""

from typing import Any

import msgspec
from msgspec.structs import replace

from arbitre.engine.visibility.views import View

_encode = msgspec.json.Encoder().encode


def encode(message: Any) -> bytes:
    """Any value. What is saved is on a view, and on a record that has one as its `view`."""
    if isinstance(message, View):
        return _encode(_with_encoded_combatants(message))
    if isinstance(view := getattr(message, "view", None), View):
        return _encode(replace(message, view=_with_encoded_combatants(view)))
    return _encode(message)


def _with_encoded_combatants(view: View) -> View:
    encoded: Any = [combatant.encoded for combatant in view.combatants]
    return replace(view, combatants=encoded)
