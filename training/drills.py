"""Rare positions that cost much. Those met in one batch of deals are played again in the next."""

import numpy as np

from hearts.ai.expert.deduction import higher_cards, suit_cards
from hearts.ai.expert.packed import NOBODY, QUEEN
from hearts.engine.cards import QUEEN_POINTS
from training.arrays import Array
from training.simulator import Deals, Standing, stakes_of
from training.standings import far_behind

# A moon threatens from this many points, unless they are just the queen.
THREAT_POINTS = 4
# How often a position is kept: with another seat's moon on, and with a placed queen to catch.
MOON_SHARE, QUEEN_SHARE = 0.05, 0.5
# And with its own moon on, to be played again from far behind.
OWN_MOON_SHARE = 0.15


def has_moon_on(deals: Deals, rows: Array) -> Array:
    """For each of `rows`, whether one seat has every point so far, and enough of them to matter."""
    points = deals.points[rows]
    most = points.max(axis=1)
    found: Array = (most == points.sum(axis=1)) & (most >= THREAT_POINTS) & (most != QUEEN_POINTS)
    return found


def may_catch_passed_queen(deals: Deals, rows: Array) -> Array:
    """For each of `rows`, whether the seat to move passed the queen and can follow above her."""
    passed = deals.passed[rows, deals.turn[rows]] >> QUEEN & 1 == 1
    can_catch = deals.options[rows] & higher_cards(QUEEN) != 0
    only_spades = deals.options[rows] & ~suit_cards(QUEEN // 13) == 0
    found: Array = passed & can_catch & only_spades & (deals.queen[rows] == NOBODY)
    return found


class Drills:
    """The positions kept so far."""

    def __init__(self) -> None:
        self._positions: list[Deals] = []
        self._standings: list[Standing] = []

    def keep(
        self, deals: Deals, standings: list[Standing], rows: Array, random: np.random.Generator
    ) -> None:
        """Keep some of the positions at `rows`."""
        is_others = deals.points[rows].argmax(axis=1) != deals.turn[rows]
        is_on = has_moon_on(deals, rows)
        share = MOON_SHARE * (is_on & is_others)
        share += QUEEN_SHARE * may_catch_passed_queen(deals, rows)
        kept = deals.copies(rows[random.random(len(rows)) < share])
        self._positions.append(kept)
        self._standings += (standings[index] for index in kept.standing)
        own = rows[is_on & ~is_others & (random.random(len(rows)) < OWN_MOON_SHARE)]
        self.keep_from_behind(deals.copies(own), standings, deals.turn[own], random)

    def keep_from_behind(
        self, deals: Deals, standings: list[Standing], seats: Array, random: np.random.Generator
    ) -> None:
        """Keep these positions, at totals that leave each one's seat far behind."""
        pairs = zip(deals.standing, seats, strict=True)
        if behind := [far_behind(random, standings[index].rules, seat) for index, seat in pairs]:
            self._positions.append(deals._replace(stakes=stakes_of(behind)))
            self._standings += behind

    def added_to(self, deals: Deals, standings: list[Standing]) -> tuple[Deals, list[Standing]]:
        """Fresh deals, followed by the kept positions, which are then forgotten."""
        deals, standings = Deals.joined([deals, *self._positions]), standings + self._standings
        self._positions, self._standings = [], []
        return deals._replace(standing=np.arange(len(standings))), standings
