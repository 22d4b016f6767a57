"""What the table gives out after every change. Storage, sound, speech and the screen listen."""

from enum import Enum, auto
from typing import NamedTuple

from hearts.app.table.state import TableState
from hearts.text.message import Text


class Change(Enum):
    """What has happened."""

    OPENED = auto()  # a position was shown at once
    DEALT = auto()
    POINTED = auto()  # the cursor moved, or a selected card was let go
    RAISED = auto()  # a card went up or down for the pass
    SELECTED = auto()  # a card was tapped, and another tap will play it
    REFUSED = auto()
    HINTED = auto()
    WARNED = auto()  # a card or a pass was held back, because it looks like a big mistake
    UNDONE = auto()
    PASSED = auto()  # by the player
    RECEIVED = auto()
    PLAYED = auto()  # by anyone
    TRICK_TAKEN = auto()
    WENT_ON = auto()  # to the next beat, with nothing more to tell
    CELEBRATED = auto()  # a moon's moment began, or the game's last
    ROUND_ENDED = auto()


# These come within a beat. Every other change begins one.
WITHIN_A_BEAT = (
    Change.POINTED,
    Change.RAISED,
    Change.SELECTED,
    Change.REFUSED,
    Change.HINTED,
    Change.WARNED,
)


class Event(NamedTuple):
    """A change, and the table just after it."""

    change: Change
    table: TableState
    refusal: Text = ""  # why the player cannot do what they asked
