"""Runs a match on every core, and reports it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from hearts.cli.bot_process import BotProcess
from hearts.cli.matches import Entrant, Estimate, Tally, blaming, duplicate_deal, whole_game
from hearts.cli.progress import ProgressBar
from hearts.cli.workers import run_all, worker_count
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.rules import STANDARD, Rules
from hearts.errors import ParseError
from hearts.players import opponent

BATCHES_PER_CORE = 20


class Match(NamedTuple):
    """A contest to run between two players, A and B."""

    a: str  # a level's name, or the command that starts a bot
    b: str
    length: int  # how many deals, or whole games
    seed: str  # the text that fixes the deals
    whole_games: bool = False  # one A against three of B, instead of duplicate deals
    rules: Rules = STANDARD

    @property
    def unit(self) -> str:
        """What `length` counts: "games" or "deals"."""
        return "games" if self.whole_games else "deals"


@dataclass
class Result:
    """The outcome of a match, or of one batch of it."""

    samples: list[float] = field(default_factory=list)  # A's edge per deal, or win share per game
    a: Tally = field(default_factory=Tally)
    b: Tally = field(default_factory=Tally)


def run_match(match: Match, jobs: int | None = None) -> Result:
    """Play the match in `jobs` processes (by default one per core), showing progress."""
    jobs = min(worker_count(jobs), match.length)
    size = max(5, match.length // (jobs * BATCHES_PER_CORE))
    numbers = range(1, match.length + 1)
    batches = [numbers[start : start + size] for start in range(0, match.length, size)]
    result, progress = Result(), ProgressBar(match.length, match.unit)
    play = partial(_run_batch, match)
    for batch in run_all(play, batches, jobs, lambda done: progress.advance(len(done.samples))):
        result.samples += batch.samples
        result.a.add(batch.a)
        result.b.add(batch.b)
    return result


def report(match: Match, result: Result) -> Iterator[str]:
    """The lines that sum up a match: A's edge or win rate, then each player's figures."""
    mean, margin = Estimate.of(result.samples)
    rules = f", rules {match.rules}" if match.rules.words else ""
    yield f"{match.a} against {match.b}: {match.length:,} {match.unit}, seed {match.seed}{rules}"
    if match.whole_games:
        yield f"Wins: {mean:.1%} ± {margin:.1%} (95% interval), alone against three; 25% is par"
    else:
        yield f"Edge: {mean:+.2f} ± {margin:.2f} points a round (95% interval)"
    for name, tally in ((match.a, result.a), (match.b, result.b)):
        yield (
            f"  {name}: {tally.points / tally.rounds:.2f} points a round,"
            f" {tally.moons:,} moons ({tally.moons / tally.rounds:.1%} of rounds),"
            f" {1000 * tally.seconds / max(tally.decisions, 1):.2f} ms a decision"
            f" (slowest {1000 * tally.slowest:.1f})"
        )


def _run_batch(match: Match, numbers: range) -> Result:
    contest: Callable[..., float] = whole_game if match.whole_games else duplicate_deal
    with ExitStack() as cleanup:
        a, b = _entrant(match.a, cleanup), _entrant(match.b, cleanup)
        return Result(
            [contest(a, b, match.seed, number, match.rules) for number in numbers], a.tally, b.tally
        )


def _entrant(name: str, cleanup: ExitStack) -> Entrant:
    try:
        level = Level.parse(name)
    except ParseError:
        bot = cleanup.enter_context(BotProcess(name))
        # A first question that is not timed, while the program starts.
        with blaming(name):
            bot.choose_pass(Game.start("warm-up").round.view(0))
        return Entrant(name, bot)
    return Entrant(name, opponent(level))
