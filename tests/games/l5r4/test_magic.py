from tests.games.l5r4.dojo import HIT, afflict, armor_tn, attack, combat, samurai, scene, wound

"""The invented spell and technique of the manual, run with the core commands alone."""


def test_a_shugenja_casts_a_spell_from_a_slot():
    shugenja = samurai(
        counters=[{"id": "earth_slots", "label": "Earth spells", "max": 3, "resets": "rest"}],
        modifiers=[
            {
                "id": "affinity",
                "label": "Earth affinity",
                "on": "free",
                "rolled": 1,
                "optional": True,
            }
        ],
    )
    fight = combat(shugenja, ally=True)
    spend = {"type": "set_gauge", "target": "akira", "gauge": "earth_slots", "value": 2}
    cast = {
        "type": "roll",
        "actor": "akira",
        "formula": "4k3",
        "label": "Granite Shawl",
        "target_number": 15,
        "use": ["affinity"],
    }
    rolled = fight.request({"commands": [spend, cast]}, by="akira").roll("free")
    assert (rolled.formula, fight["akira"].gauges["earth_slots"]) == ("5k3", 2)

    shawl = [{"label": "Granite Shawl", "on": "reduction", "flat": 5}]
    afflict(fight, "custom", "miyu", label="Granite Shawl", until={"rounds": 2}, modifiers=shawl)
    fight.end_turns(5)
    assert fight.details("miyu").reduction == 5
    fight.end_turns()
    assert fight.details("miyu").reduction == 0

    fight.send("end_combat")
    fight.send("pass_time", hours=8, rest="plain")
    assert fight["akira"].gauges["earth_slots"] == 3


def test_a_bushi_calls_on_a_school_technique():
    bushi = samurai(
        counters=[{"id": "heron", "label": "Heron's Descent", "max": 1, "resets": "combat"}],
        modifiers=[
            {"label": "Reed in the Wind", "on": "armor_tn", "flat": 3},
            {
                "id": "heron",
                "label": "Heron's Descent",
                "on": "damage",
                "skill": "kenjutsu",
                "rolled": 1,
                "kept": 1,
                "optional": True,
            },
        ],
    )
    fight = combat(bushi)
    assert armor_tn(fight) == 23
    spend = {"type": "set_gauge", "target": "akira", "gauge": "heron", "value": 0}
    strike = {"type": "l5r4.attack", "actor": "akira", "target": "bandit", "use": ["heron"]}
    outcome = fight.request({"commands": [spend, strike]}, rolls={"attack": HIT})
    assert [outcome.roll(purpose).formula for purpose in ("attack", "damage")] == ["5k3", "7k3"]
    fight.send("end_combat")
    assert fight["akira"].gauges["heron"] == 1


def test_a_bonus_to_a_skills_rolls_does_not_reach_its_damage():
    gift = {"label": "Prodigy", "on": "all", "skill": "kenjutsu", "rolled": 1}
    outcome = attack(combat(samurai(modifiers=[gift])), rolls={"attack": [9] * 6})
    assert [outcome.roll(purpose).formula for purpose in ("attack", "damage")] == ["6k3", "6k2"]


def test_a_modifier_eases_the_wound_penalty_down_to_nothing():
    fight, seen = (
        scene(samurai(modifiers=[{"label": "Grit", "on": "wound_penalty", "flat": -4}])),
        [],
    )
    for amount in (15, 27):
        wound(fight, amount)
        seen.append(fight.details("akira").wound_penalty)
    assert seen == [0, 6]


def test_a_bonus_to_medicine_does_not_reach_the_wounds_healed():
    gift = {"label": "Physician", "on": "all", "skill": "medicine", "rolled": 1}
    fight = scene(samurai(skills={"medicine": 1}, modifiers=[gift]))
    outcome = fight.send("l5r4.treat", actor="akira", target="bandit", rolls={"check": HIT})
    assert [outcome.roll(purpose).formula for purpose in ("check", "healing")] == ["5k3", "1k1"]
