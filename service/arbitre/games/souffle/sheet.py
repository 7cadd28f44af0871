"""The game's options, its sheet, and what it remembers of a character."""

from typing import Annotated, Literal

from msgspec import Meta

from arbitre import engine
from arbitre.engine import Id, Names, Record, about

LOWEST_LIFE = -100
MOST_TRAITS = 60
NAMES = Names("arbitre.games.souffle", "attribute", "trait", "weapon", "ability")

Attribute = Literal["vigor", "gesture", "spirit", "acuity", "luck"]
Cover = Literal["none", "held", "heavy", "total"]

Score = Annotated[int, Meta(ge=0, le=100)]
Points = Annotated[int, Meta(ge=0, le=1_000)]
Size = Annotated[int, Meta(ge=1, le=1_000)]
Difficulty = Annotated[int, Meta(ge=0, le=1_000)]
Formula = Annotated[
    str, Meta(max_length=10, pattern=r"^([1-9]|10)?[dD]([2-9]|[1-9][0-9]|100)([+-][0-9]{1,2})?$")
]


class Rules(engine.Rules, tag="souffle"):
    """The options of Souffle. Its rules page gives no dice and no formulas: ours are stand-ins."""

    dice: Annotated[Formula, about("A stand-in: the dice of every roll, up to 10d100.")] = "2d6"
    advantage_value: Annotated[
        int, Meta(ge=0, le=100), about("A stand-in: what one advantage adds to a roll.")
    ] = 1
    difficulty: Annotated[
        Difficulty, about("A stand-in: what an undefended attack or a plain check must reach.")
    ] = 7
    death_below: Annotated[
        int, Meta(ge=LOWEST_LIFE + 1, le=0), about("Life under this value is death.")
    ] = -10
    luck_beats_death: Annotated[
        bool, about("Whether a sacrifice of luck also cancels a blow that kills outright.")
    ] = False
    wound_penalties_stack: Annotated[
        bool, about("Whether wound sections add up their penalties, or only the worst counts.")
    ] = True


class Attributes(Record):
    """The five attributes. Their scale is a stand-in: 1 to 5 suits two six-sided dice."""

    vigor: Score
    gesture: Score
    spirit: Score
    acuity: Score
    luck: Score

    def __getitem__(self, attribute: Attribute) -> int:
        return int(getattr(self, attribute))


class WoundSection(Record):
    """A run of boxes on the life track. Each life lost ticks one."""

    boxes: Size
    penalty: Annotated[
        int, Meta(ge=-10, le=10), about("Advantages lost once a box is ticked: 1 and -1 are alike.")
    ] = 0


class Trait(Record):
    """A trait, a trade or a scar, whose level adds to a roll."""

    id: Id
    level: Score
    kind: Annotated[Literal["trait", "trade", "scar"], about("A scar only serves in checks.")] = (
        "trait"
    )


class Weapon(Record):
    """A weapon. As a stand-in, a hit deals its damage plus its attribute."""

    id: Id
    damage: Annotated[Points, Meta(extra={"graphql": "damagePoints"})]
    attribute: Literal["vigor", "gesture"] = "vigor"


class Ability(Record):
    """A special attack or another feat that costs breath."""

    id: Id
    breath: Annotated[Points, about("What it costs.")]
    advantages: Annotated[int, Meta(ge=-20, le=20), about("Added to an attack's roll.")] = 0
    damage: Annotated[Points, about("Added to an attack's damage.")] = 0


class Sheet(engine.Sheet, tag="souffle"):
    """A character of Souffle. The sizes that it gets by default are stand-ins."""

    attributes: Attributes
    breath: Annotated[Points | None, about("As a stand-in, twice vigor plus twice gesture.")] = None
    life: Annotated[Size | None, about("As a stand-in, three times vigor, plus 6.")] = None
    wound_sections: Annotated[
        Annotated[tuple[WoundSection, ...], Meta(max_length=20)] | None,
        about("As a stand-in, three thirds of life, of which the last two cost an advantage each."),
    ] = None
    traits: Annotated[
        tuple[Trait, ...], Meta(max_length=MOST_TRAITS, extra={"graphql": "traitList"})
    ] = ()
    weapons: Annotated[
        tuple[Weapon, ...], Meta(max_length=30), about("The first is the one in hand.")
    ] = ()
    protection: Annotated[
        Literal["held", "heavy"] | None, about("A held object or heavy armour, for defences.")
    ] = None
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=30)] = ()

    @property
    def full_breath(self) -> int:
        usual = 2 * (self.attributes.vigor + self.attributes.gesture)
        return usual if self.breath is None else self.breath

    @property
    def full_life(self) -> int:
        return self.life or 3 * self.attributes.vigor + 6

    @property
    def sections(self) -> tuple[WoundSection, ...]:
        if self.wound_sections is not None:
            return self.wound_sections
        third, spare = divmod(self.full_life, 3)
        sizes = (third + (index < spare) for index in range(3))
        return tuple(
            WoundSection(boxes=boxes, penalty=min(index, 1))
            for index, boxes in enumerate(sizes)
            if boxes
        )

    def damage_with(self, weapon: Weapon) -> int:
        return weapon.damage + self.attributes[weapon.attribute]

    @property
    def combat_traits(self) -> list[str]:
        return [trait.id for trait in self.traits if trait.kind != "scar"]


class State(engine.State):
    """What the game remembers of a character, such as initiative, cover and rest."""

    initiative: int | None = None
    initiative_bonus: int | None = None
    """The part of it that comes from modifiers, which may come and go during the fight."""
    lot: int = 0
    """Drawn with initiative, to break the ties that luck does not."""
    has_acted: bool = False
    defenses: int = 0
    cover: Cover = "none"
    sacrifices: int = 0
    """Those that have left no scar yet."""
    rested: int = 0
    """Minutes of tended rest towards the next point of life."""
    mends_from: int = 0
    """The minute of the character's clock from which rest counts again."""


class Details(engine.Details, tag="souffle"):
    """A character's numbers in Souffle."""

    advantages: Annotated[int, about("The signed sum of the advantages on all actions.")]
    defenses: Annotated[int, about("The defences tried this round.")]
    initiative: int | None
    action: Annotated[bool, about("Whether this round's action is still free.")]
    cover: Annotated[Cover, about("The best of the sheet's protection and the cover taken.")]


Character = engine.Combatant[Sheet, State]
Encounter = engine.Encounter[Rules, Sheet, State]
Table = engine.Table[Rules, Sheet, State]
