"""Playing on from where a recorded campaign stopped."""

from tests.releases import deliveries
from tests.releases.likeness import differences
from tests.support.processes import wait_until


def play_on(campaign, *, every_wait=False):
    if "draft" in campaign.stored:
        show_the_draft(campaign)
    elif waits := campaign.stored.get("waits"):
        for wait in waits if every_wait else waits[-1:]:
            finish(campaign, wait)
        bring_the_rested_pc(campaign, waits[-1]["path"])
    else:
        finish_the_first_releases_fights(campaign)


def finish(campaign, wait):
    """An undo brings back the work that was waiting at that version, as it was stored."""
    path = wait["path"]
    first = campaign.send("gm", path, type="undo", to=wait["version"])["view"]["prompts"][0]
    assert first["kind"] == wait["kind"]
    given = {"values": [2] * first["dice"]} if first["dice"] else {}
    replies = [campaign.answer("gm", path, first, **given)]
    while prompts := replies[-1]["view"]["prompts"]:
        assert len(replies) < 100, f"{wait} never ends."
        replies.append(campaign.answer("gm", path, prompts[0]))
    if given:
        events = (event for reply in replies for event in reply["events"])
        rolls = (event for event in events if event.get("source") == "manual")
        assert given["values"] in [[die["value"] for die in each["dice"]] for each in rolls]


def bring_the_rested_pc(campaign, encounter):
    pcs = [each for each in campaign.listed("characters") if each["kind"] == "pc"]
    (rested,) = (pc for pc in pcs if not pc["encounter"])
    view = campaign.send("gm", encounter, type="join", character=rested["id"])["view"]
    (joined,) = (each for each in view["combatants"] if each["character"] == rested["id"])
    assert joined["gauges"] == rested["gauges"]
    assert "Cursed" in [condition["label"] for condition in joined["conditions"]]


def show_the_draft(campaign):
    """It brings the pc that it was waiting for, and not the one that the GM took out."""
    draft = campaign.stored["draft"]
    campaign.ask("gm", draft["path"], {"draft": False}, "PATCH")
    combatants = campaign.ask("player", draft["path"])["combatants"]
    assert [each["character"] for each in combatants] == [draft["expects"]]


def trade_the_code(campaign):
    joined = campaign.ask("nobody", "/v1/join", {"code": campaign.stored["code"]})
    assert (joined["role"], joined["label"]) == ("player", "Laptop")
    assert joined["expires_at"]


def catch_up(campaign, hook, receiver):
    """Whatever has happened since comes later, or is of another campaign."""
    owed = hook["owed"]
    assert deliveries.received(receiver, hook) == {}
    campaign.ask(hook["who"], hook["path"], {"enabled": True}, "PATCH")
    wait_until(lambda: owed.keys() <= deliveries.received(receiver, hook).keys(), "deliveries")
    campaign.ask(hook["who"], hook["path"], {"enabled": False}, "PATCH")
    assert list(differences(owed, deliveries.received(receiver, hook))) == []


def finish_the_first_releases_fights(campaign):
    """1.0.0 noted no waits: each of its evenings stops in the same two fights."""
    paths = {each["name"]: f"/v1/encounters/{each['id']}" for each in campaign.listed("encounters")}
    duel, ambush = paths["The duel"], paths["The ambush"]

    prompt = next(each for each in campaign.ask("manual", duel)["prompts"] if each["dice"])
    values = [2] * prompt["dice"]
    events = campaign.answer("manual", duel, prompt, values=values)["events"]
    rolled = next(event for event in events if event.get("source") == "manual")
    assert [die["value"] for die in rolled["dice"]] == values

    *_, last = sorted(campaign.ask("gm", ambush)["prompts"], key=lambda each: each["blocks"])
    assert last["blocks"]
    campaign.answer("gm", ambush, last)
    while blocking := [each for each in campaign.ask("gm", ambush)["prompts"] if each["blocks"]]:
        campaign.answer("gm", ambush, blocking[0])

    # The undo takes the answers back, which shows the asked check whatever the dice did.
    campaign.send("gm", ambush, type="undo", to=20)
    (check,) = campaign.ask("player", ambush)["prompts"]
    assert campaign.answer("player", ambush, check, choice="roll")["events"]
    bring_the_rested_pc(campaign, ambush)
