"""A plain samurai, and tables set for him."""

from arbitre.games.l5r4 import GAME
from arbitre.games.l5r4.sheet import Traits
from arbitre.testing import Fight

MISS = {"attack": [1] * 5}
HIT = [9, 9, 9, 1, 1]


def samurai(*, skills=None, weapons=("katana",), armor=None, **changes):
    """Every trait at 3, with Kenjutsu 2: Armor TN 20, attack 5k3, damage 6k2, 57 wounds."""
    traits = {name: changes.pop(name, 3) for name in Traits.__struct_fields__}
    ranks = {"kenjutsu": 2} | (skills or {})
    return {
        "traits": traits,
        "void": 3,
        "skills": [
            {"id": id, **(rank if isinstance(rank, dict) else {"rank": rank})}
            for id, rank in ranks.items()
        ],
        "weapons": [{"id": each} if isinstance(each, str) else each for each in weapons],
        "armor": {"id": armor} if isinstance(armor, str) else armor,
        **changes,
    }


def archer(bow="yumi", rank=2, **changes):
    return samurai(skills={"kyujutsu": rank}, weapons=[bow], **changes)


def beast(**creature):
    return samurai(weapons=(), void=0, creature=creature)


def scene(akira=None, bandit=None, *, ally=False, **options):
    """The pc Akira and an npc bandit. With `ally`, the pc Miyu too."""
    fight = Fight(GAME, **options)
    fight.join("akira", akira or samurai(), kind="pc")
    fight.join("bandit", bandit or samurai())
    if ally:
        fight.join("miyu", samurai(), kind="pc")
    return fight


def start(fight, **rolls):
    """Akira goes first, then the bandit, then Miyu."""
    order = {"akira": 9, "bandit": 6, "miyu": 3}
    initiative = {
        f"initiative:{id}": [face]
        * (fight[id].sheet.insight_rank + fight[id].sheet.traits.reflexes)
        for id, face in order.items()
        if id in fight.state.combatants
    }
    return fight.send("start_combat", rolls=initiative | rolls)


def combat(akira=None, bandit=None, **options):
    fight = scene(akira, bandit, **options)
    start(fight)
    return fight


def attack(fight, actor="akira", target="bandit", **fields):
    return fight.send("l5r4.attack", actor=actor, target=target, **fields)


def aim(fight, actor="akira", target="bandit", **fields):
    """The formula and the target number of an attack, without making it."""
    odds = fight.odds("l5r4.attack", actor=actor, target=target, force=True, **fields)
    return odds.formula, odds.target_number


def check(fight, actor="akira", **fields):
    return fight.send("l5r4.check", actor=actor, **fields).roll("check")


def refused(fight, verb, actor="akira", **fields):
    return fight.refused(f"l5r4.{verb}", actor=actor, **fields)


def stance(fight, stance, actor="akira", **fields):
    return fight.send("l5r4.set_stance", actor=actor, stance=stance, **fields)


def afflict(fight, condition, target="akira", **fields):
    return fight.send("add_condition", target=target, condition=condition, **fields)


def wound(fight, wounds, target="akira"):
    fight.send("set_gauge", target=target, gauge="wounds", value=wounds)


def wounds(fight, id="bandit"):
    return fight[id].gauges["wounds"]


def armor_tn(fight, id="akira"):
    return fight.details(id).armor_tn


def pool(count, *values):
    """So many dice: these values, and ones."""
    return [*values, *[1] * (count - len(values))]
