"""What clients saw during a run, and the check of it against the stored logs."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

Events = list[dict[str, Any]]


@dataclass
class Ack:
    """An accepted request, which holds a note of its key."""

    key: str
    version: int
    events: Events
    at: float


@dataclass
class Read:
    floor: int
    """The highest version that any client had been told of when the read was sent."""
    version: int


@dataclass
class Record:
    """One encounter's, from version `start` on."""

    start: int
    latest: int
    acks: list[Ack] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    reads: list[Read] = field(default_factory=list)
    streams: list[list[tuple[int, float]]] = field(default_factory=list)
    """For each subscriber, the versions that it got and when."""


def violations(record: Record, log: list[dict[str, Any]]) -> Iterator[str]:
    """`log` is the encounter's history after `start`."""
    expected = list(range(record.start + 1, record.start + 1 + len(log)))
    if [entry["version"] for entry in log] != expected:
        yield "the versions have a gap"
    stored = {entry["version"]: entry["events"] for entry in log}
    keys = Counter(e["message"] for entry in log for e in entry["events"] if e["type"] == "note")
    for ack in record.acks:
        if keys[ack.key] != 1:
            yield f"{ack.key} was acknowledged, and is stored {keys[ack.key]} times"
        elif stored.get(ack.version) != ack.events:
            yield f"{ack.key} is not stored as it was acknowledged, at version {ack.version}"
    for key in keys.keys() - {ack.key for ack in record.acks}:
        yield f"{key} is stored, and was {'refused' if key in record.refused else 'never answered'}"
    for read in record.reads:
        if read.version < read.floor:
            yield f"a read gave version {read.version} after {read.floor} was known"
    for number, stream in enumerate(record.streams):
        if [version for version, _ in stream] != expected:
            yield f"subscriber {number} did not get every version once and in order"
