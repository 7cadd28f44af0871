"""Successful responses."""

import re
from hashlib import sha256

from starlette.requests import Request
from starlette.responses import Response

from arbitre.app.etags import check_match, etag_of
from arbitre.engine.records import Record

JSON = "application/json"

_CODING = re.compile(r'-(?:gzip|zstd|br|deflate)(?=")')
"""What a proxy that compresses adds to a tag."""


def entity_tag(result: Record, content: bytes, etag: str | None) -> str:
    """The resource's own tag, then a hash of the reply if that shows more than the tag covers.

    `If-Match` looks for the first part alone. A cache compares the whole, and so never takes one
    language or one reader's view for another.
    """
    etag = etag or getattr(result, "etag", None)
    if etag is None:
        return f'"{_hash(content)}"'
    if hasattr(result, "etag") and etag == etag_of(result):
        return etag
    return f'{etag[:-1]}-{_hash(content)[:16]}"'


def revalidated(
    request: Request, content: bytes, media_type: str = JSON, tag: str | None = None
) -> Response:
    """A reply that caches must check first, or a 304 if the client already has it."""
    tag = tag or f'"{_hash(content)}"'
    headers = {
        "ETag": tag,
        "Cache-Control": "private, no-cache",
        "Vary": "Authorization, Accept-Language",
    }
    check_match(request.headers.get("if-match"), tag.partition("-")[0])
    held = request.headers.get("if-none-match", "")
    if tag in _CODING.sub("", held) or held == "*":
        return Response(None, 304, headers)
    return Response(content, 200, headers, media_type)


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:32]
