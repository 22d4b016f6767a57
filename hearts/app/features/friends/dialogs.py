"""The dialogs of play with friends."""

from collections.abc import Callable

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import intent
from hearts.app.features.friends.link import Link
from hearts.app.features.friends.network import Relay
from hearts.app.play.context import Context
from hearts.app.play.sharing import SharingDialog
from hearts.app.storage.saved_games import OpenGame
from hearts.match.connection import Connection
from hearts.match.relay.guest import Guest
from hearts.match.seating import Remark, Seating
from hearts.text.message import Text
from hearts.text.names import tidy_name

# Is given the names of the people at this device besides the player.
SitDown = Callable[[list[str]], None]


class NamesDialog(Dialog):
    """Asks who is at this device. The player's own name is a setting, and `others` are the rest."""

    def __init__(self, most: int, others: int = 0) -> None:
        self.others, self.most = [""] * others, most

    @intent("add-person")
    def add_person(self) -> None:
        self.others = [*self.others, ""][: self.most - 1]

    @intent("remove-person")
    def remove_person(self, index: str) -> None:
        del self.others[int(index)]

    @intent("person-name")
    def rename(self, index: str, name: str) -> None:
        self.others[int(index)] = tidy_name(name)


class FriendsDialog(NamesDialog):
    """The choice of how to play together, and the tables to go back to."""

    name = "friends"

    def __init__(
        self, context: Context, tables: list[OpenGame], invite: SitDown, share: SitDown
    ) -> None:
        super().__init__(context.settings.in_force.rules.shape.size - 1)
        self.relay, self.tables = Relay.UNKNOWN, tables
        self._dialogs, self._invite, self._share = context.dialogs, invite, share

    @intent("invite")
    def invite(self) -> None:
        """Open a table that others join from their own devices."""
        if self.relay is Relay.READY:
            self._invite(self.others)

    @intent("one-device")
    def share_device(self) -> None:
        self._dialogs.open(DeviceDialog(self.most + 1, self.others or [""], self._share))


class DeviceDialog(NamesDialog):
    """Who is to share this device."""

    name = "one-device"
    is_overlay = True

    def __init__(self, most: int, others: list[str], deal: SitDown) -> None:
        super().__init__(most)
        self.others, self._deal = [*others], deal

    @intent("people-count")
    def count_people(self, count: str) -> None:
        """The player is one of them."""
        self.others = [*self.others, *[""] * self.most][: int(count) - 1]

    @intent("deal-on-device")
    def deal(self) -> None:
        self._deal(self.others)


class JoinDialog(NamesDialog):
    """A guest's way in: their name, and then whatever keeps them from a seat."""

    name = "join"

    def __init__(
        self,
        guest: Guest,
        link: Link,
        join: SitDown,
        give_up: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(guest.view.rules.shape.size - 1)
        self.guest, self.link, self._join, self._give_up = guest, link, join, give_up
        self._leave = leave
        self.hides_table = bool(guest.request.people)  # they are on their way back to a seat

    def closed(self) -> None:
        self._give_up()

    @intent("join")
    def join(self) -> None:
        self._join(self.others)

    @intent("leave-table")
    def leave(self) -> None:
        """Forget a table whose host does not answer."""
        self._leave()


class PeopleDialog(SharingDialog):
    """Who sits where, and the invitation. Only the host's has buttons that change the seating."""

    name = "people"

    def __init__(
        self, context: Context, connection: Connection, link: Link | None, leave: Callable[[], None]
    ) -> None:
        super().__init__(context.site)
        self.connection, self.link, self._dialogs, self._leave = (
            connection,
            link,
            context.dialogs,
            leave,
        )
        self.qr_code = link.qr_code() if link else []

    @property
    def text(self) -> Text:
        return self.link.address if self.link else ""

    @intent("start")
    def start(self) -> None:
        self._arrange(lambda seating: setattr(seating, "is_in_lobby", False))

    @intent("move-seat")
    def move_on(self, seat: str) -> None:
        self._arrange(lambda seating: seating.move_on(int(seat)))

    @intent("free-seat")
    def remove(self, device: str) -> None:
        """Take the seats of a device that has gone."""
        self._arrange(lambda seating: seating.leave(device))

    @intent("give-seat")
    def give_seat(self, choice: str) -> None:
        """`choice` is the key of someone who waits, a hyphen and a seat."""
        key, _hyphen, seat = choice.rpartition("-")
        self._arrange(lambda seating: seating.give_seat(key, int(seat)))

    @intent("turn-away")
    def turn_away(self, device: str) -> None:
        """Say "Not now"."""
        self._arrange(lambda seating: seating.refuse(device))

    @intent("leave-table")
    def leave(self) -> None:
        """Ask first, if a game is under way."""
        view = self.connection.view
        if view.views and not view.is_game_over:
            self._dialogs.open(LeaveDialog(self.connection.match is not None, self._leave))
        else:
            self._leave()

    def _arrange(self, change: Callable[[Seating], None]) -> None:
        if match := self.connection.match:
            was_asked = match.seating.waiting and not match.seating.is_in_lobby
            change(match.seating)
            self.connection.update()
            if was_asked and not match.seating.waiting:
                self._dialogs.close()


class LobbyDialog(PeopleDialog):
    """The same before the deal, when there is no game behind it."""

    name = "lobby"
    step_away: Callable[[], None]

    def closed(self) -> None:
        """The table is kept."""
        self.step_away()


class LeaveDialog(Dialog):
    """Asks before a game under way is left for good."""

    name = "leave-table"
    is_overlay = True

    def __init__(self, ends_game: bool, leave: Callable[[], None]) -> None:
        self.ends_game, self._leave = ends_game, leave

    @intent("confirm-leave")
    def confirm(self) -> None:
        self._leave()


class RemarksDialog(Dialog):
    """The few things that can be said."""

    name = "remarks"

    def __init__(self, context: Context, connection: Connection) -> None:
        self._context, self._connection = context, connection

    @intent("say")
    def say(self, remark: str) -> None:
        """From the seat on show."""
        self._context.dialogs.close()
        self._connection.say(self._context.table.state.match.seat, Remark(remark))


class NoTableDialog(Dialog):
    """Says why a table cannot be joined, or is over."""

    name = "no-table"

    def __init__(self, title: Text, text: Text) -> None:
        self.title, self.text = title, text
