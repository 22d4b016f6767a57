"""This device's time at one table: its connection, and the dialog or the game that is on show."""

from itertools import zip_longest

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import Action
from hearts.app.features.friends import news
from hearts.app.features.friends.alerts import Alerts
from hearts.app.features.friends.at_table import AtTable
from hearts.app.features.friends.game import FriendsGame
from hearts.app.features.friends.ledger import TableLedger
from hearts.app.features.friends.link import Link
from hearts.app.features.friends.network import Network
from hearts.app.features.friends.people import LobbyDialog
from hearts.app.features.friends.ways_in import JoinDialog, NoTableDialog
from hearts.app.play.context import Context
from hearts.app.play.finding import FindingDialog
from hearts.app.play.session import Bookmark, Session
from hearts.app.storage.saved_games import OpenGame
from hearts.app.storage.tabs import OtherTabDialog
from hearts.match.connection import Connection, LocalConnection
from hearts.match.match import new_id
from hearts.match.people import HOST_DEVICE, Person
from hearts.match.relay.guest import Guest
from hearts.match.relay.host import Host
from hearts.match.relay.wire import Purpose
from hearts.match.seating import Admission, Stage
from hearts.match.view import PLAYER
from hearts.text.message import _

# An ended table's line stays open for so long, for any guest who missed the end or a game.
FAREWELL_MILLISECONDS = 30_000
# After so long with no game under way, a table opens at its lobby, for whoever comes this time.
NEW_NIGHT_SECONDS = 6 * 3600
RELOAD_SECONDS = 60
SEAT_KEPT = _("Your seat at the table is kept.")


def show(context: Context, *dialog: Dialog) -> None:
    """In place of any others, unless the game is open in another tab."""
    if not isinstance(context.dialogs.top, OtherTabDialog):
        context.dialogs.replace((*context.dialogs.endings, *dialog))


def ended(context: Context, table_id: str) -> NoTableDialog:
    standings = table_id if table_id in context.games.by_table() else ""
    text = _("The host has closed it.")
    return NoTableDialog(_("The table has ended"), text, standings)


def people_here(context: Context, companions: list[Person], asks: int = 0) -> list[Person]:
    """The player, and then the others at this device."""
    settings = context.settings.stored
    own = Person(face=settings.faces[PLAYER], typed=settings.names[PLAYER])
    return [each._replace(number=at, asks=asks) for at, each in enumerate([own, *companions])]


