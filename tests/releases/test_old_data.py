"""What each release stored opens whole today. Mend the code when this fails, never the data."""

import json
from importlib.metadata import version
from pathlib import Path

import httpx
import pytest

from tests.releases import dumps
from tests.releases.likeness import differences, facts
from tests.rest.table import client, created
from tests.support.nodes import ADMIN_KEY, Node

HERE = Path(__file__).parent
CAMPAIGNS = sorted(HERE.glob("*/*.json"))
every_campaign = pytest.mark.parametrize(
    "file", CAMPAIGNS, ids=lambda path: f"{path.parent.name}-{path.stem}"
)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def serve(request):
    """Gives the address of today's service, on the dump that a release's folder holds."""
    nodes = {}

    def start(folder):
        if folder not in nodes:
            script = (folder / f"{request.param}.sql").read_text("utf-8")
            nodes[folder] = node = Node()
            if request.param == "sqlite":
                dumps.load_sqlite(node.folder / "arbitre.db", script)
            else:
                postgres = request.getfixturevalue("shared_postgres")
                node.settings["database_url"] = url = postgres.create_database()
                dumps.load_postgres(postgres, url, script)
        return nodes[folder].start().url

    yield start
    for node in nodes.values():
        node.__exit__()


class Reopened:
    def __init__(self, http, stored):
        self.http, self.stored, self.campaign = http, stored, stored["campaign"]

    def call(self, who, path, body=None, **headers):
        headers["Authorization"] = f"Bearer {self.stored['tokens'][who]}"
        return self.http.request("POST" if body else "GET", path, json=body, headers=headers)

    def ask(self, who, path, body=None, **headers):
        response = self.call(who, path, body, **headers)
        assert response.is_success, response.text
        return response.json()

    def listed(self, things):
        return self.ask("gm", f"{self.campaign}/{things}")["items"]

    def reads_as_it_did(self):
        for reading in self.stored["readings"]:
            now = self.ask(reading["who"], reading["path"])
            assert list(differences(reading["reply"], now, reading["path"])) == [], reading["who"]

    def plays_on(self):
        paths = {each["name"]: f"/v1/encounters/{each['id']}" for each in self.listed("encounters")}
        duel, ambush = paths["The duel"], paths["The ambush"]

        prompt = next(each for each in self.ask("manual", duel)["prompts"] if each["dice"])
        values = [2] * prompt["dice"]
        events = self.answer("manual", duel, prompt, values=values)
        rolled = next(event for event in events if event.get("source") == "manual")
        assert [die["value"] for die in rolled["dice"]] == values

        *_, last = sorted(self.ask("gm", ambush)["prompts"], key=lambda each: each["blocks"])
        assert last["blocks"]
        self.answer("gm", ambush, last)
        while blocking := [each for each in self.ask("gm", ambush)["prompts"] if each["blocks"]]:
            self.answer("gm", ambush, blocking[0])

        # The undo takes the answers back, which shows the asked check whatever the dice did.
        self.send("gm", ambush, type="undo", to=20)
        (check,) = self.ask("player", ambush)["prompts"]
        assert self.answer("player", ambush, check, choice="roll")

        pcs = [each for each in self.listed("characters") if each["kind"] == "pc"]
        (rested,) = (pc for pc in pcs if not pc["encounter"])
        view = self.send("gm", ambush, type="join", character=rested["id"])["view"]
        (joined,) = (each for each in view["combatants"] if each["character"] == rested["id"])
        assert joined["gauges"] == rested["gauges"]
        assert "Cursed" in [condition["label"] for condition in joined["conditions"]]

    def send(self, who, encounter, **command):
        return self.ask(who, f"{encounter}/commands", {"command": command})

    def answer(self, who, encounter, prompt, **fields):
        reply = self.send(who, encounter, type="answer", prompt=prompt["id"], **fields)
        assert prompt["id"] not in [each["id"] for each in reply["view"]["prompts"]]
        return reply["events"]


class Imported(Reopened):
    """An export has no tokens, so the new GM's stands in for each seat."""

    def __init__(self, http, stored, export):
        admin = {"Authorization": f"Bearer {ADMIN_KEY}"}
        new = created(http.post("/v1/campaigns/import", content=export, headers=admin))
        old = {reading["path"]: reading["reply"] for reading in stored["readings"]}
        campaign = old[stored["campaign"]]
        super().__init__(
            http, {"campaign": f"/v1/campaigns/{new['id']}", "tokens": {"gm": new["token"]}}
        )
        renamed = {campaign["id"]: new["id"], campaign["created_at"]: new["created_at"]}
        for things in ("seats", "characters", "encounters"):
            pairs = zip(
                old[f"{stored['campaign']}/{things}"]["items"], self.listed(things), strict=True
            )
            renamed |= {then["id"]: now["id"] for then, now in pairs}
        text = json.dumps(stored)
        for then, now in renamed.items():
            text = text.replace(then, now)
        self.stored = json.loads(text) | self.stored

    def call(self, who, path, body=None, **headers):
        if who != "gm":
            path = httpx.URL(path).copy_add_param("as", self.stored["seats"][who])
        return super().call("gm", path, body, **headers)


@every_campaign
def test_a_dump_opens_with_its_tokens_and_keys_and_plays_on(serve, file):
    with client(serve(file.parent)) as http:
        campaign = Reopened(http, json.loads(file.read_bytes()))
        for retry in campaign.stored["retries"]:
            key = {"Idempotency-Key": retry["key"]}
            again = campaign.ask(retry["who"], retry["path"], retry["body"], **key)
            assert list(differences(retry["reply"], again)) == []
        assert campaign.call("revoked", "/v1/me").status_code == 401
        campaign.reads_as_it_did()
        campaign.plays_on()


@every_campaign
def test_an_export_is_imported_whole_and_plays_on(serve, file):
    with client(serve(file.parent)) as http:
        export = file.with_suffix(".jsonl").read_bytes()
        campaign = Imported(http, json.loads(file.read_bytes()), export)
        campaign.reads_as_it_did()
        campaign.plays_on()


def test_this_version_has_recorded_its_data():
    assert HERE / version("arbitre") in {file.parent for file in CAMPAIGNS}


def test_a_reply_may_grow_and_be_reworded_but_keeps_every_number_id_and_secret():
    then = facts({"id": "a", "text": "Hit.", "total": None, "dice": [{"value": 1}]})
    now = {"id": "a", "text": "A hit!", "total": None, "dice": [{"value": 1, "kept": True}]}
    assert list(differences(then, now)) == []
    for change in ({"id": "b"}, {"total": 9}, {"dice": []}, {"dice": [{"value": True}]}):
        assert len(list(differences(then, now | change))) == 1
    assert list(differences(then, {"id": "a", "total": None})) == ["/dice is gone"]
