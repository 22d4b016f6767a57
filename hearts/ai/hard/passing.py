"""Chooses the pass that leaves the safest hand."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Card, Cards, Suit, by_suit, without
from hearts.engine.shape import PASS_SIZE

LOW_HEART = Card(HEARTS, 4)
# A suit's lowest card is safe up to SAFE_RANK, and each next card up to SHELTER ranks higher.
SAFE_RANK = 4
SHELTER = 2
# The rest are rough costs, in points a round.
EXPOSED_RANK = 0.12
EXPOSED_HEART_RANK = 0.17
# By how many cards are left in clubs or diamonds: a void is a chance to throw a bad card.
BY_LENGTH = (0, 0.6, 1.0, 1.2)
# The cost of keeping the queen, or the ace or king of spades, by how many spades guard it.
QUEEN_BY_GUARDS = (7, 6, 3.5, 1.5, 0)
TOP_SPADE_BY_GUARDS = (4, 3.5, 2, 1, 0.3, 0)


def safest_pass(hand: Cards, spare: Cards) -> Cards:
    """The three `spare` cards that leave the least dangerous hand, keeping low hearts if it can."""

    def drawbacks(passed: Cards) -> tuple[bool, float]:
        has_low_heart = any(card.suit is HEARTS and card <= LOW_HEART for card in passed)
        kept = by_suit(without(hand, *passed))
        return has_low_heart, sum(_danger(suit, cards) for suit, cards in kept.items())

    return min(_from_the_top(spare), key=drawbacks)


def _from_the_top(hand: Cards) -> Iterator[Cards]:
    """Every pass that takes the highest cards of the suits that it touches."""
    suits = by_suit(hand)
    for picks in combinations_with_replacement(suits, PASS_SIZE):
        cards = [card for suit in suits for card in suits[suit][::-1][: picks.count(suit)]]
        if len(cards) == PASS_SIZE:
            yield tuple(sorted(cards))


def _danger(suit: Suit, cards: Cards) -> float:
    if suit is SPADES:
        return _spade_danger(cards)
    if suit is HEARTS:
        return EXPOSED_HEART_RANK * _exposure(cards)
    return EXPOSED_RANK * _exposure(cards) + _at(BY_LENGTH, len(cards))


def _spade_danger(spades: Cards) -> float:
    if QUEEN_OF_SPADES in spades:
        return _at(QUEEN_BY_GUARDS, len(spades) - 1)
    guards = sum(card < QUEEN_OF_SPADES for card in spades)
    return (len(spades) - guards) * _at(TOP_SPADE_BY_GUARDS, guards)


def _exposure(cards: Cards) -> float:
    """How many ranks the cards of one suit stand above what is safe."""
    return sum(max(0, card.rank - SAFE_RANK - SHELTER * below) for below, card in enumerate(cards))


def _at(costs: tuple[float, ...], count: int) -> float:
    return costs[min(count, len(costs) - 1)]
