"""Finds the game for a day or a challenge, and begins it."""

from hearts.app.core.days import is_day
from hearts.app.core.intents import intent
from hearts.app.features.daily import days
from hearts.app.features.daily.attempts import Attempt, against, first_attempt, unfinished
from hearts.app.features.daily.calendar import CalendarDialog, DayDialog, OwnLinkDialog
from hearts.app.features.daily.daily import TODAYS, Daily
from hearts.app.play.challenge import FAULTS, Challenge, day_of
from hearts.app.play.session import Feature
from hearts.app.storage.saved_games import Kind, OpenGame
from hearts.engine.game import Game
from hearts.engine.packing import pack_game
from hearts.engine.rules import QUICK
from hearts.errors import ParseError
from hearts.match.view import PLAYER
from hearts.text.message import Message


class DailyFeature(Feature):
    """A game that is saved goes on, and one that is finished shows its result."""

    @intent("calendar")
    def open_calendar(self) -> None:
        self._context.dialogs.open(CalendarDialog(self._context))

    @intent("daily")
    def play_day(self, day: str = "") -> None:
        """Play a day's daily, by default today's, or show its result."""
        context, is_named = self._context, bool(day)
        day = day or context.clock.today()
        start, result = days.daily_game(day), context.progress.dailies.value.by_day.get(day)
        if day > context.clock.today() and not result:
            return
        first = first_attempt(context, start)
        is_kept = bool(first and first.is_over)
        if result and (is_named or not is_kept):
            context.dialogs.open(DayDialog(day, result, is_kept))
        else:
            self._begin(first or unfinished(context, start, Attempt.FIRST))

    @intent("daily-scores")
    def show_scores(self, day: str) -> None:
        """Open a finished day at its last scoreboard."""
        if first := first_attempt(self._context, days.daily_game(day)):
            self._begin(first)

    @intent("daily-again")
    def play_again(self, day: str) -> None:
        """Play a finished day again. The new result does not count."""
        self._begin(unfinished(self._context, days.daily_game(day), Attempt.AGAIN))

    @intent("challenge")
    def accept(self, code: str) -> Message | None:
        """Play a friend's cards, or if they are finished, show the two results."""
        try:
            sent = Challenge.load(code)
        except ParseError as error:
            return FAULTS[error.cause]
        context, start = self._context, Game.start(sent.game.deal, sent.game.level, QUICK)
        first = first_attempt(context, start)
        if self._is_own(sent) and not (first and sent.dump() in first.challenges):
            guests = against(unfinished(context, start, Attempt.GUEST), sent)
            context.dialogs.open(
                OwnLinkDialog(sent.game.totals[PLAYER], lambda: self._begin(guests))
            )
        elif first is None and day_of(start) in context.progress.dailies.value.by_day:
            self._begin(against(unfinished(context, start, Attempt.AGAIN), sent))
        else:
            self._begin(against(first or unfinished(context, start, Attempt.FIRST), sent))
        return None

    @intent("resume-daily")
    def resume(self, bookmark: str) -> None:
        """A bookmark is an open game's id, or stands for a day that was only looked at."""
        if bookmark == TODAYS or is_day(bookmark):
            self.play_day(bookmark.removeprefix(TODAYS))
        elif saved := self._context.games.find(Kind.DAILY, bookmark):
            self._begin(saved)

    def catch_up(self) -> None:
        """Another frame may have played on in this daily, or the night passed with it untouched."""
        daily, context = self._session.activity, self._context
        if not isinstance(daily, Daily) or context.dialogs.stack != context.dialogs.endings:
            return
        if context.games.is_overtaken(daily.saved):
            self.resume(daily.saved.id)
        elif daily.bookmark == TODAYS and daily.contest.day != context.clock.today():
            self.play_day()

    def _begin(self, saved: OpenGame) -> None:
        """A finished game is among the past ones, so it stays open only for its rivals' sake."""
        for other in self._context.games.open_games(Kind.DAILY):
            has_rivals = other.challenges and not Attempt.GUEST.is_that_of(other)
            if other.is_over and other.id != saved.id and not has_rivals:
                self._context.games.forget(other)
        self._session.begin(Daily(self._context, saved))

    def _is_own(self, sent: Challenge) -> bool:
        """A friend can make the very same moves, but would hardly have the same name too."""
        context, moves = self._context, (sent.game.deal, pack_game(sent.game))
        is_same = any((past.deal, past.moves) == moves for past in context.games.past())
        is_named_so = sent.name in ("", context.settings.stored.names[PLAYER])
        was_sent = sent.dump().rpartition(".")[2] in context.progress.played.value.sent
        return (is_same and is_named_so) or was_sent
