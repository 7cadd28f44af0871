"""`python -m bench.faults.stalls`: how long the costliest requests hold up another table.

While each runs, another campaign reads its view over and over. The figure is the most CPU time
that the node spent during one such read, which other work on the machine does not lengthen.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import psutil

from bench.faults.costly import STORIES
from tests.rest.table import Table
from tests.support.nodes import Node

LONGEST = 0.25
_BETWEEN_READS = 0.01


class Cost(NamedTuple):
    """In seconds of the node's CPU time."""

    held: float
    total: float


def measure(node: Node, story) -> dict[str, Cost]:
    process, costs = psutil.Process(node.process.pid), {}

    def spent() -> float:
        return sum(process.cpu_times()[:2])

    with Table(node.url) as bystander, ThreadPoolExecutor(1) as sender:
        for name, request in story(node.url):
            began, held = spent(), 0.0
            sending = sender.submit(request)
            while not sending.done():
                asked = spent()
                bystander.get(bystander.encounter).raise_for_status()
                held = max(held, spent() - asked)
                time.sleep(_BETWEEN_READS)
            sending.result()
            cost = Cost(held, spent() - began)
            costs[name] = max(cost, costs.get(name, cost))
    return costs


def main() -> None:
    worst = 0.0
    print("| Request | Holds others up, ms | CPU in all, ms |\n|---|---:|---:|")
    with Node() as node:
        for story in STORIES:
            for name, (held, total) in measure(node, story).items():
                print(f"| {name} | {held * 1000:.0f} | {total * 1000:,.0f} |", flush=True)
                worst = max(worst, held)
    sys.exit(worst > LONGEST)


if __name__ == "__main__":
    main()
