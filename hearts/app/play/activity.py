"""What the table can be used for: the player's own game, or a side activity such as a lesson."""

from typing import NamedTuple

from hearts.ai import Player
from hearts.app.core.dialogs import Dialog
from hearts.app.table.events import Event
from hearts.app.table.script import Script
from hearts.app.table.state import TableState
from hearts.coach.review import Rival
from hearts.engine.cards import Cards
from hearts.engine.game import Game
from hearts.engine.round import Round
from hearts.match.moves import Connection, Ready
from hearts.text.message import Names, Text, _


class Title(NamedTuple):
    """An activity's two lines in the table's corner. An empty one keeps the game's own."""

    name: Text = ""
    detail: Text = ""
    opens: str = "this-game"  # the action that a press on them sends


class Guide(NamedTuple):
    """What a lesson or a puzzle says now. While it has a button, the table waits for that."""

    text: Text
    marked: Cards = ()  # the cards in question
    button: Text = ""
    play_on: Text = ""  # a second button
    covers_hand: bool = False  # only a press of its own button lifts the cover


class Company(NamedTuple):
    """What the table shows of the people at it. The tuples are by seat."""

    names: Names
    faces: tuple[str, ...]
    bubbles: tuple[Text, ...] = ("",) * 4  # what each has just said
    away: tuple[int, ...] = ()
    news: Text = ""  # of a lost connection, or of someone who wants a seat
    offer: tuple[str, Text] | None = None  # a button for that: its action and its label
    can_talk: bool = False
    covered: tuple[int, ...] = ()  # of those who are away, the ones that the computer plays for
    first_column: int = 0  # of the scoreboard, which keeps its order as a shared device goes round


class StartPosition(NamedTuple):
    """A position to put on the table."""

    game: Game
    raised: Cards = ()
    greeting: Text = ""  # shown and spoken
    is_dealt: bool = False  # the cards fly in


class Ending(Dialog):
    """What a finished round shows. Its `continue` button goes where the activity says."""

    is_ending = ignores_back = True

    def spoken(self, table: TableState) -> Text:
        """What a screen reader says as it comes up."""
        return ""


class Exit(NamedTuple):
    """The activity is over. What it was begun from comes back, under this dialog if it has one."""

    dialog: Dialog | None = None


# Where a button leads: to the next round, to another position, or out. With None, play goes on.
NextStep = Ready | StartPosition | Exit | None


class Activity(Script):
    """Says where play starts, what help it allows, what is kept, and what its end shows."""

    name: str  # the table's `data-activity`
    title = Title()
    exit_label: Text = _("Back to my game")  # the player's own game has none
    is_nested = False  # it returns to the activity and the dialogs that it was begun from
    is_aside = False  # so does its way out, which otherwise leads to the player's own game
    allows_help = True  # hints, undo and warnings
    undo_limit: Round | None = None
    knows_breaking = True  # or else the table does not speak of hearts being broken
    shows_every_trick = False  # in the look back
    opponent: Player | None = None  # in place of the level's
    rival: Rival | None = None
    company: Company | None = None
    connection: Connection | None = None  # to a referee of its own, and not of the start position
    # To outlast a reload, an activity says here where it is. The action `resume-NAME` is then
    # sent with this value at the next start.
    bookmark: str | None = None

    def start_position(self) -> StartPosition:
        """Where play starts, or goes on from."""
        raise NotImplementedError

    def hear(self, event: Event, game: Game) -> None:
        """Save or count what has happened. `game` is as far as the table has shown it."""

    def stalled(self) -> NextStep:
        """Where to go when another seat's move is due and has not come."""
        return None

    def left(self) -> None:
        """Another activity has taken the table for good."""

    def guide(self, table: TableState) -> Guide | None:
        """What it has to say now, in place of the table's usual prompt."""
        return None

    def ending(self, game: Game) -> Ending:
        """What a finished round shows: the scoreboard, or a summary."""
        raise NotImplementedError

    def go_on(self, table: TableState) -> NextStep:
        """Where the button of its ending, or of its guide, leads."""
        return Exit()

    def play_on(self) -> NextStep:
        """Where its guide's second button leads."""
        return None
