"""Opens, joins, resumes and leaves tables, and shows the dialog or the game that each calls for."""

import os
from collections.abc import Callable

from hearts.app.address import CUT_SHORT
from hearts.app.core.dialogs import Dialog
from hearts.app.features.friends.dialogs import (
    FriendsDialog,
    JoinDialog,
    LobbyDialog,
    NoTableDialog,
)
from hearts.app.features.friends.game import FriendsGame
from hearts.app.features.friends.link import Link
from hearts.app.features.friends.network import Network, Relay
from hearts.app.links import TABLE, code_in
from hearts.app.play.finding import FindingDialog
from hearts.app.play.session import Bookmark, Session
from hearts.app.storage.saved_games import Kind, OpenGame, Ticket
from hearts.app.storage.tabs import OtherTabDialog
from hearts.engine.game import Game
from hearts.engine.packing import to_base64
from hearts.errors import LaterVersionError, ParseError
from hearts.match.match import Match, new_id, secret_deal
from hearts.match.relay.guest import Guest
from hearts.match.relay.host import Host
from hearts.match.relay.invitation import KEY_BYTES, SECRET_BYTES, Invitation
from hearts.match.relay.post import TICK_MILLISECONDS
from hearts.match.relay.wire import Purpose
from hearts.match.seating import HOST_DEVICE, Admission, Person, Seating
from hearts.match.view import PLAYER
from hearts.text.message import Text, _
from hearts.typed_json import plain

# An ended table goes on saying so for this long, to any guest who missed it.
FAREWELL_MILLISECONDS = 30_000
CANNOT_JOIN = _("This table cannot be joined")
SEAT_KEPT = _("Your seat is kept. To go back, choose “Play with friends” in the menu.")
NO_RELAY = {
    Relay.NONE: _(
        "This site is not set up for play on separate devices. To get that, run Hearts on a "
        "computer at home with “hearts serve --friends”."
    ),
    Relay.OFFLINE: _(
        "Play on separate devices needs this site, which is not answering. Trying again…"
    ),
    Relay.INSECURE: _(
        "This site’s relay is not secure, so the browser will not use it. Tell the site’s owner."
    ),
}


