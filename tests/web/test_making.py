"""Characters are made and advanced by picking, and a GM writes abilities of their own."""

import re

from playwright.sync_api import expect

from tests.web.picking import add_to, pick
from tests.web.support import PHONE, button, check_usable, dialog, play


def stored(table):
    return table.call("GET", f"{table.path}/characters")["items"]


def choose(page, menu, name):
    button(dialog(page), re.compile(f"^{menu}")).click()
    pick(page, name)


def buy(page, *purchases):
    """Each purchase is its label, and what is left after it."""
    button(page.get_by_role("group", name="Spend experience"), "Add").click()
    for name, left in purchases:
        pick(page, name)
        expect(dialog(page).locator(".left-to-spend b")).to_have_text(left)
    button(page, "Done").click()


def test_a_player_makes_a_samurai_and_advances_them_in_and_out_of_play(campaign, screens):
    table = campaign("l5r4")
    table.call("PATCH", table.path, rules={"game": "l5r4", "xp_only": True})
    table.call("POST", f"{table.path}/library", kind="advantage", id="r", label="Reed", costs=[3])
    phone = screens.open(f"token={table.player}&campaign", PHONE)
    button(phone, "New character").click()
    dialog(phone).get_by_label("Name").fill("Akira")
    expect(button(phone, "Free sheet")).to_have_count(0)
    choose(phone, "Family", "Hida")
    choose(phone, "School: ", "Isawa Shugenja")
    choose(phone, "Affinity", "Fire")
    choose(phone, "School: ", "Hida Bushi")
    expect(button(phone, re.compile("^Affinity"))).to_have_count(0)
    button(phone, "Save").click()
    expect(dialog(phone).get_by_role("alert")).to_contain_text("one more skill to pick")
    choose(phone, "School skill", "Battle")
    buy(phone, ("Void 3", "22"), ("Reflexes 3", "10"), ("Reflexes 4", "−6"), ("Reed", "−9"))
    overspent = phone.locator(".left-to-spend b").evaluate("(b) => getComputedStyle(b).color")
    phone.route("**/preview*", lambda route: route.abort(), times=1)
    button(phone, re.compile("^Remove: Reflexes 4")).click()
    expect(dialog(phone)).to_contain_text("cannot be reached")
    button(dialog(phone), "Try again").click()
    expect(phone.locator(".left-to-spend b")).to_have_text("7")
    expect(phone.locator(".left-to-spend b")).not_to_have_css("color", overspent)
    expect(phone.locator(".outcome")).to_contain_text("Reed")
    check_usable(phone)
    button(phone, "Save").click()

    button(phone, "Akira’s sheet").click()
    button(phone, "Spend experience").click()
    buy(phone, ("Kenjutsu 2", "5"))
    button(phone, "Spend").click()
    expect(phone.get_by_role("dialog")).to_have_count(1)
    (akira,) = stored(table)
    assert (akira["sheet"]["void"], akira["sheet"]["xp"]) == (3, 40 - 18 - 12 - 3 - 2)

    table.send("join", id="akira", character=akira["id"])
    phone.goto(f"{screens.url}/#token={table.player}")
    phone.get_by_text("More actions").click()
    button(phone, "Spend experience").click()
    buy(phone, ("Kenjutsu 3", "2"))
    button(phone, "Spend").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert table.combatant("akira")["details"]["xp"] == 2


