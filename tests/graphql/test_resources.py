import json

import pytest

from tests.graphql.selections import as_input, as_rest, everything
from tests.graphql.table import BRAWLER, Table, refusal

GAMES = ("l5r4", "lames", "sangfroid", "souffle", "brawl")
NEW_CHARACTER = """
mutation ($c: ID!, $name: String!, $kind: Kind!, $sheet: SheetInput!, $seat: String) {
  createCharacter(campaign: $c, name: $name, kind: $kind, sheet: $sheet, seat: $seat) { id }
}"""


@pytest.mark.parametrize("game", GAMES)
def test_a_games_sample_fight_reads_the_same_as_over_rest(node, schema, game):
    types = schema.type_map
    with Table(node.url, as_input({"game": game}, types["RulesInput"])) as table:
        for sample in table.rest(f"/games/{game}")["samples"]:
            sheet = as_input(sample["sheet"], types["SheetInput"])
            id = table.get(NEW_CHARACTER, name=sample["name"], kind=sample["kind"], sheet=sheet)
            assert table.rest(f"/campaigns/{{c}}/characters/{id['id']}")["sheet"] == sample["sheet"]
            table.play(join={"character": id["id"]})
        table.play(startCombat={})
        for who, id, field, kind, path in [
            ("gm", "e", "encounter(id: $e)", "View", "/encounters/{e}"),
            ("spectator", "e", "encounter(id: $e, at: 2)", "View", "/encounters/{e}?at=2"),
            ("gm", "e", "history(encounter: $e)", "History", "/encounters/{e}/history"),
            ("spectator", "e", "history(encounter: $e)", "History", "/encounters/{e}/history"),
            ("gm", "e", "actions(encounter: $e)", "Actions", "/encounters/{e}/actions"),
            ("gm", "c", "characters(campaign: $c)", "CharacterPage", "/campaigns/{c}/characters"),
            ("player", "c", "campaign(id: $c)", "Campaign", "/campaigns/{c}"),
        ]:
            query = f"query (${id}: ID!) {{ {field} {everything(schema, kind)} }}"
            assert as_rest(table.get(query, who)) == as_rest(table.rest(path, who)), field


def test_the_games_need_no_token(table):
    listed = table.get("{ games { items { id } next } }", "nobody")
    assert {game["id"] for game in listed["items"]} == set(GAMES)
    brawl = table.get('{ game(id: "brawl") { conditions { id } schemas { sheet } } }', "nobody")
    assert brawl["conditions"] == [{"id": "drunk"}]
    assert "might" in json.loads(brawl["schemas"]["sheet"])["properties"]


def test_a_campaign_is_changed_recovered_and_deleted(table):
    edit = """mutation ($c: ID!) {
      editCampaign(id: $c, language: fr, rules: {brawl: {punchDamage: 5}}) {
        name language currentEncounter rules { ... on BrawlRules { punchDamage } }
      }
    }"""
    assert table.get(edit) == {
        "name": "Friday",
        "language": "fr",
        "currentEncounter": table.ids["e"],
        "rules": {"punchDamage": 5},
    }
    recovered = table.get("mutation ($c: ID!) { recoverCampaign(id: $c) { token } }", "admin")
    table.tokens["again"] = recovered["token"]
    assert table.get("{ me { seat { role } } }", "again") == {"seat": {"role": "gm"}}
    listed = table.get("{ campaigns(limit: 1000) { items { id } } }", "admin")
    assert {"id": table.ids["c"]} in listed["items"]
    assert table.get("mutation ($c: ID!) { deleteCampaign(id: $c) }") is True
    refusal(table.ask("{ me { seat { id } } }"), "unauthenticated")


