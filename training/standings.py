"""Draws the rules and the totals that training deals are played under."""

from dataclasses import replace

import numpy as np

from hearts.engine.rules import ALL_POINTS, JACK_BONUS, STANDARD, Moon, Passing, Rules
from hearts.engine.shape import Direction
from training.arrays import Array
from training.simulator import Deals, Standing, new_deals, random_hands

STANDARD_SHARE = 0.5
# Among the other deals, how often each switch is on. Those that change play most come most often.
SWITCHES = {
    "jack": 0.6,
    "no_tricks": 0.25,
    "queen_breaks": 0.12,
    "lead_hearts": 0.15,
    "spare_queen": 0.1,
    "first_trick_points": 0.18,
    "play_off": 0.08,
}
# The rest of the deals come from any round of a game.
FIRST_ROUND_SHARE, LATE_SHARE = 0.4, 0.35
MOST_ROUNDS = 60
# Making up a game takes a fifth as long as learning from a deal, so several deals share one.
DEALS_PER_STANDING = 10


def random_rules(random: np.random.Generator, table: Rules) -> Rules:
    """The table's standard rules half the time, and otherwise any mixture."""
    if random.random() < STANDARD_SHARE:
        return table
    switches = {name: bool(random.random() < chance) for name, chance in SWITCHES.items()}
    switches["no_tricks"] &= not table.partners
    rules = replace(
        table,
        **switches,
        moon=[*Moon][random.integers(3) * (random.random() < 0.4)],
        passing=[*Passing][random.integers(4) * (random.random() < 0.3)],
    )
    end = random.random()
    if end < 0.3:
        return replace(rules, rounds=int(random.choice([1, 2, 4, 4, 4, 4, 8, 20])))
    return replace(rules, end_total=int(random.integers(25, 251))) if end < 0.4 else rules


def random_standings(random: np.random.Generator, count: int, table: Rules) -> list[Standing]:
    """Rounds from made-up games: many first rounds, and many of the last two."""
    rounds, sides = (count, MOST_ROUNDS), table.shape.sides
    hearts, takers = ALL_POINTS // 2, np.eye(sides, dtype=np.int64)
    points = random.multinomial(hearts, random.dirichlet([3.2 / sides] * sides, rounds))
    points += hearts * takers[random.integers(0, sides, rounds)]
    jacks = JACK_BONUS * takers[random.integers(0, sides, rounds)]
    standings = []
    for game in range(count):
        rules, kind = random_rules(random, table), random.random()
        scores = points[game] - jacks[game] * rules.jack
        before = np.cumsum(scores, axis=0) - scores
        length = rules.rounds or int(
            (np.maximum.accumulate(before.max(axis=1)) < rules.end_total).sum()
        )
        if kind < FIRST_ROUND_SHARE:
            number = 1
        elif kind < FIRST_ROUND_SHARE + LATE_SHARE:
            number = max(1, length - (random.random() < 0.3))
        else:
            number = int(random.integers(length)) + 1
        totals = tuple(before[number - 1].tolist()) * table.shape.side_size
        standings.append(Standing(rules, totals, number))
    return standings


def far_behind(random: np.random.Generator, rules: Rules, side: int) -> Standing:
    """A late round of a game to 100, in which a moon by `side` would often lose it the game."""
    leader = int(random.integers(45))
    others = leader + random.integers(50, size=rules.shape.sides - 1)
    others[:2] = leader, random.integers(62, 100)
    totals = random.permutation(others).tolist()
    totals.insert(side, leader + int(random.integers(15, 55)))
    rules = replace(rules, moon=Moon.ADDS, rounds=0, end_total=STANDARD.end_total)
    return Standing(rules, tuple(totals), int(random.integers(7, 11)))


def random_deals(
    random: np.random.Generator, count: int, table: Rules
) -> tuple[Deals, list[Standing]]:
    """Fresh deals with random hands, rules, passes and totals."""
    standings = random_standings(random, -(-count // DEALS_PER_STANDING), table)
    # Any of the rules' passes, or first rounds would teach only the pass to the left.
    passes = [each.rules.direction(int(random.integers(12)) + 1) for each in standings]
    shared = np.arange(count) // DEALS_PER_STANDING
    directions: Array = np.array([[*Direction].index(each) for each in passes])[shared]
    standings = [standings[index] for index in shared]
    return new_deals(random_hands(random, count, table.shape), directions, standings), standings
