"""A device's connection to the referee. Nothing above it knows where the referee is."""

from collections.abc import Callable
from contextlib import suppress

from hearts.ai import Player
from hearts.errors import IllegalMoveError
from hearts.match.match import Match
from hearts.match.moves import Move
from hearts.match.people import HOST_DEVICE
from hearts.match.talk import Saying
from hearts.match.view import DeviceView
from hearts.signals import Signal


class Connection:
    """`changed` signals a new view, or news of the line."""

    view: DeviceView
    match: Match | None = None  # if the referee is on this device
    is_host_silent = is_other_release = False

    def __init__(self) -> None:
        self.changed = Signal[None]()

    def send(self, seat: int, move: Move) -> None:
        """Make a move. If the referee takes it, a new view follows."""
        raise NotImplementedError

    def say(self, said: Saying) -> None:
        raise NotImplementedError

    def update(self) -> None:
        """Give out the view again. If the match is here, it may have been changed."""
        self.changed.emit(None)

    def close(self) -> None:
        """Make no more moves."""


class LocalConnection(Connection):
    """`computer` gives its player, or None until that is ready. `soon` runs a task later."""

    match: Match

    def __init__(
        self,
        match: Match,
        computer: Callable[[], Player | None],
        soon: Callable[[Callable[[], None]], None],
    ) -> None:
        super().__init__()
        self.match, self._computer, self._soon = match, computer, soon
        match.settle()
        self.view = match.view(HOST_DEVICE)

    def send(self, seat: int, move: Move) -> None:
        """A second press of the same button is no fault."""
        with suppress(IllegalMoveError):
            self.match.take(HOST_DEVICE, seat, move)
        self.update()

    def say(self, said: Saying) -> None:
        self.match.say(HOST_DEVICE, said)
        self.update()

    def update(self) -> None:
        """The computer moves in a task of its own, so that it does not hold up a person's card."""
        self.match.settle()
        self.tell()
        self._soon(self.play_computer)

    def play_computer(self) -> None:
        """Make the computer's moves until it is a person's turn."""
        if (player := self._computer()) and self.match.play_computer(player):
            self.tell()

    def tell(self) -> None:
        """Give out the match as it now stands."""
        self.view = self.match.view(HOST_DEVICE)
        self.changed.emit(None)

    def close(self) -> None:
        """The computer stops too."""
        self._computer = lambda: None
