"""Works out what mistakes cost in a finished game, for its summary, the statistics and puzzles."""

from contextlib import suppress

from hearts.ai.survival import surviving_plays
from hearts.app.core.tasks import Work
from hearts.app.play.context import Context
from hearts.app.storage.balance import HUNDREDTHS
from hearts.app.storage.progress import Learning
from hearts.app.storage.puzzle import Puzzle, Theme
from hearts.app.storage.saved_games import Kind, PastGame
from hearts.coach.judging import report_on
from hearts.coach.review import MISTAKE, PASS, Choice, GameReport, position_at
from hearts.engine.round import Round
from hearts.engine.shape import FOUR_SEATS
from hearts.errors import ParseError
from hearts.match.view import PLAYER

WORTH_A_PUZZLE = 3  # points
Reports = dict[tuple[Round, ...], GameReport]


def study(context: Context, past: PastGame, reports: Reports) -> Work:
    """Judge each seat that was at this device, and leave the last game's reports in `reports`."""
    with suppress(ParseError):  # a game that does not replay stays unjudged
        game = past.game()
        reports.clear()
        for person in past.own:
            rounds = tuple(each.turned(person.seat) for each in game.rounds)
            report = reports[rounds] = yield from report_on(rounds, past.id)
            for number, choice in sorted(report.turning_points, key=lambda each: each[1].gravity):
                is_telling = choice.step != PASS and choice.cost >= WORTH_A_PUZZLE
                if is_telling and game.rules.shape == FOUR_SEATS:
                    puzzle = _as_puzzle(rounds[number - 1], choice)
                    context.progress.learning.add(Learning(own_puzzles=(puzzle,)))
            if past.kind is Kind.SOLO:
                context.games.keep_slips(
                    past.id, tuple(round(HUNDREDTHS * each) for each in report.slips)
                )


def _as_puzzle(played: Round, choice: Choice) -> Puzzle:
    """Any card that would have been no mistake is right."""
    position = position_at(played, choice.step)
    cards = surviving_plays(position.view(PLAYER))
    answers = tuple(card for card in cards if choice.costs[card] < MISTAKE)
    return Puzzle.at(Theme.OWN, position, answers)
