"""Rows that open the menu's pages, and say how far the player has got with each."""

from hearts.app.features.daily.days import streak
from hearts.app.features.lessons.course import LESSONS
from hearts.app.features.puzzles import choosing
from hearts.app.storage.progress import Progress
from hearts.text.message import Text, _, ngettext, with_commas
from web.markup import Html, tag
from web.view.dialogs.menu_page import PAGES, streak_line
from web.view.dialogs.parts import button, icon


def page_button(page: str, note: Text | None, first: bool = False) -> Html:
    """A row that opens one of the pages."""
    title, opener = PAGES[page]
    label = icon(page), tag("b", title), " ", tag("span.note", note)
    return button(opener, label, "entry", first)


def progress_notes(progress: Progress, today: str, in_full: bool = False) -> dict[str, Text]:
    """By the page's name. In short, one that is not begun has no note."""
    dailies, puzzles = progress.dailies.value, progress.learning.value
    days, solved = streak(dailies, today), sum(attempt.is_solved for attempt in puzzles.attempts)
    learned = sum(lesson.name in puzzles.lessons for lesson in LESSONS)
    notes: dict[str, Text] = {"calendar": streak_line(days) if days else ""}
    if solved or in_full:
        notes["puzzles"] = ngettext("{count} solved", "{count} solved", solved)
    if learned or in_full:
        notes["lessons"] = _("{done} of {all}").format(done=learned, all=len(LESSONS))
    if in_full:
        played = ngettext("{count} played", "{count} played", len(dailies.by_day))
        notes["calendar"] = with_commas([played, notes["calendar"]])
    if in_full and puzzles.attempts:
        rating = _("rating {rating}").format(rating=choosing.rating_of(puzzles))
        notes["puzzles"] = with_commas([notes["puzzles"], rating])
    return notes
