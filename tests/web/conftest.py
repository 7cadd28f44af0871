"""Debian's Chromium, in front of a real service that also has the guide's example game."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.support import PATIENCE, Campaign, NodeWithExample, Screens

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def node():
    with NodeWithExample() as running:
        yield running


# Playwright keeps an event loop running, which must be gone before another module's async tests.
@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium")
    if not program:
        pytest.skip("Install Chromium: apt-get install chromium")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield launched
        launched.close()


@pytest.fixture
def screens(browser, node):
    """Each screen is a device of its own. A script error or a policy violation fails the test."""
    opened = Screens(browser, node.start().url)
    yield opened
    opened.close()
    assert opened.errors == []


@pytest.fixture
def campaign(node):
    return lambda game, **options: Campaign(node.start().url, game, **options)
