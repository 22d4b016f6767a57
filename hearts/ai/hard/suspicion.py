"""Spots a seat that is playing for the moon, by what it passes, leads and throws."""

from hearts.ai.hard.knowledge import Knowledge
from hearts.engine.cards import HEARTS, JACK, QUEEN_OF_SPADES, TEN, Card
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


def suspect(know: Knowledge) -> int | None:
    """The seat that looks most like a shooter, if one does and can still take every point."""
    if len(know.scorers) > 1 or know.view.seat in know.scorers:
        return None
    signs = {seat: _signs(know.view, seat) for seat in know.scorers or know.others}
    seat = max(signs, key=signs.__getitem__)
    return seat if signs[seat] >= ALARMING else None


def _signs(view: SeatView, seat: int) -> float:
    # The first trick tells nothing: everyone plays high to it.
    turns = (index for index in range(4, len(view.plays)) if view.plays[index].seat == seat)
    return _pass_sign(view, seat) + sum(
        _play_sign(view.plays[index - index % 4 : index], view.plays[index].card) for index in turns
    )


def _pass_sign(view: SeatView, seat: int) -> float:
    if not view.received or seat != view.giver:
        return 0
    highest = max(card.rank for card in view.received)
    return LOW_PASS if highest <= LOW_RANK + 1 else HIGH_PASS if highest >= JACK else 0


def _play_sign(before: Plays, card: Card) -> float:
    """What it tells that `card` was played on the trick so far."""
    invites_points = card.suit is HEARTS or card == QUEEN_OF_SPADES or card.beats(QUEEN_OF_SPADES)
    if not before:
        if card.rank >= TEN:
            return HIGH_LEAD + RECKLESS * invites_points
        return LOW_LEAD if card.rank <= LOW_RANK else 0
    if card.suit is not before[0].card.suit:
        return LOW_DISCARD if card.rank <= LOW_RANK and not card.points else 0
    if not card.beats(winning_play(before).card):
        return DUCK
    if len(before) == 3 or card.rank < TEN:
        return 0
    return RECKLESS if invites_points or trick_points(before) else OVERTAKE
