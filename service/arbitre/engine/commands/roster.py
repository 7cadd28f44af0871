"""Joining, leaving and editing."""

import re
import unicodedata
from itertools import chain, count
from typing import Annotated, Any

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict, replace

from arbitre.engine.characters import Carried, StoredCharacter, with_links
from arbitre.engine.encoding.slots import AnySheet
from arbitre.engine.errors import (
    CharacterBusy,
    Duplicate,
    HeldElsewhere,
    Invalid,
    NotFound,
    TooLarge,
    unknown,
)
from arbitre.engine.events.roster import Edited, Joined, Left, Revealed
from arbitre.engine.lexicon import warn_of_unknown
from arbitre.engine.marks import GM_ONLY, CombatantId
from arbitre.engine.names import distinct_names
from arbitre.engine.prompts import SettlePrompts
from arbitre.engine.records import Id, Name, about, tag_of
from arbitre.engine.runtime.continuity import new_combatant, stored_character
from arbitre.engine.sheet_writing import ready_made, written_sheet
from arbitre.engine.state import Encounter, ExternalId, ExternalIds, Identity, Kind
from arbitre.engine.steps import Command, Step
from arbitre.engine.table import ROLL_PROMPT, Table
from arbitre.engine.texts import Text
from arbitre.engine.turns import FinishTurn
from arbitre.engine.viewer import Viewer

MOST_COMBATANTS = 200

SIDES = {"pc": "party", "npc": "foes"}

NewId = Annotated[str, Meta(min_length=1, max_length=100)]
Answers = Annotated[dict[Id, Id], Meta(max_length=50)]


