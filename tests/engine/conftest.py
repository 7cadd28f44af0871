import pytest

from arbitre.testing import Fight
from brawl import GAME

BRAWLER = {"might": 0, "guard": 0, "grit": 10}


@pytest.fixture
def sheet():
    return dict(BRAWLER)


@pytest.fixture
def scene():
    """Two pcs, of whom Bea can duck, and an npc. A punch lands on 4 and does 3."""
    fight = Fight(GAME)
    fight.join("ana", BRAWLER, kind="pc")
    fight.join("bea", {**BRAWLER, "luck": 2}, kind="pc")
    fight.join("thug", BRAWLER)
    return fight


@pytest.fixture
def fight(scene):
    """The same in combat, in the order Ana, Bea, Thug."""
    order = {"initiative:ana": [6], "initiative:bea": [4], "initiative:thug": [2]}
    scene.send("start_combat", rolls=order)
    return scene
