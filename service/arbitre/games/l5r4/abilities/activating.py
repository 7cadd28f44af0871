"""Activating a technique, a kata or an advantage."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from arbitre import engine
from arbitre.engine import (
    GM_ONLY,
    Invalid,
    Modifiers,
    Odds,
    Shopping,
    Situation,
    SortTurns,
    Step,
    Test,
    Text,
    Use,
    Used,
    YieldTurn,
    odds_of,
)
from arbitre.games.l5r4.abilities.facts import clans_of
from arbitre.games.l5r4.abilities.operations import feat_of
from arbitre.games.l5r4.contests import contest_margin, contest_odds
from arbitre.games.l5r4.fighting.actions import (
    BEFORE_TURNS,
    moment_of,
    require_conscious,
    take_action,
)
from arbitre.games.l5r4.rolling import Effort, Feat, on_roll
from arbitre.games.l5r4.social import opposition
from arbitre.games.l5r4.social.opposition import (
    AskRival,
    Contest,
    RivalEmphasis,
    RivalUse,
    RivalVoid,
)
from arbitre.games.l5r4.spelling import SKILL_NAMES
from arbitre.games.l5r4.state import ACTION_COSTS, Table
from arbitre.games.l5r4.taint.embracing import Embrace
from arbitre.games.l5r4.throwing import throw
from arbitre.games.l5r4.void import Raises, WithCenter, WithVoid, commit

_FOR_A_ROLL = ("raises", "buy", "void", "center", "embrace", "use", "modifiers")


class Activate(engine.Activate, tag="l5r4.activate"):
    """Activate an ability, and make its roll if it has one. A toggle that is on is switched off."""

    raises: Raises = 0
    buy: Shopping = ()
    void: WithVoid = False
    center: WithCenter = False
    embrace: Embrace = False
    use: Used = ()
    modifiers: Annotated[Modifiers, GM_ONLY] = ()
    against_emphasis: RivalEmphasis = None
    against_void: RivalVoid = False
    against_use: RivalUse = ()
    ask_rival: AskRival = False

    def decide(self, table: Table) -> None:
        held, activation = self.find(table)
        idle = dict.fromkeys(() if activation.roll else _FOR_A_ROLL, "no_roll")
        if not (activation.roll and activation.roll.against and activation.targets):
            idle |= dict.fromkeys(opposition.FIELDS, "no_contest")
        switches_off = activation.toggle and table[self.actor].effects(held.id)
        for field in (each for each in (*_FOR_A_ROLL, *opposition.FIELDS) if getattr(self, each)):
            if field in idle:
                text = Text(f"error.l5r4.{idle[field]}", ability=held.name, field=field)
                raise Invalid(f"/{field}", text)
            if switches_off:
                table.warn("unused_field", field=field)
        super().decide(table)
        if table.in_combat and BEFORE_TURNS in activation.when:
            table.then(SortTurns(), YieldTurn())

    def plan(self, table: Table) -> Use:
        actor = table[self.actor]
        clans = clans_of(actor.sheet)
        outsiders = sum(clans.isdisjoint(clans_of(table[id].sheet)) for id in set(self.targets))
        situation = Situation(actor, rules=table.rules)
        situation = situation.adding(*moment_of(table.state, actor), outsiders=outsiders)
        return Use.of(table, situation, *self.find(table), self.targets, self.choice, self.buy)

    def take_action(self, table: Table, use: Use) -> None:
        if action := use.activation.action:
            take_action(table, self.actor, ACTION_COSTS[action])
        else:
            require_conscious(table, self.actor)

    def steps(self, table: Table, use: Use) -> list[Step]:
        if (test := use.activation.roll) is None:
            return use.effects()
        sides = list(self.feats(table, use, test))
        feat = sides[0][0]
        reaches = on_roll(feat.skill, feat.purpose, *feat.also)
        SKILL_NAMES.require_counted(feat.roller, self.use, self.modifiers, *reaches)
        commit(table, feat)
        for own, rival in sides:
            if rival:
                Contest(own, rival).commit_rival(table, self)
        return [TryAbility(command=self)]

    def odds(self, table: Table) -> Odds:
        use = self.plan(table) if _includes_a_try(table.plan.steps) else None
        if use is None or use.activation.roll is None:
            return Odds(success=1.0)
        own, rival = next(self.feats(table, use, use.activation.roll))
        if rival is None:
            return odds_of(own.roll())
        return contest_odds(table.state, own.roll(), rival.roll(), raises=own.effort.raises)

    def feats(self, table: Table, use: Use, test: Test) -> Iterator[tuple[Feat, Feat | None]]:
        """Its one roll, or a contest with each target."""
        actor, raises = table[self.actor], self.raises + use.raises
        effort = Effort(
            raises=raises,
            void=self.void,
            center=self.center,
            embrace=self.embrace,
            use=self.use,
            modifiers=self.modifiers,
        )
        if test.against is None or not use.targets:
            yield feat_of(use.situation, use.origin, test, actor, use.situation.other, effort), None
            return
        for rival in (table[id] for id in use.targets):
            situation = use.situation.but(other=rival)
            own = feat_of(situation, use.origin, test, actor, rival, effort)
            yield Contest.of(self, own, feat_of(situation, use.origin, test.against, rival, actor))


class TryAbility(Step, tag="l5r4.try_ability"):
    """Makes an activation's roll, and carries out its success or its failure."""

    command: Activate

    def run(self, table: Table) -> None:
        # A step can wait for the GM or for real dice, so it plans from the state that it meets.
        use = self.command.plan(table)
        if (test := use.activation.roll) is None:
            return
        beaten, margins = [], []
        for own, rival in self.command.feats(table, use, test):
            if rival is None:
                rolled = throw(table, own.roll())
                margin = rolled.total - (rolled.target_number or 0)
            else:
                sides = Contest(own, rival).braced(table, asked=self.command.ask_rival)
                rolls = sides.own.roll(), sides.theirs.roll()
                margin = contest_margin(table, *rolls, raises=own.effort.raises)
            if margin >= 0:
                margins.append(margin)
                beaten += [rival.roller.id] if rival else []
        if margins:
            table.then(*use.effects(beaten or None, margin=min(margins)))
        else:
            table.then(*use.failure())


def _includes_a_try(steps: Iterable[Step]) -> bool:
    """Among these steps, or among those that one of them holds back for the GM's approval."""
    return any(
        isinstance(each, TryAbility) or _includes_a_try(getattr(each, "steps", ()))
        for each in steps
    )
