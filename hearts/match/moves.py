"""What a seat can send to the referee, and the connection that carries it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from hearts.engine.cards import Card, Cards
from hearts.match.view import MatchView


class PassCards(NamedTuple):
    """Pass three cards."""

    cards: Cards


class PlayCard(NamedTuple):
    """Play a card."""

    card: Card


class FinishRound(NamedTuple):
    """Skip to the end of a round in which no choice can change the score."""


class Ready(NamedTuple):
    """The scoreboard has been read, and the next round may be dealt."""


Move = PassCards | PlayCard | FinishRound | Ready


class Connection(Protocol):
    """One seat's line to the referee."""

    def listen(self, listener: Callable[[MatchView], None]) -> MatchView:
        """The seat's view now. `listener` gets each later one."""

    def send(self, move: Move) -> None:
        """Make a move. If the referee takes it, a new view follows."""
