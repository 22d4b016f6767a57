"""Strong players of other kinds, so that the network does not learn only its own habits."""

from collections.abc import Sequence

import numpy as np

from hearts.ai import hard
from hearts.ai.expert.encoding import card_id
from training.arrays import Array
from training.matches import play_best
from training.model import Scorer
from training.positions import view_of
from training.simulator import Deals, Standing, choose

LEARNER, OLDER, HARD = range(3)
# Hard is not compiled, and each of its cards costs as much as twenty of the network's.
TABLE_SHARES = {LEARNER: 0.72, OLDER: 0.27, HARD: 0.01}
SEAT_SHARE = 0.5


class Rivals:
    """Those of one batch of deals. With no `older` network to seat, there are none."""

    def __init__(
        self, older: Scorer | None, standings: Sequence[Standing], random: np.random.Generator
    ) -> None:
        self._older, self._standings = older, standings
        count, size = len(standings), standings[0].rules.shape.size
        kinds = random.choice([*TABLE_SHARES], (count, 1), p=[*TABLE_SHARES.values()])
        self._seats = kinds * (random.random((count, size)) < SEAT_SHARE) * (older is not None)

    def move(self, deals: Deals, rows: Array) -> Array:
        """Make one choice in each of `rows` that waits for a rival, and return the others."""
        movers = self._seats[rows, deals.turn[rows]]
        if self._older:
            play_best(self._older, deals, rows[movers == OLDER])
            hards = rows[movers == HARD]
            choose(deals, hards, np.array([self._hards_card(deals, row) for row in hards], int))
        learners: Array = rows[movers == LEARNER]
        return learners

    def _hards_card(self, deals: Deals, row: int) -> int:
        view = view_of(deals, row, self._standings[deals.standing[row]])
        cards = hard.choose_pass(view) if view.is_passing else [hard.choose_play(view)]
        held = deals.hands[row, view.seat]
        return next(card for card in map(card_id, cards) if held >> card & 1)
