"""Normal follows rules of thumb, and hardly counts cards."""

from functools import cache

from hearts.ai.partner import partner_is_winning, without_gift
from hearts.engine.cards import HEARTS, QUEEN, QUEEN_OF_SPADES, SPADES, TEN, Card, Cards, without
from hearts.engine.cards import JACK_OF_DIAMONDS as JACK
from hearts.engine.legality import legal_plays
from hearts.engine.shape import PASS_SIZE
from hearts.engine.tricks import trick_points
from hearts.engine.view import SeatView

# With no trick yet and this few cards left, the bonus for taking none is worth playing for.
NO_TRICKS_HAND = 8


def choose_pass(view: SeatView) -> Cards:
    """The three most dangerous cards: the queen, top spades, high hearts, then high cards."""
    return tuple(sorted(spare(view, without_gift(view, view.hand)), key=danger)[-PASS_SIZE:])


def choose_play(view: SeatView) -> Card:
    """Leads its safest card, ducks when following, and throws its most dangerous when void."""
    legal = without_gift(view, legal_plays(view))
    if not view.trick:
        leads = live_leads(view, legal) if QUEEN_OF_SPADES in view.unseen else legal
        return _win_the_jack(view, leads) or min(spare(view, leads), key=danger)
    if legal[0].suit != view.trick[0].card.suit:
        return _discard(view, legal)
    return _win_the_jack(view, legal) or _follow(view, legal)


def live_leads(view: SeatView, cards: Cards) -> Cards:
    """Those in suits that others still hold. Any other wins the trick and all thrown on it."""
    return tuple(card for card in cards if view.out[card.suit]) or cards


def _discard(view: SeatView, legal: Cards) -> Card:
    """A partner who is taking the trick gets no points, and the jack if that is sure."""
    if partner_is_winning(view):
        if view.rules.jack and JACK in legal and not view.yet_to_play:
            return JACK
        legal = tuple(card for card in legal if not card.points) or legal
    return max(spare(view, legal), key=danger)


def _follow(view: SeatView, legal: Cards) -> Card:
    has_queen = trick_points(view.trick) >= QUEEN_OF_SPADES.points
    ducks = tuple(card for card in legal if not view.takes_over(card))
    cards = spare(view, ducks if ducks and has_queen else legal)
    under = [card for card in cards if card in ducks]
    if QUEEN_OF_SPADES in under:
        return QUEEN_OF_SPADES
    without_queen = without(cards, QUEEN_OF_SPADES) or cards
    is_last = not view.yet_to_play
    costs_nothing = partner_is_winning(view) or not trick_points(view.trick)
    if is_last and costs_nothing and not _wants_no_tricks(view):
        return max(without_queen)
    if under:
        return max(under)
    return max(without_queen) if is_last else min(without_queen)


def _wants_no_tricks(view: SeatView) -> bool:
    is_near = view.rules.no_tricks and len(view.hand) <= NO_TRICKS_HAND
    return is_near and not view.takings.tricks[view.seat]


def _win_the_jack(view: SeatView, cards: Cards) -> Card | None:
    """Captures the jack, or cashes it where it is sure to win. The queen is too high a price."""
    if not view.rules.jack:
        return None
    winners = [card for card in cards if view.takes_over(card)]
    if view.is_in_trick(QUEEN_OF_SPADES) and len(winners) < len(cards):
        return None
    if view.is_in_trick(JACK):
        return max(without(winners, QUEEN_OF_SPADES), default=None)
    return JACK if JACK in winners and (not view.yet_to_play or view.is_top(JACK)) else None


def spare(view: SeatView, cards: Cards) -> Cards:
    """The cards without the jack and those that catch it, as far as that leaves a choice."""
    if not view.rules.jack or any(card == JACK for _, card in view.plays):
        return cards
    others = without(cards, JACK)
    return tuple(card for card in others if not card.beats(JACK)) or others or cards


@cache
def danger(card: Card) -> tuple[bool, bool, bool, int, bool]:
    """Sorts last what is best got rid of: the queen, top spades, high hearts, high cards."""
    is_heart = card.suit is HEARTS
    top_spade = card.suit is SPADES and card.rank >= QUEEN
    return card == QUEEN_OF_SPADES, top_spade, is_heart and card.rank >= TEN, card.rank, is_heart
