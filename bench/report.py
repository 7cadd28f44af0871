"""The results, as the Markdown tables of docs/performance.md."""

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from bench.meter import Figures

KB, MB, GB = 1e3, 1e6, 1e9

_COMPARISONS = {"at least": operator.ge, "at most": operator.le, "under": operator.lt}
_TARGETS = ("Measured", "Figure", "Result", "Target", "Verdict")
_DETAILS = (
    *("Operation", "Per second", "p50, ms", "p99, ms"),
    *("Server CPU, µs", "Database CPU, µs", "Driver CPU, µs", "Bytes", "Memory, MB"),
)
_ESTIMATE = ("Estimate for 100,000 tables", "Arithmetic", "Result")

Row = Sequence[str]


@dataclass(frozen=True)
class Target:
    comparison: Literal["at least", "at most", "under"]
    bound: float
    unit: str = "×"


@dataclass
class Report:
    missed: bool = False
    _targets: list[Row] = field(default_factory=list)
    _details: list[Row] = field(default_factory=list)
    _estimate: list[Row] = field(default_factory=list)

    def judge(self, what: str, figure: str, result: float, target: Target) -> None:
        met = _COMPARISONS[target.comparison](result, target.bound)
        self.missed |= not met
        wanted = f"{target.comparison} {target.bound:g}{target.unit}"
        verdict = "met" if met else "**missed**"
        self._targets.append((what, figure, number(result) + target.unit, wanted, verdict))

    def compare(self, what: str, ours: float, other: float, unit: str, target: Target) -> None:
        figure = f"{number(ours)} against {number(other)} {unit}"
        self.judge(what, figure, ours / other if other else math.inf, target)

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
        tables = (_TARGETS, self._targets), (_DETAILS, self._details), (_ESTIMATE, self._estimate)
        return "\n\n".join(_table(header, rows) for header, rows in tables if rows)


def number(value: float) -> str:
    """Three significant figures, or all those before the point."""
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def _table(header: Row, rows: Sequence[Row]) -> str:
    first, *others = (f"| {' | '.join(row)} |" for row in (header, *rows))
    return "\n".join((first, "|---" * len(header) + "|", *others))
