"""What a round is worth to each seat: its points, and near the end its chance of winning."""

from collections.abc import Sequence

import numpy as np

from training.arrays import Array
from training.simulator import Standing

POINTS_PER_UNIT = 8  # rewards are in units of this many points, to keep them near 1
# How far two sides' totals drift apart in a round, on the scale of a logistic curve, and how far
# the highest rises, with and without the jack. The more sides share the points, the less of both.
SPREAD, RISE, RISE_WITH_JACK = 13, 40, 30
# The chance of winning is this share of the reward: with the end far off, and in the last round.
EARLY_WIN_SHARE, LATE_WIN_SHARE = 0.6, 0.92
FAR_OFF = 6  # rounds
# At the end, each place behind first is worth this much less, as a share of a win.
PLACE_STEP = 0.02
# A seat far behind has almost no chance to lose, so nothing else would keep it from ending the
# game with a moon. To the others at the table, that is throwing the game.
LOSING_MOON_POINTS = 30


def rounds_to_go(standings: Sequence[Standing]) -> Array:
    """About how many rounds are left to play, from the one that each standing comes before."""

    def estimate(standing: Standing) -> float:
        rules, totals, number = standing
        if rules.rounds:
            return max(rules.rounds - number + 1, 1)
        rise = (RISE_WITH_JACK if rules.jack else RISE) / rules.shape.sides
        return 1.2 + max(rules.end_total - max(totals) - 3, 0) / rise

    return np.array([[estimate(standing)] for standing in standings])


def prospects(standings: Sequence[Standing]) -> Array:
    """Each side's chance of winning: a softmax over the totals, and exact once the game is over."""
    shape = standings[0].rules.shape
    totals = np.array([standing.totals[: shape.sides] for standing in standings])
    spread = SPREAD * np.sqrt(rounds_to_go(standings) / shape.sides)
    odds = np.exp((totals.min(axis=1, keepdims=True) - totals) / spread)
    chances: Array = odds / odds.sum(axis=1, keepdims=True)
    for row, (rules, final, number) in enumerate(standings):
        if winners := rules.winners(final, number - 1):
            places = (totals[row, :, None] > totals[row]).sum(axis=1)
            chances[row] = (places == 0) * shape.side_size / len(winners) - PLACE_STEP * places
    return chances


def after_round(standings: Sequence[Standing], scores: Array) -> list[Standing]:
    """The standings once rounds with these scores have been played."""
    return [
        Standing(rules, tuple((added + totals).tolist()), number + 1)
        for (rules, totals, number), added in zip(standings, scores, strict=True)
    ]


def rewards(standings: Sequence[Standing], scores: Array, has_shot: Array) -> Array:
    """Each side's reward for a round with these scores. `has_shot` marks a moon's shooter."""
    to_go, after = rounds_to_go(standings), after_round(standings, scores)
    sides = standings[0].rules.shape.sides
    # What a win is worth in points, so that a round matters about as much at any stage.
    points_per_win = SPREAD * np.sqrt(sides * to_go)
    gain = points_per_win * (prospects(after) - prospects(standings))
    edge = scores.mean(axis=1, keepdims=True) - scores[:, :sides]
    share = np.interp(to_go, [2, FAR_OFF], [LATE_WIN_SHARE, EARLY_WIN_SHARE])
    points: Array = (1 - share) * edge + share * gain
    for row, seat in np.argwhere(has_shot):
        rules, totals, number = after[row]
        # A game of so many rounds ends whatever is played.
        if not rules.rounds and (winners := rules.winners(totals, number - 1)):
            points[row, seat] -= LOSING_MOON_POINTS * (seat not in winners)
    return points / POINTS_PER_UNIT
