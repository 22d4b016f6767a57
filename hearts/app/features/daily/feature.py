"""Finds the game for a day or a challenge, and begins it."""

from contextlib import suppress

from hearts.app.core.ids import new_id
from hearts.app.core.intents import handles
from hearts.app.core.progress import is_day
from hearts.app.features.daily import days
from hearts.app.features.daily.calendar import CalendarDialog, DayDialog, OwnLinkDialog
from hearts.app.features.daily.daily import TODAYS, Daily
from hearts.app.features.daily.results import DailyResults
from hearts.app.features.daily.saved import Entry, SavedDailies, Sitting, name_of
from hearts.app.play.challenge import FAULTS, Challenge
from hearts.app.play.context import Context, Feature
from hearts.app.play.endings import day_of
from hearts.app.play.history import History
from hearts.app.play.saved_game import SavedGame
from hearts.app.play.sent import SentLinks
from hearts.engine.game import Game
from hearts.engine.packing import pack_game
from hearts.engine.rules import QUICK
from hearts.errors import ParseError
from hearts.match.view import PLAYER
from hearts.text.message import Message


class DailyFeature(Feature):
    """A game that is saved goes on, and one that is finished shows its result."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._entries = SavedDailies(context.store, context.notices)
        context.tabs.looked_at.listen(self._catch_up)

    @handles("calendar")
    def _open_calendar(self) -> None:
        self._context.dialogs.open(CalendarDialog(self._context, self._entries))

    @handles("daily")
    def _play_day(self, day: str = "") -> None:
        """By default today's."""
        today, is_named = self._context.clock.today(), bool(day)
        if (day := day or today) > today:
            return
        start, result = days.daily_game(day), self._context.progress[DailyResults].by_day.get(day)
        first = self._first_play(start)
        if result and (is_named or not (first and first.is_over)):
            self._context.dialogs.open(DayDialog(day, result, bool(first and first.is_over)))
        else:
            self._begin(first or self._fresh(start, Sitting.FIRST))

    @handles("daily-scores")
    def _show_scores(self, day: str) -> None:
        if first := self._first_play(days.daily_game(day)):
            self._begin(first)

    @handles("daily-again")
    def _play_again(self, day: str) -> None:
        self._begin(self._unfinished(days.daily_game(day), Sitting.AGAIN))

    @handles("challenge")
    def _accept(self, code: str) -> Message | None:
        try:
            sent = Challenge.load(code)
        except ParseError as error:
            return FAULTS[error.cause]
        start = Game.start(sent.game.deal, sent.game.level, QUICK)
        first = self._first_play(start)
        if self._is_own(sent) and not (first and sent.dump() in first.challenges):
            guests = self._unfinished(start, Sitting.GUEST).against(sent)
            total = sent.game.totals[PLAYER]
            self._context.dialogs.open(OwnLinkDialog(total, lambda: self._begin(guests)))
        elif first is None and day_of(start) in self._context.progress[DailyResults].by_day:
            self._begin(self._unfinished(start, Sitting.AGAIN).against(sent))
        else:
            self._begin((first or self._fresh(start, Sitting.FIRST)).against(sent))
        return None

    @handles("resume-daily")
    def _resume(self, bookmark: str) -> None:
        """A bookmark is a saved game's name, or stands for a day that was only looked at."""
        if bookmark == TODAYS or is_day(bookmark):
            self._play_day(bookmark.removeprefix(TODAYS))
        elif entry := self._entries.by_name.get(bookmark):
            self._begin(entry)

    def _catch_up(self, _news: None) -> None:
        """Another frame may have played on in this daily, or the night passed with it untouched."""
        daily, context = self._context.session.activity, self._context
        if not isinstance(daily, Daily) or context.dialogs.stack != context.dialogs.endings:
            return
        if further := daily.overtaken_by():
            self._begin(further)
        elif daily.bookmark == TODAYS and day_of(context.session.game) != context.clock.today():
            self._play_day()

    def _begin(self, entry: Entry) -> None:
        self._context.session.begin(Daily(self._context, self._entries, entry))

    def _first_play(self, start: Game) -> Entry | None:
        """Under way or finished. It may have been the player's own game, or another browser's."""
        if saved := self._saved(start, Sitting.FIRST):
            return saved
        result = self._context.progress[DailyResults].by_day.get(day_of(start))
        for past in self._context.progress[History].games:
            # Of a daily, only the finish that is the day's result.
            counts = not day_of(start) or (result and day_of(past) and past.total == result.total)
            if counts and (past.deal, past.level, past.rules) == (start.deal, start.level, QUICK):
                return Entry(name_of(start), past.saved().dump(), is_over=True)
        return None

    def _is_own(self, sent: Challenge) -> bool:
        """A friend can make the very same moves, but would hardly have the same name too."""
        context, moves = self._context, (sent.game.deal, pack_game(sent.game))
        is_same = any((past.deal, past.moves) == moves for past in context.progress[History].games)
        is_named_so = sent.name in ("", context.settings.stored.names[PLAYER])
        return (is_same and is_named_so) or context.progress[SentLinks].has(sent.dump())

    def _unfinished(self, start: Game, sitting: Sitting) -> Entry:
        saved = self._saved(start, sitting)
        return saved if saved and not saved.is_over else self._fresh(start, sitting)

    def _saved(self, start: Game, sitting: Sitting) -> Entry | None:
        """One that cannot be replayed is passed over."""
        if entry := self._entries.by_name.get(name_of(start, sitting)):
            with suppress(ParseError):
                if name_of(SavedGame.load(entry.saved).game, sitting) == entry.name:
                    return entry
        return None

    def _fresh(self, start: Game, sitting: Sitting) -> Entry:
        is_replay = sitting is Sitting.AGAIN
        saved = SavedGame(new_id(), start, is_known=is_replay)
        return Entry(name_of(start, sitting), saved.dump(), is_replay=is_replay)
