"""Ana, a pc, and a thug. Both have 12 breath and 15 life, and deal 7 with a sword."""

from arbitre.games.souffle import GAME
from arbitre.testing import Fight

ATTRIBUTES = {"vigor": 3, "gesture": 3, "spirit": 2, "acuity": 1, "luck": 2}


def sheet(**changes):
    attributes = {name: changes.pop(name, score) for name, score in ATTRIBUTES.items()}
    return {
        "attributes": attributes,
        "weapons": [{"id": "sword", "damage": 4, "attribute": "vigor"}],
        "traits": [{"id": "fencer", "level": 2, "kind": "trade"}],
        "abilities": [{"id": "lunge", "breath": 5, "advantages": 2, "damage": 3}],
        **changes,
    }


def scene(ana=None, thug=None, **options):
    fight = Fight(GAME, **options)
    fight.join("ana", ana or sheet(), kind="pc")
    fight.join("thug", thug or sheet())
    return fight


def combat(ana=None, thug=None, *, first="ana", **options):
    return start(scene(ana, thug, **options), first=first)


def start(fight, *, first="ana", **fields):
    dice = fight.state.rules.dice
    count, sides = map(int, dice.split("d"))
    rolls = {f"initiative:{first}": [sides] * count, "initiative": [1] * count}
    fight.send("start_combat", rolls=rolls, **fields)
    return fight


def attack(fight, actor="ana", target="thug", *, dice=(3, 3), defense=(1, 1), **fields):
    rolls = {"attack": dice, "defense": defense}
    return fight.send("souffle.attack", actor=actor, target=target, rolls=rolls, **fields)


def damage(fight, amount, target="ana"):
    return fight.send("damage", target=target, amount=amount)


def gauges(fight, id="ana"):
    return fight[id].gauges["breath"], fight[id].gauges["life"]


def choices(fight):
    (prompt,) = fight.prompts()
    return [choice.id for choice in prompt.choices]
