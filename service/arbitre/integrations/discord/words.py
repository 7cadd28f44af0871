"""The bot's own texts."""

from functools import cache

from arbitre.engine.records import Language
from arbitre.engine.texts import Text, Texts, read_catalogue


@cache
def _texts(language: Language) -> Texts:
    return Texts(language, read_catalogue(__package__, language), strict=True)


def say(language: Language, key: str, /, **values: object) -> str:
    """The result is Markdown: pass users' text through `plain` first."""
    return _texts(language).render(Text(key, **values))
