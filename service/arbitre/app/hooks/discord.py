"""Which campaign a Discord channel follows, and which seat a Discord user has in it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, Literal, NamedTuple

from arbitre.app.auth.access import Access, caller_at, digest_of
from arbitre.app.auth.callers import Caller
from arbitre.app.auth.codes import as_meant, as_typed, new_code
from arbitre.app.hooks.health import DeliveryHealth, health_of
from arbitre.app.hooks.outbox import Outbox
from arbitre.app.problems import missing
from arbitre.app.resources import Page
from arbitre.app.state.campaign_cache import CampaignCache, CampaignContext
from arbitre.app.writes.campaign_lock import CampaignLock
from arbitre.engine.errors import Forbidden, Invalid, NotFound
from arbitre.engine.records import Id, Language, Record, about
from arbitre.engine.texts import Text
from arbitre.settings import Settings
from arbitre.store import Store, Transaction, backlog
from arbitre.store.queries import Reader
from arbitre.store.rows import DiscordCodeRow, DiscordUserRow, HookRow, SeatRow, now

CODE_LIFE = timedelta(days=1)
MOST_CHANNELS = 25
MOST_USERS = 500
_CODE_LENGTH = 12


class NewDiscordCode(Record):
    """What a code will link. By default, a Discord user to the caller's own seat."""

    seat: Annotated[Id | None, about("GM: another player's or GM's seat.")] = None
    channel: Annotated[
        bool,
        about("GM: the channel where the code is entered. It may also grant the caller's seat."),
    ] = False


class DiscordCode(Record):
    """A code to give `/arbitre link`. It works once, and is shown this once."""

    code: str
    seat: Annotated[str | None, about("Null for a channel's code.")]
    expires_at: datetime


class DiscordLink(Record):
    """A channel that follows the campaign, or a user who has one of its seats."""

    id: str
    kind: Literal["channel", "user"]
    discord_id: Annotated[str, about("The channel's or the user's.")]
    seat: str | None = None
    enabled: Annotated[bool, about("A channel whose posts have stopped must be linked again.")]
    health: Annotated[DeliveryHealth | None, about("Of a channel's posts.")] = None
    created_at: datetime


class Voucher(NamedTuple):
    """A code that was found good, and has yet to be used up."""

    row: DiscordCodeRow
    context: CampaignContext

    @property
    def for_channel(self) -> bool:
        return self.row.seat_id is None


class Following(NamedTuple):
    """The link through which a channel or a thread follows a campaign, and a user's place there."""

    link: DiscordLink
    caller: Caller


class TooManyLinks(Exception):
    """The campaign has as many channels, or as many users, as it may."""

    def __init__(self, kind: Literal["channel", "user"], limit: int) -> None:
        self.kind = kind
        self.limit = limit


