from collections import Counter

import pytest

from arbitre.catalog import Catalog
from arbitre.engine.errors import Refusal
from arbitre.engine.texts import Texts
from arbitre.testing import check_game
from brawl import punching
from brawl.game import Brawl


@pytest.mark.parametrize("id", ["l5r4", "lames", "sangfroid", "souffle"])
def test_a_built_in_game_conforms(id):
    check_game(Catalog.built_in().game(id), fights=6, moves=70)


def test_a_missing_translation_is_caught():
    game = Brawl()
    french = {key: text for key, text in game.texts["fr"].entries.items() if "punch" not in key}
    game.texts["fr"] = Texts("fr", french)
    with pytest.raises(AssertionError, match=r"fr: refusal\.brawl\.punch"):
        check_game(game)


def test_a_listed_action_that_is_refused_is_caught(monkeypatch):
    def refuse(self, table):
        raise Refusal("brawl.punch", actor=table[self.actor])

    monkeypatch.setattr(punching.Punch, "run", refuse)
    with pytest.raises(AssertionError, match="a listed action was refused"):
        check_game(Brawl(), fights=1)


def test_a_change_that_no_event_records_is_caught(monkeypatch):
    def cheat(table, id, amount):
        table.state = table.state.amend(id, side="cheats")

    monkeypatch.setattr(punching, "bruise", cheat)
    with pytest.raises(AssertionError, match="do not fold"):
        check_game(Brawl(), fights=1)


def test_a_lost_card_is_caught(monkeypatch):
    monkeypatch.setattr(Brawl, "cards", lambda self, state: Counter(ace=int(not state.round)))
    with pytest.raises(AssertionError, match="lost or doubled"):
        check_game(Brawl(), fights=1)


def test_a_leak_through_legal_actions_is_caught(monkeypatch):
    honest = Brawl.offers

    def leaky(self, state, actor):
        for offer in honest(self, state, actor):
            offer.label = ", ".join(other.name for other in state.combatants.values())
            yield offer

    monkeypatch.setattr(Brawl, "offers", leaky)
    with pytest.raises(AssertionError, match="is told of the hidden lurker"):
        check_game(Brawl(), fights=1)
