"""Reading character files."""

from collections.abc import Mapping

from arbitre.catalog.decoding import Decoder, parse_json
from arbitre.engine.characters import Imported
from arbitre.engine.codec import Codec
from arbitre.engine.errors import Invalid, unknown
from arbitre.engine.game import Game
from arbitre.engine.records import Name, Record
from arbitre.engine.sheets import Rules
from arbitre.engine.slots import AnySheet
from arbitre.engine.state import Kind
from arbitre.engine.texts import Text

# A character as the API returns it has these too. They mean nothing in another campaign.
_STORED = ("id", "campaign", "seat", "encounter", "created_at")


class CharacterFile(Record):
    name: Name
    kind: Kind = "pc"
    sheet: AnySheet


def read_character(game: Game, rules: Rules, data: bytes, options: Mapping[str, str]) -> Imported:
    """The character in a file: one of ours, `{name, kind, sheet}`, or one that the game knows."""
    content = parse_json(data)
    if not isinstance(content, dict):
        raise Invalid("", Text("input.required", name="sheet"))
    importer = next((each for each in game.importers if each.recognises(content)), None)
    known = importer.options if importer else ()
    for name in options.keys() - known:
        raise unknown(f"/{name}", name, known)
    if importer:
        return importer.read(content, rules, options)
    slots = Codec(game).slots
    own = {key: value for key, value in content.items() if key not in _STORED}
    file = Decoder(slots, slots, game.id).convert(own, CharacterFile)
    return Imported(name=file.name, kind=file.kind, sheet=file.sheet)
