"""The OpenAPI document in its two forms, and a page to browse it that needs no internet."""

from collections.abc import Callable
from functools import cache, partial

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from arbitre.api.rest import open_form, openapi
from arbitre.api.rest.replies import revalidated
from arbitre.catalog import Catalog
from arbitre.engine.visibility.serializing import encode

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Arbitre API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="docs/assets/swagger-ui.css">
<div id="docs"></div>
<script src="docs/assets/swagger-ui-bundle.js"></script>
<script src="docs/start.js"></script>
</html>
"""
_START = """SwaggerUIBundle({
  url: "openapi.json", dom_id: "#docs", deepLinking: true, validatorUrl: null,
  defaultModelsExpandDepth: 0,
});
"""
_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'"


def routes(catalog: Catalog) -> list[BaseRoute]:
    return [
        document_route("/openapi.json", partial(openapi.document, catalog)),
        document_route("/openapi-open.json", partial(open_form.document, catalog)),
        Route(
            "/docs",
            HTMLResponse(_PAGE, headers={"Content-Security-Policy": _POLICY}),
            methods=["GET"],
        ),
        Route("/docs/start.js", Response(_START, media_type="text/javascript"), methods=["GET"]),
        Mount("/docs/assets", StaticFiles(packages=[("swagger_ui", "static")])),
    ]


def document_route(path: str, write: Callable[[], object]) -> Route:
    """Serves a JSON document, which is written when it is first asked for."""

    @cache
    def encoded() -> bytes:
        return encode(write())

    async def respond(request: Request) -> Response:
        return revalidated(request, encoded())

    return Route(path, respond)
