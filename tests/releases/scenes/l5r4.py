"""Scenes of L5R that tell each of its events, and those of abilities."""

from tests.rest.table import SHEET

TOUGH = SHEET | {"void": 5, "earth_multiplier": 5}
SURE = [{"label": "Fate", "on": "attack", "flat": 60}]


def ability(id, **rules):
    return {"id": id, "kind": "technique", "label": {"en": id.title()}, **rules}


SHIELD = ability("shield", options=[{"modifiers": [{"on": "intercept"}]}])
HIDE = ability("hide", options=[{"modifiers": [{"on": "dice_dropped", "flat": 5}]}])
HASTE = ability("haste", activate={"does": [{"change": {"of": "late_actions", "flat": 1}}]})
POISE = ability("poise", modifiers=[{"on": "safe_raises"}])
MEND = {"resist": {"trait": "stamina", "tn": 10}, "heal": {"rolled": 1, "kept": 1}}
SALVE = ability("salve", activate={"does": [MEND]})
PRICK = {"at": "wounded", "does": [{"to": "self", "damage": {"flat": 1}}]}
THORN = ability("thorn", triggers=[PRICK])
"""It sets itself off, until the chain is dropped."""
BOON = ability(
    "boon",
    secret=True,
    activate={
        "judged": True,
        "uses": {"max": 2, "per": "day"},
        "pays": {"void": 1},
        "lasts": {"hours": 2},
        "modifiers": [{"on": "armor_tn", "flat": "ring.air"}],
        "triggers": [{"at": "turn_end", "asks": True, "does": [{"heal": {"flat": 1}}]}],
    },
)
SHAWL = {
    "id": "shawl",
    "label": {"en": "Granite Shawl", "fr": "Châle de granit"},
    "element": "earth",
    "level": 2,
    "cast": {"lasts": {"until": "concentration"}, "modifiers": [{"on": "reduction", "flat": 2}]},
}


def at_the_gate(stage):
    """Steel: stances, maneuvers and a grapple."""
    do = stage.do
    stage.begin("At the gate")
    arms = [{"id": "katana"}, {"id": "tanto"}]
    stage.enter("akira", TOUGH | {"weapons": arms, "abilities": [HASTE]})
    stage.enter("yojimbo", TOUGH | {"abilities": [SHIELD, HIDE]}, kind="npc")
    stage.enter("lord", TOUGH, kind="npc")
    do("l5r4.set_stance", actor="akira", stance="attack")
    do("l5r4.set_stance", actor="lord", stance="defense")
    do("start_combat", 2, 8, 9)
    do("l5r4.spend_void", actor="yojimbo", use="initiative")
    do("l5r4.guard", actor="yojimbo", target="lord")
    do("end_turn", actor="yojimbo")
    do("l5r4.delay", actor="lord")
    blow = {"actor": "akira", "target": "lord", "force": True}
    do("l5r4.activate", actor="akira", ability="haste")
    tricks = [{"id": "extra_attack"}]
    do("l5r4.attack", "shield", 9, 3, "hide", "spend", **blow, maneuvers=tricks, modifiers=SURE)
    tricks = [{"id": "disarm"}, {"id": "called_shot", "raises": 1}]
    do("l5r4.attack", 9, 2, 9, 2, **blow, maneuvers=tricks, modifiers=SURE, tells="l5r4.disarmed")
    do("l5r4.ready", actor="akira", weapon="tanto", force=True)
    do("l5r4.attack", 2, **blow, thrown=True, tells="l5r4.hurled")
    do("l5r4.move", actor="akira", metres=3)
    do("add_condition", target="yojimbo", condition="stunned")
    stage.look()
    do("end_turn", actor="akira")
    for _ in range(2):
        do("end_turn", 2, actor=stage.view()["turn"]["active"][0])
    do("l5r4.grapple", 9, **blow, action="start", modifiers=SURE, tells="l5r4.wrestled")


