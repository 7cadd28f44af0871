"""QR codes, for invitations."""

from io import BytesIO
from typing import Annotated

import segno
from msgspec import Meta
from starlette.responses import Response

from arbitre.api.rest.operations import Call, Resource
from arbitre.engine.records import Record

resource = Resource("QR codes", "Hand a link to a phone.")


class QrRequest(Record):
    """What a code is to hold."""

    text: Annotated[str, Meta(min_length=1, max_length=300)]


class Drawing(Response):
    """An SVG image, black on white."""

    media_type = "image/svg+xml"


@resource.route("POST", "/qr", examples={"A link": {"text": "https://example.org/#token=abc"}})
async def draw_qr_code(call: Call, body: QrRequest) -> Drawing:
    """Draw a text as a QR code.

    The text goes in a body so that the token of an invitation stays out of every log.
    """
    image = BytesIO()
    # Any mask scans, and looking for the best one takes most of the time.
    code = segno.make_qr(body.text, error="m", mask=2)
    code.save(image, kind="svg", light="white", omitsize=True)
    return Drawing(image.getvalue(), headers={"Cache-Control": "no-store"})
