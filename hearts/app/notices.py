"""Messages about the page and not the game: storage, the address, a download."""

from hearts.app.ports import Screen


class Notices:
    """Each is spoken once, and shown until the player has had a turn to read it."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._has_been_seen: dict[str, bool] = {}

    @property
    def text(self) -> str:
        return " ".join(self._has_been_seen)

    def add(self, text: str) -> None:
        if text not in self._has_been_seen:
            self._has_been_seen[text] = False
            self._screen.announce(text)

    def withdraw(self, text: str) -> None:
        self._has_been_seen.pop(text, None)

    def mark_seen(self) -> None:
        self._has_been_seen = dict.fromkeys(self._has_been_seen, True)

    def drop_seen(self) -> None:
        self._has_been_seen = {
            text: False for text, seen in self._has_been_seen.items() if not seen
        }
