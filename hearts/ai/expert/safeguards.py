"""Keeps from the network the cards that are plainly wrong. All other judgement is its own."""

from itertools import product

from hearts.ai.partner import without_gift
from hearts.ai.survival import surviving_plays, taken_by
from hearts.engine.cards import QUEEN_POINTS, Card, Cards
from hearts.engine.certainty import (
    final_totals,
    game_result,
    jack_takers,
    moon_result,
    possible_takers,
    rival_shooter,
)
from hearts.engine.rules import ALL_POINTS
from hearts.engine.shape import BySeat
from hearts.engine.tricks import Play, trick_points, winning_play
from hearts.engine.view import SeatView

# Another side's moon is stopped at the first sure chance once it has this many points.
LATE_MOON = 18


def allowed_plays(view: SeatView) -> Cards:
    """The legal cards, less any that lose the game, go to a partner, feed a moon or are outdone."""
    cards = without_gift(view, surviving_plays(view))
    cards = _stopping(view, cards) or cards
    endings = {card: _possible_totals(view, card) for card in cards}
    return tuple(
        card
        for card, own in endings.items()
        if not any(_outdoes(view, other, own) for other in endings.values() if other != own)
    )


def _stopping(view: SeatView, cards: Cards) -> Cards:
    """As the last card to a trick, those that take its points from a moon that is far along."""
    rival, points = rival_shooter(view), trick_points(view.trick)
    if rival is None or view.yet_to_play or not points or moon_result(view, rival) > 0:
        return ()
    taken = sum(view.points) + points
    # The queen costs as much as the moon would, so she is worth taking only if it is certain.
    least = ALL_POINTS if points >= QUEEN_POINTS else LATE_MOON
    is_fed = winning_play(view.trick).seat in view.shape.side_of(rival)
    return tuple(filter(view.takes_over, cards)) if is_fed and taken >= least else ()


def wins_game(view: SeatView, card: Card) -> bool:
    """Whether the game is sure to be won after this card, as far as the last points show it."""
    return {game_result(view, totals) for totals in _possible_totals(view, card)} == {1}


def _possible_totals(view: SeatView, card: Card) -> set[BySeat]:
    """All the totals that the round might end with. Empty while too much is open to list them."""
    to_come = [each for each in view.hand + view.unseen if each.points and each != card]
    if len(to_come) > 1:
        return set()
    seats, trick = view.shape.seats, (*view.trick, Play(view.seat, card))
    endings = [taken_by(seat, trick, view.takings) for seat in possible_takers(view, card)]
    for last in to_come:
        endings = [taken_by(seat, (Play(seat, last),), each) for each in endings for seat in seats]
    if view.rules.no_tricks and any(0 in e.tricks and ALL_POINTS not in e.points for e in endings):
        return set()
    endings = [each._replace(jack=jack) for each in endings for jack in jack_takers(view, each)]
    return {final_totals(view, each) for each in endings}


def _outdoes(view: SeatView, these: set[BySeat], those: set[BySeat]) -> bool:
    """Whether none of these endings is worse than any of those, and one is better."""
    is_better = False
    for this, that in product(these, those):
        gains = _gains(view, this, that)
        if min(gains) < 0:
            return False
        is_better |= max(gains) > 0
    return is_better


def _gains(view: SeatView, this: BySeat, that: BySeat) -> list[int]:
    """How far one ending is ahead: by the game's result, or if it goes on, against each seat."""
    results = game_result(view, this), game_result(view, that)
    if any(results):
        return [results[0] - results[1]]
    moves = [new - old for new, old in zip(this, that, strict=True)]
    return [move - moves[view.seat] for move in moves]