class FriendsTables:
    """The player is at one table at most, which is `game`."""

    def __init__(self, session: Session, network: Network) -> None:
        self._session, self._context, self._network = session, session.context, network
        self.game: FriendsGame | None = None
        self._is_dealt = False  # and so the game has taken the table

    def offer(self) -> None:
        """Show the choice of how to play together; or at a table, its people."""
        if self.game and self._is_dealt:
            self.game.show_people()
            return
        tables = self._context.games.open_games(Kind.FRIENDS)
        dialog = FriendsDialog(self._context, tables, self._invite, self._share_device)
        self._show(dialog)
        self._find_relay(dialog, lambda relay: setattr(dialog, "relay", relay))

    def accept(self, link: str) -> None:
        try:
            code = Invitation.load(code_in(link, TABLE) or "").dump()
        except LaterVersionError:
            self._refuse(
                _("This link is from a later version of the game. Reload the page, and try again.")
            )
        except ParseError:
            self._refuse(CUT_SHORT)
        else:
            ticket = Ticket(to_base64(os.urandom(KEY_BYTES)))
            self._when_online(OpenGame(Kind.FRIENDS, code, ticket=ticket))

    def resume(self, table_id: str) -> None:
        saved = self._context.games.find(Kind.FRIENDS, table_id)
        if saved is None:
            self._close_up()
            self._show()
        elif saved.ticket:
            self._when_online(saved)
        else:
            self._sit(saved)

    def drop(self) -> None:
        """Stop, with no word to anyone."""
        game, self.game, self._is_dealt = self.game, None, False
        if game:
            game.is_kept, game.bookmark = False, None
            game.connection.close()
            if game.link:
                game.link.hang_up()

    def _left_table(self, game: FriendsGame) -> None:
        if game is self.game and self._is_dealt:
            self._step_away()

    def _step_away(self) -> None:
        """The seat is kept, except after a game on one device."""
        if game := self.game:
            connection, view = game.connection, game.connection.view
            is_spent = view.is_game_over and not game.link
            if isinstance(connection, Guest):
                connection.ask(Purpose.STEP_AWAY)
            elif connection.match and game.link:
                connection.match.seating.miss(HOST_DEVICE)
                connection.update()
            if is_spent:
                self._context.games.forget(game.saved)
            elif view.own:
                self._context.notices.add(SEAT_KEPT)
        self._close_up()

    def _leave(self) -> None:
        """Give up the seat; or as the referee, end the table."""
        game, was_dealt = self.game, self._is_dealt
        if game:
            connection, game.is_kept, self.game = game.connection, False, None
            self._context.games.forget(game.saved)
            if isinstance(connection, Guest):
                connection.ask(Purpose.LEAVE)
            elif connection.match and (link := game.link):
                connection.match.seating.is_ended, game.link = True, None
                connection.update()
                self._context.tasks.after(FAREWELL_MILLISECONDS, link.hang_up)
            self.game = game
        self._close_up()
        if was_dealt:
            self._session.go_home()
        else:
            self._show()

    def _people(self, others: list[str]) -> list[Person]:
        """At this device."""
        settings = self._context.settings.stored
        own = Person(HOST_DEVICE, 0, settings.names[PLAYER], settings.faces[PLAYER])
        return [own, *(Person(HOST_DEVICE, number, name) for number, name in enumerate(others, 1))]

    def _new_match(self, others: list[str]) -> Match:
        settings = self._context.settings.in_force
        seating = Seating.of(settings.rules.shape, self._people(others))
        return Match(Game.start(secret_deal(), settings.level, settings.rules), seating)

    def _share_device(self, others: list[str]) -> None:
        self._sit(OpenGame(Kind.FRIENDS, new_id(), plain(self._new_match(others))))

    def _invite(self, others: list[str]) -> None:
        secret_key, match = os.urandom(KEY_BYTES), self._new_match(others)
        invitation = Invitation(os.urandom(SECRET_BYTES), self._network.public_key(secret_key))
        match.seating.is_in_lobby, ticket = True, Ticket(to_base64(secret_key))
        self._sit(OpenGame(Kind.FRIENDS, invitation.dump(), plain(match), ticket=ticket))

    def _join(self, others: list[str]) -> None:
        game = self.game
        if game and game.saved.ticket and isinstance(game.connection, Guest):
            ticket = game.saved.ticket._replace(companions=tuple(others))
            game.saved, game.is_kept = game.saved._replace(ticket=ticket), True
            game.connection.ask(Purpose.SIT, self._people(others))
            game.connection.changed.emit(None)

    def _find_relay(self, dialog: Dialog, answered: Callable[[Relay], None]) -> None:
        """Ask the site, and go on asking for as long as it is silent and `dialog` is open."""
        context = self._context

        def found(relay: Relay) -> None:
            if dialog in context.dialogs.stack:
                answered(relay)
                context.tasks.redraw()
                if relay is Relay.OFFLINE:
                    context.tasks.after(TICK_MILLISECONDS, ask)

        def ask() -> None:
            self._network.prepare(lambda relay: context.tasks.run(lambda: found(relay)))

        ask()

    def _when_online(self, saved: OpenGame) -> None:
        def answered(relay: Relay) -> None:
            if relay is Relay.READY:
                self._sit(saved)
            elif relay is Relay.OFFLINE:
                self._context.notices.add(NO_RELAY[relay])
            else:
                self._refuse(NO_RELAY[relay])

        self._show(waiting := FindingDialog(self._give_up_finding))
        self._find_relay(waiting, answered)

    def _give_up_finding(self) -> None:
        """A table that the player is already at stays."""
        self._context.notices.withdraw(NO_RELAY[Relay.OFFLINE])
        if self.game is None:
            self._close_up()

    def _sit(self, fresh: OpenGame) -> None:
        """At the stored table with this id, or if there is none, at this one."""
        context = self._context
        if self._is_dealt:
            self._session.go_home()
        elif self.game:
            self._step_away()
        for notice in (SEAT_KEPT, NO_RELAY[Relay.OFFLINE]):
            context.notices.withdraw(notice)
        stored = context.games.find(Kind.FRIENDS, fresh.id)
        try:
            game = self.game = self._connected((stored or fresh)._replace(time=context.clock.now()))
        except ParseError:
            self._refuse(_("What was saved of this table is damaged."))
            return
        game.connection.changed.listen(lambda _none: self._update() if game is self.game else None)
        if stored and stored.ticket and not stored.match:
            self._join([*stored.ticket.companions])
        else:
            game.connection.changed.emit(None)

    def _connected(self, saved: OpenGame) -> FriendsGame:
        context = self._context
        link = Link(context, self._network, saved.id, saved.ticket) if saved.ticket else None
        saved = saved._replace(ticket=link.ticket if link else None)
        if link and not saved.match:
            guest = Guest(link.post)
            link.start(guest, guest)
            return FriendsGame(self._session, saved, guest, link, self._left_table, self._leave)
        match = context.games.match_of(saved)
        match.seating.away.discard(HOST_DEVICE)
        connection = context.connect(match)
        game = FriendsGame(self._session, saved, connection, link, self._left_table, self._leave)
        if link:
            link.start(Host(connection, link.post), connection)
        return game

    def _update(self) -> None:
        context, game = self._context, self.game
        assert game
        connection, view = game.connection, game.connection.view
        context.tasks.redraw()
        if game.is_kept:
            self._session.pin(Bookmark(game.policy.name, game.saved.id))
        if view.admission is Admission.ENDED:
            self._leave()
            ended = _("The host has closed it. Finished games are under Statistics.")
            self._show(NoTableDialog(_("The table has ended"), ended))
        elif view.views and not self._is_dealt:
            self._is_dealt = True
            self._session.begin(game)
            if game.saved.ticket and game.saved.ticket.companions[len(view.own) - 1 :]:
                context.notices.add(_("Not everyone at this device has a seat."))
        elif view.own and not view.views and not self._is_open(LobbyDialog):
            lobby = LobbyDialog(context, connection, game.link, self._leave)
            lobby.step_away = self._step_away
            self._show(lobby)
        elif not view.own and not self._is_open(JoinDialog):
            assert isinstance(connection, Guest)
            assert game.link
            if self._is_dealt:  # the seat has gone to someone else
                self._is_dealt = False
                self._session.go_home()
            self._show(JoinDialog(connection, game.link, self._join, self._step_away, self._leave))

    def _is_open(self, kind: type[Dialog]) -> bool:
        return any(type(each) is kind for each in self._context.dialogs.stack)

    def _show(self, *dialog: Dialog) -> None:
        dialogs = self._context.dialogs
        if not isinstance(dialogs.top, OtherTabDialog):
            dialogs.replace((*dialogs.endings, *dialog))

    def _refuse(self, reason: Text) -> None:
        self._give_up_finding()
        self._show(NoTableDialog(CANNOT_JOIN, reason))

    def _close_up(self) -> None:
        self.drop()
        self._session.pin(None)
        self._context.address.drop_fragment()
