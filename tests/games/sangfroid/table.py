"""Ana, a pc, and a thug. Both hit on 12 for 5, dodge on 8, block on 11 and treat on 10."""

from arbitre.games.sangfroid import GAME
from arbitre.testing import Fight

SKILLS = {"guns": 12, "dodge": 8, "block": 11, "care": 10, "carrying": 6}


def sheet(**changes):
    return {
        "skills": [{"id": id, "score": changes.pop(id, score)} for id, score in SKILLS.items()],
        "weapons": [
            {"id": kind, "skill": "guns", "damage": 5, "kind": kind}
            for kind in ("ordinary", "powder", "pils")
        ],
        **changes,
    }


def scene(ana=None, thug=None, **options):
    fight = Fight(GAME, **options)
    fight.join("ana", ana or sheet(), kind="pc")
    fight.join("thug", thug or sheet())
    return fight


def combat(ana=None, thug=None, *, first="ana", **options):
    fight = scene(ana, thug, **options)
    fight.send("start_combat", rolls={f"initiative:{first}": [1], "initiative": [21]})
    return fight


def act(fight, verb, actor="ana", **fields):
    return fight.send(f"sangfroid.{verb}", actor=actor, **fields)


def refused(fight, verb, actor="ana", **fields):
    return fight.refused(f"sangfroid.{verb}", actor=actor, **fields)


def attack(fight, actor="ana", target="thug", *, die=1, defense=20, **fields):
    rolls = {"attack": [die], "defense": [defense]}
    return act(fight, "attack", actor, target=target, rolls=rolls, **fields)


def put(fight, target="ana", **gauges):
    for gauge, value in gauges.items():
        fight.send("set_gauge", target=target, gauge=gauge, value=value)


def afflict(fight, *conditions, target="ana"):
    for condition in conditions:
        fight.send("add_condition", target=target, condition=condition)


def free_actions(fight, id="ana"):
    details = fight.details(id)
    return details.main_action, details.move_action


def choices(fight):
    (prompt,) = fight.prompts()
    return [choice.id for choice in prompt.choices], prompt.default
