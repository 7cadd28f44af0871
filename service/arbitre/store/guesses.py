"""Counts the wrong codes that come from each network, in the database so that all nodes agree."""

from datetime import datetime, timedelta

from sqlalchemy import bindparam, text

from arbitre.store.queries import Transaction
from arbitre.store.rows import now
from arbitre.store.tables import Instant, guesses

# Both databases read this, whereas SQLAlchemy builds it for one or the other.
_COUNT = (
    text(
        "INSERT INTO guesses (network, wrong, until) VALUES (:network, 1, :until)"
        " ON CONFLICT (network) DO UPDATE SET wrong = guesses.wrong + 1 RETURNING wrong, until"
    )
    .bindparams(bindparam("until", type_=Instant))
    .columns(guesses.c.wrong, guesses.c.until)
)


async def charge(transaction: Transaction, network: str, span: timedelta) -> tuple[int, datetime]:
    """Count a guess as wrong. Gives how many there have been, and when they are forgotten.

    The network's other guesses wait for this transaction, so a burst gets no more than a trickle.
    """
    await transaction.execute(guesses.delete().where(guesses.c.until <= now()))
    [row] = await transaction.rows(_COUNT.bindparams(network=network, until=now() + span))
    return row["wrong"], row["until"]


async def refund(transaction: Transaction, network: str) -> None:
    """The guess just charged was right."""
    own = guesses.update().where(guesses.c.network == network)
    await transaction.execute(own.values(wrong=guesses.c.wrong - 1))
