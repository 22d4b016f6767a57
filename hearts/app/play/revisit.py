"""A past game back on the table, to be reviewed."""

from hearts.app.core.dialogs import Dialog
from hearts.app.play.activity import Activity, Contest, Exit, Policy
from hearts.app.play.challenge import day_of
from hearts.app.play.company import Company
from hearts.app.play.context import Context
from hearts.app.storage.saved_games import Kind, PastGame
from hearts.app.table.state import TableState
from hearts.match.match import Match
from hearts.match.people import HOST_DEVICE, Person
from hearts.match.seating import Seating
from hearts.match.view import DeviceView
from hearts.text.message import _
from hearts.text.names import tidy_name

BACK_TO_LIST = _("Back to the list")


class Revisit(Activity):
    """At its last scoreboard, from one person's seat; or with no `seat`, from anyone's.

    It leads back to `page`, or with none, to wherever it was begun from. Moves that do not replay
    raise ParseError.
    """

    # It is practice, since nothing here counts.
    policy = Policy("practice", onward_label=BACK_TO_LIST, next_label=BACK_TO_LIST)

    def __init__(
        self, context: Context, past: PastGame, seat: int | None, page: Dialog | None
    ) -> None:
        people: dict[int, Person] = {}
        for number, each in enumerate(sorted(past.people, key=lambda each: each.is_elsewhere)):
            device = HOST_DEVICE if seat in (None, each.seat) else "elsewhere"
            people[each.seat] = Person(device, number, tidy_name(each.name), each.face)
        seating = Seating([people.get(at) for at in past.rules.shape.seats])
        match = Match(
            past.game(), seating, past.id, ready={*people} - {*seating.seats_of(HOST_DEVICE)}
        )
        super().__init__(context, context.connect(match))
        self.contest, self.help = Contest(day_of(past)), past.help
        self._past, self._page, self._is_shared = past, page, seat is None or past.is_shared
        if page is None:
            self.policy = self.policy._replace(is_nested=True, exit_label=BACK_TO_LIST)

    def company(self, view: DeviceView, seat: int) -> Company | None:
        """On a shared device, nobody was "You"."""
        if self._past.kind is not Kind.FRIENDS:
            return None
        return Company.of(view, seat)._replace(is_shared=self._is_shared)

    def next_step(self, table: TableState) -> Exit:
        return Exit(self._page)
