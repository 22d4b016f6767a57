"""The inputs that say what a seat can work out: where the key cards are, and what a card leads to.

"Behind" means with a seat that has yet to play to this trick. While passing, these are all zero.
"""

from hearts.ai.expert.deduction import (
    CERTAIN,
    Outlook,
    chance_lacks,
    higher_cards,
    must_follow,
    must_overtake,
    suit_cards,
)
from hearts.ai.expert.packed import (
    END_TOTAL,
    HEARTS,
    JACK,
    JACK_SCORES,
    NOBODY,
    QUEEN,
    SPADES,
    Facts,
    PackedView,
    above,
    highest,
    points_in,
    ranks,
)
from hearts.ai.expert.rows import Row, amount, flag
from hearts.engine.cards import QUEEN_POINTS
from hearts.engine.rules import ALL_POINTS

OVERVIEW_FORESIGHT, SEAT_FORESIGHT, SUIT_FORESIGHT, HOLDING_FORESIGHT = 15, 10, 9, 5
CARD_FORESIGHT = 26


def key_cards(view: PackedView, facts: Facts) -> tuple[int, int, int]:
    """Masks of the queen, of her catchers, and of the jack where he scores, while unseen."""
    jack = 1 << JACK if view.rules & JACK_SCORES else 0
    return facts.unseen & 1 << QUEEN, facts.unseen & higher_cards(QUEEN), facts.unseen & jack


def foresee_overview(out: Row, view: PackedView, facts: Facts, outlook: Outlook) -> int:
    """Write whether the key cards are behind, and how the totals stand now."""
    at = 0
    for cards in key_cards(view, facts):
        at = flag(out, at, outlook.behind & cards)
        at = flag(out, at, outlook.surely_behind & cards)
        at = flag(out, at, cards & ~outlook.behind)
    is_led = facts.led != NOBODY
    at = flag(out, at, is_led and must_overtake(outlook, facts.winning))
    at = flag(out, at, 0 < outlook.sole_scorer <= outlook.to_come)
    at = flag(out, at, is_led and 0 < outlook.sole_scorer == facts.winner % facts.sides)
    lead = outlook.best_rival - outlook.totals[0]
    at = flag(out, at, lead >= 0)
    at = amount(out, at, min(lead, ALL_POINTS), QUEEN_POINTS)
    return amount(out, at, min(-lead, ALL_POINTS), QUEEN_POINTS)


def foresee_seat(
    out: Row, at: int, view: PackedView, facts: Facts, outlook: Outlook, seat: int
) -> int:
    """Write whether a seat may or must hold the key cards, and where its total stands now."""
    for cards in key_cards(view, facts):
        at = flag(out, at, outlook.may_hold[seat] & cards)
        at = flag(out, at, outlook.holds[seat] & cards)
    at = flag(out, at, facts.winner == seat and outlook.behind & higher_cards(facts.winning) == 0)
    total = outlook.totals[seat]
    at = flag(out, at, total >= END_TOTAL)
    at = flag(out, at, total + QUEEN_POINTS >= END_TOTAL)
    return flag(out, at, seat > 0 and total == outlook.best_rival < max(outlook.totals))


