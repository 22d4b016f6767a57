"""The network's inputs: one row for the table, one for each suit, one for each card on offer.

Ranks are counted among the cards still in play, so that like positions look alike. Each row begins
with what `foresight` writes, and goes on with what the seat has seen. The first two kinds end with
a block for each seat, so a larger table has longer rows and nothing else changes.
"""

from hearts.ai.expert.deduction import Outlook, best_rival
from hearts.ai.expert.foresight import (
    CARD_FORESIGHT,
    HOLDING_FORESIGHT,
    OVERVIEW_FORESIGHT,
    SEAT_FORESIGHT,
    SUIT_FORESIGHT,
    foresee_card,
    foresee_holding,
    foresee_overview,
    foresee_seat,
    foresee_suit,
)
from hearts.ai.expert.packed import (
    DIAMONDS,
    END_TOTAL,
    HEARTS,
    JACK,
    JACK_SCORES,
    NO_TRICKS,
    NOBODY,
    QUEEN,
    RULE_BITS,
    SPADES,
    Facts,
    PackedView,
    above,
    below,
    deck_for,
    hearts_are_open,
    is_passing,
    points_in,
    ranks,
)
from hearts.ai.expert.rows import Row, amount, flag, ladder, one_of, steps
from hearts.engine.rules import ALL_POINTS

OVERVIEW_HEAD, SEAT_INPUTS = OVERVIEW_FORESIGHT + 81, SEAT_FORESIGHT + 17
SUIT_HEAD, HOLDING_INPUTS = SUIT_FORESIGHT + 70, HOLDING_FORESIGHT + 10
CARD_INPUTS = CARD_FORESIGHT + 40


def overview_inputs(size: int) -> int:
    return OVERVIEW_HEAD + size * SEAT_INPUTS


def suit_inputs(size: int) -> int:
    return SUIT_HEAD + (size - 1) * HOLDING_INPUTS


