"""The shape of a table: its seats, its deck, its passes and who scores together."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from hearts.engine.cards import DECK, Card, Cards
from hearts.fields import Word

T = TypeVar("T")
BySeat = tuple[int, ...]
PASS_SIZE = 3


class Direction(Word):
    """Where the pass goes."""

    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    NONE = "none"


@dataclass(frozen=True)
class Shape:
    """All other counts follow from these. Seats are numbered from 0, in the order of play."""

    size: int  # how many seats
    passes: tuple[Direction, ...]  # the cycle that rounds go through
    removed: Cards = ()  # from the deck, so that it deals evenly
    side_size: int = 1  # how many seats score together; they sit evenly round the table

    @cached_property
    def seats(self) -> range:
        return range(self.size)

    @cached_property
    def deck(self) -> Cards:
        """The cards that are dealt, in order."""
        return tuple(card for card in DECK if card not in self.removed)

    @cached_property
    def hand_size(self) -> int:
        """Which is also how many tricks a round has."""
        return len(self.deck) // self.size

    @property
    def opening_card(self) -> Card:
        """The lowest club, which leads to the first trick."""
        return self.deck[0]

    @property
    def zeros(self) -> BySeat:
        """Nothing for each seat."""
        return (0,) * self.size

    def side_of(self, seat: int) -> range:
        """The seats that score with this one, itself included."""
        sides = self.size // self.side_size
        return self.seats[seat % sides :: sides]

    def pooled(self, figures: BySeat) -> BySeat:
        """For each seat, the sum of its side's figures."""
        if self.side_size == 1:
            return figures
        return tuple(sum(figures[each] for each in self.side_of(seat)) for seat in self.seats)

    def receiver(self, seat: int, direction: Direction) -> int:
        """The seat that `seat` passes to."""
        return (seat + self._steps[direction]) % self.size

    def giver(self, seat: int, direction: Direction) -> int:
        """The seat that passes to `seat`."""
        return (seat - self._steps[direction]) % self.size

    @cached_property
    def _steps(self) -> dict[Direction, int]:
        return dict(zip(Direction, (1, -1, self.size // 2, 0), strict=True))


FOUR_SEATS = Shape(4, tuple(Direction))


def turned(by_seat: tuple[T, ...], seat: int) -> tuple[T, ...]:
    """A value for each seat, with the seats numbered from this one."""
    return by_seat[seat:] + by_seat[:seat]
