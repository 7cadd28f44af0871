"""The use cases for campaigns."""

import json
from dataclasses import dataclass
from typing import Any, cast

from msgspec.structs import asdict, replace

from arbitre.app.auth.access import Access, issue_token
from arbitre.app.auth.callers import Caller
from arbitre.app.etags import check_match, tagged
from arbitre.app.inputs import CampaignEdit, Lookup, NewCampaign, given
from arbitre.app.problems import missing
from arbitre.app.resources import Campaign, CreatedCampaign, CreatedToken, Me, Page, UnreadRules
from arbitre.app.state.external_ids import ids_in, ids_text, link, relink, with_ids_as_text
from arbitre.app.state.stored import read, to_json
from arbitre.app.usecases.caps import check_room
from arbitre.app.usecases.paging import read_page
from arbitre.app.usecases.seats import present_seat
from arbitre.app.usecases.tokens import created_token, reissue
from arbitre.app.writes.campaign_lock import LONG_DELETION, CampaignLock
from arbitre.catalog import Catalog
from arbitre.engine.encoding.codec import FORMAT_VERSION
from arbitre.engine.encoding.slots import AnyRules
from arbitre.engine.errors import Forbidden, Invalid
from arbitre.engine.records import Record, tag_of
from arbitre.engine.texts import Text
from arbitre.settings import Settings
from arbitre.store import Reader, Store, Transaction, service_hooks
from arbitre.store.rows import CampaignRow, EncounterRow, PartyRow, SeatRow, TokenRow, new_id

_GM_NAMES = {"en": "GM", "fr": "MJ"}


