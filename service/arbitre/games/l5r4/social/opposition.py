"""What the rival puts into a contest: by the GM's word, or when they are asked."""

from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta
from msgspec.structs import replace

from arbitre.engine import (
    EVERY_ROLL,
    GM_ONLY,
    Held,
    Id,
    Invalid,
    Label,
    Name,
    Option,
    Text,
    about,
    call_options,
    called,
    label,
    option_labels,
    optional_modifiers,
    unknown,
)
from arbitre.games.l5r4.abilities.effects import EFFECTS
from arbitre.games.l5r4.contests import rivals
from arbitre.games.l5r4.fighting.actions import require_conscious
from arbitre.games.l5r4.rolling import FEAT_STATS, Effort, Feat, has_emphasis, on_roll
from arbitre.games.l5r4.social.naming import own_emphases, warn_of_emphasis
from arbitre.games.l5r4.spelling import SKILL_NAMES
from arbitre.games.l5r4.state import Fighter, Table
from arbitre.games.l5r4.void import bars_void, commit, has_void

RivalEmphasis = Annotated[Name | None, GM_ONLY, about("The rival's own emphasis.")]
RivalVoid = Annotated[bool, GM_ONLY, about("The rival spends a Void point for +1k1.")]
RivalUse = Annotated[
    tuple[Id, ...], GM_ONLY, Meta(max_length=20, description="What the other party calls on.")
]
AskRival = Annotated[bool, about("Ask the rival what they put into their roll, before it.")]

FIELDS = ("against_emphasis", "against_void", "against_use", "ask_rival")
_VOID, _EMPHASIS, _USE = "void", "emphasis:", "use:"
_LONGEST_LABEL = 300

Choices = dict[str, tuple[Label, Label | None]]


class Contested(Protocol):
    """A command that can have a rival."""

    @property
    def against_emphasis(self) -> str | None: ...
    @property
    def against_void(self) -> bool: ...
    @property
    def against_use(self) -> tuple[str, ...]: ...
    @property
    def ask_rival(self) -> bool: ...


class Contest(NamedTuple):
    """The two sides of a contest, each of which knows what the other calls on."""

    own: Feat
    theirs: Feat

    @classmethod
    def of(cls, command: Contested, own: Feat, theirs: Feat) -> "Contest":
        named = (command.against_emphasis,) if command.against_emphasis else theirs.emphasis
        effort = Effort(void=command.against_void, use=command.against_use)
        return cls(*rivals(own, replace(theirs, emphasis=named, effort=effort)))

    def commit_rival(self, table: Table, command: Contested) -> None:
        """Refuse what the command cannot put into the rival's roll, and pay for the rest."""
        theirs, rival = self.theirs, self.theirs.roller
        warn_of_emphasis(table, rival, theirs.skill, command.against_emphasis)
        if command.ask_rival and not _can_be_asked(table, theirs):
            table.warn("unused_field", field="ask_rival")
        if command.against_void or command.against_use:
            require_conscious(table, rival.id)
            _check_calls(table, theirs)
            commit(table, theirs)

    def braced(self, table: Table, *, asked: bool = False) -> "Contest":
        """The same once the rival has had their say, one thing at a time."""
        contest = self
        if not _can_be_asked(table, self.theirs) or not (asked or _has_a_say(table, self.theirs)):
            return contest
        while (choices := _choices(table, contest.theirs)) or (asked and contest is self):
            choice = table.choose(
                self.theirs.roller.id,
                "contest",
                choices,
                subject=_worded(table, _what_is_rolled(self.theirs)),
                other=self.own.roller.id,
            )
            if choice is None:
                break
            contest = Contest(*rivals(contest.own, _taking(table, contest.theirs, choice)))
        return contest


def commit_target(table: Table, feat: Feat, target: Fighter) -> None:
    """Pay for the options that the target of a check brings to bear on it."""
    seen = replace(feat, roller=target, other=feat.roller, effort=Effort(use=feat.their_use))
    for index, id in enumerate(feat.their_use):
        if id not in (options := EFFECTS.options(target)):
            raise unknown(f"/against_use/{index}", id, options)
    _check_calls(table, seen)
    _call_on(table, seen, *feat.their_use)


