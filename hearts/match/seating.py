"""Who sits where. A seat with no person is the computer's, and each person is at some device."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from hearts.engine.shape import Shape
from hearts.errors import ParseError

# The device that holds the match and has seat 0, in solo play too. Others go by their public keys.
HOST_DEVICE = ""
MAX_WAITING = 5


class Admission(StrEnum):
    """Where a device stands with a table."""

    WELCOME = auto()  # it has only looked, and may join
    WAITING = auto()  # for the host to give it a seat
    SEATED = auto()
    REFUSED = auto()  # the host said "Not now"
    FULL = auto()
    ENDED = auto()


class Remark(StrEnum):
    """All that can be said at the table."""

    HELLO = auto()
    WELL_PLAYED = auto()
    OUCH = auto()
    SORRY = auto()
    THANKS = auto()
    ONE_MOMENT = auto()


class Presence(StrEnum):
    """Who plays a seat."""

    COMPUTER = auto()
    HERE = auto()
    AWAY = auto()
    COVERED = auto()  # away, and the computer plays until they return


class Occupant(NamedTuple):
    """One seat, as everyone sees it."""

    presence: Presence = Presence.COMPUTER
    name: str = ""
    face: str = ""
    remark: Remark | None = None  # the latest
    remarks: int = 0  # how many so far

    @property
    def is_person(self) -> bool:
        """Whether the seat is a person's, here or not."""
        return self.presence is not Presence.COMPUTER


class Person(NamedTuple):
    """Someone at the table."""

    device: str = HOST_DEVICE
    number: int = 0  # among the people at that device
    name: str = ""
    face: str = ""
    remark: Remark | None = None
    remarks: int = 0

    @property
    def key(self) -> str:
        """How the table knows them again."""
        return f"{self.device}_{self.number}"

    def check(self) -> None:
        if not re.fullmatch("([0-9a-f]{64})?", self.device):
            raise ParseError("a device has no public key")