def test_a_blade_gets_a_pistol_and_a_contact_with_no_id_in_sight(campaign, screens):
    table = campaign("lames")
    gm = screens.open(f"token={table.gm}&campaign")
    button(gm, "New character").click()
    for label in ("Fencing", "Suit"):
        expect(dialog(gm).get_by_label(label)).to_have_attribute("required", "")
    button(gm, "Isaure").click()
    add_to(gm, "Weapons", "Pistol")
    button(gm, "Barnabé").click()
    button(gm, "Keep editing").click()
    gm.get_by_text("Contacts", exact=True).first.click()
    contacts = gm.locator("fieldset.part", has_text="Contacts")
    button(contacts, "Add").click()
    contacts.get_by_label("Name").last.fill("L’Écrivain public")
    expect(dialog(gm).get_by_label("Id", exact=True)).to_have_count(0)
    button(gm, "Save").click()

    button(gm, "Isaure’s sheet").click()
    button(gm, "Spend experience").click()
    buy(gm, ("Shooting 3", "2"), ("L’Écrivain public 2", "0"))
    button(gm, "Spend").click()
    expect(gm.get_by_role("dialog")).to_have_count(1)
    sheet = stored(table)[0]["sheet"]
    assert sheet["weapons"][-1] == {"id": "pistol", "kind": "firearm"}
    writer = {"id": "l_ecrivain_public", "name": "L’Écrivain public", "level": 2}
    assert (sheet["contacts"][-1], sheet["experience"]) == (writer, 0)

    bond = {"with": stored(table)[0]["id"], "level": 1}
    friend = {"name": "Odo", "kind": "pc", "sheet": sheet | {"relations": [bond]}}
    table.call("POST", f"{table.path}/characters", **friend)
    gm.reload()
    button(gm, "Edit Odo").click()
    gm.get_by_text("Relations", exact=True).first.click()
    button(gm, "With: Isaure").click()
    expect(dialog(gm).get_by_text("Odo", exact=True)).to_be_visible()

    table.cast()
    phone = screens.phone(table.player)
    phone.get_by_text("More actions").click()
    button(phone, "Learn a feint or a botte").click()
    button(phone, "Feint").click()
    dialog(phone).get_by_label("Name").fill("Le Héron")
    expect(dialog(phone).get_by_label("Id")).to_have_count(0)
    play(phone, dialog(phone).locator(".primary"))
    sheet = table.call("GET", f"{table.encounter}/combatants/hero/sheet")["sheet"]
    assert (sheet["feints"][-1]["id"], sheet["feints"][-1]["name"]) == ("le_heron", "Le Héron")


def test_a_gm_writes_changes_imports_and_deletes_abilities(campaign, screens):
    table = campaign("l5r4")
    gm = screens.open(f"token={table.gm}&campaign", PHONE)
    button(gm, "Write an ability").click()
    dialog(gm).get_by_label("Name").fill("Luck")
    dialog(gm).get_by_label("Kind").select_option("advantage")
    button(gm, "Bonuses and penalties").click()
    expect(dialog(gm)).to_contain_text("“Applies to” is required.")
    choose(gm, "Applies to", "Armor TN")
    dialog(gm).get_by_label("Amount", exact=True).fill("2")
    button(gm, "Add a number from the game to Amount").click()
    pick(gm, "Air")
    button(gm, "Only when").click()
    pick(gm, "Compare two numbers")
    button(gm, "Add a number from the game to This").click()
    pick(gm, "Honor")
    dialog(gm).get_by_label("That", exact=True).fill("6")
    expect(gm.locator(".described")).to_have_text(re.compile(r"Armor TN: \+\(2 \+ Air\).*6"))
    check_usable(gm)
    button(gm, "Save").click()

    button(gm, "Edit Luck").click()
    dialog(gm).get_by_label("Multiplied by").first.fill("-2")
    table.call("PUT", f"{table.path}/library/advantage/luck_2", label="Theirs")
    button(gm, "Save").click()
    expect(dialog(gm).get_by_role("alert")).to_contain_text("Someone else has changed this")
    button(gm, "Save").click()
    expect(gm.get_by_role("dialog")).to_have_count(0)
    # The game's own Luck keeps its id, and so its place.
    rules = table.call("GET", f"{table.path}/library/advantage/luck_2")["rules"]
    effect = {"on": "armor_tn", "flat": "2 - 2*ring.air", "when": ["honor >= 6"]}
    assert rules["modifiers"] == [effect]

    content = b"kata:\n- {id: heron, label: Heron}"
    file = {"name": "own.yaml", "mimeType": "text/yaml", "buffer": content}
    gm.get_by_label("Import abilities").set_input_files(file)
    button(gm, "Import").click()
    button(gm, "Delete Luck").click()
    button(gm, "Delete").click()
    expect(gm.get_by_role("region", name="House rules").locator(".name")).to_have_text(["Heron"])