def _check_calls(table: Table, theirs: Feat) -> None:
    """Refuse an `against_use` that the other party lacks, and warn of one that bears on nothing."""
    party, use = theirs.roller, theirs.effort.use
    options = EFFECTS.options(party)
    known = [*optional_modifiers(party), *options]
    for index, id in enumerate(use):
        if id not in known:
            raise unknown(f"/against_use/{index}", id, known)
        if id in options and not _bears(table, theirs, id):
            table.warn("unused_modifier", label=id)
    try:
        SKILL_NAMES.require_counted(party, use, (), *on_roll(theirs.skill, *theirs.on[:-1]))
    except Invalid as invalid:
        pointer = str(invalid.members["pointer"]).replace("/use", "/against_use")
        raise Invalid(pointer, invalid.detail) from None


def _call_on(table: Table, feat: Feat, *ids: str) -> None:
    call_options(table, feat.situation.but(use=ids), *_bearings(feat))


def _can_be_asked(table: Table, theirs: Feat) -> bool:
    """A prompt would show that a secret roll is being made."""
    return theirs.roller.status == "up" and not (theirs.roller.auto or table.task.secret)


def _has_a_say(table: Table, theirs: Feat) -> bool:
    """A mastery's tick box is not reason enough to hold a contest up."""
    return any(held.rule == "core.ability" for held, _ in _open_options(table, theirs).values())


def _open_options(table: Table, theirs: Feat) -> dict[str, tuple[Held, Option]]:
    situation = theirs.situation.but(actor=table[theirs.roller.id])
    return {
        id: (held, option)
        for id, (held, option) in EFFECTS.options(situation.actor).items()
        if theirs.effort.use.count(id) < EFFECTS.value(situation, held.origin, option.repeats)
        and EFFECTS.can_afford(situation, held.origin, option.pays, option.uses)
        and _bears(table, theirs, id)
    }


def _choices(table: Table, theirs: Feat) -> Choices:
    rival = table[theirs.roller.id]
    options = option_labels(_open_options(table, theirs), *_bearings(theirs))
    choices = {_USE + id: text for id, text in options.items()}
    if has_void(rival) and not (theirs.effort.void or bars_void(theirs.situation)):
        choices[_VOID] = Text("choice.l5r4.oppose.void")
    if theirs.skill and not has_emphasis(rival, theirs.skill, theirs.emphasis):
        for name, text in own_emphases(rival, theirs.skill).items():
            choices[_EMPHASIS + name] = Text("choice.l5r4.oppose.emphasis", emphasis=text)
    return {id: (_worded(table, text), None) for id, text in choices.items()}


def _taking(table: Table, theirs: Feat, choice: str) -> Feat:
    """The rival's feat with one more thing in it, which is paid for."""
    effort = theirs.effort
    if choice == _VOID:
        commit(table, replace(theirs, effort=Effort(void=True)))
        return replace(theirs, effort=replace(effort, void=True))
    if choice.startswith(_EMPHASIS):
        return replace(theirs, emphasis=(*theirs.emphasis, choice.removeprefix(_EMPHASIS)))
    id = choice.removeprefix(_USE)
    _call_on(table, theirs, id)
    return replace(theirs, effort=replace(effort, use=(*effort.use, id)))


def _bears(table: Table, feat: Feat, id: str) -> bool:
    situation = called(table, feat.situation.but(use=(id,)), *_bearings(feat))
    return f"used.{id}" in situation.facts


def _bearings(feat: Feat) -> tuple[str, ...]:
    return *feat.on, EVERY_ROLL, *FEAT_STATS


def _what_is_rolled(feat: Feat) -> Text:
    trait = Text((f"trait.{feat.trait}", f"ring.{feat.trait}"))
    return Text("l5r4.rolled_with", skill=feat.skill and label("skill", feat.skill), trait=trait)


def _worded(table: Table, text: Text) -> Label:
    """A prompt stores its words, in both languages."""
    texts = table.game.texts
    return Label(**{each: texts[each].render(text)[:_LONGEST_LABEL] for each in texts})