class Join(Command, tag="join"):
    """Bring in a stored character, a library's, or someone with a name and a sheet."""

    gm_only = True
    may_be_long = True
    adds_to_state = True
    one_of = (("character", "sheet", "entry"),)

    id: Annotated[
        NewId | None, about("By default, a slug of the name. Ids are public, and never change.")
    ] = None
    character: Annotated[Id | None, about("A stored pc to claim, or an npc to copy.")] = None
    name: Name | None = None
    sheet: AnySheet | None = None
    kind: Annotated[Kind | None, about("By default, `npc`, unless it is stored.")] = None
    side: Annotated[Id | None, about("By default, `party` for a pc and `foes` for an npc.")] = None
    seat: Annotated[Id | None, about("The seat that plays it.")] = None
    count: Annotated[int, Meta(ge=1, le=MOST_COMBATANTS), about("Several make a group.")] = 1
    hidden: Annotated[bool, about("Unseen and out of the turn order, until revealed.")] = False
    auto: Annotated[bool | None, about("Take each prompt's default at once.")] = None
    move: Annotated[bool, about("Take a pc out of its other encounter.")] = False
    entry: Annotated[
        Id | None, about("A library entry that holds a sheet. Its label is the default name.")
    ] = None
    external_ids: Annotated[
        ExternalIds,
        about("Its ids in other programs. A stored pc keeps its own of the other systems."),
    ] = ()

    @property
    def reads_library(self) -> bool:
        return self.character is None

    def decide(self, table: Table) -> None:
        source = self._source(table)
        claimed = self.character is not None and source.kind == "pc"
        if claimed and self.count > 1:
            raise Invalid("/count", Text("error.pc_copies"))
        if len(table.state.combatants) + self.count > MOST_COMBATANTS:
            raise TooLarge(Text("error.too_many_combatants", most=MOST_COMBATANTS))
        _check_seat(table, self.seat)
        external_ids = self._links(table.state, source.external_ids if claimed else ())
        name, kind = self.name or source.name, self.kind or source.kind
        group = self._free_id(table.state, name)
        names = distinct_names(name, self.count, (c.name for c in table.state.combatants.values()))
        if self.count == 1 and names != [name]:
            table.warn("renamed", name=names[0])
        if self.move and not claimed:
            table.warn("unused_field", field="move")
        for id, numbered in zip(self._ids(group), names, strict=True):
            record = new_combatant(
                table.game,
                table.rules,
                source.sheet,
                source.carried if source.kind == "pc" else Carried(),
                id=id,
                name=numbered,
                kind=kind,
                side=self.side or SIDES[kind],
                seat=self.seat or source.seat,
                character=self.character,
                claimed=claimed,
                group=None if self.count == 1 else group,
                hidden=self.hidden,
                external_ids=external_ids,
                own=self._own(source, numbered) if claimed else None,
                auto=table.game.is_auto(kind, source.sheet) if self.auto is None else self.auto,
            )
            table.emit(Joined(combatant=id, record=record))
            table.game.follow(table, record)

    def _source(self, table: Table) -> StoredCharacter:
        if self.entry is not None:
            entry = ready_made(table.game, self.entry, table.context.entries)
            name, sheet = entry.name(table.context.language), _written(table, entry.sheet)
            return StoredCharacter(id="", name=name, kind="npc", sheet=sheet)
        if self.character is None:
            if self.name is None or self.sheet is None:
                raise Invalid("/name", Text("error.name_needed"))
            sheet = _written(table, self.sheet)
            return StoredCharacter(id="", name=self.name, kind=self.kind or "npc", sheet=sheet)
        for present in table.state.combatants.values():
            if present.claimed and present.character == self.character:
                raise CharacterBusy(Text("error.already_here", combatant=present))
        for event in reversed(table.events):
            gone = event.record if isinstance(event, Left) else None
            if gone and gone.claimed and gone.character == self.character:
                return stored_character(table.game, table.rules, gone)
        if self.character not in table.context.characters:
            raise NotFound(Text("error.no_character"))
        stored = table.context.characters[self.character]
        if self.character in table.context.held_elsewhere:
            raise HeldElsewhere(self.character, stored.name)
        return stored

    def _links(self, state: Encounter, stored: tuple[ExternalId, ...]) -> tuple[ExternalId, ...]:
        if not self.external_ids:
            return stored
        if self.count > 1:
            raise Invalid("/external_ids", Text("error.shared_external_ids"))
        given = {each.key for each in self.external_ids}
        for other in state.combatants.values():
            for taken in other.external_ids:
                if taken.key in given:
                    raise Duplicate(taken.key, other.id)
        return with_links(stored, self.external_ids)

    def _own(self, stored: StoredCharacter, name: str) -> Identity | None:
        own = Identity(
            name=None if name == stored.name else stored.name,
            kind=None if self.kind in (None, stored.kind) else stored.kind,
            seat=None if self.seat in (None, stored.seat) else stored.seat,
        )
        return None if own == Identity() else own

    def _ids(self, group: str) -> list[str]:
        return [group] if self.count == 1 else [f"{group}-{n + 1}" for n in range(self.count)]

    def _free_id(self, state: Encounter, name: str) -> str:
        taken = {*state.combatants, *(other.group for other in state.combatants.values())}
        base = self.id or slug(name)
        for id in chain([base], (f"{base}-{number}" for number in count(2))):
            if taken.isdisjoint([id, *self._ids(id)]):
                return id
            if self.id:
                break
        raise Invalid("/id", Text("error.id_taken", id=base))


class Leave(Command, tag="leave"):
    """Take a combatant out. Their open prompts get the default, and a pc is written back."""

    gm_only = True

    target: CombatantId

    def decide(self, table: Table) -> None:
        id = self.target
        table.then(
            SettlePrompts(combatant=id, against=table[id].claimed),
            FinishTurn(combatant=id),
            Depart(combatant=id),
        )


class Depart(Step, tag="depart"):
    """Has the game release a combatant, and takes them out of the encounter."""

    combatant: str

    def run(self, table: Table) -> None:
        table.game.release(table, table[self.combatant])
        table.emit(Left(combatant=self.combatant, record=table[self.combatant]))


