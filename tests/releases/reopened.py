"""A recorded campaign on today's service, from a dump or from its export."""

import json

import httpx

from tests.releases.club import EXTERNAL
from tests.releases.likeness import differences
from tests.rest.table import created
from tests.support.nodes import ADMIN_KEY


class Reopened:
    def __init__(self, http, stored):
        self.http, self.stored, self.campaign = http, stored, stored["campaign"]

    def call(self, who, path, body=None, method=None, **headers):
        if token := (self.stored["tokens"] | {"admin": ADMIN_KEY})[who]:
            headers["Authorization"] = f"Bearer {token}"
        method = method or ("POST" if body else "GET")
        return self.http.request(method, path, json=body, headers=headers)

    def ask(self, who, path, body=None, method=None, **headers):
        response = self.call(who, path, body, method, **headers)
        assert response.is_success, response.text
        return response.json()

    def listed(self, things):
        return self.ask("gm", f"{self.campaign}/{things}")["items"]

    def send(self, who, encounter, **command):
        return self.ask(who, f"{encounter}/commands", {"command": command})

    def answer(self, who, encounter, prompt, **fields):
        reply = self.send(who, encounter, type="answer", prompt=prompt["id"], **fields)
        assert prompt["id"] not in [each["id"] for each in reply["view"]["prompts"]]
        return reply

    def reads_as_it_did(self):
        for reading in self.stored["readings"]:
            now = self.ask(reading["who"], reading["path"])
            assert list(differences(reading["reply"], now, reading["path"])) == [], reading["who"]

    def knows_its_keys(self):
        for retry in self.stored["retries"]:
            key = {"Idempotency-Key": retry["key"]}
            again = self.ask(retry["who"], retry["path"], retry["body"], retry.get("method"), **key)
            assert list(differences(retry["reply"], again, retry["path"])) == []


class Imported(Reopened):
    """An export has no tokens, so the new GM's stands in for each seat."""

    def __init__(self, http, stored, export):
        renamed = {EXTERNAL: f"copy of {EXTERNAL}"}
        admin = {"Authorization": f"Bearer {ADMIN_KEY}"}
        content = _rename(export, renamed)
        new = created(http.post("/v1/campaigns/import", content=content, headers=admin))
        old = {each["path"]: each["reply"] for each in stored["readings"] if each["who"] == "gm"}
        campaign = old[stored["campaign"]]
        super().__init__(
            http, {"campaign": f"/v1/campaigns/{new['id']}", "tokens": {"gm": new["token"]}}
        )
        renamed |= {campaign["id"]: new["id"], campaign["created_at"]: new["created_at"]}
        for things in ("seats", "characters", "encounters"):
            pairs = zip(
                old[f"{stored['campaign']}/{things}"]["items"], self.listed(things), strict=True
            )
            renamed |= {then["id"]: now["id"] for then, now in pairs}
        readings = [each for each in stored["readings"] if each.get("exported", True)]
        text = json.dumps(stored | {"readings": readings})
        self.stored = json.loads(_rename(text, renamed)) | self.stored

    def call(self, who, path, body=None, method=None, **headers):
        if who != "gm":
            path = httpx.URL(path).copy_add_param("as", self.stored["seats"][who])
        return super().call("gm", path, body, method, **headers)


def _rename(text, names):
    for then, now in names.items():
        text = text.replace(then, now)
    return text
