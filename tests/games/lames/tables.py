"""Sheets and fights for the tests. Cards are written short: `g9 r14` is griffe-9 and sang-14."""

from arbitre.games.lames import GAME
from arbitre.testing import Fight

SUITS = {"g": "griffe", "s": "souffle", "r": "sang", "e": "ecaille", "a": "arcane"}
SCHOOL = {"name": "Pont-Rouge", "suit": "griffe"}


def cards(short):
    return [f"{SUITS[card[0]]}-{card[1:]}" for card in short.split()]


def card(short):
    return cards(short)[0]


def fencer(fencing=0, **fields):
    characteristics = {"griffe": 2, "souffle": 3, "sang": 3, "ecaille": 3}
    return {"characteristics": characteristics, "fencing": fencing, "school": SCHOOL, **fields}


def extra(attacks=2, defenses=0, tenacity=20, difficulty=1, **fields):
    numbers = {"attacks": attacks, "defenses": defenses, "tenacity": tenacity}
    return {"extra": numbers | {"difficulty": difficulty}, **fields}


def skills(**ranks):
    return [{"id": id, "rank": rank} for id, rank in ranks.items()]


def technique(kind, id="trick", **effect):
    return {"id": id, "name": "Le Tour", "effect": {"kind": kind, **effect}}


def scene(*, seed=0, rules=None, **sheets):
    """Anne, Bruno and Cleo are pcs, and anyone else a foe."""
    fight = Fight(GAME, seed=seed, **rules or {})
    for id, sheet in sheets.items():
        fight.join(id, sheet, kind="pc" if id in ("anne", "bruno", "cleo") else "npc")
    return fight


def begin(fight, *, leading=(), **hands):
    """Start the fight with these hands. Those `leading` draw a high arcanum and take the lead."""
    fencers = [id for id, one in fight.state.combatants.items() if not one.sheet.extra]
    rolls = {f"hand:{id}": cards(hand) for id, hand in hands.items() if hand}
    for index, id in enumerate(fencers):
        rolls[f"initiative:{id}"] = [f"arcane-{21 - index if id in leading else index}"]
    fight.send("start_combat", rolls=rolls)
    while fight.prompts():
        fight.answer("take")
    return fight


def duel(hand, *, lead=True, thug=None, rules=None, seed=0, **sheet):
    """Anne against a thug. Bruno looks on with the lead and no card, and keeps the ronde open."""
    anne = fencer(len(hand.split()), **sheet)
    fight = scene(seed=seed, rules=rules, anne=anne, bruno=fencer(), thug=thug or extra())
    return begin(fight, leading=("anne", "bruno") if lead else ("bruno",), anne=hand)


def match(hand, other, *, villain=None, rules=None, **sheet):
    """Anne against a villain who plays cards too. Both have the lead."""
    fight = scene(
        rules=rules,
        anne=fencer(len(hand.split()), **sheet),
        villain=fencer(len(other.split()), **villain or {}),
    )
    return begin(fight, leading=("anne", "villain"), anne=hand, villain=other)


def attack(fight, short, target="thug", **fields):
    return fight.send("lames.attack", actor="anne", target=target, card=card(short), **fields)


def strike(fight, attacks=1, **fields):
    return fight.send("lames.strike", actor="thug", target="anne", attacks=attacks, **fields)


def hand(fight, id="anne"):
    return sorted(fight.details(id).hand)


def boxes(fight, id="anne"):
    """Tenacity, then vitality for a fencer."""
    return tuple(fight[id].gauges.values())


def moment(fight):
    details = fight.view().details
    return details.assault, details.ronde


def choices(fight, of=None):
    return [choice.id for choice in fight.prompts(of)[0].choices]
