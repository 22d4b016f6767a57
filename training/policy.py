"""Trains Expert's choice of card by self-play, with PPO."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from hearts.ai.expert.weights import POLICY, loaded
from hearts.engine.rules import OMNIBUS, STANDARD
from training.arrays import Array
from training.drills import Drills
from training.export import baseline, restored
from training.matches import edge, pieces
from training.model import Critic, Scorer
from training.optimiser import Optimiser
from training.runs import Progress, train
from training.selfplay import Experience, gather

DEALS_PER_STEP = 1000
MINIBATCH = 7000
LEARNING_RATE = 8e-4
CLIP = 0.2
VALUE_WEIGHT = 0.5
ENTROPY_FIRST, ENTROPY_LAST = 0.025, 0.004
# A new critic's advice is noise, so for this share of a run only it learns.
CRITIC_ALONE = 0.004
STEPS_PER_MATCH, MATCH_DEALS = 2000, 8000


def train_policy(path: Path, deals: int, cores: int, from_nothing: bool) -> None:
    """Train Expert on `deals` deals in all, resuming from and saving to `path`."""
    torch.manual_seed(0)
    scorer = Scorer() if from_nothing else restored(loaded(POLICY))
    networks = nn.ModuleDict({"scorer": scorer, "critic": Critic()})
    train(networks, PolicyLearner, path, -(-deals // DEALS_PER_STEP), cores)


class PolicyLearner:
    """One worker's part: at each step it plays a batch of deals, and makes one pass over it."""

    def __init__(self, networks: nn.Module) -> None:
        self._scorer: Scorer = networks.scorer
        self._critic: Critic = networks.critic
        self._optimiser = Optimiser(networks)
        self._drills = Drills()

    def __call__(self, progress: Progress) -> str | None:
        """Take a step. Now and then, return how the network stands against the baseline."""
        random = np.random.default_rng([1, progress.done])
        batch = gather(self._scorer, self._critic, self._drills, random, DEALS_PER_STEP)
        spread = np.sqrt(np.average(batch.advantages**2, weights=batch.weights))
        batch = batch._replace(advantages=batch.advantages / spread)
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
        with torch.set_grad_enabled(progress.done >= int(CRITIC_ALONE * progress.goal)):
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
            "{:+.2f} ± {:.2f}".format(*edge(self._scorer, baseline(), MATCH_DEALS, rules))
            for rules in (STANDARD, OMNIBUS)
        )
        deals = (progress.done + 1) * DEALS_PER_STEP
        return f"{deals:,} deals: {standard} over the baseline, and {jack} with the jack"
