"""Converts a stored character from its row and back."""

from typing import Any

from arbitre.app.state.campaign_cache import CampaignContext
from arbitre.app.state.external_ids import ids_in
from arbitre.app.state.stored import read, to_json
from arbitre.engine.characters import Carried, StoredCharacter
from arbitre.engine.encoding.codec import FORMAT_VERSION
from arbitre.engine.encoding.slots import AnySheet
from arbitre.engine.runtime.continuity import new_combatant
from arbitre.engine.state import Combatant
from arbitre.store.rows import CharacterRow


def stored_character(context: CampaignContext, row: CharacterRow) -> StoredCharacter:
    return StoredCharacter(
        id=row.id,
        name=row.name,
        kind=row.kind,
        seat=row.seat_id,
        sheet=read(context.codec, AnySheet, row.sheet, row.format),
        carried=read(context.codec, Carried, row.carried, row.format),
        external_ids=ids_in(row.external_ids),
    )


def as_combatant(context: CampaignContext, character: StoredCharacter) -> Combatant:
    """As it would be on joining an encounter."""
    identity = {name: getattr(character, name) for name in ("id", "name", "kind", "seat")}
    game, rules = context.game, context.rules
    return new_combatant(game, rules, character.sheet, character.carried, side="", **identity)


def is_dead(context: CampaignContext, character: StoredCharacter) -> bool:
    return as_combatant(context, character).status == "dead"


def columns_of(character: StoredCharacter) -> dict[str, Any]:
    """All but its external ids, which are written with their keys."""
    return {
        "name": character.name,
        "kind": character.kind,
        "seat_id": character.seat,
        "sheet": to_json(character.sheet),
        "carried": to_json(character.carried),
        "format": FORMAT_VERSION,
    }
