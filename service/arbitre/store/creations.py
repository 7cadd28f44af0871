"""Claims on idempotency keys: which request holds each, and what it made."""

from contextlib import suppress
from datetime import timedelta

from msgspec.structs import replace

from arbitre.store.database import Conflict
from arbitre.store.rows import CreationRow, now
from arbitre.store.store import Store
from arbitre.store.tables import creations

KEY_LIFE = timedelta(days=1)


async def claim(store: Store, row: CreationRow) -> CreationRow:
    """The claim that holds the key: this very one, unless another came first."""
    if held := await _holder(store, row.id):
        return held
    with suppress(Conflict):
        async with store.transaction() as transaction:
            expired = creations.delete().where(creations.c.created_at <= now() - KEY_LIFE)
            await transaction.execute(expired)
            await transaction.insert(row)
        return row
    if held := await _holder(store, row.id):
        return held
    raise Conflict


async def finish(store: Store, row: CreationRow, made: str) -> None:
    """A twin that was refused may have released the claim meanwhile."""
    async with store.transaction() as transaction:
        if not await transaction.update(CreationRow, {"made": made, "done": True}, id=row.id):
            await transaction.insert(replace(row, made=made, done=True))


async def release(store: Store, row: CreationRow) -> None:
    async with store.transaction() as transaction:
        await transaction.delete(CreationRow, id=row.id, made=row.made, done=False)


async def _holder(store: Store, id: str) -> CreationRow | None:
    held = await store.one(CreationRow, id=id)
    return held if held and held.created_at > now() - KEY_LIFE else None
