"""Cooperative rolls, and whom a player may bring into one."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from arbitre.engine import Adjustment, Forbidden, Invalid, Text, Viewer
from arbitre.games.l5r4.abilities.effects import skill_of
from arbitre.games.l5r4.fighting.actions import require_able, require_other
from arbitre.games.l5r4.rolling import PLAIN, Feat
from arbitre.games.l5r4.social.naming import skill_id
from arbitre.games.l5r4.state import Encounter, Fighter, Table


def require_companions(state: Encounter, player: Viewer, ids: Sequence[str]) -> None:
    """Naming an npc would tell a player its numbers, and a fight leaves nobody free to help."""
    known = all(player.knows_numbers_of(state[id]) for id in ids)
    if ids and (state.phase == "combat" or not known):
        raise Forbidden(Text("error.l5r4.companions"))


def require_assistants(table: Table, feat: Feat, ids: Sequence[str]) -> None:
    if feat.skill is None:
        raise Invalid("/assistants", Text("error.l5r4.no_skill"))
    for index, id in enumerate(ids):
        table.require_single(f"/assistants/{index}", id)
        if id in ids[:index] or (feat.other and feat.other.id == id):
            raise Invalid(f"/assistants/{index}", Text("error.l5r4.named_twice"))
        require_other(table, feat.roller.id, id)
        require_able(table, id)


def assisted(feat: Feat, assistants: Sequence[Fighter]) -> Feat:
    """One rolls, and adds the ranks of the others."""
    return _helped(feat, sum(_rank(each, feat) for each in assistants))


def together(feat: Feat, assistants: Sequence[Fighter]) -> Iterator[Feat]:
    """All roll, and all but the best add the rank of the best. The effort is its actor's alone."""
    best = max((feat.roller, *assistants), key=lambda each: _rank(each, feat))
    others = (
        replace(feat, roller=each, skill=skill_id(each, feat.skill), effort=PLAIN)
        for each in assistants
    )
    for each in (feat, *others):
        yield _helped(each, 0 if each.roller is best else _rank(best, feat))


def _rank(fighter: Fighter, feat: Feat) -> int:
    return skill_of(fighter, feat.skill or "")


def _helped(feat: Feat, bonus: int) -> Feat:
    line = [Adjustment(rule="l5r4.cooperation", flat=bonus)] * bool(bonus)
    return replace(feat, facts=feat.facts | {"cooperative"}, adjustments=(*feat.adjustments, *line))
