"""Keeps from the network the cards that are provably wrong. All judgement is left to it."""

from itertools import product

from hearts.ai.survival import surviving_plays, taken_by
from hearts.engine.cards import Card, Cards
from hearts.engine.certainty import possible_takers
from hearts.engine.rules import ALL_POINTS, add_scores
from hearts.engine.shape import FOUR_SEATS, BySeat
from hearts.engine.tricks import Play
from hearts.engine.view import SeatView


def allowed_plays(view: SeatView) -> Cards:
    """The legal cards, less those that lose the game for certain, or that another outdoes."""
    endings = {card: _final_totals(view, card) for card in surviving_plays(view)}
    return tuple(
        card
        for card, own in endings.items()
        if not any(_outdoes(view, other, own) for other in endings.values())
    )


def wins_game(view: SeatView, card: Card) -> bool:
    """Whether the game is sure to be won after this card, as far as the last points show it."""
    return {_result(view, totals) for totals in _final_totals(view, card)} == {1}


def _final_totals(view: SeatView, card: Card) -> set[BySeat]:
    """All the totals that the round might end with. Empty while too much is open to list them."""
    to_come = [each for each in view.hand + view.unseen if each.points and each != card]
    if len(to_come) > 1:
        return set()
    trick = (*view.trick, Play(view.seat, card))
    endings = [taken_by(seat, trick, view.takings) for seat in possible_takers(view, card)]
    for last in to_come:
        endings = [
            taken_by(seat, (Play(seat, last),), each)
            for each in endings
            for seat in FOUR_SEATS.seats
        ]
    if view.rules.no_tricks and any(0 in e.tricks and ALL_POINTS not in e.points for e in endings):
        return set()
    if view.rules.jack and endings[0].jack is None:
        endings = [each._replace(jack=seat) for each in endings for seat in FOUR_SEATS.seats]
    scores = (view.rules.scores(each, view.scores, view.number) for each in endings)
    return {add_scores(view.scores, each) for each in scores}


def _outdoes(view: SeatView, these: set[BySeat], those: set[BySeat]) -> bool:
    """Whether none of these endings is worse than any of those, and one is better."""
    is_better = False
    for this, that in product(these, those) if these != those else ():
        gains = _gains(view, this, that)
        if min(gains) < 0:
            return False
        is_better |= max(gains) > 0
    return is_better


def _gains(view: SeatView, this: BySeat, that: BySeat) -> list[int]:
    """How far one ending is ahead: by the game's result, or if it goes on, against each seat."""
    results = _result(view, this), _result(view, that)
    if any(results):
        return [results[0] - results[1]]
    return [
        (this[seat] - this[view.seat]) - (that[seat] - that[view.seat]) for seat in FOUR_SEATS.seats
    ]


def _result(view: SeatView, totals: BySeat) -> int:
    """1 if these totals win the game, -1 if they lose it, and 0 if it goes on."""
    winners = view.rules.winners(totals, view.number)
    return 0 if not winners else 1 if view.seat in winners else -1
