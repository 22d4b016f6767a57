"""The frame that the menu's pages share."""

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import Intent
from hearts.app.features.daily.feature import DailyFeature
from hearts.app.features.friends.feature import FriendsFeature
from hearts.app.features.help.feature import HelpFeature
from hearts.app.features.lessons.feature import LessonsFeature
from hearts.app.features.puzzles.feature import PuzzlesFeature
from hearts.app.features.statistics.feature import StatisticsFeature
from hearts.app.settings.feature import SettingsFeature
from hearts.text.message import Message, Text, _, ngettext
from web.markup import Child, Html, symbol, tag
from web.view.dialogs.parts import button, close_button, heading, round_button, scrolling

# By the dialog's name: its title, and the intent that opens it.
PAGES: dict[str, tuple[Message, Intent]] = {
    "friends": (_("Play with friends"), FriendsFeature.offer),
    "settings": (_("Settings"), SettingsFeature.open),
    "record": (_("Statistics"), StatisticsFeature.open),
    "calendar": (_("Daily game"), DailyFeature.open_calendar),
    "puzzles": (_("Puzzles"), PuzzlesFeature.open),
    "lessons": (_("Lessons"), LessonsFeature.open),
}
CARDS_SEEN = _("cards seen before")


def menu_page(page: Dialog, body: Child, footer: Child = None, first: bool = True) -> list[Html]:
    """One of the menu's pages. Without `first`, a control of its own gets the focus."""
    back = round_button(HelpFeature.open_menu, "onward", _("Menu"), "round.earlier")
    head = tag("div.head.paged", back, heading(PAGES[page.name][0]), close_button())
    return [
        head,
        scrolling(body, PAGES[page.name][0], first),
        *([tag("div.foot", footer)] if footer else []),
    ]


def page_button(page: str, note: Text | None, first: bool = False) -> Html:
    """A row that opens one of the pages."""
    label = symbol(f"icon-{page}"), tag("b", PAGES[page][0]), " ", tag("span.note", note)
    return button(PAGES[page][1], label, "entry", first)


def streak_line(days: int) -> Message:
    """As in "3 days in a row"."""
    return ngettext("{count} day in a row", "{count} days in a row", days)


def points(total: int) -> Message:
    """As in "3 points"."""
    return ngettext("{count} point", "{count} points", total)
