"""What a seat can be sure of about the rest of the round, from its own view."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, product

from hearts.engine.cards import QUEEN_OF_SPADES, Card
from hearts.engine.rules import (
    ALL_POINTS,
    JACK_BONUS,
    NO_TRICKS_BONUS,
    Rules,
    add_scores,
    moon_takings,
)
from hearts.engine.shape import BySeat
from hearts.engine.tricks import Play, Takings, winning_play
from hearts.engine.view import SeatView


def wins_the_rest(view: SeatView) -> bool:
    """Whether the seat to play can win this trick, and then holds only winners."""
    can_win = not view.trick or any(map(view.takes_over, view.hand))
    return can_win and all(map(view.is_top, view.hand))


def has_every_point(view: SeatView, seat: int) -> bool:
    """Whether no other side has taken a point, so that `seat`'s could still shoot the moon."""
    return view.side_points[seat] == sum(view.points)


def rival_shooter(view: SeatView) -> int | None:
    """The other seat that has every point so far, if one has. Of a pair, the first to its left."""
    scorers = (seat for seat in view.rivals if has_every_point(view, seat))
    return next(scorers, None) if any(view.points) else None


def queen_is_taken(view: SeatView) -> bool:
    """Whether the queen of spades is in a finished trick."""
    return any(card == QUEEN_OF_SPADES for trick in view.tricks for _, card in trick)


def is_scored(view: SeatView) -> bool:
    """Whether the tricks that are left can change nobody's score."""
    points, tricks, jack = view.takings
    no_tricks_is_open = view.rules.no_tricks and 0 in tricks and not view.shooters
    jack_is_open = view.rules.jack and jack is None
    return sum(points) == ALL_POINTS and not (jack_is_open or no_tricks_is_open)


def is_decided(view: SeatView) -> bool:
    """Whether the seat to play can tell that no choice will change the round's score."""
    return is_scored(view) or (bool(view.plays) and not view.trick and wins_the_rest(view))


def game_result(view: SeatView, totals: BySeat) -> int:
    """1 if this seat wins the game with these totals after the round, -1 if it loses, else 0."""
    winners = view.rules.winners(totals, view.number)
    if not winners:
        return 0
    return 1 if view.seat in winners else -1


def final_totals(view: SeatView, final: Takings) -> BySeat:
    """The game's totals if the round ends with these takings."""
    return add_scores(view.scores, view.rules.scores(final, view.scores, view.number))


def jack_takers(view: SeatView, so_far: Takings) -> Iterable[int | None]:
    """Who may end the round with the jack of diamonds, as far as that matters to the score."""
    return view.shape.seats if view.rules.jack and so_far.jack is None else (so_far.jack,)


def moon_result(view: SeatView, shooter: int) -> int:
    """The `game_result` that a moon is sure to have, or 0 if that is not sure."""
    moons = (moon_takings(shooter, jack, view.shape) for jack in jack_takers(view, view.takings))
    results = {game_result(view, final_totals(view, moon)) for moon in moons}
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


def can_fit(holders: Sequence[set[int]], room: Mapping[int, int]) -> bool:
    """Whether cards that may go to these seats fit: no group is owed more than it has room for."""
    groups = ({*group} for size in range(len(room)) for group in combinations(room, size))
    return all(
        sum(seats <= group for seats in holders) <= sum(room[seat] for seat in group)
        for group in groups
    )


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
