"""Records this version's interface: `python -m tests.compatibility.record`, before a release."""

import shutil
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from arbitre.api.graphql.schema.building import freeze
from arbitre.catalog import Catalog
from tests.compatibility import example_game
from tests.compatibility.releases import HERE, write
from tests.compatibility.surfaces import SURFACES, graphql_schema, python_names


def record(release):
    if release.exists():
        raise SystemExit(f"{release} exists, and a release is recorded only once.")
    # A failure must not leave half a folder, which could then not be written again.
    with TemporaryDirectory() as temporary:
        draft = Path(temporary, "release")
        example_game.copy(example_game.TODAYS, draft / example_game.FOLDER)
        game = example_game.Installation(draft, Path(temporary, "game"))
        with example_game.NodeWithGame(game) as node:
            write(draft, "graphql-with-example", graphql_schema.describe(node.sdl()))
        write(draft, "python", python_names.current())
        for name, surface in SURFACES.items():
            write(draft, name, surface.current())
        shutil.move(draft, release)
    print(f"Wrote {release}.")


if __name__ == "__main__":
    record(HERE / version("arbitre"))
    print(f"Published {freeze(Catalog.built_in())} more GraphQL fields.")
