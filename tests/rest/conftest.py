import pytest

from tests.rest.table import Table
from tests.support.nodes import Node


@pytest.fixture(scope="package")
def node():
    with Node() as node:
        yield node


@pytest.fixture
def table(node):
    with Table(node.url) as table:
        yield table
