"""Counts how often a level plays a card that loses the game for certain, when another does not.

`python3 -m benchmarks.certain_losses LEVEL --games N`. Tables of Normal and the styles play whole
games, and the level is asked about each turn that has both kinds of card.
"""

import argparse
from collections.abc import Iterable, Iterator

from benchmarks.bare import Bare
from hearts.ai import Player
from hearts.cli.progress import ProgressBar
from hearts.engine.chance import Chance
from hearts.engine.game import Game
from hearts.engine.legality import legal_plays
from hearts.engine.level import Level
from hearts.engine.rules import ALL_POINTS, Rules
from hearts.engine.shape import FOUR_SEATS
from hearts.engine.view import SeatView
from hearts.errors import ParseError
from hearts.players import opponent, play_game
from tools.brute_force import losing_cards
from tools.styles import STYLES


def late_turns(seed: str, rules: Rules) -> Iterator[SeatView]:
    """Every turn with a choice, in the rounds of one game that could have ended it."""
    chance, players = Chance(f"table:{seed}"), (opponent(Level.NORMAL), *STYLES.values())
    game = play_game(
        Game.start(seed, rules=rules), [chance.choice(players) for _ in FOUR_SEATS.seats]
    )
    for played in game.rounds:
        highest = tuple(total + ALL_POINTS for total in played.totals_before)
        if rules.reaches_end(highest, played.number):
            views = (played.rewound(at).view(seat) for at, (seat, _) in enumerate(played.plays))
            yield from (view for view in views if len(legal_plays(view)) > 1)


def count(player: Player, views: Iterable[SeatView]) -> tuple[int, int]:
    """How often the player picks a losing card, and how many turns offer both kinds."""
    misses = chances = 0
    for view in views:
        losers = losing_cards(view)
        if 0 < len(losers) < len(legal_plays(view)):
            chances += 1
            misses += player.choose_play(view) in losers
    return misses, chances


def main() -> None:
    """Print how often the chosen level throws a game away."""
    parser = argparse.ArgumentParser(description="Counts the cards that lose a game for certain.")
    parser.add_argument("level", choices=[*(level.value for level in Level), "bare"])
    parser.add_argument("--rules", default="", help="house rules, as in jack,to-50")
    parser.add_argument("--games", type=int, default=100, help="games to play (default 100)")
    parser.add_argument("--seed", default="losses", help="text that fixes the games")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    try:
        rules = Rules.parse(options.rules)
    except ParseError as error:
        parser.error(str(error))
    player = Bare() if options.level == "bare" else opponent(options.level)
    misses, chances, progress = 0, 0, ProgressBar(options.games, "games")
    for number in range(1, options.games + 1):
        missed, offered = count(player, late_turns(f"{options.seed}:{number}", rules))
        misses, chances = misses + missed, chances + offered
        progress.advance()
    under = f", rules {rules}" if rules.words else ""
    print(f"{options.level}: {options.games:,} games, seed {options.seed}{under}")
    print(f"  plays a card that loses for certain: {misses:,} of {chances:,}")


if __name__ == "__main__":
    main()
