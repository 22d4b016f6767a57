"""Opens, joins, resumes and leaves tables, and shows the dialog or the game that each calls for."""

import os
from collections.abc import Callable
from typing import cast

from hearts.app.address import CUT_SHORT
from hearts.app.core.dialogs import Dialog
from hearts.app.core.ids import new_id
from hearts.app.core.intents import IntentOwner, Scope, handles
from hearts.app.features.friends.dialogs import (
    FriendsDialog,
    JoinDialog,
    LobbyDialog,
    NoTableDialog,
    PeopleDialog,
    RemarksDialog,
)
from hearts.app.features.friends.feature import NAME
from hearts.app.features.friends.network import Network, Relay
from hearts.app.features.friends.online import GuestParty, HostParty, OnlineParty
from hearts.app.features.friends.party import DeviceParty, Party
from hearts.app.features.friends.saved import KEY, SavedTable, SavedTables
from hearts.app.features.friends.together import OnOneDevice, Together
from hearts.app.links import TABLE, code_in
from hearts.app.play.context import Context
from hearts.app.play.finding import FindingDialog
from hearts.app.play.tabs import OtherTabDialog
from hearts.errors import LaterVersionError, ParseError
from hearts.fields import Fields
from hearts.friends.host import TICK_MILLISECONDS
from hearts.friends.invitation import KEY_BYTES, SECRET_BYTES, Invitation
from hearts.friends.room import GUEST_SEATS, Person, Room
from hearts.friends.view import Standing
from hearts.text.message import Text, _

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


