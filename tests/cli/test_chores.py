"""The commands that an operator or a GM runs beside the service."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from arbitre.cli import main
from tests.rest.table import SHEET, Table, client
from tests.support.nodes import ADMIN_KEY, Node
from tests.support.processes import free_port

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def node():
    with Node() as node:
        yield node


@pytest.fixture
def table(node):
    with Table(node.url) as table:
        yield table


@pytest.fixture
def arbitre(table, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    variables = {
        "ARBITRE_URL": table.url,
        "ARBITRE_TOKEN": table.tokens["gm"],
        "ARBITRE_ADMIN_KEY": ADMIN_KEY,
        "ARBITRE_DATABASE_URL": f"sqlite:///{tmp_path}/arbitre.db",
        "NO_PROXY": "*",
    }
    return lambda *arguments: CliRunner().invoke(main, arguments, env=variables)


def seat_of(table, output):
    with client(table.url, re.search(r"#token=(\S+)", output)[1]) as http:
        return http.get("/v1/me").json()


def test_import_goes_on_past_a_broken_file_and_names_its_fault(arbitre, table):
    Path("broken.json").write_text(json.dumps({"name": "X", "sheet": SHEET | {"void": 99}}))
    Path("akira.json").write_text(json.dumps({"name": "Akira", "sheet": SHEET}))
    result = arbitre("import", "broken.json", "akira.json", "--seat", table.seats["player"])
    assert result.exit_code == 1
    assert re.search("broken.json: refused.*/void", result.stderr)
    (stored,) = table.get(f"{table.campaign}/characters").json()["items"]
    assert (stored["name"], stored["seat"]) == ("Akira", table.seats["player"])


def test_an_export_is_restored_as_a_new_campaign(arbitre, table):
    table.start_fight()
    assert arbitre("export", "copy.jsonl").exit_code == 0
    me = seat_of(table, arbitre("restore", "copy.jsonl").stdout)
    assert (me["seat"]["role"], me["campaign"]["name"]) == ("gm", "Friday night")
    assert me["campaign"]["current_encounter"] not in (None, table.encounter_id)


def test_a_truncated_export_is_refused(arbitre):
    lines = arbitre("export", "-").stdout_bytes.splitlines(keepends=True)
    Path("short.jsonl").write_bytes(b"".join(lines[:-1]))
    result = arbitre("restore", "short.jsonl")
    assert result.exit_code == 1
    assert "truncated" in result.stderr


def test_a_failed_export_leaves_the_earlier_copy(arbitre, table):
    Path("copy.jsonl").write_text("last week")
    result = arbitre("export", "copy.jsonl", "--token", table.tokens["player"])
    assert (result.exit_code, "GM" in result.stderr) == (1, True)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"copy.jsonl": "last week"}


def test_a_lost_gm_token_is_replaced(arbitre, table):
    campaign = table.get(table.campaign).json()["id"]
    assert campaign in arbitre("recover").stdout
    me = seat_of(table, arbitre("recover", campaign).stdout)
    assert (me["seat"]["role"], me["campaign"]["id"]) == ("gm", campaign)


def test_a_chore_says_so_when_no_service_runs(arbitre):
    result = arbitre("export", "--url", f"http://127.0.0.1:{free_port()}")
    assert result.exit_code == 1
    assert "Nothing answers" in result.stderr


def test_migrate_makes_the_tables_and_can_run_again(arbitre):
    assert [arbitre("migrate").exit_code for _ in range(2)] == [0, 0]
    with closing(sqlite3.connect("arbitre.db")) as database:
        assert database.execute("select count(*) from campaigns").fetchone() == (0,)


def test_the_committed_schemas_are_those_of_the_code():
    result = CliRunner().invoke(main, ["schemas", str(ROOT), "--check"])
    assert result.exit_code == 0, result.output


def test_the_schema_check_names_what_has_drifted(tmp_path):
    CliRunner().invoke(main, ["schemas", str(tmp_path)])
    (tmp_path / "schema/games/lames/sheet.json").write_text("{}")
    result = CliRunner().invoke(main, ["schemas", str(tmp_path), "--check"])
    assert result.exit_code == 1
    assert re.findall(r"\S+\.json", result.stderr) == [f"{tmp_path}/schema/games/lames/sheet.json"]
