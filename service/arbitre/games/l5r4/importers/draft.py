"""A character as it is being read, with what had to be left out."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from arbitre.engine import (
    LONGEST_NOTES,
    Carried,
    Imported,
    ImportNotice,
    Invalid,
    Kind,
    Label,
    Text,
    Texts,
    fold,
)
from arbitre.games.l5r4.abilities.catalogue import LIBRARY
from arbitre.games.l5r4.entries import Talent
from arbitre.games.l5r4.importers.bonuses import Bonus, gains, without_doubles
from arbitre.games.l5r4.importers.fields import LONGEST_NAME, Field, peek
from arbitre.games.l5r4.importers.names import free_id, is_known_skill, make_id
from arbitre.games.l5r4.importers.training import Training
from arbitre.games.l5r4.options import Rules
from arbitre.games.l5r4.sheet import MOST_SKILLS, Armor, Sheet, Skill, Weapon

MOST_WOUNDS = 5_000
_MOST_XP = 10_000
_SELDOM_KEPT = ("taint", "infamy")


class Draft:
    """Gathers a character's skills, gear, training, bonuses and warnings while a file is read."""

    def __init__(self, rules: Rules, texts: Texts) -> None:
        self.rules = rules
        self.texts = texts
        self.skills: dict[str, Skill] = {}
        self.weapons: dict[str, Weapon] = {}
        self.armor: Armor | None = None
        self.gauges: dict[str, int | float] = {}
        self.training = Training(self, texts.language)
        self._bonuses: list[Bonus] = []
        self._notes: list[str] = []
        self._warnings: list[ImportNotice] = []

    def warn(self, code: str, field: Field, **values: object) -> None:
        message = self.texts.render(Text(f"warning.{code}", **values))
        notice = ImportNotice(code=code, field=field.pointer, message=message)
        # An item is gone through several times: for its effects, its name and itself.
        if code != "unreadable" or notice not in self._warnings:
            self._warnings.append(notice)

    def note(self, text: str, heading: str = "") -> None:
        if text:
            line = Text("word.note", text=text, heading=heading or None)
            self._notes.append(self.texts.render(line))

    @contextmanager
    def reading(self, item: Field) -> Iterator[None]:
        """An item that cannot be read is a warning, and leaves nothing of itself on the sheet."""
        before = dict(self.skills), dict(self.weapons), self.armor
        bonuses, warnings = len(self._bonuses), len(self._warnings)
        try:
            yield
        except Invalid as invalid:
            self.skills, self.weapons, self.armor = before
            del self._bonuses[bonuses:], self._warnings[warnings:]
            name = peek(item.value, "name")
            name = " ".join(name.split())[:LONGEST_NAME] if isinstance(name, str) else ""
            at = Field(None, str(invalid.members["pointer"]))
            self.warn("unreadable", at, name=name or None, cause=invalid.detail)

    def leave_out(self, field: Field, kind: str, name: str) -> None:
        what = Text((f"thing.{kind}", "thing.item"))
        self.warn("not_carried", field, what=what, name=name or None)

    def leave_out_fields(self, parent: Field, names: Iterable[str]) -> None:
        """One warning for all of these that are filled in."""
        if filled := [name for name in names if parent[name].is_set()]:
            self.warn("no_place", parent[filled[0]], names=tuple(f"`{name}`" for name in filled))

    def add_skill(self, field: Field, id: str, rank: int, emphases: Iterable[str]) -> None:
        if twin := self.skills.get(id):
            if twin.rank != rank:
                self.warn("skill_twice", field, id=id, rank=max(rank, twin.rank))
            rank, emphases = max(rank, twin.rank), (*twin.emphases, *emphases)
        elif not is_known_skill(id):
            self.warn("skill_unknown", field, id=id)
        distinct = {fold(emphasis): emphasis for emphasis in emphases if emphasis}
        self.skills[id] = Skill(id=id, rank=rank, emphases=tuple(distinct.values()))
        field.check_count(len(distinct), 20)
        field.check_count(len(self.skills), MOST_SKILLS)

    def add_bonus(self, bonus: Bonus) -> None:
        if any(bonus.amounts):
            self._bonuses.append(bonus)
            bonus.field.check_count(len(self._bonuses), 50)

    def tracks(self, **tracks: tuple[Field, float]) -> dict[str, float]:
        """Taint and Infamy of 0 are left out, so that importing again keeps what play brought."""
        found = {}
        for name, (field, rank) in tracks.items():
            lowest = -10 if name == "social_status" else 0
            found[name] = self._bounded(field, round(rank, 2), lowest, 10)
        return {name: rank for name, rank in found.items() if rank or name not in _SELDOM_KEPT}

    def experience(self, field: Field, left: float) -> int:
        return int(self._bounded(field, int(left), 0, _MOST_XP))

    def carry(self, wounds: Field, void_left: Field, void: int) -> None:
        if taken := wounds.integer(0, MOST_WOUNDS, 0):
            self.gauges["wounds"] = taken
        left = void_left.integer(0, 100, void)
        if left > void:
            self.warn("void_capped", void_left, left=left, void=void)
        elif left < void:
            self.gauges["void"] = left

    def earth_multiplier(self, field: Field) -> int | None:
        """The file's, if it is not the campaign's."""
        usual = self.rules.earth_multiplier
        multiplier = field.integer(0, 100, 0) or usual
        if multiplier == usual:
            return None
        playable = 2 <= multiplier <= 5
        code = "earth_multiplier" if playable else "earth_multiplier_dropped"
        self.warn(code, field, multiplier=multiplier, usual=usual)
        return multiplier if playable else None

    def finish(self, name: str, kind: Kind, **fields: Any) -> Imported:
        rank = fields["insight_rank"]
        sheet = Sheet(
            skills=tuple(self.skills.values()),
            weapons=tuple(self.weapons.values()),
            armor=self.armor,
            **fields | self.training.fields(rank),
        )
        bonuses = [bonus for bonus in self._bonuses if not self._is_double(bonus, sheet)]
        for bonus in (each for each in bonuses if not each.is_plain):
            self._add_ability(bonus)
        modifiers = tuple(each.as_modifier(self._label(each)) for each in bonuses if each.is_plain)
        sheet = replace(without_doubles(sheet), modifiers=modifiers, **self.training.fields(rank))
        self.training.warn_of_open_choices()
        if len(notes := "\n\n".join(self._notes)) > LONGEST_NOTES:
            self.warn("notes_cut", Field(None), most=LONGEST_NOTES)
        return Imported(
            name=name,
            kind=kind,
            sheet=sheet,
            carried=Carried(gauges=self.gauges),
            warnings=tuple(self._warnings),
            notes=notes[:LONGEST_NOTES],
        )

    def _bounded(self, field: Field, value: float, low: int, high: int) -> float:
        if (kept := max(low, min(high, value))) != value:
            self.warn("out_of_bounds", field, value=value, kept=kept)
        return kept

    def _is_double(self, bonus: Bonus, sheet: Sheet) -> bool:
        """Whether its reason names an ability that gives it, or it is just what they all give."""
        if talent := self.training.with_rules(bonus.reason):
            double = bonus.is_given_by(talent)
        else:
            given = gains(sheet, bonus.on) if bonus.is_vague(sheet) else set()
            if not (double := bonus.amounts in given) and given:
                self.warn("maybe_twice", bonus.field, name=self._label(bonus), on=bonus.on)
        if double:
            self.warn("counted_once", bonus.field, name=self._label(bonus))
        return double

    def _add_ability(self, bonus: Bonus) -> None:
        name, taken = self._label(bonus), {each.id for each in self.training.all(Talent)}
        id = free_id(f"bonus_{make_id(name)}".rstrip("_"), taken)
        ability = bonus.as_ability(id, Label(**{self.texts.language: name}))
        try:
            LIBRARY.check_item(ability)
        except Invalid:
            self.leave_out(bonus.field, "modifier", name)
        else:
            self.training.keep(bonus.field, ability)

    def _label(self, bonus: Bonus) -> str:
        return bonus.reason or self.texts.label("word", "imported")
