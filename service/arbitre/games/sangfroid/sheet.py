"""The game's options, its sheet, and what it remembers of a character."""

from typing import Annotated, Literal

from msgspec import Meta

from arbitre import engine
from arbitre.engine import Id, Name, Names, Record, about

HALF = 0.5
SKILL_NAMES = Names("arbitre.games.sangfroid", "skill")
GEAR_NAMES = Names("arbitre.games.sangfroid", "weapon", "kit")

Severity = Literal["light", "serious", "incapacitating"]
VitalityZone = Literal["healthy", "light", "serious", "incapacitating"]
ComposureZone = Literal["calm", "stress", "panic", "collapse"]
EnduranceZone = Literal["fresh", "tired", "exhausted"]

Points = Annotated[int, Meta(ge=0, le=1_000)]
Halves = Annotated[float, Meta(ge=0, le=1_000, multiple_of=HALF)]
Size = Annotated[float, Meta(ge=1, le=1_000, multiple_of=HALF)]


class PanicEntry(Record):
    """What one side of the coin and one face of the die mean at your table."""

    coin: Annotated[int, Meta(ge=1, le=2)]
    die: Annotated[int, Meta(ge=1, le=100)]
    text: Annotated[str, Meta(min_length=1, max_length=500)]


class Rules(engine.Rules, tag="sangfroid"):
    """The options of Sang-froid. Its rules page names no die and no sizes: ours are stand-ins."""

    die: Annotated[int, Meta(ge=2, le=100), about("A stand-in: the sides of the die.")] = 20
    unspent_actions: Annotated[
        Literal["round_end", "turn_end"], about("When an action not taken is lost.")
    ] = "round_end"
    redraw_initiative: Annotated[bool, about("Whether new cards are drawn each round.")] = False
    panic_table: Annotated[
        tuple[PanicEntry, ...],
        Meta(max_length=200, description="Your own texts for a panic. None come with the game."),
    ] = ()
    bleeding_damage: Annotated[
        Points, about("A stand-in: the vitality that bleeding costs at each round's end.")
    ] = 1
    dazed_penalty: Annotated[Points, about("A stand-in: what a daze takes from every skill.")] = 2
    sprint_cost: Annotated[Halves, about("A stand-in: the endurance that a sprint costs.")] = 0


class Skill(Record):
    """A skill. The rules themselves use `dodge`, `block`, `care` and `carrying`."""

    id: Id
    score: Annotated[Points, about("The die must come up at or under it.")]


class Weapon(Record):
    """A weapon, and the skill that it takes."""

    id: Id
    skill: Id
    damage: Annotated[Points, Meta(extra={"graphql": "damagePoints"})]
    kind: Annotated[
        Literal["ordinary", "powder", "pils"], about("Powder and Pils wear armour down.")
    ] = "ordinary"


class Zones(Record):
    """The highest value in each zone. One left out is a stand-in share of its gauge's maximum."""

    light: Annotated[Points | None, about("Of vitality; three quarters.")] = None
    serious: Annotated[Points | None, about("Of vitality; a half.")] = None
    incapacitating: Annotated[Points | None, about("Of vitality; a quarter.")] = None
    stress: Annotated[Halves | None, about("Of composure; six tenths.")] = None
    panic: Annotated[Halves | None, about("Of composure; three tenths.")] = None
    collapse: Annotated[Halves | None, about("Of composure; 0.")] = None
    tired: Annotated[Halves | None, about("Of endurance; six tenths.")] = None
    exhausted: Annotated[Halves | None, about("Of endurance; three tenths.")] = None


class Sheet(engine.Sheet, tag="sangfroid"):
    """A character of Sang-froid. The default sizes of its gauges and zones are stand-ins."""

    skills: Annotated[tuple[Skill, ...], Meta(max_length=100), about("A missing one is 0.")]
    vitality: Annotated[int, Meta(ge=1, le=1_000), about("The default is a stand-in.")] = 20
    composure: Annotated[Size, about("In steps of a half. The default is a stand-in.")] = 10
    endurance: Annotated[Size, about("In steps of a half. The default is a stand-in.")] = 10
    zones: Zones = Zones()
    movement: Annotated[Points, about("The metres of one move action.")] = 10
    armor: Annotated[
        Halves,
        about("Its level when new, in steps of a half."),
        Meta(extra={"graphql": "armorLevel"}),
    ] = 0
    weapons: Annotated[
        tuple[Weapon, ...], Meta(max_length=30), about("The first is the one in hand.")
    ] = ()
    kits: Annotated[
        tuple[Id, ...], Meta(max_length=50), about("Care kits. Repeat an id to carry several.")
    ] = ()
    vice: Annotated[Name | None, about("What takes over in a collapse.")] = None

    @property
    def skill_ids(self) -> list[str]:
        return [skill.id for skill in self.skills]

    def score(self, skill: str) -> int:
        scores = {known.id: known.score for known in self.skills}
        return scores.get(SKILL_NAMES.among(skill, scores) or skill, 0)


class State(engine.State):
    """What the game remembers of a character: initiative card, actions left, wounds and care."""

    card: int | None = None
    deck: int = 1
    main_action: bool = True
    move_action: bool = True
    wounds: tuple[Severity, ...] = ()
    treated_today: bool = False


class Details(engine.Details, tag="sangfroid"):
    """A character's numbers in Sang-froid."""

    card: Annotated[int | None, about("The initiative card, from 1 to 21.")]
    deck: Annotated[int | None, about("Which deck the card is from, if not the first.")]
    main_action: Annotated[bool, about("Whether it is still free.")]
    move_action: Annotated[bool, about("Whether it is still free.")]
    vitality_zone: VitalityZone
    composure_zone: ComposureZone
    endurance_zone: EnduranceZone
    wounds: tuple[Severity, ...]
    treated_today: Annotated[bool, about("Whether the day's one attempt at care is used.")]


Character = engine.Combatant[Sheet, State]
Encounter = engine.Encounter[Rules, Sheet, State]
Table = engine.Table[Rules, Sheet, State]
