"""The offers of standing, Taint and battle."""

from collections.abc import Iterator
from typing import get_args

from arbitre.engine import Offer, Several, Text, label, option_labels
from arbitre.games.l5r4.abilities.effects import EFFECTS
from arbitre.games.l5r4.battles.turns import BattleTurn, EndBattle, Engage
from arbitre.games.l5r4.standing.awards import MOST_POINTS, Award
from arbitre.games.l5r4.standing.deeds import GLORY, HONOR
from arbitre.games.l5r4.standing.honor_rolls import HonorRoll
from arbitre.games.l5r4.standing.setbacks import setback_of
from arbitre.games.l5r4.standing.tracks import TRACK_STATS
from arbitre.games.l5r4.state import Encounter, Engagement, Fighter
from arbitre.games.l5r4.taint.exposure import Expose
from arbitre.games.l5r4.taint.growth import SetRegimen

_WAYS = {"give": range(1, MOST_POINTS + 1), "take": range(-MOST_POINTS, 0)}
"""Apart, since no range of both could leave out 0."""


def offers(state: Encounter, actor: Fighter) -> Iterator[Offer]:
    if setback := setback_of(state, actor):
        if setback.tn is None:
            yield Offer(HonorRoll, needs=("tn",), tn=range(setback.total + 1, 201))
        else:
            yield Offer(HonorRoll)
    if state.phase == "scene":
        levels = {id: label("engagement", id) for id in get_args(Engagement)}
        yield Offer(Engage, main=bool(state.shared.battle_turns), level=levels)


def gm_offers(state: Encounter) -> Iterator[Offer]:
    everyone = sorted(state.combatants.values(), key=lambda fighter: fighter.kind != "pc")
    living = [fighter for fighter in everyone if fighter.status != "dead"]
    yield from (offer.hinting(sure=True) for offer in _awards(everyone))
    yield Offer(Expose, targets=Several(living), tn=..., jade=..., own_power=...)
    yield Offer(SetRegimen, targets=Several(living), tea=..., purity=..., jade=..., shadowlands=...)
    if state.phase == "scene":
        generals = Several([each for each in living if each.status == "up"], least=2, most=2)
        under_way = bool(state.shared.battle_turns)
        yield Offer(BattleTurn, main=under_way, generals=generals, modifiers=...)
    yield Offer(EndBattle)


def _awards(everyone: list[Fighter]) -> Iterator[Offer]:
    """Whoever has options to tick also gets an offer of their own."""
    targets = Several(everyone)
    needs = ("targets", "track", "points")
    for verb, points in _WAYS.items():
        title = Text(f"offer.l5r4.award.{verb}")
        yield Offer(
            Award, title=title, needs=needs, targets=targets, track=..., points=points, reason=...
        )
    for track, deeds in (("honor", HONOR), ("glory", GLORY)):
        title, needed = Text(f"offer.l5r4.award.{track}"), ("targets", "deed")
        yield Offer(Award, title=title, needs=needed, targets=targets, deed=list(deeds), reason=...)
    for fighter in everyone:
        options = option_labels(EFFECTS.options(fighter), *TRACK_STATS)
        for verb, points in _WAYS.items() if options else ():
            yield Offer(
                Award,
                title=Text(f"offer.l5r4.award.{verb}_with_options", target=fighter),
                needs=("target", "track", "points"),
                target=[fighter],
                track=...,
                points=points,
                use=Several(options),
                reason=...,
            )
