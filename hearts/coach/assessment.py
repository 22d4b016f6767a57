"""The one judgement of a seat's cards, which hints, warnings, reviews and puzzles all go by."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from hearts.ai import expert
from hearts.ai.expert.encoding import pack_play, stand_in
from hearts.ai.expert.forecast import Forecast, forecast_picks, forecast_plays
from hearts.ai.expert.safeguards import allowed_plays, wins_game
from hearts.ai.survival import survives
from hearts.coach import stakes
from hearts.coach.review import MISTAKE, PASS, SLIGHTLY_OFF, Choice
from hearts.engine.cards import Card, Cards
from hearts.engine.certainty import is_decided, widest_gap
from hearts.engine.view import SeatView


class Assessment(NamedTuple):
    """Every legal card at one turn."""

    view: SeatView
    best: Card
    forecasts: Mapping[Card, Forecast]
    alike: Cards  # the best card, and those that no unseen card tells from it
    is_open: bool  # whether the choice can change anything

    def cost(self, card: Card) -> float:
        """In points, against the best card. It is never more than a round can swing."""
        if not self.is_open:
            return 0.0
        cost = self.forecasts[card].cost_over(self.forecasts[self.best])
        return min(cost, float(widest_gap(self.view)))

    def is_worse(self, card: Card) -> bool:
        """Whether it is noticeably so, in points or for a plan."""
        if not self.is_open or card in self.alike:
            return False
        is_costly = self.cost(card) >= SLIGHTLY_OFF
        return is_costly or _is_reckless(self.view, self.forecasts, card, self.best)


def _is_reckless(view: SeatView, odds: Mapping[Card, Forecast], card: Card, best: Card) -> bool:
    return stakes.lets_moon_live(view, card, best) or stakes.risks_game(view, odds, card, best)


def assess(view: SeatView) -> Assessment:
    """The best card is Expert's, unless the forecast would call that one a mistake."""
    return _assessed(view, view.number)


@lru_cache(maxsize=16)  # the plan looks back at earlier turns
def _assessed(view: SeatView, _number: int) -> Assessment:
    """Views of different rounds can be equal, so the round's number is a part of the key."""
    forecasts, packed = forecast_plays(view), pack_play(view)
    is_open = len(forecasts) > 1 and not is_decided(view)
    best = expert.choose_play(view)
    for card, forecast in forecasts.items():
        if wins_game(view, card):
            forecasts[card] = forecast._replace(win=1.0)
        elif not survives(view, card):
            forecasts[card] = forecast._replace(win=0.0)
    saving = {card: forecasts[best].cost_over(each) for card, each in forecasts.items()}
    cheaper = (card for card in allowed_plays(view) if is_open and saving[card] >= MISTAKE)
    sound = [card for card in cheaper if not _is_reckless(view, forecasts, card, best)]
    best = max(sound, key=saving.__getitem__, default=best)
    alike = tuple(card for card in forecasts if stand_in(packed, card) == stand_in(packed, best))
    return Assessment(view, best, forecasts, alike, is_open)


def assess_pass(view: SeatView, cards: Cards = ()) -> Choice:
    """Of these three cards, or with none, of the best."""
    best, of_best = _best_pass(view, view.number)
    if not cards or {*cards} == {*best}:
        return Choice(PASS, cards or best, best, 0.0, {}, of_best, of_best)
    # The best pass's own cards go first, so that only what differs moves the forecast.
    *first, last = sorted(cards, key=lambda card: (card not in best, card))
    forecast = forecast_picks(view, tuple(first))[last]
    cost = min(forecast.cost_over(of_best), float(widest_gap(view)))
    return Choice(PASS, cards, best, cost, {}, forecast, of_best)


@lru_cache(maxsize=1)
def _best_pass(view: SeatView, _number: int) -> tuple[Cards, Forecast]:
    best = expert.choose_pass(view)
    return best, forecast_picks(view, best[:-1])[best[-1]]
