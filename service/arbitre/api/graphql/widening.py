"""Makes the members of a union agree on the fields that they share.

GraphQL refuses `... on A { level } ... on B { level }` if the two types differ at all, even by
nullability. So each such field gets the narrowest type that holds them all. No value changes.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

import strawberry

from arbitre.api.graphql.forms import Either, Enumeration, Form, Kind, Many, Scalar, Thing

_TEXT, _NUMBER = Scalar(str), Scalar(float)
_WIDER = {int: _NUMBER, strawberry.ID: _TEXT}


def widen(eithers: Sequence[Either]) -> None:
    # A record can be in several unions, so that widening it for one unsettles another.
    while True:
        widener = _Widener()
        for either in eithers:
            widener.reconcile(either.members.values())
        if not widener.changed:
            return


class _Widener:
    def __init__(self) -> None:
        self.changed = False
        self._seen: set[frozenset[Thing]] = set()

    def reconcile(self, things: Iterable[Thing]) -> None:
        siblings = frozenset(things)
        if len(siblings) < 2 or siblings in self._seen:
            return
        self._seen.add(siblings)
        namesakes: dict[str, list[Form]] = defaultdict(list)
        for thing in siblings:
            for name, field in thing.fields.items():
                namesakes[name].append(field.form)
        for forms in namesakes.values():
            self._unify(forms)

    def _unify(self, forms: Iterable[Form]) -> None:
        """A number and a list have nothing in common: a client that wants both needs an alias."""
        families: dict[Hashable, list[Form]] = defaultdict(list)
        for form in forms:
            families[_family(form.kind)].append(form)
        for family, alike in families.items():
            kinds = [form.kind for form in alike]
            nullable = any(form.nullable for form in alike)
            differ = any(kind != kinds[0] for kind in kinds)
            for form in alike:
                before = (form.kind, form.nullable)
                form.nullable = nullable
                if differ and isinstance(family, Scalar) and not _is_already(form.kind, family):
                    form.kind = family
                self.changed |= before != (form.kind, form.nullable)
            if family is Many:
                self._unify(kind.item for kind in kinds if isinstance(kind, Many))
            self.reconcile(thing for kind in kinds for thing in _things(kind))


def _family(kind: Kind) -> Hashable:
    match kind:
        case Scalar(type=scalar):
            return _WIDER.get(scalar) or Scalar(scalar)
        case Enumeration():
            return _TEXT
    return Many if isinstance(kind, Many) else Thing


def _is_already(kind: Kind, family: Scalar) -> bool:
    return isinstance(kind, Scalar) and kind.type is family.type


def _things(kind: Kind) -> Iterable[Thing]:
    if isinstance(kind, Either):
        return kind.members.values()
    return [kind] if isinstance(kind, Thing) else []
