"""A sheet can be read at any moment, and tells each viewer only what is theirs to know."""

from random import Random

from arbitre.engine.layouts.views import SheetView
from arbitre.testing.fight import Fight, viewer
from arbitre.testing.invariants import check_secrecy, require
from arbitre.testing.properties.trials import onlookers


def check_sheet_view(fight: Fight, random: Random) -> None:
    """Read one combatant's, through one viewer's eyes."""
    by = random.choice(["gm", *onlookers(fight)])
    sight = fight.sight(by, random.choice(["en", "fr"]))
    if not (readable := list(filter(sight.may_read, fight.state.combatants.values()))):
        return
    combatant = random.choice(readable)
    sheet = sight.sheet_view(combatant.id)
    check_secrecy(fight, by, sheet)
    _check_shape(sheet)
    lines = [line for section in sheet.sections for line in section.lines]
    taps = [item.tap for line in lines for item in (line, *line.parts) if item.tap]
    require(viewer(by).commands(combatant) or not taps, f"{by} may tap the sheet of {combatant.id}")


def _check_shape(sheet: SheetView) -> None:
    titles = [section.title for section in sheet.sections]
    require(len(set(titles)) == len(titles), f"two sections of a sheet share a title: {titles}")
    gauges = {gauge.id for gauge in sheet.combatant.gauges}
    for section in sheet.sections:
        require(gauges.issuperset(section.gauges), f"{section.title} draws an unknown gauge")
        reached = sum(line.current for line in section.lines)
        require(section.style != "track" or reached <= 1, f"{section.title} is at several steps")
