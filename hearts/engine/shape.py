"""The shape of a table: its seats, its deck, its passes and who scores together."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from hearts.engine.cards import DECK, Card, Cards, parse_cards
from hearts.errors import ParseError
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

    @property
    def sides(self) -> int:
        """How many scores are kept. The first so many seats are each on a different side."""
        return self.size // self.side_size

    @property
    def has_partners(self) -> bool:
        return self.side_size > 1

    def side_of(self, seat: int) -> range:
        """The seats that score with this one, itself included."""
        return self.seats[seat % self.sides :: self.sides]

    def pooled(self, figures: BySeat) -> BySeat:
        """For each seat, the sum of its side's figures."""
        if not self.has_partners:
            return figures
        return tuple(sum(figures[each] for each in self.side_of(seat)) for seat in self.seats)

    def check_totals(self, totals: BySeat) -> None:
        """Raise ParseError unless there is one for each seat, and partners have the same."""
        if len(totals) != self.size:
            raise ParseError(f"there must be {self.size} totals, not {len(totals)}")
        if (*totals[: self.sides],) * self.side_size != (*totals,):
            raise ParseError(f"partners have one total, so the totals cannot be {[*totals]}")

    def receiver(self, seat: int, direction: Direction) -> int:
        """The seat that `seat` passes to."""
        return (seat + self._steps[direction]) % self.size

    def giver(self, seat: int, direction: Direction) -> int:
        """The seat that passes to `seat`."""
        return (seat - self._steps[direction]) % self.size

    @cached_property
    def _steps(self) -> dict[Direction, int]:
        return dict(zip(Direction, (1, -1, self.size // 2, 0), strict=True))


_NEVER_ACROSS = Direction.LEFT, Direction.RIGHT, Direction.NONE
FOUR_SEATS = Shape(4, tuple(Direction))
PARTNERS = Shape(4, tuple(Direction), side_size=2)
BY_SIZE = {
    3: Shape(3, _NEVER_ACROSS, parse_cards("2D")),
    4: FOUR_SEATS,
    5: Shape(5, _NEVER_ACROSS, parse_cards("2C 2D")),
    6: Shape(6, tuple(Direction), parse_cards("2C 3C 2D 3D")),
}


def turned(by_seat: tuple[T, ...], seat: int) -> tuple[T, ...]:
    """A value for each seat, with the seats numbered from this one."""
    return by_seat[seat:] + by_seat[:seat]
