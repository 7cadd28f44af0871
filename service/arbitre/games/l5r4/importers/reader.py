"""The base of the importers, and the texts that they word their errors with."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any

from arbitre.engine import Imported, Invalid, Language, Texts, read_catalogue
from arbitre.games.l5r4.importers.draft import Draft
from arbitre.games.l5r4.importers.fields import Field
from arbitre.games.l5r4.options import Rules


class Reader(ABC):
    """An `Importer` that fills a draft, and words its own errors."""

    options: tuple[str, ...] = ()

    @abstractmethod
    def recognises(self, data: Mapping[str, Any]) -> bool: ...

    @abstractmethod
    def fill(self, draft: Draft, file: Field, options: Field) -> Imported: ...

    def read(
        self, data: Mapping[str, Any], rules: Rules, options: Mapping[str, str], language: Language
    ) -> Imported:
        with worded_in(language) as texts:
            return self.fill(Draft(rules, texts), Field(data), Field(options))


@contextmanager
def worded_in(language: Language) -> Iterator[Texts]:
    """The importers' texts. An error is worded on its way out, since the game's lack its key."""
    texts = _texts_in(language)
    try:
        yield texts
    except Invalid as invalid:
        invalid.detail = texts.render(invalid.detail)
        raise


@cache
def _texts_in(language: Language) -> Texts:
    own = read_catalogue("arbitre.games.l5r4.importers", language)
    return Texts(language, read_catalogue("arbitre.engine", language) | own)
