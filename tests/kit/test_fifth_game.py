import subprocess
import sys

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


def test_the_guides_game_is_played_over_both_apis_once_installed(
    start_node, tmp_path, monkeypatch, pytestconfig
):
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    source = pytestconfig.rootpath / "docs/example-game"
    subprocess.run([*install, "--quiet", "--target", tmp_path / "site", source], check=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))

    with Table(start_node().url, game="brawl") as table:
        sheet = {"game": "brawl", "might": 2, "guard": 1, "grit": 8}
        table.play("join", name="Odile", sheet=sheet)
        table.play("join", name="Docker", sheet=sheet)
        order = [{"purpose": "initiative", "values": [value]} for value in (6, 1)]
        table.play("start_combat", rolls=order)
        hit = [{"purpose": "punch", "values": [6]}]
        view = table.play("brawl.punch", actor="odile", target="docker", rolls=hit)["view"]
        table.play("end_turn", actor="odile")
        request = {"query": PUNCH, "variables": {"encounter": table.encounter_id}}
        reply = table.call("gm", "POST", "/graphql", json=request).json()["data"]["command"]

    assert view["combatants"][1]["gauges"][0]["value"] == 5
    assert {"amount": 3} in reply["events"]
    assert reply["view"]["combatants"] == [{"details": {"guard": 1}}] * 2
