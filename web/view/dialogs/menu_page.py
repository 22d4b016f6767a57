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
from hearts.text.message import Message, _, ngettext
from web.markup import Child, Html, tag
from web.view.dialogs.parts import Focus, close_button, frame, heading, round_button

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


def menu_page(page: Dialog, body: Child, foot: Child = None, focus: Focus = "body") -> list[Html]:
    """One of the menu's pages, with a way back to it."""
    title, _opener = PAGES[page.name]
    back = round_button(HelpFeature.open_menu, "onward", _("Menu"), "round.earlier")
    head = tag("div.head.paged", back, heading(title), close_button())
    return frame(title, body, foot, focus, head=head)


def streak_line(days: int) -> Message:
    """As in "3 days in a row"."""
    return ngettext("{count} day in a row", "{count} days in a row", days)
