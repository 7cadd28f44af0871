"""A scene of Sang-froid that tells each of its events, and most of the engine's own."""

ANNE_FIRST = [{"purpose": "initiative", "actor": "anne", "values": [1]}]


def in_the_marsh(stage):
    do = stage.do
    stage.begin("In the marsh")
    stage.enter("anne", stage.sheet("Bérénice"))
    stage.enter("rogue", stage.sheet("Maraudeur", armor=6), kind="npc")
    do("ask_check", "roll", 3, targets=["anne"], check={"skill": "dodge"})
    do("sangfroid.strain", 1, 7, target="anne", composure=7, endurance=2)
    do("start_combat", rolls=ANNE_FIRST)
    do("add_condition", target="anne", condition="bleeding")
    do("add_condition", target="anne", condition="overloaded", until={"rounds": 3})
    do("sangfroid.move", 20, "drop", actor="anne", metres=4, jumped=1)
    shot = {"actor": "anne", "target": "rogue"}
    do("sangfroid.attack", 1, "dodge_move", 20, **shot, tells="sangfroid.unharmed")
    do("end_turn", actor="anne")
    do("sangfroid.attack", 1, "none", actor="rogue", target="anne", tells="sangfroid.wounded")
    stage.look()
    do("end_turn", actor="rogue", tells="sangfroid.bled")
    do("sangfroid.keep_calm", actor="anne")
    do("end_combat")
    do("sangfroid.catch_breath", actor="anne")
    do("sangfroid.catch_breath", actor="rogue")
    do("sangfroid.treat", 20, actor="anne", target="rogue", kit="bandages", force=True)
    do("sangfroid.treat", 1, actor="anne", target="anne", tells="sangfroid.treated")
    do("sangfroid.mend", target="anne", wound="light")
    do("sangfroid.strain", target="rogue", composure=10, tells="sangfroid.vice_took_over")
    do("sangfroid.strain", target="rogue", composure=1, tells="sangfroid.unstrained")


def behind_the_screen(stage):
    """What a GM does in any game, and hides from the table."""
    do = stage.do
    stage.begin("Behind the screen")
    sheet = stage.sheet("Maraudeur", counters=[{"id": "shot", "label": "Shot", "max": 3}])
    token = [{"system": "foundry", "id": "Token.1"}]
    stage.enter("anne", sheet, external_ids=token)
    do("join", id="rogue", name="Rogue", sheet=sheet, count=2)
    do("join", id="lurker", name="Lurker", sheet=sheet, hidden=True)
    poison = {"target": "anne", "condition": "custom", "label": "Poisoned"}
    do("add_condition", **poison, secret=True, until={"hours": 2})
    do("add_condition", target="anne", condition="dazed", until={"combatant": "anne", "turns": 2})
    do("add_condition", target="anne", condition="dazed", until={"rounds": 1}, source="lurker")
    do("roll", formula="2d20kh1+1d4", label="Omen", target_number=9, secret=True)
    do("note", message="They are followed.", secret=True)
    do("note", message="Rain.", rolls=[{"purpose": "check", "values": [3]}])
    do("set_gauge", target="anne", gauge="shot", value=1)
    do("damage", target="rogue", formula="1d4")
    do("undo")
    do("start_combat", rolls=ANNE_FIRST, surprised_combatants=["rogue"])
    stage.look("player")
    do("reorder", target="rogue-1", before="anne")
    do("edit", target="lurker", name="Heron", hidden=False, disclose=True)
    do("edit", target="anne", answers={"sangfroid.defend": "none"})
    do("edit", target="anne", auto=False)
    do("leave", target="rogue-2")
    while (turn := stage.view()["turn"])["round"] < 2:
        do("end_turn", actor=turn["active"][0])
    do("end_combat")
    do("pass_time", minutes=30)
    do("end_session")
    stage.ask(f"{stage.encounter}/history?limit=1000", "player")


SCENES = [in_the_marsh, behind_the_screen]
