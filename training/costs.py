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

from hearts.ai.expert.forecast import (
    ALL_HEARTS,
    CHANCES,
    LOGIT_SCALE,
    OUTPUTS,
    Forecast,
)
from hearts.ai.expert.packed import JACK_SCORES, NOBODY, QUEEN
from hearts.ai.expert.weights import COSTS, loaded
from hearts.engine.cards import QUEEN_POINTS
from hearts.engine.rules import ALL_POINTS
from training.arrays import Array
from training.drills import has_moon_on, may_catch_passed_queen
from training.export import load_scorer, restored
from training.matches import pieces, play_best, play_out
from training.model import Scorer
from training.observe import Inputs, observe
from training.optimiser import Optimiser
from training.reward import after_round, prospects
from training.runs import Progress, train
from training.simulator import PICKS, Deals, Standing, choose, round_scores
from training.standings import random_deals
from training.styles import Style, move_styles, random_seating

DEALS_PER_STEP = 300
STYLED_TABLES = 0.8
# The share of choices that are sampled. Those that are rare and cost much are taken more often.
SHARE_OF_PICKS, SHARE_OF_PLAYS, SHARE_WITH_THE_JACK_OUT, SHARE_OF_RARE = 0.05, 0.16, 0.25, 0.6
# What an error in the chance of winning, in a chance's level, and in the queen's holder counts for.
POINTS_PER_WIN, LEVEL_WEIGHT, QUEEN_WEIGHT = 12, 24, 0.4
LEARNING_RATE = 9e-4
# Playing out is thirty times dearer than learning, so each batch is learned from a few times.
REPLAYS, BATCHES_KEPT = 2, 400


class Outcomes(NamedTuple):
    """A batch of decisions, and what came of them."""

    inputs: Inputs
    results: Array  # for each card on offer, the fields of `Forecast`, with hearts as a share
    scales: Array  # for each decision, the points that each of those is worth under its rules
    holders: Array  # for each decision, which of the other three seats has the queen, or NOBODY


def train_costs(path: Path, policy: Path, deals: int, cores: int, from_nothing: bool) -> None:
    """Fit the forecasts to the Expert in `policy`, on `deals` deals, saving to `path`."""
    scorer = load_scorer(policy) if from_nothing else restored(loaded(COSTS))
    if from_nothing:
        scorer.score = Scorer(OUTPUTS).score
    networks = nn.ModuleDict({"scorer": scorer})
    train(networks, partial(CostLearner, policy), path, -(-deals // DEALS_PER_STEP), cores)


class CostLearner:
    """One worker's part: at each step it plays out a batch of positions, and learns from it."""

    def __init__(self, policy: Path, networks: nn.Module) -> None:
        self._expert = load_scorer(policy)
        self._scorer: Scorer = networks.scorer
        self._optimiser = Optimiser(networks)
        self._kept: deque[Outcomes] = deque(maxlen=BATCHES_KEPT)

    def __call__(self, progress: Progress) -> None:
        """Take a step."""
        random = np.random.default_rng([2, progress.done])
        self._kept.append(play_every_card(self._expert, random))
        for index in (-1, *random.integers(0, len(self._kept), REPLAYS)):
            batch = self._kept[index]
            count = len(batch.inputs.counts)
            for rows in pieces(np.arange(count)):
                (_loss(self._scorer, batch, rows) * len(rows) / count / 16).backward()
            self._optimiser.step(LEARNING_RATE * progress.left)


def _sample_positions(expert: Scorer, random: np.random.Generator) -> tuple[Deals, list[Standing]]:
    deals, standings = random_deals(random, DEALS_PER_STEP)
    styles = random_seating(random, DEALS_PER_STEP, STYLED_TABLES).styles
    samples = []
    while len(rows := np.flatnonzero(deals.options)):
        samples.append(deals.copies(rows[random.random(len(rows)) < _share_to_sample(deals, rows)]))
        movers = styles[rows, deals.turn[rows]]
        play_best(expert, deals, rows[movers == Style.NETWORK])
        move_styles(deals, rows[movers != Style.NETWORK], movers[movers != Style.NETWORK], random)
    return Deals.joined(samples), standings


def _share_to_sample(deals: Deals, rows: Array) -> Array:
    jack_is_out = (deals.stakes[rows, 0] & JACK_SCORES != 0) & (deals.jack[rows] == NOBODY)
    is_rare = has_moon_on(deals, rows) | may_catch_passed_queen(deals, rows)
    return np.select(
        [deals.picks[rows] < PICKS, is_rare, jack_is_out],
        [SHARE_OF_PICKS, SHARE_OF_RARE, SHARE_WITH_THE_JACK_OUT],
        SHARE_OF_PLAYS,
    )


def _results(deals: Deals, standings: list[Standing], seats: Array) -> Array:
    rows, scores = np.arange(len(seats)), round_scores(deals, standings)
    points = deals.points[rows, seats]
    is_moon, has_queen = deals.points.max(axis=1) == ALL_POINTS, deals.queen == seats
    chances = prospects(after_round([standings[index] for index in deals.standing], scores))
    columns = {
        "queen": has_queen & ~is_moon,
        "hearts": (points - QUEEN_POINTS * has_queen) / ALL_HEARTS * ~is_moon,
        "their_moon": is_moon & (points == 0),
        "own_moon": points == ALL_POINTS,
        "jack": deals.jack == seats,
        "no_tricks": (deals.tricks[rows, seats] == 0) & ~is_moon,
        "win": chances[rows, seats].clip(0),
    }
    return np.stack([columns[name] for name in Forecast._fields], axis=1).astype(np.float32)


def play_every_card(expert: Scorer, random: np.random.Generator) -> Outcomes:
    """Sample a batch of positions, and play out every card on offer in each of them."""
    positions, standings = _sample_positions(expert, random)
    every = np.arange(len(positions.turn))
    inputs = observe(positions, every)
    owners = np.repeat(every, inputs.counts)
    branches = positions.copies(owners)
    choose(branches, np.arange(len(owners)), inputs.card_ids)
    play_out(expert, branches)
    results = _results(branches, standings, positions.turn[owners])
    rules = [standings[index].rules for index in positions.standing]
    sure = (Forecast(1, ALL_HEARTS, 1, 1, each.jack, each.no_tricks, 0) for each in rules)
    scales = np.array([[*each.losses.values(), POINTS_PER_WIN] for each in sure], np.float32)
    others = positions.hands[every[:, None], (positions.turn[:, None] + [1, 2, 3]) % 4] >> QUEEN & 1
    holders = np.where(
        others.any(axis=1) & (positions.picks == PICKS), others.argmax(axis=1), NOBODY
    )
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
