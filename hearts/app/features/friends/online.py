"""A host and a guest in the page: their line to the relay, their clock, and their saves."""

from collections.abc import Callable
from contextlib import suppress

from hearts.app.features.friends.network import LineState, Network
from hearts.app.features.friends.party import Party
from hearts.app.features.friends.saved import SavedTable, SavedTables
from hearts.app.links import TABLE
from hearts.app.play.context import Context
from hearts.errors import IllegalMoveError
from hearts.fields import Fields
from hearts.friends.guest import Guest
from hearts.friends.host import TICK_MILLISECONDS, TICKS_TO_MISS, Host
from hearts.friends.invitation import Invitation
from hearts.friends.post import NUMBERS_A_SECOND, Post
from hearts.friends.room import Person, Room
from hearts.friends.view import Remark, RoomView, Standing
from hearts.friends.wire import Request, Wish
from hearts.match.moves import Move
from hearts.match.view import PLAYER

# An ended table goes on saying so for this long, to any guest who missed it.
FAREWELL_MILLISECONDS = 30_000
TICKS_TO_GIVE_UP = 2  # on the relay, before the player is told


class OnlineParty(Party):
    """A subclass makes its `_end` from `_post`, and then calls `_connect`."""

    _end: Host | Guest

    def __init__(
        self, context: Context, tables: SavedTables, saved: SavedTable, network: Network
    ) -> None:
        super().__init__(
            context, tables, saved._replace(opened=max(context.clock.now(), saved.opened + 1))
        )
        self.network, self.link = network, network.link(TABLE + saved.code)
        self._is_connected, self._is_listening, self._ticks_cut_off = False, True, 0
        self._post = Post(
            Invitation.load(saved.code),
            saved.secret_key,
            network,
            lambda topic, envelope: self._line.publish(topic, envelope),
            self.saved.opened * NUMBERS_A_SECOND,
        )

    @property
    def is_cut_off(self) -> bool:  # type: ignore[override]
        """Not at once, for most breaks mend before anyone could read of them."""
        return self._ticks_cut_off >= TICKS_TO_GIVE_UP

    def drop(self) -> None:
        """Close the line."""
        super().drop()
        self._hang_up()

    def _hang_up(self) -> None:
        if self._is_listening:
            self._is_listening = False
            self._line.close()

    def _connect(self) -> None:
        self._line = self.network.connect(
            self._post.inbox,
            lambda envelope: self._run(lambda: self._end.receive(envelope)),
            lambda state: self._run(lambda: self._line_changed(state)),
        )
        self._tick_later()

    def _run(self, action: Callable[[], None]) -> None:
        """A tab that another has taken over must not answer for the table."""

        def task() -> None:
            if self._context.tabs.yield_if_claimed():
                self.drop()
            elif self._is_listening:
                action()

        if self._is_listening:
            self._context.tasks.run(task)

    def _line_changed(self, state: LineState) -> None:
        before = self.is_cut_off, self.is_refused
        self._is_connected, self.is_refused = state is LineState.OPEN, state is LineState.REFUSED
        if self._is_connected:
            self._ticks_cut_off = 0
            self._end.connected()
        if before != (self.is_cut_off, self.is_refused):
            self.changed.emit(None)

    def _tick_later(self) -> None:
        self._context.tasks.after(TICK_MILLISECONDS, lambda: self._run(self._tick))

    def _tick(self) -> None:
        self._tick_later()
        if self._is_connected:
            self._end.tick()
        else:
            self._ticks_cut_off += 1
            if self._ticks_cut_off == TICKS_TO_GIVE_UP:
                self.changed.emit(None)

    def _person(self) -> Person:
        settings = self._context.settings.stored
        return Person(self._post.key.hex(), settings.names[PLAYER], settings.faces[PLAYER])


class HostParty(OnlineParty):
    """With no stored room, it opens one under the player's level and rules."""

    room: Room
    _end: Host

    def __init__(
        self, context: Context, tables: SavedTables, saved: SavedTable, network: Network
    ) -> None:
        super().__init__(context, tables, saved, network)
        settings, computer = context.settings.in_force, context.downloads.opponent
        self.room = Room(
            settings.level, settings.rules, [self._person(), None, None, None], computer
        )
        if saved.room:
            self.room = Room.from_fields(Fields(saved.room, "the table"), computer)
            self.room.arrive(self._person())
        self._end = Host(self.room, self._post, self._room_changed)
        self._connect()
        self._room_changed()
        self._end.announce()

    @property
    def view(self) -> RoomView:
        """From seat 0."""
        return self.room.view(self._end.key)

    def send(self, move: Move) -> None:
        """A second press of the same button is no fault."""
        with suppress(IllegalMoveError):
            self.act(lambda room: room.take(self._end.key, move))

    def say(self, remark: Remark) -> None:
        """To everyone."""
        self.act(lambda room: room.say(self._end.key, remark))

    def act(self, change: Callable[[Room], object]) -> None:
        """Then tell everyone."""
        change(self.room)
        self._end.announce()

    def step_away(self) -> None:
        """The table waits for its host."""
        self.act(lambda room: room.miss(self._end.key))
        super().step_away()

    def leave(self) -> None:
        """End the table for everyone."""
        self.is_open, self.room.is_ended = False, True
        self._tables.forget(self.saved.code)
        self._end.announce()
        self._context.tasks.after(FAREWELL_MILLISECONDS, self._hang_up)

    def _room_changed(self) -> None:
        if self.is_open:
            self.wait_for_computer()
            self._save(room=self.room.to_fields())
            self.changed.emit(None)


class GuestParty(OnlineParty):
    """It only looks at the table until `join`, unless it has had a seat there."""

    _end: Guest

    def __init__(
        self,
        context: Context,
        tables: SavedTables,
        saved: SavedTable,
        network: Network,
        is_new: bool,
    ) -> None:
        super().__init__(context, tables, saved, network)
        self._end = Guest(self._post, Request(Wish.LOOK), self._heard)
        self._connect()
        self._ticks_unanswered = 0
        if not is_new:
            self.join()

    @property
    def view(self) -> RoomView | None:
        """The host's latest."""
        return self._end.view

    @property
    def has_asked(self) -> bool:
        """Whether the guest has asked for a seat."""
        return self._end.wish is not Wish.LOOK

    def join(self) -> None:
        """Ask for a seat, under the name and the face in the settings."""
        _key, name, face = self._person()
        self._save()
        self._end.ask(Wish.SIT, name, face)
        self.changed.emit(None)

    def send(self, move: Move) -> None:
        """It shows once the host has taken it."""
        self._end.move(move)

    def say(self, remark: Remark) -> None:
        """Through the host."""
        self._end.say(remark)

    def step_away(self) -> None:
        """The others see that at once."""
        if self.has_asked:
            self._end.ask(Wish.STEP_AWAY)
        super().step_away()

    def leave(self) -> None:
        """The computer takes the seat."""
        self._end.ask(Wish.LEAVE)
        super().leave()

    def _tick(self) -> None:
        super()._tick()
        self._ticks_unanswered = self._ticks_unanswered + 1 if self._end.is_host_silent else 0
        if self._is_connected and self._ticks_unanswered % TICKS_TO_MISS == 1:
            self._line.reconnect()

    def _heard(self) -> None:
        view = self.view
        self.is_unanswered, self.is_other_release = (
            self._end.is_host_silent,
            self._end.is_other_release,
        )
        if view and view.standing is Standing.SEATED:
            company = tuple(each.name for each in view.sitters[1:] if each.is_person)
            if company != self.saved.company:
                self._save()
        self.changed.emit(None)
