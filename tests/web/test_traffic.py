"""What the pages ask of the service, which the benchmark's tables imitate."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from bench.pages import Page
from tests.web.support import button, catch_up, dialog, play


@contextmanager
def recording(page):
    requests = []

    def record(request):
        requests.append(request)

    page.on("request", record)
    yield requests
    page.remove_listener("request", record)


def routes(requests):
    return [urlsplit(each.url).path.rpartition("/")[2] for each in requests]


def test_a_turn_costs_the_console_one_request(campaign, screens):
    table = campaign("l5r4").cast(foes=3)
    table.send("edit", target="hero", auto=True)
    table.send("start_combat")
    table.give_turn_to("hero")
    gm = screens.laptop(table.gm)
    expect(gm.locator(".target .chance")).to_have_count(3)
    with recording(gm) as requests, gm.expect_response("**/odds/form?*"):
        table.send("note", message="Rain.")
    expect(gm.locator(".target .chance")).to_have_count(3)
    assert routes(requests) == ["form"]
    targets = [each["target"] for each in requests[0].post_data_json["commands"]]
    assert targets == ["foe-1", "foe-2", "foe-3"]

    with gm.expect_request("**/stream?*") as stream:
        gm.reload()
    assert set(urlsplit(stream.value.url).query.split("&")) >= set(Page.stream_query.split("&"))


def test_a_phone_that_wakes_has_the_whole_log_and_outlives_a_silent_stream(campaign, screens):
    table = campaign("brawl").cast()
    phone = screens.phone(table.player)
    catch_up(table, phone)
    phone.context.set_offline(True)
    expect(phone.get_by_text("Connection lost")).to_be_visible()
    notes = ["One.", "Two.", "Three."]
    for note in notes:
        table.send("note", message=note)
    phone.context.set_offline(False)
    expect(phone.locator(".log [data-type=note]")).to_have_count(3)
    assert sorted(phone.locator(".log [data-type=note]").all_inner_texts()) == sorted(notes)

    # The next connection is neither answered nor refused.
    phone.route("**/stream?*", lambda _: None)
    with phone.expect_request("**/stream?*"):
        phone.evaluate("dispatchEvent(new Event('online'))")
    button(phone, "Roll dice").click()
    dialog(phone).get_by_role("textbox", name="Dice").fill("1d6")
    play(phone, button(dialog(phone), "Roll dice"))
    catch_up(table, phone)
    assert len(table.events("rolled")) == 1
    phone.unroute_all(behavior="ignoreErrors")
