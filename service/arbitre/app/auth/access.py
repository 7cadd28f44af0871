"""Turns credentials into a caller, and checks what that caller may open.

Authentication trusts a cache for a second. Every use case then compares the campaign's revision,
in a query that it needs anyway, so that a revoked token reads and writes nothing more.
"""

import hashlib
import hmac
import re
import secrets
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from arbitre.app.auth.callers import Caller, Credentials, Membership
from arbitre.app.auth.missing_games import MissingGame, context_without_game
from arbitre.app.auth.rate_limits import RateLimits, network_of
from arbitre.app.problems import GameMissing, Unauthenticated, missing
from arbitre.app.state.caches import LRUCache
from arbitre.app.state.campaign_cache import CampaignCache, CampaignContext
from arbitre.app.state.repository import EncounterRepository, EncounterVersion
from arbitre.engine.errors import Forbidden, NotFound
from arbitre.engine.game import Game
from arbitre.engine.records import Language
from arbitre.engine.texts import Text
from arbitre.engine.viewer import GM, SPECTATOR, Viewer
from arbitre.settings import Settings
from arbitre.store import Head, Store
from arbitre.store.heads import Bearer
from arbitre.store.rows import CampaignRow, SeatRow, TokenRow, new_id

_is_seat_token = re.compile(r"arb_[-\w]{43}").fullmatch


def digest_of(token: str) -> str:
    # A token has 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue_token(
    seat: SeatRow,
    id: str | None = None,
    label: str | None = None,
    expires_at: datetime | None = None,
) -> tuple[TokenRow, str]:
    # The prefix keeps a token from starting with a dash, and lets scanners spot a leaked one.
    secret = f"arb_{secrets.token_urlsafe(32)}"
    row = TokenRow(
        id=id or new_id(),
        seat_id=seat.id,
        digest=digest_of(secret),
        label=label,
        expires_at=expires_at,
    )
    return row, secret


def viewer_of(seat: SeatRow) -> Viewer:
    """All GMs are one viewer, as are all spectators, so that they share what is rendered."""
    if seat.role == "player":
        return Viewer(role="player", seat=seat.id)
    return GM if seat.role == "gm" else SPECTATOR


def caller_at(context: CampaignContext, seat: SeatRow, language: Language | None) -> Caller:
    """A caller who has that seat without a token."""
    membership = Membership(context=context, seat=seat, digest=None)
    return Caller(
        language=language or context.language, viewer=viewer_of(seat), membership=membership
    )


class _Grant(NamedTuple):
    """A token and its seat, cached with the campaign revision at which they were checked."""

    bearer: Bearer
    revision: int


class Target(NamedTuple):
    """What a request is addressed to, as far as a transport knows before it reads any input."""

    campaign: str | None = None
    encounter: str | None = None
    needs_seat: bool = False
    """Set if it names neither, and is still only for someone seated."""
    new_campaign: bool = False
    needs_game: bool = True
    """Unset for what can still be done with a campaign whose game is missing."""
    admin_too: bool = False
    """Set for what the admin key can do with any campaign."""


