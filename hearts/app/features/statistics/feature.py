"""Shows, exports, imports and resets the statistics."""

from collections.abc import Callable

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import intent
from hearts.app.features.statistics.figures import Statistics
from hearts.app.play.context import Context
from hearts.app.play.revisit import Revisit
from hearts.app.play.session import Feature, Session
from hearts.app.storage.balance import OpeningBalance
from hearts.text.message import Message

GAMES_AT_FIRST, GAMES_AT_A_PRESS = 5, 50


class StatisticsFeature(Feature):
    """`judge_recent` has the coach look at any recent game that it has yet to."""

    def __init__(self, session: Session, judge_recent: Callable[[], None]) -> None:
        super().__init__(session)
        self._judge_recent = judge_recent
        self._figures: Statistics | None = None
        self._context.games.changed.listen(self._forget_figures)
        self._context.progress.balance.changed.listen(self._forget_figures)

    @property
    def figures(self) -> Statistics:
        """They are worked out when they are wanted, and again after any change."""
        if self._figures is None:
            context = self._context
            self._figures = Statistics(context.progress.balance.value, context.games.past())
        return self._figures

    @intent("record")
    def open(self) -> None:
        """Another frame may have finished a game since the last look."""
        self._forget_figures(None)
        self._judge_recent()
        self._context.dialogs.open(StatisticsDialog(self._context, self))

    @intent("reset")
    def ask_before_reset(self) -> None:
        self._context.dialogs.open(ResetDialog(self._context))

    @intent("past-game")
    def revisit(self, which: str) -> None:
        """Open a game at its last scoreboard. `which` is its id, and after a space, a seat."""
        game_id, _space, seat = which.rpartition(" ")
        if past := self._context.games.find_past(game_id):
            # Friends are not left for it.
            is_nested = self._session.base.policy.is_with_friends
            page = None if is_nested else StatisticsDialog(self._context, self)
            self._session.begin(Revisit(self._context, past, int(seat), page))

    @intent("export")
    def export(self) -> None:
        from hearts.app.features.statistics.transfer import exported

        context = self._context
        context.site.save_file(f"hearts-record-{context.clock.today()}.json", exported(context))

    @intent("import-file")
    def import_file(self, data: bytes) -> Message:
        """Add an exported record to this browser's."""
        from hearts.app.features.statistics.transfer import take_in

        reply = take_in(self._context, data)
        self._judge_recent()
        return reply

    def _forget_figures(self, _news: None) -> None:
        self._figures = None


class StatisticsDialog(Dialog):
    """All that the player has played."""

    name = "record"

    def __init__(self, context: Context, statistics: StatisticsFeature) -> None:
        self.statistics, self.progress = statistics, context.progress
        self.today, self.is_in_safari = context.clock.today(), context.site.is_in_safari
        self.shows_levels, self.games_shown = False, GAMES_AT_FIRST

    @intent("levels")
    def toggle_levels(self) -> None:
        self.shows_levels = not self.shows_levels

    @intent("earlier-games")
    def show_earlier_games(self) -> None:
        self.games_shown += GAMES_AT_A_PRESS


class ResetDialog(Dialog):
    """Asks before the statistics are cleared."""

    name = "reset"
    is_overlay = True

    def __init__(self, context: Context) -> None:
        self._context = context

    @intent("confirm-reset")
    def confirm(self) -> None:
        """Forget the games. Lessons, puzzles, dailies and standings stay."""
        self._context.progress.balance.change(lambda _balance: OpeningBalance())
        self._context.games.clear_past()
        self._context.dialogs.close()
