"""Stored characters, as one caller may see them."""

from msgspec.structs import replace

from arbitre.app.auth.callers import DEFAULT_LANGUAGE, Caller
from arbitre.app.concurrency import TimeSlice
from arbitre.app.etags import etag_of
from arbitre.app.problems import missing
from arbitre.app.resources import Character
from arbitre.app.state.campaign_cache import CampaignContext
from arbitre.app.state.characters import as_combatant, stored_character
from arbitre.engine.records import Language
from arbitre.engine.state import Encounter, Kind
from arbitre.engine.visibility.combatants import combatant_view
from arbitre.store import Reader
from arbitre.store.rows import CharacterRow, EncounterRow


def visible_kinds(caller: Caller) -> tuple[Kind, ...]:
    return ("pc", "npc") if caller.viewer.is_gm else ("pc",)


async def find_character(reader: Reader, caller: Caller, campaign: str, id: str) -> CharacterRow:
    row = await reader.one(CharacterRow, id=id, campaign_id=campaign)
    if row is None or row.kind not in visible_kinds(caller):
        raise missing("character")
    return row


async def present(
    reader: Reader, caller: Caller, context: CampaignContext, *rows: CharacterRow
) -> tuple[Character, ...]:
    holders = tuple({row.encounter_id for row in rows if row.encounter_id})
    drafts = set()
    if holders and not caller.viewer.is_gm:
        drafts = {row.id for row in await reader.all(EncounterRow, id=holders, draft=True)}
    described, time_slice = [], TimeSlice()
    for row in rows:
        described.append(describe(caller, context, row, row.encounter_id in drafts))
        await time_slice.maybe_yield()
    return tuple(described)


def describe(
    caller: Caller, context: CampaignContext, row: CharacterRow, in_draft: bool
) -> Character:
    game, rules, stored = context.game, context.rules, stored_character(context, row)
    combatant = as_combatant(context, stored)
    alone: Encounter = Encounter(rules=rules, shared=game.shared_type())
    private = caller.viewer.commands(combatant)
    sheet = stored.sheet if private else game.public_sheet(stored.sheet)

    def worded(language: Language) -> Character:
        seen = combatant_view(game, alone, combatant, caller.viewer, game.texts[language])
        return Character(
            id=row.id,
            campaign=row.campaign_id,
            name=row.name,
            kind=row.kind,
            seat=row.seat_id,
            sheet=sheet,
            notes=row.notes if private else None,
            encounter=None if in_draft else row.encounter_id,
            status=seen.status,
            health=seen.health,
            gauges=seen.gauges,
            conditions=seen.conditions,
            external_ids=stored.external_ids,
            created_at=row.created_at,
        )

    # The tag is that of one wording, whichever the reader gets.
    usual = worded(DEFAULT_LANGUAGE)
    shown = usual if caller.language == DEFAULT_LANGUAGE else worded(caller.language)
    return replace(shown, etag=etag_of(usual))
