import pytest
from graphql import build_schema

from tests.guarantees.campaign import Campaign
from tests.rest.table import client
from tests.support.nodes import Node


@pytest.fixture(scope="package")
def node():
    """Discord is set up. Its address, like every webhook's here, is the node's own."""
    discord = {"application_id": "1", "public_key": "0" * 64, "bot_token": "planted-bot-token"}
    node = Node(webhooks_allow_private=True, **{f"discord_{k}": v for k, v in discord.items()})
    node.settings["discord_api_url"] = f"{node.url}/discord-api"
    with node:
        yield node


@pytest.fixture(scope="package")
def schema(node):
    with client(node.url) as http:
        return build_schema(http.get("/graphql").text)


@pytest.fixture
def table(node):
    with Campaign(node.url) as table:
        yield table
