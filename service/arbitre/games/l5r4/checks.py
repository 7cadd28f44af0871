"""Skill, trait and ring rolls."""

from collections.abc import Collection
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from arbitre.engine import (
    GM_ONLY,
    CombatantId,
    Command,
    Invalid,
    Modifiers,
    Name,
    Odds,
    Reach,
    Roll,
    Step,
    Text,
    Used,
    Viewer,
    about,
    not_exactly_one,
    odds_of_all,
)
from arbitre.games.l5r4.contests import contest, contest_odds
from arbitre.games.l5r4.fighting.actions import require_other, take_action
from arbitre.games.l5r4.rolling import RAISE, Effort, Feat, has_emphasis, on_roll
from arbitre.games.l5r4.sheet import Ring, Slug, Trait
from arbitre.games.l5r4.social import cooperation, naming, opposition
from arbitre.games.l5r4.social.opposition import (
    AskRival,
    Contest,
    RivalEmphasis,
    RivalUse,
    RivalVoid,
)
from arbitre.games.l5r4.spelling import SKILL_NAMES
from arbitre.games.l5r4.state import COMPLEX, FREE, Encounter, Fighter, Table
from arbitre.games.l5r4.taint.embracing import Embrace
from arbitre.games.l5r4.throwing import throw
from arbitre.games.l5r4.void import Raises, WithCenter, WithVoid, commit

_OF_A_RIVAL = ("against_trait", "against_skill", *opposition.FIELDS)

TargetNumber = Annotated[int, Meta(ge=0, le=200, description="Before wounds and raises.")]


class Trial(Command):
    """A command that makes one roll, into which its actor may put Void, Center and modifiers."""

    actor: CombatantId
    void: WithVoid = False
    center: WithCenter = False
    embrace: Embrace = False
    use: Used = ()
    modifiers: Annotated[Modifiers, GM_ONLY] = ()

    def effort(self, raises: int = 0, free_raises: int = 0) -> Effort:
        return Effort(
            raises=raises,
            free_raises=free_raises,
            void=self.void,
            center=self.center,
            embrace=self.embrace,
            use=self.use,
            modifiers=self.modifiers,
        )

    def require_counted(self, table: Table, *reaches: Reach) -> None:
        SKILL_NAMES.require_counted(table[self.actor], self.use, self.modifiers, *reaches)


