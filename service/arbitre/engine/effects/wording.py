"""The words, values and facts of an ability, as its description gives them."""

from collections.abc import Mapping, Sequence

from arbitre.engine.effects.glossary import CHANGED, Glossary, Role
from arbitre.engine.effects.model import Value
from arbitre.engine.effects.words import CHOSEN, Comparison, Term, alternatives, terms_of
from arbitre.engine.texts import Text, Texts, label

_SIGNS = {"<=": "≤", ">=": "≥"}


class Wording:
    """Puts words, values and facts into one language, with the texts under `describe`."""

    def __init__(self, glossary: Glossary, texts: Texts) -> None:
        self._glossary = glossary
        self._texts = texts
        self._names: dict[str, Text | str] = {}
        """The words that the ability at hand has named for itself."""
        self._choices: Sequence[str] = ()
        self._chosen: str | None = None
        self._bought: Mapping[str, int] | None = None
        """Known of a lasting effect, as `_chosen` is, and not of an ability on a sheet."""

    def say(self, key: str, /, **values: object) -> str:
        """A value that is empty counts as missing, so that another template is chosen."""
        given = {name: value for name, value in values.items() if value != ""}
        return self._texts.render(Text(f"describe.{key}", **given))

    def word(self, role: Role, word: str) -> str:
        if word == CHOSEN and self._chosen:
            word = self._chosen
        elif word == CHOSEN and self._choices:
            return self._texts.render(self._yet_to_choose(role))
        family, _, id = word.rpartition(".")
        name = self._names.get(word) or self._glossary.name(role, word)
        if name is None and family in ("raises", "chose", "used"):
            choice = self._glossary.name("stat", id) or label(family, id)
            name = Text(f"describe.{family}_word", what=choice)
        return self._texts.render(name or label(role, word))

    def value(self, value: Value) -> str:
        terms, text = self._terms(value), ""
        losses = len(terms) > 1 and all(term.factor < 0 for term in terms)
        for factor, word, divisor in terms:
            term = self.word("number", word) if word else str(abs(factor))
            term = f"{abs(factor)} × {term}" if word and abs(factor) != 1 else term
            text += f" {'−' if factor < 0 and not losses else '+'} {term}"
            text += f" / {divisor}" * (divisor > 1)
        if losses:
            return f"−({text[3:]})"
        return text[3:] if text[1] == "+" else f"−{text[3:]}"

    def conditional(
        self, text: str, when: Sequence[str], unless: Sequence[str], key: str = "conditional"
    ) -> str:
        conjunction = "and_after_or" if any("|" in fact for fact in when) else "and"
        required = self.say(conjunction).join(map(self._fact, when))
        excluded = self.say("or").join(map(self._fact, unless))
        return self.say(key, what=text, when=required, unless=excluded)

    def _fact(self, fact: str) -> str:
        return self.say("or").join(
            f"{self.value(each.left)} {_SIGNS.get(each.sign, each.sign)} {self.value(each.right)}"
            if isinstance(each, Comparison)
            else self.word("fact", each)
            for each in alternatives(fact)
        )

    def _terms(self, value: Value) -> Sequence[Term]:
        """Raises that have been bought are added to its constant."""
        terms = (Term(value),) if isinstance(value, int) else terms_of(value)
        if self._bought is None or not any(map(self._is_settled, terms)):
            return terms
        known = [term for term in terms if not term.word or self._is_settled(term)]
        total = sum(term.of(self._bought.get(term.word, 0) if term.word else 1) for term in known)
        rest = [term for term in terms if term not in known]
        return [Term(total), *rest] if total or not rest else rest

    def _is_settled(self, term: Term) -> bool:
        return (term.word or "").startswith("raises.") and term.word not in self._names

    def _sum(self, value: Value) -> str:
        """A value among other words: in brackets if it has several terms."""
        text = self.value(value)
        return text if len(self._terms(value)) == 1 or text.startswith("−(") else f"({text})"

    def _count(self, value: Value) -> str:
        """A value that comes before a noun, and would run into it if it is in words."""
        text = self._sum(value)
        first, *more = self._terms(value)
        return text if more or not first.word else f"{'−' * (first.factor < 0)}({text.lstrip('−')})"

    def _number(self, value: Value) -> int:
        """What a noun agrees with: a value that is worked out counts as several."""
        first, *more = self._terms(value)
        return 2 if more or first.word else first.factor

    def _changed(self, on: str) -> str:
        on = self._chosen or on if on == CHOSEN else on
        return self.word(next((r for r in CHANGED if self._glossary.name(r, on)), "number"), on)

    def _yet_to_choose(self, role: Role) -> Text:
        """`chosen`, worded as the rest of its family is, if the choices are all of one."""
        family, *others = {word.partition(".")[0] for word in self._choices}
        if others:
            return Text("number.chosen")
        name = Text((f"describe.chosen.{family}", "number.chosen"))
        return Text((f"fact.{family}.*", "fact.chosen"), what=name) if role == "fact" else name
