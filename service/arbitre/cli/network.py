"""Where the service listens, and the address that others reach it at."""

import errno
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_network

import ifaddr

from arbitre.settings import SettingsError

EVERY_ADDRESS = "0.0.0.0"
# Home routers hand out the first two; containers' bridges usually take the third.
_LIKELIEST = ("192.168.", "10.", "172.")


def bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=4096)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is in use. Stop what listens there, or give another --port."
        else:
            message = f"Cannot listen on {host}:{port}: {error.strerror}. Check --host and --port."
        raise SettingsError(message) from None


def proxy_networks(listed: str) -> list[str]:
    """uvicorn would take a misspelt one without a word, and trust nobody."""
    try:
        return [str(ip_network(each)) for each in listed.replace(",", " ").split()]
    except ValueError as error:
        raise SettingsError(
            "Set ARBITRE_TRUSTED_PROXIES or --trusted-proxies to addresses or networks,"
            f" such as 127.0.0.1,10.0.0.0/8: {error}."
        ) from None


def reachable_url(host: str, port: int, *, lan: bool) -> str:
    if host in (EVERY_ADDRESS, "::"):
        host = lan_address(_own_addresses()) if lan else "127.0.0.1"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address(addresses: Iterable[str]) -> str:
    """The one of this machine's addresses that a phone on the same network most likely reaches."""
    parsed = map(IPv4Address, addresses)
    usable = [str(each) for each in parsed if not (each.is_loopback or each.is_link_local)]
    if not usable:
        raise SettingsError("This machine is on no network. Join one, or set ARBITRE_PUBLIC_URL.")
    return min(usable, key=lambda each: [not each.startswith(start) for start in _LIKELIEST])


def _own_addresses() -> list[str]:
    return [ip.ip for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]
