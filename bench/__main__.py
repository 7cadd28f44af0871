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

from bench.scenarios import SCENARIOS
from bench.stage import FULL, TINY, Stage
from tests.support.processes import MissingProgram
from tests.support.servers import Postgres, Redis


@click.command()
@click.option("--only", type=click.Choice(SCENARIOS), multiple=True, help="May be repeated.")
@click.option("--tiny", is_flag=True, help="Only check that it runs: the figures mean nothing.")
def main(only: tuple[str, ...], tiny: bool) -> None:
    """Measure Arbitre against its targets, on loopback. The exit code is 1 if one is missed."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # The driver's collections would show in the servers' p99.
    gc.freeze()
    gc.set_threshold(100_000)
    try:
        with Postgres(durable=True) as postgres, Redis() as redis:
            click.echo(_hardware(postgres))
            with Stage(TINY if tiny else FULL, postgres, redis) as stage:
                _run(stage, only or SCENARIOS)
    except MissingProgram as missing:
        raise click.ClickException(str(missing)) from None
    sys.exit(stage.report.missed)


def _run(stage: Stage, names: Iterable[str]) -> None:
    try:
        for name in names:
            began = time.monotonic()
            uvloop.run(SCENARIOS[name](stage))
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
