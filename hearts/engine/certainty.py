"""What a seat can be sure of about the rest of the round, from its own view."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from hearts.engine.cards import Card
from hearts.engine.rules import (
    ALL_POINTS,
    JACK_BONUS,
    NO_TRICKS_BONUS,
    Rules,
    moon_shooter,
    moon_takings,
)
from hearts.engine.shape import BySeat
from hearts.engine.tricks import Play, winning_play
from hearts.engine.view import SeatView


def wins_the_rest(view: SeatView) -> bool:
    """Whether the seat to play can win this trick, and then holds only winners."""
    if view.trick and not any(card.beats(winning_play(view.trick).card) for card in view.hand):
        return False
    return not any(other.beats(card) for card in view.hand for other in view.unseen)


def has_every_point(view: SeatView, seat: int) -> bool:
    """Whether no other seat has taken a point, so that `seat` could still shoot the moon."""
    return view.points[seat] == sum(view.points)


def is_scored(view: SeatView) -> bool:
    """Whether the tricks that are left can change nobody's score."""
    points, tricks, jack = view.takings
    no_tricks_is_open = view.rules.no_tricks and 0 in tricks and moon_shooter(points) is None
    jack_is_open = view.rules.jack and jack is None
    return sum(points) == ALL_POINTS and not (jack_is_open or no_tricks_is_open)


def is_decided(view: SeatView) -> bool:
    """Whether the seat to play can tell that no choice will change the round's score."""
    return is_scored(view) or (bool(view.plays) and not view.trick and wins_the_rest(view))


def jack_takers(view: SeatView) -> Iterable[int | None]:
    """Who may end the round with the jack of diamonds, as far as that matters to the score."""
    is_open = view.rules.jack and view.takings.jack is None
    return view.shape.seats if is_open else (view.takings.jack,)


def moon_result(view: SeatView, shooter: int) -> int:
    """What a moon is sure to do for this seat: 1 win the game, -1 lose it; otherwise 0."""
    results = set()
    for jack in jack_takers(view):
        moon = moon_takings(shooter, jack, view.shape)
        winners = view.rules.winners_after(moon, view.scores, view.number)
        results.add(0 if not winners else 1 if view.seat in winners else -1)
    return results.pop() if len(results) == 1 else 0


def possible_takers(view: SeatView, card: Card) -> set[int]:
    """The seats that may win this trick, once the seat to play has played `card`."""
    seat, winning = winning_play((*view.trick, Play(view.seat, card)))
    higher = (other for other in view.unseen if other.beats(winning))
    return {seat} | {
        each for other in higher for each in view.holders(other) if each in view.yet_to_play
    }


def sure_taker(view: SeatView, card: Card) -> int | None:
    """The seat that wins this trick after `card`, if that is certain."""
    first, *others = possible_takers(view, card)
    return None if others else first


def may_end_game(view: SeatView) -> bool:
    """Whether this could be the last round."""
    return view.rules.reaches_end(tuple(total + ALL_POINTS for total in view.scores), view.number)


def widest_gap(view: SeatView) -> int:
    """From the best score that a round can give this seat to the worst."""
    return _widest_gap(view.seat, view.scores, view.rules, view.number)


@lru_cache(maxsize=1)
def _widest_gap(seat: int, totals: BySeat, rules: Rules, number: int) -> int:
    scores = [0, ALL_POINTS - 1, -JACK_BONUS if rules.jack else 0]
    if rules.no_tricks:
        scores.append(-NO_TRICKS_BONUS)
    for shooter, jack in product(rules.shape.seats, repeat=2):
        scores.append(rules.scores(moon_takings(shooter, jack, rules.shape), totals, number)[seat])
    return max(scores) - min(scores)
