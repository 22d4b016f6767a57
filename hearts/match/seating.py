"""Who sits where. A seat with no person is the computer's, and a person with no seat watches."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from hearts.engine.shape import Shape
from hearts.match.people import HOST_DEVICE, HOST_SEAT, Occupant, Person, Presence, device_tag
from hearts.text.names import distinct_name, name_key

MAX_WATCHERS = 8


class Stage(StrEnum):
    """Where a table is in its evening."""

    LOBBY = auto()  # before a deal, while the host arranges it
    ROUND = auto()
    SCORES = auto()  # between two rounds
    OVER = auto()  # at a game's last scoreboard
    ENDED = auto()  # for good


class Admission(StrEnum):
    """Where a device stands with a table."""

    WELCOME = auto()  # it has only looked, and may join
    WATCHING = auto()
    SEATED = auto()
    REMOVED = auto()  # by the host; it may ask again
    FULL = auto()  # of watchers too
    ENDED = auto()


def filling_order(size: int) -> list[int]:
    """The order in which people take the seats, so that the first two face each other."""
    return [*dict.fromkeys([0, size // 2, *range(size)])]


@dataclass
class Seating:
    """The people at one device come and go together."""

    seats: list[Person | None]
    stage: Stage = Stage.ROUND
    watchers: list[Person] = field(default_factory=list)
    away: set[str] = field(default_factory=set)  # devices that have a seat
    helped: set[str] = field(default_factory=set)  # people's identities
    removed: dict[str, int] = field(default_factory=dict)  # by device: the `asks` that it had made
    benched: dict[str, int] = field(default_factory=dict)  # the same by key, for "only watch"
    numbered: dict[str, str] = field(default_factory=dict)  # names such as "Tom 2", for next time
    lost_seats: dict[str, int] = field(default_factory=dict)  # in this game, by device
    # Of those who have given up a seat in this round, and so know its cards; by their keys.
    former_seats: dict[str, int] = field(default_factory=dict)

    @staticmethod
    def of(shape: Shape, people: Sequence[Person] = (Person(),)) -> "Seating":
        """These people in the order of play, with the computer in the other seats."""
        return Seating(_spread(people, shape.size))

    @property
    def people(self) -> dict[int, Person]:
        """Those who are seated, by seat."""
        return {seat: person for seat, person in enumerate(self.seats) if person}

    @property
    def everyone(self) -> dict[str, Person]:
        """With the watchers, by key."""
        return {each.key: each for each in (*self.seats, *self.watchers) if each}

    @property
    def playing(self) -> set[int]:
        """The seats that the computer does not play."""
        return {seat for seat, each in self.people.items() if not each.is_held}

    @property
    def hopeful(self) -> list[Person]:
        """The watchers who want a seat."""
        return [each for each in self.watchers if not self.is_held(each)]

    @property
    def vacant(self) -> list[int]:
        """The seats that the computer plays, and those of guests who are away."""
        absent = self.away - {HOST_DEVICE}
        seats = enumerate(self.seats)
        return [at for at, each in seats if not each or each.is_held or each.device in absent]

    @property
    def guests(self) -> list[str]:
        """The other devices at the table."""
        devices = (each.device for each in self.everyone.values())
        return [device for device in dict.fromkeys(devices) if device != HOST_DEVICE]

    def is_held(self, person: Person) -> bool:
        """Whether the host keeps someone from playing, for now or until they ask again."""
        return person.is_held or person.asks <= self.benched.get(person.key, -1)

    def seats_of(self, device: str) -> tuple[int, ...]:
        """The seat of whoever's device it is comes first."""
        here = ((each.number, seat) for seat, each in self.people.items() if each.device == device)
        return tuple(seat for _number, seat in sorted(here))

    def people_at(self, device: str) -> list[Person]:
        """Seated or not."""
        return [each for each in self.everyone.values() if each.device == device]

    def occupant(self, person: Person | None) -> Occupant:
        """What the others may know of a person, or of the computer."""
        if person is None:
            return Occupant()
        presence = Presence.AWAY if person.device in self.away else Presence.HERE
        if person.is_held and person in self.seats:
            presence = Presence.COVERED
        tag, is_helped = device_tag(person.device), person.identity in self.helped
        return Occupant(presence, person.name, person.face, tag, is_helped, self.is_held(person))

    def admission(self, device: str) -> Admission:
        if self.stage is Stage.ENDED:
            return Admission.ENDED
        if self.people_at(device):
            return Admission.SEATED if self.seats_of(device) else Admission.WATCHING
        if device in self.removed:
            return Admission.REMOVED
        return Admission.WELCOME if len(self.watchers) < MAX_WATCHERS else Admission.FULL

    def arrive(self, device: str, people: Sequence[Person] = ()) -> None:
        """A device is here. It may say who is at it, and they watch until they are seated."""
        if people and people[0].asks > self.removed.get(device, -1):
            self.removed.pop(device, None)
            for person in self.people_at(device):
                if self.stage is Stage.LOBBY and person.number >= len(people):
                    self._take_out(person)
            for person in people:
                self._admit(person)
        if device in self.away:
            self.away.discard(device)
            for seat in self.seats_of(device):
                self.change(self.people[seat].key, is_held=False)

    def miss(self, device: str) -> None:
        """A device has gone. Its people keep their seats, if it has any."""
        if self.seats_of(device):
            self.away.add(device)
        else:
            self.leave(device)

    def leave(self, device: str) -> None:
        """The people at a device go for good, and the computer takes their seats."""
        for person in self.people_at(device):
            self._take_out(person)
        self.away.discard(device)

    def remove(self, device: str) -> None:
        """The same, by the host's wish. One that is here is kept out until it asks again."""
        if (people := self.people_at(device)) and device not in self.away:
            self.removed[device] = max(each.asks for each in people)
        self.leave(device)

    def change(self, key: str, **fields: Any) -> None:
        """Change what is known of a person."""

        def changed(person: Person) -> Person:
            return person._replace(**fields) if person.key == key else person

        self.seats = [each and changed(each) for each in self.seats]
        self.watchers = [*map(changed, self.watchers)]

    def fit(self, size: int) -> None:
        """Before a deal: have so many seats, and fill them with those who want one."""
        if size != len(self.seats):
            people = [*self.people.values()]
            self.seats, self.watchers = _spread(people[:size], size), people[size:] + self.watchers
        free = [seat for seat in filling_order(size) if not self.seats[seat]]
        for seat, person in zip(free, self.hopeful, strict=False):
            self.watchers.remove(person)
            self.seats[seat] = person

    def namesakes_seat(self, person: Person) -> int | None:
        """Where another device has the name that this person gave. It may be the same person."""
        key = name_key(person.typed)
        others = ((at, each) for at, each in self.people.items() if each.device != person.device)
        return next((at for at, each in others if key and name_key(each.name) == key), None)

    def seats_for(self, person: Person) -> list[int]:
        """Those that the host may give to someone. None would show a second hand of this round."""
        seats = [] if person == self.seats[HOST_SEAT] else self._seats_on_offer(person)
        if self.stage is not Stage.ROUND:
            known = set()
        elif person.key in self.former_seats:
            known = {self.former_seats[person.key]}
        else:
            # Anyone who has gone can come back as a stranger.
            known = {*self.former_seats.values(), *(at for at in seats if self.seats[at])}
        return [seat for seat in seats if known <= {seat} and seat != HOST_SEAT]

    def give_seat(self, key: str, seat: int) -> None:
        """Whoever had it watches. A namesake hands over their name with it."""
        person = self.everyone.get(key)
        if person is None or seat not in self.seats_for(person):
            return
        before, is_namesake = self.seats[seat], seat == self.namesakes_seat(person)
        if before:
            self.stand_up(before.key, is_for_good=is_namesake or self.stage is Stage.LOBBY)
            self.lost_seats[before.device] = seat
        self._take_out(person)
        self.seats[seat] = person
        self.release(key)
        self.former_seats.pop(key, None)
        self.lost_seats.pop(person.device, None)
        if before and is_namesake:
            self.change(before.key, name="")
            self._name(person, afresh=True)
            self._name(before, afresh=True)

    def stand_up(self, key: str, is_for_good: bool = True) -> None:
        """Have someone watch: until they ask again, or else only for this game."""
        person = self.everyone[key]
        self._take_out(person)
        self.watchers.append(person._replace(is_held=True))
        if is_for_good:
            self.benched[key] = person.asks
        if person.device in self.away:
            self.away.discard(person.device)
            self.miss(person.device)

    def release(self, key: str) -> None:
        """Let someone play again."""
        self.benched.pop(key, None)
        self.change(key, is_held=False)

    def move_on(self, seat: int) -> None:
        """Before a deal, swap someone with whoever has the next seat. The host stays."""
        if self.stage is Stage.LOBBY and HOST_SEAT < seat < len(self.seats):
            other = seat % (len(self.seats) - 1) + 1
            self.seats[seat], self.seats[other] = self.seats[other], self.seats[seat]

    def _seats_on_offer(self, person: Person) -> list[int]:
        seats, own = range(len(self.seats)), self.namesakes_seat(person)
        is_seated = person in self.seats
        if self.stage is Stage.LOBBY and not is_seated:
            return [*seats]
        if self.stage is not Stage.LOBBY and is_seated:
            return []
        vacant = () if self.stage in (Stage.LOBBY, Stage.OVER) else self.vacant
        return [seat for seat in seats if seat == own or seat in vacant]

    def _admit(self, person: Person) -> None:
        if known := self.everyone.get(person.key):
            has_asked = person.asks > known.asks
            self.change(known.key, typed=person.typed, asks=person.asks)
            if has_asked:
                self.change(known.key, face=person.face, is_held=False)
            if person.typed != known.typed or (has_asked and self.stage is Stage.LOBBY):
                self._name(person, afresh=True)
        elif len(self.watchers) < MAX_WATCHERS:
            self.watchers.append(person._replace(is_held=person.device in self.lost_seats))
            is_known = _as_typed(person) in self.numbered
            self._name(person, afresh=False)
            # Before a deal nothing is secret, so someone in another browser just takes their place.
            seat = None if is_known else self.namesakes_seat(person)
            if self.stage is Stage.LOBBY and seat is not None and seat in self.vacant:
                self.give_seat(person.key, seat)

    def _name(self, person: Person, afresh: bool) -> None:
        """Of two Toms, the second is "Tom 2" every week, whoever comes first."""
        taken = {name_key(each.name) for each in self.everyone.values() if each.key != person.key}
        before = self.numbered.pop(_as_typed(person), "")
        name = distinct_name(person.typed if afresh else before or person.typed, taken)
        self.change(person.key, name=name)
        if name != person.typed:
            self.numbered[_as_typed(person)] = name

    def _take_out(self, person: Person) -> None:
        self.watchers = [each for each in self.watchers if each.key != person.key]
        for seat, each in self.people.items():
            if each.key == person.key:
                self.seats[seat] = None
                if self.stage is Stage.ROUND:
                    self.former_seats[each.key] = seat


def _spread(people: Sequence[Person], size: int) -> list[Person | None]:
    taken = dict(zip(sorted(filling_order(size)[: len(people)]), people, strict=True))
    return [taken.get(seat) for seat in range(size)]


def _as_typed(person: Person) -> str:
    return f"{person.key} {person.typed}"
