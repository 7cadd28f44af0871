"""The results, as the Markdown tables of docs/performance.md."""

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from bench.meter import Figures

KB, MB, GB = 1e3, 1e6, 1e9

_COMPARISONS = {"at least": operator.ge, "at most": operator.le, "under": operator.lt}
_CLEARLY = 1.25
"""How many times worse than the release's a result must be, for that not to be noise."""
_TARGETS = ("Measured", "Figure", "Result", "Target", "Verdict")
_DETAILS = (
    *("Operation", "Per second", "p50, ms", "p99, ms"),
    *("Server CPU, µs", "Database CPU, µs", "Driver CPU, µs", "Bytes", "Memory, MB"),
)
_ESTIMATE = ("Estimate for 100,000 tables", "Arithmetic", "Result")

Row = Sequence[str]


@dataclass(frozen=True)
class Target:
    comparison: Literal["at least", "at most", "under"] | None
    """None for a result that is only reported."""
    bound: float
    unit: str = "×"

    def __str__(self) -> str:
        return f"{self.comparison} {self.bound:,g}{self.unit}" if self.comparison else "none"


@dataclass
class Result:
    what: str
    figure: str
    value: float
    target: Target
    released: float | None
    """The release's value, on this machine, if that is known."""

    @property
    def is_missed(self) -> bool:
        comparison = self.target.comparison
        return bool(comparison and not _COMPARISONS[comparison](self.value, self.target.bound))

    @property
    def is_worse(self) -> bool:
        if not self.is_missed or self.released is None:
            return False
        if self.target.comparison == "at least":
            return self.value * _CLEARLY < self.released
        return self.value > self.released * _CLEARLY

    @property
    def row(self) -> Row:
        value = number(self.value) + self.target.unit
        return self.what, self.figure, value, str(self.target), self._verdict

    @property
    def _verdict(self) -> str:
        if not self.is_missed:
            return "met" if self.target.comparison else ""
        if self.released is None:
            return "**missed**"
        verdict = "**missed, and worse**" if self.is_worse else "**missed**"
        return f"{verdict}; the release has {number(self.released)}{self.target.unit}"


@dataclass
class Report:
    results: list[Result] = field(default_factory=list)
    _details: list[Row] = field(default_factory=list)
    _estimate: list[Row] = field(default_factory=list)

    @property
    def is_worse(self) -> bool:
        return any(result.is_worse for result in self.results)

    def judge(
        self, what: str, figure: str, value: float, target: Target, released: float | None = None
    ) -> None:
        self.results.append(Result(what, figure, value, target, released))

    def compare(
        self,
        what: str,
        ours: float,
        other: float,
        unit: str,
        target: Target,
        released: float | None = None,
    ) -> None:
        figure = f"{number(ours)} against {number(other)} {unit}"
        self.judge(what, figure, ours / other if other else math.inf, target, released)

    def take_released(self, release: "Report") -> None:
        values = {result.what: result.value for result in release.results}
        for result in self.results:
            result.released = values.get(result.what, result.released)

    def detail(self, what: str, figures: Figures) -> None:
        cpu = (figures.server_cpu, figures.database_cpu, figures.driver_cpu)
        cells = (
            *(figures.per_second, figures.p50 * 1e3, figures.p99 * 1e3),
            *(seconds * 1e6 for seconds in cpu),
            *(figures.size, figures.memory / MB),
        )
        self._details.append((what, *map(number, cells)))

    def rate(self, what: str, per_second: float) -> None:
        self._details.append((what, number(per_second), *[""] * (len(_DETAILS) - 2)))

    def estimate(self, what: str, arithmetic: str, result: str) -> None:
        self._estimate.append((what, arithmetic, result))

    def __str__(self) -> str:
        targets = [result.row for result in self.results]
        tables = (_TARGETS, targets), (_DETAILS, self._details), (_ESTIMATE, self._estimate)
        return "\n\n".join(_table(header, rows) for header, rows in tables if rows)


def number(value: float) -> str:
    """Three significant figures, or all those before the point."""
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def _table(header: Row, rows: Sequence[Row]) -> str:
    first, *others = (f"| {' | '.join(row)} |" for row in (header, *rows))
    return "\n".join((first, "|---" * len(header) + "|", *others))
