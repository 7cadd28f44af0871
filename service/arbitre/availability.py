"""Refusals that only time mends."""

from arbitre.engine.errors import Problem
from arbitre.engine.texts import Text


class TryLater(Problem):
    """The same request may succeed in `retry_after` seconds."""

    def __init__(self, detail: str | Text, retry_after: int = 1) -> None:
        super().__init__(detail, retry_after=retry_after)
        self.retry_after = retry_after


class RateLimited(TryLater):
    code = "rate_limited"


class Unavailable(TryLater):
    code = "unavailable"
