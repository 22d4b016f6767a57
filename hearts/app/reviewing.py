"""A review, as values."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hearts.cards import Card, Cards
from hearts.round import Round
from hearts.tricks import HAND_SIZE

OVERVIEW, PASS = -1, 0
MISTAKE = 1.0
MISTAKES_SHOWN = 3


class Choice(NamedTuple):
    """`step` is PASS, or a trick from 1. It is not open if no card could change the score."""

    step: int
    chosen: Cards
    best: Cards
    cost: float
    costs: Mapping[Card, float]
    is_open: bool = True


def points_lost(choices: Iterable[Choice]) -> float:
    return sum(choice.cost for choice in choices if choice.cost >= MISTAKE)


class Review(NamedTuple):
    """`choices` is empty, and `expert_score` None, until the coach has worked them out."""

    number: int
    round: Round
    step: int = OVERVIEW
    choices: tuple[Choice, ...] = ()
    expert_score: int | None = None

    @property
    def steps(self) -> tuple[int, ...]:
        return OVERVIEW, *range(PASS if self.round.passes else 1, HAND_SIZE + 1)

    @property
    def choice(self) -> Choice | None:
        return next((choice for choice in self.choices if choice.step == self.step), None)

    @property
    def mistakes(self) -> list[Choice]:
        """The costliest few, worst first."""
        costly = (choice for choice in self.choices if choice.cost >= MISTAKE)
        return sorted(costly, key=lambda choice: -choice.cost)[:MISTAKES_SHOWN]

    def before_move_by(self, seat: int) -> Round:
        """The position in which `seat` made its choice at this step."""
        if self.step == PASS:
            return self.round.rewound(None)
        start = 4 * (self.step - 1)
        return self.round.rewound(start + (seat - self.round.plays[start].seat) % 4)
