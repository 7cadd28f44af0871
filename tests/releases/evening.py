"""An evening's play in one game: a closed prologue, and then the game's own scenes."""

from tests.releases.scenes import l5r4, lames, sangfroid, souffle

SCENES = {
    "l5r4": l5r4.SCENES,
    "lames": lames.SCENES,
    "sangfroid": sangfroid.SCENES,
    "souffle": souffle.SCENES,
}


def play(stage):
    prologue(stage)
    for scene in SCENES[stage.game]:
        scene(stage)
    path = f"{stage.encounter}/commands"
    note = {"type": "note", "message": "Qui va là ? 'Tis\tI \\o/"}
    stage.keyed("player", "POST", path, {"command": note}, changing=["view"])
    stage.ask(stage.encounter, "player")
    stage.ask(stage.encounter, "spectator")


def prologue(stage):
    """Closed, so that its pc carries a wound and a curse. She then stays at home."""
    sample = next(each for each in stage.samples.values() if each["kind"] == "pc")
    fields = {"kind": "pc", "seat": stage.seats["player"], "sheet": sample["sheet"]}
    pc = stage.create("characters", name="Zoé d’Or", **fields)
    stage.begin("The prologue")
    stage.play("join", id="zoe", character=pc["id"])
    stage.play("add_condition", target="zoe", condition="custom", label="Cursed")
    stage.play("damage", target="zoe", amount=2)
    stage.play("close")