def test_seats_are_paged_changed_and_revoked(table):
    page = "query ($c: ID!, $a: String) { seats(campaign: $c, after: $a, limit: 2) "
    first = table.get(page + "{ items { role } next } }")
    second = table.get(page + "{ items { role } next } }", a=first["next"])
    assert first["items"] == [{"role": "gm"}, {"role": "player"}]
    assert second == {"items": [{"role": "spectator"}], "next": None}

    def on_seat(kind, field, **variables):
        declared = "".join(f", ${name}: ID!" for name in variables)
        query = f"{kind} ($c: ID!, $s: ID!{declared}) {{ {field} }}"
        return table.get(query, s=table.seats["player"], **variables)

    edited = on_seat("mutation", "editSeat(campaign: $c, id: $s, dice: manual) { name dice }")
    assert edited == {"name": "player", "dice": "manual"}
    phone = on_seat("mutation", "createToken(campaign: $c, seat: $s) { id token }")
    table.tokens["phone"] = phone["token"]
    assert len(on_seat("query", "tokens(campaign: $c, seat: $s) { items { id } }")["items"]) == 2
    assert on_seat("mutation", "revokeToken(campaign: $c, seat: $s, id: $t)", t=phone["id"])
    refusal(table.ask("{ me { seat { id } } }", "phone"), "unauthenticated")
    assert on_seat("mutation", "revokeSeat(campaign: $c, id: $s)")
    assert on_seat("query", "seat(campaign: $c, id: $s) { revoked }") == {"revoked": True}


def test_in_an_edit_absent_keeps_and_null_clears(table):
    seat = table.seats["player"]
    id = table.get(NEW_CHARACTER, name="Odile", kind="pc", sheet=BRAWLER, seat=seat)["id"]
    edit = """mutation ($c: ID!, $id: ID!, $name: String, $seat: String) {
      editCharacter(campaign: $c, id: $id, name: $name, seat: $seat) { name seat }
    }"""
    assert table.get(edit, id=id, name="Odette") == {"name": "Odette", "seat": seat}
    assert table.get(edit, id=id, seat=None) == {"name": "Odette", "seat": None}
    assert refusal(table.ask(edit, id=id, name=None), "invalid")["pointer"] == "/name"


def test_a_character_is_imported_read_and_deleted(table):
    file = json.dumps({"name": "Odile", "sheet": {"game": "brawl", "might": 3, "guard": 1}})
    load = """mutation ($c: ID!, $file: String!) {
      importCharacter(campaign: $c, file: $file, options: [{key: "name", value: "Odette"}]) {
        character { id name sheet { ... on BrawlSheet { might } } } warnings { code }
      }
    }"""
    character = table.get(load, file=file)["character"]
    assert (character["name"], character["sheet"]) == ("Odette", {"might": 3})
    read = "query ($c: ID!, $id: ID!) { character(campaign: $c, id: $id) { name } }"
    assert table.get(read, id=character["id"]) == {"name": "Odette"}
    delete = "mutation ($c: ID!, $id: ID!) { deleteCharacter(campaign: $c, id: $id) }"
    assert table.get(delete, id=character["id"])
    refusal(table.ask(read, id=character["id"]), "not_found")


def test_a_draft_is_the_gms_until_it_is_published(table):
    new = 'mutation ($c: ID!) { createEncounter(campaign: $c, name: "Next", draft: true) { id } }'
    draft = table.get(new)["id"]
    names = "query ($c: ID!) { encounters(campaign: $c) { items { name } } }"
    assert table.get(names, "player")["items"] == [{"name": "The ford"}]
    table.get("mutation ($e: ID!) { editEncounter(id: $e, draft: false) { id } }", e=draft)
    assert table.get("mutation ($e: ID!) { deleteEncounter(id: $e) }")
    assert table.get(names, "player")["items"] == [{"name": "Next"}]


def test_the_report_is_rests(table):
    table.start_fight()
    report = table.request("GET", f"/v1/encounters/{table.ids['e']}/report", "player").text
    assert table.get("query ($e: ID!) { report(encounter: $e) }", "player") == report
    assert "Odile" in report
