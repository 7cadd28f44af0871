"""Joining a seat with a short one-time code, which is traded for a token."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from arbitre.app.auth.access import digest_of, issue_token
from arbitre.app.auth.callers import Caller, expiry
from arbitre.app.auth.codes import as_meant, new_code
from arbitre.app.problems import RateLimited, missing
from arbitre.app.resources import CreatedToken
from arbitre.app.usecases.caps import check_room
from arbitre.app.usecases.tokens import (
    Lifetime,
    TokenLabel,
    Tokens,
    check_can_grant,
    created_token,
    insert_token,
    reissue,
)
from arbitre.app.writes.campaign_lock import CampaignLock
from arbitre.engine.records import Record, about
from arbitre.engine.texts import Text
from arbitre.engine.viewer import Role
from arbitre.settings import Settings
from arbitre.store import Store, guesses
from arbitre.store.rows import JoinCodeRow, SeatRow, TokenRow, new_id, now

MOST_GUESSES = 10
GUESS_SPAN = timedelta(minutes=1)
_LENGTH = 9


class NewJoinCode(Record):
    """A code to make. Neither it nor its token outlasts the token that asks for it."""

    expires_in: Annotated[
        int, Meta(ge=1, le=86_400, description="Seconds within which the code must be used.")
    ] = 900
    label: Annotated[TokenLabel, about("For its token, unless whoever joins gives one.")] = None
    token_expires_in: Annotated[
        Lifetime | None, about("Seconds that its token lasts, from the moment of joining.")
    ] = None


class JoinCode(Record):
    """A code that can be read aloud, and is traded once for a token."""

    code: Annotated[str, about("Nine letters and digits, in three groups. It is shown this once.")]
    seat: Annotated[str, about("The seat that it gives.")]
    expires_at: Annotated[datetime, about("When it stops working, if it has not been used.")]


class CodeToTrade(Record):
    """A code, as someone typed it."""

    code: Annotated[
        str,
        Meta(min_length=1, max_length=100),
        about("Case, spaces and dashes do not matter, nor do look-alikes such as O and 0."),
    ]
    label: Annotated[TokenLabel, about("For the token, such as the device's name.")] = None


class JoinedSeat(CreatedToken):
    """The token that a code gave, and where it sits."""

    campaign: Annotated[str, about("The id of the seat's campaign.")]
    role: Annotated[Role, about("The seat's role.")]


@dataclass(frozen=True)
class Joining:
    """The use cases that make a code for a seat, and trade it for a token."""

    _settings: Settings
    _store: Store
    _lock: CampaignLock
    _tokens: Tokens

    async def create_code(
        self, caller: Caller, campaign: str, seat: str, new: NewJoinCode, id: str | None = None
    ) -> JoinCode:
        await self._tokens.managed_seat(caller, campaign, seat)
        code, wanted = new_code(_LENGTH), now() + timedelta(seconds=new.expires_in)
        row = JoinCodeRow(
            id=id or new_id(),
            seat_id=seat,
            issuer_id=caller.require_token().id,
            digest=_digest(code),
            expires_at=min(wanted, caller.expires_at or wanted),
            label=new.label,
            token_expires_in=new.token_expires_in,
        )
        async with self._lock.hold(campaign) as transaction:
            await check_can_grant(transaction, caller, seat)
            others = await transaction.all(JoinCodeRow, seat_id=seat)
            await transaction.delete(JoinCodeRow, id=tuple(o.id for o in others if o.expired))
            await check_room(transaction, "codes", JoinCodeRow, seat_id=seat)
            await transaction.insert(row)
        return JoinCode(code=code, seat=seat, expires_at=row.expires_at)

    async def code_again(self, caller: Caller, campaign: str, seat: str, id: str) -> JoinCode:
        """Only a code's digest is kept, so a retry gets a fresh code in the first one's place."""
        await self._tokens.managed_seat(caller, campaign, seat)
        code = new_code(_LENGTH)
        async with self._lock.hold(campaign) as transaction:
            row = await transaction.one(JoinCodeRow, id=id, seat_id=seat)
            if row is None or row.expired:
                raise missing("code")
            await transaction.update(JoinCodeRow, {"digest": _digest(code)}, id=id)
        return JoinCode(code=code, seat=seat, expires_at=row.expires_at)

    async def join(self, caller: Caller, given: CodeToTrade, id: str | None = None) -> JoinedSeat:
        code = await self._guess(caller, _digest(given.code))
        if code is None or code.expired:
            raise missing("code")
        seat = await self._seat(code.seat_id)
        await self._tokens.drop_expired(seat)
        async with self._lock.hold(seat.campaign_id) as transaction:
            issuer = await transaction.one(TokenRow, id=code.issuer_id)
            if not (issuer and await transaction.delete(JoinCodeRow, digest=code.digest)):
                raise missing("code")
            expires_at = expiry(code.token_expires_in, issuer.expires_at)
            token, secret = issue_token(seat, id, given.label or code.label, expires_at)
            await insert_token(transaction, token)
        return _joined(seat, created_token(token, secret))

    async def joined_again(self, id: str) -> JoinedSeat:
        if (first := await self._store.one(TokenRow, id=id)) is None:
            raise missing("token")
        seat = await self._seat(first.seat_id)
        async with self._lock.hold(seat.campaign_id) as transaction:
            return _joined(seat, await reissue(transaction, seat.campaign_id, id))

    async def _guess(self, caller: Caller, digest: str) -> JoinCodeRow | None:
        """After too many wrong codes a network's right ones are refused alike, but no other's."""
        if not self._settings.rate_limit:
            return await self._store.one(JoinCodeRow, digest=digest)
        async with self._store.transaction() as transaction:
            wrong, until = await guesses.charge(transaction, caller.network, GUESS_SPAN)
            if wrong > MOST_GUESSES:
                wait = math.ceil((until - now()).total_seconds())
                raise RateLimited(Text("service.joining.guesses"), max(wait, 1))
            if code := await transaction.one(JoinCodeRow, digest=digest):
                await guesses.refund(transaction, caller.network)
            return code

    async def _seat(self, id: str) -> SeatRow:
        if (seat := await self._store.one(SeatRow, id=id)) is None:
            raise missing("code")
        return seat


def _digest(code: str) -> str:
    return digest_of(as_meant(code))


def _joined(seat: SeatRow, token: CreatedToken) -> JoinedSeat:
    return JoinedSeat(**asdict(token), campaign=seat.campaign_id, role=seat.role)
