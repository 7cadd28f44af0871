"""Successful responses."""

from hashlib import sha256

import msgspec
from starlette.requests import Request
from starlette.responses import Response

JSON = "application/json"
encode = msgspec.json.Encoder().encode


def revalidated(request: Request, content: bytes, media_type: str = JSON) -> Response:
    """A reply that caches must check first, or a 304 if the client already has it.

    The tag hashes the content, since a view changes with its reader as well as with its version.
    """
    tag = f'"{sha256(content).hexdigest()[:32]}"'
    headers = {
        "ETag": tag,
        "Cache-Control": "private, no-cache",
        "Vary": "Authorization, Accept-Language",
    }
    held = request.headers.get("if-none-match", "")
    if tag in held or held == "*":
        return Response(None, 304, headers)
    return Response(content, 200, headers, media_type)
