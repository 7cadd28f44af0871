"""The tarot: four suits of fourteen cards, and twenty-two arcana."""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta

Suit = Literal["griffe", "souffle", "sang", "ecaille"]
Deck = tuple[str, ...]

CardId = Annotated[
    str, Meta(min_length=1, max_length=20, description="From `griffe-1` to `ecaille-14`.")
]
Cards = Annotated[tuple[CardId, ...], Meta(max_length=56)]


class Face(NamedTuple):
    """What a card counts as. A feint can change its suit or value, but a figure stays one."""

    suit: str
    value: int
    is_figure: bool = False

    @property
    def is_black(self) -> bool:
        return self.suit in ("griffe", "souffle")

    @property
    def is_red(self) -> bool:
        return self.suit in ("sang", "ecaille")

    @property
    def actions(self) -> int:
        return 2 if self.is_figure else 1


FACES = {
    f"{suit}-{value}": Face(suit, value, is_figure=value > 10)
    for suit in get_args(Suit)
    for value in range(1, 15)
} | {f"arcane-{value}": Face("arcane", value) for value in range(22)}

TAROT: Deck = tuple(FACES)
SUITS: Deck = tuple(card for card, face in FACES.items() if face.suit != "arcane")
ARCANA: Deck = tuple(card for card, face in FACES.items() if face.suit == "arcane")


def lowest_first(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=lambda card: FACES[card].value)


def without(cards: Iterable[str], removed: Iterable[str]) -> tuple[str, ...]:
    gone = set(removed)
    return tuple(card for card in cards if card not in gone)
