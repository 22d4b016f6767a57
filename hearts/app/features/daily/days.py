"""Dates: which deal is a day's, the streak, and a month's days. Each is text, as in 2031-05-17."""

from datetime import date, timedelta

from hearts.app.core.days import shifted
from hearts.app.play.challenge import DAILY_PREFIX, day_of
from hearts.app.storage.progress import DailyResults
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.rules import QUICK

WEEK = 7
# The regions whose week does not begin on Monday, by its first day. From the Unicode CLDR.
_WEEK_STARTS = {
    4: "MV",
    5: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    6: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM "
    "MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}


def first_weekday(region: str) -> int:
    """Where a region's week begins, from 0 for Monday."""
    return next((day for day, regions in _WEEK_STARTS.items() if region in regions.split()), 0)


def daily_game(day: str) -> Game:
    return Game.start(DAILY_PREFIX + day, Level.HARD, QUICK)


def day_to_count(game: Game, today: str) -> str:
    """A friend's today may be this player's tomorrow, but a later day is no daily yet."""
    day = day_of(game)
    return day if day <= shifted(today, 1) else ""


def streak(results: DailyResults, today: str) -> int:
    """The days in a row that were played on time. Today's may be still to come."""

    def counts(day: str) -> bool:
        return day in results.by_day and results.by_day[day].is_on_time

    last, length = today if counts(today) else shifted(today, -1), 0
    while counts(shifted(last, -length)):
        length += 1
    dropped, run = results.earlier_streak
    return length + (run if dropped == shifted(last, -length) else 0)


def month(today: str, months_back: int, week_start: int) -> list[str | None]:
    """A month's days, after a None for each day of its first week that is not in it."""
    now = date.fromisoformat(today)
    year, index = divmod(12 * now.year + now.month - 1 - months_back, 12)
    first = date(year, index + 1, 1)
    days = (first + timedelta(number) for number in range(31))
    blanks = [None] * ((first.weekday() - week_start) % WEEK)
    return [*blanks, *(d.isoformat() for d in days if d.month == first.month)]
