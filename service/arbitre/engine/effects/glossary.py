"""The words that a game's abilities may use. A word exists if the catalogue has a label for it."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar, Literal

from arbitre.engine.effects.reading import Reader
from arbitre.engine.effects.words import GIVER, LOWEST, TARGET
from arbitre.engine.texts import Text, label, read_catalogue

Role = Literal[
    "purpose",
    "stat",
    "switch",
    "fact",
    "number",
    "point",
    "resource",
    "price",
    "source",
    "takes",
    "until",
    "condition",
    "trait",
    "skill",
]
"""What a word is used as. Its label is `<role>.<word>`, and a price has that of its resource."""

CHANGED: tuple[Role, ...] = ("purpose", "stat", "switch")
"""What a modifier can be `on`."""

_TURN_POINTS = ("combat_start", "round_start", "turn_start", "turn_end", "round_end")


class Glossary:
    """Finds a word's label.

    `fact.stance.*` is a template for every `stance.<id>`, with the label of that id as `{what}`.
    """

    solitary: ClassVar[tuple[str, ...]] = ()
    """What is read from its holder alone, so that no option and no other party bears on it."""
    bare: ClassVar[tuple[str, ...]] = _TURN_POINTS
    """The points, and those of the solitary words, at which no fact of a roll is known."""
    unnamed: ClassVar[tuple[str, ...]] = ()
    """What no command or prompt takes an option for, so that only an automatic one counts."""
    reserved: ClassVar[tuple[str, ...]] = ("custom", "ability")
    """The conditions that stand for something else, and that an ability cannot give."""
    amounts: ClassVar[tuple[str, ...]] = ("damage", "healing", "ability", "initiative")
    """The rolls that have no target number."""

    collector: Reader | None = None
    """If it is set, words about a roll are refused where there is none."""

    def __init__(self, package: str, families: Mapping[str, tuple[str, ...]] | None = None) -> None:
        """`families` says where else the ids of a family of words have their labels."""
        self._package = package
        self._families = families or {}

    def name(self, role: Role, word: str) -> Text | None:
        if (key := f"{role}.{word}") in self._keys and not word.endswith("*"):
            return Text(key)
        for prefix in (TARGET, GIVER, LOWEST) if role == "number" else (TARGET,) * (role == "fact"):
            rest = word.removeprefix(prefix)
            if rest != word and not rest.startswith(prefix) and (name := self.name(role, rest)):
                return Text(f"describe.{prefix}{role}", what=name)
        if role in ("trait", "skill"):
            return self.argument(role, word)
        family, _, id = word.partition(".")
        if (key := f"{role}.{family}.*") in self._keys and (what := self.argument(family, id)):
            return Text(key, what=what)
        return None

    def knows(self, role: Role, word: str) -> bool:
        """Whether an ability may use it so. A game overrides it to rule out some with a label."""
        return self.name("resource" if role == "price" else role, word) is not None

    def is_of_a_combatant(self, role: Role, word: str) -> bool:
        """Whether a fact or a number is read from someone, and not from the roll at hand."""
        if self.collector is None:
            return True
        read = self.collector.facts if role == "fact" else self.collector.numbers
        return word.partition(".")[0] in read

    def argument(self, family: str, id: str) -> Text | None:
        """The label of what follows a family's dot. A game overrides it for open families."""
        keys = (f"{labels}.{id}" for labels in self._families.get(family, (family,)))
        return next((Text(key) for key in keys if key in self._keys), None)

    def words(self, role: Role) -> list[str]:
        """All those of a role that can be listed."""
        found = self.arguments(role) if role in ("trait", "skill") else self._expanded(role)
        return [word for word in found if self.knows(role, word)]

    def is_family(self, family: str) -> bool:
        return any(key.endswith(f".{family}.*") for key in self._keys)

    def choice(self, word: str) -> Text:
        """The name of one of an ability's `choices`."""
        family, _, id = word.partition(".")
        name = self.argument(family, id) or self.name("stat", word)
        return name or label("chose", word.removesuffix(".*"))

    def arguments(self, family: str) -> list[str]:
        return [
            id for labels in self._families.get(family, (family,)) for id in self._under(labels)
        ]

    def _expanded(self, role: Role) -> list[str]:
        found = []
        for word in self._under("resource" if role == "price" else role):
            family = word.removesuffix(".*")
            found += (
                [word] if family == word else [f"{family}.{id}" for id in self.arguments(family)]
            )
        return found

    def _under(self, prefix: str) -> list[str]:
        return self._by_prefix.get(prefix, [])

    @cached_property
    def _by_prefix(self) -> dict[str, list[str]]:
        """What follows each dot of each key, by what comes before it."""
        rests = defaultdict(list)
        for key in self._keys:
            for dot in re.finditer(r"\.", key):
                rests[key[: dot.start()]].append(key[dot.end() :])
        return rests

    @cached_property
    def _keys(self) -> dict[str, None]:
        keys = dict.fromkeys(read_catalogue("arbitre.engine", "en"))
        try:
            return keys | dict.fromkeys(read_catalogue(self._package, "en"))
        except FileNotFoundError:
            return keys | dict.fromkeys(read_catalogue(self._package, "fr"))
