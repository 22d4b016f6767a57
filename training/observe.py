"""Turns simulated positions into the network's inputs."""

from typing import Any, NamedTuple

import numpy as np

from hearts.ai.expert.deduction import deduce
from hearts.ai.expert.features import (
    CARD_INPUTS,
    describe_card,
    describe_overview,
    describe_suit,
    overview_inputs,
    suit_inputs,
)
from hearts.ai.expert.packed import QUEEN, SPADES, ranks, study
from hearts.ai.expert.rows import amount, flag, ladder
from training.arrays import Array
from training.compiled import compiled, inlined
from training.simulator import Deals, packed_view_of

HIDDEN_INPUTS = 16  # for each suit of each other hand


class Inputs(NamedTuple):
    """A batch of decisions. The last two columns have a row for each card on offer, in order."""

    overview: Array  # the table's row, for each decision
    suits: Array  # four suit rows, for each decision
    hidden: Array  # the other hands, for the critic alone
    counts: Array  # how many cards each decision has on offer
    cards: Array
    card_ids: Array  # each card's index in the deck

    @staticmethod
    def joined(parts: "list[Inputs]") -> "Inputs":
        """Several batches as one, in order."""
        return Inputs(*map(np.concatenate, zip(*parts, strict=True)))

    @property
    def starts(self) -> Array:
        """For each decision, the index of its first row in `cards`."""
        starts: Array = np.cumsum(self.counts) - self.counts
        return starts

    def card_rows(self, rows: Array) -> Array:
        """The indices in `cards` of every card on offer in the decisions at `rows`."""
        counts = self.counts[rows]
        shift = self.starts[rows] - (np.cumsum(counts) - counts)
        card_rows: Array = np.repeat(shift, counts) + np.arange(counts.sum())
        return card_rows

    def take(self, rows: Array) -> "Inputs":
        """A smaller batch, of only the decisions at `rows`."""
        card_rows = self.card_rows(rows)
        return Inputs(
            *(column.take(rows, axis=0) for column in self[:4]),
            *(column.take(card_rows, axis=0) for column in self[4:]),
        )


def observe(deals: Deals, rows: Array, with_hidden: bool = False) -> Inputs:
    """The network's inputs for the seat to move in each of the deals at `rows`."""
    counts = np.bitwise_count(deals.options[rows]).astype(np.int64)
    size = deals.hands.shape[1]
    inputs = Inputs(
        np.zeros((len(rows), overview_inputs(size)), np.uint8),
        np.zeros((len(rows), 4, suit_inputs(size)), np.uint8),
        np.zeros((len(rows), 4, (size - 1) * HIDDEN_INPUTS if with_hidden else 0), np.uint8),
        counts,
        np.zeros((counts.sum(), CARD_INPUTS), np.uint8),
        np.zeros(counts.sum(), np.int64),
    )
    _fill(inputs, deals, rows)
    return inputs


@compiled
def _fill(inputs: Inputs, deals: Deals, rows: Array) -> None:
    card_row = 0
    for index in range(len(rows)):
        view = packed_view_of(deals, rows[index])
        facts = study(view)
        outlook = deduce(view, facts)
        describe_overview(inputs.overview[index], view, facts, outlook)
        for suit in range(4):
            describe_suit(inputs.suits[index, suit], view, facts, outlook, suit)
            if inputs.hidden.size:
                live = ranks(facts.unseen | view.hand, suit)
                _describe_hidden(inputs.hidden[index, suit], deals, rows[index], suit, live)
        options = view.options
        while options:
            card = (options - 1 & ~options).bit_count()
            describe_card(inputs.cards[card_row], view, facts, outlook, card)
            inputs.card_ids[card_row] = card
            card_row, options = card_row + 1, options & options - 1


@inlined
def _describe_hidden(out: Any, deals: Deals, row: int, suit: int, live: int) -> None:
    at, size = 0, deals.hands.shape[1]
    for step in range(1, size):
        hand = deals.hands[row, (deals.turn[row] + step) % size]
        held = ranks(hand, suit)
        at = ladder(out, at, held, live, 7, True)
        at = ladder(out, at, held, live, 4, False)
        at = amount(out, at, held.bit_count(), 3)
        for length in range(3):
            at = flag(out, at, held.bit_count() == length)
        at = flag(out, at, hand >> QUEEN & 1 if suit == SPADES else 0)
