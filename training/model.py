"""The float network. hearts/ai/expert/network.py runs the same layers in integers.

A layer's ReLU is applied by the layer that reads it, which skips whatever is not above zero.
"""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from hearts.ai.expert.features import CARD_INPUTS, overview_inputs, suit_inputs
from hearts.ai.expert.rows import ONE
from training.arrays import Array
from training.observe import HIDDEN_INPUTS, Inputs
from training.sparse import layer

ILLEGAL = -1e4


class Widths(NamedTuple):
    """How many outputs each of the scorer's layers has. All but the last are multiples of 32."""

    overview: int = 96
    suit_1: int = 96
    suit_2: int = 64
    trunk_1: int = 256
    trunk_2: int = 160
    card_1: int = 96
    card_2: int = 32
    score: int = 1


class Output(NamedTuple):
    """The scorer's card scores, and the inner layers that the critic builds on."""

    scores: Tensor  # a row for each decision, padded with ILLEGAL
    outputs: Tensor  # all of them, in a row for each card on offer
    suits: Tensor  # the last layer for each of the four suits
    trunk: Tensor  # the last layer for the whole position


class Dense(nn.Module):
    """A fully connected layer's weights, with a row for each input as in the game's file."""

    def __init__(self, inputs: int, width: int, has_bias: bool = True, gain: float = 1.2) -> None:
        super().__init__()
        self.weight = nn.Parameter(nn.init.orthogonal_(torch.empty(inputs, width), gain))
        self.bias = nn.Parameter(torch.zeros(width), requires_grad=has_bias)

    def fresh(self, inputs: Tensor | Array, rows: slice = slice(None)) -> Tensor:
        """The bias plus the weighted inputs, which may be for some `rows` of the weights only."""
        return self.onto(self.bias[None], np.zeros(len(inputs), np.int64), inputs, rows)

    def onto(
        self, start: Tensor, owners: Array, inputs: Tensor | Array, rows: slice = slice(None)
    ) -> Tensor:
        """`start[owners]` plus the weighted inputs. Arrays are features, in units of ONE."""
        if isinstance(inputs, np.ndarray):
            return layer(torch.from_numpy(inputs), self.weight[rows] / ONE, start, owners)
        return layer(inputs, self.weight[rows], start, owners)

    def pooling(self, whole: Tensor, suits: Tensor) -> Tensor:
        """From a row for the position and its four suits. Clubs and diamonds share weights."""
        size, width = whole.shape[1], suits.shape[1]
        shared = torch.cat([self.weight[size : size + width], self.weight[size:]])
        start = self.fresh(whole, slice(size))
        return layer(suits.view(len(whole), -1), shared, start, np.arange(len(whole)))

    def last(self, inputs: Tensor) -> Tensor:
        """As `fresh`, for a last layer, which is too narrow to gain by skipping zeros."""
        return torch.addmm(self.bias, inputs.relu(), self.weight)


def padded(values: Tensor, counts: Array, filler: float) -> Tensor:
    """One value for each card on offer, laid out as a row for each decision."""
    most = counts.max()
    on_offer = np.flatnonzero(np.arange(most) < counts[:, None])
    rows = values.new_full((len(counts) * most,), filler)
    return rows.index_copy(0, torch.from_numpy(on_offer), values).view(-1, most)


class Scorer(nn.Module):
    """Scores each card on offer from what one seat can see."""

    def __init__(self, size: int, widths: Widths) -> None:
        super().__init__()
        self.size, self.widths = size, widths
        self.overview = Dense(overview_inputs(size), widths.overview)
        self.overview_to_suit = Dense(widths.overview, widths.suit_1, has_bias=False)
        self.suit_1 = Dense(suit_inputs(size), widths.suit_1)
        self.suit_2 = Dense(widths.suit_1, widths.suit_2)
        self.trunk_1 = Dense(widths.overview + 3 * widths.suit_2, widths.trunk_1)
        self.trunk_2 = Dense(widths.trunk_1, widths.trunk_2)
        self.trunk_to_card = Dense(widths.trunk_2, widths.card_1, has_bias=False)
        self.suit_to_card = Dense(widths.suit_2, widths.card_1, has_bias=False)
        self.card_1 = Dense(CARD_INPUTS, widths.card_1)
        self.card_2 = Dense(widths.card_1, widths.card_2)
        self.score = Dense(widths.card_2, widths.score, gain=0.05)

    def forward(self, inputs: Inputs) -> Output:
        """The scores of the cards on offer, for a batch of decisions."""
        decisions = np.arange(len(inputs.counts))
        by_suit = np.repeat(decisions, 4)
        overview = self.overview.fresh(inputs.overview)
        start = self.overview_to_suit.fresh(overview) + self.suit_1.bias
        suits = self.suit_1.onto(start, by_suit, inputs.suits.reshape(len(by_suit), -1))
        suits = self.suit_2.fresh(suits)
        trunk = self.trunk_2.fresh(self.trunk_1.pooling(overview, suits))
        start = self.trunk_to_card.fresh(trunk) + self.card_1.bias
        context = self.suit_to_card.onto(start, by_suit, suits)
        slots = np.repeat(decisions * 4, inputs.counts) + inputs.card_ids // 13
        outputs = self.score.last(self.card_2.fresh(self.card_1.onto(context, slots, inputs.cards)))
        return Output(padded(outputs[:, 0], inputs.counts, ILLEGAL), outputs, suits, trunk)


class Critic(nn.Module):
    """The reward that a seat can expect, knowing every hand. Only training uses it."""

    def __init__(self, scorer: Scorer) -> None:
        super().__init__()
        self.seen = Dense(scorer.widths.suit_2, 64)
        self.hidden = Dense((scorer.size - 1) * HIDDEN_INPUTS, 64, has_bias=False)
        self.trunk_1 = Dense(scorer.widths.trunk_2 + 3 * 64, 128)
        self.trunk_2 = Dense(128, 64)
        self.value = Dense(64, 1, gain=0.05)

    def forward(self, inputs: Inputs, seen: Output) -> Tensor:
        """The expected reward at each decision, from the scorer's layers and the hidden hands."""
        hidden = inputs.hidden.reshape(len(seen.suits), -1)
        suits = self.hidden.onto(self.seen.fresh(seen.suits), np.arange(len(hidden)), hidden)
        return self.value.last(self.trunk_2.fresh(self.trunk_1.pooling(seen.trunk, suits)))[:, 0]
