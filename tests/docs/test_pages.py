import re
from pathlib import Path

import pytest

from tests.docs import library_pages

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted([*ROOT.glob("docs/**/*.md"), *ROOT.glob("clients/*/*.md")])]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)\s]+)", prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_guide_quotes_the_example_game_as_it_is():
    guide = (ROOT / "docs/writing-a-game.md").read_text("utf-8")
    quotes = re.findall(r"<!-- from (\S+) -->\n```python\n(.*?)```", guide, re.DOTALL)
    assert len(quotes) == guide.count("```python")
    for path, code in quotes:
        assert code in (ROOT / "docs" / path).read_text("utf-8")


@pytest.mark.parametrize("page", library_pages.PAGES, ids=lambda page: page.name)
def test_what_is_made_from_the_library_is_up_to_date(page):
    assert page.read_text("utf-8") == library_pages.rewritten(page), "run `make schemas`"
