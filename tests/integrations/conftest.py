import pytest

from arbitre.app.hooks import health, outbox
from arbitre.catalog import Catalog
from arbitre.settings import Settings
from brawl import GAME
from tests.integrations.discord_stand_in import Discord
from tests.integrations.discord_table import DiscordTable
from tests.integrations.listeners import Receiver, serving
from tests.rest.table import Table
from tests.support.nodes import ADMIN_KEY


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(outbox, "SWEEP_SECONDS", 0.03)
    monkeypatch.setattr(outbox, "_LONGEST_PAUSE", 0)
    monkeypatch.setattr(health, "BACK_OFF", (0.01, 0.01, 0.01))


@pytest.fixture(scope="package")
def shared_discord():
    with Discord() as discord:
        yield discord


@pytest.fixture
def discord(shared_discord):
    yield shared_discord
    breaches, shared_discord.breaches = shared_discord.breaches, []
    assert breaches == []


@pytest.fixture(scope="module")
def service(shared_discord, tmp_path_factory):
    settings = Settings(
        database_url=f"sqlite:///{tmp_path_factory.mktemp('service')}/arbitre.db",
        admin_key=ADMIN_KEY,
        rate_limit=0,
        webhooks_allow_private=True,
        **shared_discord.settings,
    )
    with serving(settings, Catalog([GAME, *Catalog.built_in().games.values()])) as url:
        yield url


@pytest.fixture
def table(service):
    with Table(service) as table:
        yield table
        table.call("gm", "DELETE", table.campaign)


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def brawl(service, discord):
    with DiscordTable(discord, service, game="brawl") as table:
        yield table
