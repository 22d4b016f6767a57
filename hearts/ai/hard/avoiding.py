"""Plays to take few points: weighs what a card risks now against the trouble of keeping it."""

from math import prod

from hearts.ai.hard import jack
from hearts.ai.hard.knowledge import Knowledge
from hearts.ai.normal import live_leads
from hearts.ai.partner import partner_is_winning
from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Card, without
from hearts.engine.rules import NO_TRICKS_BONUS
from hearts.engine.tricks import trick_points

# What it is worth to be rid of a card, in points.
TOP_SPADE = 3.0
HIGH_HEART = 2.0
HIGH_CARD = 1.2
VOID = 0.5
VOID_FOR_QUEEN = 1.5
# What a spade lead is worth: it drives out the queen, or it wears away her guards.
FLUSH = 0.7
GUARD = 2.0
# Each low card held in a suit multiplies the trouble of its high cards by this.
COVER = 0.6
# The chance that the top card of a suit, with no low card to play first, has to take a trick.
FORCED_TO_WIN = 0.7


def play(know: Knowledge) -> Card:
    """The lead, follow or discard that is likely to cost the fewest points."""
    if not know.trick:
        return min(live_leads(know.view, know.choices), key=lambda card: lead_cost(know, card))
    return _follow(know) if know.can_follow else discard(know)


def lead_cost(know: Knowledge, card: Card) -> float:
    """What leading `card` is likely to cost, in points."""
    return _cost(know, card) - _spade_plan(know, card) + jack.lead_cost(know, card)


def _cost(know: Knowledge, card: Card) -> float:
    stake = _no_tricks_stake(know) - jack.worth_winning(know, card)
    cost = know.risk(card) - relief(know, card)
    return cost + stake * know.chance_wins(card) if stake else cost


def _no_tricks_stake(know: Knowledge) -> float:
    """What a first trick would cost: the bonus for taking none, by the chance of keeping it."""
    view = know.view
    if not view.rules.no_tricks or view.takings.tricks[view.seat]:
        return 0
    return NO_TRICKS_BONUS * prod(
        1 - FORCED_TO_WIN * know.height(card) ** 2 * COVER**below
        for suit, cards in know.mine.items()
        if know.out[suit]
        for below, card in enumerate(cards)
    )


def _spade_plan(know: Knowledge, card: Card) -> float:
    """Low spades flush the queen out, but not from a hand that needs them as guards."""
    if card.suit is not SPADES or card >= QUEEN_OF_SPADES:
        return 0
    if know.has_queen or (know.queen_is_out and know.mine[SPADES][-1] > QUEEN_OF_SPADES):
        return -GUARD
    return FLUSH if know.queen_is_out else 0


def _follow(know: Knowledge) -> Card:
    if QUEEN_OF_SPADES in know.choices and not know.view.takes_over(QUEEN_OF_SPADES):
        return QUEEN_OF_SPADES
    cards = without(know.choices, QUEEN_OF_SPADES) or know.choices
    if partner_is_winning(know.view) and not know.view.yet_to_play:
        return max(cards, key=lambda card: (-jack.worth_keeping(know, card), card))
    under = [card for card in cards if not know.view.takes_over(card)]
    # With the jack to play for, neither a duck nor a clean trick is sure to be best.
    if not any(jack.worth_winning(know, card) or jack.worth_keeping(know, card) for card in cards):
        if under and trick_points(know.trick):
            return max(under)
        if not know.view.yet_to_play and not _no_tricks_stake(know):
            return max(cards)
    return min(reversed(cards), key=lambda card: _cost(know, card))


def discard(know: Knowledge) -> Card:
    """The card that is best thrown on another seat's trick."""
    if QUEEN_OF_SPADES in know.choices:
        return QUEEN_OF_SPADES
    return max(know.choices, key=lambda card: (relief(know, card) - know.risk(card), card.rank))


def relief(know: Knowledge, card: Card) -> float:
    """What it is worth to be rid of `card`."""
    if know.queen_is_out and card.beats(QUEEN_OF_SPADES):
        return TOP_SPADE
    if worth := jack.worth_keeping(know, card):
        return -worth
    return _trouble(know, card) + _toward_void(know, card)


def _trouble(know: Knowledge, card: Card) -> float:
    """High cards win tricks, but less often with lower ones to play first."""
    if card.suit is SPADES and card < QUEEN_OF_SPADES and (know.has_queen or know.queen_is_out):
        return 0
    if not know.out[card.suit]:
        return 0
    low = sum(know.height(held) < 0.5 for held in know.mine[card.suit][:-1])
    return know.height(card) * COVER**low * (HIGH_HEART if card.suit is HEARTS else HIGH_CARD)


def _toward_void(know: Knowledge, card: Card) -> float:
    if card.suit in (HEARTS, SPADES) or not know.out[card.suit]:
        return 0
    return (VOID_FOR_QUEEN if know.has_queen else VOID) / len(know.mine[card.suit])