class Tables(IntentOwner):
    """The player is at one table at most."""

    def __init__(self, context: Context) -> None:
        self.relay = Relay.UNKNOWN
        self._context, self._network = context, cast(Network, context.site.network())
        self._saved = SavedTables(context.store, context.notices)
        self._party: Party | None = None
        self._activity: Together | None = None
        context.router.add(self)
        context.store.follow(KEY, self._give_way)
        context.downloads.arrived.listen(self._expert_arrived)

    def offer(self) -> None:
        """Show the choice of how to play together; or at a table, its people."""
        if self._party and self._party.is_open and self._activity:
            self._show_people()
            return
        dialog = FriendsDialog(self._context, self, [*self._saved.all().values()][::-1])
        self._show(dialog)
        self._find_relay(dialog, lambda: None)

    def invite(self) -> None:
        """Open a table that others join from their own devices."""
        if self.relay is Relay.READY:
            secret_key = os.urandom(KEY_BYTES)
            invitation = Invitation(os.urandom(SECRET_BYTES), self._network.public_key(secret_key))
            saved = SavedTable(invitation.dump(), secret_key)
            self._sit(lambda: HostParty(self._context, self._saved, saved, self._network))

    def share_device(self, names: list[str]) -> None:
        """Begin a game for these people, clockwise. Two face each other."""
        context, settings = self._context, self._context.settings.in_force
        places = sorted((0, *GUEST_SEATS)[: len(names)])
        people = {
            at: Person(str(at), name, "" if at else settings.faces[0])
            for at, name in zip(places, names, strict=True)
        }
        room = Room(
            settings.level, settings.rules, [*map(people.get, range(4))], context.downloads.opponent
        )
        self._sit(lambda: DeviceParty(context, self._saved, SavedTable(new_id()), room))

    def accept(self, link: str) -> None:
        """Follow an invitation."""
        try:
            code = Invitation.load(code_in(link, TABLE) or "").dump()
        except LaterVersionError:
            self._refuse(
                _("This link is from a later version of the game. Reload the page, and try again.")
            )
        except ParseError:
            self._refuse(CUT_SHORT)
        else:
            if code in self._saved.all():
                self.resume(code)
            else:
                saved = SavedTable(code, os.urandom(KEY_BYTES))
                self._when_online(
                    lambda: GuestParty(
                        self._context, self._saved, saved, self._network, is_new=True
                    )
                )

    def resume(self, code: str) -> None:
        """Go back to a table."""
        context, tables, network = self._context, self._saved, self._network
        if (saved := tables.all().get(code)) is None:
            self._close_up()
            self._show()
        elif not saved.secret_key:
            fields, computer = Fields(saved.room or {}, "the table"), context.downloads.opponent
            self._sit(
                lambda: DeviceParty(context, tables, saved, Room.from_fields(fields, computer))
            )
        elif saved.room:
            self._when_online(
                lambda: HostParty(context, tables, tables.all().get(code, saved), network)
            )
        else:
            self._when_online(
                lambda: GuestParty(
                    context, tables, tables.all().get(code, saved), network, is_new=False
                )
            )

    def step_away(self) -> None:
        """Stop for now. The seat is kept, except after a game on one device."""
        party = self._party
        if party and party.is_open:
            view = party.view
            self._party = None
            if isinstance(party, DeviceParty) and view and view.match and view.match.winners:
                party.leave()
            else:
                party.step_away()
                if view and view.standing is Standing.SEATED:
                    self._context.notices.add(SEAT_KEPT)
        self._close_up()

    def leave(self) -> None:
        """Give up the seat, or end the table."""
        party, self._party = self._party, None
        if party:
            party.leave()
        self._go_home()

    @handles("people")
    def _show_people(self) -> None:
        if self._party:
            self._context.dialogs.open(self._people(PeopleDialog, self._party))

    @handles("remarks")
    def _show_remarks(self) -> None:
        if self._party:
            self._context.dialogs.open(RemarksDialog(self._context, self._party))

    @handles("computer-plays", Scope.ALWAYS)
    def _cover(self) -> None:
        if self._party:
            self._party.act(Room.cover_for_absent)

    def _expert_arrived(self, _news: None) -> None:
        if self._party:
            self._party.act(Room.move_for_computer)

    def _give_way(self, _has_unwritten: bool) -> None:
        """Another tab has had the storage, so what this one holds of a table is out of date."""
        if self._party:
            self._party.drop()
        self._party = self._activity = None
        self._saved.all()

    def _find_relay(self, dialog: Dialog, answered: Callable[[], None]) -> None:
        """Ask the site, and go on asking for as long as it is silent and `dialog` is open."""
        context = self._context

        def found(relay: Relay) -> None:
            self.relay = relay
            context.tasks.redraw()
            if dialog in context.dialogs.stack:
                answered()
                if relay is Relay.OFFLINE:
                    context.tasks.after(TICK_MILLISECONDS, ask)

        def ask() -> None:
            self._network.prepare(lambda relay: context.tasks.run(lambda: found(relay)))

        ask()

    def _when_online(self, make: Callable[[], Party]) -> None:
        def answered() -> None:
            if self.relay is Relay.READY:
                self._sit(make)
            elif self.relay is Relay.OFFLINE:
                self._context.notices.add(NO_RELAY[Relay.OFFLINE])
            else:
                self._refuse(NO_RELAY[self.relay])

        self._show(waiting := FindingDialog(self.step_away))
        self._find_relay(waiting, answered)

    def _sit(self, make: Callable[[], Party]) -> None:
        context, before = self._context, self._party
        self._party = self._activity = None
        if before and before.is_open:
            before.step_away()
        if isinstance(context.session.activity, Together):
            context.session.go_home()
        context.notices.withdraw(SEAT_KEPT)
        context.notices.withdraw(NO_RELAY[Relay.OFFLINE])
        try:
            party = self._party = make()
        except ParseError:
            self._refuse(_("What was saved of this table is damaged."))
            return
        party.changed.listen(lambda _none: self._update() if party is self._party else None)
        self._update()

    def _update(self) -> None:
        context, party = self._context, self._party
        assert party
        view = party.view
        context.tasks.redraw()
        if not isinstance(party, GuestParty) or party.has_asked:
            context.session.bookmark.pin((NAME, party.saved.code))
        if view and view.standing is Standing.ENDED:
            self.leave()
            self._show(
                NoTableDialog(
                    _("The table has ended"),
                    _("The host has closed it. Finished games are under Statistics."),
                )
            )
        elif view and view.match and self._activity:
            self._activity.take(view)
        elif view and view.match:
            kind = OnOneDevice if isinstance(party, DeviceParty) else Together
            activity = self._activity = kind(context, party, view, lambda: self._left(party))
            context.session.begin(activity)
        elif view and view.standing is Standing.SEATED:
            self._show_unless_open(LobbyDialog, lambda: self._people(LobbyDialog, party))
        elif isinstance(party, GuestParty):
            self._show_unless_open(
                JoinDialog, lambda: JoinDialog(party, self.step_away, party.has_asked)
            )

    def _left(self, party: Party) -> None:
        if party is self._party and self._activity:
            self.step_away()

    def _people(self, kind: type[PeopleDialog], party: Party) -> PeopleDialog:
        qr_code = self._network.qr_code(party.link) if isinstance(party, OnlineParty) else []
        return kind(self._context, self, party, qr_code)

    def _show_unless_open(self, kind: type[Dialog], make: Callable[[], Dialog]) -> None:
        if self._activity:
            # The seat has gone to someone else.
            self._activity = None
            self._context.session.go_home()
        if not any(type(each) is kind for each in self._context.dialogs.stack):
            self._show(make())

    def _show(self, *dialog: Dialog) -> None:
        dialogs = self._context.dialogs
        if not isinstance(dialogs.top, OtherTabDialog):
            dialogs.replace((*dialogs.endings, *dialog))

    def _refuse(self, reason: Text) -> None:
        self._context.address.drop_fragment()
        if self._party is None:
            self._context.session.bookmark.pin(None)
        self._show(NoTableDialog(CANNOT_JOIN, reason))

    def _go_home(self) -> None:
        was_playing = self._activity is not None
        self._close_up()
        if was_playing:
            self._context.session.go_home()
        else:
            self._show()

    def _close_up(self) -> None:
        self._party = self._activity = None
        self._context.notices.withdraw(NO_RELAY[Relay.OFFLINE])
        self._context.session.bookmark.pin(None)
        self._context.address.drop_fragment()