def foresee_suit(out: Row, view: PackedView, facts: Facts, outlook: Outlook, suit: int) -> int:
    """Write what the seat can win in the suit, and whether the queen may fall on it."""
    mine, unseen, cards = ranks(view.hand, suit), ranks(facts.unseen, suit), suit_cards(suit)
    best, queen_can_fall = highest(mine), 0
    for seat in range(1, facts.size):
        if suit != SPADES and outlook.may_hold[seat] >> QUEEN & 1:
            has_queen = CERTAIN - chance_lacks(outlook, seat, 1 << QUEEN)
            queen_can_fall += chance_lacks(outlook, seat, cards) * has_queen
    at = amount(out, 0, queen_can_fall, CERTAIN * CERTAIN // 2)
    at = amount(out, at, above(mine, highest(unseen)), 2)
    at = amount(out, at, (mine & ~unseen & unseen - 1).bit_count() if unseen else 0, 2)
    at = flag(out, at, mine != 0 and unseen != 0 and above(unseen, best) < mine.bit_count())
    if outlook.sole_scorer <= 0:
        return at
    theirs = ranks(outlook.scorer_may_hold, suit)
    at = flag(out, at, theirs == 0)
    at = flag(out, at, outlook.scorer_holds & cards)
    at = flag(out, at, mine != 0 and above(theirs, best) == 0)
    at = flag(out, at, mine != 0 and above(theirs, best) < mine.bit_count())
    return amount(out, at, above(theirs, best) if mine else 0, 2)


def foresee_holding(out: Row, at: int, hand: int, outlook: Outlook, seat: int, suit: int) -> int:
    """Write how another seat is likely to stand in the suit."""
    mine, cards = ranks(hand, suit), suit_cards(suit)
    at = amount(out, at, chance_lacks(outlook, seat, cards), CERTAIN)
    at = flag(out, at, outlook.may_hold[seat] & cards == 0)
    at = flag(out, at, must_follow(outlook, seat, suit))
    at = amount(out, at, (outlook.holds[seat] & cards).bit_count(), 2)
    return flag(out, at, mine != 0 and ranks(outlook.may_hold[seat], suit) > mine)


def foresee_card(out: Row, view: PackedView, facts: Facts, outlook: Outlook, card: int) -> int:
    """Write who is likely to take the trick after `card`, and what that would do to them."""
    wins = facts.led == NOBODY or (card // 13 == facts.led and card > facts.winning)
    winner, winning = (0, card) if wins else (facts.winner % facts.sides, facts.winning)
    is_sure = outlook.behind & higher_cards(winning) == 0
    points, scorer = points_in(facts.trick | 1 << card), outlook.sole_scorer
    at = flag(out, 0, is_sure and wins)
    at = flag(out, at, is_sure and not wins)
    at = flag(out, at, must_overtake(outlook, winning))
    is_partners = winner == 0 and not wins
    at = flag(out, at, is_partners)
    at = amount(out, at, points if is_partners else 0, 8)

    may_score = winner == scorer or (
        0 < scorer <= outlook.to_come and outlook.scorer_may_hold & higher_cards(winning) != 0
    )
    at = flag(out, at, scorer > 0 and points > 0 and not may_score)
    at = flag(out, at, scorer > 0 and is_sure and winner == scorer)
    at = flag(out, at, scorer > 0 and may_score and facts.points[scorer] + points == ALL_POINTS)
    at = flag(out, at, scorer == 0 and points > 0 and winner > 0)
    is_best = view.hand & higher_cards(card) == 0
    at = flag(out, at, scorer > 0 and card // 13 == HEARTS and is_best and not wins)

    at = foresee_totals(out, at, outlook, facts.sides, winner, points)
    if view.rules & JACK_SCORES and wins:
        flag(out, at, higher_cards(JACK) >> card & outlook.surely_behind >> JACK & 1)
        flag(out, at + 1, (facts.trick | 1 << card) >> JACK & 1 == 1 and is_sure)
    return foresee_winning(out, at + 2, outlook, card) if wins else at + 2


def foresee_totals(
    out: Row, at: int, outlook: Outlook, sides: int, winner: int, points: int
) -> int:
    """Write what it would mean for the game if the side `winner` took `points` now."""
    totals, best_other = outlook.totals, 1 << 30
    for side in range(1, sides):
        best_other = min(best_other, totals[side] + (points if side == winner else 0))
    lead = best_other - totals[0] - (points if winner == 0 else 0)
    closed = best_other - outlook.best_rival
    ends = totals[winner] < END_TOTAL <= totals[winner] + points
    at = amount(out, at, points if winner else 0, QUEEN_POINTS)
    at = amount(out, at, closed, QUEEN_POINTS)
    at = amount(out, at, closed if lead < QUEEN_POINTS else 0, QUEEN_POINTS)
    at = flag(out, at, ends and lead >= 0)
    at = flag(out, at, ends and lead < 0)
    is_over = ends or max(totals) >= END_TOTAL
    return flag(out, at, is_over and points > 0 and lead >= 0)


def foresee_winning(out: Row, at: int, outlook: Outlook, card: int) -> int:
    """Write how likely a card that is winning is to keep the trick, and to draw the queen."""
    suit = suit_cards(card // 13)
    higher, catches = higher_cards(card), higher_cards(QUEEN) >> card & 1
    if_ducking = if_beating = CERTAIN
    queen = discards = 0
    for seat in range(1, outlook.to_come + 1):
        void = chance_lacks(outlook, seat, suit)
        can_duck = CERTAIN - chance_lacks(outlook, seat, suit & ~higher)
        if_ducking = if_ducking * (can_duck + void) // CERTAIN
        if_beating = if_beating * chance_lacks(outlook, seat, higher) // CERTAIN
        discards += void
        if catches or card // 13 != SPADES:
            has_queen = CERTAIN - chance_lacks(outlook, seat, 1 << QUEEN)
            queen += has_queen * (CERTAIN if catches else void) // CERTAIN
    at = amount(out, at, if_ducking, CERTAIN)
    at = amount(out, at, if_beating, CERTAIN)
    at = amount(out, at, discards * if_ducking, CERTAIN * CERTAIN)
    at = amount(out, at, queen * if_ducking, CERTAIN * CERTAIN // 2)
    at = flag(out, at, queen)
    at = flag(out, at, catches & outlook.surely_behind >> QUEEN)
    at = flag(out, at, catches & ~outlook.behind >> QUEEN)
    return amount(out, at, (outlook.behind & higher).bit_count(), 2)
