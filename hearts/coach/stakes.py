"""What outranks the points in one trick: the game itself, and another seat's moon."""

from collections.abc import Mapping

from hearts.ai.expert.forecast import Cause, Forecast
from hearts.ai.survival import survives
from hearts.engine.cards import Card
from hearts.engine.certainty import may_end_game, possible_takers, rival_shooter
from hearts.engine.tricks import trick_points
from hearts.engine.view import SeatView

# With every point so far and this many, a moon is the point of the round, whatever its chance.
FAR_ALONG = 16
# A card matters to a moon, or to winning the game, if it moves the chance this much.
MOVES_CHANCE = 0.04
FAIR_CHANCE = 0.3  # of a moon of one's own


def risks_game(view: SeatView, forecasts: Mapping[Card, Forecast], card: Card, best: Card) -> bool:
    """Whether a card loses the game for certain, or clearly more often than the best one."""
    wins_less = forecasts[best].win - forecasts[card].win >= MOVES_CHANCE
    return may_end_game(view) and (wins_less or is_fatal(view, card, best))


def misses_a_moon(chosen: Forecast, best: Forecast) -> bool:
    return best.own_moon >= FAIR_CHANCE and chosen.main_cause(best) is Cause.OWN_MOON


def is_fatal(view: SeatView, card: Card, best: Card) -> bool:
    """Whether a card loses the game for certain, and the best one does not."""
    return not survives(view, card) and survives(view, best)


def ends_a_moon(view: SeatView, card: Card) -> bool:
    """Whether another seat has every point so far, and this card is sure to put one elsewhere."""
    rival = rival_shooter(view)
    if rival is None or not trick_points(view.trick) + card.points:
        return False
    return possible_takers(view, card).isdisjoint(view.shape.side_of(rival))


def lets_moon_live(view: SeatView, card: Card, best: Card) -> bool:
    """Whether another seat's moon is far along, and only the best card is sure to end it."""
    is_far_along = max(view.side_points) >= FAR_ALONG
    return is_far_along and ends_a_moon(view, best) and not ends_a_moon(view, card)