@dataclass(frozen=True)
class Campaigns:
    """The use cases that create, read, edit and delete campaigns, and recover a GM's access."""

    _settings: Settings
    _catalog: Catalog
    _store: Store
    _access: Access
    _lock: CampaignLock

    async def create(
        self, caller: Caller, new: NewCampaign, id: str | None = None
    ) -> CreatedCampaign:
        self._access.check_can_create_campaign(caller)
        if not caller.admin:
            if new.external_ids:
                raise Forbidden(Text("service.admin_links"))
            self._access.charge_new_campaign(caller)
            await check_room(self._store, "campaigns", CampaignRow, self._settings.campaign_limit)
        campaign = CampaignRow(
            id=id or new_id(),
            name=new.name,
            game=_game_of(new.rules),
            rules=to_json(new.rules),
            language=new.language,
            external_ids=ids_text(new.external_ids),
        )
        seat = SeatRow(campaign_id=campaign.id, name=_GM_NAMES[new.language], role="gm")
        token, secret = issue_token(seat, campaign.id)
        async with self._store.transaction() as transaction:
            await transaction.insert(campaign, PartyRow(id=campaign.id))
            await service_hooks.cover(transaction, campaign.id)
            await link(transaction, campaign)
            # Hooks hear of what is done under the lock, and so of this first seat.
            await transaction.lock(campaign.id)
            await transaction.insert(seat, token)
        return self.present_created(campaign, seat, secret)

    async def created_again(self, caller: Caller, id: str) -> CreatedCampaign:
        """Once its first token is revoked, only the admin can get back in."""
        self._access.check_can_create_campaign(caller)
        async with self._lock.hold_and_read(id) as (transaction, campaign):
            if caller.admin and not await transaction.one(TokenRow, id=id):
                token = await _gm_token(transaction, id, id)
            else:
                token = await reissue(transaction, id, id)
        shown = asdict(self._present(campaign))
        return CreatedCampaign(**shown, seat=token.seat, token=token.token)

    async def list(self, caller: Caller, paging: Lookup) -> Page[Campaign]:
        caller.require_admin()
        rows, next = await read_page(self._store, CampaignRow, paging, complete=True)
        return Page(items=tuple(map(self._present, rows)), next=next)

    async def get(self, caller: Caller, id: str) -> Campaign:
        return self._present(await self._access.campaign_row(caller, id))

    async def me(self, caller: Caller) -> Me:
        membership = caller.require_membership()
        context = await self._access.campaign(caller, membership.context.id)
        seat = context.seats.get(membership.seat.id, membership.seat)
        return Me(
            seat=present_seat(seat),
            campaign=self._present(context.campaign),
            public_url=self._settings.public_url,
            token_id=caller.token.listed_id if caller.token else None,
            token_expires_at=caller.expires_at,
        )

    async def edit(
        self, caller: Caller, id: str, edit: CampaignEdit, if_match: str | None = None
    ) -> Campaign:
        """The admin changes its external ids, which are the service's, and its GM all the rest."""
        changes = with_ids_as_text(given(edit))
        if changes.keys() != {"external_ids"}:
            caller.require_membership()
        game = (await self._access.campaign_row(caller, id, gm=True)).game
        if rules := changes.get("rules"):
            if _game_of(rules) != game:
                raise Invalid("/rules/game", Text("service.other_game", game=game))
            changes |= {"rules": to_json(rules), "format": FORMAT_VERSION}
        async with self._lock.hold_and_invalidate(id) as transaction:
            before = await _find(transaction, id)
            check_match(if_match, self._present(before).etag)
            after = replace(before, **changes)
            if after.external_ids != before.external_ids and not caller.admin:
                raise Forbidden(Text("service.admin_links"))
            if (current := changes.get("current_encounter")) and not await transaction.one(
                EncounterRow, id=current, campaign_id=id, draft=False
            ):
                raise Invalid("/current_encounter", Text("service.not_published"))
            await transaction.update(CampaignRow, changes, id=id)
            await relink(transaction, before, after)
        return self._present(after)

    async def delete(self, caller: Caller, id: str, if_match: str | None = None) -> None:
        await self._access.campaign_row(caller, id, gm=True)
        async with self._lock.hold_and_invalidate(id, LONG_DELETION) as transaction:
            campaign = await _find(transaction, id)
            if if_match is not None:
                check_match(if_match, self._present(campaign).etag)
            await service_hooks.delete_campaign(transaction, campaign)

    async def recover(self, caller: Caller, id: str, token_id: str | None = None) -> CreatedToken:
        """A new token for the first GM's seat, for when all of its own are lost."""
        caller.require_admin()
        await self._access.campaign_row(caller, id)
        async with self._lock.hold(id) as transaction:
            return await _gm_token(transaction, id, token_id)

    async def recovered_again(self, caller: Caller, id: str, token_id: str) -> CreatedToken:
        caller.require_admin()
        async with self._lock.hold(id) as transaction:
            return await reissue(transaction, id, token_id)

    def present_created(self, row: CampaignRow, seat: SeatRow, secret: str) -> CreatedCampaign:
        return CreatedCampaign(**asdict(self._present(row)), seat=seat.id, token=secret)

    def _present(self, row: CampaignRow) -> Campaign:
        rules: Any
        if missing_game := row.game not in self._catalog.games:
            rules = UnreadRules(json.loads(row.rules))
        else:
            rules = read(self._catalog.codec(row.game), AnyRules, row.rules, row.format)
        campaign = Campaign(
            id=row.id,
            name=row.name,
            game=row.game,
            rules=rules,
            game_missing=missing_game,
            players_write_sheets=missing_game
            or self._catalog.game(row.game).lets_players_edit(rules),
            language=row.language,
            current_encounter=row.current_encounter,
            external_ids=ids_in(row.external_ids),
            created_at=row.created_at,
        )
        return tagged(campaign)


async def _gm_token(transaction: Transaction, campaign: str, id: str | None) -> CreatedToken:
    seats = await transaction.all(SeatRow, campaign_id=campaign, role="gm", revoked=False)
    token, secret = issue_token(seats[0], id)
    await transaction.insert(token)
    return created_token(token, secret)


async def _find(reader: Reader, id: str) -> CampaignRow:
    if (row := await reader.one(CampaignRow, id=id)) is None:
        raise missing("campaign")
    return row


def _game_of(rules: AnyRules) -> str:
    return tag_of(cast("Record", rules))
