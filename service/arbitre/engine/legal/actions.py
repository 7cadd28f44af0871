"""Legal actions: the offers that the rules accept now, found by rehearsing them."""

from collections.abc import Callable, Iterator

from arbitre.engine.legal import core_offers
from arbitre.engine.legal.forms import FormField, command_of
from arbitre.engine.legal.presenting import Presenter
from arbitre.engine.legal.rehearsal import Rehearsal
from arbitre.engine.marks import POSITION, fields_marked
from arbitre.engine.offers import Offer
from arbitre.engine.records import Record, tag_of
from arbitre.engine.runtime.real_dice import RealDice
from arbitre.engine.state import Combatant
from arbitre.engine.steps import question_of
from arbitre.engine.visibility.perspective import Perspective
from arbitre.engine.visibility.views import Action, BriefAction, UnavailableAction

CROWD = 12
"""Past so many combatants, the others' actions are asked for by name."""


class Listing(Record):
    """Which legal actions are wanted, and how much of each."""

    actor: str | None = None
    active: bool = False
    """A GM gets only those of whoever is up or asked, and the table's."""
    type: str | None = None
    label: str | None = None
    explain: bool = False
    """Only with it are there descriptions, and actions that are unavailable."""
    brief: bool = False
    """Lesser actions come without their fields."""


def legal(sight: Perspective, only: str | None) -> Iterator[Action]:
    """A viewer's actions, whole, or those of one combatant."""
    return (each for each in find(sight, Listing(actor=only)) if isinstance(each, Action))


def find(
    sight: Perspective, listing: Listing, pause: Callable[[], None] = lambda: None
) -> Iterator[Action | BriefAction | UnavailableAction]:
    """`pause` is called before each command that is tried."""
    if sight.viewer.role == "spectator" or sight.state.phase == "closed":
        return
    presenter = Presenter(sight, explain=listing.explain)
    for answer in _answers(sight, presenter, listing.actor):
        if listing.type in (None, answer.type) and listing.label in (None, answer.label):
            yield answer
    rehearsal = Rehearsal(sight, presenter, pause)
    for actor, offer in _offers(sight, listing):
        kind = command_of(offer)
        if (kind.gm_only and not sight.viewer.is_gm) or listing.type not in (None, tag_of(kind)):
            continue
        if listing.label is not None and listing.label != presenter.label(offer):
            continue
        brief = listing.brief and _is_lesser(offer)
        if found := rehearsal.brief(actor, offer) if brief else rehearsal.action(actor, offer):
            yield found


def _is_lesser(offer: Offer) -> bool:
    """A move to a position is drawn on the field, as a main action is on its button."""
    return not (offer.main or fields_marked(command_of(offer), POSITION))


def _offers(sight: Perspective, listing: Listing) -> Iterator[tuple[str | None, Offer]]:
    game, state = sight.game, sight.state
    for actor in _actors(sight, listing):
        for offer in (*game.offers(state, actor), *core_offers.for_combatant(game, state, actor)):
            yield actor.id, offer
    if listing.actor is None:
        yield from ((None, offer) for offer in core_offers.for_anyone())
        if sight.viewer.is_gm:
            yield from ((None, offer) for offer in core_offers.for_gm(game, state))


def _actors(sight: Perspective, listing: Listing) -> list[Combatant]:
    state, viewer = sight.state, sight.viewer
    asked = {question_of(prompt).combatant_id for prompt in state.prompts}
    awaited = asked.union(state.turn.active if state.turn else ())
    own = [
        each
        for each in state.combatants.values()
        if viewer.commands(each) and listing.actor in (None, each.id)
        if each.id in awaited or not (listing.active and viewer.is_gm)
    ]
    if len(own) <= CROWD:
        return own
    pressing = sorted(own, key=lambda each: (each.id not in awaited, each.auto))
    listed = {combatant.id for combatant in pressing[:CROWD]}
    return [combatant for combatant in own if combatant.id in listed]


def _answers(sight: Perspective, presenter: Presenter, only: str | None) -> Iterator[Action]:
    for prompt in sight.state.prompts:
        question = question_of(prompt)
        if only not in (None, question.combatant_id) or not question.is_for(
            sight.state, sight.viewer
        ):
            continue
        text = sight.ask(question)
        choices = {choice.id: choice.label for choice in sight.choices(question)}
        fields = [
            FormField(name="prompt", kind="choice", required=True, choices={prompt.id: text}),
            FormField(name="choice", kind="choice", required=False, choices=dict(choices)),
        ]
        if isinstance(question, RealDice):
            count = question.roll.dice.size
            fields.append(
                FormField(name="values", kind="numbers", required=False, min=count, max=count)
            )
        yield Action(
            type="answer",
            actor=question.combatant_id,
            sends_actor=False,
            label=text,
            main=True,
            odds=False,
            fields=tuple(presenter.field("answer", field, {}) for field in fields),
        )
