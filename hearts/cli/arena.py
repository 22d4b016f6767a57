"""Runs a match on every core, and reports it."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial
from typing import NamedTuple

from hearts.ai import Player
from hearts.cli.bot_process import BotProcess
from hearts.cli.matches import Entrant, Estimate, Tally, blaming, duplicate_deal, whole_game
from hearts.cli.progress import ProgressBar
from hearts.cli.workers import run_all, worker_count
from hearts.engine.game import Game
from hearts.engine.rules import Rules
from hearts.errors import ParseError
from hearts.players import opponent

# By how many sides there are.
AGAINST = {2: "pair against pair"} | {
    sides: f"alone against {rivals}"
    for sides, rivals in enumerate(("two", "three", "four", "five"), 3)
}


class Match(NamedTuple):
    """A contest to run between two players, A and B."""

    a: str  # a level's name, or the command that starts a bot
    b: str
    length: int  # how many deals, or whole games
    seed: str  # the text that fixes the deals
    whole_games: bool  # one A at a table of B, instead of duplicate deals
    rules: Rules


def run_match(match: Match, jobs: int | None) -> Iterator[str]:
    """Play in `jobs` processes, and sum up: A's edge or win rate, then each player's figures."""
    unit = "games" if match.whole_games else "deals"
    jobs = min(worker_count(jobs), match.length)
    shares = [range(first, match.length + 1, jobs) for first in range(1, jobs + 1)]
    samples, a, b, progress = [], Tally(), Tally(), ProgressBar(match.length, unit)
    for sample, tally_a, tally_b in run_all(partial(_play, match), shares):
        samples.append(sample)
        a.add(tally_a)
        b.add(tally_b)
        progress.advance()

    mean, margin = Estimate.of(samples)
    rules = f", rules {match.rules}" if match.rules.words else ""
    yield f"{match.a} against {match.b}: {match.length:,} {unit}, seed {match.seed}{rules}"
    if match.whole_games:
        sides = match.rules.shape.sides
        odds = f"{AGAINST[sides]}; {1 / sides:.0%} is par"
        yield f"Wins: {mean:.1%} ± {margin:.1%} (95% interval), {odds}"
    else:
        yield f"Edge: {mean:+.2f} ± {margin:.2f} points a round (95% interval)"
    for name, tally in ((match.a, a), (match.b, b)):
        yield (
            f"  {name}: {tally.points / tally.rounds:.2f} points a round,"
            f" {tally.moons:,} moons ({tally.moons / tally.rounds:.1%} of rounds),"
            f" {1000 * tally.seconds / max(tally.decisions, 1):.2f} ms a decision"
            f" (slowest {1000 * tally.slowest:.1f})"
        )


def _play(match: Match, numbers: range) -> Iterator[tuple[float, Tally, Tally]]:
    """For each deal or game, A's edge or share of the win, and what A and B did."""
    contest = whole_game if match.whole_games else duplicate_deal
    with ExitStack() as cleanup:
        players = [_player(name, match.rules, cleanup) for name in (match.a, match.b)]
        for number in numbers:
            a, b = map(Entrant, (match.a, match.b), players)
            yield contest(a, b, match.seed, number, match.rules), a.tally, b.tally


def _player(name: str, rules: Rules, cleanup: ExitStack) -> Player:
    try:
        return opponent(name)
    except ParseError:
        with blaming(name):
            bot = cleanup.enter_context(closing(BotProcess(name)))
            # A first question that is not timed, while the program starts.
            bot.choose_pass(Game.start("warm-up", rules=rules.table).round.view(0))
        return bot
