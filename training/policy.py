"""Trains Expert's choice of card by self-play, with PPO."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from hearts.ai.expert.weights import loaded
from hearts.ai.weight_files import policy_file
from hearts.engine.rules import STANDARD, Rules
from training.arrays import Array
from training.drills import Drills
from training.export import baseline, load_scorer, restored
from training.growing import reseated, widened
from training.matches import edge, pieces
from training.model import Critic, Scorer, Widths
from training.optimiser import Optimiser
from training.runs import Progress, train
from training.selfplay import Experience, gather
from training.standings import random_deals
from training.teaching import Lesson

DEALS_PER_STEP = 1000
MINIBATCH = 7000
LEARNING_RATE = 5e-4
CLIP = 0.2
VALUE_WEIGHT = 0.5
ENTROPY_FIRST, ENTROPY_LAST = 0.02, 0.004
# A new critic's advice is noise, so for this share of a run only it learns.
CRITIC_ALONE = 0.015
# At four seats only: the network's widths, the positions that are played out in each step, and
# how many decisions of self-play each of those counts for.
WIDE, LESSON_POSITIONS, LESSON_WEIGHT = Widths(128, 128, 64, 384, 192, 128, 64), 160, 12
STEPS_PER_MATCH, MATCH_DEALS = 1000, 2000


def train_policy(path: Path, table: Rules, deals: int, cores: int, from_nothing: bool) -> None:
    """Train Expert on `deals` deals in all, resuming from and saving to `path`."""
    torch.manual_seed(0)
    scorer = load_scorer(path) if path.exists() else starting_point(table, from_nothing)
    if table == STANDARD and not path.exists():
        scorer = widened(scorer, WIDE)
    networks = nn.ModuleDict({"scorer": scorer, "critic": Critic(scorer)})
    train(networks, partial(PolicyLearner, table), path, -(-deals // DEALS_PER_STEP), cores)


def starting_point(table: Rules, from_nothing: bool = False) -> Scorer:
    """Every table's run begins from the game's four-seat network."""
    if from_nothing:
        return Scorer(table.shape.size, Widths())
    return reseated(restored(loaded(policy_file(STANDARD))), table.shape.size)


def _has_critic(progress: Progress) -> bool:
    return progress.done >= int(CRITIC_ALONE * progress.goal)


class PolicyLearner:
    """One worker's part: at each step it plays a batch of deals, and makes one pass over it."""

    def __init__(self, table: Rules, networks: nn.Module) -> None:
        self._table = table
        self._scorer: Scorer = networks.scorer
        self._critic: Critic = networks.critic
        self._optimiser = Optimiser(networks)
        self._drills = Drills()
        self._older = [baseline(), starting_point(table)] if table == STANDARD else []

    def __call__(self, progress: Progress) -> str | None:
        """Take a step. Now and then, return how the network stands against its start."""
        random = np.random.default_rng([1, progress.done])
        older = self._older[progress.done % len(self._older)] if self._older else None
        fresh = random_deals(random, DEALS_PER_STEP, self._table)
        batch = gather(self._scorer, self._critic, older, self._drills, fresh, random)
        spread = np.sqrt(np.average(batch.advantages**2, weights=batch.weights))
        batch = batch._replace(advantages=batch.advantages / spread)
        if older and _has_critic(progress):
            lesson = Lesson.of(self._scorer, *self._drills.moons(LESSON_POSITIONS, random))
            (LESSON_WEIGHT * lesson.loss(self._scorer) / spread / batch.weights.sum()).backward()
        order = random.permutation(len(batch.choices))
        for rows in np.array_split(order, max(1, round(len(order) / MINIBATCH))):
            for piece in pieces(rows):
                (self._loss(batch, piece, progress) / batch.weights[rows].sum()).backward()
            self._optimiser.step(LEARNING_RATE * progress.left)
        return None if (progress.done + 1) % STEPS_PER_MATCH else self._report(progress)

    def _loss(self, batch: Experience, rows: Array, progress: Progress) -> Tensor:
        inputs = batch.inputs.take(rows)
        choices, before, weights, advantages, returns = (
            torch.from_numpy(column[rows]) for column in batch[1:]
        )
        with torch.set_grad_enabled(_has_critic(progress)):
            output = self._scorer(inputs)
        log_chances = output.scores.log_softmax(1)
        ratio = (log_chances.gather(1, choices[:, None])[:, 0] - before).exp()
        gain = torch.minimum(ratio * advantages, ratio.clamp(1 - CLIP, 1 + CLIP) * advantages)
        entropy = -(log_chances.clamp(min=-30).exp() * log_chances).sum(1)
        exploring = ENTROPY_LAST + (ENTROPY_FIRST - ENTROPY_LAST) * progress.left
        error = self._critic(inputs, output) - returns
        return (weights * (VALUE_WEIGHT * error**2 - gain - exploring * entropy)).sum()

    def _report(self, progress: Progress) -> str:
        standard, jack = (
            "{:+.2f} ± {:.2f}".format(
                *edge(self._scorer, starting_point(rules), MATCH_DEALS, rules)
            )
            for rules in (self._table, replace(self._table, jack=True))
        )
        deals = (progress.done + 1) * DEALS_PER_STEP
        return f"{deals:,} deals: {standard} over its start, and {jack} with the jack"
