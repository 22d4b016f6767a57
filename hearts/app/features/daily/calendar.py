"""The calendar of dailies, a finished day, and the player's own link."""

from collections.abc import Callable

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import intent
from hearts.app.features.daily import days
from hearts.app.features.daily.attempts import Attempt
from hearts.app.play.challenge import Challenge
from hearts.app.play.context import Context
from hearts.app.storage.progress import DailyResult, DailyResults
from hearts.app.storage.saved_games import Kind

MONTHS_KEPT = 48  # how far back it goes


class CalendarDialog(Dialog):
    """A month of results, and the challenges that are not finished."""

    name = "calendar"

    def __init__(self, context: Context) -> None:
        self.today, self.months_back = context.clock.today, 0
        self._progress, self.week_start = context.progress, days.first_weekday(context.site.region)
        games = [each for each in context.games.open_games(Kind.DAILY) if not each.is_over]
        self._begun = {each.id for each in games if each.is_begun}
        # The last rival's name, by the game's id.
        self.challenges = {
            each.id: Challenge.name_in(each.challenges[-1])
            for each in games
            if each.challenges and not Attempt.GUEST.is_that_of(each)
        }

    @property
    def results(self) -> DailyResults:
        """A day's par may come while the calendar is open."""
        return self._progress.dailies.value

    def is_half_played(self, day: str) -> bool:
        """Whether this day's daily has been begun, and not finished."""
        return bool(self._begun) and Attempt.FIRST.id_for(days.daily_game(day)) in self._begun

    @intent("turn-month")
    def turn_month(self, by: str) -> None:
        """By 1 for later, or -1 for earlier."""
        self.months_back = min(max(self.months_back - int(by), 0), MONTHS_KEPT)


class DayDialog(Dialog):
    """A finished day's result. Its game can be looked at while that `is_kept`."""

    name = "day"
    is_overlay = True

    def __init__(self, day: str, result: DailyResult, is_kept: bool) -> None:
        self.day, self.result, self.is_kept = day, result, is_kept


class OwnLinkDialog(Dialog):
    """Says that a challenge is the player's own, and lets someone else take it up here."""

    name = "own-link"

    def __init__(self, total: int, hand_over: Callable[[], None]) -> None:
        self.total, self._hand_over = total, hand_over

    @intent("let-guest-play")
    def let_guest_play(self) -> None:
        self._hand_over()
