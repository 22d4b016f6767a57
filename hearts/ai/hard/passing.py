"""Chooses the pass that leaves the safest hand."""

from hearts.ai.hard.knowledge import by_suit
from hearts.cards import HEARTS, QUEEN, SPADES, Card, Cards
from hearts.tricks import PASS_SIZE


def safest_pass(hand: Cards) -> Cards:
    suits = by_suit(hand)

    def danger(card: Card) -> tuple[int, int]:
        if card.suit is SPADES:
            return (30 if card.rank >= QUEEN and len(suits[SPADES]) < 5 else 0), card.rank
        return card.rank + (2 if card.suit is HEARTS else 4 - len(suits[card.suit])), card.rank

    return tuple(sorted(hand, key=danger)[-PASS_SIZE:])
