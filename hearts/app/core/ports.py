"""What the app asks of the world. The page provides these, and so do the tests."""

from collections.abc import Callable
from typing import Protocol


class StorageError(Exception):
    """Storage is blocked or full."""


class Storage(Protocol):
    """Text by key. Any method may raise StorageError."""

    def read(self, key: str) -> str | None:
        """The text at `key`, if there is any."""

    def write(self, key: str, text: str) -> None:
        """Put `text` at `key`."""

    def remove(self, key: str) -> None:
        """Delete `key`."""

    def keys(self) -> list[str]:
        """All that there are."""


class Clock(Protocol):
    """Timers and the date."""

    def after(self, milliseconds: float, action: Callable[[], None]) -> None:
        """Do `action` later, in a task of its own."""

    def now(self) -> int:
        """Seconds since 1970."""

    def milliseconds(self) -> float:
        """Since the page opened, on the scale of its events' times."""

    def today(self) -> str:
        """The local date, as in 2031-05-17."""


class Site(Protocol):
    """The page's address, its files, and the ways out of it."""

    is_framed: bool  # whether another page embeds the game
    frame: str  # tells this embedded game from the others; empty for the usual one
    is_in_safari: bool  # and not on the Home Screen, so saves go after a week without a visit
    is_on_web: bool  # False for a file on disk, whose address is no use to anyone else
    can_share: bool  # whether the system has a share sheet
    languages: dict[str, str]  # each one's name for itself, by its tag
    language: str  # the tag of the one that the page started in

    @property
    def region(self) -> str:
        """The reader's, such as "US"."""

    def catalogue(self) -> bytes | None:
        """That language's compiled translations. None for English, or if the download failed."""

    @property
    def address(self) -> str:
        """The page's, as it is now."""

    def parse_query(self, query: str) -> dict[str, str]:
        """The parameters in a text such as `deal=a+b&level=hard`."""

    def set_address(self, parameters: dict[str, str], keeps_fragment: bool) -> None:
        """Give the page's address just these parameters, without loading anything."""

    def link(self, parameters: dict[str, str]) -> str:
        """The page's address with just these parameters. Off the web, they alone: a deal code."""

    def tell_embedder(self, message: dict[str, object]) -> None:
        """Post a message to the page that embeds the game, if one does."""

    def fetch(self, name: str, done: Callable[[bytes | None], None], afresh: bool) -> None:
        """Get one of the site's own files, or None. `afresh` passes over any cached copy."""

    def add_code(self, archive: bytes) -> None:
        """Make the modules in one of the site's zips importable."""

    def copy(self, text: str) -> bool:
        """Put text on the clipboard, and say whether that worked."""

    def share(self, text: str) -> None:
        """Hand text to the system's share sheet."""

    def save_file(self, name: str, text: str) -> None:
        """Offer the player a file to download."""
