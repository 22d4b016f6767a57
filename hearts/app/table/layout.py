"""Where the table's parts are, in CSS pixels, and where a card goes within one.

The styles place the parts, and the page measures them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hearts.engine.cards import Card, Cards
from hearts.match.view import PLAYER

CARD_RATIO = 1.4
TOP_ROW = 7  # so many cards in a row are each wide enough for a finger, on a phone
PITCH = 1.07  # from one card of a trick to the next, as a share of a card's size
# By the table's size: the side of it where each seat sits.
SIDES = {
    3: ("", "left", "right"),
    4: ("", "left", "top", "right"),
    5: ("", "left", "left", "right", "right"),
    6: ("", "left", "left", "top", "right", "right"),
}
# By the table's size, the ways to lay a trick out: how many times bigger one must make the cards
# to be chosen over those before it, and each seat's offset from the middle, in cards.
TRICK_PATTERNS = {
    3: (
        (1.0, ((0, 0.5), (-0.5, -0.5), (0.5, -0.5))),
        (1.12, ((0, 0.15), (-1, -0.15), (1, -0.15))),
    ),
    4: (
        (1.0, ((0, 0.5), (-1, 0), (0, -0.5), (1, 0))),
        (1.12, ((0, 1), (-0.5, 0), (0, -1), (0.5, 0))),
        (1.35, ((0.5, 0.15), (-1.5, 0), (-0.5, -0.15), (1.5, 0))),
    ),
    5: (
        (1.0, ((0, 0.6), (-1, 0.4), (-0.5, -0.6), (0.5, -0.6), (1, 0.4))),
        (1.12, ((0, 1), (-0.5, 0), (-0.5, -1), (0.5, -1), (0.5, 0))),
        (1.35, ((0, 0.2), (-2, 0.1), (-1, -0.2), (1, -0.2), (2, 0.1))),
    ),
    6: (
        (1.0, ((0, 0.65), (-1, 0.5), (-1, -0.5), (0, -0.65), (1, -0.5), (1, 0.5))),
        (1.12, ((0, 1.5), (-0.5, 0.5), (-0.5, -0.5), (0, -1.5), (0.5, -0.5), (0.5, 0.5))),
        (1.35, ((0.5, 0.2), (-2.5, 0.1), (-1.5, -0.1), (-0.5, -0.2), (1.5, -0.1), (2.5, 0.1))),
    ),
}


class Box(NamedTuple):
    """A rectangle, from its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class Place(NamedTuple):
    """A card's centre, and its size against a card in the hand."""

    x: float
    y: float
    scale: float


class Layout(NamedTuple):
    """What the cards that are not in the player's hand are placed by."""

    card_width: float  # in the player's hand
    seats: tuple[Box, ...]
    trick: Box
    hand: Box

    def in_trick(self, seat: int) -> Place:
        """Upright cards that do not touch, each toward its seat."""
        area, width, offset = self.trick, 0.0, (0.0, 0.0)
        for gain, offsets in TRICK_PATTERNS[len(self.seats)]:
            across, down = (2 * max(axis) + 1 for axis in zip(*offsets, strict=True))
            by_height = area.height / (down * PITCH * CARD_RATIO)
            fit = min(area.width / (across * PITCH), by_height, self.card_width * 1.05)
            if fit > gain * width:
                width, offset = fit, offsets[seat]
        (x, y), (east, south) = area.centre, offset
        step_down = width * (CARD_RATIO + PITCH - 1)
        return Place(x + east * width * PITCH, y + south * step_down, width / self.card_width)

    def at_seat(self, seat: int) -> Place:
        """Where cards come from and vanish to."""
        area = self.hand if seat == PLAYER else self.seats[seat]
        return Place(*area.centre, scale=0.4)


class Slot(NamedTuple):
    """A card's place in the player's hand. The styles choose one row or two, and the spacing."""

    in_one: float  # how many steps right of the middle, in one row
    in_two: float  # the same within its own row, of two
    is_in_front: bool  # in the lower of the two
    cards: int  # in the whole hand
    row: int  # how many the wider row must have room for


def front_row(slots: Cards, gone: Cards) -> Cards:
    """Which of the round's cards lie in front, once those of the gathered tricks are `gone`.

    So the rows change only between tricks, and at most twice: as soon as they can part between
    two suits, and to one row as soon as that holds them all.
    """
    if len(slots) - len(gone) <= TOP_ROW:
        return slots
    most = max(TOP_ROW, -(-len(slots) // 2))
    for count in range(len(gone) + 1):
        hand = [card for card in slots if card not in gone[:count]]
        places = range(min(most, len(hand) - 1), max(len(hand) - most, 1) - 1, -1)
        if between_suits := [at for at in places if hand[at - 1].suit != hand[at].suit]:
            at = min(between_suits, key=lambda at: abs(2 * at - len(hand)))
            return slots[slots.index(hand[at]) :]
    return slots[most:]


def in_hand(hand: Cards, front: Cards) -> Iterator[tuple[Card, Slot]]:
    """Each card's place, given the `front_row`."""
    in_front = sum(card in front for card in hand)
    widest = max(TOP_ROW, in_front, len(hand) - in_front)
    for index, card in enumerate(hand):
        row = [other for other in hand if (other in front) == (card in front)]
        in_one, in_two = index - (len(hand) - 1) / 2, row.index(card) - (len(row) - 1) / 2
        yield card, Slot(in_one, in_two, card in front, len(hand), widest)
