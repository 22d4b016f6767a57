"""What the table needs from the world. The page provides these, and so do the tests."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from hearts.app.sounds import Sound

if TYPE_CHECKING:
    from hearts.app.state import AppState


class StorageError(Exception):
    """Storage is blocked or full."""


class Storage(Protocol):
    """Either method may raise StorageError."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None: ...


class Clock(Protocol):
    def after(self, milliseconds: float, action: Callable[[], None]) -> None: ...

    def now(self) -> int:
        """Seconds since 1970."""

    def today(self) -> str:
        """The local date, as in 2031-05-17."""


class Screen(Protocol):
    def show(self, state: "AppState") -> None: ...

    def announce(self, text: str) -> None:
        """Say something to a screen reader."""


class Speaker(Protocol):
    def play(self, sound: Sound) -> None: ...


class Site(Protocol):
    """The page's address, its files, and the page that may embed it."""

    def drop_parameter(self, name: str) -> None: ...

    def link(self, parameters: dict[str, str]) -> str:
        """The page's address with these parameters and no others."""

    def tell_host(self, message: dict[str, object]) -> None: ...

    def fetch(self, name: str, done: Callable[[bytes | None], None]) -> None:
        """Get one of the site's own files, or None if it cannot be had."""


class Ports(NamedTuple):
    storage: Storage
    clock: Clock
    screen: Screen
    speaker: Speaker
    site: Site
