"""`python -m bench.faults.stalls`: how long the costliest requests hold up another table.

While each runs, another campaign reads its view, or sends a note, over and over. The figure is the
most CPU time that the node spent while one of these waited.
"""

import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import psutil

from bench.faults.costly import STORIES
from tests.rest.table import Table
from tests.support.nodes import Node
from tests.support.servers import Postgres

LONGEST = 0.25
_BETWEEN_PROBES = 0.01


class Cost(NamedTuple):
    """In seconds of the node's CPU time."""

    held: float
    total: float


def read(table: Table) -> None:
    table.get(table.encounter).raise_for_status()


def measure(
    node: Node, story: Iterable[tuple[str, Callable[[], None]]], probe: Callable[[Table], object]
) -> dict[str, Cost]:
    if node.process is None:
        raise RuntimeError("The node is not running.")
    process = psutil.Process(node.process.pid)
    costs: dict[str, Cost] = {}

    def spent() -> float:
        return sum(process.cpu_times()[:2])

    with Table(node.url) as bystander, ThreadPoolExecutor(1) as sender:
        for name, request in story:
            began, held = spent(), 0.0
            sending = sender.submit(request)
            while not sending.done():
                asked = spent()
                probe(bystander)
                held = max(held, spent() - asked)
                time.sleep(_BETWEEN_PROBES)
            sending.result()
            cost = Cost(held, spent() - began)
            costs[name] = max(cost, costs.get(name, cost))
    return costs


def main() -> None:
    """The exit code is 1 if a promise is broken. SQLite's one writer is a stated limit."""
    with Postgres(durable=True) as postgres:
        commands = _survey(Table.note, database_url=postgres.create_database())
    reads, on_sqlite = _survey(read), _survey(Table.note)
    print("| Request | Its CPU | Holds up a command | a read, SQLite | a command, SQLite |")
    print("|---|---:|---:|---:|---:|")
    for name, cost in commands.items():
        figures = (cost.total, cost.held, reads[name].held, on_sqlite[name].held)
        print(f"| {name} | {' | '.join(f'{each * 1000:,.0f}' for each in figures)} |")
    sys.exit(max(*commands.values(), *reads.values()).held > LONGEST)


def _survey(probe: Callable[[Table], object], **settings: str) -> dict[str, Cost]:
    costs: dict[str, Cost] = {}
    with Node(**settings) as node:
        for story in STORIES:
            costs |= measure(node, story(node.url), probe)
    return costs


if __name__ == "__main__":
    main()
