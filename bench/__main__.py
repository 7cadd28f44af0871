"""`python -m bench`."""

import gc
import os
import platform
import re
import resource
import sys
import time
from collections.abc import Iterable
from pathlib import Path

import click
import psutil
import uvloop

from bench.scenarios import ON_ANY_RELEASE, SCENARIOS
from bench.stage import FULL, TINY, Stage
from tests.support.nodes import Node
from tests.support.processes import MissingProgram
from tests.support.servers import Postgres, Redis


@click.command()
@click.option("--only", type=click.Choice(SCENARIOS), multiple=True, help="May be repeated.")
@click.option("--tiny", is_flag=True, help="Only check that it runs: the figures mean nothing.")
@click.option(
    "--against",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    help="An `arbitre` program to compare with, in place of the releases in git's history.",
)
def main(only: tuple[str, ...], tiny: bool, against: Path | None) -> None:
    """Measure Arbitre against its targets, on loopback.

    The exit code is 1 if a result misses its target and is clearly worse than the release's.
    """
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # The driver's collections would show in the servers' p99.
    gc.freeze()
    gc.set_threshold(100_000)
    try:
        with Postgres(durable=True) as postgres, Redis() as redis:
            click.echo(_hardware(postgres))
            scale = TINY if tiny else FULL
            with Stage(scale, postgres, redis, Node.program, against) as stage:
                _run(stage, only or SCENARIOS, compare=not tiny)
    except EOFError as cut:
        # Click would take it for a user's wish to stop, and say no more.
        raise RuntimeError("A server closed a connection.") from cut
    except MissingProgram as missing:
        raise click.ClickException(str(missing)) from None
    sys.exit(stage.report.is_worse and not tiny)


def _run(stage: Stage, names: Iterable[str], *, compare: bool) -> None:
    try:
        for name in names:
            began, earlier = time.monotonic(), len(stage.report.results)
            uvloop.run(SCENARIOS[name](stage))
            missed = any(result.is_missed for result in stage.report.results[earlier:])
            if compare and missed and name in ON_ANY_RELEASE:
                uvloop.run(SCENARIOS[name](stage.latest_release))
                stage.report.take_released(stage.latest_release.report)
            click.echo(f"{name} took {time.monotonic() - began:.0f} s", err=True)
    finally:
        click.echo(f"\n{stage.report}")


def _hardware(postgres: Postgres) -> str:
    version = postgres.sql(postgres.url("postgres"), "SHOW server_version").split()[0]
    return (
        f"{os.cpu_count()} cores ({_processor()}),"
        f" {psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()},"
        f" Python {platform.python_version()}, PostgreSQL {version}."
    )


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return named[1] if named else platform.machine()


if __name__ == "__main__":
    main()
