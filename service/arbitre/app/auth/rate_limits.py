"""Rate limits, per process."""

import math
import time
from collections.abc import Callable
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from arbitre.app.problems import RateLimited
from arbitre.app.state.caches import LRUCache
from arbitre.engine.texts import Text

_BURST_SECONDS = 4
_SEATS_PER_CAMPAIGN = 4
_GUESSES, _SECONDS_PER_GUESS = 20, 6
_CAMPAIGNS, _SECONDS_PER_CAMPAIGN = 30, 60


class RateLimit:
    """A token bucket per key, kept as the time at which it will be full again."""

    def __init__(
        self,
        per_second: float,
        clock: Callable[[], float] = time.monotonic,
        *,
        burst: float | None = None,
        text: str = "service.rate_limited",
    ) -> None:
        self.burst = burst or max(per_second * _BURST_SECONDS, 1)
        self._cost = 1 / per_second if per_second else 0
        self._clock = clock
        self._text = text
        self._full_at: LRUCache[float] = LRUCache(50_000)

    def charge(self, key: str, *, free: bool = False) -> None:
        """A `free` request is refused as another would be, but uses nothing up."""
        if not self._cost:
            return
        now = self._clock()
        debt = max((self._full_at.get(key) or now) - now, 0) + self._cost
        if (wait := debt - self.burst * self._cost) > 1e-6:
            raise RateLimited(Text(self._text), math.ceil(wait))
        if not free:
            self._full_at.put(key, now + debt)


class RateLimits:
    """The service's rate limits, all of which are off if the usual one is."""

    def __init__(self, per_second: float) -> None:
        on = bool(per_second)
        self.requests = usual = RateLimit(per_second)
        self.campaigns = RateLimit(
            per_second * _SEATS_PER_CAMPAIGN, burst=usual.burst * _SEATS_PER_CAMPAIGN
        )
        """What all of a campaign's GMs and players share, so that a new seat brings no more."""
        self.guesses = RateLimit(
            on / _SECONDS_PER_GUESS, burst=min(_GUESSES, usual.burst), text="service.slow.guesses"
        )
        self.new_campaigns = RateLimit(
            on / _SECONDS_PER_CAMPAIGN, burst=_CAMPAIGNS, text="service.slow.campaigns"
        )


@lru_cache(maxsize=4096)
def network_of(address: str | None) -> str:
    """One subscriber has a whole /64 of IPv6 addresses."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address or ""
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
