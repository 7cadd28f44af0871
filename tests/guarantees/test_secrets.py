"""Secrets are planted in a fight of each game, and looked for in all that each seat can get."""

import json
import re

import pytest

from tests.guarantees.campaign import Campaign
from tests.guarantees.doors import DOORS, SEATED
from tests.support.processes import wait_until

HANDS = {
    "hero": [f"griffe-{value}" for value in range(2, 8)],
    "villain": [f"sang-{value}" for value in range(2, 9)],
}
EDGE = {"label": "Zzedge", "on": "all", "flat": 1}
GM_SECRETS = {
    "a hidden combatant": "zzlurker",
    "a hidden combatant's name": "Zzshadow",
    "a hidden combatant's condition": "Zzcloak",
    "an npc's counter": "Zzcounter",
    "an npc's number": "7919",
    "an npc's modifier": "Zzedge",
    "an npc's roll": "1d977",
    "a secret roll": "1d983",
    "a secret roll's label": "Zzomen",
    "a draft": "Zzdraft",
    "a stored npc": "Zzboss",
    "a webhook": "zzhook",
}


def found(secret, text):
    return re.search(rf"(?<![\w.]){re.escape(secret)}(?!\w)", text) is not None


@pytest.fixture(scope="module", params=["l5r4", "lames", "sangfroid", "souffle"])
def fight(request, node):
    """The table, its ids, and each secret with those who may know it."""
    game = request.param
    with Campaign(node.url, game) as table:
        samples = table.get(f"/v1/games/{game}").json()["samples"]
        sheets = [sample["sheet"] for sample in samples]
        npc = next(
            s["sheet"] for s in samples if s["kind"] == "npc" and not s["sheet"].get("extra")
        )
        counter = {"id": "stock", "label": "Zzcounter", "max": 7919}
        villain = npc | {"counters": [counter], "modifiers": [EDGE]}
        table.join("Hero", "player", sheet=sheets[0], auto=True)
        table.join("Friend", "rival", sheet=sheets[1], auto=True)
        table.join("Villain", sheet=villain, auto=True)
        table.join("Zzshadow", id="zzlurker", sheet=npc, hidden=True)
        hands = HANDS if game == "lames" else {}
        deals = [{"purpose": "hand", "actor": id, "cards": cards} for id, cards in hands.items()]
        table.play("start_combat", rolls=deals)
        plant(table)
        draft = table.create("encounters", name="Zzdraft", draft=True)["id"]
        boss = table.create("characters", name="Zzboss", kind="npc", sheet=villain)["id"]
        webhook = table.create("webhooks", url=f"{node.url}/zzhook")
        secrets = {secret: {"gm"} for secret in (*GM_SECRETS.values(), draft, boss)}
        secrets |= {
            secret: set() for secret in (*filter(None, table.tokens.values()), webhook["secret"])
        }
        secrets |= {card: {"gm"} for card in hands.get("villain", ())}
        secrets |= {card: {"gm", "player"} for card in hands.get("hero", ())}
        ids = {"game": game, "campaign": table.id, "encounter": table.encounter_id}
        ids |= {"character": boss, "webhook": webhook["id"], "seat": table.seats["player"]}
        ids["service_webhook"] = webhook["id"]
        yield table, ids | {"draft": draft, "entry": "large"}, secrets


def plant(table):
    table.play("add_condition", target="zzlurker", condition="custom", label="Zzcloak")
    until = {"combatant": "zzlurker", "turns": 9}
    curse = {"condition": "custom", "label": "Cursed", "source": "zzlurker", "until": until}
    table.play("add_condition", target="villain", modifiers=[EDGE], **curse)
    table.play("roll", actor="villain", formula="1d977", target_number=5)
    table.play("roll", actor="zzlurker", formula="1d977")
    omen = {"type": "roll", "actor": "hero", "formula": "1d983", "label": "Zzomen"}
    assert table.send({"command": omen, "secret": True}).is_success
    table.play("set_gauge", target="villain", gauge="stock", value=7918)
    table.play("undo")
    table.play("damage", target="zzlurker", amount=1)


def reads(table, ids, schema, who):
    """Every door that only reads, on both APIs, for what is public and for what is not."""
    versions = table.view()["version"]
    for door in DOORS:
        if door.method != "GET" or door.path.startswith("/games") or "stream" in door.path:
            continue
        variants = [{"combatant": "villain"}]
        variants += [{"combatant": "zzlurker"}] * ("combatant" in door.ids)
        variants += [{"combatant": "x", "encounter": ids["draft"]}] * ("encounter" in door.ids)
        for variant in variants:
            response = table.get(door.address(ids | variant), who)
            yield door.path, f"{response.headers} {response.text}"
            if door.field:
                query, variables = door.document(schema, ids | variant, None, whole=True)
                result = table.ask(query, who, **variables)
                assert "too_large" not in json.dumps(result.get("errors"))
                yield door.field, json.dumps(result)
    for version in range(versions + 1):
        yield "?at", table.get(table.encounter, who, params={"at": version}).text
    yield "French", table.get(f"{table.encounter}/report", who, params={"lang": "fr"}).text


