"""The catalog's texts, beside the engine's and a game's."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from arbitre.engine.errors import Problem
from arbitre.engine.game import Game
from arbitre.engine.records import Language
from arbitre.engine.texts import Texts, read_catalogue


@cache
def texts(language: Language, game: Game | None = None) -> Texts:
    others = game.texts[language].entries if game else read_catalogue("arbitre.engine", language)
    return Texts(language, {**others, **read_catalogue("arbitre.catalog", language)})


@contextmanager
def worded(language: Language, game: Game | None = None) -> Iterator[None]:
    """Put a problem into words on its way out."""
    try:
        yield
    except Problem as problem:
        problem.detail = texts(language, game).render(problem.detail)
        raise
