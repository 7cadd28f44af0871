"""A relation stays with its Blade, whatever they are called."""

import pytest
from msgspec.structs import replace

from tests.games.lames.tables import begin, cards, extra, fencer, scene

pytestmark = pytest.mark.rule("lames.give_cards")


def friends(*names):
    """Bruno's id says nothing of his name, Barnabé."""
    relations = [{"with": name, "level": level} for level, name in enumerate(names, 2)]
    fight = scene(anne=fencer(2, relations=relations), thug=extra())
    fight.join("bruno", fencer(), kind="pc", name="Barnabé")
    return fight


def bonds(fight):
    """As Anne's player reads them."""
    sections = fight.sight("anne").sheet_view("anne").sections
    (section,) = (each for each in sections if each.title == "Relations")
    return [(line.label, line.value) for line in section.lines]


def gives_two_cards(fight):
    begin(fight, anne="r1 r2")
    gift = {"actor": "anne", "target": "bruno", "cards": cards("r1 r2")}
    return fight.send("lames.give_cards", **gift).of("lames.cards_given")


def rejoin(fight, **fields):
    fight.send("leave", target="bruno")
    fight.send("join", character="bruno", **fields)


def test_it_follows_a_new_name_at_the_table():
    fight = friends("barnabé")
    for name in ("Le Rouge", "Le Borgne"):
        fight.send("edit", target="bruno", name=name)
    assert bonds(fight) == [("Le Borgne", "2")]
    assert gives_two_cards(fight)


def test_it_follows_a_name_that_changed_between_encounters():
    fight = friends("Barnabé")
    begin(fight).send("end_combat")
    fight.send("leave", target="bruno")
    fight.characters["bruno"] = replace(fight.characters["bruno"], name="Le Rouge")
    fight.next_encounter()
    assert bonds(fight) == [("Le Rouge", "2")]
    assert gives_two_cards(fight)


def test_a_name_for_one_encounter_does_not_go_on_the_sheet():
    fight = friends("Barnabé")
    rejoin(fight, id="bruno", name="Le Masque")
    assert gives_two_cards(fight)
    assert fight["anne"].sheet.relations[0].with_ == "Barnabé"


def test_two_relations_never_come_to_share_a_name():
    fight = friends("Barnabé", "Odo")
    fight.send("edit", target="bruno", name="Odo")
    assert bonds(fight) == [("Barnabé", "2"), ("Odo", "3")]
    fight.send("edit", target="bruno", name="Le Rouge")
    assert bonds(fight) == [("Le Rouge", "2"), ("Odo", "3")]


@pytest.mark.parametrize("name", ["Barnabé", "bruno"])
def test_it_does_not_give_a_disguise_away(name):
    fight = friends(name)
    rejoin(fight, name="Le Masque", kind="npc")
    assert bonds(fight) == [(name.capitalize(), "2")]


def test_nor_the_new_name_of_someone_hidden():
    fight = friends("Barnabé")
    fight.send("edit", target="bruno", hidden=True, name="Le Masque")
    assert bonds(fight) == [("Barnabé", "2")]
