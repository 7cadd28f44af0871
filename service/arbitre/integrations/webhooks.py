"""Posts a delivery as Standard Webhooks describes."""

import base64
import hmac
import time
from contextlib import suppress

import httpx
import msgspec

from arbitre.app.concurrency import FILES, run_in_thread
from arbitre.app.hooks.destinations import PrivateAddress, addresses_of
from arbitre.app.hooks.health import Undelivered
from arbitre.app.hooks.payloads import EncounterUpdated, Payload, VersionData
from arbitre.app.hooks.rendering import Delivery
from arbitre.app.hooks.webhooks import SECRET_PREFIX
from arbitre.app.resources import Update

_CONNECT_SECONDS = 5.0


class WebhookCourier:
    """Signs a delivery, and posts it to its webhook's URL.

    It uses a bare transport, which has no proxy, redirect or cookie, and logs no URL.
    """

    def __init__(
        self, *, allow_private: bool, transport: httpx.AsyncBaseTransport | None = None
    ) -> None:
        self._allow_private = allow_private
        self._transport = transport

    async def __call__(self, delivery: Delivery[Update | Payload]) -> None:
        url, body = httpx.URL(delivery.hook.address), _body(delivery)
        try:
            addresses = await addresses_of(url, allow_private=self._allow_private)
            response = await self._post(url, addresses, _headers(delivery, url, body), body)
        except PrivateAddress:
            raise Undelivered("private_address") from None
        except (OSError, httpx.TransportError):
            raise Undelivered("unreachable") from None
        if response.status_code == httpx.codes.GONE:
            raise Undelivered("gone", response.status_code)
        if not response.is_success:
            wait = response.headers.get("retry-after", "")
            raise Undelivered(
                "refused", response.status_code, float(wait if wait.isdecimal() else 0)
            )

    async def _post(
        self, url: httpx.URL, addresses: list[str], headers: dict[str, str], body: bytes
    ) -> httpx.Response:
        """To the first address that answers. The reply's body, of any size, is never read."""
        self._transport = self._transport or await run_in_thread(_transport, FILES)
        extensions = {
            "sni_hostname": url.raw_host.decode(),
            "timeout": {"connect": _CONNECT_SECONDS},
        }
        for address in addresses:
            pinned = url.copy_with(host=address, userinfo=b"")
            request = httpx.Request(
                "POST", pinned, headers=headers, content=body, extensions=extensions
            )
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                response = await self._transport.handle_async_request(request)
                await response.aclose()
                return response
        raise Undelivered("unreachable")


def _transport() -> httpx.AsyncBaseTransport:
    # Connections are pooled by address: one kept alive would serve a name that it was not
    # certified for.
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    return httpx.AsyncHTTPTransport(limits=limits)


def _body(delivery: Delivery[Update | Payload]) -> bytes:
    if isinstance(update := delivery.update, Payload):
        return msgspec.json.encode(update)
    data = VersionData(
        campaign=delivery.hook.campaign_id,
        encounter=update.view.id,
        version=update.version,
        events=update.events,
        view=update.view,
    )
    return msgspec.json.encode(EncounterUpdated(timestamp=delivery.at, data=data))


def _headers(delivery: Delivery[Update | Payload], url: httpx.URL, body: bytes) -> dict[str, str]:
    timestamp = str(int(time.time()))
    key = base64.b64decode(delivery.hook.secret.removeprefix(SECRET_PREFIX))
    signature = hmac.digest(key, f"{delivery.id}.{timestamp}.".encode() + body, "sha256")
    headers = {
        "host": url.netloc.decode(),
        "connection": "close",
        "content-type": "application/json",
        "user-agent": "Arbitre",
        "webhook-id": delivery.id,
        "webhook-timestamp": timestamp,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }
    if url.userinfo:
        credentials = base64.b64encode(f"{url.username}:{url.password}".encode())
        headers["authorization"] = f"Basic {credentials.decode()}"
    return headers
