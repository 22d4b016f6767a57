"""Checks that luck averages nothing, against each level: python -m benchmarks.luck

Each of Easy, Normal and Hard takes the player's seat against three of a level, and its rounds get
the review's verdict. The last columns are what `hearts.coach.review` should hold.
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from statistics import fmean

from hearts import Level, Round, opponent, play_round
from hearts.cli.matches import Estimate
from hearts.coach.judging import judge_round
from hearts.coach.review import PAR_OFFSETS, Choice, points_lost, verdict_on
from hearts.engine.round import deal_round

PLAYERS = (Level.EASY, Level.NORMAL, Level.HARD)
OFFSETS = [tenths / 10 for tenths in range(-150, 30)]

Judged = list[tuple[Round, tuple[Choice, ...]]]


def judged_rounds(seed: str, rounds: int, seating: tuple[Level, Level]) -> Judged:
    """Fresh rounds by one level against three of another, each with the first one's choices."""
    player, others = map(opponent, seating)
    deals = (deal_round(f"{seed}:{':'.join(seating)}", number) for number in range(1, rounds + 1))
    played = (play_round(deal, [player, others, others, others]) for deal in deals)
    return [(each, tuple(judge_round(each, 0))) for each in played]


def luck(judged: Judged, offset: float) -> Estimate:
    """The mean luck in these rounds."""
    return Estimate.of([verdict_on(played, choices, offset).luck for played, choices in judged])


def main() -> None:
    """Print the mean luck of each player against each level."""
    parser = ArgumentParser(description="Checks that luck averages nothing.")
    parser.add_argument("--rounds", type=int, default=300, help="for each pairing (default 300)")
    parser.add_argument("--seed", default="luck")
    options = parser.parse_args()
    seatings = list(product(PLAYERS, Level))
    with ProcessPoolExecutor() as pool:
        results = pool.map(partial(judged_rounds, options.seed, options.rounds), seatings)
        judged = dict(zip(seatings, results, strict=True))
    print(
        "| Against | Luck of",
        " | ".join(player.title() for player in PLAYERS),
        "| All three | Best offset |",
    )
    for level in Level:
        groups = [judged[player, level] for player in PLAYERS]
        everyone = [each for group in groups for each in group]
        found = (luck(group, PAR_OFFSETS[level]) for group in (*groups, everyone))
        best = min(
            OFFSETS, key=lambda offset: (round(abs(luck(everyone, offset).mean), 1), abs(offset))
        )
        print(
            f"| {level.title()} |",
            " | ".join(f"{mean:+.1f} ± {margin:.1f}" for mean, margin in found),
            f"| {best} |",
        )
    for player in PLAYERS:
        lost = fmean(
            points_lost(choices) for level in Level for _, choices in judged[player, level]
        )
        print(f"{player.title()} loses {lost:.1f} points a round to mistakes")


if __name__ == "__main__":
    main()
