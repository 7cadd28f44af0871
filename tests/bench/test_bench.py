import subprocess
import sys
from pathlib import Path

import pytest

from bench import boardgame
from bench.report import Report, Target
from tests.support.nodes import Node
from tests.support.processes import MissingProgram

ROOT = Path(__file__).parents[2]


@pytest.mark.usefixtures("shared_postgres", "shared_redis")
def test_a_tiny_run_fills_the_tables_that_the_docs_hold():
    try:
        boardgame.install()
    except MissingProgram as missing:
        pytest.skip(str(missing))
    command = [sys.executable, "-m", "bench", "--tiny", "--against", Node.program]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)

    assert run.returncode == 0, run.stderr
    assert "Traceback" not in run.stderr, run.stderr
    page = (ROOT / "docs/performance.md").read_text()
    for table in run.stdout.strip().split("\n\n")[1:]:
        header, *rows = table.splitlines()
        documented = page[page.index(header) :].split("\n\n")[0]
        assert len(rows) == len(documented.splitlines()) - 1
    assert run.stdout.count("\n\n") == 3


@pytest.mark.parametrize(
    ("comparison", "ours", "released", "verdict"),
    [
        ("at least", 20, 9, "met"),
        ("at least", 19, None, "**missed**"),
        ("at least", 16, 2, "**missed**; the release has 2×"),
        ("at least", 15, 2, "**missed, and worse**; the release has 2×"),
        ("at most", 20, 1, "met"),
        ("at most", 25, 2, "**missed**; the release has 2×"),
        ("at most", 26, 2, "**missed, and worse**; the release has 2×"),
        ("under", 19, None, "met"),
        ("under", 20, 3, "**missed**; the release has 3×"),
    ],
)
def test_only_a_miss_that_is_clearly_worse_than_the_release_fails_the_run(
    comparison, ours, released, verdict
):
    report, release = Report(), Report()
    report.compare("First", ours, 10, "ms", Target(comparison, 2))
    report.compare("Second", 10, 10, "ms", Target("at most", 2))
    if released:
        release.judge("First", "", released, Target(comparison, 2))
    report.take_released(release)

    assert report.is_worse is ("worse" in verdict)
    row = f"| First | {ours} against 10 ms | {ours / 10:g}× | {comparison} 2× | {verdict} |"
    assert row in str(report)
