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
# At most so many are played for each fresh deal.
MOST_PER_DEAL = 0.15


def has_moon_on(deals: Deals, rows: Array) -> Array:
    """For each of `rows`, whether one side has every point so far, and enough of them to matter."""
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
        self._behind: list[int] = []  # for each, the side to put far behind, or NOBODY

    def keep(
        self, deals: Deals, standings: list[Standing], rows: Array, random: np.random.Generator
    ) -> None:
        """Keep some of the positions at `rows`."""
        sides, is_on = deals.moving_sides()[rows], has_moon_on(deals, rows)
        is_own = is_on & (deals.points[rows].argmax(axis=1) == sides)
        share = np.where(is_own, OWN_MOON_SHARE, MOON_SHARE * is_on)
        share += QUEEN_SHARE * may_catch_passed_queen(deals, rows)
        kept = random.random(len(rows)) < share
        self.add(deals.copies(rows[kept]), standings, np.where(is_own, sides, NOBODY)[kept])

    def add(self, deals: Deals, standings: list[Standing], behind: Array) -> None:
        """Keep all of these, each to be played with that side far behind."""
        self._positions.append(deals)
        self._standings += (standings[index] for index in deals.standing)
        self._behind += behind.tolist()

    def moons(self, count: int, random: np.random.Generator) -> tuple[Deals, list[Standing]]:
        """Up to so many of the kept positions that have a moon on, and their standings."""
        kept = Deals.joined(self._positions)
        every = np.arange(len(self._standings))
        rows = random.permutation(every[has_moon_on(kept, every)])[:count]
        return kept._replace(standing=every).copies(rows), self._standings

    def added_to(
        self, deals: Deals, standings: list[Standing], random: np.random.Generator
    ) -> tuple[Deals, list[Standing]]:
        """Fresh deals, followed by some of the kept positions. All are then forgotten."""
        rows = random.permutation(len(self._standings))[: int(MOST_PER_DEAL * len(standings))]
        if len(rows):
            drilled = [self._standing(row, random) for row in rows]
            drills = Deals.joined(self._positions).copies(rows)._replace(stakes=stakes_of(drilled))
            deals, standings = Deals.joined([deals, drills]), standings + drilled
        self._positions, self._standings, self._behind = [], [], []
        return deals._replace(standing=np.arange(len(standings))), standings

    def _standing(self, row: int, random: np.random.Generator) -> Standing:
        standing, side = self._standings[row], self._behind[row]
        # With two sides, a moon that ends the game seldom loses it.
        if side == NOBODY or standing.rules.partners:
            return standing
        return far_behind(random, standing.rules, side)
