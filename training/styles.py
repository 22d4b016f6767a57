"""Ways that people play, compiled, so that Expert meets positions that it would never reach."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from hearts.ai.expert.packed import (
    DIAMONDS,
    HEARTS,
    JACK,
    JACK_SCORES,
    NOBODY,
    QUEEN,
    Facts,
    points_in,
    study,
)
from training.arrays import Array
from training.compiled import compiled
from training.simulator import Deals, choose_one, legal_cards, packed_view_of


class Style(IntEnum):
    """Who makes a seat's choices."""

    NETWORK = 0
    RANDOM = 1
    THROWER = 2  # random, but throws penalty cards, much like Easy
    DUCKER = 3  # careful, with no counting, much like Normal
    HIGH = 4  # passes low and always plays high
    SHOOTER = 5  # the same, but discards low, and turns careful once its moon is gone


SHARES = {
    Style.RANDOM: 0.2,
    Style.THROWER: 0.1,
    Style.DUCKER: 0.45,
    Style.HIGH: 0.08,
    Style.SHOOTER: 0.17,
}
# Of the tables with such players: how many of the seats they have, how often the network takes
# over after the pass or in mid-round, and how often they play a card at random.
SEAT_SHARE, AFTER_PASS_SHARE, MID_ROUND_SHARE, SLIPS = 0.65, 0.2, 0.5, 0.05


class Seating(NamedTuple):
    """By deal: each seat's `Style`, and after how many plays the network takes over every seat."""

    styles: Array
    until: Array


def random_seating(random: np.random.Generator, deals: Deals, share: float) -> Seating:
    """Other styles at `share` of the tables, and the network alone at the rest."""
    count, size = deals.hands.shape
    styles = random.choice([*SHARES], (count, size), p=[*SHARES.values()])
    taken = (random.random((count, 1)) < share) & (random.random((count, size)) < SEAT_SHARE)
    kind = random.random(count)
    until = np.select(
        [kind < AFTER_PASS_SHARE, kind < AFTER_PASS_SHARE + MID_ROUND_SHARE],
        [1, random.integers(4, 40, count)],
        52,
    )
    return Seating(styles * taken, until)


def network_rows(deals: Deals, seating: Seating, random: np.random.Generator) -> Array:
    """Let the other styles move, and return the deals that now wait for the network."""
    _move_all(deals, seating, random)
    return np.flatnonzero(deals.options)


@compiled
def _move_all(deals: Deals, seating: Seating, random: np.random.Generator) -> None:
    for row in range(len(deals.turn)):
        while deals.options[row] and deals.played[row] < seating.until[row]:
            style = seating.styles[row, deals.turn[row]]
            if style == Style.NETWORK:
                break
            choose_one(deals, row, styled_card(deals, row, style, random))


@compiled
def move_styles(deals: Deals, rows: Array, styles: Array, random: np.random.Generator) -> None:
    """Make one choice in each of `rows`, in the matching one of `styles`."""
    for index in range(len(rows)):
        choose_one(deals, rows[index], styled_card(deals, rows[index], styles[index], random))


@compiled
def styled_card(deals: Deals, row: int, style: int, random: np.random.Generator) -> int:
    """The card that a player of this style passes or plays next in the deal at `row`."""
    view = packed_view_of(deals, row)
    facts, passing = study(view), deals.picks[row] > 0
    if style == Style.SHOOTER and facts.taken > facts.points[0]:
        style = Style.DUCKER.value
    if random.random() < SLIPS:
        style = Style.RANDOM.value
    has_jack = view.rules & JACK_SCORES != 0 and facts.jack_taker == NOBODY
    is_last = facts.trick.bit_count() == facts.size - 1
    cards, best, most = view.hand if passing else legal_cards(deals, row), 0, -1e9
    if style == Style.DUCKER and view.options >> QUEEN & 1 == 0:
        cards &= ~(1 << QUEEN)
    for card in range(52):
        if cards >> card & 1:
            # The noise breaks ties, and is all that a random player goes by.
            liking = 1.5 * random.random()
            liking += _liking(style, card, facts, passing, has_jack, is_last)
            if liking > most:
                best, most = card, liking
    return best


@compiled
def _liking(style: int, card: int, facts: Facts, passing: bool, jack: bool, is_last: bool) -> int:
    rank, points = card % 13, points_in(1 << card)
    discards = facts.led != NOBODY and card // 13 != facts.led
    if style == Style.RANDOM or style == Style.THROWER:
        return 2 if style == Style.THROWER and discards and points else 0
    if style == Style.SHOOTER and discards:
        return -rank - 13 * points
    if style == Style.HIGH or style == Style.SHOOTER:
        return -rank if passing else rank
    danger = 40 if card == QUEEN else 30 if card > QUEEN else rank + 4 * (card // 13 == HEARTS)
    is_wanted = jack and card // 13 == DIAMONDS and card >= JACK
    if passing or discards:
        return -9 if is_wanted else danger
    if facts.led == NOBODY:
        return -danger - 20 * is_wanted
    if card < facts.winning:
        return -50 if is_wanted else 99 if card == QUEEN else 20 + rank
    if jack and (facts.trick >> JACK & 1 == 1 or (card == JACK and is_last)):
        return 60 + rank
    if card == QUEEN or is_wanted:
        return -40
    return 40 * (points_in(facts.trick) == 0) + rank if is_last else -rank
