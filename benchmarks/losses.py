"""Measures what each level loses to mistakes, by the coach's count: python -m benchmarks.losses

The level takes the player's seat against three of each level in turn. The figures are
`hearts.coach.review.LEVEL_LOSSES`.
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from hearts import Level, opponent, play_round
from hearts.coach.judging import judge_round
from hearts.coach.review import LEVEL_LOSSES, points_lost
from hearts.engine.round import deal_round


def mean_loss(seed: str, rounds: int, player: Level, others: Level) -> float:
    """The points a round that one level loses, against three of another."""
    seated = [opponent(player), *[opponent(others)] * 3]
    deals = (deal_round(f"{seed}:{player}:{others}", number) for number in range(1, rounds + 1))
    return fmean(points_lost(judge_round(play_round(deal, seated), 0)) for deal in deals)


def main() -> None:
    """Print each level's figure."""
    parser = ArgumentParser(description="Measures what each level loses to mistakes.")
    parser.add_argument("--rounds", type=int, default=200, help="for each pairing (default 200)")
    parser.add_argument("--seed", default="luck")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for player in LEVEL_LOSSES:
            lost = fmean(pool.map(partial(mean_loss, options.seed, options.rounds, player), Level))
            print(f"{player.title()} loses {lost:.1f} points a round to mistakes")


if __name__ == "__main__":
    main()
