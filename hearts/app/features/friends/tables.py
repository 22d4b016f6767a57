"""Opens, joins, resumes and forgets tables."""

import os
from collections.abc import Callable

from hearts.app.address import CUT_SHORT
from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import Action
from hearts.app.features.friends.network import Network, Relay
from hearts.app.features.friends.sitting import SEAT_KEPT, Sitting, ended, people_here, show
from hearts.app.features.friends.standings import StandingsDialog
from hearts.app.features.friends.ways_in import (
    DEVICE_TABLE,
    FriendsDialog,
    NoTableDialog,
    QuestionDialog,
    known_tables,
)
from hearts.app.links import TABLE, code_in
from hearts.app.play.finding import FindingDialog
from hearts.app.play.session import Session
from hearts.app.storage.saved_games import Kind, OpenGame, Ticket
from hearts.engine.game import Game
from hearts.engine.packing import to_base64
from hearts.errors import LaterVersionError, ParseError
from hearts.match.match import Match, new_id, secret_deal
from hearts.match.people import HOST_DEVICE, Person
from hearts.match.relay.invitation import KEY_BYTES, SECRET_BYTES, Invitation
from hearts.match.relay.post import TICK_MILLISECONDS
from hearts.match.seating import Seating, Stage
from hearts.match.view import TableCard
from hearts.text.message import Text, _, sentences
from hearts.typed_json import plain

CANNOT_JOIN = _("This table cannot be joined")
NO_RELAY = {
    Relay.NONE: _("This site is not set up for play on separate devices."),
    Relay.OFFLINE: _(
        "Play on separate devices needs this site, which is not answering. Trying again…"
    ),
    Relay.INSECURE: _(
        "This site’s relay is not secure, so the browser will not use it. Tell the site’s owner."
    ),
}


class FriendsTables:
    """The player sits at one at most. `way_back` gives the action that resumes a table."""

    def __init__(
        self, session: Session, network: Network, way_back: Callable[[str], Action]
    ) -> None:
        self._session, self._context, self._network = session, session.context, network
        self._way_back = way_back
        self._last: Sitting | None = None
        self._context.table.events.listen(
            lambda _event: self.sitting.alert() if self.sitting else None
        )
        self._context.dialogs.changed.listen(self._dialogs_changed)

    @property
    def sitting(self) -> Sitting | None:
        return self._last if self._last and self._last.is_open else None

    def offer(self, carried: TableCard | None = None) -> None:
        """Show the choice of how to play together; or at a table, its people."""
        if self.sitting and self.sitting.is_dealt:
            self.sitting.game.show_people()
            return
        dialog = FriendsDialog(self._context, self._network, carried, self._open_table)
        show(self._context, dialog)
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
            fresh = OpenGame(Kind.FRIENDS, code, ticket=Ticket(to_base64(os.urandom(KEY_BYTES))))
            self._go_to(self._context.games.find(Kind.FRIENDS, code) or fresh)

    def resume(self, code: str) -> None:
        if saved := self._context.games.find(Kind.FRIENDS, code):
            self._go_to(saved)
        else:
            self._give_up_finding()
            show(self._context)

    def show_standings(self, table_id: str) -> None:
        is_elsewhere = not (self.sitting and self.sitting.table.connection.view.is_admitted)
        self._context.dialogs.open(
            StandingsDialog(self._session, table_id, is_elsewhere and table_id != DEVICE_TABLE.id)
        )

    def carry_on(self, table_id: str) -> None:
        if self.sitting:
            self.sitting.step_away()
        cards = (each.card for each in known_tables(self._context))
        self.offer(next((each for each in cards if each.id == table_id), None))

    def ask_to_forget(self, which: str) -> None:
        """Its standings go too, unless another table carries them on."""
        games = self._context.games

        def forget() -> None:
            if self.sitting:
                self.sitting.leave()
            if saved:
                games.forget(saved)
            others = (each for each in games.open_games(Kind.FRIENDS) if not each.is_ended)
            if all(each.table.id != table_id for each in others):
                games.forget_standings(table_id)
            self._session.way_back = None
            self.offer()

        saved = games.find(Kind.FRIENDS, which)
        table_id = saved.table.id if saved else which
        text: Text = _(
            "This browser forgets the table and its standings. Your own past games stay."
        )
        if saved and saved.match:
            text = sentences([_("The table ends for everyone, with any game under way."), text])
        question = QuestionDialog(_("Forget this table?"), text, _("Forget"), forget)
        self._context.dialogs.open(question)

    def drop(self) -> None:
        """Stop, with no word to anyone."""
        if self.sitting:
            self.sitting.drop()

    def _dialogs_changed(self, _top: Dialog | None) -> None:
        if self.sitting:
            self._context.tasks.after(0, self.sitting.update)

    def _open_table(self, companions: list[Person], card: TableCard, is_linked: bool) -> None:
        settings = self._context.settings.in_force
        seating = Seating([None] * settings.rules.players, Stage.LOBBY)
        seating.arrive(HOST_DEVICE, people_here(self._context, companions))
        game = Game.start(secret_deal(), settings.level, settings.rules)
        match = Match(game, seating, table=card._replace(id=card.id or new_id()))
        match.settle()
        code, ticket = new_id(), None
        if is_linked:
            secret_key = os.urandom(KEY_BYTES)
            invitation = Invitation(os.urandom(SECRET_BYTES), self._network.public_key(secret_key))
            code, ticket = invitation.dump(), Ticket(to_base64(secret_key))
        else:
            # They sit in the order in which they were named.
            here = sorted(seating.people.values())
            seating.seats = Seating.of(match.game.rules.shape, here).seats
            match.deal()
        now = self._context.clock.now()
        self._sit(OpenGame(Kind.FRIENDS, code, plain(match), now, ticket=ticket))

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

    def _go_to(self, saved: OpenGame) -> None:
        def answered(relay: Relay) -> None:
            if relay is Relay.READY:
                self._sit(saved)
            elif relay is Relay.OFFLINE:
                self._context.notices.add(NO_RELAY[relay])
            else:
                self._refuse(NO_RELAY[relay])

        if saved.is_ended:
            self._give_up_finding()
            show(self._context, ended(self._context, saved.table.id))
        elif saved.ticket:
            show(self._context, waiting := FindingDialog(self._give_up_finding))
            self._find_relay(waiting, answered)
        else:
            self._sit(saved)

    def _give_up_finding(self) -> None:
        """A table that the player is already at stays."""
        self._context.notices.withdraw(NO_RELAY[Relay.OFFLINE])
        if self.sitting is None:
            self._session.pin(None)
            self._context.address.drop_fragment()

    def _sit(self, fresh: OpenGame) -> None:
        """At the stored table with this id, or if there is none, at this one."""
        context, session = self._context, self._session
        if self.sitting:
            self.sitting.step_away()
        if session.is_looking_back:
            session.go_home()
        session.way_back = None
        for notice in (SEAT_KEPT, NO_RELAY[Relay.OFFLINE]):
            context.notices.withdraw(notice)
        stored = context.games.find(Kind.FRIENDS, fresh.id)
        try:
            self._last = Sitting(session, self._network, stored or fresh, self._way_back(fresh.id))
        except ParseError:
            self._refuse(_("What was saved of this table is damaged."))
            return
        show(context)
        if stored and stored.ticket and not stored.match:
            self._last.come_back()
        else:
            self._last.table.connection.update()

    def _refuse(self, reason: Text) -> None:
        self._give_up_finding()
        show(self._context, NoTableDialog(CANNOT_JOIN, reason))
