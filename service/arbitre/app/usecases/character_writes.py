"""The rows that creating and editing a character give, and who may do either."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from msgspec.structs import replace

from arbitre.app.auth.callers import Caller
from arbitre.app.inputs import CharacterEdit, NewCharacter, given
from arbitre.app.state.campaign_cache import CampaignContext
from arbitre.app.state.characters import columns_of, stored_character
from arbitre.app.state.external_ids import ids_text
from arbitre.app.state.library import own_entries
from arbitre.engine.characters import Carried, StoredCharacter
from arbitre.engine.creation import Advancement
from arbitre.engine.effects.model import Entry
from arbitre.engine.encoding.slots import AnySheet
from arbitre.engine.errors import CharacterBusy, Forbidden, Invalid
from arbitre.engine.sheet_writing import written_sheet
from arbitre.engine.state import ExternalId, Kind
from arbitre.engine.texts import Text
from arbitre.store import Reader
from arbitre.store.rows import CharacterRow


@dataclass(frozen=True)
class CharacterWriter:
    """Checks what one caller writes of characters, and gives the rows to store."""

    caller: Caller
    context: CampaignContext
    entries: tuple[Entry, ...]
    """The campaign's own, of those that the caller may know of."""

    @classmethod
    async def of(cls, reader: Reader, caller: Caller, context: CampaignContext) -> Self:
        return cls(caller, context, await own_entries(reader, context, caller.viewer))

    def created(
        self, new: NewCharacter, id: str, carried: Carried, *, by_the_rules: bool = False
    ) -> CharacterRow:
        """A sheet that the game made `by_the_rules` is not one that its player wrote."""
        seat = new.seat or self.caller.viewer.seat
        self._check_owns(new.kind, seat)
        if not by_the_rules:
            self.check_can_write_sheets()
        self._check_seat(seat)
        sheet = self.written(new.sheet)
        character = StoredCharacter(
            id=id, name=new.name, kind=new.kind, seat=seat, sheet=sheet, carried=carried
        )
        columns = columns_of(character) | self._linked(None, new.external_ids)
        return CharacterRow(id=id, campaign_id=self.context.id, notes=new.notes or None, **columns)

    def edited(self, row: CharacterRow, edit: CharacterEdit) -> CharacterRow:
        self.check_can_edit(row, edit)
        changes, before = given(edit), stored_character(self.context, row)
        notes = changes.pop("notes", row.notes) or None
        after = replace(before, **changes)
        if after.seat != before.seat:
            self._check_seat(after.seat)
        if after.sheet != before.sheet:
            self.check_can_write_sheets()
            after = replace(after, sheet=self.written(after.sheet, over=before.sheet))
            if not self.caller.viewer.is_gm:
                with self.caller.translating(self.context.game):
                    self.context.game.check_players_edit(before.sheet, after.sheet)
        columns = columns_of(self._without_lost_gauges(before, after))
        columns |= self._linked(row.external_ids, after.external_ids)
        return replace(row, notes=notes, **columns)

    def advanced(self, row: CharacterRow, buy: Sequence[str]) -> CharacterRow:
        """A player may spend experience even where they do not write sheets."""
        self._check_owns(row.kind, row.seat_id)
        check_free(row)
        before = stored_character(self.context, row)
        if before.carried.status == "dead":
            raise Invalid("", Text("service.advancement.dead", name=row.name))
        draft = self.advancement.draft(before.sheet, buy, self.entries)
        for fault in draft.faults:
            with self.caller.translating(self.context.game):
                raise Invalid(fault.pointer, fault.text)
        return replace(row, **columns_of(replace(before, sheet=draft.sheet)))

    @property
    def advancement(self) -> Advancement:
        if (advancement := self.context.game.advancement) is None:
            raise Invalid("", Text("service.advancement.none"))
        return advancement

    def check_can_edit(self, row: CharacterRow, edit: CharacterEdit) -> None:
        changes = given(edit)
        for seat in (row.seat_id, changes.get("seat", row.seat_id)):
            self._check_owns(row.kind, seat)
        # An encounter does not hold the notes, so they can be written during one.
        if changes.keys() != {"notes"}:
            check_free(row)

    def check_can_write_sheets(self) -> None:
        self.caller.refuse_spectator()
        game, rules = self.context.game, self.context.rules
        if not (self.caller.viewer.is_gm or game.lets_players_edit(rules)):
            raise Forbidden(Text("service.sheets_locked"))

    def _check_owns(self, kind: Kind, seat: str | None) -> None:
        self.caller.refuse_spectator()
        viewer = self.caller.viewer
        if not (viewer.is_gm or (kind == "pc" and viewer.sits_at(seat))):
            raise Forbidden(Text("service.own_pcs"))

    def _linked(self, before: str | None, ids: tuple[ExternalId, ...]) -> dict[str, Any]:
        """A player could otherwise take a host's id, or learn by a 409 that an npc has it."""
        if (text := ids_text(ids)) != before and not self.caller.viewer.is_gm:
            raise Forbidden(Text("service.gm_links"))
        return {"external_ids": text}

    def _check_seat(self, seat: str | None) -> None:
        if seat is not None and seat not in self.context.seats:
            raise Invalid("/seat", Text("service.not_a_player"))

    def written(self, sheet: AnySheet, over: AnySheet | None = None) -> AnySheet:
        game = self.context.game
        with self.caller.translating(game):
            return written_sheet(game, self.context.rules, sheet, self.entries, over=over)

    def _without_lost_gauges(
        self, before: StoredCharacter, after: StoredCharacter
    ) -> StoredCharacter:
        game, rules, gauges = self.context.game, self.context.rules, after.carried.gauges
        then, now = (game.all_gauges(rules, each.sheet) for each in (before, after))
        kept = {id: value for id, value in gauges.items() if id in now or id not in then}
        return replace(after, carried=replace(after.carried, gauges=kept))


def check_free(row: CharacterRow) -> None:
    if row.encounter_id:
        raise CharacterBusy(Text("service.busy", name=row.name))
