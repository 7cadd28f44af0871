"""Each public surface: `current()` describes it, and `breaks` compares two descriptions."""

from tests.compatibility.surfaces import (
    command_line,
    graphql_schema,
    javascript,
    names,
    openapi,
    settings,
    stored,
)

SURFACES = {
    "graphql": graphql_schema,
    "openapi": openapi,
    "command-line": command_line,
    "settings": settings,
    "javascript": javascript,
    "names": names,
    "stored": stored,
}
"""By the name of their file in a release's folder."""
