"""Time that passes in a scene."""

from collections.abc import Iterator
from typing import Literal

from arbitre.engine.records import Record
from arbitre.engine.state import Clock

HOUR = 60
NIGHT = 8 * HOUR
DAY = 24 * HOUR

Rest = Literal["none", "plain", "good"]


class Span(Record):
    """Some minutes in one character's life. A span never runs past the end of their day."""

    start: Clock
    minutes: int
    rest: Rest

    @property
    def end(self) -> Clock:
        return Clock(
            elapsed=self.start.elapsed + self.minutes,
            rested=self.start.rested + self.minutes * (self.rest != "none"),
            rested_well=self.start.rested_well + self.minutes * (self.rest == "good"),
        )

    @property
    def ends_day(self) -> bool:
        return self.end.elapsed % DAY == 0

    def completes(
        self, period: int, of: Literal["elapsed", "rested", "rested_well"] = "elapsed"
    ) -> int:
        """How many whole periods end in this span, counting the remainder of earlier ones."""
        return int(getattr(self.end, of) // period - getattr(self.start, of) // period)


def spans(clock: Clock, minutes: int, rest: Rest) -> Iterator[Span]:
    while minutes:
        span = Span(start=clock, minutes=min(minutes, DAY - clock.elapsed % DAY), rest=rest)
        yield span
        clock, minutes = span.end, minutes - span.minutes
