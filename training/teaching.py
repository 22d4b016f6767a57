"""Teaches the network about moons, by playing out every card that it could choose.

Self-play tries one card, and seldom a bold one. Here all are tried on the same hidden hands, so
each is priced, and the luck of the deal cancels.
"""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from hearts.engine.rules import ALL_POINTS
from training.arrays import Array
from training.matches import every_card_played_out
from training.model import Scorer, padded
from training.observe import Inputs
from training.reward import rewards
from training.simulator import Deals, Standing, round_scores

# The scores are divided by this, so that a card which the network has written off can come back.
SOFTENING = 2.5


class Lesson(NamedTuple):
    """Some positions, and the reward that each card on offer led to."""

    inputs: Inputs
    rewards: Array

    @staticmethod
    def of(scorer: Scorer, positions: Deals, standings: list[Standing]) -> "Lesson":
        inputs, owners, ends = every_card_played_out(scorer, positions)
        own = [standings[index] for index in ends.standing]
        by_side = rewards(own, round_scores(ends, standings), ends.points == ALL_POINTS)
        gained = by_side[np.arange(len(owners)), positions.moving_sides()[owners]]
        return Lesson(inputs, gained.astype(np.float32))

    def loss(self, scorer: Scorer) -> Tensor:
        """The reward that the network's choices can expect, negated and summed."""
        chances = (scorer(self.inputs).scores / SOFTENING).softmax(1)
        return (
            -SOFTENING
            * (chances * padded(torch.from_numpy(self.rewards), self.inputs.counts, 0)).sum()
        )
