"""The refusals that are the service's own, beside those of the engine."""

from arbitre.availability import RateLimited, TryLater, Unavailable
from arbitre.engine.errors import NotFound, Problem
from arbitre.engine.texts import Text

__all__ = [
    "GameMissing",
    "KeyReused",
    "PreconditionFailed",
    "RateLimited",
    "TryLater",
    "Unauthenticated",
    "Unavailable",
    "Unreadable",
    "missing",
]


class Unauthenticated(Problem):
    """The request's credentials are missing or not valid."""

    code = "unauthenticated"


class KeyReused(Problem):
    """The idempotency key was already used for a different request."""

    code = "key_reused"


class GameMissing(Problem):
    """The campaign's game is not installed, or did not load."""

    code = "game_missing"

    def __init__(self, game: str) -> None:
        super().__init__(Text("service.game_missing", game=game))


class PreconditionFailed(Problem):
    """The resource has changed since the client read it."""

    code = "precondition_failed"

    def __init__(self) -> None:
        super().__init__(Text("service.changed"))


class Unreadable(Unavailable):
    """This node cannot read what a newer one stored. Another node may."""

    def __init__(self) -> None:
        super().__init__(Text("service.newer_format"))


def missing(noun: str) -> NotFound:
    """The one answer for what does not exist, and for what the caller may not know of."""
    return NotFound(Text(f"service.missing.{noun}"))
