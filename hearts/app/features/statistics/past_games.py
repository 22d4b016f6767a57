"""A past game back on the table, to be reviewed."""

from hearts.app.core.dialogs import Dialog
from hearts.app.play.activity import Activity, Contest, Exit, Policy
from hearts.app.play.challenge import day_of
from hearts.app.play.company import Company
from hearts.app.play.context import Context
from hearts.app.storage.saved_games import Kind, PastGame
from hearts.app.table.state import TableState
from hearts.match.match import Match
from hearts.match.seating import HOST_DEVICE, Person, Seating
from hearts.text.message import _
from hearts.text.names import tidy_name


class Revisit(Activity):
    """From one person's seat, at its last scoreboard. Moves that do not replay raise ParseError."""

    policy = Policy("practice", onward_label=_("Back to the list"))  # since nothing here counts

    def __init__(self, context: Context, past: PastGame, seat: int, page: Dialog) -> None:
        people = {
            each.seat: Person(
                HOST_DEVICE if each.seat == seat else "elsewhere",
                0,
                tidy_name(each.name),
                each.face,
            )
            for each in past.people
        }
        seating = Seating([people.get(at) for at in past.rules.shape.seats])
        match = Match(past.game(), seating, past.id, ready={*people} - {seat})
        super().__init__(context, context.connect(match))
        self.contest, self.help = Contest(day_of(past)), past.help
        self._past, self._page = past, page

    def company(self, seat: int) -> Company | None:
        """On a shared device, nobody was "You"."""
        if self._past.kind is not Kind.FRIENDS:
            return None
        return Company.of(self.connection.view, seat)._replace(is_shared=self._past.is_shared)

    def next_step(self, table: TableState) -> Exit:
        return Exit(self._page)