class Edit(Command, tag="edit"):
    """Change a combatant: an absent field is kept, and null clears it.

    A player may set `auto` and `answers` on their own.
    """

    adds_to_state = True

    target: CombatantId
    name: Annotated[Name | UnsetType | None, GM_ONLY] = UNSET
    sheet: Annotated[AnySheet | UnsetType | None, GM_ONLY, about("The whole sheet.")] = UNSET
    side: Annotated[Id | UnsetType | None, GM_ONLY] = UNSET
    seat: Annotated[Id | UnsetType | None, GM_ONLY] = UNSET
    hidden: Annotated[bool | UnsetType | None, GM_ONLY] = UNSET
    auto: Annotated[bool | UnsetType | None, about("Take each prompt's default at once.")] = UNSET
    disclose: Annotated[bool | UnsetType | None, GM_ONLY, about("Show an npc's numbers.")] = UNSET
    answers: Annotated[Answers | UnsetType | None, about("Choices by prompt kind.")] = UNSET
    external_ids: Annotated[ExternalIds | UnsetType | None, GM_ONLY] = UNSET

    @property
    def subject(self) -> str | None:
        return None if self.sheet is UNSET else f"{self.target}#sheet"

    @property
    def reads_library(self) -> bool:
        return self.sheet is not UNSET

    def allows(self, state: Encounter, player: Viewer) -> bool:
        return player.commands(state[self.target])

    def decide(self, table: Table) -> None:
        target = table[self.target]
        cleared: dict[str, Any] = {
            "side": SIDES[target.kind],
            "seat": None,
            "hidden": False,
            "auto": table.game.is_auto(target.kind, target.sheet),
            "disclose": False,
            "answers": {},
            "external_ids": (),
        }
        changes = {name: value for name, value in asdict(self).items() if value is not UNSET}
        del changes["target"]
        for name in [name for name, value in changes.items() if value is None]:
            if name not in cleared:
                raise Invalid(f"/{name}", Text("error.cannot_clear", field=name))
            changes[name] = cleared[name]
        if "sheet" in changes:
            changes["sheet"] = _written(table, changes["sheet"], over=target.sheet)
        _check_seat(table, changes.get("seat"))
        _check_answers(table, changes.get("answers", {}))
        if changes.get("name", target.name) != target.name:
            others = (c.name for c in table.state.combatants.values() if c.id != target.id)
            [changes["name"]] = distinct_names(changes["name"], 1, others)
            if changes["name"] != self.name:
                table.warn("renamed", name=changes["name"])
        if target.own and not target.own.kind:
            # Unless it is a disguise, an edit is for good, whatever the `join` gave.
            edited = {name: None for name in ("name", "seat") if name in changes}
            changes["own"] = replace(target.own, **edited)
        if replace(target, **changes) == target:
            table.warn("unchanged")
            return
        # Whoever comes into sight does so last, so that what they were is never told.
        revealed = target.hidden and changes.get("hidden") is False
        table.emit(Edited(combatant=target.id))
        table.amend(target.id, **changes | ({"hidden": True} if revealed else {}))
        if revealed:
            table.emit(Revealed(combatant=target.id))


def slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold().replace("œ", "oe").replace("æ", "ae"))
    unaccented = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))
    return "-".join(re.findall(r"[^\W_]+", unaccented))[:60].rstrip("-") or "combatant"


def _check_answers(table: Table, answers: dict[str, str]) -> None:
    kinds = [ROLL_PROMPT, "check", *(tag_of(question) for question in table.game.questions)]
    for kind, answer in answers.items():
        if kind not in kinds:
            raise unknown("/answers", kind, kinds)
        # Some prompts also offer what is on a sheet or in a hand.
        usual = table.game.texts["en"].family(f"choice.{kind}")
        if usual and answer not in usual:
            warn_of_unknown(table, "unusual_answer", answer, usual)


def _written(table: Table, sheet: AnySheet, over: AnySheet | None = None) -> AnySheet:
    return written_sheet(table.game, table.rules, sheet, table.context.entries, over=over)


def _check_seat(table: Table, seat: str | None) -> None:
    if seat is not None and seat not in table.context.seats:
        raise Invalid("/seat", Text("error.no_seat"))
