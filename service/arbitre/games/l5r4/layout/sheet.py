"""The order of the sheet, and the sections in which nothing is rolled."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from arbitre.engine import Layout, Line, Section, Tap, Text, label
from arbitre.games.l5r4.abilities.activating import Activate
from arbitre.games.l5r4.abilities.catalogue import LIBRARY, taught_by
from arbitre.games.l5r4.abilities.holding import schools_of, talents_of
from arbitre.games.l5r4.details import Details, details_of
from arbitre.games.l5r4.entries import Family, Talent
from arbitre.games.l5r4.fighting.rounds import initiative_roll
from arbitre.games.l5r4.fighting.wounds import health_of, track_of
from arbitre.games.l5r4.layout import rolls
from arbitre.games.l5r4.options import Rules
from arbitre.games.l5r4.sheet import Sheet
from arbitre.games.l5r4.state import Fighter, Table

_KINDS = ("technique", "kata", "kiho", "advantage", "disadvantage", "other")
_NATURES = ("undead", "huge", "invulnerable", "spirit", "four_legged")


def layout(table: Table, fighter: Fighter, *, private: bool) -> Layout:
    rules, sheet = table.rules, fighter.sheet
    details = details_of(rules, fighter, private=private)
    sections = [
        rolls.rings(rules, fighter),
        _wounds(rules, fighter),
        _combat(rules, fighter, details),
        rolls.arms(table, fighter),
        *rolls.skills(rules, fighter),
        _nature(sheet),
        _standing(sheet, details),
        *_talents(sheet),
        Section(
            label("field", "masteries"), [Line(label("masteries", id)) for id in details.masteries]
        ),
        rolls.spells(rules, fighter),
    ]
    return Layout(sections, list(_headline(sheet)))


def _headline(sheet: Sheet) -> Iterator[Text]:
    if sheet.family:
        known = LIBRARY.get(Family, sheet.family)
        name = (known and known.label) or label("family", sheet.family)
        yield Text("sheet.family", name=name)
    for school in schools_of(sheet):
        name = school.label or label("school", school.id)
        yield Text("sheet.school", name=name, rank=school.rank or 1)
    if sheet.shugenja:
        yield Text("sheet.school", name=label("calling", "shugenja"), rank=sheet.shugenja.rank)


def _wounds(rules: Rules, fighter: Fighter) -> Section:
    track, wounds = track_of(rules, fighter), fighter.gauges["wounds"]
    dead = health_of(rules, fighter) == "dead"
    spans = pairwise([*(rank.start for rank in track.ranks), track.dead_at])
    hurts = not fighter.sheet.nature.undead
    lines = [
        Line(
            label("health", rank.id),
            f"{start}\N{EN DASH}{end - 1}",
            notes=[Text("sheet.handicap", amount=rank.penalty)]
            if hurts and rank.penalty and rank.id != "out"
            else (),
            current=not dead and rank is track.rank_at(wounds),
        )
        for rank, (start, end) in zip(track.ranks, spans, strict=True)
    ]
    lines.append(Line(label("health", "dead"), f"{track.dead_at}+", current=dead))
    return Section(label("gauge", "wounds"), lines, style="track", gauges=["wounds"])


def _combat(rules: Rules, fighter: Fighter, details: Details) -> Section:
    worn = fighter.sheet.armor
    armor = (worn.label or label("armor", worn.id)) if worn else None
    lines = [
        Line(label("field", "armor_tn"), details.armor_tn, notes=[armor]),
        Line(label("field", "reduction"), details.reduction),
        Line(
            label("field", "initiative"), details.initiative, roll=initiative_roll(rules, fighter)
        ),
        Line(label("field", "wound_penalty"), details.wound_penalty),
    ]
    return Section(Text("sheet.combat"), lines, style="tiles")


def _nature(sheet: Sheet) -> Section:
    nature = sheet.nature
    lines = [Line(label("field", id), n) for id in ("fear", "swift") if (n := getattr(nature, id))]
    lines += [Line(label("field", id)) for id in _NATURES if getattr(nature, id)]
    lines += [
        Line(Text("sheet.reduction_against", source=source), points)
        for source, points in nature.reduction_by_source.items()
    ]
    return Section(label("field", "creature"), lines)


def _standing(sheet: Sheet, details: Details) -> Section:
    """A creature has only what its sheet states."""
    usual = {"insight_rank": sheet.insight_rank, "honor": sheet.honor, "xp": details.xp or 0}
    tracks = ("honor", "glory", "infamy", "social_status", "taint", "void_withheld", "jade_days")
    stated = {id: getattr(details, id) for id in tracks}
    stated["spells_to_learn"] = sheet.spells_to_learn or None
    scores = ({} if sheet.creature else usual) | {k: v for k, v in stated.items() if v is not None}
    insight = Text("sheet.score", name=label("detail", "insight"), value=details.insight)
    lines = [
        Line(label("field", id), score, notes=[insight] if id == "insight_rank" else ())
        for id, score in sorted(scores.items(), key=lambda pair: pair[0] == "xp")
    ]
    return Section(Text("sheet.standing"), lines, style="tiles")


def _talents(sheet: Sheet) -> Iterator[Section]:
    listed = talents_of(sheet)
    # A technique that is also listed by itself shows once, with the choice made there.
    taught = [
        technique
        for school in sheet.schools or ()
        for technique in taught_by(school)
        if all(technique.id != each.id for each in listed)
    ]
    by_kind = defaultdict(list)
    for talent in (*taught, *listed):
        by_kind[talent.kind if talent.kind in _KINDS else "other"].append(_talent(talent))
    return (Section(Text(f"sheet.talents.{kind}"), by_kind[kind]) for kind in _KINDS)


def _talent(talent: Talent) -> Line:
    """What it cost, and what else could have been chosen, no longer matter."""
    choice = talent.choice and LIBRARY.name_of_choice(talent.choice, talent.choices)
    return Line(
        talent.label or label("ability", talent.id),
        talent.rank,
        notes=[choice, Text("sheet.secret") if talent.secret else None],
        description=replace(talent, costs=(), choices=()),
        tap=Tap(Activate, ability=talent.id) if talent.activate else None,
    )
