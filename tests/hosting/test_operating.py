"""What docs/operating.md tells an operator."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import msgspec
import psutil
import pytest
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from arbitre.cli.commands.serve import command as serve
from arbitre.settings import Settings
from tests.rest.table import Table, problem
from tests.support.processes import wait_until

PAGE = (Path(__file__).parents[2] / "docs" / "operating.md").read_text("utf-8")


def test_every_setting_is_listed_with_its_default_and_every_flag():
    listed = dict(re.findall(r"^\| `(ARBITRE_\w+)` \| (.*?) \|", PAGE, re.MULTILINE))
    fields = {f"ARBITRE_{each.name.upper()}": each for each in msgspec.structs.fields(Settings)}
    assert listed.keys() == {*fields, *(option.envvar for option in serve.params if option.envvar)}
    for variable, field in fields.items():
        if field.default not in (None, msgspec.NODEFAULT):
            assert listed[variable] == f"`{str(field.default).lower()}`"
    assert [flag for option in serve.params for flag in option.opts if flag not in PAGE] == []


def test_a_misspelt_proxy_is_refused(sqlite_url):
    variables = {"ARBITRE_DATABASE_URL": sqlite_url, "ARBITRE_TRUSTED_PROXIES": "caddy"}
    result = CliRunner().invoke(serve, env=variables)
    assert "ARBITRE_TRUSTED_PROXIES" in str(result.exception)


def test_a_backup_taken_during_play_is_restored_by_the_printed_commands(
    start_node, database_url, request
):
    variables = {"ARBITRE_DATABASE_URL": database_url, "PATH": os.environ["PATH"]}
    if path := Settings(database_url=database_url).sqlite_path:
        if not shutil.which("sqlite3"):
            pytest.skip("The SQLite shell is missing: apt install sqlite3")
        variables["DATABASE"] = str(path)
    else:
        variables["PATH"] += f":{request.getfixturevalue('postgres').programs}"
    back_up, restore = re.findall(f"^{'sqlite3' if path else 'pg_'}.*", PAGE, re.MULTILINE)
    node = start_node(database_url=database_url)
    with Table(node.url) as table:
        view = table.start_fight()["view"]
        subprocess.run(back_up, shell=True, check=True, cwd=node.folder, env=variables)
        table.note()
        node.kill()
        subprocess.run(restore, shell=True, check=True, cwd=node.folder, env=variables)
        node.start()
        assert table.get(table.encounter).json() == view
        assert table.note()["version"] == view["version"] + 1


def test_readiness_follows_the_database_and_the_log_tells_it_without_a_secret(
    start_node, postgres, postgres_url
):
    url = postgres_url.replace("postgresql://arbitre", "postgres://arbitre:hunter2")
    node = start_node(database_url=f"{url}?sslmode=prefer")
    with Table(node.url) as table:
        table.get(table.encounter, "nobody", params={"token": table.tokens["spectator"]})
        table.get(f"/v1/encounters/{table.tokens['gm']}")
        postgres.stop()
        refusal = table.get("/readyz")
        problem(refusal, 503, "unavailable")
        assert table.get("/healthz").status_code == 200
        postgres.start()
        wait_until(lambda: table.get("/readyz").is_success, "readiness")
    node.stop()
    lines = [json.loads(line) for line in node.output.splitlines() if line.startswith("{")]
    own = [line for line in lines if line.get("request_id") == refusal.headers["x-request-id"]]
    assert own[-1]["status"] == 503
    assert any("database is unavailable" in line.get("message", "") for line in lines)
    for secret in ("hunter2", *filter(None, table.tokens.values())):
        assert secret not in node.output


def test_metrics_add_up_the_workers_and_forget_a_dead_ones_streams(start_node):
    node = start_node("--workers", "2")

    def total(name, **labels):
        text = table.get("/metrics", "admin", headers={"Connection": "close"}).text
        samples = (s for family in text_string_to_metric_families(text) for s in family.samples)
        return sum(
            s.value for s in samples if s.name == name and labels.items() <= s.labels.items()
        )

    with Table(node.url) as table:
        for _ in range(20):
            table.get("/v1/me", headers={"Connection": "close"})
        assert total("arbitre_http_request_duration_seconds_count", route="/v1/me") == 20
        with table.stream() as messages:
            next(messages)
            assert total("arbitre_sse_streams") == 1
            for child in psutil.Process(node.process.pid).children():
                if "--multiprocessing-fork" in child.cmdline():
                    child.kill()
            wait_until(lambda: node.output.count("was replaced") == 2, "new workers")
            assert total("arbitre_sse_streams") == 0
