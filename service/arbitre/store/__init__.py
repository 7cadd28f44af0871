"""Tables, the event log and snapshots, on PostgreSQL or SQLite."""

from arbitre.store.database import Conflict, Outage, storable
from arbitre.store.heads import Head
from arbitre.store.migration import migrate
from arbitre.store.queries import Reader, Transaction
from arbitre.store.store import Store

__all__ = ["Conflict", "Head", "Outage", "Reader", "Store", "Transaction", "migrate", "storable"]
