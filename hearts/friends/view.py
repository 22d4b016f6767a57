"""What one person may know of a table of friends. Seats are numbered from theirs, which is 0."""

from enum import StrEnum, auto
from typing import NamedTuple

from hearts.engine.level import Level
from hearts.engine.rules import STANDARD, Rules
from hearts.match.view import MatchView


class Standing(StrEnum):
    """Where someone stands with a table."""

    WELCOME = auto()  # they have only looked, and may join
    WAITING = auto()  # for the host to give them a seat
    SEATED = auto()
    FULL = auto()
    ENDED = auto()


class Remark(StrEnum):
    """All that can be said at the table."""

    HELLO = auto()
    WELL_PLAYED = auto()
    OUCH = auto()
    SORRY = auto()
    THANKS = auto()
    ONE_MOMENT = auto()


class Presence(StrEnum):
    """Who plays a seat."""

    COMPUTER = auto()
    HERE = auto()
    AWAY = auto()
    COVERED = auto()  # away, and the computer plays until they return


class Sitter(NamedTuple):
    """One seat, as everyone sees it."""

    presence: Presence = Presence.COMPUTER
    name: str = ""
    face: str = ""
    remark: Remark | None = None  # the latest
    remarks: int = 0  # how many so far

    @property
    def is_person(self) -> bool:
        """Whether the seat is a person's, here or not."""
        return self.presence is not Presence.COMPUTER


class RoomView(NamedTuple):
    """Only someone who is seated gets more than their standing, the host's name and the rules."""

    standing: Standing
    level: Level = Level.NORMAL
    rules: Rules = STANDARD
    sitters: tuple[Sitter, ...] = (Sitter(),) * 4
    place: int = 0  # the viewer's seat, counted from the host's
    game_id: str = ""  # empty until the first deal; it says nothing of the cards
    match: MatchView | None = None
    finished: tuple[str, ...] = ()  # from `pack_open_round`, with the seats counted from the host's
    missed: tuple[str, ...] = ()  # if the last game ended without the viewer: its id and its rounds

    @property
    def host(self) -> int:
        """The host's seat."""
        return -self.place % 4

    @property
    def step(self) -> str:
        """The moment of the game that a move would answer. Passes share one, and so do readies."""
        if self.match is None:
            return ""
        stage = "pass" if self.match.round.is_passing else len(self.match.round.plays)
        return f"{self.game_id} {self.match.number} {stage}"
