"""The GM's usual jobs, and what a bonus is usually on."""

from arbitre.engine import EVERY_ROLL, FLAT, Ask, Chore
from arbitre.games.lames.advancement import Award
from arbitre.games.lames.checks import Check
from arbitre.games.lames.rondes import SetLead
from arbitre.games.lames.sheet import FENCING
from arbitre.games.lames.skills import SKILLS
from arbitre.games.lames.trials import CHECK_PARTS

_POINTS = range(1, 6)

CHORES = (
    Chore(
        "check",
        Check,
        (
            Ask("skill", choices=(FENCING, *SKILLS)),
            Ask("difficulty", steps=_POINTS),
            *(Ask(name, folded=True) for name in ("other_skill", "against", "against_skill")),
        ),
        place="check",
        either=(("difficulty", "against"),),
    ),
    Chore(
        "experience",
        Award,
        (
            Ask("targets", required=True, start="party"),
            Ask("experience", required=True, steps=_POINTS),
        ),
        place="award",
    ),
    Chore("unity", Award, (Ask("unity", required=True, steps=_POINTS),), place="award"),
    Chore("lead", SetLead, (Ask("target", start="selected"), Ask("lead")), place="combatant"),
)

BONUSES = {
    EVERY_ROLL: FLAT,
    "check": CHECK_PARTS,
    **dict.fromkeys(("attack", "damage", "initiative", "hand"), FLAT),
}
