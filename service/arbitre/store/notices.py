"""The other records in a hook's queue of changes: whom a fight waited for, and a deletion."""

from arbitre.engine.records import Record
from arbitre.store.rows import SeatRow


class Standing(Record, tag="standing"):
    """What decided, beside its log, whom an encounter waited for at one moment."""

    encounter: str
    version: int
    draft: bool
    seat: SeatRow | None
    """The one that came or went. One that was yet to come is given as revoked."""


class Farewell(Record, tag="farewell"):
    """What is kept of a deleted campaign, until the admin's webhooks have heard of it."""

    external_ids: str | None
