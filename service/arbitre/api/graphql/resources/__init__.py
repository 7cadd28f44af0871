"""The root fields. A new resource is one module, listed here."""

from arbitre.api.graphql.resources import campaigns, characters, encounters, games, play, seats

RESOURCES = (
    games.resource,
    campaigns.resource,
    seats.resource,
    characters.resource,
    encounters.resource,
    play.resource,
)
