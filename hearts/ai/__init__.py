"""The opponents. Each level is a module that is a `Player`, and a pure function of its view."""

from typing import Protocol

from hearts.engine.cards import Card, Cards
from hearts.engine.view import SeatView


class Player(Protocol):
    """Anything that can take a seat."""

    def choose_pass(self, view: SeatView) -> Cards:
        """Three cards from `view.hand`."""

    def choose_play(self, view: SeatView) -> Card:
        """One of `legal_plays(view)`."""