class Sitting:
    """`way_back` is the action that returns to it. A damaged table raises ParseError."""

    def __init__(
        self, session: Session, network: Network, saved: OpenGame, way_back: Action
    ) -> None:
        self._session, self._context, self._way_back = session, session.context, way_back
        self.is_open, self.is_dealt = True, False  # once it is dealt, its game has the table
        self._is_split = False  # some at this device are seated, and some watch
        self._alerts = Alerts(session, network.attention)
        link = Link(self._context, network, saved.id, saved.ticket) if saved.ticket else None
        games = TableLedger(self._context.games, link.post.key.hex() if link else HOST_DEVICE)
        connection: Connection = (
            self._referee(saved) if saved.match or not link else Guest(link.post, games)
        )
        table = AtTable(
            self._context, connection, link, self.ask, self._ask_again, self.step_away, self.leave
        )
        saved = saved._replace(ticket=link.ticket if link else None)
        self.table, self.game = table, FriendsGame(session, saved, table, self._game_left)
        if link and isinstance(connection, LocalConnection):
            link.start(Host(connection, link.post, games), connection)
        elif link and isinstance(connection, Guest):
            link.start(connection, connection)
        connection.changed.listen(self.update)

    def come_back(self) -> None:
        """As a guest who has been here before."""
        self._ask_as_before(0)

    def ask(self, companions: list[Person]) -> None:
        """To play, for the player and these others."""
        connection, link = self.table.connection, self.table.link
        if match := connection.match:
            people = people_here(self._context, companions, connection.view.asks + 1)
            match.seating.arrive(HOST_DEVICE, people)
            connection.update()
        elif link:
            names, faces = tuple(p.typed for p in companions), tuple(p.face for p in companions)
            link.ticket = link.ticket._replace(companions=names, faces=faces)
            self._ask_again()

    def step_away(self) -> None:
        """The seat is kept, except after a game on one device."""
        connection, view, link = self.table.connection, self.table.connection.view, self.table.link
        was_dealt, self.is_dealt, self.is_open = self.is_dealt, False, False
        if isinstance(connection, Guest):
            connection.go(Purpose.STEP_AWAY)
        elif link:
            self.table.arrange(lambda match: match.seating.miss(HOST_DEVICE))
        if not (link or self.table.is_under_way):
            self._context.games.forget(self.game.saved)
        elif view.is_admitted:
            self._session.way_back = self._way_back, _("Back to the table")
            if view.own:
                self._context.notices.add(SEAT_KEPT)
        self._close(goes_home=was_dealt and self._session.base is self.game)

    def leave(self) -> None:
        """Give up the seat; or as the referee, end the table."""
        connection, link = self.table.connection, self.table.link
        was_dealt, self.is_dealt, self.is_open = self.is_dealt, False, False
        if link and connection.match:
            self.table.arrange(lambda match: setattr(match.seating, "stage", Stage.ENDED))
        if link and connection.view.admission is Admission.ENDED:
            saved = self.game.saved
            self._context.games.save(
                OpenGame(saved.kind, saved.id, table=saved.table, is_ended=True)
            )
            self.table.link = None
            self._context.tasks.after(FAREWELL_MILLISECONDS, link.hang_up)
        else:
            self._context.games.forget(self.game.saved)
            if isinstance(connection, Guest):
                connection.go(Purpose.LEAVE)
        self._close(goes_home=was_dealt)
        if not was_dealt:
            show(self._context)

    def drop(self) -> None:
        """Stop, with no word to anyone."""
        self.is_open = self.is_dealt = self.game.is_kept = False
        self.game.bookmark = None
        self.table.connection.close()
        self._alerts.clear()
        if self.table.link:
            self.table.link.hang_up()

    def alert(self) -> None:
        """Call this when the table or the dialogs change."""
        if self.is_open:
            self._alerts.update(self.table.connection.view, self.table.link is not None)

    def update(self, _news: None = None) -> None:
        """Show what the view calls for. Only a first deal interrupts a review."""
        if not self.is_open:
            return
        context, session, view = self._context, self._session, self.table.connection.view
        context.tasks.redraw()
        if self.game.is_kept:
            session.pin(Bookmark(self.game.policy.name, self.game.saved.id))
        if view.views and not self.is_dealt:
            self.is_dealt = True
            session.begin(self.game)
        elif not (view.views or session.is_looking_back or self._is_making_way):
            self._show_without_game()
        was_split, self._is_split = self._is_split, bool(view.own and news.own_watchers(view))
        if self._is_split and not was_split:
            context.notices.add(_("Not everyone at this device has a seat."))
        self.alert()

    @property
    def _is_making_way(self) -> bool:
        """For another table, whose link has been opened in this page."""
        stack = self._context.dialogs.stack
        return any(isinstance(each, FindingDialog | NoTableDialog) for each in stack)

    def _show_without_game(self) -> None:
        context, table = self._context, self.table
        if table.connection.view.admission is Admission.ENDED:
            self.leave()
            show(context, ended(context, self.game.saved.table.id))
            return
        if self.is_dealt:
            self.is_dealt = False
            self._session.go_home()
        kinds = {type(each) for each in context.dialogs.stack}
        if table.connection.view.is_admitted:
            if LobbyDialog not in kinds:
                show(context, LobbyDialog(table))
        elif isinstance(table.connection, Guest) and table.link and JoinDialog not in kinds:
            way_in = table.connection, table.link, self.game.saved
            show(context, JoinDialog(context, *way_in, self.ask, self.step_away))

    def _referee(self, saved: OpenGame) -> LocalConnection:
        match = self._context.games.match_of(saved)
        seating, gone_for = match.seating, self._context.clock.now() - saved.time
        match.table = match.table._replace(id=match.table.id or new_id())
        seating.away.discard(HOST_DEVICE)
        # An earlier version's table has no card, nor any time.
        is_later = gone_for > NEW_NIGHT_SECONDS and bool(saved.table.id)
        if gone_for > RELOAD_SECONDS:
            # Each is away until it is heard from. That would end a hold, so those are left alone.
            held = {each.device for each in seating.everyone.values() if each.is_held}
            seating.away |= {each.device for each in seating.people.values()} - held - {HOST_DEVICE}
        if saved.ticket and is_later and (seating.stage is Stage.LOBBY or match.game.is_over):
            for device in seating.guests:
                seating.leave(device)
            match.talk, seating.removed, seating.benched = [], {}, {}
            match.gather()
        return self._context.connect(match)

    def _ask_again(self) -> None:
        self._ask_as_before(1)

    def _ask_as_before(self, more_asks: int) -> None:
        connection, link, game = self.table.connection, self.table.link, self.game
        if link and isinstance(connection, Guest):
            ticket = link.ticket = link.ticket._replace(asks=link.ticket.asks + more_asks)
            game.saved, game.is_kept = game.saved._replace(ticket=ticket), True
            looks = zip_longest(
                ticket.companions, ticket.faces[: len(ticket.companions)], fillvalue=""
            )
            companions = [Person(face=face, typed=name) for name, face in looks]
            connection.ask(people_here(self._context, companions), ticket.asks)
            connection.update()

    def _game_left(self) -> None:
        if self.is_dealt:
            self.step_away()

    def _close(self, goes_home: bool) -> None:
        self.drop()
        self._session.pin(None)
        if self.game.saved.id in self._context.address.fragment:
            self._context.address.drop_fragment()
        if goes_home:
            self._session.go_home()
