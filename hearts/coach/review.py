"""A review, as values."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from hearts.engine.cards import Card, Cards
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.round import Round
from hearts.match.view import PLAYER
from hearts.text.message import Names, Text

if TYPE_CHECKING:  # it is slow to import
    from hearts.ai.expert.forecast import Forecast

# The steps of a review are these two, and then the tricks from 1.
OVERVIEW, PASS = -1, 0
# A choice that costs this many points is slightly off, a mistake, or a big one, which gets a
# warning if the player has asked for those.
SLIGHTLY_OFF, MISTAKE, BIG_MISTAKE = 0.4, 1.0, 4.0
SLIGHT = 0.2  # under this, two choices tie
MOON_LET_GO = 0.25  # a fall in the chance of one's own

# The points a round that each level loses to mistakes, from `python -m benchmarks.losses`.
LEVEL_LOSSES = {Level.HARD: 1.0, Level.NORMAL: 2.0, Level.EASY: 6.7}


class Slip(IntEnum):
    """A kind of mistake. Its value is its place in the stored statistics."""

    PASS = 0
    QUEEN = 1
    HEARTS = 2
    MOON = 3
    BONUS = 4


class Choice(NamedTuple):
    """One of the player's moves, beside the best."""

    step: int
    chosen: Cards
    best: Cards  # the player's own, if they are as good for certain
    cost: float  # in points, as a hint would have had it
    costs: Mapping[Card, float]  # of every card that could be played; empty for the pass
    forecast: "Forecast"  # after this move
    of_best: "Forecast"  # and after the best
    is_open: bool = True  # False if no card could have changed the score
    risks_game: bool = False  # it made losing the game clearly likelier
    is_find: bool = False  # it was the best, and Hard would have made a mistake
    loses_game: bool = False  # for certain, where the best card left a real chance
    charged: float = 0.0  # what a mistake adds to the round's cost: see `judging.charged`

    @property
    def is_mistake(self) -> bool:
        """Whether it cost a point or more, or the game."""
        return self.cost >= MISTAKE or self.loses_game

    @property
    def gravity(self) -> tuple[bool, float]:
        """Larger for a worse choice."""
        return self.loses_game, self.cost

    @property
    def cause(self) -> str:
        """What it lost the most points to. A moon let go is the cause of the points it leaves."""
        if self.of_best.own_moon - self.forecast.own_moon >= MOON_LET_GO:
            return "own_moon"
        return self.forecast.main_cause(self.of_best)

    @property
    def slip(self) -> Slip:
        """What kind of mistake it is, if it is one."""
        return Slip.PASS if self.step == PASS else _SLIPS.get(self.cause, Slip.BONUS)


_SLIPS = {
    "queen": Slip.QUEEN,
    "hearts": Slip.HEARTS,
    "their_moon": Slip.MOON,
    "own_moon": Slip.MOON,
}


def points_lost(choices: Iterable[Choice]) -> float:
    return sum(choice.charged for choice in choices)


class Rival(NamedTuple):
    """A friend who has played the same cards, and sent a link."""

    name: Text
    game: Game
    had_help: bool


class Variation(NamedTuple):
    """The round as it goes after another choice at one step, or as a rival played it."""

    start: int
    round: Round
    by: Text = ""  # the rival's name


class Review(NamedTuple):
    """One finished round under review."""

    number: int  # of the round, from 1
    round: Round
    level: Level
    step: int = OVERVIEW
    choices: tuple[Choice, ...] = ()  # empty until the coach has judged them
    hinted: frozenset[int] = frozenset()  # the steps at which the player had a hint
    asked: Cards = ()  # the choice at this step that the player is asking about, if not their own
    variation: Variation | None = None  # while that is on show, in place of what was played

    @property
    def shown(self) -> Round:
        """The round whose cards are on the table."""
        return self.variation.round if self.variation else self.round

    @property
    def is_rivals(self) -> bool:
        """Whether a rival's play is on show."""
        return bool(self.variation and self.variation.by)

    def names(self, usual: Names) -> Names:
        """The seats' names, with the rival in the player's seat while their way is on show."""
        return (self.variation.by, *usual[1:]) if self.variation and self.variation.by else usual

    @property
    def steps(self) -> tuple[int, ...]:
        return OVERVIEW, *range(PASS if self.round.passes else 1, self.round.shape.hand_size + 1)

    @property
    def choice(self) -> Choice | None:
        """The player's choice at this step, once it is judged."""
        choices = () if self.variation else self.choices
        return next((choice for choice in choices if choice.step == self.step), None)

    @property
    def position(self) -> Round:
        """The one in which the player chose at this step."""
        return position_at(self.round, self.step)


def position_at(played: Round, step: int) -> Round:
    """The position in which the player passed, or played to that trick."""
    if step == PASS:
        return played.rewound(None)
    turns = [index for index, play in enumerate(played.plays) if play.seat == PLAYER]
    return played.rewound(turns[step - 1])


class GameReport(NamedTuple):
    """What the coach makes of a finished game."""

    game_id: str
    slips: tuple[float, ...]  # the points a round lost to each kind of mistake
    # The costliest few choices, each with its round's number.
    turning_points: tuple[tuple[int, Choice], ...]

    @property
    def lost(self) -> float:
        return sum(self.slips)
