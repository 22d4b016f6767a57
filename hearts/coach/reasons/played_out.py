"""Where no fact is at hand: plays both cards out, and names what most often goes differently.

A hint has about 20 ms for this, so the hands are plain lists, and all seats play by rules of thumb.
"""

from collections import Counter
from collections.abc import Iterator

from hearts.ai.normal import danger
from hearts.coach.guessing import guessed_hands
from hearts.coach.reasons.contrast import Contrast
from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES, Card
from hearts.engine.chance import Chance
from hearts.engine.view import SeatView
from hearts.text.message import Message, _
from hearts.text.names import after_the

CARDS_IN_ALL, MOST_DEALS = 600, 40  # that are played after each of the two


def facts(c: Contrast) -> Iterator[Message]:
    view, chance, excess = c.view, Chance(str(c.view.plays)), Counter[Card | None]()
    for _deal in range(min(CARDS_IN_ALL // len(view.unseen + view.hand), MOST_DEALS)):
        hands = guessed_hands(view, chance)
        for card, sign in ((c.other, 1), (c.best, -1)):
            for winner, points in _points_taken(view, hands, card):
                excess[winner] += sign * points
    # With two cards of a suit, the lower one's points would only be the higher one's otherwise.
    found = (each for each, points in excess.most_common(1) if points > 0)
    for culprit in (each for each in found if not (each and c.other.beats(each))):
        said = {
            None: _("After the {other}, you more often get stuck in the lead later on."),
            c.other: _("The {other} more often wins this trick with points in it."),
            c.best: _("Kept for later, the {best} often ends up taking points."),
        }
        later = _("After the {other}, your {card} more often ends up taking points.")
        yield said.get(culprit, later).format(card=after_the(culprit or c.best))


def _points_taken(
    view: SeatView, dealt: list[list[Card]], first: Card
) -> Iterator[tuple[Card | None, int]]:
    """Each trick's that the seat wins: with its card, or None if it led for want of a loser."""
    hands, trick, seat, size = [[*each] for each in dealt], [*view.trick], view.seat, len(dealt)
    leader, cards = trick[0].seat if trick else seat, [card for _seat, card in trick]
    is_open = view.hearts_are_open
    while hands[seat]:
        card = first if first in hands[seat] else _choose(hands[seat], cards, size, is_open)
        hands[seat].remove(card)
        cards.append(card)
        seat, is_open = (seat + 1) % size, is_open or card.suit is HEARTS
        if len(cards) == size:
            winner = max(each for each in cards if each.suit is cards[0].suit)
            seat = (leader + cards.index(winner)) % size
            if seat == view.seat:
                is_stuck = leader == seat and winner != first
                yield None if is_stuck else winner, sum(each.points for each in cards)
            leader, cards = seat, []


def _choose(hand: list[Card], trick: list[Card], size: int, may_lead_hearts: bool) -> Card:
    """Lead low, duck as high as it can, and discard the worst."""
    if not trick:
        leads = [card for card in hand if may_lead_hearts or card.suit is not HEARTS]
        return min(leads or hand, key=danger)
    own = [card for card in hand if card.suit is trick[0].suit]
    if not own:
        return max(hand, key=danger)
    winning = max(card for card in trick if card.suit is trick[0].suit)
    if under := [card for card in own if card < winning]:
        return max(under, key=danger)
    own = [card for card in own if card != QUEEN_OF_SPADES] or own
    return max(own) if len(trick) == size - 1 else min(own)
