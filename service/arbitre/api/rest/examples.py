"""Example bodies that depend on the installed games."""

from typing import Any

import msgspec

from arbitre.app.inputs import NewCampaign, NewCharacter
from arbitre.catalog import Catalog
from arbitre.engine.records import Record


def game_examples(catalog: Catalog, body: type[Record] | None) -> dict[str, Any]:
    if body is NewCampaign:
        return {id: {"name": "Friday night", "rules": {"game": id}} for id in catalog.games}
    if body is NewCharacter:
        return {
            game.id: {
                "name": each.name,
                "kind": each.kind,
                "sheet": msgspec.to_builtins(each.sheet),
            }
            for game in catalog.games.values()
            for each in game.samples[:1]
        }
    return {}
