"""This browser's part in a table: the referee of a shared device, a host or a guest."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from hearts.app.core.signal import Signal
from hearts.app.features.friends.saved import SavedTable, SavedTables
from hearts.app.play.context import Context
from hearts.errors import IllegalMoveError
from hearts.friends.room import Room
from hearts.friends.view import Remark, RoomView
from hearts.match.moves import Move, Ready


class Party:
    """`changed` signals a new view, or news of the connection."""

    room: Room | None = None  # if the referee is here
    link = ""  # the invitation's
    is_cut_off = False  # the relay has been out of reach for a moment
    is_refused = False  # the relay does not take the site's user name and password
    is_unanswered = False  # the host has not been heard for a while
    is_other_release = False

    def __init__(self, context: Context, tables: SavedTables, saved: SavedTable) -> None:
        self.changed = Signal[None]()
        self.saved, self.is_open = saved, True
        self._context, self._tables = context, tables

    @property
    def view(self) -> RoomView | None:
        """What the person at this device may know. None until the host has answered."""
        raise NotImplementedError

    def send(self, move: Move) -> None:
        """Make that person's move."""
        raise NotImplementedError

    def say(self, remark: Remark) -> None:
        """Make a remark."""

    def act(self, change: Callable[[Room], object]) -> None:
        """As the referee, change the room."""

    def wait_for_computer(self) -> None:
        """As the referee, fetch Expert if the game needs it, and say so if that is slow."""
        if self.room and self.room.game:
            self._context.downloads.wait_for(self.room.level)

    def step_away(self) -> None:
        """Stop playing for now, and keep the seat."""
        self.drop()

    def leave(self) -> None:
        """Give up the seat, or as the referee, end the table."""
        self._tables.forget(self.saved.code)
        self.drop()

    def drop(self) -> None:
        """Stop, with no word to anyone."""
        self.is_open = False

    def _save(self, **changes: object) -> None:
        view = self.view
        others = (
            (each.name for each in view.sitters[1:] if each.is_person)
            if view
            else self.saved.company
        )
        self.saved = self.saved._replace(company=tuple(others), **changes)  # type: ignore[arg-type]
        self._tables.put(self.saved)


class DeviceParty(Party):
    """One person at a time holds the device. Until they lift the cover, it shows no hand."""

    room: Room

    def __init__(
        self, context: Context, tables: SavedTables, saved: SavedTable, room: Room
    ) -> None:
        super().__init__(context, tables, saved)
        self.room, self._seat, self.is_covered = room, 0, True
        room.start()
        self.act(lambda _room: None)
        self.hand_on()

    @property
    def view(self) -> RoomView:
        """From the seat of whoever holds the device, or is to take it next."""
        view = self.view_of(self._seat)
        if not (self.is_covered and view.match):
            return view
        handless = replace(view.match.round, hand=(), passed=(), received=())
        return view._replace(match=view.match._replace(round=handless, awaited=()))

    def view_of(self, seat: int) -> RoomView:
        """A person's."""
        person = self.room.seats[seat]
        return self.room.view(person.key if person else "")

    @property
    def next_person(self) -> int | None:
        """The seat of someone else who is to move."""
        people = [seat for seat in self.room.awaited if self.room.seats[seat]]
        return people[0] if people and self._seat not in people else None

    def hand_on(self) -> None:
        """Unless the round is over, cover the hand and turn the table to whoever is to move."""
        self.is_covered = not (self.room.game and self.room.game.round.is_over)
        if self.is_covered and self.next_person is not None:
            self._seat = self.next_person

    def send(self, move: Move) -> None:
        """One press at a scoreboard makes everyone ready."""
        seats = self.room.awaited if isinstance(move, Ready) else [self._seat]
        for person in filter(None, [self.room.seats[seat] for seat in seats]):
            with suppress(IllegalMoveError):
                self.room.take(person.key, move)
        if isinstance(move, Ready):
            self.room.move_for_computer()
            self.hand_on()
        self.act(lambda _room: None)

    def act(self, change: Callable[[Room], object]) -> None:
        """Then let the computer move."""
        change(self.room)
        self.room.move_for_computer()
        self.wait_for_computer()
        everyone = tuple(each.name for each in self.room.seats if each)
        self.saved = self.saved._replace(company=everyone, room=self.room.to_fields())
        self._tables.put(self.saved)
        self.changed.emit(None)
