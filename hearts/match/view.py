"""What one seat may know of a game. It has no hidden card, and not the text that fixes the deals.

A view is turned so that its viewer is seat 0, with seat 1 on their left.
"""

from dataclasses import replace
from typing import NamedTuple

from hearts.engine.cards import DECK
from hearts.engine.level import Level
from hearts.engine.rules import Rules, add_scores
from hearts.engine.shape import BySeat, Direction
from hearts.engine.tricks import Play, Takings
from hearts.engine.view import SeatView

PLAYER = 0


class RoundResult(NamedTuple):
    """What a round has added to the totals, and the takings that it comes from."""

    scores: BySeat
    takings: Takings

    @staticmethod
    def of(view: SeatView) -> "RoundResult":
        """The result of the tricks that have been taken."""
        return RoundResult(view.rules.scores(view.takings, view.scores, view.number), view.takings)


class MatchView(NamedTuple):
    """A game so far, from one seat."""

    level: Level
    earlier: tuple[RoundResult, ...]
    round: SeatView
    awaited: tuple[int, ...]  # the seats that are to pass, to play, or to say that they are ready
    people: tuple[int, ...] = (PLAYER,)  # the seats that are not the computer's

    @property
    def rules(self) -> Rules:
        """The rules of the game."""
        return self.round.rules

    @property
    def number(self) -> int:
        """Of this round, from 1."""
        return len(self.earlier) + 1

    @property
    def is_round_over(self) -> bool:
        """Whether all thirteen tricks have been played."""
        return len(self.round.plays) == len(DECK)

    @property
    def results(self) -> tuple[RoundResult, ...]:
        """Of every round, with this one as it stands."""
        return *self.earlier, RoundResult.of(self.round)

    @property
    def totals(self) -> BySeat:
        """Of the finished rounds."""
        before = self.round.scores
        return add_scores(before, self.results[-1].scores) if self.is_round_over else before

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won: none until the game is over."""
        return self.rules.winners(self.totals, self.number) if self.is_round_over else ()

    def after_plays(self, count: int) -> "MatchView":
        """The view as it was after the pass and so many cards."""
        view, later = self.round, self.round.plays[count:]
        if not later:
            return self
        hand = tuple(sorted((*view.hand, *(card for seat, card in later if seat == PLAYER))))
        rewound = replace(view, hand=hand, plays=view.plays[:count])
        return self._replace(round=rewound, awaited=(later[0].seat,))

    def before_exchange(self, has_passed: bool) -> "MatchView":
        """The view as it was at the deal, or once the viewer had chosen a pass."""
        view = self.after_plays(0).round
        if view.direction is Direction.NONE:
            return self.after_plays(0)
        dealt = tuple(sorted({*view.hand, *view.passed} - {*view.received}))
        passed = view.passed if has_passed else ()
        rewound = replace(view, hand=dealt, passed=passed, received=())
        return self._replace(round=rewound, awaited=self.awaited if passed else (PLAYER,))


def turned(view: SeatView) -> SeatView:
    """The same view, with the seats numbered from its own."""
    by = view.seat
    if by == PLAYER:
        return view
    plays = tuple(Play((seat - by) % 4, card) for seat, card in view.plays)
    return replace(view, seat=PLAYER, plays=plays, scores=view.scores[by:] + view.scores[:by])


def players_place(totals: BySeat) -> int:
    """From 0 for first. Tied seats share the better place."""
    return sum(total < totals[PLAYER] for total in totals)
