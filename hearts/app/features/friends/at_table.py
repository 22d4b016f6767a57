"""What the people at a table can do, besides play. Its game and its dialogs share this."""

from collections.abc import Callable
from dataclasses import dataclass

from hearts.app.features.friends.link import Link
from hearts.app.features.friends.ways_in import QuestionDialog, SitDown
from hearts.app.play.context import Context
from hearts.match.connection import Connection
from hearts.match.match import Match, new_id
from hearts.match.talk import Saying
from hearts.text.message import _

END, LEAVE = _("End the table"), _("Leave the table")


@dataclass
class AtTable:
    """With no `link`, everyone is at this device."""

    context: Context
    connection: Connection
    link: Link | None
    ask: SitDown  # to play, for these people
    ask_again: Callable[[], None]
    step_away: Callable[[], None]  # the seat is kept
    leave: Callable[[], None]  # for good; or as the host, end the table

    def arrange(self, change: Callable[[Match], object]) -> None:
        """Make a change, if this is the host."""
        if match := self.connection.match:
            change(match)
            self.connection.update()

    def nudge(self, seat: int) -> None:
        self.connection.say(Saying(new_id(), self.connection.view.own[0], nudged=seat))

    @property
    def is_under_way(self) -> bool:
        view = self.connection.view
        return bool(view.views) and not view.is_game_over

    def ask_to_leave(self) -> None:
        """Ask first, if that would lose a game or a link."""
        if self.connection.match is None:
            title, label = _("Leave the table?"), LEAVE
            text = _("The computer takes your seat for the rest of this game.")
            is_safe = not (self.is_under_way and self.connection.view.own)
        else:
            title, label = _("End the table?"), END
            text = _("The game ends for everyone, and cannot be continued.")
            if self.link:
                text = _(
                    "The table closes for everyone, and its link stops working. To play here "
                    "again another day, step away instead."
                )
            is_safe = not (self.is_under_way or self.link)
        if is_safe:
            self.leave()
        else:
            self.context.dialogs.open(QuestionDialog(title, text, label, self.leave))

    def ask_to_gather(self) -> None:
        """Go back to the lobby, where the host sets up another game."""

        def gather() -> None:
            self.context.dialogs.replace(())
            self.arrange(Match.gather)

        if self.is_under_way:
            text = _("This game ends for everyone, and does not count in the standings.")
            question = QuestionDialog(_("Start a new game?"), text, _("New game"), gather)
            self.context.dialogs.open(question)
        else:
            gather()
