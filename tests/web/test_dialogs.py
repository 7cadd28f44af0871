"""No dialog loses what was typed without asking, or opens twice."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.web.support import PHONE, button, catch_up, dialog

# How many requests each of two taps starts.
TAP_TWICE = """(button) => [1, 2].map(() => {
    const { fetch } = window;
    let requests = 0;
    window.fetch = (...request) => (requests++, fetch(...request));
    button.click();
    window.fetch = fetch;
    return requests;
})"""


def test_back_and_escape_close_the_top_dialog_and_ask_before_losing_anything(campaign, screens):
    phone = screens.open(f"token={campaign('brawl').gm}&campaign", PHONE)
    dialogs = phone.get_by_role("dialog")
    button(phone, "New encounter").click()
    phone.go_back()
    expect(dialogs).to_have_count(0)

    button(phone, "New encounter").click()
    name = dialogs.first.get_by_label("Name")
    name.fill("   ")
    expect(name).to_have_value("")
    name.fill("The cellar")
    for leave in (phone.go_back, lambda: phone.keyboard.press("Escape")) * 2:
        leave()
        expect(dialog(phone)).to_contain_text("Discard your changes?")
        leave()
        expect(dialogs).to_have_count(1)
        expect(name).to_have_value("The cellar")
    button(phone, "Close").click()
    button(phone, "Discard").click()
    expect(dialogs).to_have_count(0)
    expect(button(phone, "New encounter")).to_be_visible()


def test_a_second_tap_while_a_dialog_is_read_opens_no_other(campaign, screens):
    gm = screens.laptop(campaign("brawl").cast().gm)
    for name in ("Bring someone in", "Edit Hero", "How dangerous is this?"):
        first, second = button(gm, name).evaluate(TAP_TWICE)
        assert first > second == 0, name
        button(gm, "Close").click()
        expect(gm.get_by_role("dialog")).to_have_count(0)


@contextmanager
def overtaking(page, control):
    """Tap it, and hold back the actions that it reads until the block is over."""
    held = []
    expect(control).to_be_visible()
    page.route("**/actions?*", lambda route: held.append(route))
    with page.expect_request("**/actions?*"):
        control.click()
    yield
    for route in held:
        route.continue_()
    page.unroute("**/actions?*")


def test_a_tap_that_play_overtakes_says_so_and_opens_nothing_else(campaign, screens):
    table = campaign("brawl").cast()
    table.send("start_combat")
    gm = screens.laptop(table.gm)

    def check_too_late():
        expect(dialog(gm)).to_contain_text("Too late")
        button(gm, "Close").click()
        expect(gm.get_by_role("dialog")).to_have_count(0)

    with overtaking(gm, button(gm, "End the fight")):
        table.send("end_combat")
        catch_up(table, gm)
    check_too_late()

    with overtaking(gm, gm.locator(".gauges button").first):
        table.open_encounter("The inn")
        table.call("PATCH", table.path, current_encounter=table.view["id"])
        expect(gm.locator(".portrait")).to_have_count(0)
    check_too_late()


def test_a_second_tap_after_a_new_version_opens_no_other_sheet(campaign, screens):
    table = campaign("brawl").cast()
    gm = screens.laptop(table.gm)
    with overtaking(gm, button(gm, "Sheet")):
        table.send("note", message="Rain.")
        catch_up(table, gm)
        assert button(gm, "Sheet").evaluate(TAP_TWICE) == [0, 0]
    expect(gm.get_by_role("dialog")).to_have_count(1)
