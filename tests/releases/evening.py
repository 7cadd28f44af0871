"""An evening's play in any game, which leaves a little of everything in the database."""

from itertools import count

from tests.releases.likeness import facts
from tests.rest.table import Table


class Unlucky(Exception):
    """The dice ended a fight before it got where it was wanted."""


class Evening(Table):
    def __init__(self, url, game):
        super().__init__(url, game)
        self.samples = self.get(f"/v1/games/{game}").json()["samples"]
        self.foe = next(sample for sample in self.samples if sample["kind"] == "npc")
        self.retries = []
        for name, fields in {"absent": {}, "manual": {"dice": "manual"}, "revoked": {}}.items():
            seat = self.create("seats", name=name, role="player", **fields)
            self.seats[name], self.tokens[name] = seat["id"], seat["token"]
        self.call("gm", "DELETE", f"{self.campaign}/seats/{self.seats['revoked']}")

    def play_through(self):
        first, second, *_ = (sample for sample in self.samples if sample["kind"] == "pc")
        hero = self.store(first, seat=self.seats["player"])
        self.prologue(hero, self.store(second, seat=self.seats["absent"]))
        self.duel(self.store(second, seat=self.seats["manual"], name="Zoé d’Or"))
        self.ambush(hero, self.store(self.foe))
        self.create("encounters", name="Next week", draft=True)

    def prologue(self, *pcs):
        """Closed, so that its pcs carry their wounds. One of them then stays at home."""
        for id, pc in zip(("hero", "friend"), pcs, strict=True):
            self.play("join", id=id, character=pc)
            self.play("damage", target=id, amount=2)
            self.settle()
        self.play("add_condition", target="friend", condition="custom", label="Cursed")
        self.play("close")

    def duel(self, pc):
        """Left waiting for real dice: an action's, if the game has any."""
        self.begin("The duel", character=pc)
        self.play("start_combat")
        self.settle()
        for _ in range(5):
            if self.prompts("roll"):
                return
            self.move()
        if not self.prompts("roll"):
            self.play("roll", "manual", actor="hero", formula="2d6")

    def ambush(self, pc, npc):
        """Long enough to have a snapshot, and left waiting on a prompt of the game's own."""
        self.begin("The ambush", character=pc)
        self.play("join", id="lurker", character=npc, hidden=True)
        self.keyed("player", {"command": {"type": "note", "message": "Qui va là ? 'Tis\tI \\o/"}})
        self.keyed("gm", {"command": {"type": "damage", "target": "foe", "formula": "1d6"}})
        self.play("undo")
        self.keyed("gm", {"command": {"type": "roll", "formula": "2d6"}, "secret": True})
        check = self.action(lambda action: action["type"].endswith(".check"))
        terms = {name: value for name, value in check.items() if name not in ("type", "actor")}
        self.play("ask_check", targets=["hero"], check=terms)
        while self.note("…")["version"] < 30:
            pass
        self.play("start_combat")
        for moves in count():
            if moves > 1 and any(each["blocks"] for each in self.prompts()):
                return
            if moves > 15:
                raise Unlucky
            self.move()

    def store(self, sample, **fields):
        sheet = {key: sample[key] for key in ("name", "kind", "sheet")}
        return self.create("characters", **sheet | fields)["id"]

    def begin(self, name, character):
        self.encounter = f"/v1/encounters/{self.create('encounters', name=name)['id']}"
        self.play("join", id="hero", character=character)
        self.play("join", id="foe", name=self.foe["name"], sheet=self.foe["sheet"], count=2)

    def keyed(self, who, body):
        key = f"key-{len(self.retries)}"
        reply = self.send(body, who, headers={"Idempotency-Key": key}).raise_for_status()
        retry = {"who": who, "path": f"{self.encounter}/commands", "key": key, "body": body}
        self.retries.append(retry | {"reply": facts(reply.json())})

    def prompts(self, kind=None):
        prompts = self.get(self.encounter).json()["prompts"]
        return [prompt for prompt in prompts if kind in (None, prompt["kind"])]

    def settle(self):
        while prompts := self.prompts():
            self.play("answer", prompt=prompts[0]["id"])

    def move(self):
        """Answer what waits, or else attack, or else pass."""
        view = self.get(self.encounter).json()
        if not view["turn"] or any(
            each["status"] != "up" for each in view["combatants"] if each["seat"]
        ):
            raise Unlucky
        if waiting := [prompt for prompt in view["prompts"] if prompt["blocks"]]:
            self.play("answer", prompt=waiting[0]["id"])
            return
        blow = self.action(lambda each: each["type"].endswith((".attack", ".strike")))
        onward = self.action(lambda each: each["type"].endswith(".next_ronde"))
        self.play(**blow or onward or {"type": "end_turn", "actor": view["turn"]["active"][0]})

    def action(self, wanted):
        """The first such legal action, with the first choice in each field that needs one."""
        for action in filter(wanted, self.get(f"{self.encounter}/actions").json()["items"]):
            needed = [field for field in action["fields"] if field["required"]]
            if all(field["kind"] == "choice" for field in needed):
                choices = {field["name"]: field["choices"][0]["id"] for field in needed}
                actor = {"actor": action["actor"]} if action["sends_actor"] else {}
                return {"type": action["type"], **actor, **choices}
        return None

    def readings(self):
        """What each viewer is told, by viewer and path."""
        things = ("", "/seats", "/characters", "/encounters")
        asked = [("gm", f"{self.campaign}{each}") for each in things]
        for encounter in self.get(f"{self.campaign}/encounters").json()["items"]:
            path = f"/v1/encounters/{encounter['id']}"
            asked += [("gm", path), ("gm", f"{path}/history")]
        asked += [("gm", f"{self.encounter}?at=5"), ("spectator", self.encounter)]
        asked += [("player", self.encounter), ("player", f"{self.encounter}/history")]
        return [
            {"who": who, "path": path, "reply": facts(self.get(path, who).json())}
            for who, path in asked
        ]
