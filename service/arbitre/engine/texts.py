"""Message catalogues, and the rendering of a message in one language.

An entry is a template, or a list of them of which the first with no missing value is used: that is
how one entry serves both those who may see a number and those who may not. In a template:

    {name}            a name, a number, a list or a nested message
    {name:+}          a number with its sign
    {name:one|many}   the word that agrees with a number or a list
    {name:de}         "de Kenji", "d’Akira"
    {name:dice}       a formula in the language's notation
    {name:?}          nothing, but the template is passed over unless the value is true
    {name:family}     the entry `family.<value>`, or the value itself made readable
"""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from importlib.resources import files
from string import Formatter
from typing import Any

from arbitre.engine.records import Label, Language, tidy

_Template = tuple[tuple[str, str | None, str | None, str | None], ...]
_POOL = re.compile(r"(?<![0-9d!o])([0-9]+)k")
Namer = Callable[[str], str]


class Someone:
    """A value that is rendered as a combatant's name, if the reader may know it."""

    __slots__ = ()
    id: str


class Mention(Someone):
    """A combatant that a text names, given by id."""

    def __init__(self, id: str) -> None:
        self.id = id


class Text:
    """A message not yet in any language. Of several keys, the first in the catalogue is used."""

    __slots__ = ("keys", "values")

    def __init__(self, key: str | tuple[str, ...], /, **values: object) -> None:
        self.keys = (key,) if isinstance(key, str) else key
        self.values = values

    def __repr__(self) -> str:
        return f"Text({self.keys[0]!r})"


@lru_cache(maxsize=4_096)
def label(family: str, id: str) -> Text:
    """The label of something that a sheet may name freely, such as a skill.

    An id with no entry, such as `lore_heraldry`, is worded by any `compound.<family>.lore`.
    """
    head, _, rest = id.partition("_")
    keys = (f"{family}.{id}", f"compound.{family}.{head}", "plain")
    return Text(keys, text=_readable(id), rest=rest or None)


class Texts:
    """One language's catalogue. When `strict`, a missing text raises instead of showing its key."""

    def __init__(
        self, language: Language, entries: Mapping[str, tuple[str, ...]], *, strict: bool = False
    ) -> None:
        self.language = language
        self.entries = entries
        self.strict = strict
        self._templates = {
            key: tuple(tuple(Formatter().parse(template)) for template in templates)
            for key, templates in entries.items()
        }

    def label(self, family: str, id: str) -> str:
        entry = self.entries.get(f"{family}.{id}")
        if entry:
            return entry[0]
        is_compound = f"compound.{family}.{id.partition('_')[0]}" in self.entries
        return self.render(label(family, id)) if is_compound else _readable(id)

    def find(self, family: str, id: str) -> str | None:
        entry = self.entries.get(f"{family}.{id}")
        return entry[0] if entry else None

    def family(self, family: str) -> dict[str, str]:
        prefix = f"{family}."
        return {
            key.removeprefix(prefix): templates[0]
            for key, templates in self.entries.items()
            if key.startswith(prefix)
        }

    def render(self, text: Text | Label | str, name_of: Namer = str) -> str:
        if isinstance(text, str):
            return text
        if isinstance(text, Label):
            return self._spaced(text.of(self.language))
        for key in text.keys:
            for template in self._templates.get(key, ()):
                if (line := self._fill(template, text.values, name_of)) is not None:
                    return line
        if self.strict:
            raise LookupError(f"no {self.language} text fits {text.keys} with {text.values}")
        return text.keys[0]

    def _fill(self, template: _Template, values: Mapping[str, Any], name_of: Namer) -> str | None:
        parts = []
        for literal, name, spec, _ in template:
            parts.append(literal)
            if name is None:
                continue
            value = values.get(name)
            if value is None or value == () or (spec == "?" and not value):
                return None
            parts.append(self._format(value, spec or "", name_of))
        return "".join(parts)

    def _format(self, value: Any, spec: str, name_of: Namer) -> str:
        if not spec and type(value) in (str, int):
            return str(value)
        if spec == "?":
            return ""
        if "|" in spec:
            return self._agree(len(value) if isinstance(value, tuple) else value, spec)
        if spec == "de":
            words = self._format(value, "", name_of)
            return f"d’{words}" if words[:1].lower() in "aàâeéèêiîoôuû" else f"de {words}"
        if isinstance(value, Someone):
            return name_of(value.id)
        if isinstance(value, Text | Label):
            return self.render(value, name_of)
        if isinstance(value, tuple):
            *others, last = (self._format(item, spec, name_of) for item in value)
            return f"{', '.join(others)} {self.label('word', 'and')} {last}" if others else last
        if isinstance(value, (int, float)):
            number = format(tidy(value), "+" if spec == "+" else "")
            return number.replace(".", ",") if self.language == "fr" else number
        if spec == "dice":
            keep = self.label("word", "keep")
            return _POOL.sub(lambda pool: pool[1] + keep, str(value))
        return self.label(spec, value) if spec else str(value)

    def _spaced(self, words: str) -> str:
        return _unbreakable(words) if self.language == "fr" else words

    def _agree(self, number: float, spec: str) -> str:
        one, many = spec.split("|")
        singular = abs(number) < 2 if self.language == "fr" else abs(number) == 1
        return one if singular else many


def read_catalogue(package: str, language: Language) -> dict[str, tuple[str, ...]]:
    """The entries of a package's `locale/<language>.toml`, under dotted keys.

    Those of any `locale/<chapter>.<language>.toml` are added.
    """
    folder, name = files(package) / "locale", f"{language}.toml"
    chapters = sorted(each.name for each in folder.iterdir() if each.name.endswith(f".{name}"))
    entries: dict[str, tuple[str, ...]] = {}
    for source in (folder / each for each in (name, *chapters)):
        try:
            entries.update(_flatten(tomllib.loads(source.read_text("utf-8-sig"))))
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise ValueError(f"{source} is not TOML in UTF-8: {error}") from None
    if language != "fr":
        return entries
    return {key: tuple(map(_unbreakable, templates)) for key, templates in entries.items()}


def _unbreakable(french: str) -> str:
    """French spaces its high punctuation, which a narrow screen must not wrap alone."""
    return re.sub(r" (?=[:;?!»])|(?<=«) ", "\N{NO-BREAK SPACE}", french)


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, tuple[str, ...]]]:
    for key, entry in table.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{key}.")
        else:
            yield prefix + key, (entry,) if isinstance(entry, str) else tuple(entry)


def _readable(id: str) -> str:
    words = id.replace("_", " ")
    return words[:1].upper() + words[1:]
