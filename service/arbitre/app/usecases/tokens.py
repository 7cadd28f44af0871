"""A seat's tokens. The GM manages them all, and a player their own."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from arbitre.app.auth.access import Access, issue_token
from arbitre.app.auth.callers import Caller, expiry
from arbitre.app.problems import Unauthenticated, missing
from arbitre.app.resources import CreatedToken, Page, Token
from arbitre.app.usecases.caps import CAPS, check_room
from arbitre.app.writes.campaign_lock import CampaignLock
from arbitre.engine.errors import Forbidden
from arbitre.engine.marks import Mark
from arbitre.engine.records import Name, Record, about
from arbitre.engine.texts import Text
from arbitre.store import Reader, Store, Transaction
from arbitre.store.rows import (
    DiscordCodeRow,
    DiscordUserRow,
    JoinCodeRow,
    SeatRow,
    TokenRow,
    new_id,
)

Lifetime = Annotated[int, Meta(ge=1, le=10 * 365 * 86_400)]
TokenLabel = Annotated[Name | None, Mark.NAME]


class NewToken(Record):
    """A token to make. It expires no later than the one that asks for it."""

    label: Annotated[TokenLabel, about("What tells it from the others, such as a device.")] = None
    expires_in: Annotated[
        Lifetime | None, about("Seconds. Without it, the token lasts as long as the caller's.")
    ] = None
    replace: Annotated[
        bool,
        about("For a lost phone: ends the seat's codes, Discord links and other tokens."),
    ] = False


@dataclass(frozen=True)
class Tokens:
    """The use cases that make, list and revoke a seat's tokens."""

    _store: Store
    _access: Access
    _lock: CampaignLock

    async def create(
        self, caller: Caller, campaign: str, seat: str, new: NewToken, id: str | None = None
    ) -> CreatedToken:
        row = await self.managed_seat(caller, campaign, seat)
        expires_at = expiry(new.expires_in, caller.expires_at)
        token, secret = issue_token(row, id, new.label, expires_at)
        await self.drop_expired(row)
        hold = self._lock.hold_and_invalidate if new.replace else self._lock.hold
        async with hold(campaign) as transaction:
            await check_can_grant(transaction, caller, seat)
            if new.replace:
                await _revoke_others(transaction, caller, row)
            await insert_token(transaction, token)
        return created_token(token, secret)

    async def created_again(
        self, caller: Caller, campaign: str, seat: str, id: str
    ) -> CreatedToken:
        await self.managed_seat(caller, campaign, seat)
        async with self._lock.hold(campaign) as transaction:
            return await reissue(transaction, campaign, id)

    async def list(self, caller: Caller, campaign: str, seat: str) -> Page[Token]:
        await self.managed_seat(caller, campaign, seat)
        rows = await self._store.all(TokenRow, seat_id=seat)
        firsts = (row for row in rows if row.id == row.listed_id and not row.expired)
        return Page(items=tuple(map(_present, firsts)), next=None)

    async def revoke(self, caller: Caller, campaign: str, seat: str, id: str) -> None:
        await self.managed_seat(caller, campaign, seat)
        async with self._lock.hold_and_invalidate(campaign) as transaction:
            rows = await transaction.all(TokenRow, seat_id=seat)
            if not (twins := tuple(row.id for row in rows if row.listed_id == id)):
                raise missing("token")
            await transaction.delete(TokenRow, id=twins)

    async def managed_seat(self, caller: Caller, campaign: str, id: str) -> SeatRow:
        """A seat whose tokens and codes are the caller's to manage."""
        await self._access.campaign(caller, campaign)
        caller.refuse_spectator()
        if not caller.viewer.is_gm and id != caller.viewer.seat:
            raise Forbidden(Text("service.joining.own_seat"))
        return await _seat(self._store, campaign, id)

    async def drop_expired(self, seat: SeatRow) -> None:
        """Only once they fill the seat, since deleting a token has every node check its caches."""
        if await self._store.count(TokenRow, seat_id=seat.id) < CAPS["tokens"]:
            return
        rows = await self._store.all(TokenRow, seat_id=seat.id)
        if expired := tuple(row.id for row in rows if row.expired):
            async with self._lock.hold_and_invalidate(seat.campaign_id) as transaction:
                await transaction.delete(TokenRow, id=expired)


async def check_can_grant(transaction: Transaction, caller: Caller, seat: str) -> None:
    """Under the lock, so that a token cannot leave an heir while it is being revoked."""
    if not await transaction.one(TokenRow, id=caller.require_token().id):
        raise Unauthenticated(Text("service.bad_token"))
    if not await transaction.one(SeatRow, id=seat, revoked=False):
        raise Forbidden(Text("service.revoked_seat"))


async def insert_token(transaction: Transaction, token: TokenRow) -> None:
    await check_room(transaction, "tokens", TokenRow, seat_id=token.seat_id)
    await transaction.insert(token)


async def reissue(transaction: Transaction, campaign: str, id: str) -> CreatedToken:
    """Another secret for a token whose own was lost on its way, and is not stored.

    The first may have arrived after all, so both work. They are listed, revoked and expire as one.
    """
    first = await transaction.one(TokenRow, id=id)
    if first is None or first.expired:
        raise missing("token")
    seat = await _seat(transaction, campaign, first.seat_id)
    await check_room(transaction, "tokens", TokenRow, 2 * CAPS["tokens"], seat_id=seat.id)
    twin, secret = issue_token(seat, expires_at=first.expires_at)
    await transaction.insert(replace(twin, id=f"{id}{TokenRow.TWIN}{new_id()}"))
    return created_token(first, secret)


def created_token(row: TokenRow, secret: str) -> CreatedToken:
    return CreatedToken(**asdict(_present(row)), token=secret)


async def _revoke_others(transaction: Transaction, caller: Caller, seat: SeatRow) -> None:
    # The caller's own is spared, or a lost reply could not be retried.
    own = caller.require_token().listed_id
    rows = await transaction.all(TokenRow, seat_id=seat.id)
    await transaction.delete(TokenRow, id=tuple(row.id for row in rows if row.listed_id != own))
    await transaction.delete(JoinCodeRow, seat_id=seat.id)
    await transaction.delete(DiscordCodeRow, campaign_id=seat.campaign_id, seat_id=seat.id)
    await transaction.delete(DiscordCodeRow, campaign_id=seat.campaign_id, issuer_id=seat.id)
    # Whoever had the lost token could have linked one.
    await transaction.delete(DiscordUserRow, campaign_id=seat.campaign_id, seat_id=seat.id)


async def _seat(reader: Reader, campaign: str, id: str) -> SeatRow:
    if (seat := await reader.one(SeatRow, id=id, campaign_id=campaign)) is None:
        raise missing("seat")
    return seat


def _present(row: TokenRow) -> Token:
    return Token(
        id=row.id,
        seat=row.seat_id,
        label=row.label,
        expires_at=row.expires_at,
        created_at=row.created_at,
    )