@dataclass(frozen=True)
class DiscordLinks:
    """The use cases that link Discord channels to campaigns, and Discord users to seats."""

    _settings: Settings
    _store: Store
    _campaign_cache: CampaignCache
    _access: Access
    _lock: CampaignLock
    _outbox: Outbox

    async def create_code(self, caller: Caller, campaign: str, new: NewDiscordCode) -> DiscordCode:
        context = await self._access.campaign(caller, campaign)
        own = caller.require_membership().seat.id
        caller.refuse_spectator()
        if new.channel or new.seat not in (None, own):
            caller.require_gm()
        caller.require_lasting()
        if not self._settings.discord:
            raise NotFound(Text("service.discord.off"))
        if new.channel and new.seat:
            raise Invalid("/seat", Text("service.discord.seat_or_channel"))
        if new.seat and new.seat not in context.seats:
            raise Invalid("/seat", Text("service.not_a_player"))
        code = new_code(_CODE_LENGTH)
        row = DiscordCodeRow(
            digest=digest_of(as_meant(code)),
            campaign_id=campaign,
            issuer_id=own,
            seat_id=None if new.channel else new.seat or own,
            expires_at=now() + CODE_LIFE,
        )
        async with self._lock.hold(campaign) as transaction:
            await transaction.delete(DiscordCodeRow, campaign_id=campaign, seat_id=row.seat_id)
            await transaction.insert(row)
        return DiscordCode(code=code, seat=row.seat_id, expires_at=row.expires_at)

    async def links(self, caller: Caller, campaign: str) -> Page[DiscordLink]:
        context = await self._access.campaign(caller, campaign, gm=True)
        channels = await self._store.all(HookRow, campaign_id=campaign, kind="discord")
        users = await _seated(self._store, context)
        return Page(items=(*map(_channel_link, channels), *map(_user_link, users)), next=None)

    async def delete(self, caller: Caller, campaign: str, id: str) -> None:
        await self._access.campaign(caller, campaign, gm=True)
        async with self._lock.hold(campaign) as transaction:
            if not (
                await transaction.delete(HookRow, id=id, campaign_id=campaign, kind="discord")
                or await transaction.delete(DiscordUserRow, id=id, campaign_id=campaign)
            ):
                raise missing("link")

    async def voucher(self, code: str) -> Voucher:
        row = await self._store.one(DiscordCodeRow, digest=_digests(code))
        context = await self._campaign_cache.current(row.campaign_id) if row else None
        if row is None or context is None or not _holds(row, context):
            raise _bad_code()
        return Voucher(row, context)

    async def redeem(self, voucher: Voucher, channel: str, user: str) -> str | None:
        """Use a code up. Gives the name of the seat that the user now has, if any."""
        row, context = voucher
        async with self._lock.hold(context.id) as transaction:
            if not await transaction.delete(DiscordCodeRow, digest=row.digest):
                raise _bad_code()
            if voucher.for_channel:
                await _follow(transaction, context.id, channel)
            seated = await _seated(transaction, context)
            seats = {link.user_id: link.seat_id for link in seated}
            if seat := _seat_granted(row, user, seated):
                seats[user] = seat
                if len(seats) > MOST_USERS:
                    raise TooManyLinks("user", MOST_USERS)
                await transaction.delete(DiscordUserRow, campaign_id=context.id, user_id=user)
                await transaction.insert(
                    DiscordUserRow(campaign_id=context.id, seat_id=seat, user_id=user)
                )
        self._outbox.expect(context.id)
        return context.seats[seats[user]].name if user in seats else None

    async def following(
        self, channels: Sequence[str], user: str, language: Language | None
    ) -> Following:
        """Through the first of these channels that is linked."""
        hooks = await self._store.all(HookRow, kind="discord", address=tuple(channels))
        hook = min(hooks, key=lambda each: channels.index(each.address), default=None)
        if hook is None:
            raise NotFound(Text("service.discord.no_channel"))
        if (context := await self._campaign_cache.current(hook.campaign_id)) is None:
            raise missing("campaign")
        return Following(_channel_link(hook), await self._caller(context, user, language))

    async def _caller(
        self, context: CampaignContext, user: str, language: Language | None
    ) -> Caller:
        """Whoever has no seat in the campaign is a spectator."""
        link = await self._store.one(DiscordUserRow, campaign_id=context.id, user_id=user)
        if link and link.seat_id in context.seats:
            return await self._access.seated(context.id, link.seat_id, language)
        seat = SeatRow(id="", campaign_id=context.id, name="", role="spectator")
        return caller_at(context, seat, language)

    async def unlink_user(self, caller: Caller, user: str) -> None:
        campaign = caller.require_membership().context.id
        async with self._lock.hold(campaign) as transaction:
            await transaction.delete(DiscordUserRow, campaign_id=campaign, user_id=user)

    async def unlink_channel(self, caller: Caller, channel: str, *, moderator: bool) -> None:
        """For the GM, and for whoever manages the channel on Discord."""
        if not moderator:
            caller.require_gm()
        campaign = caller.require_membership().context.id
        async with self._lock.hold(campaign) as transaction:
            await transaction.delete(HookRow, campaign_id=campaign, kind="discord", address=channel)

    async def set_reason(self, hook: HookRow, reason: str | None) -> None:
        """Keep what Discord said of a post that was left out, or forget a failure that is over."""
        async with self._store.transaction() as transaction:
            await transaction.update(HookRow, {"reason": reason}, id=hook.id)

    async def users(self, campaign: str) -> dict[str, list[str]]:
        """The Discord users of each seat that has some."""
        context = await self._campaign_cache.current(campaign)
        users = defaultdict(list)
        for link in await _seated(self._store, context) if context else ():
            users[link.seat_id].append(link.user_id)
        return dict(users)


async def _seated(reader: Reader, context: CampaignContext) -> list[DiscordUserRow]:
    return await reader.all(DiscordUserRow, campaign_id=context.id, seat_id=tuple(context.seats))


async def _follow(transaction: Transaction, campaign: str, channel: str) -> None:
    hook = await transaction.one(HookRow, kind="discord", address=channel)
    if hook and hook.campaign_id != campaign:
        raise Forbidden(Text("service.discord.taken"))
    # Afresh even if it was linked: the table has no use for posts that are days late.
    await transaction.delete(HookRow, kind="discord", address=channel, campaign_id=campaign)
    others = await transaction.all(HookRow, campaign_id=campaign, kind="discord", enabled=True)
    if len(others) >= MOST_CHANNELS:
        raise TooManyLinks("channel", MOST_CHANNELS)
    await backlog.begin(transaction, HookRow(campaign_id=campaign, kind="discord", address=channel))


def _seat_granted(code: DiscordCodeRow, user: str, seated: Sequence[DiscordUserRow]) -> str | None:
    """A channel's code seats its GM, unless it is plain that someone else entered it for them."""
    if code.seat_id:
        return code.seat_id
    if any(link.user_id == user or link.seat_id == code.issuer_id for link in seated):
        return None
    return code.issuer_id


def _holds(code: DiscordCodeRow, context: CampaignContext) -> bool:
    seats = {code.issuer_id, code.seat_id or code.issuer_id}
    return code.expires_at > now() and seats <= context.seats.keys()


def _digests(text: str) -> tuple[str, str]:
    """The code is the end of what was given, which may be a whole pasted `/arbitre link CODE`.

    It is also tried as typed, since one that 1.0.0 stored may hold both of two look-alikes.
    """
    code = as_typed(text)[-_CODE_LENGTH:]
    return digest_of(as_meant(code)), digest_of(code)


def _bad_code() -> NotFound:
    return NotFound(Text("service.discord.bad_code"))


def _channel_link(hook: HookRow) -> DiscordLink:
    return DiscordLink(
        id=hook.id,
        kind="channel",
        discord_id=hook.address,
        enabled=hook.enabled,
        health=health_of(hook),
        created_at=hook.created_at,
    )


def _user_link(row: DiscordUserRow) -> DiscordLink:
    return DiscordLink(
        id=row.id,
        kind="user",
        discord_id=row.user_id,
        seat=row.seat_id,
        enabled=True,
        created_at=row.created_at,
    )
