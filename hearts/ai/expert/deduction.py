"""What a seat can work out about the other hands. Seats count from the viewer, who is 0."""

from typing import NamedTuple

from hearts.ai.expert.packed import (
    JACK_SCORES,
    NOBODY,
    PASS_STEPS,
    SUIT_BITS,
    Facts,
    PackedView,
    filled,
)
from hearts.engine.rules import JACK_BONUS

CERTAIN = 256  # chances are whole numbers, and this one stands for 100%


class Outlook(NamedTuple):
    """Where the unseen cards can be, and how the game stands. The lists go by seat."""

    may_hold: list[int]  # a mask of the unseen cards that it may hold
    holds: list[int]  # those of them that it must hold
    unknown: list[int]  # how many other cards it holds
    totals: list[int]  # with what it has taken this round
    to_come: int  # seats 1 to this one have yet to play to the trick
    behind: int  # a mask of the cards that those seats may hold
    surely_behind: int  # those of them that no other seat may hold
    sole_scorer: int  # the seat with every point so far, or NOBODY


def deduce(view: PackedView, facts: Facts) -> Outlook:
    """Place the unseen cards as far as the voids, the pass and the sizes of the hands allow."""
    may_hold, holds, sizes, totals = filled(4), filled(4), filled(4, 13), filled(4)
    taken, sole_scorer = sum(facts.points), NOBODY
    for seat in range(4):
        if seat:
            elsewhere = 0 if seat == PASS_STEPS[view.direction] else view.passed
            may_hold[seat] = facts.unseen & ~facts.lacks[seat] & ~elsewhere
        for suit in range(4):
            sizes[seat] -= facts.played[seat * 4 + suit]
        totals[seat] = view.totals[(view.seat + seat) % 4] + facts.points[seat]
        if view.rules & JACK_SCORES and facts.jack_taker == seat:
            totals[seat] -= JACK_BONUS
        if 0 < facts.points[seat] == taken:
            sole_scorer = seat
    place_by_count(may_hold, holds, sizes)
    to_come, behind, before = 3 - len(view.plays) % 4, 0, 0
    for seat in range(1, 4):
        sizes[seat] -= holds[seat].bit_count()
        if seat <= to_come:
            behind |= may_hold[seat]
        else:
            before |= may_hold[seat]
    return Outlook(may_hold, holds, sizes, totals, to_come, behind, behind & ~before, sole_scorer)


def place_by_count(may_hold: list[int], holds: list[int], sizes: list[int]) -> None:
    """Fill `holds`. A hand that is full holds no more, and one that is short holds all it may."""
    # What one seat gives up can settle another, so each is looked at three times.
    for step in range(9):
        seat, left, right = step % 3 + 1, (step + 1) % 3 + 1, (step + 2) % 3 + 1
        if may_hold[seat].bit_count() == sizes[seat]:
            may_hold[left] &= ~may_hold[seat]
            may_hold[right] &= ~may_hold[seat]
        holds[seat] = may_hold[seat] & ~may_hold[left] & ~may_hold[right]
        if holds[seat].bit_count() == sizes[seat]:
            may_hold[seat] = holds[seat]


def suit_cards(suit: int) -> int:
    """A mask of the whole suit."""
    return SUIT_BITS << 13 * suit


def higher_cards(card: int) -> int:
    """A mask of the cards that beat `card`."""
    return suit_cards(card // 13) >> card + 1 << card + 1


def chance_lacks(outlook: Outlook, seat: int, cards: int) -> int:
    """The chance that `seat` has none of `cards`, if its unknown cards are drawn at random."""
    if cards & outlook.holds[seat]:
        return 0
    pool = (outlook.may_hold[seat] & ~outlook.holds[seat]).bit_count()
    chance = CERTAIN
    for drawn in range((cards & outlook.may_hold[seat]).bit_count()):
        chance = chance * max(pool - drawn - outlook.unknown[seat], 0) // (pool - drawn)
    return chance


def must_follow(outlook: Outlook, seat: int, suit: int) -> bool:
    """Whether `seat` is sure to hold a card of the suit."""
    others = outlook.may_hold[seat] & ~outlook.holds[seat] & ~suit_cards(suit)
    return outlook.holds[seat] & suit_cards(suit) != 0 or others.bit_count() < outlook.unknown[seat]


def must_overtake(outlook: Outlook, card: int) -> bool:
    """Whether a seat that has yet to play is sure to have no way of ducking `card`."""
    lower = suit_cards(card // 13) & ~higher_cards(card)
    for seat in range(1, outlook.to_come + 1):
        if outlook.may_hold[seat] & lower == 0 and must_follow(outlook, seat, card // 13):
            return True
    return False
