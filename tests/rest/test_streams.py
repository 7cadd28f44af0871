"""Server-sent events."""

import re
from itertools import islice

import pytest

from tests.rest.table import Table, problem
from tests.support.processes import wait_until


def heads(messages, count):
    return [(event, id) for event, id, _ in islice(messages, count)]


def test_a_snapshot_comes_first_then_each_version_as_its_reader_sees_it(table):
    with table.stream(who="gm") as messages:
        event, id, snapshot = next(messages)
        assert (event, id, snapshot["view"]) == ("snapshot", "0", table.get(table.encounter).json())
        reply = table.note("Two\n\nlines")
        event, id, update = next(messages)
        assert (event, id) == ("update", "1")
        assert (update["events"], update["view"]) == (reply["events"], reply["view"])


@pytest.mark.parametrize(
    "cursor",
    [
        {"after": 1},
        {"headers": {"Last-Event-ID": "1"}},
        {"headers": {"Last-Event-ID": "1"}, "after": 0},
    ],
)
def test_a_stream_resumes_with_no_gap_and_no_repeat(table, cursor):
    for _ in range(3):
        table.note()
    with table.stream(**cursor) as messages:
        table.note()
        assert heads(messages, 3) == [("update", "2"), ("update", "3"), ("update", "4")]


@pytest.mark.parametrize("last", ["2", "9" * 40, "-1", "nonsense"])
def test_a_cursor_that_leads_nowhere_gets_a_snapshot(table, last):
    table.note()
    with table.stream(headers={"Last-Event-ID": last}) as messages:
        assert heads(messages, 1) == [("snapshot", "1")]


def test_a_campaigns_stream_resumes_and_moves_on_to_the_next_encounter(table):
    table.note()
    first = table.encounter_id
    with table.stream(table.campaign, headers={"Last-Event-ID": f"{first}:0"}) as messages:
        assert heads(messages, 1) == [("update", f"{first}:1")]
        second = table.create("encounters", name="The inn")["id"]
        assert heads(messages, 1) == [("snapshot", f"{second}:0")]


def test_a_stream_carries_actions_and_french_when_asked(table):
    with table.stream(who="gm", actions="true", lang="fr") as messages:
        assert "note" in {action["type"] for action in next(messages)[2]["actions"]}
        table.note()
        french = table.get(f"{table.encounter}/history?after=0&lang=fr").json()["items"][0]
        assert next(messages)[2]["events"] == french["events"]


def test_revoking_a_seat_ends_its_stream(table):
    with table.stream() as messages:
        next(messages)
        table.call("gm", "DELETE", f"{table.campaign}/seats/{table.seats['spectator']}")
        assert list(messages) == []
    problem(table.get(f"{table.encounter}/stream", "spectator"), 401, "unauthenticated")


def test_a_client_that_leaves_is_forgotten(table):
    def open_streams(count):
        return f"arbitre_sse_streams {count}.0" in table.get("/metrics", "admin").text

    with table.stream() as messages:
        next(messages)
        wait_until(lambda: open_streams(1), "one stream")
    wait_until(lambda: open_streams(0), "no stream")


def test_whoever_must_wait_is_told_in_a_way_that_their_client_obeys(start_node):
    with Table(start_node(rate_limit=1).url) as table:
        answers = (table.get("/v1/me", "spectator") for _ in range(100))
        refused = next(answer for answer in answers if answer.status_code != 200)
        problem(refused, 429, "rate_limited")
        assert int(refused.headers["retry-after"]) >= 1

        def first_line():
            address, headers = f"{table.encounter}/stream", table.authorization("spectator")
            with table.http.stream("GET", address, headers=headers) as response:
                assert response.status_code == 200
                return re.search(r"^retry: (\d+)$", next(response.iter_text()), re.MULTILINE)

        assert int(wait_until(first_line, "the rate limit")[1]) >= 1_000
