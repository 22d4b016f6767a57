"""Trains the coach's forecasts.

From positions that players of every style reach, each card on offer is played out on the true
deal with Expert in all seats. A network like Expert's learns how those rounds ended from the
seat's view alone, so it cannot learn hindsight.
"""

from collections import deque
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from hearts.ai.expert.forecast import ALL_HEARTS, CHANCES, LOGIT_SCALE, Forecast
from hearts.ai.expert.packed import JACK_SCORES, NOBODY, QUEEN
from hearts.ai.expert.weights import loaded
from hearts.ai.weight_files import costs_file
from hearts.engine.cards import QUEEN_POINTS
from hearts.engine.rules import ALL_POINTS, STANDARD, Rules
from training.arrays import Array
from training.drills import has_moon_on, may_catch_passed_queen
from training.export import load_scorer, restored
from training.growing import reseated
from training.matches import every_card_played_out, pieces, play_best
from training.model import Scorer
from training.observe import Inputs
from training.optimiser import Optimiser
from training.reward import after_round, prospects
from training.runs import Progress, train
from training.simulator import Deals, Standing, offer_every_card, round_scores
from training.standings import random_deals
from training.styles import Style, move_styles, random_seating

DEALS_PER_STEP, MOST_POSITIONS = 300, 2000
STYLED_TABLES = 0.8
# The share of choices that are sampled. Those that are rare and cost much are taken more often.
SHARE_OF_PICKS, SHARE_OF_PLAYS, SHARE_WITH_THE_JACK_OUT, SHARE_OF_RARE = 0.05, 0.16, 0.25, 0.6
# What an error in the chance of winning, in a chance's level, and in the queen's holder counts for.
POINTS_PER_WIN, LEVEL_WEIGHT, QUEEN_WEIGHT = 12, 24, 0.4
LEARNING_RATE = 9e-4
# Playing out is thirty times dearer than learning, so each batch is learned from a few times.
REPLAYS, BATCHES_KEPT = 3, 400


class Outcomes(NamedTuple):
    """A batch of decisions, and what came of them."""

    inputs: Inputs
    results: Array  # for each card on offer, the fields of `Forecast`, with hearts as a share
    scales: Array  # for each decision, the points that each of those is worth under its rules
    holders: Array  # for each decision, which of the other seats has the queen, or NOBODY


