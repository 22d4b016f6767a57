"""Runs the review, and finds the points lost in a game. Work is done a slice at a time."""

from collections.abc import Callable

from hearts.ai import expert
from hearts.app.coach.judging import judge_slowly
from hearts.app.ports import Clock
from hearts.app.reviewing import OVERVIEW, Choice, Review, points_lost
from hearts.app.sitting import PLAYER
from hearts.app.slicing import Work, in_slices
from hearts.game import Game
from hearts.players import move, opponent
from hearts.round import Round


def _judge_into(choices: list[Choice], played: Round) -> Work:
    for choice in judge_slowly(played, PLAYER):
        if choice:
            choices.append(choice)
        yield


def count_losses(game: Game, done: Callable[[int], None]) -> Work:
    """Finds the hundredths of a point a round that the player lost to mistakes."""
    choices: list[Choice] = []
    for played in game.rounds:
        yield from _judge_into(choices, played)
    done(round(100 * points_lost(choices) / len(game.rounds)))


class Reviewer:
    """`changed` is told whether there is news to speak, or only to show."""

    def __init__(self, game: Game, clock: Clock, changed: Callable[[bool], None]) -> None:
        self.game = game
        self._clock = clock
        self._changed = changed
        self.review = self._begin(len(game.rounds))

    def go_to(self, step: int) -> None:
        if step in self.review.steps and step != self.review.step:
            self.review = self.review._replace(step=step)
            self._changed(True)

    def step_by(self, steps: int) -> None:
        order = self.review.steps
        self.go_to(order[max(0, min(order.index(self.review.step) + steps, len(order) - 1))])

    def turn_round(self, rounds: int) -> None:
        if 1 <= self.review.number + rounds <= len(self.game.rounds):
            self.review = self._begin(self.review.number + rounds)
            self._changed(False)

    def practice_game(self) -> Game | None:
        """The game as it stood at the player's choice in this step."""
        review = self.review
        if review.step == OVERVIEW:
            return None
        rounds = (*self.game.rounds[: review.number - 1], review.before_move_by(PLAYER))
        return Game(self.game.deal, self.game.level, rounds)

    def _begin(self, number: int) -> Review:
        work = self._work = self._study()
        in_slices(self._clock, work, lambda: self._work is work)
        return Review(number, self.game.rounds[number - 1])

    def _study(self) -> Work:
        played = self.review.round
        choices: list[Choice] = []
        yield from _judge_into(choices, played)
        self.review = self.review._replace(choices=tuple(choices))
        self._changed(True)
        position, others = played.rewound(None), opponent(self.game.level)
        while not position.is_over:
            yield
            for _ in range(1 if position.is_passing else 2):
                position = move(position, expert if position.turn == PLAYER else others)
        self.review = self.review._replace(expert_score=position.scores[PLAYER])
        self._changed(False)
