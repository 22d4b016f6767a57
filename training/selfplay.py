"""Plays deals with the current network, and keeps what it needs to learn from them."""

from typing import NamedTuple

import numpy as np
import torch

from hearts.engine.rules import ALL_POINTS
from training.arrays import Array
from training.drills import Drills
from training.model import Critic, Scorer
from training.observe import Inputs, observe
from training.reward import rewards
from training.rivals import Rivals
from training.simulator import Deals, Standing, choose, round_scores
from training.styles import network_rows, random_seating

STYLED_TABLES = 0.36
TRACE_DECAY = 0.8
# A choice that the network was all but sure of teaches little. So each is kept with a chance of
# this many times its doubt, or at least the second figure, and then counts for those left out.
KEPT_PER_DOUBT, FEWEST_KEPT = 1.3, 0.05


class Experience(NamedTuple):
    """Some of the network's decisions in a batch of deals, with what PPO needs of each."""

    inputs: Inputs
    choices: Array  # the chosen card's place among those on offer
    log_chances: Array  # the log of the chance that the network gave that card
    weights: Array  # how many decisions it stands for
    advantages: Array  # the return less the critic's estimate
    returns: Array  # the critic's target: the reward, blended with later estimates


def gather(
    scorer: Scorer,
    critic: Critic,
    older: Scorer | None,
    drills: Drills,
    fresh: tuple[Deals, list[Standing]],
    random: np.random.Generator,
) -> Experience:
    """Play fresh deals and the drills, drawing the network's moves by their chances."""
    count, (deals, standings) = len(fresh[1]), drills.added_to(*fresh, random)
    seating, rivals = random_seating(random, deals, STYLED_TABLES), Rivals(older, standings, random)
    seen, estimates, records, start = [], [], [], deals.copies(np.arange(count))
    shape = standings[0].rules.shape
    while len(rows := network_rows(deals, seating, random)):
        if not len(rows := rivals.move(deals, rows)):
            continue
        drills.keep(deals, standings, rows[rows < count], random)
        inputs = observe(deals, rows, with_hidden=True)
        with torch.inference_mode():
            output = scorer(inputs)
            values = critic(inputs, output).numpy()
            log_chances = output.scores.log_softmax(1).numpy()
        choices = drawn(log_chances, random)
        chosen = log_chances[np.arange(len(rows)), choices]
        share = (KEPT_PER_DOUBT * -np.expm1(chosen)).clip(FEWEST_KEPT, 1)
        kept = np.flatnonzero(random.random(len(rows)) < share)
        seen.append(inputs.take(kept))
        estimates.append((rows * shape.size + deals.turn[rows], values, kept))
        records.append((choices[kept], chosen[kept], 1 / share[kept], values[kept]))
        choose(deals, rows, inputs.card_ids[inputs.starts + choices])

    has_shot = deals.points == ALL_POINTS
    rows, shooters = np.nonzero(has_shot[:count])
    drills.add(start.copies(rows), standings, shooters)

    # Each seat's return blends its later estimates with the reward, as in TD(lambda).
    by_side = rewards(standings, round_scores(deals, standings), has_shot)
    ahead = np.tile(by_side, shape.side_size).astype(np.float32).ravel()
    returns = []
    for seats, values, kept in reversed(estimates):
        returns.append(ahead[seats[kept]])
        ahead[seats] = values + TRACE_DECAY * (ahead[seats] - values)
    choices, chosen, weights, values = map(np.concatenate, zip(*records, strict=True))
    targets = np.concatenate(returns[::-1])
    return Experience(Inputs.joined(seen), choices, chosen, weights, targets - values, targets)


def drawn(log_chances: Array, random: np.random.Generator) -> Array:
    """One place in each row, drawn by its chance."""
    running = np.exp(log_chances).cumsum(axis=1)
    places: Array = (running < random.random((len(running), 1)) * running[:, -1:]).sum(axis=1)
    return places
