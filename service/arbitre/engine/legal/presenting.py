"""Words a rehearsed offer for its viewer, with the hints that its game gave."""

from collections.abc import Iterator

from arbitre.engine.commands.prompts import AskCheck
from arbitre.engine.errors import Problem
from arbitre.engine.legal.forms import FormField, command_of, sends_actor
from arbitre.engine.offers import Hints, Offer
from arbitre.engine.records import tag_of
from arbitre.engine.steps import Command
from arbitre.engine.texts import Text, label
from arbitre.engine.visibility.perspective import Perspective
from arbitre.engine.visibility.views import (
    Action,
    ActionBudget,
    ActionFamily,
    ActionField,
    BriefAction,
    Choice,
    ChoicePrice,
    UnavailableAction,
)


class Presenter:
    """Makes the records of one listing. What takes time to word waits for `explain`."""

    def __init__(self, sight: Perspective, *, explain: bool) -> None:
        self._sight = sight
        self._explain = explain

    def action(
        self, actor: str | None, offer: Offer, fields: list[FormField], limit: int = 0
    ) -> Action:
        kind, hints = command_of(offer), offer.hints
        tag, lengthy = tag_of(kind), hints if self._explain else Hints()
        describe, formula = lengthy.get("description"), lengthy.get("formula")
        return Action(
            type=tag,
            actor=actor,
            sends_actor=sends_actor(actor, kind),
            label=self.label(offer),
            main=offer.main,
            odds=_has_odds(kind),
            fields=tuple(self.field(tag, field, hints) for field in fields),
            family=self._family(hints),
            budget=self._budget(hints["budget"], limit) if limit else None,
            gauges=hints.get("gauges", ()),
            purposes=hints.get("purposes", self._purposes(kind)),
            caution=self._if_written(f"caution.{tag}"),
            advances=hints.get("advances", False),
            description=(describe and describe(self._sight.texts)) or None,
            formula=formula() if formula else None,
            odds_need_numbers=_has_odds(kind) and not kind.veils_odds,
        )

    def brief(
        self, actor: str | None, offer: Offer, example: dict[str, str], targets: tuple[str, ...]
    ) -> BriefAction:
        kind, hints = command_of(offer), offer.hints
        return BriefAction(
            type=tag_of(kind),
            actor=actor,
            label=self.label(offer),
            odds=_has_odds(kind),
            family=self._family(hints),
            gauges=hints.get("gauges", ()),
            advances=hints.get("advances", False),
            example=example,
            targets=targets,
        )

    def unavailable(
        self, actor: str | None, offer: Offer, why: Problem
    ) -> UnavailableAction | None:
        """Nobody misses a lesser action, nor one that belongs to another phase."""
        if not (self._explain and (offer.main or "family" in offer.hints)):
            return None
        if why.rule == "core.phase":
            return None
        return UnavailableAction(
            type=tag_of(command_of(offer)),
            actor=actor,
            label=self.label(offer),
            family=self._family(offer.hints),
            rule=why.rule,
            detail=self._sight.explain(why),
        )

    def field(self, command: str, field: FormField, hints: Hints) -> ActionField:
        say, name, choices = self._sight.say, field.name, field.choices or {}
        usual = label("field", name)
        keys = (f"field_of.{command}.{name}", f"field_of.{field.kind}.{name}", *usual.keys)
        prices = tuple(self._prices(field, hints))
        return ActionField(
            name=name,
            label=say(Text(keys, **usual.values)),
            kind=field.kind,
            required=field.required,
            min=field.min,
            max=field.max,
            choices=tuple(Choice(id=id, label=say(text)) for id, text in choices.items()),
            item_key="id" if field.item else None,
            default=field.default if field.kind == "boolean" or field.default in choices else None,
            cost=1 if name == hints.get("budget") else hints.get("costs", {}).get(name),
            prices=prices,
            count_key=field.item.__struct_fields__[1] if prices and field.item else None,
        )

    def _prices(self, field: FormField, hints: Hints) -> Iterator[ChoicePrice]:
        for id, price in hints.get("prices", {}).get(field.name, {}).items():
            if field.choices and id in field.choices:
                yield ChoicePrice(
                    choice=id,
                    name=self._sight.say(price.name or field.choices[id]),
                    cost=price.cost,
                    min=price.least,
                    max=price.most,
                    description=self._if_written(f"about.{field.name}.{id}"),
                )

    def label(self, offer: Offer) -> str:
        return self._sight.say(offer.label or Text(f"command.{tag_of(command_of(offer))}"))

    def _family(self, hints: Hints) -> ActionFamily | None:
        if (family := hints.get("family")) is None:
            return None
        say = self._sight.say
        return ActionFamily(label=say(family.label), name=say(family.name), main=family.main)

    def _budget(self, field: str, limit: int) -> ActionBudget:
        name, about = self._sight.say(label("field", field)), self._if_written(f"about.{field}")
        return ActionBudget(label=name, description=about, limit=limit, field=field)

    def _purposes(self, kind: type[Command]) -> tuple[str, ...]:
        game = self._sight.game
        kind = game.check_type if kind is AskCheck else kind
        verb = tag_of(kind).rpartition(".")[2]
        return kind.rolls_for or ((verb,) if verb in game.purposes else ())

    def _if_written(self, key: str) -> str | None:
        return self._sight.say(Text(key)) if key in self._sight.texts.entries else None


def _has_odds(kind: type[Command]) -> bool:
    return kind.odds is not Command.odds