def describe_overview(out: Row, view: PackedView, facts: Facts, outlook: Outlook) -> int:
    """Write the table's row: the trick, the top spades, the points taken and the totals."""
    passing = is_passing(view)
    if not passing:
        foresee_overview(out, view, facts, outlook)
    at = one_of(out, OVERVIEW_FORESIGHT, view.passed.bit_count() if passing else NOBODY, 3)
    at = one_of(out, at, view.direction, 4)
    # How far on the round is, as if it had 13 tricks.
    at = steps(out, at, sum(facts.tricks) * facts.size * 13 // deck_for(facts.size).bit_count(), 11)
    at = one_of(out, at, facts.led - HEARTS, 2)
    at = flag(out, at, facts.led != NOBODY and ranks(view.hand, facts.led) == 0)
    at = steps(out, at, ranks(facts.trick, HEARTS).bit_count(), 3)
    at = flag(out, at, facts.trick >> QUEEN & 1)
    at = flag(out, at, hearts_are_open(facts.unseen | view.hand, view.rules))
    at = amount(out, at, points_in(facts.unseen | view.hand), 13)
    for card in range(QUEEN, 52):
        at = flag(out, at, view.hand >> card & 1)
        at = flag(out, at, facts.unseen >> card & 1)
        at = flag(out, at, (facts.unseen & view.passed) >> card & 1)
        at = flag(out, at, view.received >> card & 1)
    at = steps(out, at, below(ranks(view.hand, SPADES), QUEEN % 13), 5)
    at = amount(out, at, below(ranks(facts.unseen, SPADES), QUEEN % 13), 5)
    at = flag(out, at, facts.taken == 0)
    at = flag(out, at, max(facts.points) < facts.taken)
    mine, highest = view.totals[view.seat], max(view.totals)
    lead = best_rival(view.totals, view.seat, facts.sides) - mine
    at = amount(out, at, min(lead, ALL_POINTS), ALL_POINTS)
    at = amount(out, at, min(-lead, ALL_POINTS), ALL_POINTS)
    at = amount(out, at, highest, END_TOTAL)
    at = amount(out, at, highest - END_TOTAL // 2, END_TOTAL // 2)
    describe_house_rules(out, at, view, facts)
    at = OVERVIEW_HEAD
    for seat in range(facts.size):
        if not passing:
            foresee_seat(out, at, view, facts, outlook, seat)
        at = describe_seat(out, at + SEAT_FORESIGHT, view, facts, seat)
        at = flag(
            out,
            at,
            seat > 0 and view.totals[(view.seat + seat) % facts.size] == mine + lead < highest,
        )
    return at


def describe_seat(out: Row, at: int, view: PackedView, facts: Facts, seat: int) -> int:
    """Write a seat's part in this trick, its takings, its total, and what its moon would do."""
    is_led, side, points = facts.led != NOBODY, seat % facts.sides, facts.points[seat]
    at = flag(out, at, not is_passing(view) and seat == (facts.leader if is_led else 0))
    at = flag(out, at, seat == facts.winner)
    at = flag(out, at, seat == facts.leader and not is_led)
    at = flag(out, at, side == facts.queen_taker)
    at = flag(out, at, view.rules & JACK_SCORES != 0 and side == facts.jack_taker)
    at = amount(out, at, points, 13)
    at = flag(out, at, points)
    at = flag(out, at, 0 < points == facts.taken)
    hearts = points - 13 if side == facts.queen_taker else points
    at = amount(out, at, hearts if points == facts.taken else 0, 5)
    at = amount(out, at, facts.tricks[seat], 4)
    at = flag(out, at, view.rules & NO_TRICKS != 0 and facts.tricks[seat] == 0)
    mine, place = view.totals[view.seat], (view.seat + seat) % facts.size
    total, winners = view.totals[place], view.moons[place]
    at = amount(out, at, total - (END_TOTAL - ALL_POINTS - 1), 13)
    at = flag(out, at, winners >> view.seat & 1)
    at = flag(out, at, winners != 0 and winners >> view.seat & 1 == 0)
    at = amount(out, at, total - mine, 40)
    return amount(out, at, mine - total, 40)


def describe_house_rules(out: Row, at: int, view: PackedView, facts: Facts) -> int:
    """Write the rules in play, and what only they make matter. A standard game has all zeros."""
    for bit in range(RULE_BITS):
        at = flag(out, at, view.rules >> bit & 1)
    at = flag(out, at, view.rounds_left)
    at = one_of(out, at, view.rounds_left - 1, 3)
    at = amount(out, at, view.rounds_left, 10)
    if view.rules & JACK_SCORES == 0:
        return at
    at = flag(out, at, view.hand >> JACK & 1)
    at = flag(out, at, facts.unseen >> JACK & 1)
    at = flag(out, at, (facts.unseen & view.passed) >> JACK & 1)
    at = flag(out, at, facts.trick >> JACK & 1)
    if facts.jack_taker != NOBODY:
        return at
    mine, unseen = ranks(view.hand, DIAMONDS), ranks(facts.unseen, DIAMONDS)
    at = steps(out, at, above(mine, JACK % 13), 3)
    at = steps(out, at, above(unseen, JACK % 13), 3)
    at = steps(out, at, below(mine, JACK % 13), 4)
    at = amount(out, at, below(unseen, JACK % 13), 5)
    return flag(out, at, view.hand >> JACK & 1 == 1 and above(unseen, JACK % 13) == 0)


def describe_suit(out: Row, view: PackedView, facts: Facts, outlook: Outlook, suit: int) -> int:
    """Write one suit's row: the cards held, passed and unseen, and how others have played it."""
    mine, unseen = ranks(view.hand, suit), ranks(facts.unseen, suit)
    passed, live = ranks(view.passed, suit), mine | unseen
    if not is_passing(view):
        foresee_suit(out, view, facts, outlook, suit)
    at = one_of(out, SUIT_FORESIGHT, suit - HEARTS, 2)
    at = flag(out, at, suit == 0 and len(view.plays) < facts.size)
    at = flag(out, at, suit == facts.led)
    at = ladder(out, at, mine, live, 13, True)
    at = ladder(out, at, mine, live, 8, False)
    at = ladder(out, at, passed, live, 5, True)
    at = ladder(out, at, passed, live, 2, False)
    at = steps(out, at, mine.bit_count(), 7)
    at = steps(out, at, unseen.bit_count(), 11)
    at = amount(out, at, (passed & unseen).bit_count(), 2)
    at = amount(out, at, passed.bit_count(), 2)
    received = ranks(view.received, suit)
    at = amount(out, at, received.bit_count(), 2)
    at = amount(out, at, below(received, 7), 1)
    at = amount(out, at, (received & mine).bit_count(), 2)
    winning = facts.winning % 13
    at = steps(out, at, above(unseen, winning) if suit == facts.led else 0, 3)
    at = steps(out, at, below(unseen, winning) if suit == facts.led else 0, 3)
    at = flag(out, at, suit == facts.led and below(mine, winning) > 0)
    at = flag(out, at, suit == facts.led and above(mine, winning) > 0)
    at = flag(out, at, facts.voids[suit])
    at = amount(out, at, facts.leads[suit], 2)
    has_jack = suit == DIAMONDS and view.rules & JACK_SCORES != 0 and facts.jack_taker == NOBODY
    at = flag(out, at, has_jack)
    at = flag(out, at, has_jack and view.hand >> JACK & 1 == 1)
    at = flag(out, at, has_jack and facts.unseen >> JACK & 1 == 1)
    at = amount(out, at, above(mine, JACK % 13) if has_jack else 0, 2)
    at = amount(out, at, above(unseen, JACK % 13) if has_jack else 0, 2)
    for seat in range(1, facts.size):
        if not is_passing(view):
            foresee_holding(out, at, view.hand, outlook, seat, suit)
        at = describe_history(out, at + HOLDING_FORESIGHT, facts, seat * 4 + suit, unseen)
    return at


def describe_history(out: Row, at: int, facts: Facts, slot: int, unseen: int) -> int:
    """Write what one opponent's play in one suit says about the rest of its holding."""
    latest, under = facts.latest[slot], facts.latest_under[slot]
    has_played, ducked = latest != NOBODY, under != NOBODY
    at = flag(out, at, facts.voids[slot])
    at = amount(out, at, facts.played[slot], 3)
    at = amount(out, at, facts.leads[slot], 2)
    at = amount(out, at, facts.discards[slot], 2)
    at = flag(out, at, ducked)
    at = amount(out, at, above(unseen, latest) if has_played else 0, 4)
    at = amount(out, at, below(unseen, latest) if has_played else 0, 4)
    at = amount(out, at, below(unseen, under) - below(unseen, latest) if ducked else 0, 3)
    at = amount(out, at, latest + 1, 13)
    return flag(out, at, has_played and below(unseen, latest) == 0)


def describe_card(out: Row, view: PackedView, facts: Facts, outlook: Outlook, card: int) -> int:
    """Write one card's row: its place in its suit, and what playing it would do to the trick."""
    suit, rank = card // 13, card % 13
    mine, unseen = ranks(view.hand, suit), ranks(facts.unseen, suit)
    higher, lower = above(unseen, rank), below(unseen, rank)
    follows = suit == facts.led
    wins = not is_passing(view) and (facts.led == NOBODY or (follows and card > facts.winning))
    void_to_come = 0
    for seat in range(1, outlook.to_come + 1):
        void_to_come += facts.voids[seat * 4 + suit]
    certain = wins and (higher == 0 or void_to_come == outlook.to_come)
    if not is_passing(view):
        foresee_card(out, view, facts, outlook, card)
    at = amount(out, CARD_FORESIGHT, rank, 12)
    at = steps(out, at, higher, 4)
    at = steps(out, at, lower, 5)
    at = amount(out, at, higher, 6)
    at = amount(out, at, lower, 6)
    at = steps(out, at, above(mine, rank), 2)
    at = steps(out, at, below(mine, rank), 3)
    at = flag(out, at, card == QUEEN)
    at = flag(out, at, card > QUEEN and (facts.unseen >> QUEEN & 1) == 1)
    at = flag(out, at, suit == HEARTS)
    at = flag(out, at, wins)
    at = flag(out, at, certain)
    at = flag(out, at, follows and not wins)
    at = flag(out, at, follows and (mine >> rank + 1 & (1 << max(facts.winning - card, 0)) - 1) > 0)
    at = amount(out, at, points_in(facts.trick | 1 << card) if wins else 0, 8)
    at = amount(out, at, void_to_come if wins else 0, 1)
    at = flag(out, at, view.received >> card & 1)
    at = amount(out, at, above(unseen & ranks(view.passed, suit), rank), 1)
    at = flag(out, at, deck_for(facts.size) & (1 << card) - 1 == 0)
    is_rivals = facts.winner > 0 and facts.winner % facts.sides > 0
    threat = is_rivals and facts.points[facts.winner] == facts.taken
    at = flag(out, at, threat and wins and points_in(facts.trick | 1 << card) > 0)
    at = flag(out, at, threat and not wins and points_in(1 << card) > 0)
    at = flag(out, at, view.rules & NO_TRICKS != 0 and facts.tricks[0] == 0 and wins)
    if view.rules & JACK_SCORES == 0 or facts.jack_taker != NOBODY:
        return at
    in_trick = not is_passing(view) and (facts.trick | 1 << card) >> JACK & 1 == 1
    can_catch = suit == DIAMONDS and card > JACK
    at = flag(out, at, card == JACK)
    at = flag(out, at, can_catch and facts.unseen >> JACK & 1 == 1)
    at = flag(out, at, can_catch and view.hand >> JACK & 1 == 1)
    at = flag(out, at, suit == DIAMONDS and card < JACK)
    at = flag(out, at, in_trick and certain)
    at = flag(out, at, in_trick and wins and not certain)
    at = flag(out, at, in_trick and not wins)
    return flag(out, at, card == JACK and is_passing(view))
