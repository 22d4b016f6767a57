"""What play with friends asks of the page."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol

from hearts.match.relay.post import Boxes


class Relay(Enum):
    """What is known of the site's relay."""

    UNKNOWN = auto()
    NONE = auto()
    OFFLINE = auto()  # the site did not answer, or not sensibly
    INSECURE = auto()  # it is `ws:`, which a page on HTTPS may not use
    READY = auto()


class LineState(Enum):
    """How a line stands, from worst to best. Whatever keeps it from opening, it goes on trying."""

    CLOSED = auto()
    REFUSED = auto()  # for its user name or password
    OPEN = auto()


class Line(Protocol):
    """A connection to each of the site's relays. It is open while any of them is."""

    def publish(self, topic: str, envelope: bytes) -> None:
        """Send a message, or drop it while there is no connection."""

    def reconnect(self) -> None:
        """Start afresh, for the connection may be dead without knowing it."""

    def close(self) -> None:
        """Stop for good, once what was published has gone."""


class Attention(Protocol):
    """The ways to reach someone who is not looking at the table."""

    @property
    def is_hidden(self) -> bool:
        """Whether the page is out of sight."""

    def show_title(self, title: str, is_turn: bool) -> None:
        """Name the page's tab, and mark its icon or not."""

    def vibrate(self) -> None:
        """Where the device can."""

    def stay_awake(self, is_wanted: bool) -> None:
        """Keep the screen on, where the browser can."""


class Network(Boxes, Protocol):
    """Only `attention` and `prepare` may be used until that has found the relay ready."""

    attention: Attention
    relay_hosts: dict[str, bool]  # by each one's name: whether it is the site's own

    def prepare(self, done: Callable[[Relay], None]) -> None:
        """Ask the site which relay it uses, and fetch its libraries. This connects to none."""

    def connect(
        self, topic: str, receive: Callable[[bytes], None], changed: Callable[[LineState], None]
    ) -> Line:
        """Listen on a topic. `changed` is told each time that this begins or ceases to work."""

    def link(self, fragment: str) -> str:
        """The game's address as other devices can reach it, with this fragment."""

    def qr_code(self, text: str) -> list[list[bool]]:
        """Whether each square is dark, by row."""
