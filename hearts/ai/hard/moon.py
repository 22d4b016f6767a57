"""Spoils another seat's moon."""

from hearts.ai.hard.knowledge import Knowledge
from hearts.cards import QUEEN_OF_SPADES, Card
from hearts.tricks import trick_points, winning_play


def spoil(know: Knowledge) -> Card | None:
    if len(know.trick) < 3 or know.scorers != (winning_play(know.trick).seat,):
        return None
    if not 0 < trick_points(know.trick) < 13:
        return None
    winners = [card for card in know.legal if know.takes_over(card) and card != QUEEN_OF_SPADES]
    return max(winners, default=None)
