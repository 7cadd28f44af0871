"""Whom a relation is with, whatever that Blade comes to be called."""

from msgspec.structs import replace

from arbitre.games.lames.sheet import Relation
from arbitre.games.lames.state import Fighter, Table


def goes_by(fighter: Fighter, name: str) -> bool:
    """Someone in disguise answers to nothing that would tell who they are."""
    stored = () if fighter.disguised else (fighter.character, _own_name(fighter))
    return name.casefold() in (own.casefold() for own in (fighter.id, fighter.name, *stored) if own)


def relation_with(fencer: Fighter, other: Fighter) -> Relation | None:
    return next((bond for bond in fencer.sheet.relations if goes_by(other, bond.with_)), None)


def follow_names(table: Table) -> None:
    """Note which stored pc each relation names, and reword it once they have another name."""
    for other in table.state.combatants.values():
        if other.claimed and other.character and not (other.hidden or other.disguised):
            for id, fencer in table.state.combatants.items():
                if fencer.sheet.relations and id != other.id:
                    _follow(table, id, other.character, _own_name(other))


def _follow(table: Table, id: str, character: str, name: str) -> None:
    sheet, known = table[id].sheet, table[id].state.known_as
    bonds = {bond.with_.casefold(): bond for bond in sheet.relations}
    old, new = bonds.get(known.get(character, "").casefold()), bonds.get(name.casefold())
    # With both, either nothing has changed or the new name is another relation's.
    if bool(old) != bool(new):
        table.note(id, known_as=known | {character: name})
    if old and not new:
        renamed = (replace(each, with_=name) if each is old else each for each in sheet.relations)
        table.amend(id, sheet=replace(sheet, relations=tuple(renamed)))


def _own_name(fighter: Fighter) -> str:
    """A `join` may have given them another, for this encounter alone."""
    return (fighter.own and fighter.own.name) or fighter.name
