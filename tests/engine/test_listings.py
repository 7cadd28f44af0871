"""Narrow and brief listings say what the whole one does, in every game."""

import pytest

from arbitre.catalog import Catalog
from arbitre.engine.legal.actions import Listing
from arbitre.testing.playtest import Playtest


def key(action):
    return action.actor or "", action.type, action.label


def choices(action, name):
    return [choice.id for field in action.fields if field.name == name for choice in field.choices]


@pytest.fixture(scope="module", params=["l5r4", "lames", "sangfroid", "souffle"])
def sights(request):
    """Each seat's, at some moments of a random game."""
    playtest, taken = Playtest(Catalog.built_in().games[request.param], seed=3), []
    for _ in range(4):
        for _ in range(6):
            playtest._move()
        taken += [playtest.fight.sight(by) for by in ("gm", *playtest.fight.seats)]
    return [(sight, sight.actions(explain=True)) for sight in taken]


def test_a_brief_listing_has_the_same_actions_and_the_main_ones_whole(sights):
    for sight, whole in sights:
        brief = sight.listing(Listing(brief=True, explain=True))
        assert sorted(map(key, (*brief.items, *brief.lesser))) == sorted(map(key, whole.items))
        assert [each for each in brief.items if each.main] == [e for e in whole.items if e.main]
        assert list(map(key, brief.unavailable)) == list(map(key, whole.unavailable))


def test_a_brief_action_is_found_whole_by_its_type_and_label(sights):
    for sight, whole in sights[-5:]:
        for brief in sight.listing(Listing(brief=True, active=True)).lesser:
            wanted = Listing(actor=brief.actor, type=brief.type, label=brief.label, explain=True)
            found = [each for each in sight.listing(wanted).items if each.actor == brief.actor]
            assert found == [each for each in whole.items if key(each) == key(brief)]
            if brief.targets:
                assert list(brief.targets) in [choices(each, "target") for each in found]


def test_active_gives_a_gm_those_who_are_up_or_asked_and_a_player_their_own(sights):
    for sight, whole in sights:
        view, active = sight.view("", ""), sight.listing(Listing(active=True, explain=True))
        awaited = {*(view.turn.active if view.turn else ()), *(p.combatant for p in view.prompts)}
        kept = [e for e in whole.items if e.actor in (None, *awaited) or not sight.viewer.is_gm]
        assert list(active.items) == kept
