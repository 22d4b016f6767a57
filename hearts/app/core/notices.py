"""Messages about the page and not the game: storage, the address, a download."""

from hearts.signals import Signal
from hearts.text.message import Text, sentences


class Notices:
    """Each is spoken once, and shown until the player has had a turn to read it."""

    def __init__(self) -> None:
        self.added = Signal[Text]()
        self.withdrawn = Signal[Text]()
        self._has_been_seen: dict[Text, bool] = {}

    @property
    def text(self) -> Text:
        return sentences(self._has_been_seen)

    @property
    def unseen(self) -> Text:
        """Those that the player has had no turn to read."""
        return sentences(notice for notice, seen in self._has_been_seen.items() if not seen)

    def add(self, notice: Text) -> None:
        """Show a notice, unless it is on show."""
        if notice not in self._has_been_seen:
            self._has_been_seen[notice] = False
            self.added.emit(notice)

    def withdraw(self, notice: Text) -> None:
        """Take away a notice that is no longer true."""
        if self._has_been_seen.pop(notice, None) is not None:
            self.withdrawn.emit(notice)

    def mark_seen(self) -> None:
        """The table waits for the player, with the notices in view."""
        self._has_been_seen = dict.fromkeys(self._has_been_seen, True)

    def drop_seen(self) -> None:
        """The player has moved on."""
        self._has_been_seen = {
            notice: False for notice, seen in self._has_been_seen.items() if not seen
        }
