"""Each route does what it says, and answers as the OpenAPI document says."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

from tests.guarantees.doors import BUILT, CHOICES
from tests.rest.table import SHEET, created, problem
from tests.support.processes import wait_until

# These need another party at the far end, and are tested with it.
INTEGRATIONS = ("Webhooks", "Service webhooks", "Discord")


class Contract:
    """Checks responses against the document, and notes which operations succeeded."""

    def __init__(self, document):
        self.document = document
        self.unused = {
            (path, method)
            for path, methods in document["paths"].items()
            for method, operation in methods.items()
            if operation["tags"][0] not in INTEGRATIONS
        }

    def check(self, response):
        method, asked = response.request.method.lower(), response.request.url.path
        fits = [
            p for p in self.document["paths"] if re.fullmatch(re.sub("{.*?}", "[^/]+", p), asked)
        ]
        path = min(fits, key=lambda path: path.count("{"))
        promised = self.document["paths"][path][method]["responses"][str(response.status_code)]
        if response.is_success:
            self.unused.discard((path, method))
        if "content" in promised:
            media_type = response.headers["content-type"].partition(";")[0]
            schema = promised["content"][media_type]["schema"]
            if "$ref" in schema:
                response.read()
                whole = schema | {"components": self.document["components"]}
                Draft202012Validator(whole).validate(response.json())


def test_every_operation_answers_as_documented(table):
    contract = Contract(table.get("/openapi.json").json())
    table.http.event_hooks["response"].append(contract.check)

    def call(method, path, who="gm", **options):
        response = table.call(who, method, path, **options)
        assert response.is_success, response.text
        return response

    for game in call("GET", "/v1/games").json()["items"]:
        assert call("GET", f"/v1/games/{game['id']}").json()["name"] == game["name"]
    assert call("GET", "/v1/me", "player").json()["seat"]["id"] == table.seats["player"]
    assert call("PATCH", table.campaign, json={"name": "Sunday"}).json()["name"] == "Sunday"
    assert call("GET", table.campaign, "spectator").json()["name"] == "Sunday"

    seat = call("POST", f"{table.campaign}/seats", json={"name": "Lou", "role": "player"})
    seat = seat.headers["location"]
    assert call("PATCH", seat, json={"dice": "manual"}).json() == call("GET", seat).json()
    second = call("POST", f"{seat}/tokens").json()
    call("DELETE", f"{seat}/tokens/{second['id']}")
    assert len(call("GET", f"{seat}/tokens").json()["items"]) == 1
    code = call("POST", f"{seat}/codes").json()["code"]
    assert call("POST", "/v1/join", "nobody", json={"code": code}).json()["seat"] == second["seat"]
    assert call("GET", f"{table.campaign}/presence").json()["seats"] == []
    assert "<svg" in call("POST", "/v1/qr", json={"text": second["token"]}).text
    call("DELETE", seat)
    seats = call("GET", f"{table.campaign}/seats").json()["items"]
    assert [each["name"] for each in seats if each["revoked"]] == ["Lou"]

    file = {"name": "Ogre", "kind": "npc", "sheet": SHEET}
    ogre = call("POST", f"{table.campaign}/characters/import", json=file).json()["character"]
    ogre = f"{table.campaign}/characters/{ogre['id']}"
    assert call("PATCH", ogre, json={"name": "Oni"}).json() == call("GET", ogre).json()
    call("DELETE", ogre)
    assert call("GET", f"{table.campaign}/characters").json()["items"] == []

    found = call("GET", "/v1/games/l5r4/library", params={"search": "jade strike"}).json()["items"]
    assert [each["id"] for each in found] == ["jade_strike"]
    call("GET", "/v1/games/l5r4/library/spell/jade_strike")
    reed = {"kind": "advantage", "id": "reed", "label": {"en": "Reed"}}
    call("GET", "/v1/games/l5r4/vocabulary")
    call("POST", f"{table.campaign}/library/preview", json=reed)
    own = call("POST", f"{table.campaign}/library", json=reed).headers["location"]
    assert call("PUT", own, json=reed).json() == call("GET", own).json()
    call("DELETE", own)
    call("POST", f"{table.campaign}/library/import", json=reed)
    assert len(call("GET", f"{table.campaign}/library").json()["items"]) == 1
    call("POST", f"{table.campaign}/characters/creation/preview", json=CHOICES)
    built = call("POST", f"{table.campaign}/characters/creation", json=BUILT)
    spending = {"buy": ["ring.void"]}
    unspent = {"sheet": built.json()["sheet"], "menus": True}
    call("POST", f"{table.campaign}/characters/advancement/preview", json=unspent | spending)
    call("POST", f"{built.headers['location']}/advancement", json=spending)
    call("GET", f"{built.headers['location']}/sheet/view")
    roll = {"type": "roll", "actor": built.json()["id"], "formula": "3k2"}
    call("POST", f"{built.headers['location']}/rolls", json={"command": roll})
    call("DELETE", built.headers["location"])
    call("GET", f"{table.campaign}/bestiary")
    block = "Marsh Ogre\nAir 1, Earth 4, Fire 2, Water 2\nArmor TN: 20"
    call("POST", f"{table.campaign}/bestiary/preview", json={"text": block})

    table.start_fight()
    assert call("GET", f"{table.encounter}/combatants/akira/sheet").json()["sheet"]["void"] == 2
    call("GET", f"{table.encounter}/combatants/akira/sheet/view")
    assert call("POST", f"{table.encounter}/simulation", json={"fights": 2}).json()["fights"] == 2
    attack = {"type": "l5r4.attack", "actor": "akira", "target": "bandit"}
    assert (
        0 < call("POST", f"{table.encounter}/odds", json={"command": attack}).json()["success"] < 1
    )
    assert call("POST", f"{table.encounter}/odds/form", json={"commands": [attack]}).json()["items"]
    actions = call("GET", f"{table.encounter}/actions", "player").json()["items"]
    assert "l5r4.attack" in {action["type"] for action in actions}
    reply = table.send({"command": attack}, "player", params={"actions": "true"}).json()
    assert "end_turn" in {action["type"] for action in reply["actions"]}
    history = call("GET", f"{table.encounter}/history", "player").json()["items"]
    assert history[-1]["events"] == reply["events"]
    assert call("GET", table.encounter, params={"at": 0}).json()["combatants"] == []
    assert "Akira" in call("GET", f"{table.encounter}/report").text
    for path in (table.encounter, table.campaign):
        with table.stream(path) as messages:
            assert next(messages)[2]["version"] == reply["version"]

    export = call("GET", f"{table.campaign}/export").content
    copy = call("POST", "/v1/campaigns/import", "admin", content=export).json()
    assert copy["name"] == "Sunday"
    call("POST", "/v1/campaigns", "admin", json={"name": "Other", "rules": {"game": "lames"}})
    campaigns = call("GET", "/v1/campaigns", "admin", params={"limit": 1000}).json()["items"]
    assert copy["id"] in {each["id"] for each in campaigns}

    draft = call("POST", f"{table.campaign}/encounters", json={"name": "Later", "draft": True})
    call("PATCH", draft.headers["location"], json={"draft": False})
    assert len(call("GET", f"{table.campaign}/encounters", "player").json()["items"]) == 2
    call("DELETE", draft.headers["location"])
    table.tokens["gm"] = call("POST", f"{table.campaign}/tokens", "admin").json()["token"]
    call("DELETE", table.campaign)
    problem(table.get(table.campaign), 401, "unauthenticated")
    assert contract.unused == set()


def test_an_encounter_is_also_found_under_its_own_campaign(table):
    nested = f"{table.campaign}/encounters/{table.encounter_id}"
    problem(table.get(f"/v1/campaigns/other/encounters/{table.encounter_id}"), 404, "not_found")
    problem(table.call("player", "DELETE", nested), 403, "forbidden")
    assert table.call("gm", "PATCH", nested, json={"name": "Dawn"}).json()["name"] == "Dawn"
    assert table.get(nested).json() == table.get(table.encounter).json()
    assert table.call("gm", "DELETE", nested).status_code == 204


def test_history_after_minus_one_starts_at_version_zero(table):
    assert table.get(f"{table.encounter}/history?after=-1").json()["items"][0]["version"] == 0


@pytest.mark.parametrize("name", ["after", "cursor"])
def test_a_list_is_read_page_by_page(table, name):
    first = table.get(f"{table.campaign}/seats", params={"limit": 2}).json()
    last = table.get(f"{table.campaign}/seats", params={name: first["next"]}).json()
    assert [seat["role"] for seat in first["items"] + last["items"]] == [
        "gm",
        "player",
        "spectator",
    ]
    assert last["next"] is None


def test_a_view_is_not_sent_again_until_it_changes_for_its_reader(table):
    table.play("join", name="Bandit", sheet=SHEET)
    held = {"If-None-Match": table.get(table.encounter).headers["etag"]}
    unchanged = table.get(table.encounter, headers=held)
    assert (unchanged.status_code, unchanged.content) == (304, b"")
    assert table.get(table.encounter, "player", headers=held).status_code == 200
    table.note()
    assert table.get(table.encounter, headers=held).status_code == 200


def test_an_idempotency_key_is_the_same_quoted_or_bare(table):
    body = {"command": {"type": "roll", "formula": "10d20"}}
    first = table.send(body, headers={"Idempotency-Key": '"one"'})
    assert table.send(body, headers={"Idempotency-Key": "one"}).json() == first.json()
    later = body | {"seen_version": first.json()["version"]}
    assert table.send(later, headers={"Idempotency-Key": "one"}).json() == first.json()
    other = {"command": {"type": "roll", "formula": "1d6"}}
    problem(table.send(other, headers={"Idempotency-Key": "one"}), 422, "key_reused")


def test_null_clears_in_an_edit_and_absent_keeps(table):
    akira = table.create(
        "characters", name="Akira", kind="pc", seat=table.seats["player"], sheet=SHEET
    )
    path = f"{table.campaign}/characters/{akira['id']}"
    assert table.call("gm", "PATCH", path, json={}).json()["seat"] == table.seats["player"]
    assert table.call("gm", "PATCH", path, json={"seat": None}).json()["seat"] is None
    refusal = problem(table.call("gm", "PATCH", path, json={"name": None}), 422, "invalid")
    assert refusal["pointer"] == "/name"


@pytest.mark.parametrize("game", ["l5r4", "lames", "sangfroid", "souffle"])
def test_a_games_samples_fit_its_schema_and_can_be_stored(table, game):
    description = table.get(f"/v1/games/{game}", "nobody").json()
    new = {"name": "Samples", "rules": {"game": game}}
    campaign = created(table.call("admin", "POST", "/v1/campaigns", json=new))
    table.tokens["gm"], table.campaign = campaign["token"], f"/v1/campaigns/{campaign['id']}"
    assert description["samples"]
    for sample in description["samples"]:
        Draft202012Validator(description["schemas"]["sheet"]).validate(sample["sheet"])
        stored = table.create("characters", name="X", kind=sample["kind"], sheet=sample["sheet"])
        assert stored["sheet"] == sample["sheet"]


def test_any_origin_may_call_and_read_the_headers(table):
    asking = {
        "Origin": "https://table.example",
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization, idempotency-key",
    }
    preflight = table.call("nobody", "OPTIONS", f"{table.encounter}/commands", headers=asking)
    assert preflight.headers["access-control-allow-origin"] == "*"
    assert "idempotency-key" in preflight.headers["access-control-allow-headers"]
    refusal = table.get("/v1/nowhere", headers={"Origin": asking["Origin"]})
    assert refusal.headers["access-control-allow-origin"] == "*"
    assert "ETag" in refusal.headers["access-control-expose-headers"]


def test_the_reference_page_loads_nothing_from_elsewhere(table):
    assets = re.findall(r'(?:src|href)="(?!data:)(.*?)"', table.get("/docs", "nobody").text)
    assert len(assets) == 3
    for asset in assets:
        assert table.get(f"/{asset}", "nobody").status_code == 200


def test_probes_are_open_and_metrics_are_the_admins(table):
    assert table.get("/healthz", "nobody").json() == {"status": "ok"}
    assert table.get("/readyz", "nobody").json()["database"] is True
    problem(table.get("/metrics", "nobody"), 401, "unauthenticated")
    problem(table.get("/metrics", "gm"), 403, "forbidden")
    table.note()
    metrics = table.get("/metrics", "admin").text
    assert 'route="/v1/encounters/{encounter_id}/commands",status="200"' in metrics
    assert table.encounter_id not in metrics


def test_the_log_has_each_request_by_its_id_and_no_secret(node, table):
    table.get(f"/v1/encounters/{table.tokens['player']}")
    query, headers = {"token": table.tokens["spectator"]}, {"X-Request-Id": "find-me"}
    response = table.get(table.encounter, "nobody", params=query, headers=headers)
    assert response.headers["x-request-id"] == "find-me"
    line = json.loads(wait_until(lambda: re.search(".*find-me.*\n", node.output), "the log")[0])
    assert (line["method"], line["path"], line["status"]) == ("GET", table.encounter, 200)
    assert [token for token in table.tokens.values() if token and token in node.output] == []
