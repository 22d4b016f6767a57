"""What a seat can send to the referee."""

from typing import NamedTuple

from hearts.engine.cards import Card, Cards


class PassCards(NamedTuple):
    """Pass three cards."""

    cards: Cards


class PlayCard(NamedTuple):
    """Play a card."""

    card: Card


class FinishRound(NamedTuple):
    """Skip to the end of a round in which no choice can change the score."""


class Ready(NamedTuple):
    """The scoreboard has been read, and the next round or game may be dealt."""


Move = PassCards | PlayCard | FinishRound | Ready
