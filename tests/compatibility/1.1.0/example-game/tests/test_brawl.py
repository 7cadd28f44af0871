from arbitre.testing import Fight, check_game
from brawl import GAME


def test_a_punch_lands_on_four_plus_guard():
    fight = Fight(GAME)
    fight.join("odile", {"might": 2, "guard": 0}, kind="pc")
    fight.join("docker", {"might": 0, "guard": 1, "grit": 8})
    fight.send("start_combat", rolls={"initiative:odile": [6], "initiative:docker": [1]})

    outcome = fight.send("brawl.punch", actor="odile", target="docker", rolls={"punch": [3]})

    assert outcome.roll("punch").success
    assert fight["docker"].gauges["grit"] == 5
    assert fight.refused("brawl.punch", actor="odile", target="docker") == "brawl.punch"


def test_the_game_conforms():
    check_game(GAME)


def test_a_swig_heals_and_makes_a_drunkard_hit_harder():
    fight = Fight(GAME)
    fight.join("odile", {"might": 2, "guard": 0, "tricks": [{"id": "dutch_courage"}]}, kind="pc")
    fight.join("docker", {"might": 0, "guard": 1})
    fight.send("start_combat", rolls={"initiative:odile": [6], "initiative:docker": [1]})
    fight.send("damage", target="odile", amount=5)

    fight.send("brawl.activate", actor="odile", ability="dutch_courage", rolls={"healing": [4]})

    assert fight["odile"].gauges["grit"] == 8 - 5 + 4
    assert fight.odds("brawl.punch", actor="odile", target="docker").formula == "1d6+3"
    assert fight.refused("brawl.activate", actor="odile", ability="dutch_courage") == "core.ability"
