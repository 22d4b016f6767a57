"""Plays to take as few points as it can."""

from hearts.ai.hard.knowledge import Knowledge
from hearts.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Card


def play(know: Knowledge) -> Card:
    if not know.trick:
        return _flush_queen(know) or min(know.legal, key=lambda c: know.risk(c) - _burden(know, c))
    if QUEEN_OF_SPADES in know.legal and not know.takes_over(QUEEN_OF_SPADES):
        return QUEEN_OF_SPADES
    return min(know.legal, key=lambda c: (know.risk(c) - _burden(know, c), -c.rank))


def _flush_queen(know: Knowledge) -> Card | None:
    spades = know.mine[SPADES]
    if know.queen_is_out and spades and spades[-1] < QUEEN_OF_SPADES and know.view.plays:
        return spades[-1]
    return None


def _burden(know: Knowledge, card: Card) -> float:
    if know.queen_is_out and card.beats(QUEEN_OF_SPADES):
        return 3
    out = know.out[card.suit]
    height = len(know.lower(card)) / len(out) if out else 0
    return height * (1.2 if card.suit is HEARTS else 0.8)
