"""Where a webhook may go. A GM chooses the URL, and must not reach the operator's own network."""

import asyncio
import socket
from contextlib import suppress
from functools import partial
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

from arbitre.app.concurrency import LOOKUPS, run_in_thread
from arbitre.engine.errors import Invalid
from arbitre.engine.texts import Text
from arbitre.settings import Settings

_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# What `is_global` lets through in some versions of Python: protocol assignments, tunnels to any
# IPv4 address, and Azure's platform address.
_SPECIAL = tuple(map(ip_network, ("192.0.0.0/24", "2001::/23", "2002::/16", "168.63.129.16/32")))
_LOOKUP_SECONDS = 2.0


class PrivateAddress(Exception):
    """The host is not on the public internet."""


async def resolve(host: str) -> list[str]:
    look_up = partial(socket.getaddrinfo, host.encode(), None, socket.AF_UNSPEC, socket.SOCK_STREAM)
    found = await run_in_thread(look_up, LOOKUPS)
    return list(dict.fromkeys(str(address[0]) for *_, address in found))


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if address in _NAT64:
        return is_public(IPv4Address(address.packed[-4:]))
    if address.version == 6 and address not in _UNICAST:
        return False
    special = address.is_multicast or any(address in network for network in _SPECIAL)
    return address.is_global and not special


async def addresses_of(url: httpx.URL, *, allow_private: bool) -> list[str]:
    """Connect to these and not to the name, which may resolve otherwise a moment later.

    Raises `PrivateAddress`, or `OSError` for a name that does not resolve.
    """
    addresses = await resolve(url.raw_host.decode())
    if not allow_private and not all(is_public(ip_address(each)) for each in addresses):
        raise PrivateAddress
    return addresses


async def check_url(settings: Settings, text: str) -> None:
    """For an early answer: each delivery checks again. A name may come to resolve later."""
    if (url := _parse(text)) is None:
        raise Invalid("/url", Text("service.webhook.bad_url"))
    if settings.webhooks_allow_private:
        return
    try:
        with suppress(OSError):
            await asyncio.wait_for(addresses_of(url, allow_private=False), _LOOKUP_SECONDS)
    except PrivateAddress:
        raise Invalid("/url", Text("service.webhook.private")) from None


def _parse(text: str) -> httpx.URL | None:
    try:
        url = httpx.URL(text)
        sound = url.host and b"%" not in url.raw_host and (url.port is None or 0 < url.port < 2**16)
    except (httpx.InvalidURL, ValueError):
        return None
    return url if sound and url.scheme in ("http", "https") else None
