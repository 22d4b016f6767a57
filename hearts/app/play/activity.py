"""What the table is used for: a match, and a small policy on how it is played."""

from typing import NamedTuple

from hearts.app.core.dialogs import Dialog
from hearts.app.play.company import Company
from hearts.app.play.context import Context
from hearts.app.storage.saved_games import Help
from hearts.app.table.events import Event
from hearts.app.table.state import TableState
from hearts.coach.review import Rival
from hearts.engine.cards import Cards
from hearts.engine.round import Round
from hearts.match.connection import Connection
from hearts.match.moves import Ready
from hearts.match.view import DeviceView
from hearts.text.message import Text, _


class Policy(NamedTuple):
    """How an activity differs from ordinary play."""

    name: str  # the table's `data-activity`, and the first word of a bookmark
    exit_label: Text = _("Back to my game")  # the player's own game has none
    onward_label: Text = _("Play again")  # for the button on its last scoreboard
    next_label: Text = _("Next round")  # and on the others
    is_nested: bool = False  # it returns to the activity and the dialogs that it was begun from
    allows_help: bool = False  # hints, undo and warnings
    undo_limit: Round | None = None
    plays_forced: bool = True  # for a player who has asked for that
    is_brisk: bool = False  # it is played at the fast speed at least
    has_winner: bool = False  # whether the end of its game is celebrated
    knows_breaking: bool = True  # or else the table does not speak of hearts being broken
    shows_every_trick: bool = False  # in the look back
    is_with_friends: bool = False  # others wait, so a look at something else comes back to it


class Title(NamedTuple):
    """An activity's two lines in the table's corner. An empty one keeps the game's own."""

    name: Text = ""
    detail: Text = ""


class Guide(NamedTuple):
    """What a lesson, a puzzle or the cover says now. While it has a button, the table waits."""

    text: Text
    marked: Cards = ()  # the cards in question
    button: Text = ""
    play_on: Text = ""  # a second button
    covers_hand: bool = False  # only a press of its own button lifts the cover


class Contest(NamedTuple):
    """What a game is measured against."""

    day: str = ""  # if it is a daily, as in 2031-05-17
    par: tuple[int, ...] = ()  # Expert's score in each round, once it has played them all
    target: int | None = None  # the sum of `par`, or what an earlier Expert set for a finished day
    is_replay: bool = False  # the day already had a result, so this one does not count
    streak: int = 0  # for today's daily, the days in a row
    rivals: tuple[Rival, ...] = ()  # every friend who sent a result, the latest last

    @property
    def rival(self) -> Rival | None:
        return self.rivals[-1] if self.rivals else None


class Exit(NamedTuple):
    """The activity is over. What it was begun from comes back, under this dialog if it has one."""

    dialog: Dialog | None = None


class Activity:
    """With nothing overridden, it is a game that ends each round in the scoreboard."""

    policy: Policy
    title, contest, help = Title(), Contest(), Help()
    raised: Cards = ()  # for the pass
    greeting: Text = ""  # shown and spoken as it begins
    bookmark: str | None = None  # to outlast a reload, it says here where it is

    def __init__(self, context: Context, connection: Connection) -> None:
        self.context, self.connection = context, connection

    def company(self, view: DeviceView, seat: int) -> Company | None:
        """Who is at the table, as this seat sees it. With none, the settings name the seats."""
        has_others = any(each.is_person for each in view.occupants[1:])
        return Company.of(view, seat) if has_others else None

    def before_move(self) -> None:
        """The player is about to pass or to play."""

    def hear(self, event: Event) -> None:
        """The table has shown something."""

    def guide(self, table: TableState) -> Guide | None:
        """What it has to say now, in place of the table's usual prompt."""
        return None

    def summary(self, table: TableState) -> Dialog | None:
        """What a finished round shows, in place of the scoreboard."""
        return None

    def next_step(self, table: TableState) -> "NextStep":
        """Where the button of its ending, or of its guide, leads."""
        return Exit() if table.match.winners else Ready()

    def left(self) -> None:
        """Another activity has taken the table for good."""


# To the next round, to another activity in this one's place, or out. With None, play goes on.
NextStep = Ready | Activity | Exit | None
