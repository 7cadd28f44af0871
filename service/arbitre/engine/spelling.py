"""Names and numbers as people type them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable

from arbitre.engine.records import tidy
from arbitre.engine.texts import Texts

_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,15}(?:[.,][0-9]{1,20})?|[.,][0-9]{1,20})")
_GROUPED = re.compile(r"(?<=[0-9]) (?=[0-9]{3}(?![0-9]))|(?<=[+-]) ")
_AMBIGUOUS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "vrai", "oui"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "faux", "non"), False),
}


def slug(name: str) -> str:
    """Lower snake case with no accents: `Armes d’hast` gives `armes_d_hast`."""
    letters = unicodedata.normalize("NFKD", name).casefold().replace("œ", "oe").replace("æ", "ae")
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "_".join(re.findall(r"[^\W_]+", bare))


def fold(name: str) -> str:
    """What all the spellings of a name share: `No-Dachi`, `nodachi` and `no_dachi` fold alike."""
    return slug(name).replace("_", "")


def read_number(text: str) -> float | None:
    """`6.5`, `6,5`, `+5` or `1 000`. Not `1,000`, which is one in Paris and a thousand in Leeds."""
    plain = " ".join(unicodedata.normalize("NFKC", text).split())
    plain = _GROUPED.sub("", plain.replace("−", "-").replace("–", "-"))
    if not _NUMBER.fullmatch(plain) or _AMBIGUOUS.fullmatch(plain):
        return None
    return tidy(float(plain.replace(",", ".")))


def read_truth(text: str) -> bool | None:
    return _TRUTHS.get(text.strip().casefold())


class Vocabulary:
    """Finds ids from their labels, in any language. Every template of an entry is a label."""

    def __init__(self, catalogues: Iterable[Texts]) -> None:
        self._meanings: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
        for texts in catalogues:
            for key, labels in texts.entries.items():
                family, _, id = key.rpartition(".")
                for label in (id, *labels):
                    self._meanings[fold(label)].add((family, id))

    def in_family(self, word: str, family: str) -> str | None:
        """The one id of this family that a word names."""
        meanings = self._meanings.get(fold(word), ())
        return _meant(word, {id for each, id in meanings if each == family})

    def among(self, word: str, ids: Collection[str]) -> str | None:
        """The one id of these that a word names."""
        if word in ids:
            return word
        folded = fold(word)
        labelled = {id for _, id in self._meanings.get(folded, ()) if id in ids}
        return _meant(word, labelled | {id for id in ids if fold(id) == folded})


def _meant(word: str, ids: set[str]) -> str | None:
    """An id's own spelling comes before another's label."""
    found = {id for id in ids if fold(id) == fold(word)} or ids
    return found.pop() if len(found) == 1 else None
