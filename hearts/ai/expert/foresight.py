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
    points_in,
    ranks,
)
from hearts.ai.expert.rows import Row, amount, flag, one_of
from hearts.engine.cards import QUEEN_POINTS
from hearts.engine.rules import ALL_POINTS

OVERVIEW_FORESIGHT, SUIT_FORESIGHT, CARD_FORESIGHT = 47, 24, 24


def foresee_overview(out: Row, view: PackedView, facts: Facts, outlook: Outlook) -> int:
    """Write where the queen, her catchers and the jack can be, and how the totals stand now."""
    jack = 1 << JACK if view.rules & JACK_SCORES else 0
    at = whereabouts(out, 0, facts.unseen & 1 << QUEEN, outlook)
    at = whereabouts(out, at, facts.unseen & higher_cards(QUEEN), outlook)
    at = whereabouts(out, at, facts.unseen & jack, outlook)
    is_kept = facts.led != NOBODY and outlook.behind & higher_cards(facts.winning) == 0
    at = one_of(out, at, facts.winner - 1 if is_kept else NOBODY, 3)
    at = flag(out, at, facts.led != NOBODY and must_overtake(outlook, facts.winning))
    at = flag(out, at, 0 < outlook.sole_scorer <= outlook.to_come)
    at = flag(out, at, 0 < outlook.sole_scorer == facts.winner)
    for seat in range(4):
        at = flag(out, at, outlook.totals[seat] >= END_TOTAL)
        at = flag(out, at, outlook.totals[seat] + QUEEN_POINTS >= END_TOTAL)
    best_other = min(outlook.totals[1], outlook.totals[2], outlook.totals[3])
    for seat in range(1, 4):
        at = flag(out, at, outlook.totals[seat] == best_other < max(outlook.totals))
    lead = best_other - outlook.totals[0]
    at = flag(out, at, lead >= 0)
    at = amount(out, at, min(lead, ALL_POINTS), QUEEN_POINTS)
    return amount(out, at, min(-lead, ALL_POINTS), QUEEN_POINTS)


def whereabouts(out: Row, at: int, cards: int, outlook: Outlook) -> int:
    """Write which seats may hold one of `cards`, which must, and whether that is behind."""
    for seat in range(1, 4):
        at = flag(out, at, outlook.may_hold[seat] & cards)
        at = flag(out, at, outlook.holds[seat] & cards)
    at = flag(out, at, outlook.behind & cards)
    at = flag(out, at, outlook.surely_behind & cards)
    return flag(out, at, cards & ~outlook.behind)


def foresee_suit(out: Row, view: PackedView, facts: Facts, outlook: Outlook, suit: int) -> int:
    """Write how each other seat is likely to stand in the suit, and what the seat can win in it."""
    mine, unseen, cards = ranks(view.hand, suit), ranks(facts.unseen, suit), suit_cards(suit)
    best = 0
    while mine >> best + 1:
        best += 1
    at = queen_can_fall = 0
    for seat in range(1, 4):
        void = chance_lacks(outlook, seat, cards)
        at = amount(out, at, void, CERTAIN)
        at = flag(out, at, outlook.may_hold[seat] & cards == 0)
        at = flag(out, at, must_follow(outlook, seat, suit))
        at = amount(out, at, (outlook.holds[seat] & cards).bit_count(), 2)
        at = flag(out, at, mine != 0 and above(ranks(outlook.may_hold[seat], suit), best) > 0)
        if suit != SPADES and outlook.may_hold[seat] >> QUEEN & 1:
            queen_can_fall += void * (CERTAIN - chance_lacks(outlook, seat, 1 << QUEEN))
    at = amount(out, at, queen_can_fall, CERTAIN * CERTAIN // 2)
    winners = 0
    while winners < 13 and unseen >> 12 - winners == 0:
        winners += 1
    at = amount(out, at, (mine >> 13 - winners).bit_count(), 2)
    at = amount(out, at, (mine & ~unseen & unseen - 1).bit_count() if unseen else 0, 2)
    at = flag(out, at, mine != 0 and unseen != 0 and above(unseen, best) < mine.bit_count())
    if outlook.sole_scorer <= 0:
        return at
    theirs = ranks(outlook.may_hold[outlook.sole_scorer], suit)
    at = flag(out, at, theirs == 0)
    at = flag(out, at, outlook.holds[outlook.sole_scorer] & cards)
    at = flag(out, at, mine != 0 and above(theirs, best) == 0)
    at = flag(out, at, mine != 0 and above(theirs, best) < mine.bit_count())
    return amount(out, at, above(theirs, best) if mine else 0, 2)


def foresee_card(out: Row, view: PackedView, facts: Facts, outlook: Outlook, card: int) -> int:
    """Write who is likely to take the trick after `card`, and what that would do to them."""
    wins = facts.led == NOBODY or (card // 13 == facts.led and card > facts.winning)
    winner, winning = (0, card) if wins else (facts.winner, facts.winning)
    is_sure = outlook.behind & higher_cards(winning) == 0
    points, scorer = points_in(facts.trick | 1 << card), outlook.sole_scorer
    at = flag(out, 0, is_sure and wins)
    at = flag(out, at, is_sure and not wins)
    at = flag(out, at, must_overtake(outlook, winning))

    may_score = winner == scorer or (
        0 < scorer <= outlook.to_come and outlook.may_hold[scorer] & higher_cards(winning) != 0
    )
    at = flag(out, at, scorer > 0 and points > 0 and not may_score)
    at = flag(out, at, scorer > 0 and is_sure and winner == scorer)
    at = flag(out, at, scorer > 0 and may_score and facts.points[scorer] + points == ALL_POINTS)
    at = flag(out, at, scorer == 0 and points > 0 and not wins)
    is_best = view.hand & higher_cards(card) == 0
    at = flag(out, at, scorer > 0 and card // 13 == HEARTS and is_best and not wins)

    at = foresee_totals(out, at, outlook, winner, points)
    if view.rules & JACK_SCORES and wins:
        flag(out, at, higher_cards(JACK) >> card & outlook.surely_behind >> JACK & 1)
        flag(out, at + 1, (facts.trick | 1 << card) >> JACK & 1 == 1 and is_sure)
    return foresee_winning(out, at + 2, outlook, card) if wins else at + 2


def foresee_totals(out: Row, at: int, outlook: Outlook, winner: int, points: int) -> int:
    """Write what it would mean for the game if `winner` took `points` now."""
    totals, best_other = outlook.totals, 1 << 30
    for seat in range(1, 4):
        best_other = min(best_other, totals[seat] + (points if seat == winner else 0))
    lead = best_other - totals[0] - (points if winner == 0 else 0)
    closed = best_other - min(totals[1], totals[2], totals[3])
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
