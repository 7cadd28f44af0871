"""What each release stored opens whole today. Mend the code when this fails, never the data."""

import json
from contextlib import ExitStack
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.integrations.listeners import Receiver
from tests.releases import deliveries, dumps, sequels
from tests.releases.likeness import differences, facts
from tests.releases.reopened import Imported, Reopened
from tests.rest.table import client
from tests.support.nodes import Node
from tests.support.processes import HOST

HERE = Path(__file__).parent
CAMPAIGNS = sorted(HERE.glob("*/*.json"))
every_campaign = pytest.mark.parametrize(
    "file", CAMPAIGNS, ids=lambda path: f"{path.parent.name}-{path.stem}"
)


class Service(NamedTuple):
    """Today's service on a release's dump, and the receiver of the webhooks in it."""

    node: Node
    receiver: Receiver

    def read(self, file):
        return file.read_text("utf-8").replace(deliveries.ADDRESS, self.receiver.url)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def database(request):
    return request.param


@pytest.fixture(scope="module")
def serve(database, request):
    @cache
    def start(folder):
        node = stack.push(Node(webhooks_allow_private=True))
        service = Service(node, stack.enter_context(Receiver()))
        script = service.read(folder / f"{database}.sql")
        if database == "sqlite":
            dumps.load_sqlite(node.folder / "arbitre.db", script)
        else:
            postgres = request.getfixturevalue("shared_postgres")
            node.settings["database_url"] = url = postgres.create_database()
            dumps.load_postgres(postgres, url, script)
        # The node must be gone before its receiver gives up the port.
        stack.callback(node.kill)
        node.start()
        return service

    with ExitStack() as stack:
        yield start


@every_campaign
def test_a_dump_opens_with_its_tokens_and_keys_and_plays_on(serve, database, file):
    service = serve(file.parent)
    with client(service.node.url) as http:
        campaign = Reopened(http, json.loads(service.read(file)))
        campaign.knows_its_keys()
        assert campaign.call("revoked", "/v1/me").status_code == 401
        campaign.reads_as_it_did()
        for hook in campaign.stored.get("hooks", ()):
            sequels.catch_up(campaign, hook, service.receiver)
        if "code" in campaign.stored:
            sequels.trade_the_code(campaign)
        # Waiting work is the same text in both databases.
        sequels.play_on(campaign, every_wait=database == "sqlite")


@every_campaign
def test_an_export_is_imported_whole_and_plays_on(serve, file):
    service = serve(file.parent)
    with client(service.node.url) as http:
        export = service.read(file.with_suffix(".jsonl"))
        campaign = Imported(http, json.loads(service.read(file)), export)
        campaign.reads_as_it_did()
        sequels.play_on(campaign)


def test_this_version_has_recorded_its_data():
    assert list(HERE.glob(f"{version('arbitre')}/*.json")), "Run `make release-data`."


def test_no_data_holds_an_address_of_the_machine_that_made_it():
    assert [file for file in HERE.glob("[0-9]*/*") if HOST in file.read_text("utf-8")] == []


def test_a_reply_may_grow_and_be_reworded_but_keeps_every_number_id_and_secret():
    then = facts({"id": "a", "text": "Hit.", "total": None, "dice": [{"value": 1}]})
    now = {"id": "a", "text": "A hit!", "total": None, "dice": [{"value": 1, "kept": True}]}
    assert list(differences(then, now)) == []
    for change in ({"id": "b"}, {"total": 9}, {"dice": []}, {"dice": [{"value": True}]}):
        assert len(list(differences(then, now | change))) == 1
    assert list(differences(then, {"id": "a", "total": None})) == ["/dice is gone"]
