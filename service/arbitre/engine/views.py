"""What a viewer gets. Everything but `details` means the same in every game."""

from typing import Annotated, Literal

from arbitre.engine.records import Record, about
from arbitre.engine.sheets import Modifier
from arbitre.engine.slots import AnyDetails, AnyEncounterDetails
from arbitre.engine.state import ExternalId, Kind, Phase, Status, Until

FieldKind = Literal[
    "choice", "choices", "number", "numbers", "boolean", "text", "formula", "object"
]


class Choice(Record):
    """An id, and its label in the viewer's language."""

    id: str
    label: str


class GaugeView(Record):
    """A bar. One that counts harm can pass its `max`."""

    id: str
    label: str
    value: int | float
    max: int | float
    min: int | float
    harm: Annotated[bool, about("It counts harm taken, so empty is best.")]


class ConditionView(Record):
    """A condition that a combatant is under."""

    id: str
    label: str
    level: int | None
    source: str | None
    until: Until | None
    modifiers: tuple[Modifier, ...]


class CombatantView(Record):
    """Someone in the encounter. An npc's numbers are the GM's, unless disclosed."""

    id: str
    name: str
    kind: Kind
    side: str
    status: Status
    seat: str | None
    character: str | None
    group: str | None
    hidden: bool
    external_ids: tuple[ExternalId, ...]
    health: Choice
    gauges: tuple[GaugeView, ...]
    conditions: tuple[ConditionView, ...]
    details: AnyDetails | None
    disclose: bool
    auto: Annotated[bool | None, about("For the GM and its own player.")]
    answers: Annotated[dict[str, str] | None, about("For the GM and its own player.")]


class TurnView(Record):
    """Where a combat stands."""

    round: int
    label: str
    order: tuple[str, ...]
    active: Annotated[tuple[str, ...], about("Whose turn it is. In some games, several.")]


class PromptView(Record):
    """An open question. Those who may not answer it get no choices."""

    id: str
    kind: str
    combatant: str | None
    text: str
    choices: tuple[Choice, ...]
    default: str | None
    blocks: Annotated[bool, about("Whether an action waits on it.")]
    formula: Annotated[str | None, about("For a `roll` prompt, the dice to roll.")] = None
    dice: Annotated[int | None, about("For a `roll` prompt, how many values to send.")] = None


class View(Record):
    """An encounter at one version, as one viewer may see it."""

    id: str
    name: str
    game: str
    version: int
    phase: Phase
    details: AnyEncounterDetails | None
    turn: TurnView | None
    prompts: tuple[PromptView, ...]
    combatants: tuple[CombatantView, ...]


class ActionField(Record):
    """One field of a command. For a list, `min` and `max` bound its length."""

    name: str
    label: str
    kind: FieldKind
    required: bool
    min: int | float | None = None
    max: int | float | None = None
    choices: tuple[Choice, ...] = ()
    item_key: Annotated[
        str | None, about("If set, each choice is sent as an object with its id under this key.")
    ] = None


class Action(Record):
    """A command that can be sent now. Send `actor` with it if `sends_actor` is set."""

    type: str
    actor: Annotated[str | None, about("The combatant that it is for.")]
    sends_actor: bool
    label: str
    main: Annotated[bool, about("One of the few that deserve a big button.")]
    odds: Annotated[bool, about("Whether this kind of command has odds.")]
    fields: tuple[ActionField, ...]


class Actions(Record):
    """What a seat can send now."""

    version: int
    items: tuple[Action, ...]
