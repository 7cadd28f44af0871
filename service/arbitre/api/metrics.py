"""Prometheus metrics of the HTTP edge."""

import os
from functools import cache

from prometheus_client import REGISTRY, CollectorRegistry, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
"""The variable through which several workers pool their figures."""

_REQUESTS = Histogram(
    "arbitre_http_request_duration_seconds",
    "Time until a response starts.",
    ["method", "route", "status"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
STREAMS = Gauge("arbitre_sse_streams", "Open event streams.", multiprocess_mode="livesum")


@cache
def requests(method: str, route: str, status: int) -> Histogram:
    return _REQUESTS.labels(method, route, status)


def exposition() -> bytes:
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
