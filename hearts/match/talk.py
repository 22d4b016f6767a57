"""What people say at the table."""

from enum import StrEnum, auto
from typing import NamedTuple

from hearts.text.names import printable

MAX_TYPED = 60  # characters
LINES_KEPT = 6


class Remark(StrEnum):
    """One press says it, and each listener gets it in their own language."""

    HELLO = auto()
    WELL_PLAYED = auto()
    OUCH = auto()
    SORRY = auto()
    THANKS = auto()
    ONE_MOMENT = auto()


class Saying(NamedTuple):
    """A remark, a typed line, or the host's nudge."""

    id: str
    seat: int | None = None  # the speaker's; a watcher has none
    remark: Remark | None = None
    typed: str = ""
    nudged: int | None = None  # a seat
    name: str = ""  # the speaker's, which the referee fills in


def tidy_line(text: str) -> str:
    """A line as typed, made printable and cut to length."""
    return printable(text)[:MAX_TYPED].strip()
