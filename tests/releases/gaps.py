"""What a recording leaves out, for whoever makes it to add to the scenes."""

from arbitre.catalog import Catalog
from arbitre.engine.encoding import core
from arbitre.engine.records import tag_of
from arbitre.store.tables import metadata

# These hold nothing that a later release needs: figures that last a minute, or are measured again.
_FLEETING = {"guesses", "presences", "probes", "log_sizes"}


def gaps(script):
    """The tables, events and prompts of which a SQLite dump has none."""
    for table in sorted(metadata.tables.keys() - _FLEETING):
        if f'INSERT INTO "{table}"' not in script:
            yield f"the table {table}"
    games = Catalog.built_in().games.values()
    own = (kind for game in games for kind in (*game.events, *game.questions))
    for kind in (*core.EVENTS, *core.QUESTIONS, *own):
        field = kind.__struct_config__.tag_field
        if f'{{"{field}":"{tag_of(kind)}"' not in script:
            yield f"the {field} {tag_of(kind)}"
