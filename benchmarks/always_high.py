"""Counts the moons that a crude plan shoots past three of a level.

`python3 -m benchmarks.always_high LEVEL --deals N`. The plan is to pass the three lowest cards and
then to play the highest legal one, whatever the hand. It takes no skill, so it should not pay.
"""

import argparse

from hearts.ai import Player
from hearts.cli.matches import Estimate
from hearts.engine.level import Level
from hearts.engine.round import deal_round
from hearts.players import opponent, play_round
from tools.styles import VARIANTS

SEAT = 0


def moon_rate(shooter: Player, level: Player, deals: int, seed: str) -> Estimate:
    """The share of rounds in which `shooter` takes every point from three of `level`."""
    table = [shooter, level, level, level]
    rounds = (play_round(deal_round(seed, number), table) for number in range(1, deals + 1))
    return Estimate.of([SEAT in played.shooters for played in rounds])


def main() -> None:
    """Print how often each variant shoots the moon past the chosen level."""
    parser = argparse.ArgumentParser(description="Counts the moons shot by always playing high.")
    parser.add_argument("level", choices=[level.value for level in Level])
    parser.add_argument("--deals", type=int, default=1000, help="deals to play (default 1000)")
    parser.add_argument("--seed", default="high", help="text that fixes the deals")
    options = parser.parse_args()
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    print(f"Moons past three of {options.level}: {options.deals:,} deals, seed {options.seed}")
    for name, shooter in VARIANTS.items():
        mean, margin = moon_rate(shooter, opponent(options.level), options.deals, options.seed)
        print(f"  {name}: {mean:.1%} ± {margin:.1%} of rounds (95% interval)")


if __name__ == "__main__":
    main()