def streams(table, ids, schema, who):
    versions = table.view()["version"]
    with table.stream(table.campaign, who, after=f"{table.encounter_id}:0") as messages:
        yield "stream", json.dumps([next(messages) for _ in range(versions)])
    with table.stream(who=who, actions=True) as messages:
        yield "snapshot", json.dumps(next(messages))
    options = {"actions_for": "active", "brief": True, "explain": True, "catch_up": True}
    with table.stream(who=who, after=0, **options) as messages:
        yield "catching up", json.dumps(next(messages))
    [door] = [door for door in DOORS if door.field == "updates"]
    with table.socket(who) as socket:
        socket.receive()
        query, variables = door.document(schema, ids, {"after": 0}, whole=True)
        socket.subscribe(query, **variables)
        yield "updates", json.dumps([socket.next() for _ in range(versions)])


def attempts(table, who):
    """The odds of whatever is listed, and the refusals of commands that probe."""
    for action in table.get(f"{table.encounter}/actions", who).json()["items"]:
        if action["odds"]:
            wanted = (field for field in action["fields"] if field["required"] and field["choices"])
            command = {field["name"]: field["choices"][-1]["id"] for field in wanted}
            command |= {"type": action["type"], "actor": action["actor"]}
            yield "odds", odds(table, who, command).text
    for actor in ("hero", "villain", "zzlurker", "zzlurke"):
        roll = {"type": "roll", "actor": actor, "formula": "1d6", "use": ["unknown"]}
        gauge = {"type": "set_gauge", "target": actor, "gauge": "stock", "value": 9_999}
        for command in (roll, gauge):
            yield "odds", odds(table, who, command).text
            form = {"commands": [command]}
            yield "form", table.call(who, "POST", f"{table.encounter}/odds/form", json=form).text
            yield "refusal", table.send({"command": command}, who).text
        yield "actor", table.get(f"{table.encounter}/actions", who, params={"actor": actor}).text


def odds(table, who, command):
    return table.call(who, "POST", f"{table.encounter}/odds", json={"command": command})


@pytest.mark.parametrize("who", sorted(SEATED))
def test_a_seat_finds_the_secrets_that_are_its_own_and_no_other(fight, schema, who):
    table, ids, secrets = fight
    outputs = [*reads(table, ids, schema, who), *streams(table, ids, schema, who)]
    outputs += attempts(table, who)
    places = {s: {name for name, text in outputs if s in text and found(s, text)} for s in secrets}
    assert {
        s: places[s] for s, allowed in secrets.items() if places[s] and who not in allowed
    } == {}
    assert [s for s, allowed in secrets.items() if who in allowed and not places[s]] == []


def test_what_is_hidden_is_answered_like_what_does_not_exist(fight):
    table, ids, _ = fight

    def answers(combatant, encounter, character):
        roll = {"type": "roll", "actor": combatant, "formula": "1d6"}
        responses = (
            table.get(f"{table.encounter}/combatants/{combatant}/sheet", "player"),
            table.get(f"{table.encounter}/actions", "player", params={"actor": combatant}),
            table.send({"command": roll}, "player"),
            odds(table, "player", roll),
            table.get(f"/v1/encounters/{encounter}", "player"),
            table.call("player", "POST", f"/v1/encounters/{encounter}/commands", json={}),
            table.call("player", "DELETE", f"/v1/encounters/{encounter}"),
            table.get(f"{table.campaign}/characters/{character}", "player"),
            table.call("player", "PATCH", f"{table.campaign}/characters/{character}", json={}),
        )
        return [(response.status_code, response.text) for response in responses]

    assert answers("zzlurker", ids["draft"], ids["character"]) == answers("no", "0" * 24, "0" * 24)


def test_the_log_the_metrics_and_the_database_hold_no_token(fight, node):
    table, _, secrets = fight
    for token in filter(None, table.tokens.values()):
        table.get(table.encounter, "nobody", params={"token": token})
        table.get(f"/v1/encounters/{token}")
        table.get(f"/{token}")
        table.ask(f'{{ encounter(id: "{token}") {{ id }} }}')
    table.get("/v1/me", headers={"X-Request-Id": f"last-{table.id}"})
    wait_until(lambda: f"last-{table.id}" in node.output, "the log")
    # The GM's own requests name a draft, an npc and a combatant by their ids, in their paths.
    in_paths = re.compile("zzlurker|zzhook|[0-9a-f]{24}").fullmatch
    told = node.output + table.get("/metrics", "admin").text
    assert [s for s in (*secrets, "planted-bot-token") if found(s, told) and not in_paths(s)] == []
    stored = b"".join(path.read_bytes() for path in node.folder.glob("arbitre.db*"))
    assert [t for t in table.tokens.values() if t and t.encode() in stored] == []
