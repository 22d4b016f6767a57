"""How the player likes the table. The settings make one frozen value of it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from hearts.engine.cards import DIAMONDS, SPADES, SUIT_LETTERS, Card, Cards
from hearts.fields import Word
from hearts.text.message import Names
from hearts.text.names import USUAL_NAMES


class Speed(Word):
    """How fast the table moves."""

    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def time_scale(self) -> float:
        """What every wait and animation is multiplied by."""
        return {"relaxed": 1.6, "normal": 1.0, "fast": 0.55, "instant": 0.0}[self]


class SuitOrder(StrEnum):
    """How a hand lies, from the left. Each value is its suits' letters."""

    ALTERNATING = "CDSH"  # and the colours still alternate when a suit is missing
    SPADES_FIRST = "SHCD"
    BRIDGE = "SHDC"
    HEARTS_FIRST = "HSDC"


def arranged(hand: Iterable[Card], order: SuitOrder = SuitOrder.ALTERNATING) -> Cards:
    """A hand by suit, and within a suit from low to high."""
    cards, letters = sorted(hand), order.value
    if order is SuitOrder.ALTERNATING:
        held = {card.suit for card in cards}
        if SPADES not in held:
            letters = "DCSH"
        elif DIAMONDS not in held:
            letters = "CDHS"
    return tuple(sorted(cards, key=lambda card: letters.index(SUIT_LETTERS[card.suit])))


class TablePreferences(NamedTuple):
    """See `Settings` for most of them."""

    waits_for_tap: bool = False
    plays_forced: bool = False
    one_tap: bool = False
    letter_keys: bool = True
    suit_order: SuitOrder = SuitOrder.ALTERNATING
    speed: Speed = Speed.NORMAL
    volume: float = 1.0  # 0 with the sound off
    names: Names = USUAL_NAMES
    has_winner: bool = False  # whether the end of the game is celebrated
