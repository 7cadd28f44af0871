"""The OpenAPI document, as client generators and validators take it."""

import sys
from importlib import import_module

import pytest
from jsonschema import Draft202012Validator
from openapi_python_client import generate
from openapi_python_client.config import Config, ConfigFile, MetaType


@pytest.fixture
def document(table):
    return table.get("/openapi.json", "nobody").json()


def test_every_example_fits_its_schema(document):
    bodies = [
        media
        for methods in document["paths"].values()
        for operation in methods.values()
        for media in operation.get("requestBody", {}).get("content", {}).values()
        if "examples" in media
    ]
    assert bodies
    for media in bodies:
        validator = Draft202012Validator(media["schema"] | {"components": document["components"]})
        for example in media["examples"].values():
            validator.validate(example["value"])


def test_a_generated_client_plays_a_turn(table, tmp_path, monkeypatch):
    source = tmp_path / "openapi.json"
    source.write_bytes(table.get("/openapi.json").content)
    config = Config.from_sources(
        ConfigFile(post_hooks=[]), MetaType.NONE, source, "utf-8", False, tmp_path / "generated"
    )
    assert generate(config=config) == []
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    generated, models = import_module("generated"), import_module("generated.models")
    send_command = import_module("generated.api.play.send_command")

    table.start_fight()
    attack = models.L5R4Attack(type_="l5r4.attack", actor="akira", target="bandit")
    misses = models.GivenRoll(purpose="attack", values=[1, 2, 3, 2, 1])
    request = models.Request(command=attack, rolls=[misses], end_turn=True)
    options = {"verify_ssl": False, "httpx_args": {"trust_env": False}}
    with generated.AuthenticatedClient(table.url, table.tokens["gm"], **options) as client:
        reply = send_command.sync(table.encounter_id, client=client, body=request)
        refusal = send_command.sync(table.encounter_id, client=client, body=request)

    rolled = next(event for event in reply.events if isinstance(event, models.Rolled))
    assert (rolled.formula, rolled.total, rolled.success) == ("5k3", 7, False)
    assert reply.view.turn.active == ["bandit"]
    assert reply.view.combatants[0].details.armor_tn == 20
    assert refusal.code == "rule_violation"
