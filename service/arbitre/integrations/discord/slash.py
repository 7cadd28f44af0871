"""The slash command, as it is registered."""

from arbitre.integrations.discord.messages import Json
from arbitre.integrations.discord.words import say

_CHAT_INPUT = _SUBCOMMAND = 1
_STRING, _BOOLEAN = 3, 5
_IN_SERVERS = 0


def _named(name: str, type: int, **rest: object) -> Json:
    return {
        "type": type,
        "name": say("en", f"name.{name}"),
        "name_localizations": {"fr": say("fr", f"name.{name}")},
        "description": say("en", f"slash.{name}"),
        "description_localizations": {"fr": say("fr", f"slash.{name}")},
        **rest,
    }


def commands() -> list[Json]:
    options = {
        "act": [],
        "state": [],
        "hand": [],
        "roll": [_named("formula", _STRING, required=True, max_length=100)],
        "undo": [],
        "link": [_named("code", _STRING, required=True, max_length=100)],
        "unlink": [_named("channel", _BOOLEAN)],
    }
    subcommands = [_named(name, _SUBCOMMAND, options=own) for name, own in options.items()]
    return [_named("arbitre", _CHAT_INPUT, options=subcommands, contexts=[_IN_SERVERS])]
