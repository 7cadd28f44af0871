import pytest

from arbitre.catalog import Catalog


@pytest.fixture(scope="package")
def catalog():
    return Catalog.built_in()
