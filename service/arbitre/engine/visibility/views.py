"""What a viewer gets. Everything but `details` means the same in every game."""

from typing import Annotated, Literal

import msgspec

from arbitre.engine.dice import DicePool
from arbitre.engine.encoding.slots import AnyDetails, AnyEncounterDetails
from arbitre.engine.records import Record, about, cached
from arbitre.engine.sheets import Modifier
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
    until: Annotated[Until | None, about("When it ends by itself.")]
    modifiers: tuple[Modifier, ...]
    instance: Annotated[int, about("Each cause of a condition is listed, with its own number.")] = 0
    secret: Annotated[bool, about("Whether the GM alone is shown it.")] = False
    description: Annotated[
        str | None, about("What an ability's effect does, for those who may know it.")
    ] = None


class PlacementView(Record):
    """Where a combatant stands on the field, which is a line."""

    position: Annotated[int, about("Those with the same position are in contact.")]
    flags: Annotated[
        tuple[Choice, ...], about("What anyone can tell of them, such as that they have the lead.")
    ]


class CombatantView(Record, dict=True):
    """Someone in the encounter. An npc's numbers are the GM's, unless disclosed."""

    id: Annotated[str, about("What commands name it by.")]
    name: str
    kind: Kind
    side: str
    status: Status
    seat: Annotated[str | None, about("The seat that plays it.")]
    character: Annotated[str | None, about("The stored character that it comes from.")]
    group: Annotated[str | None, about("Set for those who joined with a `count`.")]
    hidden: bool
    external_ids: Annotated[tuple[ExternalId, ...], about("Its ids in other programs.")]
    health: Annotated[Choice, about("How it looks, in a word.")]
    gauges: Annotated[
        tuple[GaugeView, ...], about("Empty if its numbers are not the viewer's to know.")
    ]
    conditions: tuple[ConditionView, ...]
    details: Annotated[
        AnyDetails | None, about("The game's own. Null if not the viewer's to know.")
    ]
    disclose: Annotated[bool, about("Whether everyone sees this npc's numbers.")]
    auto: Annotated[bool | None, about("Whether its prompts take their default. Null to others.")]
    answers: Annotated[
        dict[str, str] | None, about("Standing answers, by prompt kind. Null to others.")
    ]
    placement: Annotated[
        PlacementView | None, about("Shown to everyone. Null in a game with no field.")
    ] = None

    @cached
    def encoded(self) -> msgspec.Raw:
        return msgspec.Raw(msgspec.json.encode(self))


class TurnView(Record):
    """Where a combat stands."""

    round: int
    label: str
    order: Annotated[tuple[str, ...], about("The visible combatants, first to last.")]
    active: Annotated[tuple[str, ...], about("Whose turn it is. In some games, several.")]


class PromptView(Record):
    """An open question. Those who may not answer it get no choices."""

    id: Annotated[str, about("What `answer` names it by.")]
    kind: str
    combatant: str | None
    text: str
    choices: tuple[Choice, ...]
    default: Annotated[str | None, about("The choice made by an `answer` that gives none.")]
    blocks: Annotated[bool, about("Whether an action waits on it.")]
    formula: Annotated[str | None, about("For a `roll` prompt, the dice to roll.")] = None
    dice: Annotated[int | None, about("For a `roll` prompt, how many values to send.")] = None
    pool: Annotated[DicePool | None, about("For a `roll` prompt, how they add up.")] = None
    irrevocable: Annotated[
        bool, about("Whether an answer may mark a character for good: offer no standing one.")
    ] = False


class UnusedRoll(Record):
    """Typed-in dice or cards that nothing was rolled or drawn for."""

    purpose: str
    actor: str | None


class CommandWarning(Record):
    """Something in an accepted request that may not have done what its sender meant."""

    code: Annotated[str, about("A stable name for this kind of warning.")]
    detail: Annotated[str, about("What to tell the user.")]


class View(Record):
    """An encounter at one version, as one viewer may see it."""

    id: str
    name: str
    game: str
    version: Annotated[int, about("Starts at 0, and rises by one per accepted request.")]
    phase: Annotated[Phase, about("`scene` is out of combat, and `closed` is final.")]
    details: Annotated[
        AnyEncounterDetails | None, about("What the game keeps for the whole table.")
    ]
    turn: Annotated[TurnView | None, about("Null outside combat.")]
    prompts: tuple[PromptView, ...]
    combatants: tuple[CombatantView, ...]
    waiting_on: Annotated[
        tuple[str, ...],
        about(
            "The ids of the seats that play waits for, to answer a prompt or to take a turn, as far"
            " as this viewer can see. The GMs' seats stand for anyone who has no player."
        ),
    ] = ()
    external_ids: Annotated[tuple[ExternalId, ...], about("Its ids in other programs.")] = ()


