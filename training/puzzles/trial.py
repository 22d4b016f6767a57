"""Confirms a puzzle by playing every card out, with Expert's network in all four seats."""

from functools import cache
from typing import NamedTuple

import numpy as np

from hearts import legal_plays
from hearts.ai.expert.encoding import card_id, pack_play, stand_in
from hearts.ai.expert.weights import loaded
from hearts.ai.weight_files import policy_file
from hearts.app.storage.puzzle import Puzzle
from hearts.cli.matches import Estimate
from hearts.engine.rules import STANDARD
from hearts.match.view import PLAYER
from training.arrays import Array
from training.export import restored
from training.matches import scores_after
from training.model import Scorer
from training.positions import redealt, standing_of
from training.simulator import Standing, choose

# A short trial drops the hopeless. The full one, on other deals, alone decides.
SHORT_TRIAL, FULL_TRIAL = 60, 400
# The answer must beat every other card by this much, at the low end of its 95% interval.
POINTS, WIN_CHANCE = 2.0, 0.1


class Confirmed(NamedTuple):
    """A puzzle, and how far its answer is ahead of the next best card."""

    puzzle: Puzzle
    lead: Estimate


def confirmed(puzzle: Puzzle) -> Confirmed | None:
    """The puzzle, if its answer is the best beyond the noise."""
    needed = WIN_CHANCE if puzzle.is_for_the_game else POINTS
    if trial(puzzle, SHORT_TRIAL).mean < 1.2 * needed:
        return None
    lead = trial(puzzle, FULL_TRIAL)
    return Confirmed(puzzle, lead) if lead.mean - lead.margin >= needed else None


def still_holds(puzzle: Puzzle) -> bool:
    """Whether an earlier puzzle's answer is still well ahead. Noise alone must not drop one."""
    lead = trial(puzzle, FULL_TRIAL)
    return lead.mean - lead.margin >= (WIN_CHANCE if puzzle.is_for_the_game else POINTS) / 2


def trial(puzzle: Puzzle, count: int) -> Estimate:
    """How far the answer is ahead of its closest rival, over the same `count` deals for each."""
    position, random = puzzle.position(), np.random.default_rng([count, int(puzzle.id, 16)])
    view = position.view(PLAYER)
    if position.is_passing:
        cards = [card_id(card) for card in view.hand if card not in puzzle.given]
        answer = card_id(puzzle.answers[0])
    else:
        cards = sorted({stand_in(pack_play(view), card) for card in legal_plays(view)})
        answer = stand_in(pack_play(view), puzzle.answers[0])
    standing, deals = standing_of(position), redealt(position, count, random)
    for card in puzzle.given:
        choose(deals, np.arange(count), np.full(count, card_id(card)))
    scores = scores_after(_expert(), deals, standing, cards)
    values = {card: _worth(s, standing, puzzle) for card, s in zip(cards, scores, strict=True)}
    leads = (
        Estimate.of((values[answer] - values[each]).tolist()) for each in cards if each != answer
    )
    return min(leads, key=lambda lead: lead.mean - lead.margin)


def _worth(scores: Array, standing: Standing, puzzle: Puzzle) -> Array:
    """For each deal: whether the player wins the game, or the points against the table's mean."""
    if puzzle.is_for_the_game:
        totals = scores + standing.totals
        wins: Array = (totals[:, PLAYER] == totals.min(axis=1)).astype(float)
        return wins
    edge: Array = scores.mean(axis=1) - scores[:, PLAYER]
    return edge


@cache
def _expert() -> Scorer:
    return restored(loaded(policy_file(STANDARD)))
