"""The installed games."""

from arbitre.api.rest.operations import Call, Resource
from arbitre.app.resources import Page
from arbitre.catalog.descriptions import GameDescription, GameSummary, summarize

resource = Resource("Games", "What each installed game declares, for building forms and screens.")


@resource.route("GET", "/games", access="anyone")
async def list_games(call: Call) -> Page[GameSummary]:
    """List the installed games."""
    games = call.app.catalog.games.values()
    return Page(items=tuple(summarize(game, call.caller.language) for game in games), next=None)


@resource.route("GET", "/games/{game_id}", access="anyone")
async def get_game(call: Call, game_id: str) -> GameDescription:
    """Describe a game.

    Gives the JSON Schemas of its rules, sheet, commands and events, its conditions, gauges and
    rules with their labels, and sample sheets.
    """
    catalog = call.app.catalog
    return catalog.describe(catalog.game(game_id), call.caller.language)
