"""What clients send to create and change things. In an edit, absent keeps and null clears."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict

from arbitre.engine.characters import Notes
from arbitre.engine.encoding.slots import AnyRules, AnySheet
from arbitre.engine.records import Id, Language, Name, Record, about
from arbitre.engine.runtime.context import DiceMode
from arbitre.engine.runtime.request import Version
from arbitre.engine.state import ExternalIds, Kind
from arbitre.engine.viewer import Role

ShownVersion = Annotated[Version | None, about("The version to show. By default, the latest.")]
HistoryCursor = Annotated[
    Annotated[int, Meta(ge=-1, le=2**31 - 1)] | None,
    about("The last version already read. Without it, or with -1, the log starts at version 0."),
]
HistoryEnd = Annotated[
    Annotated[int, Meta(ge=0, le=2**31 - 1)] | None,
    about("Read backwards: the page ends just before this version, or else at the latest."),
]
NewIds = Annotated[ExternalIds, about("Its ids in other programs. One that is taken gets 409.")]
EditedIds = Annotated[
    ExternalIds | UnsetType | None, about("Replaces all of its ids in other programs.")
]


class Paging(Record):
    """Which page of a list to read."""

    after: Annotated[Id | None, about("The `next` of the page before.")] = None
    limit: Annotated[int, Meta(ge=1, le=1_000, description="The most items to return.")] = 100


class Lookup(Paging):
    """Which page of a list to read, or which one thing to find in it."""

    external_id: Annotated[
        Annotated[str, Meta(min_length=1, max_length=401)] | None,
        about("`system:id`. The list then holds only what has that external id, if anything."),
    ] = None


class NewCampaign(Record):
    """A campaign to create."""

    name: Name
    rules: Annotated[AnyRules, about("The game, and its options.")]
    language: Annotated[Language, about("For requests that ask for no language.")] = "en"
    external_ids: Annotated[
        ExternalIds, about("Its ids in other programs (admin key). One that is taken gets 409.")
    ] = ()


class CampaignEdit(Record):
    """Changes to a campaign."""

    name: Name | UnsetType = UNSET
    rules: Annotated[
        AnyRules | UnsetType, about("Options of the same game, for encounters created from now on.")
    ] = UNSET
    language: Language | UnsetType = UNSET
    current_encounter: Annotated[
        Id | UnsetType | None, about("The published encounter that the campaign's stream follows.")
    ] = UNSET
    external_ids: Annotated[
        ExternalIds | UnsetType | None,
        about("Replaces all of its ids in other programs (admin key)."),
    ] = UNSET


class NewSeat(Record):
    """A seat to create."""

    name: Name
    role: Annotated[Role, about("Fixed for the life of the seat.")]
    dice: Annotated[DiceMode, about("`manual` asks this seat to roll real dice.")] = "service"
    external_ids: NewIds = ()


class SeatEdit(Record):
    """Changes to a seat."""

    name: Name | UnsetType = UNSET
    dice: DiceMode | UnsetType = UNSET
    external_ids: EditedIds = UNSET


class NewCharacter(Record):
    """A character to store."""

    name: Name
    kind: Annotated[Kind, about("A `pc` lasts between encounters; an `npc` is copied into each.")]
    seat: Annotated[Id | None, about("Who plays it. A player's own seat by default.")] = None
    sheet: AnySheet
    notes: Notes | None = None
    external_ids: NewIds = ()


class CharacterEdit(Record):
    """Changes to a stored character. While an encounter holds it, only its notes can change."""

    name: Name | UnsetType = UNSET
    seat: Id | UnsetType | None = UNSET
    sheet: Annotated[AnySheet | UnsetType, about("Replaces the whole sheet.")] = UNSET
    notes: Notes | UnsetType | None = UNSET
    external_ids: EditedIds = UNSET


class NewEncounter(Record):
    """An encounter to create."""

    name: Name
    draft: Annotated[bool, about("Only the GM sees a draft.")] = False
    party: Annotated[
        bool,
        about(
            "Brings every pc. One that another encounter holds comes to a draft when it is shown."
        ),
    ] = False
    external_ids: NewIds = ()


class EncounterEdit(Record):
    """Changes to an encounter that are not part of play."""

    name: Name | UnsetType = UNSET
    draft: Annotated[bool | UnsetType, about("`false` publishes it.")] = UNSET
    party: Annotated[
        bool | UnsetType,
        about("`true` brings every pc, as at creation. `false` has a draft wait for none."),
    ] = UNSET
    external_ids: EditedIds = UNSET


def given(edit: Record) -> dict[str, Any]:
    """The fields of an edit that are not absent."""
    return {name: value for name, value in asdict(edit).items() if value is not UNSET}
