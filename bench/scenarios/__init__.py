"""Each scenario fills some rows of the report."""

from bench.scenarios import commands, growth, hosting, logs, release, simulation, spectators, tables

SCENARIOS = {
    "table": tables.table,
    "compressed": tables.compressed,
    "throughput": commands.throughput,
    "release": release.against,
    "latency": commands.latency,
    "fanout": spectators.fanout,
    "idle": spectators.idle,
    "log": logs.long_log,
    "crowd": growth.crowd,
    "memory": growth.memory,
    "simulate": simulation.simulate,
    "danger": simulation.danger,
    "hosting": hosting.hosting,
}
ON_ANY_RELEASE = {"throughput", "latency", "fanout", "idle", "crowd", "memory", "simulate"}
"""After a miss, these are run again on the release. The others give its results themselves."""
