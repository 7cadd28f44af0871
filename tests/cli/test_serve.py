"""`arbitre serve`, as a real process."""

import json
import re
import socket
import stat
import subprocess
import time

import pytest
from click.testing import CliRunner

from arbitre.cli import main
from arbitre.cli.network import lan_address
from tests.rest.table import Table, client, created, problem
from tests.support.nodes import ADMIN_KEY, Node


def links(node):
    """The tokens of each printed fight, by its encounter."""
    banner = node.output.rpartition("Arbitre is at")[2]
    fights = re.findall(r"encounter (\w+):.*\n((?:.*#token=.*\n)+)", banner)
    return {encounter: re.findall(r"#token=(\S+)", lines) for encounter, lines in fights}


@pytest.fixture(scope="module")
def demo():
    with Node("--demo", admin_key=None) as node:
        yield node


def test_the_demo_seats_a_gm_players_and_a_spectator_at_a_fight_in_each_game(demo):
    games = []
    for encounter, tokens in links(demo).items():
        roles = []
        for token in tokens:
            with client(demo.url, token) as http:
                view = http.get(f"/v1/encounters/{encounter}").json()
                roles.append(http.get("/v1/me").json()["seat"]["role"])
            assert view["phase"] == "combat"
        assert re.fullmatch("gm (player )+spectator", " ".join(roles))
        games.append(view["game"])
    assert games == ["l5r4", "lames", "sangfroid", "souffle"]


def test_the_printed_curl_lines_work(demo):
    watch, read, actions, play = re.findall(r"^  (curl .*)", demo.output, re.MULTILINE)[:4]

    def run(line):
        command = f"exec {line} --silent --fail-with-body --noproxy '*' --max-time 60"
        return subprocess.Popen(command, shell=True, stdout=subprocess.PIPE, text=True)

    def answer(line):
        with run(line) as curl:
            output = curl.communicate()[0]
        assert curl.returncode == 0, output
        return json.loads(output)

    with run(watch) as watcher:
        try:
            assert watcher.stdout.readline() == "event: snapshot\n"
            version = answer(read)["version"]
            assert answer(actions)["items"]
            assert answer(play)["version"] == version + 1
            assert f"id: {version + 1}\n" in watcher.stdout
        finally:
            watcher.kill()


def test_the_admin_key_is_printed_as_a_link_and_kept_private(demo):
    key = re.search(rf"{demo.url}/#admin=(\S+)", demo.output)[1]
    with client(demo.url, key) as http:
        assert len(http.get("/v1/campaigns").json()["items"]) == 4
    for name in ("admin-key", "demo-tokens"):
        assert stat.S_IMODE((demo.folder / f"arbitre.db.{name}").stat().st_mode) == 0o600


def test_after_a_kill_the_fights_are_where_they_were_with_their_prompts_and_tokens(demo):
    fights = links(demo)
    encounter, (gm, *_) = next(iter(fights.items()))
    path = f"/v1/encounters/{encounter}"
    with client(demo.url, gm) as http:
        pc = next(each for each in http.get(path).json()["combatants"] if each["kind"] == "pc")
        blow = {"command": {"type": "damage", "target": pc["id"], "amount": 12}}
        before = http.post(f"{path}/commands", json=blow).json()["view"]
        soak = next(each for each in before["prompts"] if each["combatant"] == pc["id"])
        demo.kill()
        demo.start()
        assert links(demo) == fights
        assert len(set(re.findall(r"#admin=(\S+)", demo.output))) == 1
        assert http.get(path).json() == before
        spend = {"command": {"type": "answer", "prompt": soak["id"], "choice": "spend"}}
        after = http.post(f"{path}/commands", json=spend).json()["view"]
        assert soak not in after["prompts"]


@pytest.mark.parametrize("workers", ["1", "2"])
def test_sigterm_ends_open_streams_and_exits_cleanly(start_node, workers):
    node = start_node("--workers", workers, "--open")
    with Table(node.url) as table, table.stream() as messages:
        next(messages)
        anyones = {"name": "Anyone's", "rules": {"game": "l5r4"}}
        created(table.call("nobody", "POST", "/v1/campaigns", json=anyones))
        problem(table.get("/v1/campaigns", "nobody"), 401, "unauthenticated")
        asked = time.monotonic()
        assert node.stop() == 0
        assert time.monotonic() - asked < 10
        assert list(messages) == []
    assert '"level":"error"' not in node.output
    assert ADMIN_KEY not in node.output


@pytest.mark.parametrize(
    ("variables", "words"),
    [
        ({}, "another --port"),
        ({"ARBITRE_DATABASE_URL": "mysql://localhost/arbitre"}, "ARBITRE_DATABASE_URL"),
        ({"ARBITRE_RATE_LIMIT": "plenty"}, "ARBITRE_RATE_LIMIT"),
    ],
)
def test_a_start_up_error_says_what_to_set(sqlite_url, variables, words):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = ["serve", "--port", str(taken.getsockname()[1])]
        result = CliRunner().invoke(
            main, arguments, env={"ARBITRE_DATABASE_URL": sqlite_url} | variables
        )
    assert result.exit_code == 1
    assert words in result.stderr


def test_the_lan_address_is_the_home_networks_rather_than_a_bridges():
    assert lan_address(["127.0.0.1", "172.17.0.1", "192.168.1.20"]) == "192.168.1.20"
    assert lan_address(["127.0.0.1", "169.254.3.4", "172.20.10.2"]) == "172.20.10.2"
