"""Expert's network against `training/baseline.bin`: python -m benchmarks.strength

Both play with no safeguards, in the trainer's simulator, which is fast enough for a narrow
interval. It needs the `training` extra.
"""

from argparse import ArgumentParser

import torch

from hearts.ai.expert.weights import loaded
from hearts.ai.weight_files import policy_file
from hearts.engine.rules import OMNIBUS, STANDARD
from training.export import baseline, restored
from training.matches import edge, games_won


def main() -> None:
    """Print its edge with and without the jack, and its share of whole games."""
    parser = ArgumentParser(description="Matches Expert's network against the baseline.")
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1, help="training is followed on seed 0")
    options = parser.parse_args()
    torch.set_num_threads(1)
    players = restored(loaded(policy_file(STANDARD))), baseline()
    for name, rules in (("standard", STANDARD), ("jack", OMNIBUS)):
        mean, margin = edge(*players, options.deals, rules, options.seed)
        print(f"Points a round, {name}: {mean:+.2f} ± {margin:.2f}", flush=True)
    mean, margin = games_won(*players, options.games, STANDARD, options.seed)
    print(f"Games won against three: {mean:.1%} ± {margin:.1%}")


if __name__ == "__main__":
    main()
