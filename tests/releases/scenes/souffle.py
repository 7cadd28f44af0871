"""A scene of Souffle that tells each of its events."""


def at_the_ferry(stage):
    do = stage.do
    stage.begin("At the ferry")
    lucky = {"vigor": 2, "gesture": 4, "spirit": 3, "acuity": 3, "luck": 2}
    stage.enter("maelle", stage.sheet("Maëlle", attributes=lucky))
    stage.enter("brigand", stage.sheet("Brigand"), kind="npc")
    do("souffle.mishap")
    do("souffle.use_ability", actor="maelle", ability="lunge")
    do("souffle.check", 4, actor="maelle", attribute="acuity", trait="nimble", difficulty=9)
    do("start_combat", 6, 1)
    do("souffle.take_cover", actor="maelle", cover="heavy")
    do("end_turn", actor="maelle")
    do("souffle.attack", 1, "duelist", 6, actor="brigand", target="maelle")
    do("souffle.attack", 1, "none", actor="brigand", target="maelle", force=True)
    do("end_turn", actor="brigand")
    blow = {"actor": "maelle", "target": "brigand", "ability": "lunge"}
    do("souffle.attack", 6, 1, **blow, tells="souffle.hit")
    stage.look()
    do("damage", target="brigand", amount=10)
    do("end_combat")
    do("souffle.finish", actor="maelle", target="brigand", tells="souffle.finishing_blow")
    do("set_gauge", target="maelle", gauge="breath", value=0)
    do("set_gauge", target="maelle", gauge="life", value=0)
    do("souffle.wake", actor="maelle")
    do("damage", "spend_luck", target="maelle", amount=1, tells="souffle.luck_sacrificed")
    scar = {"name": "Limp", "level": 1, "attribute": "gesture"}
    do("souffle.scar", "accept", target="maelle", **scar, tells="souffle.scarred")
    do("heal", target="maelle", amount=4)
    do("souffle.tend", actor="maelle", target="maelle")
    do("sleep")
    do("souffle.sacrifice_luck", actor="maelle", tells="souffle.retired")


SCENES = [at_the_ferry]
