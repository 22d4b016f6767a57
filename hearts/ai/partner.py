"""What Normal, Hard and Expert all know about playing with a partner."""

from hearts.engine.cards import QUEEN_OF_SPADES, Cards, without
from hearts.engine.certainty import has_every_point
from hearts.engine.tricks import trick_points, winning_play
from hearts.engine.view import SeatView

# A pair with every point so far, and this many, may want the queen for its moon.
MOON_POINTS = 7


def partner_is_winning(view: SeatView) -> bool:
    """Whether the trick so far is held by this seat's partner."""
    return bool(view.trick) and winning_play(view.trick).seat in view.side


def without_gift(view: SeatView, cards: Cards) -> Cards:
    """The cards to pass or play, less a queen that would go to the partner if another will do."""
    if view.is_passing:
        is_gift = view.receiver in view.side
    else:
        ours = sum(view.points) + trick_points(view.trick)
        is_moon_on = has_every_point(view, view.seat) and ours >= MOON_POINTS
        is_gift = partner_is_winning(view) and not (is_moon_on or view.takes_over(QUEEN_OF_SPADES))
    return (is_gift and without(cards, QUEEN_OF_SPADES)) or cards