def at_the_shrine(stage):
    """Magic and abilities, with a spell that is read half cast, and is then sustained."""
    do = stage.do
    stage.begin("At the shrine")
    school = {"id": "phoenix_isawa_shugenja_school", "rank": 2, "affinity": "fire"}
    spells = [*stage.sheet("Haruka")["spells"], SHAWL]
    own = {"schools": [school], "spells": spells, "abilities": [BOON], "insight_rank": 2}
    stage.enter("haruka", stage.sheet("Haruka", **own))
    stage.enter("bandit", TOUGH | {"abilities": [SALVE, THORN]}, kind="npc")
    stage.play("l5r4.activate", "player", actor="haruka", ability="boon")
    stage.settle("allow")
    do("l5r4.activate", 2, 2, actor="bandit", ability="salve")
    do("l5r4.cast", 9, actor="haruka", spell="fires_of_purity", targets=["haruka"])
    do("pass_time", minutes=10, tells="effect_ended")
    do("start_combat", 9, 2)
    flames = {"spell": "the_fires_from_within", "targets": ["bandit"], "hasten": 1}
    do("l5r4.cast", 9, 3, actor="haruka", **flames)
    do("end_turn", actor="haruka")
    do("end_turn", actor="bandit")
    do("l5r4.cast", 9, actor="haruka", spell="shawl")
    do("l5r4.distract", 9, targets=["haruka"])
    stage.look()
    stage.look("spectator")
    do("end_turn", actor="haruka")
    do("end_turn", actor="bandit")
    do("l5r4.keep_casting", actor="haruka", tells="effect_began")


def on_the_wall(stage):
    """A campaign's business: a duel, standing, fear, a battle and the Taint."""
    do = stage.do
    stage.begin("On the wall")
    tracks = {"family": "crane_kakita", "glory": 2.5, "infamy": 0.5, "social_status": 2, "xp": 9}
    stage.enter("akira", stage.sheet("Akira", **tracks, earth_multiplier=5, abilities=[POISE]))
    stage.enter("ronin", TOUGH, kind="npc")
    husk = {"attacks": [{"id": "claws", "attack": "3k2", "damage": "2k2"}], "undead": True}
    husk |= {"initiative": "2k1", "armor_tn": 10, "dead_at": 30}
    do("join", id="husk", name="Husk", sheet={"creature": husk})
    duel = {"actor": "akira", "target": "ronin", "to": "first_blood"}
    stage.play("l5r4.duel", "player", **duel)
    stage.settle("accept", 9, 2, 9, 2, 9, 2)
    do("l5r4.check", 6, actor="akira", trait="agility", tn=15, raises=1, tells="l5r4.raises_lost")
    do("l5r4.advance", actor="akira", buy=["skill.athletics"])
    do("l5r4.award", target="akira", deed="face_stronger", reason="The duel")
    do("l5r4.frighten", 2, targets=["ronin", "husk"], rank=4, tells="l5r4.unmoved")
    do("remove_condition", target="ronin", condition="afraid")
    do("l5r4.fall", 2, target="ronin", metres=3)
    do("l5r4.engage", actor="akira", level="heavily_engaged")
    for die in (2, 8):
        do("l5r4.battle_turn", 5, 5, die, generals=["akira", "ronin"])
        do("set_gauge", target="akira", gauge="wounds", value=0)
    stage.look()
    do("l5r4.end_battle")
    do("l5r4.set_regimen", targets=["akira"], shadowlands=True, jade=1, tea=True)
    do("l5r4.expose", 2, targets=["akira"], tn=40)
    do("pass_time", 9, days=7, tells="l5r4.jade_spent")
    do("l5r4.award", target="akira", track="taint", points=12, tells="l5r4.taint_deepened")
    do("l5r4.award", target="ronin", track="taint", points=50, tells="l5r4.succumbed")


SCENES = [at_the_gate, on_the_wall, at_the_shrine]
