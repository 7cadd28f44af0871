"""The same options as REST's, with which a client pays only for what it shows."""

CATCH_UP = """
subscription ($e: ID!) {
  updates(encounter: $e, after: 1, catchUp: true, actionsFor: active, brief: true) {
    version missed { version events { type } } lesser { actor }
  }
}"""
FORM = """
query ($e: ID!, $commands: [CommandInput!]!) {
  formOdds(encounter: $e, commands: $commands) { items { odds { success } refused { code } } }
}"""


def test_a_subscription_catches_up_with_the_active_combatants_actions(table):
    table.start_fight()
    with table.socket("gm") as socket:
        socket.subscribe(CATCH_UP)
        update = socket.next()
    assert update["version"] == 3
    assert update["missed"] == [{"version": 2, "events": [{"type": "joined"}]}]
    assert {each["actor"] for each in update["lesser"]} == {"odile", None}


def test_catching_up_is_refused_to_a_selection_that_would_lose_events(table):
    lossy = "subscription ($e: ID!) { updates(encounter: $e, catchUp: true) { events { type } } }"
    with table.socket() as socket:
        socket.subscribe(lossy)
        assert socket.error("invalid")["pointer"] == "/catchUp"


def test_one_query_weighs_a_whole_form(table):
    rolls = [{"roll": {"formula": "1d4", "targetNumber": number}} for number in (2, 4)]
    items = table.get(FORM, commands=[*rolls, {"note": {"message": "Rain."}}])["items"]
    assert [each["odds"] for each in items] == [{"success": 0.75}, {"success": 0.25}, None]
    assert items[2]["refused"] == {"code": "invalid"}
