"""Spots a seat that is playing for the moon, by what it passes, leads and throws."""

from hearts.engine.cards import HEARTS, JACK, QUEEN_OF_SPADES, TEN, Card
from hearts.engine.certainty import has_every_point
from hearts.engine.tricks import Plays, trick_points, winning_play
from hearts.engine.view import SeatView

LOW_RANK = 6
# How much each sign tells. A seat that avoids points gives few of them, and some of the contrary.
LOW_PASS = 3.0
HIGH_PASS = -3.0
HIGH_LEAD = 1.0
LOW_LEAD = -2.0
LOW_DISCARD = 1.5
RECKLESS = 1.0
OVERTAKE = 0.4
DUCK = -0.6
ALARMING = 3.0


def suspect(view: SeatView) -> int | None:
    """The seat that looks most like a shooter, if one does and can still take every point."""
    signs = {seat: _signs(view, seat) for seat in view.rivals if has_every_point(view, seat)}
    alarming = (seat for seat in signs if signs[seat] >= ALARMING)
    return max(alarming, key=signs.__getitem__, default=None)


def _signs(view: SeatView, seat: int) -> float:
    # The first trick tells nothing: everyone plays high to it.
    return _pass_sign(view, seat) + sum(
        _play_sign(trick[:place], card, is_last=place == len(view.others))
        for trick in (*view.tricks, view.trick)[1:]
        for place, (player, card) in enumerate(trick)
        if player == seat
    )


def _pass_sign(view: SeatView, seat: int) -> float:
    if not view.received or seat != view.giver:
        return 0
    highest = max(card.rank for card in view.received)
    if highest <= LOW_RANK + 1:
        return LOW_PASS
    return HIGH_PASS if highest >= JACK else 0


def _play_sign(before: Plays, card: Card, is_last: bool) -> float:
    """What it tells that `card` was played on the trick so far."""
    invites_points = card.suit is HEARTS or card == QUEEN_OF_SPADES or card.beats(QUEEN_OF_SPADES)
    if not before:
        if card.rank >= TEN:
            return HIGH_LEAD + RECKLESS if invites_points else HIGH_LEAD
        return LOW_LEAD if card.rank <= LOW_RANK else 0
    if card.suit is not before[0].card.suit:
        return LOW_DISCARD if card.rank <= LOW_RANK and not card.points else 0
    if not card.beats(winning_play(before).card):
        return DUCK
    if is_last or card.rank < TEN:
        return 0
    return RECKLESS if invites_points or trick_points(before) else OVERTAKE
