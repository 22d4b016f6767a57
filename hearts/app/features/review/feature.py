"""Opens the review from a scoreboard, and has finished games studied in the background."""

from hearts.app.core.downloads import coach_files
from hearts.app.core.intents import intent
from hearts.app.core.tasks import Work
from hearts.app.play.endings import Scoreboard
from hearts.app.play.session import Feature, Session
from hearts.app.storage.saved_games import Kind, PastGame
from hearts.coach.review import OVERVIEW, GameReport
from hearts.engine.round import Round


class ReviewFeature(Feature):
    """A finished round hides nothing, so the review has every hand."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._reports: dict[tuple[Round, ...], GameReport] = {}  # on the last game to be studied
        self._studied: set[str] = set()  # games' ids, from when the work on each is begun
        self._context.games.finished.listen(lambda past: self._study([past]))
        self._context.downloads.arrived.listen(lambda _none: self.judge_recent())

    def judge_recent(self) -> None:
        """Study the games in the statistics' charts that a reload or an import left unjudged."""

        def work() -> Work:
            yield from self._context.games.read_ahead()
            past = self._context.games.past()
            recent = self._context.progress.balance.value.with_losses_of(past)
            unjudged = {each.id for each in recent if each.lost is None}
            self._study([game for game in past if game.id in unjudged and game.moves])

        self._context.tasks.in_slices(work())

    @intent("review")
    def review_last_round(self) -> None:
        self._open(self._context.table.state.match.number, OVERVIEW)

    @intent("review-at")
    def review_at(self, place: str) -> None:
        """`place` is a round's number and a step."""
        number, step = map(int, place.split())
        self._open(number, step)

    @intent("review-rival")
    def review_rival(self, index: str = "-1") -> None:
        """Show how one of the friends who sent a challenge played."""
        self._open(1, OVERVIEW, int(index))

    @intent("review-as")
    def review_as(self, seat: str) -> None:
        """Go on with the review from another person's seat."""
        from hearts.app.features.review.dialog import ReviewDialog

        dialogs = self._context.dialogs
        if isinstance(shown := dialogs.top, ReviewDialog) and self._board:
            self._session.turn_to(int(seat))
            place = shown.review.number, shown.review.step
            dialogs.replace((self._board, ReviewDialog(self._session, self._board, None, *place)))

    @intent("report")
    def report(self) -> None:
        from hearts.app.features.review.dialog import ReportDialog

        context, board = self._context, self._board
        if board and board.is_final:
            report = self._reports.get(board.rounds)
            context.with_coach(lambda: context.dialogs.open(ReportDialog(context, board, report)))

    @property
    def _board(self) -> Scoreboard | None:
        endings = self._context.dialogs.endings
        return next((each for each in endings if isinstance(each, Scoreboard)), None)

    def _open(self, number: int, step: int, as_rival: int | None = None) -> None:
        """`as_rival` is the index of the friend whose play is shown first."""

        def begin(board: Scoreboard) -> None:
            from hearts.app.features.review.dialog import ReviewDialog

            contest = board.activity.contest
            rival = contest.rival if as_rival is None else contest.rivals[as_rival]
            dialog = ReviewDialog(self._session, board, rival, number, step)
            self._context.dialogs.open(dialog)
            if as_rival is not None:
                dialog.show_rivals_way()

        if board := self._board:
            self._context.with_coach(lambda: begin(board))

    def _study(self, games: list[PastGame]) -> None:
        downloads = self._context.downloads

        def work() -> Work:
            from hearts.app.features.review.analyser import study

            for game in games:
                if game.id not in self._studied and downloads.has(coach_files(game.rules)):
                    self._studied.add(game.id)
                    yield from study(self._context, game, self._reports)

        # Only a game in the statistics is worth fetching the networks for.
        files = {
            name for each in games if each.kind is Kind.SOLO for name in coach_files(each.rules)
        }
        if games:
            downloads.need(sorted(files), lambda _is_ready: self._context.tasks.in_slices(work()))
