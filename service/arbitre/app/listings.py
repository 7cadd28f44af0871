"""How a client asks for legal actions, by themselves or with a reply or a stream."""

from typing import Annotated, Literal, TypedDict

from msgspec import Meta
from msgspec.structs import replace

from arbitre.app.concurrency import Pause, never
from arbitre.engine.errors import Invalid
from arbitre.engine.legal.actions import Listing
from arbitre.engine.records import Id, Record, about
from arbitre.engine.texts import Text
from arbitre.engine.visibility.sight import Sight
from arbitre.engine.visibility.views import Action, Lesser, Unavailable


class ActionOptions(Record):
    """Whose actions to list, and how much of each."""

    actions_for: Annotated[
        Literal["all", "active"] | None,
        about("`active` gives a GM only the table's, and those of whoever is up or asked."),
    ] = None
    explain: Annotated[
        bool, about("Add descriptions, and why each main action that is missing is.")
    ] = False
    brief: Annotated[bool, about("Put those that are not `main` in `lesser`, with no fields.")] = (
        False
    )

    @property
    def listing(self) -> Listing:
        return Listing(active=self.actions_for == "active", explain=self.explain, brief=self.brief)


class ActionSearch(ActionOptions):
    """The same, narrowed to some actions."""

    actor: Annotated[Id | None, about("Only this combatant's actions.")] = None
    type: Annotated[Id | None, about("Only those of this command.")] = None
    label: Annotated[
        Annotated[str, Meta(max_length=1_000)] | None, about("Only those with this very label.")
    ] = None

    @property
    def listing(self) -> Listing:
        if self.actor is not None and self.actions_for is not None:
            raise Invalid("/actor", Text("service.actor_or_actions_for"))
        return replace(super().listing, actor=self.actor, type=self.type, label=self.label)


class Listed(TypedDict, total=False):
    """The fields of a reply or a frame that hold a listing."""

    actions: tuple[Action, ...]
    lesser: Lesser
    unavailable: Unavailable


def listed(sight: Sight, listing: Listing | None, pause: Pause = never) -> Listed:
    if listing is None:
        return {}
    found = sight.listing(listing, pause)
    return {"actions": found.items, "lesser": found.lesser, "unavailable": found.unavailable}
