import subprocess
import sys
from pathlib import Path

import pytest

from bench import boardgame
from bench.report import Report, Target
from tests.support.processes import MissingProgram

ROOT = Path(__file__).parents[2]


@pytest.mark.usefixtures("shared_postgres", "shared_redis")
def test_a_tiny_run_fills_the_tables_that_the_docs_hold():
    try:
        boardgame.install()
    except MissingProgram as missing:
        pytest.skip(str(missing))
    command = [sys.executable, "-m", "bench", "--tiny"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)

    assert "Traceback" not in run.stderr, run.stderr
    assert run.returncode == ("**missed**" in run.stdout)
    page = (ROOT / "docs/performance.md").read_text()
    for table in run.stdout.strip().split("\n\n")[1:]:
        header, *rows = table.splitlines()
        documented = page[page.index(header) :].split("\n\n")[0]
        assert len(rows) == len(documented.splitlines()) - 1
    assert run.stdout.count("\n\n") == 3


@pytest.mark.parametrize(
    ("comparison", "ours", "missed"),
    [
        ("at least", 20, False),
        ("at least", 19, True),
        ("at most", 20, False),
        ("at most", 21, True),
        ("under", 19, False),
        ("under", 20, True),
    ],
)
def test_one_miss_fails_the_run(comparison, ours, missed):
    report = Report()
    report.compare("First", ours, 10, "ms", Target(comparison, 2))
    report.compare("Second", 10, 10, "ms", Target("at most", 2))

    assert report.missed is missed
    assert f"| First | {ours} against 10 ms | {ours / 10:g}× | {comparison} 2× |" in str(report)
    assert str(report).count("**missed**") == missed
