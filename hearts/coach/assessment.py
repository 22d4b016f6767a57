"""The one judgement of a seat's cards, which hints, warnings, reviews and puzzles all go by."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from hearts.ai import expert, hard, normal
from hearts.ai.expert.encoding import pack_play, stand_in
from hearts.ai.expert.forecast import Forecast, forecast_picks, forecast_plays
from hearts.ai.expert.safeguards import allowed_plays, wins_game
from hearts.ai.partner import without_gift
from hearts.ai.survival import survives
from hearts.coach import stakes
from hearts.coach.review import MISTAKE, PASS, SLIGHT, SLIGHTLY_OFF, Choice
from hearts.engine.cards import DECK, Card, Cards, without
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.engine.certainty import is_decided, widest_gap
from hearts.engine.legality import legal_plays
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
    """The best card is Expert's, unless the forecast calls it a mistake or a plainer one ties."""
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
    own = forecasts[best]
    sound = [card for card in allowed_plays(view) if not _is_reckless(view, forecasts, card, best)]
    cheapest = max(sound, key=lambda card: own.cost_over(forecasts[card]))
    if is_open and own.cost_over(forecasts[cheapest]) >= MISTAKE:
        best = cheapest
    elif is_open and own.own_moon < stakes.MOVES_CHANCE:
        best = _plainest(view, best, [c for c in sound if forecasts[c].cost_over(own) < SLIGHT])
    alike = tuple(card for card in forecasts if stand_in(packed, card) == stand_in(packed, best))
    return Assessment(view, best, forecasts, alike, is_open)


def _plainest(view: SeatView, best: Card, ties: list[Card]) -> Card:
    """One that a rule of thumb picks, since the network's own choice among ties has no reason."""
    usual, hards = normal.choose_play(view), hard.choose_play(view)
    is_agreed = hards == best and DECK[stand_in(pack_play(view), usual)] != best
    plain = () if is_agreed else (usual, hards)
    # Whatever speaks for spending a card would speak for a higher one too.
    has_lower = any(map(best.beats, legal_plays(view)))
    same = (c for c in ties if has_lower and c.beats(best) and not c >= QUEEN >= best)
    highest = max((c for c in same if view.takes_over(c) == view.takes_over(best)), default=best)
    return next((card for card in plain if card in ties), highest)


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
    """Expert's, with each card changed for a more feared one wherever that ties."""
    best = expert.choose_pass(view)
    own = forecast = forecast_picks(view, best[:-1])[best[-1]]
    for card in sorted(best, key=normal.danger) if own.own_moon < stakes.FAIR_CHANCE else ():
        odds = forecast_picks(view, rest := without(best, card))
        ties = (each for each in odds if odds[each].cost_over(own) < SLIGHT)
        card = max(card, *without_gift(view, (card, *ties)), key=normal.danger)
        best, forecast = (*rest, card), odds[card]
    return best, forecast
