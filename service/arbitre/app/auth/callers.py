"""The types that say who sent a request: credentials, membership and caller."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from arbitre.app.languages import preferred, texts
from arbitre.app.problems import Unauthenticated
from arbitre.app.state.campaign_cache import CampaignContext
from arbitre.engine.errors import Forbidden, Problem
from arbitre.engine.game import Game
from arbitre.engine.records import Language, Record
from arbitre.engine.texts import Text
from arbitre.engine.viewer import SPECTATOR, Viewer
from arbitre.store import Head
from arbitre.store.heads import Bearer
from arbitre.store.rows import SeatRow, TokenRow, now

DEFAULT_LANGUAGE: Language = "en"


class Credentials(Record):
    """What a transport read from a request, as it stands."""

    authorization: str | None = None
    query_token: str | None = None
    view_as: str | None = None
    lang: str | None = None
    accept_language: str | None = None
    address: str | None = None

    @property
    def asked_language(self) -> Language | None:
        return preferred(self.lang or "") or preferred(self.accept_language or "")

    @property
    def language(self) -> Language:
        return self.asked_language or DEFAULT_LANGUAGE

    def __repr__(self) -> str:
        # A token is a secret, and a repr ends up in logs.
        return "Credentials(...)"


class Membership(Record):
    """A seat in a campaign, as it was when last checked."""

    context: CampaignContext
    seat: SeatRow
    """Whose rights and sight apply: the token's own seat, or the one that `as` named."""
    digest: str | None
    """Of the token. None for an integration, which the GM gave a seat some other way."""
    bearer: Bearer | None = None
    """That token, with its own seat."""

    @property
    def expired(self) -> bool:
        return self.bearer is not None and self.bearer.token.expired


class Caller(Record):
    """Someone seated, the admin, or nobody in particular."""

    language: Language = DEFAULT_LANGUAGE
    viewer: Viewer = SPECTATOR
    membership: Membership | None = None
    admin: bool = False
    network: str = ""
    """Where the request came from, as rate limits count it."""

    @property
    def game(self) -> Game | None:
        return self.membership.context.game if self.membership else None

    @property
    def token(self) -> TokenRow | None:
        bearer = self.membership.bearer if self.membership else None
        return bearer.token if bearer else None

    @property
    def expires_at(self) -> datetime | None:
        """When its token does, and so whatever access it gives to others."""
        return self.token.expires_at if self.token else None

    def can_open(self, head: Head) -> bool:
        """An encounter is open to its campaign's seats, and a draft to its GM alone."""
        own = head.campaign_id == self.require_membership().context.id
        return own and (self.viewer.is_gm or not head.draft)

    def require_membership(self) -> Membership:
        if self.membership:
            return self.membership
        if self.admin:
            raise Forbidden(Text("service.seat_only"))
        raise Unauthenticated(Text("service.no_token"))

    def require_token(self) -> TokenRow:
        if self.token is None:
            raise Unauthenticated(Text("service.no_token"))
        return self.token

    def require_lasting(self) -> None:
        """For what gives access with no end, such as a webhook."""
        if self.expires_at:
            raise Forbidden(Text("service.joining.outlasts"))

    def require_game(self) -> Game:
        return self.require_membership().context.game

    def require_gm(self) -> None:
        if not self.viewer.is_gm:
            raise Forbidden(Text("service.gm_only"))

    def refuse_spectator(self) -> None:
        if self.viewer.role == "spectator":
            raise Forbidden(Text("service.spectator"))

    def require_admin(self) -> None:
        if not self.admin:
            raise (Forbidden if self.membership else Unauthenticated)(Text("service.admin_only"))

    @contextmanager
    def translating(self, game: Game) -> Iterator[None]:
        """Word a game's own refusals now, as only it has their texts."""
        try:
            yield
        except Problem as problem:
            problem.detail = game.texts[self.language].render(problem.detail)
            raise

    def say(self, key: str, **values: object) -> str:
        return texts(self.language).render(Text(key, **values))


def expiry(seconds: int | None, latest: datetime | None) -> datetime | None:
    """That many seconds from now, but no later than `latest`. None is never."""
    wanted = None if seconds is None else now() + timedelta(seconds=seconds)
    return min(filter(None, (wanted, latest)), default=None)
