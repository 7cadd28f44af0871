import re

from tests.clients.foundry import ASSISTANT, PLAYER, link
from tests.graphql.table import only
from tests.integrations.discord_table import DiscordTable
from tests.rest.table import SHEET

ATTACK = """mutation ($e: ID!, $rolls: [GivenRollInput!]) {
  command(encounter: $e, command: {l5r4Attack: {actor: "goro", target: "akira"}}, rolls: $rolls,
          endTurn: true) { version }
}"""
STATE = """query ($e: ID!) {
  encounter(id: $e) {
    version
    turn { round order active }
    combatants { name gauges { id value } conditions { label } }
  }
}"""
# Earth 3 under the house rule: 15 wounds, then seven ranks of 6.
LAST_WOUND = 57


def test_discord_foundry_and_graphql_take_turns_and_agree(node, discord, world):
    with DiscordTable(discord, node.start().url, game="l5r4") as table:
        play(table, world)


def play(table, world):
    def graphql(query, **variables):
        body = {"query": query, "variables": {"e": table.encounter_id, **variables}}
        return only(table.call("goro", "POST", "/graphql", json=body).json())

    seats = {"akira": table.seats["player"]}
    for name in ("fumi", "goro"):
        seat = table.create("seats", name=name, role="player", dice="manual")
        seats[name], table.tokens[name] = seat["id"], seat["token"]
    for name, seat in seats.items():
        table.play("join", name=name.title(), kind="pc", side=name, seat=seat, sheet=SHEET)
    initiative = [
        {"purpose": "initiative", "actor": name, "values": [face] * 4}
        for name, face in zip(seats, (9, 5, 2), strict=True)
    ]
    table.play("start_combat", rolls=initiative)
    world.join("Gail", link=link(table, "gm"))
    world.join("Abel", ASSISTANT, link(table, "gm"))
    fumi = world.join("Fumi", PLAYER, link(table, "fumi"))

    # Discord: Akira passes.
    table.ann.click("Act", on=table.channel.wait_for("your turn")).click("End turn")

    # Foundry: Fumi ends her turn from the tracker, and the GM who was writing leaves.
    version = table.play("add_condition", target="fumi", condition="prone")["version"]
    world.catch_up(table)
    fumi.click("End turn")
    world.wait_for_version(table, version + 1)
    world.leave("Gail")

    # GraphQL: Goro hits Akira with 27 against TN 20, for 9 + 8 wounds.
    rolls = [
        {"purpose": "attack", "values": [9, 9, 9, 1, 1]},
        {"purpose": "damage", "values": [9, 8, 1, 1, 1, 1]},
    ]
    graphql(ATTACK, rolls=rolls)

    # Discord again: Akira spends a Void point, which stops 10 of them.
    table.ann.click("Act", on=table.channel.wait_for("your answer")).click("Spend")
    world.catch_up(table)

    names, wounds, void = ["Akira", "Fumi", "Goro"], [7, 0, 0], [1, 2, 2]
    state = graphql(STATE)
    assert state["turn"] == {"round": 2, "order": list(seats), "active": ["akira"]}
    assert state["combatants"] == [
        {
            "name": name,
            "gauges": [{"id": "wounds", "value": harm}, {"id": "void", "value": points}],
            "conditions": [{"label": "Prone"}] if name == "Fumi" else [],
        }
        for name, harm, points in zip(names, wounds, void, strict=True)
    ]

    assert fumi.tracker() == (2, names, "Akira")
    assert world.documents("Combat")[0]["flags"]["arbitre"]["version"] == state["version"]
    card = table.ann.command("state").text
    assert "Round 2" in card
    portraits = re.findall(r"^(\S+) \*\*(\w+)\*\* · (.*)\n(.*)", card, re.MULTILINE)
    assert [(name, sign == "▶️") for sign, name, *_ in portraits] == [
        (name, name == "Akira") for name in names
    ]
    for (_, name, states, gauges), harm, points in zip(portraits, wounds, void, strict=True):
        row = fumi.row(name).inner_text()
        assert f"Wounds {harm}/{LAST_WOUND}" in row
        assert f"Void {points}/2" in row
        assert f"\xa0{harm}/{LAST_WOUND}" in gauges
        assert gauges.count("●") == points
        assert ("Prone" in row) == ("Prone" in states) == (name == "Fumi")

    table.channel.wait_for("Goro attacks Akira")
    assert world.said("Goro attacks Akira") == 1
