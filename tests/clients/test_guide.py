"""The snippets of docs/integrating.md, as they are printed."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.nodes import ADMIN_KEY
from tests.support.processes import wait_until

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "integrating.md").read_text("utf-8")
ENVIRONMENT = os.environ | {"no_proxy": "*", "NO_PROXY": "*"}


def snippets(language):
    return re.findall(rf"^```{language}\n(.*?)^```", GUIDE, re.DOTALL | re.MULTILINE)


def run(folder, *command, **variables):
    # Into files, because a stream that the guide leaves open would hold a pipe.
    output, errors = folder / "output", folder / "errors"
    with output.open("w") as stdout, errors.open("w") as stderr:
        options = {"cwd": folder, "env": ENVIRONMENT | variables, "timeout": 180}
        done = subprocess.run(command, stdout=stdout, stderr=stderr, check=False, **options)
    assert done.returncode == 0, output.read_text("utf-8") + errors.read_text("utf-8")
    return output.read_text("utf-8")


@pytest.fixture
def project(repository, tmp_path):
    """A reader's folder, with the packages installed."""
    (tmp_path / "node_modules").symlink_to(repository / "node_modules")
    return tmp_path


@contextmanager
def bot(table, who):
    command = [sys.executable, DOCS / "examples/bot.py", table.url, table.tokens[who]]
    options = {"env": ENVIRONMENT, "stdout": subprocess.DEVNULL}
    with subprocess.Popen(command, **options) as process:
        try:
            yield
            assert process.poll() is None
        finally:
            process.kill()


def test_every_snippet_is_of_a_kind_that_is_run():
    languages = re.findall(r"^```(\w+)", GUIDE, re.MULTILINE)
    assert [each for each in languages if each != "sh"] == ["python", "js", "ts"]
    assert snippets("python")[0] in (DOCS / "examples/bot.py").read_text("utf-8")


def test_curl_goes_from_nothing_to_a_blow(node, tmp_path):
    if not (shutil.which("curl") and shutil.which("jq")):
        pytest.skip("Install curl and jq: apt-get install curl jq")
    script = "".join(snippets("sh")[:-1])
    output = run(tmp_path, "bash", "-euc", script, URL=node.start().url, ADMIN_KEY=ADMIN_KEY)

    turn, blow, retry, refusal, update, woken = (
        json.loads(line.removeprefix("data: ")) for line in output.splitlines()
    )
    assert (turn["order"], turn["active"]) == (["akira", "bandit"], ["akira"])
    assert blow["said"].startswith("Akira attacks Bandit")
    assert retry == blow
    assert refusal["code"] == "rule_violation"
    assert (update["version"], update["events"][0]["text"]) == (2, blow["said"])
    assert (woken["version"], [each["version"] for each in woken["missed"]]) == (2, [1])
    assert "note" in [action["type"] for action in woken["lesser"]]


def test_the_javascript_hears_its_own_roll(project, table):
    (project / "luck.mjs").write_text(snippets("js")[0])
    output = run(project, "node", "luck.mjs", URL=table.url, TOKEN=table.tokens["player"])
    [event] = table.get(f"{table.encounter}/history?after=0").json()["items"][0]["events"]
    assert (event["formula"], event["text"]) == ("2d6", output.strip())


def test_a_client_generated_by_openapi_typescript_compiles_and_plays(project, table):
    table.start_fight()
    run(project, "bash", "-euc", snippets("sh")[-1], URL=table.url)
    arguments = json.dumps([table.url, table.tokens["player"], table.encounter_id, "akira"])[1:-1]
    (project / "turn.mts").write_text(f"""{snippets("ts")[0]}
        console.log(JSON.stringify([await endTurn({arguments}), await endTurn({arguments})]));
        import type {{ components }} from "./arbitre.js";
        // @ts-expect-error The types are strict enough to want an actor.
        const incomplete: components["schemas"]["AnyCommand"] = {{ type: "end_turn" }};
    """)
    options = ["--strict", "--skipLibCheck", "--module", "nodenext", "--typeRoots", "none"]
    run(project, "node_modules/.bin/tsc", *options, "turn.mts")
    assert json.loads(run(project, "node", "turn.mjs")) == [["bandit"], "rule_violation"]


def test_the_bot_plays_and_answers_across_a_crash(node, table):
    def view():
        return table.get(table.encounter).json()

    table.start_fight()
    with bot(table, "player"):
        wait_until(lambda: view()["version"] > 3, "the bot's attack")
        node.kill()
        node.start()
        table.note("One line\u2028and another")
        assert table.play("damage", target="akira", amount=12)["view"]["prompts"]
        wait_until(lambda: not view()["prompts"], "the bot's answer")

    history = table.get(f"{table.encounter}/history").json()["items"]
    blow, *later = (it["events"] for it in history if it["seat"] == table.seats["player"])
    assert (blow[0]["purpose"], blow[0]["target"]) == ("attack", "bandit")
    assert "prompt_closed" in [event["type"] for events in later for event in events]