class ChoicePrice(Record):
    """What one choice takes from its action's `budget`: `cost` times its count."""

    choice: Annotated[str, about("Its id.")]
    name: Annotated[str, about("Its label, without any mention of the cost.")]
    cost: Annotated[int, about("For each of its count.")]
    min: Annotated[int, about("Its count, if none is sent.")]
    max: Annotated[int, about("Its highest count.")]
    description: Annotated[str | None, about("What it does, if its label does not say.")]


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
    default: Annotated[
        str | None,
        about("The choice to start on, or `true`. If null, none is safe to make for the user."),
    ] = None
    cost: Annotated[int | None, about("For a number, what each unit takes from the `budget`.")] = (
        None
    )
    prices: Annotated[tuple[ChoicePrice, ...], about("For a list, what its choices take.")] = ()
    count_key: Annotated[
        str | None, about("With `prices`, the key under which a choice's count is sent.")
    ] = None


class ActionBudget(Record):
    """What several fields of an action draw on together, such as raises."""

    label: Annotated[str, about("What is spent.")]
    description: Annotated[str | None, about("What spending it does to the roll.")]
    limit: Annotated[int, about("The most that can be spent, unless an option allows more.")]
    field: Annotated[str, about("The one that spends it on nothing that the rules know of.")]


class ActionFamily(Record):
    """The heading under which like actions are listed, such as spells."""

    label: Annotated[str, about("The heading.")]
    name: Annotated[str, about("This action's name under it.")]
    main: Annotated[bool, about("The combatant turns to these before their `main` actions.")]


class Action(Record):
    """A command that can be sent now. Send `actor` with it if `sends_actor` is set."""

    type: str
    actor: Annotated[str | None, about("The combatant that it is for.")]
    sends_actor: bool
    label: str
    main: Annotated[bool, about("One of the few that deserve a big button.")]
    odds: Annotated[bool, about("Whether this kind of command has odds.")]
    fields: tuple[ActionField, ...]
    family: Annotated[ActionFamily | None, about("Where it is listed, with its like.")] = None
    budget: Annotated[ActionBudget | None, about("What its fields' costs come out of.")] = None
    gauges: Annotated[tuple[str, ...], about("The ids of its actor's that it draws on.")] = ()
    purposes: Annotated[
        tuple[str, ...], about("What it usually rolls or draws for, in order, for `rolls`.")
    ] = ()
    caution: Annotated[str | None, about("What it does for good, to be read first.")] = None
    advances: Annotated[bool, about("It buys what an advancement preview lists.")] = False
    description: Annotated[str | None, about("With `explain`: what it does.")] = None
    formula: Annotated[
        str | None, about("With `explain`: its dice, before options and its target count.")
    ] = None
    odds_need_numbers: Annotated[
        bool, about("Its odds are `forbidden` if it names someone whose numbers are not shown.")
    ] = False


class BriefAction(Record, omit_defaults=True):
    """A lesser action that can be sent now. For its fields, ask for it by `type` and `label`."""

    type: Annotated[str, about("Its command.")]
    actor: Annotated[str | None, about("The combatant that it is for.")]
    label: Annotated[str, about("As the whole action has it.")]
    odds: Annotated[bool, about("Whether this kind of command has odds.")] = False
    family: Annotated[ActionFamily | None, about("Where it is listed, with its like.")] = None
    gauges: Annotated[tuple[str, ...], about("The ids of its actor's that it draws on.")] = ()
    advances: Annotated[bool, about("It buys what an advancement preview lists.")] = False
    example: Annotated[
        dict[str, str],
        about("By required field, choices that are accepted together. Foes are tried first."),
    ] = {}
    targets: Annotated[
        tuple[str, ...], about("If it has no actor, all that its required `target` accepts.")
    ] = ()


Lesser = Annotated[
    tuple[BriefAction, ...], about("With `brief`: the actions that are not `main`, in few words.")
]


class UnavailableAction(Record):
    """A main action, or one of a family, that cannot be sent now."""

    type: Annotated[str, about("Its command.")]
    actor: Annotated[str | None, about("The combatant that it is for.")]
    label: Annotated[str, about("As the action would have it.")]
    family: Annotated[ActionFamily | None, about("Where it would be listed.")]
    rule: Annotated[str | None, about("The id of the rule that refuses it, if one does.")]
    detail: Annotated[str, about("Why, to tell the user.")]


Unavailable = Annotated[
    tuple[UnavailableAction, ...], about("With `explain`: what is missing, and why.")
]


class Actions(Record):
    """What a seat can send now."""

    version: int
    items: tuple[Action, ...]
    unavailable: Unavailable = ()
    lesser: Lesser = ()
