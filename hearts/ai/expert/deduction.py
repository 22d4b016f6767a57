"""What a seat can work out about the other hands. Seats count from the viewer, who is 0."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts.ai.expert.packed import (
    JACK_SCORES,
    NOBODY,
    SUIT_BITS,
    Facts,
    PackedView,
    deck_for,
    filled,
    pass_steps,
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
    sole_scorer: int  # the side with every point so far, or NOBODY
    scorer_may_hold: int  # `may_hold` and `holds` for that side's seats together
    scorer_holds: int
    best_rival: int  # the lowest of the other sides' totals


def deduce(view: PackedView, facts: Facts) -> Outlook:
    """Place the unseen cards as far as the voids, the pass and the sizes of the hands allow."""
    size = facts.size
    may_hold, holds, totals = filled(size), filled(size), filled(size)
    sizes = filled(size, deck_for(size).bit_count() // size)
    for seat in range(size):
        if seat:
            elsewhere = 0 if seat == pass_steps(view.direction, size) else view.passed
            may_hold[seat] = facts.unseen & ~facts.lacks[seat] & ~elsewhere
        for suit in range(4):
            sizes[seat] -= facts.played[seat * 4 + suit]
        totals[seat] = view.totals[(view.seat + seat) % size] + facts.points[seat]
        if view.rules & JACK_SCORES and facts.jack_taker == seat % facts.sides:
            totals[seat] -= JACK_BONUS
    place_by_count(may_hold, holds, sizes)
    to_come, behind, before = size - 1 - facts.trick.bit_count(), 0, 0
    for seat in range(1, size):
        sizes[seat] -= holds[seat].bit_count()
        if seat <= to_come:
            behind |= may_hold[seat]
        else:
            before |= may_hold[seat]
    scorer, scorer_may_hold, scorer_holds = NOBODY, 0, 0
    for seat in range(size):
        if 0 < facts.points[seat] == facts.taken:
            scorer = seat % facts.sides
            scorer_may_hold |= may_hold[seat]
            scorer_holds |= holds[seat]
    return Outlook(
        may_hold, holds, sizes, totals, to_come, behind, behind & ~before,
        scorer, scorer_may_hold, scorer_holds, best_rival(totals, 0, facts.sides),
    )  # fmt: skip


def best_rival(totals: Sequence[int], seat: int, sides: int) -> int:
    """The lowest total of the sides that `seat` is not on."""
    best = 1 << 30
    for step in range(1, sides):
        best = min(best, totals[(seat + step) % sides])
    return best


def place_by_count(may_hold: list[int], holds: list[int], sizes: list[int]) -> None:
    """Fill `holds`. A hand that is full holds no more, and one that is short holds all it may."""
    # What one seat gives up can settle another, so each is looked at three times.
    for _ in range(3):
        for seat in range(1, len(sizes)):
            needed = may_hold[seat] if may_hold[seat].bit_count() == sizes[seat] else 0
            holds[seat] = may_hold[seat]
            for other in range(1, len(sizes)):
                if other != seat:
                    may_hold[other] &= ~needed
                    holds[seat] &= ~may_hold[other]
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
    return chance_misses(pool, outlook.unknown[seat], (cards & outlook.may_hold[seat]).bit_count())


def chance_misses(pool: int, drawn: int, wanted: int) -> int:
    """The chance that so many cards drawn from a pool include none of those `wanted`."""
    chance = CERTAIN
    for gone in range(wanted):
        chance = chance * max(pool - gone - drawn, 0) // (pool - gone)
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
