"""Holds a game, takes the people's moves and makes the computer's. It has no clock or display."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from hearts.ai import Player, normal
from hearts.engine.cards import Cards
from hearts.engine.certainty import is_decided
from hearts.engine.game import Game
from hearts.engine.shape import FOUR_SEATS
from hearts.errors import IllegalMoveError
from hearts.match.moves import FinishRound, Move, PassCards, PlayCard, Ready
from hearts.match.view import MatchView, RoundResult, turned
from hearts.players import move, play_round


class Referee:
    """`computer` gives the player for the seats with no person, or None until it is ready."""

    def __init__(
        self, game: Game, people: Iterable[int], computer: Callable[[], Player | None]
    ) -> None:
        self.game = game
        self._people = frozenset(people)
        self._computer = computer
        # The engine takes passes in seat order, so one that comes early waits here.
        self.early_passes: dict[int, Cards] = {}
        self.ready: set[int] = set()
        self._results: dict[int, list[RoundResult]] = {seat: [] for seat in FOUR_SEATS.seats}

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that are to pass, to play, or to say that they are ready."""
        position = self.game.round
        if position.is_passing:
            return tuple(
                seat for seat in FOUR_SEATS.seats[position.turn :] if seat not in self.early_passes
            )
        if not position.is_over:
            return (position.turn,)
        return () if self.game.is_over else tuple(sorted(self._people - self.ready))

    def view(self, seat: int) -> MatchView:
        """What `seat` may know."""
        *earlier, position = self.game.rounds
        results = self._results[seat]
        results += [RoundResult.of(turned(each.view(seat))) for each in earlier[len(results) :]]
        view = position.view(seat)
        if seat in self.early_passes:
            view = replace(view, passed=self.early_passes[seat])
        awaited = tuple(sorted((each - seat) % 4 for each in self.awaited))
        return MatchView(self.game.level, tuple(results), turned(view), awaited)

    def take(self, seat: int, wanted: Move) -> None:
        """Make a seat's move. A wrong one raises IllegalMoveError, and changes nothing."""
        position = self.game.round
        if seat not in self.awaited:
            raise IllegalMoveError(f"it is not the turn of seat {seat}")
        match wanted:
            case PassCards(cards) if position.is_passing:
                self._pass(seat, cards)
            case PlayCard(card):
                self.game = self.game.play(card)
            case FinishRound() if not position.is_over and is_decided(position.view(seat)):
                # No choice matters now, so the quickest player makes them all.
                self.game = self.game.with_round(play_round(position, [normal] * 4))
            case Ready() if position.is_over:
                self.ready.add(seat)
                self._deal_if_ready()
            case _:
                raise IllegalMoveError(f"seat {seat} cannot make that move now")

    def set_people(self, people: Iterable[int]) -> None:
        """From now on the computer plays the other seats."""
        self._people = frozenset(people)
        self._deal_if_ready()

    def move_for_computer(self) -> bool:
        """Make one move for the computer, and say whether there was one to make.

        It passes after the people, so that a game is untouched until a person has moved.
        """
        awaited = self.awaited
        if not awaited or self._people & {*awaited} or not (player := self._computer()):
            return False
        self.game = self.game.with_round(move(self.game.round, player))
        self._make_early_passes()
        return True

    def _deal_if_ready(self) -> None:
        if self.ready and self.ready >= self._people:
            self.game, self.ready = self.game.next_round(), set()

    def _pass(self, seat: int, cards: Cards) -> None:
        self.early_passes[seat] = self.game.round.checked_pass(seat, cards)
        self._make_early_passes()

    def _make_early_passes(self) -> None:
        while self.game.round.is_passing and self.game.round.turn in self.early_passes:
            self.game = self.game.pass_cards(self.early_passes.pop(self.game.round.turn))
