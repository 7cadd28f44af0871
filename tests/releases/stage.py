"""A campaign that notes, as it is played, what later releases will be asked of it."""

from tests.releases.likeness import WORDING, facts
from tests.rest.table import Table


class Unlucky(Exception):
    """The dice or the cards took a scene where its script cannot follow."""


class Stage(Table):
    """The player has real dice, so that a script chooses them, and each roll is stored waiting."""

    def __init__(self, url, game):
        super().__init__(url, game)
        self.game = game
        samples = self.get(f"/v1/games/{game}").json()["samples"]
        self.samples = {sample["name"]: sample for sample in samples}
        self.questions, self.retries, self.waits = [], [], {}
        self.extras = {}
        self.edit(f"{self.campaign}/seats/{self.seats['player']}", dice="manual")
        self.call("gm", "DELETE", self.encounter).raise_for_status()
        self.seat("revoked")
        self.call("gm", "DELETE", f"{self.campaign}/seats/{self.seats['revoked']}")
        for things in ("", "/seats", "/characters", "/encounters"):
            self.ask(f"{self.campaign}{things}")

    def seat(self, name, **fields):
        seat = self.create("seats", name=name, role="player", **fields)
        self.seats[name], self.tokens[name] = seat["id"], seat["token"]

    def edit(self, path, who="gm", **fields):
        return accepted(self.call(who, "PATCH", path, json=fields))

    def sheet(self, sample, **changes):
        return self.samples[sample]["sheet"] | changes

    def begin(self, name, **fields):
        self.encounter = f"/v1/encounters/{self.create('encounters', name=name, **fields)['id']}"
        self.ask(self.encounter)
        self.ask(f"{self.encounter}/history?limit=1000")

    def enter(self, id, sheet, **fields):
        """Someone on the player's seat, who takes no default without being asked."""
        seated = {"kind": "pc", "seat": self.seats["player"], "auto": False}
        self.play("join", id=id, name=id.title(), sheet=sheet, **seated | fields)

    def do(self, type, /, *answers, tells="", force=False, secret=False, rolls=(), **fields):
        """Send a command, and settle its prompts. `tells` names events that must come of it."""
        request = {"force": force, "secret": secret, "rolls": rolls}
        events = self._judged({"command": {"type": type, **fields}, **request})
        events += self.settle(*answers, cause=type)
        if untold := set(tells.split()) - {event["type"] for event in events}:
            raise Unlucky(f"{type} gave no {untold}: {[event['text'] for event in events]}")

    def settle(self, *answers, cause=None):
        """Answer every prompt, and note a version for each kind that this cause leads to.

        A number is the face of every die of the next roll, and a word is a choice for the next
        prompt that offers it. Other prompts take their defaults.
        """
        events, left = [], list(answers)
        while (view := self.view())["prompts"]:
            prompt = view["prompts"][0]
            wait = {"path": self.encounter, "version": view["version"], "kind": prompt["kind"]}
            self.waits.setdefault((cause, prompt["kind"]), wait)
            answer = {"type": "answer", "prompt": prompt["id"], **_take(left, prompt)}
            events += self._judged({"command": answer})
        return events

    def _judged(self, request):
        response = self.send(request)
        if response.status_code == 409:
            raise Unlucky(f"{request['command']} was refused: {response.json()['detail']}")
        return accepted(response)["events"]

    def view(self):
        return accepted(self.get(self.encounter))

    def look(self, who="gm"):
        """Have the encounter read as it now stands."""
        self.ask(f"{self.encounter}?at={self.view()['version']}", who)

    def ask(self, path, who="gm", *, typed=(), exported=True):
        """Have this read at the end. `typed` names the fields whose words are the user's."""
        self.questions.append((who, path, WORDING - {*typed}, exported))

    def keyed(self, who, method, path, body, *, changing=()):
        """Send a request under a key. A retry owes the same reply, but for `changing`."""
        key = f"the-key-of-request-number-{len(self.retries):06}"
        reply = accepted(self.call(who, method, path, {"Idempotency-Key": key}, json=body))
        retry = {"who": who, "method": method, "path": path, "key": key, "body": body}
        self.retries.append(retry | {"reply": facts(reply, WORDING | {*changing})})
        return reply

    def expectations(self):
        readings = [
            {"who": who, "path": path, "exported": exported}
            | {"reply": facts(accepted(self.get(path, who)), wording)}
            for who, path, wording, exported in self.questions
        ]
        return {
            "campaign": self.campaign,
            "seats": self.seats,
            "tokens": {who: token for who, token in self.tokens.items() if who != "admin"},
            **self.extras,
            "waits": list(self.waits.values()),
            "readings": readings,
            "retries": self.retries,
        }


def accepted(response):
    assert response.is_success, f"{response.request.content[:300]}: {response.text}"
    return response.json()


def _take(answers, prompt):
    choices = [choice["id"] for choice in prompt["choices"]]
    for answer in answers:
        if prompt["dice"] and isinstance(answer, int):
            answers.remove(answer)
            return {"values": [answer] * prompt["dice"]}
        if answer in choices:
            answers.remove(answer)
            return {"choice": answer}
    return {}
