"""The driver's connections. httpx would spend more on a request than the server does."""

import asyncio
import gzip
import re
from collections.abc import Mapping
from typing import Any, Self

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from tests.support.processes import HOST

encode = msgspec.json.Encoder().encode

GZIP = {"Accept-Encoding": "gzip"}

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class Refused(Exception):
    """A server turned something down. It ends the run, so whatever is counted was accepted."""


class Http:
    """One kept-alive HTTP/1.1 connection."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer
        self.is_compressed = False
        """Whether the last reply is."""

    @classmethod
    async def open(cls, port: int) -> Self:
        return cls(*await asyncio.open_connection(HOST, port))

    async def close(self) -> None:
        self._writer.close()

    async def send(
        self, path: str, token: str, body: object = None, headers: Mapping[str, str] = {}
    ) -> bytes:
        """POST the body, or GET if there is none. A stream's content is left for `chunk`."""
        content = b"" if body is None else encode(body)
        extra = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        request = (
            f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nHost: {HOST}\r\n"
            f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n{extra}\r\n"
        )
        self._writer.write(request.encode() + content)
        head = await self._reader.readuntil(b"\r\n\r\n")
        length, self.is_compressed = _LENGTH.search(head), b"content-encoding: gzip" in head
        reply = await self._reader.readexactly(int(length[1])) if length else b""
        if not head.startswith(b"HTTP/1.1 2"):
            raise Refused(f"{path} {content.decode()[:300]}: {self.readable(reply).decode()}")
        return reply

    def readable(self, reply: bytes) -> bytes:
        return gzip.decompress(reply) if self.is_compressed else reply

    async def json(self, path: str, token: str, body: object = None) -> Any:
        return msgspec.json.decode(await self.send(path, token, body))

    async def chunk(self) -> bytes:
        size = int(await self._reader.readuntil(b"\r\n"), 16)
        return (await self._reader.readexactly(size + 2))[:-2]


async def open_socket(port: int, path: str, protocol: str | None = None) -> ClientConnection:
    return await connect(
        f"ws://{HOST}:{port}{path}",
        subprotocols=[Subprotocol(protocol)] if protocol else None,
        compression=None,
        ping_interval=None,
        open_timeout=60,
        proxy=None,
    )
