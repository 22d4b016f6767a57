"""How far the player has got with the daily game, the puzzles and the lessons."""

from hearts.app.features.daily.days import streak
from hearts.app.features.lessons.course import LESSONS
from hearts.app.features.puzzles import choosing
from hearts.app.storage.progress import Progress
from hearts.text.message import Text, _, ngettext, with_commas
from web.view.dialogs.menu_page import streak_line


def progress_notes(progress: Progress, today: str, in_full: bool = False) -> dict[str, Text]:
    """By the page's name. In short, one that is not begun has no note."""
    dailies, puzzles = progress.dailies.value, progress.learning.value
    days, played = streak(dailies, today), len(dailies.by_day)
    solved = sum(attempt.is_solved for attempt in puzzles.attempts)
    learned = sum(lesson.name in puzzles.lessons for lesson in LESSONS)
    notes: dict[str, Text] = {
        "calendar": streak_line(days) if days else "",
        "puzzles": ngettext("{count} solved", "{count} solved", solved),
        "lessons": _("{done} of {all}").format(done=learned, all=len(LESSONS)),
    }
    if not in_full:
        return {
            page: note
            for (page, note), count in zip(notes.items(), (days, solved, learned), strict=True)
            if count
        }
    rating = (
        _("rating {rating}").format(rating=choosing.rating_of(puzzles)) if puzzles.attempts else ""
    )
    return notes | {
        "calendar": with_commas(
            [ngettext("{count} played", "{count} played", played), notes["calendar"]]
        ),
        "puzzles": with_commas([notes["puzzles"], rating]),
    }