def filling_order(size: int) -> list[int]:
    """The order in which people take the seats, so that the first two face each other."""
    return [*dict.fromkeys([0, size // 2, *range(size)])]


@dataclass
class Seating:
    """The sets hold devices, since the people at one come and go together."""

    seats: list[Person | None]
    is_in_lobby: bool = False  # before the first deal
    is_in_round: bool = False
    is_ended: bool = False
    waiting: list[Person] = field(default_factory=list)
    away: set[str] = field(default_factory=set)
    covered: set[str] = field(default_factory=set)
    refused: set[str] = field(default_factory=set)
    # Of those who have given up a seat in this round, and so know its cards; by their keys.
    former_seats: dict[str, int] = field(default_factory=dict)

    @staticmethod
    def of(shape: Shape, people: Sequence[Person] = (Person(),)) -> "Seating":
        """These people in the order of play, with the computer in the other seats."""
        taken = dict(zip(sorted(filling_order(shape.size)[: len(people)]), people, strict=True))
        return Seating([taken.get(seat) for seat in shape.seats])

    @property
    def people(self) -> dict[int, Person]:
        """By seat."""
        return {seat: person for seat, person in enumerate(self.seats) if person}

    @property
    def playing(self) -> set[int]:
        """The seats that the computer does not play."""
        return {seat for seat, each in self.people.items() if each.device not in self.covered}

    @property
    def vacant(self) -> list[int]:
        """The computer's seats, and those of guests who are away."""
        absent = self.away - {HOST_DEVICE}
        return [at for at, each in enumerate(self.seats) if not each or each.device in absent]

    @property
    def guests(self) -> list[str]:
        """The other devices that have a seat, or wait for one."""
        devices = (each.device for each in (*self.people.values(), *self.waiting))
        return [device for device in dict.fromkeys(devices) if device != HOST_DEVICE]

    def seats_of(self, device: str) -> tuple[int, ...]:
        """The seat of whoever's device it is comes first."""
        here = ((each.number, seat) for seat, each in self.people.items() if each.device == device)
        return tuple(seat for _number, seat in sorted(here))

    def occupant(self, person: Person | None) -> Occupant:
        """What the others may know of whoever has a seat."""
        if person is None:
            return Occupant()
        presence = Presence.AWAY if person.device in self.away else Presence.HERE
        if person.device in self.covered:
            presence = Presence.COVERED
        return Occupant(presence, person.name, person.face, person.remark, person.remarks)

    def admission(self, device: str) -> Admission:
        if self.is_ended:
            return Admission.ENDED
        if self.seats_of(device):
            return Admission.SEATED
        if device in self.guests:
            return Admission.WAITING
        if device in self.refused:
            return Admission.REFUSED
        return Admission.WELCOME if self._has_room else Admission.FULL

    def arrive(self, device: str, people: Sequence[Person]) -> None:
        """The people at a device ask for seats, or are back in theirs."""
        self.away.discard(device)
        self.covered.discard(device)
        seated = {each.key: (seat, each) for seat, each in self.people.items()}
        for person in people:
            free = [seat for seat in filling_order(len(self.seats)) if not self.seats[seat]]
            is_new = device not in self.refused and all(p.key != person.key for p in self.waiting)
            if person.key in seated:
                seat, known = seated[person.key]
                self.seats[seat] = known._replace(name=person.name, face=person.face)
            elif is_new and free and self.is_in_lobby:
                self.seats[free[0]] = person
            elif is_new and self._has_room:
                self.waiting.append(person)

    def miss(self, device: str) -> None:
        """A device has gone. Its people keep their seats, but not their places in the queue."""
        self.waiting = [each for each in self.waiting if each.device != device]
        if self.seats_of(device):
            self.away.add(device)

    def leave(self, device: str) -> None:
        """The people at a device give up their seats, which go to the computer."""
        self.miss(device)
        for seat in self.seats_of(device):
            self._replace(seat, None)

    def refuse(self, device: str) -> None:
        """Turn away those who wait at a device, until it asks afresh."""
        self.waiting = [each for each in self.waiting if each.device != device]
        self.refused.add(device)

    def cover_absent(self) -> None:
        """Let the computer play for the guests who are away, until they return."""
        self.covered = self.away - {HOST_DEVICE}

    def seats_for(self, person: Person) -> list[int]:
        """The vacant seats in which someone could not be seeing a second hand of this round."""
        if not self.is_in_round:
            return self.vacant
        if person.key in self.former_seats:
            seen = {self.former_seats[person.key]}
        else:
            # Anyone who has gone can come back as a stranger.
            seen = {*self.former_seats.values(), *(at for at in self.vacant if self.seats[at])}
        return [seat for seat in self.vacant if seen <= {seat}]

    def give_seat(self, key: str, seat: int) -> None:
        """Seat someone who is waiting."""
        for person in [each for each in self.waiting if each.key == key]:
            if seat in self.seats_for(person):
                self._replace(seat, person)
                self.waiting.remove(person)
                self.former_seats.pop(key, None)
        if not self.vacant:
            self.waiting = []

    def move_on(self, seat: int) -> None:
        """Before the deal, swap someone with whoever has the next seat. Seat 0 stays."""
        if self.is_in_lobby and seat:
            other = seat % (len(self.seats) - 1) + 1
            self.seats[seat], self.seats[other] = self.seats[other], self.seats[seat]

    def say(self, seat: int, remark: Remark) -> None:
        person = self.people[seat]
        self.seats[seat] = person._replace(remark=remark, remarks=person.remarks + 1)

    @property
    def _has_room(self) -> bool:
        return bool(self.vacant) and len(self.waiting) < MAX_WAITING

    def _replace(self, seat: int, person: Person | None) -> None:
        before, self.seats[seat] = self.seats[seat], person
        if before and self.is_in_round:
            self.former_seats[before.key] = seat
        if before and not self.seats_of(before.device):
            self.away.discard(before.device)
            self.covered.discard(before.device)
