"""The wound track, and where a combatant stands on it."""

from functools import lru_cache
from typing import Annotated, NamedTuple

from arbitre.engine import Record, Situation, about
from arbitre.games.l5r4.abilities.effects import EFFECTS, trait_of
from arbitre.games.l5r4.options import Rules
from arbitre.games.l5r4.sheet import Sheet, Threshold
from arbitre.games.l5r4.state import Fighter, at_rest

_PENALTIES = {"healthy": 0, "nicked": 3, "grazed": 5, "hurt": 10, "injured": 15, "crippled": 20}
_HEALTHY_MULTIPLIER = 5
_TRACK_STATS = {
    *("wound_earth", "wounds_per_rank", "healthy_wounds"),
    *("ring.earth", "trait.stamina", "trait.willpower"),
}


class WoundRank(Record):
    """One line of a wound table."""

    id: str
    start: Annotated[int, about("It applies from this many wounds on.")]
    penalty: int


class Track(NamedTuple):
    """A combatant's wound table: its ranks, its length, and the wounds that kill."""

    ranks: tuple[WoundRank, ...]
    length: int
    dead_at: int

    def rank_at(self, wounds: float) -> WoundRank:
        for rank in reversed(self.ranks):
            if wounds >= rank.start:
                return rank
        return self.ranks[0]


def track_of(rules: Rules, fighter: Fighter) -> Track:
    """Kept with the sheet, unless something that the combatant holds bears on it."""
    if not EFFECTS.held(fighter).own.isdisjoint(_TRACK_STATS):
        return _track(rules, fighter)
    kept: tuple[Rules, Track] | None = fighter.sheet.memo.get(Track)
    if kept is None or kept[0] is not rules:
        kept = fighter.sheet.memo[Track] = rules, _track(rules, fighter)
    return kept[1]


def _track(rules: Rules, fighter: Fighter) -> Track:
    sheet = fighter.sheet
    if (creature := sheet.creature) and creature.dead_at:
        return _creature_track(creature.thresholds, creature.out_at, creature.dead_at)
    earth = max(1, EFFECTS.own(fighter, "wound_earth", trait_of(fighter, "earth")))
    more = max(0, EFFECTS.own(fighter, "wounds_per_rank", 0))
    healthy = max(0, EFFECTS.own(fighter, "healthy_wounds", earth * _HEALTHY_MULTIPLIER + more))
    return _earth_track(rules, healthy, earth, more, sheet.earth_multiplier)


def length_of(rules: Rules, sheet: Sheet) -> int:
    """The track's, with the sheet's own abilities and under no condition."""
    if (rules, Track) not in sheet.memo:
        sheet.memo[rules, Track] = track_of(rules, at_rest(sheet)).length
    return int(sheet.memo[rules, Track])


def rank_of(rules: Rules, fighter: Fighter) -> WoundRank:
    """The rank that a combatant feels."""
    track = track_of(rules, fighter)
    numb = EFFECTS.has_switch(fighter, "ignore_wounds")
    return track.ranks[0] if numb else track.rank_at(_wounds(fighter))


def health_of(rules: Rules, fighter: Fighter) -> str:
    wounds, track = _wounds(fighter), track_of(rules, fighter)
    health = "dead" if wounds >= track.dead_at else track.rank_at(wounds).id
    return (
        "down" if health in ("out", "dead") and EFFECTS.has_switch(fighter, "undying") else health
    )


def wounds_to_spare(rules: Rules, fighter: Fighter) -> int:
    """How many more a combatant can take, and live."""
    return max(0, track_of(rules, fighter).dead_at - 1 - _wounds(fighter))


def overkill(rules: Rules, fighter: Fighter) -> int:
    """The wounds beyond those that it took to kill."""
    return max(0, _wounds(fighter) - track_of(rules, fighter).dead_at)


def wound_penalty(situation: Situation) -> int:
    if situation.actor.sheet.nature.undead:
        return 0
    rank = rank_of(situation.rules, situation.actor)
    if rank.penalty and (ignored := EFFECTS.stat(situation, "ranks_ignored")) > 0:
        ranks = track_of(situation.rules, situation.actor).ranks
        rank = ranks[max(0, ranks.index(rank) - ignored)]
    return max(0, EFFECTS.stat(situation, "wound_penalty", rank.penalty))


def _wounds(fighter: Fighter) -> int:
    return EFFECTS.own(fighter, "wounds_counted", int(fighter.gauges["wounds"]))


@lru_cache(maxsize=256)
def _earth_track(
    rules: Rules, healthy: int, earth: int, more: int, own_multiplier: int | None
) -> Track:
    multiplier = own_multiplier or rules.earth_multiplier
    boundary = rules.rank_boundary or rules.edition.rank_boundary
    down_penalty = rules.edition.down_penalty
    penalties = _PENALTIES | {"down": down_penalty, "out": down_penalty}
    ends = [healthy + (earth * multiplier + more) * index for index in range(len(penalties))]
    starts = [0, *(end + (boundary == "overflow") for end in ends[:-1])]
    ranks = tuple(
        WoundRank(id=id, start=start, penalty=penalty)
        for (id, penalty), start in zip(penalties.items(), starts, strict=True)
    )
    return Track(ranks, length=ends[-1], dead_at=ends[-1] + 1)


@lru_cache(maxsize=256)
def _creature_track(thresholds: tuple[Threshold, ...], out_at: int | None, dead_at: int) -> Track:
    """Each threshold is named after the rank whose penalty is nearest, so that onlookers know."""
    wounded = [id for id, penalty in _PENALTIES.items() if penalty]
    ranks = [
        WoundRank(
            id=min(wounded, key=lambda id: abs(_PENALTIES[id] - threshold.penalty)),
            start=threshold.at,
            penalty=threshold.penalty,
        )
        for threshold in thresholds
    ] or [WoundRank(id="hurt", start=((out_at or dead_at) + 1) // 2, penalty=0)]
    if out_at:
        out = WoundRank(id="out", start=out_at, penalty=ranks[-1].penalty)
        ranks = [*(rank for rank in ranks if rank.start < out_at), out]
    return Track((WoundRank(id="healthy", start=0, penalty=0), *ranks), dead_at, dead_at)
