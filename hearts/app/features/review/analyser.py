"""Works out what mistakes cost in a finished game, for its scoreboard, the record and puzzles."""

from hearts.ai.survival import surviving_plays
from hearts.app.core.downloads import COACH
from hearts.app.core.tasks import Work
from hearts.app.play.context import Context, FinishedGame, KeepAsPuzzle
from hearts.app.play.history import Kind
from hearts.coach.judging import report_on
from hearts.coach.review import MISTAKE, PASS, Choice, GameReport, position_at
from hearts.engine.round import Round
from hearts.match.view import PLAYER

WORTH_A_PUZZLE = 3  # points


class GameAnalyser:
    """Works in the background, a slice at a time."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.latest: tuple[tuple[Round, ...], GameReport] | None = None
        self._unjudged: list[FinishedGame] = []  # for want of the networks
        context.downloads.arrived.listen(self._catch_up)

    def study(self, finished: FinishedGame) -> None:
        """Only a game in the statistics is worth fetching the networks for."""
        context, work = self._context, self._work(finished)
        needed = COACH if finished.kind is Kind.GAME else ()
        context.downloads.need(needed, lambda _is_ready: context.tasks.in_slices(work))

    def _catch_up(self, _news: None) -> None:
        while self._unjudged and self._context.downloads.has(COACH):
            self.study(self._unjudged.pop(0))

    def _work(self, finished: FinishedGame) -> Work:
        context, saved = self._context, finished.saved
        if context.downloads.has(COACH):
            report = yield from report_on(saved.game.rounds, saved.id)
            self.latest = saved.game.rounds, report
            context.reported.emit(report)
            for number, choice in sorted(report.turning_points, key=lambda each: each[1].gravity):
                if choice.step != PASS and choice.cost >= WORTH_A_PUZZLE:
                    context.router.send(_as_puzzle(saved.game.rounds[number - 1], choice))
        elif finished.kind is Kind.GAME:
            self._unjudged.append(finished)
        context.games_under_study.finish(saved.id)


def _as_puzzle(played: Round, choice: Choice) -> KeepAsPuzzle:
    """Any card that would have been no mistake is right."""
    position = position_at(played, choice.step)
    cards = surviving_plays(position.view(PLAYER))
    return KeepAsPuzzle(position, tuple(card for card in cards if choice.costs[card] < MISTAKE))
