"""What hooks have yet to deliver, and the leases by which one node at a time delivers it."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Column, ColumnElement, and_, func, literal, or_, select

from arbitre.store.heads import HEADS
from arbitre.store.queries import Reader, Transaction
from arbitre.store.rows import BookmarkRow, HookKind, HookRow, new_id, now
from arbitre.store.tables import bookmarks, encounters, entries, hooks

# A webhook waits for a draft to be published. A channel passes over what happens in one.
_IN_REACH = or_(~encounters.c.draft, hooks.c.role == "gm", hooks.c.kind == "discord")
_MARKED = hooks.join(
    encounters, and_(encounters.c.campaign_id == hooks.c.campaign_id, _IN_REACH)
).outerjoin(
    bookmarks, and_(bookmarks.c.hook_id == hooks.c.id, bookmarks.c.encounter_id == encounters.c.id)
)
_NEXT = func.coalesce(bookmarks.c.version, -1) + 1
# A subquery, as the planner could turn a join into a scan of every log.
_WAITING_SINCE = (
    select(entries.c.at)
    .where(entries.c.encounter_id == encounters.c.id, entries.c.version == _NEXT)
    .correlate(encounters, bookmarks)
    .scalar_subquery()
)
_WAITING = select().select_from(_MARKED).where(_WAITING_SINCE.is_not(None))


def _past(column: Column[Any], instant: datetime) -> ColumnElement[bool]:
    return or_(column.is_(None), column <= literal(instant, column.type))


def _free() -> ColumnElement[bool]:
    instant = now()
    return and_(
        hooks.c.enabled, _past(hooks.c.retry_at, instant), _past(hooks.c.leased_until, instant)
    )


async def due(
    reader: Reader, kinds: list[HookKind], campaigns: list[str] | None = None
) -> dict[str, str]:
    """The hooks that have something to deliver now and that nobody holds, with their campaigns."""
    query = _WAITING.add_columns(hooks.c.id, hooks.c.campaign_id).distinct()
    query = query.where(_free(), hooks.c.kind.in_(kinds))
    if campaigns is not None:
        query = query.where(hooks.c.campaign_id.in_(campaigns))
    return {row["id"]: row["campaign_id"] for row in await reader.rows(query)}


async def oldest(reader: Reader, hook: str) -> tuple[str, int] | None:
    """The encounter and version that a hook must deliver next."""
    query = _WAITING.add_columns(encounters.c.id, _NEXT.label("next")).where(hooks.c.id == hook)
    found = await reader.rows(query.order_by(_WAITING_SINCE, encounters.c.id).limit(1))
    return (found[0]["id"], found[0]["next"]) if found else None


async def claim(transaction: Transaction, hook: str, span: timedelta) -> str | None:
    """A lease on a hook, unless another node was quicker."""
    statement = hooks.update().where(hooks.c.id == hook, _free()).returning(hooks.c.lease)
    found = await transaction.rows(statement.values(lease=new_id(), leased_until=now() + span))
    return found[0]["lease"] if found else None


async def begin(transaction: Transaction, hook: HookRow) -> None:
    """Store a hook, which starts with whatever happens next."""
    heads = await transaction.rows(HEADS.where(encounters.c.campaign_id == hook.campaign_id))
    marks = (
        BookmarkRow(hook_id=hook.id, encounter_id=h["id"], version=h["version"]) for h in heads
    )
    await transaction.insert(hook, *marks)


async def mark(transaction: Transaction, hook: str, encounter: str, version: int) -> None:
    key = {"hook_id": hook, "encounter_id": encounter}
    if not await transaction.update(BookmarkRow, {"version": version}, **key):
        await transaction.insert(BookmarkRow(**key, version=version))