class Access:
    """Identifies callers, and checks what they may open."""

    def __init__(
        self,
        settings: Settings,
        store: Store,
        campaign_cache: CampaignCache,
        repository: EncounterRepository,
    ) -> None:
        self._open = settings.open
        self._repository = repository
        self._store = store
        self._campaign_cache = campaign_cache
        self._admin = digest_of(settings.admin_key) if settings.admin_key else ""
        self._limits = RateLimits(settings.rate_limit)
        self._grants: LRUCache[_Grant] = LRUCache(20_000)
        store.on_connection_lost(self._grants.clear)

    async def authenticate(self, credentials: Credentials) -> Caller:
        network = network_of(credentials.address)
        token = self._bearer(credentials, network)
        digest = digest_of(token or credentials.query_token or "")
        if token and self._is_admin_key(token, digest, network):
            caller = Caller(language=credentials.language, admin=True)
        elif token or credentials.query_token:
            try:
                return await self._identify(credentials, digest, network)
            except Unauthenticated:
                self._limits.requests.charge(f"anyone at {network}")
                raise
        else:
            self._limits.requests.charge(f"anyone at {network}")
            caller = Caller(language=credentials.language, network=network)
        if credentials.view_as is not None:
            raise Forbidden(Text("service.as_gm_only"))
        return caller

    async def seated(self, campaign_id: str, seat_id: str, language: Language | None) -> Caller:
        """A caller for an integration that knows its user's seat by other means than a token."""
        context = await self._context(campaign_id)
        if context is None:
            raise missing("campaign")
        if isinstance(context.game, MissingGame):
            raise GameMissing(context.campaign.game)
        return caller_at(context, await self._seat(context, seat_id), language)

    async def admit(self, caller: Caller, target: Target) -> Game | None:
        """Refuse whoever is at the wrong table, and give the game whose inputs are expected.

        Each transport calls it before it decodes anything. It trusts the caches to accept, as the
        use case then checks again in a query that it needs anyway.
        """
        if target.new_campaign:
            self.check_can_create_campaign(caller)
        if target.admin_too and caller.admin:
            return None
        if not (target.needs_seat or target.campaign is not None or target.encounter is not None):
            return None
        context = caller.require_membership().context
        if target.campaign not in (None, context.id):
            raise missing("campaign")
        if isinstance(context.game, MissingGame):
            if target.needs_game:
                raise GameMissing(context.campaign.game)
            return None
        if target.encounter is not None and not self.cached_encounter(caller, target.encounter):
            await self.encounter(caller, target.encounter)
        return context.game

    def check_can_create_campaign(self, caller: Caller) -> None:
        if not self._open:
            caller.require_admin()

    def charge_new_campaign(self, caller: Caller) -> None:
        """Each campaign has rate limits of its own, so there must be one on making them."""
        self._limits.new_campaigns.charge(caller.network)

    def cached_encounter(self, caller: Caller, id: str) -> tuple[Head, EncounterVersion] | None:
        """An encounter that the caller may open, if this process has seen it at this revision."""
        known = self._repository.known(id)
        revision = caller.require_membership().context.revision
        return (
            known if known and known[0].revision == revision and caller.can_open(known[0]) else None
        )

    async def campaign(self, caller: Caller, id: str, *, gm: bool = False) -> CampaignContext:
        """The caller's campaign as it is now."""
        membership = caller.require_membership()
        if id != membership.context.id:
            raise missing("campaign")
        context = await self.confirm(membership, await self._context(id))
        if gm:
            caller.require_gm()
        return context

    async def campaign_row(self, caller: Caller, id: str, *, gm: bool = False) -> CampaignRow:
        """The caller's campaign, or for the admin any campaign."""
        if not caller.admin:
            return (await self.campaign(caller, id, gm=gm)).campaign
        if (row := await self._store.one(CampaignRow, id=id, complete=True)) is None:
            raise missing("campaign")
        return row

    async def encounter(
        self, caller: Caller, id: str, *, gm: bool = False
    ) -> tuple[CampaignContext, Head]:
        """An encounter that the caller may see, as it is now."""
        membership = caller.require_membership()
        head = await self._store.heads.encounter(id)
        if head is None or not caller.can_open(head):
            await self.campaign(caller, membership.context.id)
            raise missing("encounter")
        context = await self.revision(caller, head.revision)
        if gm:
            caller.require_gm()
        return context, head

    async def revision(self, caller: Caller, revision: int) -> CampaignContext:
        """The caller's campaign, at a revision just read from the database."""
        membership = caller.require_membership()
        return await self.confirm(
            membership, await self._campaign_cache.at(membership.context.id, revision)
        )

    async def confirm(
        self, membership: Membership, context: CampaignContext | None
    ) -> CampaignContext:
        """Raise unless the membership still holds at this context's revision of the campaign."""
        if context is None:
            raise _bad_token()
        if membership.expired:
            raise _expired_token()
        if context.revision != membership.context.revision:
            if membership.digest:
                await self._verify(membership.digest, context)
            if membership.seat.id and not await self._campaign_cache.seat(
                context, membership.seat.id
            ):
                raise _bad_token()
        return context

    def _bearer(self, credentials: Credentials, network: str) -> str | None:
        if not credentials.authorization:
            return None
        scheme, _, token = credentials.authorization.strip().partition(" ")
        token = token.strip()
        if scheme.lower() == "bearer" and token and credentials.query_token in (None, "", token):
            return token
        self._limits.requests.charge(f"anyone at {network}")
        bearer = scheme.lower() == "bearer" and token
        raise Unauthenticated(Text("service.two_tokens" if bearer else "service.no_token"))

    def _is_admin_key(self, token: str, digest: str, network: str) -> bool:
        """What is not a seat's token is a guess. After too many, the right one is refused alike.

        A seat's token is never held up, so neither a stranger nor a revoked phone locks anyone out.
        """
        right = hmac.compare_digest(digest, self._admin)
        if _is_seat_token(token):
            return right
        self._limits.guesses.charge(network, free=right)
        if not right:
            raise _bad_token()
        return True

    async def _identify(self, credentials: Credentials, digest: str, network: str) -> Caller:
        context, bearer = await self._recognise(digest)
        if bearer.token.expired:
            raise _expired_token()
        own = bearer.seat
        if own.role == "spectator":
            # Their link may be public, so they must not be able to use up the table's share.
            self._limits.requests.charge(f"spectator at {network}")
        elif credentials.authorization:
            self._limits.requests.charge(own.id)
            self._limits.campaigns.charge(context.id)
        else:
            raise Unauthenticated(Text("service.query_token"))
        view_as = credentials.view_as
        seat = own if view_as is None else await self._viewed_as(context, own, view_as)
        return Caller(
            language=credentials.asked_language or context.language,
            viewer=viewer_of(seat),
            membership=Membership(context=context, seat=seat, digest=digest, bearer=bearer),
            network=network,
        )

    async def _context(self, id: str, *, recent: bool = False) -> CampaignContext | None:
        cache = self._campaign_cache
        try:
            return await (cache.recent(id) if recent else cache.current(id))
        except NotFound:
            return await context_without_game(self._store, id)

    async def _recognise(self, digest: str) -> tuple[CampaignContext, Bearer]:
        grant = self._grants.get(digest)
        bearer = grant.bearer if grant else await self._store.heads.token(digest)
        context = await self._context(bearer.seat.campaign_id, recent=True) if bearer else None
        if context is None:
            raise _bad_token()
        return context, await self._verify(digest, context)

    async def _verify(self, digest: str, context: CampaignContext) -> Bearer:
        grant = self._grants.get(digest)
        if grant and grant.revision >= context.revision:
            return grant.bearer
        if (bearer := await self._store.heads.token(digest)) is None:
            self._grants.drop(digest)
            raise _bad_token()
        return self._grants.put(digest, _Grant(bearer, context.revision)).bearer

    async def _viewed_as(self, context: CampaignContext, own: SeatRow, view_as: str) -> SeatRow:
        if view_as == "spectator":
            return own if own.role == view_as else replace(own, id="", name="", role="spectator")
        if own.role != "gm":
            raise Forbidden(Text("service.as_gm_only"))
        return await self._seat(context, view_as)

    async def _seat(self, context: CampaignContext, id: str) -> SeatRow:
        if (seat := await self._campaign_cache.seat(context, id)) is None:
            raise missing("seat")
        return seat


def _bad_token() -> Unauthenticated:
    return Unauthenticated(Text("service.bad_token"))


def _expired_token() -> Unauthenticated:
    return Unauthenticated(Text("service.joining.expired"))
