"""A scene of Les Lames du Cardinal that tells each of its events."""

HANDS = {
    "isaure": ["griffe-13", "griffe-9", "souffle-2", "souffle-3", "sang-9", "sang-2"],
    "barnabe": ["sang-3", "sang-10", "ecaille-4", "griffe-2", "souffle-4"],
}
ARCANA = {"isaure": ["arcane-20"], "barnabe": ["arcane-2"]}


def cards(purpose, **by_actor):
    return [{"purpose": purpose, "actor": id, "cards": each} for id, each in by_actor.items()]


def on_the_bridge(stage):
    do = stage.do
    stage.begin("On the bridge")
    feints = [{"id": "ruban", "name": "Le Ruban", "effect": {"kind": "keep_lead"}}]
    bottes = [{"id": "vrille", "name": "La Vrille", "figures": 1, "effect": {"kind": "bleed"}}]
    hobby = [{"id": "Jeu de paume", "rank": 2, "suit": "griffe"}]
    friend = [{"with": "barnabe", "level": 2}]
    own = {"feints": feints, "bottes": bottes, "other_skills": hobby, "relations": friend}
    stage.enter("isaure", stage.sheet("Isaure", **own))
    stage.enter("barnabe", stage.sheet("Barnabé"))
    extra = {"attacks": 3, "defenses": 1, "tenacity": 20, "difficulty": 1}
    stage.enter("bravo", stage.sheet("Spadassin", extra=extra), kind="npc", seat=None)
    do("lames.award", unity=3, experience=5)
    do("lames.advance", actor="isaure", kind="skill", id="shooting", pay="experience")
    do("start_combat", rolls=cards("hand", **HANDS) + cards("initiative", **ARCANA))
    do("lames.feint", actor="isaure", feint="ruban")
    do("lames.attack", actor="isaure", target="bravo", card="griffe-13", push=["souffle-2"])
    do("lames.strike", actor="bravo", target="barnabe", force=True, tells="lames.defended")
    stage.look()
    stage.look("spectator")
    do("lames.botte", actor="isaure", botte="vrille", target="bravo")
    do("lames.give_cards", actor="isaure", target="barnabe", cards=["sang-2"])
    do("lames.dig_deep", actor="isaure")
    do("lames.spend_unity", actor="isaure", target="barnabe")
    do("lames.set_lead", target="barnabe", lead=False)
    do("lames.catch_breath", actor="barnabe", cards=["griffe-2"], tells="lames.free_attack")
    do("lames.move", actor="isaure", to=1)
    do("lames.next_assault", tells="lames.bled")
    do("lames.shoot", actor="barnabe", target="bravo", weapon="pistol")
    do("set_gauge", target="barnabe", gauge="vitality", value=0)
    do("lames.finish", "refuse", actor="bravo", target="barnabe", tells="lames.spared")
    do("lames.next_assault", "pay", tells="lames.sustained")
    do("lames.press")
    feat = [{"label": "Fate", "on": "check", "rolled": 20}]
    for _ in range(3):
        do("lames.check", actor="isaure", skill="athletics", modifiers=feat, force=True)
    do("end_combat")
    cure = cards("check", isaure=["ecaille-14", "ecaille-13"])
    skill = [{"label": "Surgeon", "on": "check", "rolled": 2}]
    do("lames.treat", actor="isaure", target="barnabe", modifiers=skill, rolls=cure)
    do("lames.check", actor="isaure", other_skill="Jeu de paume", against="bravo")


SCENES = [on_the_bridge]
