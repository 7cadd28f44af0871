"""No dialog loses what was typed without asking, or opens twice."""

from playwright.sync_api import expect

from tests.web.support import PHONE, button, dialog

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
