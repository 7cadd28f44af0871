"""The example game of each release runs unchanged on today's engine."""

import pytest

from tests.compatibility.example_game import Installation, NodeWithGame, differs_from_todays
from tests.compatibility.releases import RELEASES, read
from tests.compatibility.surfaces import graphql_schema
from tests.rest.table import Table

PUNCH = """
mutation ($encounter: ID!) {
  command(encounter: $encounter, command: {brawlPunch: {actor: "docker", target: "odile"}},
          rolls: [{purpose: "punch", values: [6]}]) {
    events { ... on BrawlBruised { amount } }
    view { combatants { details { ... on BrawlDetails { guard } } } }
  }
}
"""


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def game(release, tmp_path):
    return Installation(release, tmp_path / "game")


# The suite already runs today's example, which the latest release's is until it is next changed.
@pytest.mark.parametrize("release", [*filter(differs_from_todays, RELEASES)], ids=lambda p: p.name)
def test_its_own_tests_pass(game):
    result = game.run_tests()
    assert result.returncode == 0, result.stdout + result.stderr


def test_its_tests_import_the_released_package_and_not_todays(game):
    (game.folder / "src/brawl/__init__.py").write_text("raise ImportError('the released one')")
    result = game.run_tests()
    assert result.returncode != 0
    assert "the released one" in result.stdout


def test_it_is_played_over_both_apis_and_its_graphql_schema_is_only_added_to(release, game):
    with NodeWithGame(game) as node, Table(node.url, game="brawl") as table:
        sheet = {"game": "brawl", "might": 2, "guard": 1, "grit": 8}
        table.play("join", name="Odile", sheet=sheet)
        table.play("join", name="Docker", sheet=sheet | {"luck": 1}, auto=False)
        order = [{"purpose": "initiative", "values": [value]} for value in (6, 1)]
        table.play("start_combat", rolls=order)
        hit = [{"purpose": "punch", "values": [6]}]
        view = table.play("brawl.punch", actor="odile", target="docker", rolls=hit)["view"]
        [prompt] = view["prompts"]
        view = table.play("answer", prompt=prompt["id"], choice="take")["view"]
        table.play("end_turn", actor="odile")
        request = {"query": PUNCH, "variables": {"encounter": table.encounter_id}}
        reply = table.call("gm", "POST", "/graphql", json=request).json()
        schema = graphql_schema.describe(node.sdl())

    assert list(graphql_schema.breaks(read(release, "graphql-with-example"), schema)) == []
    assert view["combatants"][1]["gauges"][0]["value"] == 5
    assert "errors" not in reply, reply
    assert {"amount": 3} in reply["data"]["command"]["events"]
    assert reply["data"]["command"]["view"]["combatants"] == [{"details": {"guard": 1}}] * 2
