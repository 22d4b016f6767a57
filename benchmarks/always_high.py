"""Counts the moons that a crude plan shoots past three of a level.

`python3 -m benchmarks.always_high LEVEL --deals N`. The plan is to pass the three lowest cards and
then to play the highest legal one, whatever the hand. It takes no skill, so it should not pay.
"""

import argparse
from collections.abc import Callable
from typing import NamedTuple

from hearts.ai import Player
from hearts.cli.matches import Estimate
from hearts.engine.cards import Card, Cards
from hearts.engine.legality import legal_plays
from hearts.engine.level import Level
from hearts.engine.round import deal_round
from hearts.engine.shape import PASS_SIZE
from hearts.engine.tricks import winning_play
from hearts.engine.view import SeatView
from hearts.players import opponent, play_round

SEAT = 0


class AlwaysHigh(NamedTuple):
    """Passes low and plays high, except on the turns that `plays_low` picks out."""

    plays_low: Callable[[SeatView], bool]

    def choose_pass(self, view: SeatView) -> Cards:
        """Its three lowest cards."""
        return tuple(sorted(view.hand, key=lambda card: card.rank)[:PASS_SIZE])

    def choose_play(self, view: SeatView) -> Card:
        """Its highest legal card; or its lowest, and no penalty card if it has another."""
        if view.trick and self.plays_low(view):
            return min(legal_plays(view), key=lambda card: (card.points, card.rank))
        return max(legal_plays(view), key=lambda card: card.rank)


def _is_void(view: SeatView) -> bool:
    return all(card.suit is not view.trick[0].card.suit for card in view.hand)


def _cannot_win(view: SeatView) -> bool:
    return not any(card.beats(winning_play(view.trick).card) for card in view.hand)


VARIANTS: dict[str, Player] = {
    "always high": AlwaysHigh(lambda _view: False),
    "discards low": AlwaysHigh(_is_void),
    "low when it cannot win": AlwaysHigh(_cannot_win),
}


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