def train_costs(
    path: Path, policy: Path, table: Rules, deals: int, cores: int, from_nothing: bool
) -> None:
    """Fit the forecasts to the Expert in `policy`, on `deals` deals, saving to `path`."""
    scorer = reseated(restored(loaded(costs_file(STANDARD))), table.shape.size)
    if from_nothing:
        scorer = Scorer(scorer.size, scorer.widths)
    networks = nn.ModuleDict({"scorer": scorer})
    train(networks, partial(CostLearner, policy, table), path, -(-deals // DEALS_PER_STEP), cores)


class CostLearner:
    """One worker's part: at each step it plays out a batch of positions, and learns from it."""

    def __init__(self, policy: Path, table: Rules, networks: nn.Module) -> None:
        self._expert, self._table = load_scorer(policy), table
        self._scorer: Scorer = networks.scorer
        self._optimiser = Optimiser(networks)
        self._kept: deque[Outcomes] = deque(maxlen=BATCHES_KEPT)

    def __call__(self, progress: Progress) -> None:
        """Take a step."""
        random = np.random.default_rng([2, progress.done])
        self._kept.append(play_every_card(self._expert, self._table, random))
        for index in (-1, *random.integers(0, len(self._kept), REPLAYS)):
            batch = self._kept[index]
            count = len(batch.inputs.counts)
            for rows in pieces(np.arange(count)):
                (_loss(self._scorer, batch, rows) * len(rows) / count / 16).backward()
            self._optimiser.step(LEARNING_RATE * progress.left)


def _sample_positions(
    expert: Scorer, table: Rules, random: np.random.Generator
) -> tuple[Deals, list[Standing]]:
    deals, standings = random_deals(random, DEALS_PER_STEP, table)
    styles = random_seating(random, deals, STYLED_TABLES).styles
    samples = []
    while len(rows := np.flatnonzero(deals.options)):
        samples.append(deals.copies(rows[random.random(len(rows)) < _share_to_sample(deals, rows)]))
        movers = styles[rows, deals.turn[rows]]
        play_best(expert, deals, rows[movers == Style.NETWORK])
        move_styles(deals, rows[movers != Style.NETWORK], movers[movers != Style.NETWORK], random)
    positions = Deals.joined(samples)
    positions = positions.copies(random.permutation(len(positions.turn))[:MOST_POSITIONS])
    offer_every_card(positions)
    return positions, standings


def _share_to_sample(deals: Deals, rows: Array) -> Array:
    jack_is_out = (deals.stakes[rows, 0] & JACK_SCORES != 0) & (deals.jack[rows] == NOBODY)
    is_rare = has_moon_on(deals, rows) | may_catch_passed_queen(deals, rows)
    return np.select(
        [deals.picks[rows] > 0, is_rare, jack_is_out],
        [SHARE_OF_PICKS, SHARE_OF_RARE, SHARE_WITH_THE_JACK_OUT],
        SHARE_OF_PLAYS,
    )


def _results(deals: Deals, standings: list[Standing], sides: Array) -> Array:
    rows, scores = np.arange(len(sides)), round_scores(deals, standings)
    points = deals.points[rows, sides]
    is_moon, has_queen = deals.points.max(axis=1) == ALL_POINTS, deals.queen == sides
    chances = prospects(after_round([standings[index] for index in deals.standing], scores))
    columns = {
        "queen": has_queen & ~is_moon,
        "hearts": (points - QUEEN_POINTS * has_queen) / ALL_HEARTS * ~is_moon,
        "their_moon": is_moon & (points == 0),
        "own_moon": points == ALL_POINTS,
        "jack": deals.jack == sides,
        "no_tricks": (deals.tricks[rows, sides] == 0) & ~is_moon,
        "win": chances[rows, sides].clip(0),
    }
    return np.stack([columns[name] for name in Forecast._fields[:CHANCES]], axis=1).astype(
        np.float32
    )


def play_every_card(expert: Scorer, table: Rules, random: np.random.Generator) -> Outcomes:
    """Sample a batch of positions, and play out every card on offer in each of them."""
    positions, standings = _sample_positions(expert, table, random)
    every, shape = np.arange(len(positions.turn)), table.shape
    inputs, owners, branches = every_card_played_out(expert, positions)
    results = _results(branches, standings, positions.moving_sides()[owners])
    rules = [standings[index].rules for index in positions.standing]
    sure = (
        Forecast(1, ALL_HEARTS, 1, 1, each.jack, each.no_tricks, 0, shape.sides) for each in rules
    )
    scales = np.array([[*each.losses.values(), POINTS_PER_WIN] for each in sure], np.float32)
    seats = (positions.turn[:, None] + np.arange(1, shape.size)) % shape.size
    others = positions.hands[every[:, None], seats] >> QUEEN & 1
    holders = np.where(others.any(axis=1) & (positions.picks == 0), others.argmax(axis=1), NOBODY)
    return Outcomes(inputs, results, scales, holders)


def _loss(scorer: Scorer, batch: Outcomes, rows: Array) -> Tensor:
    inputs = batch.inputs.take(rows)
    results = torch.from_numpy(batch.results[batch.inputs.card_rows(rows)])
    owners = torch.from_numpy(np.repeat(np.arange(len(rows)), inputs.counts))
    counts = torch.from_numpy(inputs.counts)[:, None]
    scales = torch.from_numpy(batch.scales[rows])[owners]
    logits = LOGIT_SCALE * scorer(inputs).outputs

    def by_decision(values: Tensor) -> Tensor:
        return values.new_zeros((len(rows), values.shape[1])).index_add(0, owners, values) / counts

    # The differences between one position's cards matter most, and are far less noisy.
    errors = (logits[:, :CHANCES].sigmoid() - results) * scales
    errors = errors - by_decision(errors)[owners]
    cost_error = (errors[:, :-1].sum(1) ** 2).mean()
    levels = binary_cross_entropy_with_logits(
        logits[:, :CHANCES], results, (scales != 0).float(), reduction="none"
    )
    holders = torch.from_numpy(batch.holders[rows])
    queen = cross_entropy(by_decision(logits[:, CHANCES:]), holders, ignore_index=NOBODY)
    level_error = by_decision(levels).sum(1).mean() + QUEEN_WEIGHT * queen
    return cost_error + (errors**2).sum(1).mean() + LEVEL_WEIGHT * level_error
