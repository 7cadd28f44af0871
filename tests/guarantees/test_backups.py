"""A database put back from a backup, under nodes that remember what came after."""

import pytest

from tests.guarantees.campaign import Campaign
from tests.rest.table import client
from tests.support.processes import wait_until


def test_nodes_forget_what_a_restored_database_never_knew(two_nodes, postgres, postgres_url):
    here, there = two_nodes
    name = postgres_url.rpartition("/")[2]

    def administer(*statements):
        for statement in statements:
            postgres.sql(postgres.url("postgres"), statement)

    def elsewhere(who):
        with client(there.url, table.tokens[who]) as http:
            return http.get(table.encounter)

    def wait_for_both():
        wait_until(lambda: table.get(table.encounter).is_success, "one node")
        wait_until(lambda: elsewhere("gm").is_success, "the other")

    with Campaign(here.url) as table:
        table.join("Akira")
        administer(
            f"ALTER DATABASE {name} ALLOW_CONNECTIONS false",
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'",
            f"CREATE DATABASE {name}_backup TEMPLATE {name}",
            f"ALTER DATABASE {name} ALLOW_CONNECTIONS true",
        )
        wait_for_both()
        table.seat("late")
        table.join("Lost")
        assert elsewhere("late").json()["version"] == 2

        with table.stream() as messages:
            assert next(messages)[1] == "2"
            # Frozen, so that it never sees the log shorter than it remembers.
            with there.frozen():
                administer(
                    f"DROP DATABASE {name} WITH (FORCE)",
                    f"ALTER DATABASE {name}_backup RENAME TO {name}",
                )
                with pytest.raises(StopIteration):
                    next(messages)
                with table.stream(after=2) as resumed:
                    assert next(resumed)[:2] == ("snapshot", "1")
                table.join("Found")
                table.call("gm", "DELETE", f"{table.campaign}/seats/{table.seats['rival']}")
        wait_for_both()
        assert [c["name"] for c in elsewhere("gm").json()["combatants"]] == ["Akira", "Found"]
        assert [elsewhere(who).status_code for who in ("late", "rival")] == [401, 401]
