"""The REST API, with its event streams and its OpenAPI document."""

from starlette.routing import BaseRoute

from arbitre.api.rest.dispatch import routes_for
from arbitre.api.rest.resources import RESOURCES
from arbitre.app import App


def routes(app: App) -> list[BaseRoute]:
    operations = [operation for resource in RESOURCES for operation in resource.operations]
    return [*routes_for(app, operations)]
