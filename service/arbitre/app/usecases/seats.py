"""Seats, all of which are the GM's to manage."""

from dataclasses import dataclass

from msgspec.structs import asdict, replace

from arbitre.app.auth.access import Access, issue_token
from arbitre.app.auth.callers import Caller
from arbitre.app.etags import check_match, tagged
from arbitre.app.inputs import Lookup, NewSeat, SeatEdit, given
from arbitre.app.problems import missing
from arbitre.app.resources import CreatedSeat, Page, Seat
from arbitre.app.state.external_ids import ids_in, link, relink, unlink, with_ids_as_text
from arbitre.app.usecases.caps import check_room
from arbitre.app.usecases.paging import read_page
from arbitre.app.usecases.tokens import reissue
from arbitre.app.writes.campaign_lock import CampaignLock
from arbitre.engine.errors import Forbidden
from arbitre.engine.texts import Text
from arbitre.store import Reader, Store, Transaction
from arbitre.store.rows import JoinCodeRow, SeatRow, TokenRow, new_id


@dataclass(frozen=True)
class Seats:
    """The use cases by which a GM manages seats."""

    _store: Store
    _access: Access
    _lock: CampaignLock

    async def create(
        self, caller: Caller, campaign: str, new: NewSeat, id: str | None = None
    ) -> CreatedSeat:
        await self._access.campaign(caller, campaign, gm=True)
        seat = SeatRow(id=id or new_id(), campaign_id=campaign, **with_ids_as_text(asdict(new)))
        token, secret = issue_token(seat, seat.id, expires_at=caller.expires_at)
        # No process caches a campaign's spectators.
        hold = self._lock.hold if seat.role == "spectator" else self._lock.hold_and_invalidate
        async with hold(campaign) as transaction:
            await _insert(transaction, seat, token)
        return CreatedSeat(
            **asdict(present_seat(seat)), token=secret, token_expires_at=token.expires_at
        )

    async def created_again(self, caller: Caller, campaign: str, id: str) -> CreatedSeat:
        seat = await self.get(caller, campaign, id)
        async with self._lock.hold(campaign) as transaction:
            token = await reissue(transaction, campaign, id)
        return CreatedSeat(**asdict(seat), token=token.token, token_expires_at=token.expires_at)

    async def list(self, caller: Caller, campaign: str, paging: Lookup) -> Page[Seat]:
        await self._access.campaign(caller, campaign, gm=True)
        rows, next = await read_page(self._store, SeatRow, paging, campaign_id=campaign)
        return Page(items=tuple(map(present_seat, rows)), next=next)

    async def get(self, caller: Caller, campaign: str, id: str) -> Seat:
        await self._access.campaign(caller, campaign, gm=True)
        return present_seat(await _find(self._store, campaign, id))

    async def edit(
        self, caller: Caller, campaign: str, id: str, edit: SeatEdit, if_match: str | None = None
    ) -> Seat:
        await self._access.campaign(caller, campaign, gm=True)
        async with self._lock.hold_and_invalidate(campaign) as transaction:
            before = await _find(transaction, campaign, id, if_match)
            seat = replace(before, **with_ids_as_text(given(edit)))
            await transaction.save(seat)
            await relink(transaction, before, seat)
        return present_seat(seat)

    async def revoke(
        self, caller: Caller, campaign: str, id: str, if_match: str | None = None
    ) -> None:
        await self._access.campaign(caller, campaign, gm=True)
        async with self._lock.hold_and_invalidate(campaign) as transaction:
            seat = await _find(transaction, campaign, id, if_match)
            await transaction.save(replace(seat, revoked=True))
            await unlink(transaction, seat)
            await transaction.delete(TokenRow, seat_id=id)
            await transaction.delete(JoinCodeRow, seat_id=id)
            if not await transaction.one(SeatRow, campaign_id=campaign, role="gm", revoked=False):
                raise Forbidden(Text("service.last_gm"))


async def _insert(transaction: Transaction, seat: SeatRow, token: TokenRow) -> None:
    campaign = seat.campaign_id
    what, roles = (
        ("spectator_seats", ("spectator",))
        if seat.role == "spectator"
        else ("playing_seats", ("gm", "player"))
    )
    await check_room(transaction, what, SeatRow, campaign_id=campaign, role=roles, revoked=False)
    await check_room(transaction, "seats", SeatRow, campaign_id=campaign)
    await transaction.insert(seat, token)
    await link(transaction, seat)


async def _find(reader: Reader, campaign: str, id: str, if_match: str | None = None) -> SeatRow:
    if (seat := await reader.one(SeatRow, id=id, campaign_id=campaign)) is None:
        raise missing("seat")
    check_match(if_match, present_seat(seat).etag)
    return seat


def present_seat(row: SeatRow) -> Seat:
    seat = Seat(
        id=row.id,
        campaign=row.campaign_id,
        name=row.name,
        role=row.role,
        dice=row.dice,
        revoked=row.revoked,
        external_ids=ids_in(row.external_ids),
        created_at=row.created_at,
    )
    return tagged(seat)
