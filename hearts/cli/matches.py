"""Duplicate deals and whole games between two entrants, and what they add up to."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from math import inf, sqrt
from statistics import fmean, stdev
from time import perf_counter
from typing import NamedTuple, TypeVar

from hearts.ai import Player
from hearts.engine.cards import Card, Cards
from hearts.engine.game import Game
from hearts.engine.round import Round, deal_round
from hearts.engine.rules import Rules
from hearts.engine.shape import FOUR_SEATS, Shape
from hearts.engine.view import SeatView
from hearts.errors import HeartsError
from hearts.players import move

Choice = TypeVar("Choice")

# After this many rounds, every order of passes starts again.
PASS_CYCLES = 12


class Estimate(NamedTuple):
    """A mean, and the half-width of its 95% interval."""

    mean: float
    margin: float

    @staticmethod
    def of(samples: Sequence[float]) -> "Estimate":
        """The estimate from independent samples. With only one, the margin is infinite."""
        margin = 1.96 * stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else inf
        return Estimate(fmean(samples), margin)


@dataclass
class Tally:
    """What one entrant did. A round counts once for each seat that the entrant had in it."""

    rounds: int = 0
    points: int = 0
    moons: int = 0
    decisions: int = 0
    seconds: float = 0.0  # spent on all decisions together
    slowest: float = 0.0  # the longest decision, in seconds

    def add(self, other: "Tally") -> None:
        self.rounds += other.rounds
        self.points += other.points
        self.moons += other.moons
        self.decisions += other.decisions
        self.seconds += other.seconds
        self.slowest = max(self.slowest, other.slowest)


@dataclass
class Entrant:
    """A player in one deal or game, whose decisions are timed."""

    name: str
    player: Player
    tally: Tally = field(default_factory=Tally)

    def choose_pass(self, view: SeatView) -> Cards:
        return self._timed(self.player.choose_pass, view)

    def choose_play(self, view: SeatView) -> Card:
        return self._timed(self.player.choose_play, view)

    def _timed(self, choose: Callable[[SeatView], Choice], view: SeatView) -> Choice:
        started = perf_counter()
        choice = choose(view)
        seconds = perf_counter() - started
        self.tally.add(Tally(decisions=1, seconds=seconds, slowest=seconds))
        return choice


def duplicate_seatings(shape: Shape) -> list[list[bool]]:
    """Which seats A has, each time that a deal is played. It holds every hand equally often.

    Four seats go ABAB and BABA, which is also pair against pair. At other tables it sits alone.
    """
    turns = 2 if shape.size == FOUR_SEATS.size else shape.size
    return [[seat % turns == turn for seat in shape.seats] for turn in range(turns)]


def duplicate_deal(a: Entrant, b: Entrant, seed: str, number: int, rules: Rules) -> float:
    """How many points a round fewer A scores than B on one deal."""
    # Every deal has its own cards, but is told a round's number that a game could have.
    in_game = (number - 1) % (rules.rounds or PASS_CYCLES) + 1
    start = replace(
        deal_round(seed, number, rules=rules), direction=rules.direction(in_game), number=in_game
    )
    for seating in duplicate_seatings(rules.shape):
        _played(start, [a if is_a else b for is_a in seating])
    return b.tally.points / b.tally.rounds - a.tally.points / a.tally.rounds


def whole_game(a: Entrant, b: Entrant, seed: str, number: int, rules: Rules) -> float:
    """A's share of the win in one game at a table of B. A's seat moves from game to game."""
    side = rules.shape.side_of(number % rules.shape.size)
    table = [a if other in side else b for other in rules.shape.seats]
    game = Game.start(f"{seed}:{number}", rules=rules)
    while not (game := game.with_round(_played(game.round, table))).is_over:
        game = game.next_round()
    return sum(seat in side for seat in game.winners) / len(game.winners)


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Put `name` in front of any HeartsError raised inside, to show which player caused it."""
    try:
        yield
    except HeartsError as error:
        raise HeartsError(f"{name}: {error}") from None


def _played(position: Round, table: Sequence[Entrant]) -> Round:
    while not position.is_over:
        entrant = table[position.turn]
        with blaming(entrant.name):
            position = move(position, entrant)
    for seat, score in enumerate(position.scores):
        table[seat].tally.add(Tally(rounds=1, points=score, moons=seat in position.shooters))
    return position
