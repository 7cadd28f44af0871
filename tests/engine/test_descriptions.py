"""Abilities in words. L5R lends its vocabulary, and the abilities are invented."""

import msgspec
import pytest

from arbitre.engine import Ability, Activation, Label, Origin, parts_of
from arbitre.engine.effects.model import Grant, Lasting
from arbitre.games.l5r4 import GAME
from arbitre.testing.fight import strict_texts

ENGLISH = strict_texts(GAME, "en")
GIFT = {"on": "chosen", "flat": "1 + raises.more"}


def described(**rules):
    return GAME.library.describe(msgspec.convert({"id": "trick", **rules}, Ability), ENGLISH)


def borne(rules, texts=ENGLISH, **decided):
    origin = Origin(ability="trick", label=Label(en="Trick"), **decided)
    effect = msgspec.convert({"origin": origin, **rules}, Lasting)
    return GAME.library.describe_effect(effect, texts)


def test_a_stated_number_is_explained_once_and_a_choice_is_named_by_its_kind():
    more = {"id": "more", "label": {"en": "the ranks given"}, "cost": 0, "most": 3}
    traits = ["trait.agility", "trait.stamina", "trait.strength"]
    assert described(activate={"raises": [more], "choices": traits, "modifiers": [GIFT]}) == (
        "Its user states X: the ranks given (3 at most). To activate at any time."
        " Choose Agility, Stamina or Strength. The chosen trait: +(1 + X)."
    )


def test_lasting_effects_on_the_same_terms_share_a_sentence():
    does = [
        {"when": [fact], "grant": {"modifiers": [{"on": on, "flat": 1}]}}
        for on in ("attack", "damage")
        for fact in ("down", "dead")
    ]
    assert described(activate={"does": does}) == (
        "To activate at any time. If out of the fight: Attack: +1; and Damage: +1."
        " If dead: Attack: +1; and Damage: +1."
    )


@pytest.mark.parametrize(
    ("modifier", "words"),
    [
        ({"rolled": "ring.air", "kept": 1}, "+(Air) dice rolled, +1 die kept"),
        ({"rolled": "-ring.air"}, "−(Air) dice rolled"),
        ({"flat": "-1 - ring.air"}, "−(1 + Air)"),
        ({"flat": 1, "when": ["down", "dead"]}, "+1 (if out of the fight and dead)"),
        (
            {"flat": 1, "when": ["down|dead", "anyone"]},
            "+1 (if out of the fight or dead, and anyone)",
        ),
    ],
)
def test_values_and_facts_do_not_run_into_their_neighbours(modifier, words):
    assert described(modifiers=[{"on": "attack", **modifier}]) == f"Attack: {words}."


def test_a_gain_whose_first_term_is_negative_is_not_a_loss():
    gain = {"change": {"of": "initiative", "flat": "-1 + ring.air"}}
    assert described(activate={"does": [gain]}).endswith("Gains (−1 + Air) initiative.")


@pytest.mark.parametrize(("bought", "bonus"), [({"raises.more": 2}, 3), ({}, 1)])
def test_an_effect_under_way_gives_what_was_chosen_and_bought(bought, bonus):
    words = borne({"modifiers": [GIFT]}, chosen="trait.strength", numbers=bought)
    assert words == f"Strength: +{bonus}."


def test_it_keeps_its_givers_numbers_to_itself():
    curse = {"modifiers": [{"on": "attack", "flat": "giver.ring.air"}]}
    assert borne(curse, numbers={"giver.ring.air": 4}) == "Attack: +Air (the giver’s)."


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_lasting_effect_of_the_library_can_be_worded(language):
    parts = (part for entry in GAME.library.entries for _, part in parts_of(entry))
    for grant in (part for part in parts if isinstance(part, Grant)):
        triggers = grant.triggers if isinstance(grant, Activation) else ()
        rules = {"modifiers": grant.modifiers, "options": grant.options, "triggers": triggers}
        assert bool(borne(rules, strict_texts(GAME, language))) == any(rules.values())
