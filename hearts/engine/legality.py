"""Which cards may be played, and why the others may not."""

from enum import Enum

from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES, Card, Cards
from hearts.engine.view import SeatView


class Refusal(Enum):
    """Why a card cannot be played."""

    NOT_IN_HAND = "it is not in the hand"
    TWO_OF_CLUBS_OPENS = "the lowest club opens the round"
    MUST_FOLLOW_SUIT = "the led suit must be followed"
    NO_POINTS_ON_FIRST_TRICK = "no points may be played to the first trick"
    HEARTS_NOT_BROKEN = "hearts are not broken"


def refusal(view: SeatView, card: Card) -> Refusal | None:
    """Why `card` cannot be played on this seat's turn, or None if it can."""
    hand, plays, shape = view.hand, view.plays, view.shape
    if card not in hand:
        return Refusal.NOT_IN_HAND
    if not plays:
        return None if card == shape.opening_card else Refusal.TWO_OF_CLUBS_OPENS
    place = len(plays) % shape.size
    if place == 0:
        spared = QUEEN_OF_SPADES if view.rules.spare_queen else None
        closed = card.suit is HEARTS and not view.hearts_are_open
        if closed and any(held.suit is not HEARTS and held != spared for held in hand):
            return Refusal.HEARTS_NOT_BROKEN
        return None
    led = plays[-place].card.suit
    if card.suit is led:
        return None
    if any(held.suit is led for held in hand):
        return Refusal.MUST_FOLLOW_SUIT
    if card.points and not view.points_may_be_thrown and not all(held.points for held in hand):
        return Refusal.NO_POINTS_ON_FIRST_TRICK
    return None


def legal_plays(view: SeatView) -> Cards:
    """The cards that the seat may play on its turn, in the hand's order."""
    return tuple(card for card in view.hand if refusal(view, card) is None)