class Check(Trial, tag="l5r4.check"):
    """Roll a skill, a trait or a ring, against a target number or a rival."""

    trait: Annotated[Trait | None, about("If absent, the skill's usual one.")] = None
    ring: Ring | None = None
    skill: Slug | None = None
    emphasis: Annotated[
        Name | None, about("What the roll is for. Whoever has it rerolls ones. It implies a skill.")
    ] = None
    tn: Annotated[TargetNumber | None, GM_ONLY] = None
    raises: Raises = 0
    against: Annotated[CombatantId | None, about("A rival, who rolls the same.")] = None
    against_trait: Annotated[
        Trait | None, GM_ONLY, about("What the rival rolls instead, with `against_skill` or alone.")
    ] = None
    against_skill: Annotated[Slug | None, GM_ONLY] = None
    resists: Annotated[
        Literal["intimidation", "temptation"] | None, GM_ONLY, about("Honor helps against these.")
    ] = None
    against_emphasis: RivalEmphasis = None
    against_void: RivalVoid = False
    against_use: RivalUse = ()
    ask_rival: AskRival = False
    target: Annotated[CombatantId | None, about("Whom it is aimed at. They roll nothing.")] = None
    assistants: Annotated[
        tuple[CombatantId, ...], Meta(max_length=20, description="Each adds their skill rank.")
    ] = ()
    all_roll: Annotated[bool, about("The assistants roll too, helped by the best of all.")] = False
    label: Annotated[Name | None, about("What it is for, as the log shows it.")] = None

    @classmethod
    def settled_by(cls, terms: Collection[str]) -> Collection[str]:
        usual = () if "trait" in terms or "ring" in terms else ("trait", "ring")
        return *usual, "assistants", "all_roll"

    def allows(self, state: Encounter, player: Viewer) -> bool:
        if allowed := super().allows(state, player):
            cooperation.require_companions(state, player, self.assistants)
        return allowed

    def decide(self, table: Table) -> None:
        self._check_terms(table)
        actor, feat = table[self.actor], self._plain_feat(table)
        purposes = ("contest", "check") if self.against else ("check",)
        self.require_counted(table, *on_roll(feat.skill, *purposes))
        naming.warn_of_skill(table, actor, self.skill)
        naming.warn_of_emphasis(table, actor, feat.skill, self.emphasis)
        if self.assistants:
            cooperation.require_assistants(table, feat, self.assistants)
        take_action(table, self.actor, COMPLEX if feat.skill else FREE)
        if self.against is not None:
            naming.warn_of_skill(table, table[self.against], self.against_skill)
            sides = self._contest(table, self.against)
            commit(table, sides.own)
            sides.commit_rival(table, self)
            return
        if self.raises and self.tn is None:
            table.warn("raises_alone", added=str(RAISE * self.raises))
        commit(table, self.feats(table)[0])
        if self.target and self.against_use:
            opposition.commit_target(table, feat, table[self.target])

    def run(self, table: Table) -> None:
        if self.against is not None:
            sides = self._contest(table, self.against).braced(table, asked=self.ask_rival)
            rolls = (self.labelled(sides.own), sides.theirs.roll())
            own, other = (replace(roll, also="check") for roll in rolls)
            contest(table, own, other, raises=self.raises)
        elif self.all_roll:
            table.each(RollAlong(check=self, place=n) for n in range(1 + len(self.assistants)))
        else:
            throw(table, self.labelled(self.feats(table)[0]))

    def odds(self, table: Table) -> Odds:
        if self.against is not None:
            own, other = self._contest(table, self.against)
            return contest_odds(table.state, own.roll(), other.roll(), raises=self.raises)
        return odds_of_all([feat.roll() for feat in self.feats(table)])

    def feats(self, table: Table) -> list[Feat]:
        """The actor's, and then those of the assistants if all roll."""
        feat, assistants = self._plain_feat(table), [table[id] for id in self.assistants]
        if self.all_roll:
            return list(cooperation.together(feat, assistants))
        return [cooperation.assisted(feat, assistants) if assistants else feat]

    def labelled(self, feat: Feat) -> Roll:
        return replace(feat.roll(), label=self.label)

    def _check_terms(self, table: Table) -> None:
        if self.trait and self.ring:
            raise not_exactly_one("/trait", ("trait", "ring"))
        for field, id in (("against", self.against), ("target", self.target)):
            if id is not None:
                table.require_single(f"/{field}", id)
                require_other(table, self.actor, id)
        if self.all_roll and not self.assistants:
            raise Invalid("/all_roll", Text("error.l5r4.no_assistants"))
        if self.against is None:
            for field in _OF_A_RIVAL:
                if getattr(self, field) and not (field == "against_use" and self.target):
                    raise Invalid(f"/{field}", Text("error.l5r4.no_rival"))
            return
        apart = {"tn": self.tn is not None, "target": self.target, "all_roll": self.all_roll}
        for field in filter(apart.get, apart):
            raise not_exactly_one(f"/{field}", (field, "against"))

    def _skill(self, table: Table) -> str | None:
        """An emphasis that the party is asked for implies one skill, even to those who lack it."""
        actor = table[self.actor]
        if self.skill or not self.emphasis:
            return naming.skill_id(actor, self.skill)
        party = (actor, *(one for one in table.state.others(actor) if one.kind == "pc"))
        usual = None if self.trait or self.ring else naming.usual_skill(self.emphasis)
        return naming.skill_held_with(self.emphasis, party) or naming.skill_id(actor, usual)

    def _plain_feat(self, table: Table) -> Feat:
        actor, skill, other = table[self.actor], self._skill(table), self.against or self.target
        trait = self.trait or self.ring or (skill and naming.usual_trait(actor, skill, "/skill"))
        if not trait:
            raise Invalid("/trait", Text("error.l5r4.nothing_to_roll"))
        return Feat(
            table.rules,
            actor,
            "check",
            trait,
            skill,
            tn=self.tn,
            other=table[other] if other else None,
            target=self.target,
            effort=self.effort(self.raises),
            emphasis=(self.emphasis,),
            facts=frozenset(("resisting", f"rival.skill.{self.resists}") if self.resists else ()),
            their_use=self.against_use,
        )

    def _contest(self, table: Table, id: str) -> Contest:
        own, rival = self.feats(table)[0], table[id]
        skill = self._rival_skill(rival, None if self.against_trait else own.skill)
        trait: str | None = self.against_trait or self.trait or self.ring
        if trait is None:
            trait = naming.usual_trait(rival, skill, "/against_skill") if skill else own.trait
        # A rival who rolls something else is not rolling for the same end.
        alike = skill == own.skill or has_emphasis(rival, skill, own.emphasis)
        theirs = Feat(table.rules, rival, "check", trait, skill, emphasis=own.emphasis * alike)
        return Contest.of(self, own, theirs)

    def _rival_skill(self, rival: Fighter, same: str | None) -> str | None:
        skill, emphasis = self.against_skill, self.against_emphasis
        if not skill and emphasis and not naming.goes_with(rival, same, emphasis):
            skill = naming.skill_held_with(emphasis, [rival]) or naming.usual_skill(emphasis)
        return naming.skill_id(rival, skill or same)


class RollAlong(Step, tag="l5r4.roll_along"):
    """Makes one of the rolls of a check in which all roll."""

    check: Check
    place: int

    def run(self, table: Table) -> None:
        throw(table, self.check.labelled(self.check.feats(table)[self.place]))
