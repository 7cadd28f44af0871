"""A campaign on a running node, driven over HTTP."""

import json
from contextlib import contextmanager

import httpx

from tests.support.nodes import ADMIN_KEY

TRAITS = "stamina willpower reflexes awareness agility intelligence strength perception"
SHEET = {
    "game": "l5r4",
    "traits": dict.fromkeys(TRAITS.split(), 3),
    "void": 2,
    "skills": [{"id": "kenjutsu", "rank": 2}],
    "weapons": [{"id": "katana"}],
}


def client(url, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return httpx.Client(base_url=url, headers=headers, timeout=30, trust_env=False, verify=False)


def created(response):
    assert response.status_code == 201, response.text
    return response.json()


def problem(response, status, code):
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    document = response.json()
    assert (document["status"], document["code"]) == (status, code)
    assert document["detail"][-1] in ".?", "a sentence, and not a missing text's key"
    return document


class Table:
    """A GM, a player with a pc, a spectator, and an empty encounter."""

    def __init__(self, url, game="l5r4"):
        self.url = url
        self.tokens = {"admin": ADMIN_KEY, "nobody": None}
        self.http = client(url)
        new = {"name": "Friday night", "rules": {"game": game}}
        campaign = created(self.call("admin", "POST", "/v1/campaigns", json=new))
        self.campaign = f"/v1/campaigns/{campaign['id']}"
        self.tokens["gm"] = campaign["token"]
        self.seats = {}
        for role in ("player", "spectator"):
            seat = self.create("seats", name=role, role=role)
            self.seats[role], self.tokens[role] = seat["id"], seat["token"]
        self.encounter_id = self.create("encounters", name="The ford")["id"]
        self.encounter = f"/v1/encounters/{self.encounter_id}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()

    def authorization(self, who):
        return {"Authorization": f"Bearer {self.tokens[who]}"} if self.tokens[who] else {}

    def call(self, who, method, path, headers=None, **options):
        headers = self.authorization(who) | (headers or {})
        return self.http.request(method, path, headers=headers, **options)

    def get(self, path, who="gm", **options):
        return self.call(who, "GET", path, **options)

    def create(self, things, **fields):
        return created(self.call("gm", "POST", f"{self.campaign}/{things}", json=fields))

    def send(self, body=None, who="gm", **options):
        return self.call(who, "POST", f"{self.encounter}/commands", json=body, **options)

    def play(self, type, who="gm", rolls=(), **fields):
        response = self.send({"command": {"type": type, **fields}, "rolls": rolls}, who)
        assert response.status_code == 200, response.text
        return response.json()

    def note(self, message="A note"):
        return self.play("note", message=message)

    def start_fight(self):
        """Akira, the player's pc, acts before the bandit."""
        seat = self.seats["player"]
        akira = self.create("characters", name="Akira", kind="pc", seat=seat, sheet=SHEET)
        self.play("join", character=akira["id"])
        self.play("join", name="Bandit", sheet=SHEET)
        rolls = [
            {"purpose": "initiative", "actor": "akira", "values": [9, 9, 9, 9]},
            {"purpose": "initiative", "actor": "bandit", "values": [2, 2, 2, 2]},
        ]
        return self.play("start_combat", rolls=rolls)

    @contextmanager
    def stream(self, path=None, who="spectator", headers=None, **query):
        headers = self.authorization(who) | (headers or {})
        address = f"{path or self.encounter}/stream"
        with self.http.stream("GET", address, headers=headers, params=query) as response:
            assert response.status_code == 200, response.read()
            assert response.headers["content-type"].startswith("text/event-stream")
            yield _messages(response.iter_lines())


def _messages(lines):
    """The (event, id, data) of each server-sent event."""
    fields = {}
    for line in lines:
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
        elif "data" in fields:
            yield fields["event"], fields["id"], json.loads(fields["data"])
            fields = {}
