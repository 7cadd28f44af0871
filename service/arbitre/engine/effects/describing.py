"""An ability in words, made from its data so that it cannot disagree with what happens."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from arbitre.engine.effects.model import (
    UNITS,
    Ability,
    Activation,
    Effect,
    Grant,
    Lasting,
    Lasts,
    Operation,
    Option,
    Purchase,
    Quantity,
    Side,
    Test,
    Trigger,
    Uses,
    Value,
)
from arbitre.engine.effects.wording import Wording
from arbitre.engine.effects.words import split
from arbitre.engine.texts import Text, label

_LETTERS = "XYZWVUTSRQPN"


class Describer(Wording):
    """Puts the parts of abilities into sentences."""

    def ability(self, ability: Ability) -> Iterator[str]:
        """Its sentences, without their capitals and full stops."""
        yield from self._choose(ability.choices)
        yield from map(self._effect, ability.modifiers)
        yield from map(self._option, ability.options)
        yield from map(self._trigger, ability.triggers)
        if ability.activate:
            yield from self.activation(ability.activate, "activate")

    def lasting(self, effect: Lasting) -> Iterator[str]:
        """The sentences of what an ability has left on someone, with what was chosen and bought."""
        self._chosen, self._bought = effect.origin.chosen, effect.origin.numbers
        yield from map(self._effect, effect.modifiers)
        yield from map(self._option, effect.options)
        yield from map(self._trigger, effect.triggers)
        if effect.shake_off:
            yield self.say("shake_off", test=self._test(effect.shake_off))
        if effect.activate:
            yield from self.activation(effect.activate, "activate")

    def activation(self, activation: Activation, verb: str) -> Iterator[str]:
        yield from self._name_purchases(activation.raises)
        choose = list(self._choose(activation.choices))
        aim = activation.targets
        terms = (
            activation.action and self.word("takes", activation.action),
            *self._price(activation.pays, activation.uses),
            self.say("judged") if activation.judged else "",
            self.say("toggle") if activation.toggle else "",
            self._targets(aim.most, oneself=aim.oneself) if aim else "",
        )
        head = self.say(verb, terms=", ".join(filter(None, terms)))
        yield self.conditional(head, activation.when, activation.unless)
        yield from choose
        if activation.roll:
            yield self.say("roll", test=self._test(activation.roll))
        if activation.shared:
            yield self.say("shared", amount=self._quantity(activation.shared))
        aimed = aim is not None
        yield from self._operations(activation.does, aimed=aimed)
        if lasting := self._grant(activation, activation.triggers):
            yield self._to(lasting, activation.to, aimed=aimed)
        for failure in self._operations(activation.fails, aimed=aimed):
            yield self.say("fails", what=failure)
        if for_sale := tuple(self._purchase(each) for each in activation.raises if each.cost):
            yield self.say("raises", what=for_sale)

    def _effect(self, effect: Effect) -> str:
        names = tuple(map(self._changed, split(effect.on)))
        text = self.say("effect", on=names, parts=", ".join(self._parts(effect)))
        text = self._idiom(effect) or text
        text = self.say("theirs", what=text) if effect.theirs else text
        return self.conditional(text, effect.when, effect.unless)

    def _idiom(self, effect: Effect) -> str | None:
        """A game's own phrase for a bare limit, such as `at_most.attack_cost.1`."""
        for part, bound in (("at_least", effect.at_least), ("at_most", effect.at_most)):
            if bound is not None and len(list(self._parts(effect))) == 1:
                phrases = self._texts.family(part)
                found = tuple(phrases.get(f"{on}.{bound}") for on in split(effect.on))
                return self.say("effect", on=found) if all(found) else None
        return None

    def _parts(self, effect: Effect) -> Iterator[str]:
        rolled, kept = effect.rolled, effect.kept
        if isinstance(rolled, int) and isinstance(kept, int) and rolled * kept >= 0:
            if rolled or kept:
                yield ("−" if min(rolled, kept) < 0 else "+") + self._pool(abs(rolled), abs(kept))
        else:
            for part, dice in (("rolled", rolled), ("kept", kept)):
                if dice:
                    count = _signed(self._count(dice))
                    yield self.say(part, value=count, number=self._number(dice))
        if effect.flat:
            yield _signed(self._sum(effect.flat))
        if effect.tn:
            yield self.say("tn", value=_signed(self._sum(effect.tn)))
        if raises := effect.free_raises:
            yield self.say("free_raises", amount=self._count(raises), number=self._number(raises))
        if effect.at_most is not None and effect.at_least == effect.at_most:
            yield self.say("exactly", value=self.value(effect.at_most))
            return
        for part, bound in (("at_least", effect.at_least), ("at_most", effect.at_most)):
            if bound is not None:
                yield self.say(part, value=self.value(bound))

    def _pool(self, rolled: Value, kept: Value) -> str:
        return f"{self._count(rolled)}{self._texts.label('word', 'keep')}{self._count(kept)}"

    def _option(self, option: Option) -> str:
        terms = (
            self._texts.render(option.label or ""),
            *self._price(option.pays, option.uses),
            self.say("repeats", value=self._count(option.repeats)) if option.repeats != 1 else "",
            self.say("once") if option.once else "",
        )
        return self.say(
            "automatic" if option.automatic else "option",
            terms=", ".join(filter(None, terms)),
            what=self.say("semicolon").join(map(self._effect, option.modifiers)),
        )

    def _price(self, pays: Mapping[str, Value], uses: Uses | None) -> Iterator[str]:
        yield from (self._resource(name, amount) for name, amount in pays.items())
        if uses:
            per, times = self.say(f"per.{uses.per}"), self._count(uses.max)
            yield self.say("uses", amount=times, number=self._number(uses.max), per=per)

    def _resource(self, name: str, amount: Value) -> str:
        text = Text(f"resource.{name}", amount=self._count(amount), number=self._number(amount))
        return self._texts.render(text)

    def _trigger(self, trigger: Trigger) -> str:
        points = self.say("or").join(self.word("point", each) for each in split(trigger.at))
        terms = [self.say("judged")] * trigger.judged + [self.say("asks")] * trigger.asks
        terms += self._price(trigger.pays, trigger.uses)
        head = self.conditional(points, trigger.when, trigger.unless)
        names = self._texts.family("other_party")
        others = {names.get(point) for point in split(trigger.at)}
        other = others.pop() if len(others) == 1 else names.get("either")
        what = self.say("semicolon").join(self._operations(trigger.does, aimed=False, other=other))
        return self.say("trigger", at=head, terms=", ".join(terms), what=what)

    def _operations(
        self, operations: Iterable[Operation], *, aimed: bool, other: str | None = None
    ) -> Iterator[str]:
        """`other` names the other party, at a point that has one."""
        for group in _by_terms(operations):
            what = self.say("also").join(self._operation(each, aimed, other) for each in group)
            # After a lasting effect, its terms would read as those of the last modifier.
            key = "provided" if group[0].grant else "conditional"
            yield self.conditional(what, group[0].when, group[0].unless, key)

    def _operation(self, operation: Operation, aimed: bool, other: str | None) -> str:
        what = tuple(self._deeds(operation))
        test = operation.resist and self._test(operation.resist)
        text = self.say("operation", what=what, test=test)
        if other and operation.to == "target":
            text = self.say("to_other", whom=other, what=text)
        return self._to(text, operation.to, aimed=aimed or operation.to == "self")

    def _deeds(self, operation: Operation) -> Iterator[str]:
        if harm := operation.damage:
            sources = tuple(self.word("source", each) for each in harm.source)
            key = "direct_damage" if harm.direct else "damage"
            yield self.say(key, amount=self._quantity(harm), sources=sources)
        if operation.heal:
            yield self.say("heal", amount=self._quantity(operation.heal))
        if change := operation.change:
            amount = self._quantity(change)
            way = "loses" if amount.startswith("−") else "gains"
            number = 2 if change.rolled else self._number(change.flat)
            values = {"amount": amount.removeprefix("−"), "number": number}
            what = Text(f"resource.{change.of}", **values)
            keys = (f"{way}.{change.of}", f"describe.{way}")
            yield self._texts.render(Text(keys, what=what, **values))
        for key, condition in (("condition", operation.condition), ("cure", operation.cure)):
            if condition:
                yield self.say(key, what=self.word("condition", condition))
        if operation.grant:
            yield self._grant(operation.grant)
        if operation.end:
            yield self.say("end")

    def _quantity(self, amount: Quantity) -> str:
        if amount.rolled == 0:
            return self._sum(amount.flat)
        pool = self._pool(amount.rolled, amount.kept or amount.rolled)
        return pool + _signed(self._sum(amount.flat)) if amount.flat else pool

    def _grant(self, grant: Grant, triggers: Sequence[Trigger] = ()) -> str:
        parts = [
            *(self.word("condition", each) for each in grant.conditions),
            *map(self._effect, grant.modifiers),
            *map(self._option, grant.options),
            *map(self._trigger, triggers),
        ]
        if grant.stacks != 1:
            parts.append(self.say("stacks", value=self._count(grant.stacks)))
        if grant.shake_off:
            parts.append(self.say("shake_off", test=self._test(grant.shake_off)))
        lasts = grant.lasts and self._lasts(grant.lasts)
        what = self.say("semicolon").join(parts)
        return self.say("grant", lasts=lasts, what=what) if what or lasts else ""

    def _lasts(self, lasts: Lasts) -> str:
        for unit in UNITS:
            if (length := getattr(lasts, unit)) is not None:
                key = f"lasts.turns_{lasts.edge}" if unit == "turns" else f"lasts.{unit}"
                number = self._number(length)
                return self.say(key, amount=self._count(length), number=number, next=number == 1)
        return self.word("until", lasts.until or "")

    def _test(self, test: Test) -> str:
        tn = None if test.tn is None else self.value(test.tn)
        rival = test.against and self._side(test.against)
        return self.say("test", own=self._side(test), tn=tn, rival=rival)

    def _side(self, side: Side) -> str:
        text = self.say(
            "side",
            trait=self.word("trait", side.trait),
            skill=side.skill and self.word("skill", side.skill),
            emphasis=side.emphasis and label("emphasis", side.emphasis),
        )
        return f"{text} {_signed(self._sum(side.flat))}" if side.flat else text

    def _targets(self, most: Value, *, oneself: bool) -> str:
        key = "area" if most == 200 else "target" if most == 1 else "targets"
        return self.say(key, most=self._count(most), oneself=oneself)

    def _to(self, text: str, recipient: str, *, aimed: bool) -> str:
        return self.say(f"to_{recipient}", what=text) if aimed else text

    def _purchase(self, purchase: Purchase) -> str:
        what = purchase.label or label("raises", purchase.id)
        most = purchase.most if purchase.most < 20 else None
        return self.say("purchase", what=what, cost=purchase.cost or None, most=most)

    def _name_purchases(self, purchases: Sequence[Purchase]) -> Iterator[str]:
        """A number that its user states gets a letter, and a sentence that says what it is."""
        letters = iter(_LETTERS)
        for each in purchases:
            word = f"raises.{each.id}"
            if not each.cost:
                letter = self._names[word] = next(letters)
                yield self.say("stated", letter=letter, what=self._purchase(each))
            elif each.label:
                self._names[word] = Text("describe.raises_named", text=each.label)
            else:
                self._names[word] = self.word("number", word)

    def _choose(self, choices: Sequence[str]) -> Iterator[str]:
        if choices:
            self._choices, self._chosen = choices, None
            *others, last = (self._texts.render(self._glossary.choice(each)) for each in choices)
            yield self.say("choices", others=", ".join(others), last=last)


def _signed(number: str) -> str:
    return number if number.startswith("−") else f"+{number}"


def _by_terms(operations: Iterable[Operation]) -> Iterator[list[Operation]]:
    """Each alone, but among lasting effects in a row, those on the same terms go together."""
    for granting, run in groupby(operations, lambda each: bool(each.grant and not each.resist)):
        groups: dict[object, list[Operation]] = {}
        for index, each in enumerate(run):
            terms = (each.when, each.unless)
            groups.setdefault(terms if granting and any(terms) else index, []).append(each)
        yield from groups.values()
