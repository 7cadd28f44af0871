"""A campaign that a host program keeps, with all that is stored outside the log of a fight."""

from tests.releases.stage import accepted
from tests.rest.table import SHEET

EXTERNAL = "club:"
"""What its external ids start with. They are unique on a service, so an import takes others."""
TOPICS = ["seats", "characters", "encounters", "waiting_on"]
CREATION = {
    "game": "l5r4",
    "family": "crab_hida",
    "school": "crab_hida_bushi_school",
    "skills": ["battle"],
    "buy": ["trait.agility", "advantage.large", "disadvantage.brash"],
}
ENTRIES = {
    "advantage/sure_footed": {"modifiers": [{"on": "armor_tn", "flat": "ring.air"}]},
    "spell/cold_ash": {"element": "fire", "level": 1, "secret": True},
    "creature/mud_eel": {"sheet": SHEET | {"honor": 0.5}},
}


def known_as(name):
    return [{"system": "host", "id": f"{EXTERNAL}{name}"}]


def keep(stage, receiver, discord):
    stage.edit(stage.campaign, "admin", external_ids=known_as("table"))
    write_library(stage)
    pcs = make_characters(stage)
    invite(stage)
    prepare(stage, *pcs)
    link(stage, discord)
    fall_behind(stage, receiver)


def write_library(stage):
    library = f"{stage.campaign}/library"
    for name, rules in ENTRIES.items():
        kind, id = name.split("/")
        entry = {"kind": kind, "id": id, "label": {"en": id.title()}, **rules}
        stage.keyed("gm", "POST", library, entry)
        stage.ask(f"{library}/{name}", typed=["label"])
    stage.ask(library, "player", typed=["label"])


def make_characters(stage):
    """One by the rules of creation and then advanced, and one with a copy of a library entry."""
    characters, seat = f"{stage.campaign}/characters", stage.seats["player"]
    new = {"name": "Hida Sato", "seat": seat, "creation": CREATION, "notes": "Owes 3 koku."}
    made = stage.create("characters/creation", **new, external_ids=known_as("sato"))
    path = f"{characters}/{made['id']}"
    accepted(stage.call("player", "POST", f"{path}/advancement", json={"buy": ["ring.void"]}))
    sheet = stage.sheet("Haruka", abilities=[{"id": "sure_footed"}], taint=0.3)
    other = stage.create("characters", name="Haruka", kind="pc", sheet=sheet)
    template = {"name": "Bandit", "kind": "npc", "sheet": SHEET}
    stage.keyed("gm", "POST", characters, template)
    stage.ask(characters, "spectator")
    stage.ask(f"{characters}?external_id=host:{EXTERNAL}sato")
    return made["id"], other["id"]


def invite(stage):
    """A seat with a token of each origin, and a code that is still to be used."""
    new = {"name": "Camille", "role": "player", "external_ids": known_as("camille")}
    seat = stage.keyed("gm", "POST", f"{stage.campaign}/seats", new, changing=["token", "token_id"])
    path = f"{stage.campaign}/seats/{seat['id']}"
    stage.keyed("gm", "PATCH", f"{stage.campaign}/seats/{stage.seats['spectator']}", {"name": "TV"})

    def post(who, path, **body):
        return accepted(stage.call(who, "POST", path, json=body))

    stage.tokens["tablet"] = post("gm", f"{path}/tokens", label="Tablet", expires_in=3600)["token"]
    code = post("gm", f"{path}/codes")["code"]
    stage.tokens["phone"] = post("nobody", "/v1/join", code=code, label="Téléphone")["token"]
    stage.extras["code"] = post("gm", f"{path}/codes", label="Laptop", token_expires_in=60)["code"]
    stage.ask(f"{path}/tokens", typed=["label"], exported=False)
    for who in ("tablet", "phone"):
        stage.ask("/v1/me", who, exported=False)


def prepare(stage, first, second):
    """A draft that was shown, whose past the table cannot read, and one that waits for a pc."""
    stage.begin("The ambush", draft=True, external_ids=known_as("ambush"))
    stage.play("join", id="eel", entry="mud_eel")
    stage.play("join", id="sato", character=first, name="The masked one")
    stage.edit(stage.encounter, draft=False)
    stage.note("Something stirs.")
    stage.ask(f"{stage.encounter}/history", "player")
    stage.ask(f"{stage.encounter}?at=1", "player")
    stage.edit(stage.campaign, current_encounter=stage.view()["id"])

    stage.begin("Next week", draft=True, party=True)
    (haruka,) = (each for each in stage.view()["combatants"] if each["character"] == second)
    stage.play("leave", target=haruka["id"])
    stage.ask(f"{stage.campaign}/encounters", "player")
    stage.extras["draft"] = {"path": stage.encounter, "expects": first}


def link(stage, discord):
    channel = discord.channel(stage.url)
    for wanted in ({"channel": True}, {"seat": stage.seats["player"]}):
        channel.user().command("link", code=stage.create("discord/codes", **wanted)["code"])
    stage.create("discord/codes", channel=True)
    stage.ask(f"{stage.campaign}/discord/links", exported=False)


def fall_behind(stage, receiver):
    """Two paused webhooks, the GM's and the admin's, and each kind of news that they are owed."""
    hooks = stage.extras["hooks"] = []
    for who, owner in (("gm", stage.campaign), ("admin", "/v1")):
        new = {"url": f"{receiver.url}/{who}", "role": "gm", "language": "fr", "changes": TOPICS}
        hook = accepted(stage.call(who, "POST", f"{owner}/webhooks", json=new))
        path = f"{owner}/webhooks/{hook['id']}"
        stage.edit(path, who, enabled=False)
        stage.ask(path, who, exported=False)
        hooks.append({"who": who, "path": path, "secret": hook["secret"]})

    stage.begin("The road", draft=True)
    stage.play("join", id="guide", name="Guide", sheet=SHEET)
    stage.play("start_combat")
    stage.edit(stage.encounter, draft=False)
    stage.create("seats", name="Second GM", role="gm")
    stage.create("characters", name="Porter", kind="npc", sheet=SHEET)

    new = {"name": "Disbanded", "rules": {"game": "l5r4"}, "external_ids": known_as("disbanded")}
    other = accepted(stage.call("admin", "POST", "/v1/campaigns", json=new))
    stage.call("admin", "DELETE", f"/v1/campaigns/{other['id']}").raise_for_status()
