"""Cards, and their two-letter codes."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from hearts.errors import ParseError, excerpt

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "CDHS"
TEN, JACK, QUEEN, KING, ACE = range(10, 15)


class Suit(IntEnum):
    """The four suits, in the order that cards sort."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


SUITS = CLUBS, DIAMONDS, HEARTS, SPADES = tuple(Suit)


class Card(NamedTuple):
    """A playing card. Cards sort by suit, then by rank from 2 up to 14, the ace."""

    suit: Suit
    rank: int

    @staticmethod
    def parse(code: str) -> "Card":
        """The card with a code such as `QS`, in either letter case; `10H` is read as `TH`."""
        card = _BY_CODE.get(code) or _BY_CODE.get(code.strip().upper().replace("10", "T"))
        if card is None:
            raise ParseError(f"{excerpt(code)} is not a card: write rank then suit, as in QS")
        return card

    @property
    def points(self) -> int:
        """The penalty for taking this card: 1 for a heart, 13 for the queen of spades, else 0."""
        if self.suit is HEARTS:
            return 1
        return QUEEN_POINTS if self == QUEEN_OF_SPADES else 0

    def beats(self, winning: "Card") -> bool:
        """Whether this card beats the one `winning` a trick: the same suit, and a higher rank."""
        return self.suit == winning.suit and self.rank > winning.rank

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 2] + SUIT_LETTERS[self.suit]

    def __repr__(self) -> str:
        return f"<Card {self}>"


Cards = tuple[Card, ...]
BySuit = dict[Suit, Cards]

DECK: Cards = tuple(Card(suit, rank) for suit in SUITS for rank in range(2, ACE + 1))
QUEEN_POINTS = 13
# Cards sort by suit, with spades last. So `card >= QUEEN_OF_SPADES` is the Q♠, K♠ or A♠.
QUEEN_OF_SPADES = Card(SPADES, QUEEN)
JACK_OF_DIAMONDS = Card(DIAMONDS, JACK)
_BY_CODE = {str(card): card for card in DECK}


def by_suit(cards: Cards) -> BySuit:
    """The cards grouped by suit, in their given order. Every suit has an entry."""
    groups: list[list[Card]] = [[], [], [], []]
    for card in cards:
        groups[card.suit].append(card)
    return dict(zip(SUITS, map(tuple, groups), strict=True))


def without(cards: Iterable[Card], *others: Card) -> Cards:
    """The cards that are not among `others`, in their given order."""
    return tuple([card for card in cards if card not in others])


def parse_cards(codes: str) -> Cards:
    """The cards in a text such as `QS AH 2C`, in that order."""
    return tuple(Card.parse(code) for code in codes.split())


def format_cards(cards: Iterable[Card]) -> str:
    """The cards as a text such as `QS AH 2C`, which `parse_cards` reads back."""
    return " ".join(map(str, cards))
