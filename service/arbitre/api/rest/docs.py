"""The OpenAPI document, and a page to browse it that needs no internet."""

from functools import cache

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from arbitre.api.rest.openapi import document
from arbitre.api.rest.replies import encode, revalidated
from arbitre.catalog import Catalog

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
    @cache
    def encoded() -> bytes:
        return encode(document(catalog))

    async def specification(request: Request) -> Response:
        return revalidated(request, encoded())

    return [
        Route("/openapi.json", specification),
        Route(
            "/docs",
            HTMLResponse(_PAGE, headers={"Content-Security-Policy": _POLICY}),
            methods=["GET"],
        ),
        Route("/docs/start.js", Response(_START, media_type="text/javascript"), methods=["GET"]),
        Mount("/docs/assets", StaticFiles(packages=[("swagger_ui", "static")])),
    ]
