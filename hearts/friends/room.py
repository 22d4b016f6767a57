"""A table of friends: the people, their seats, and the referee of their game.

It has no clock, display or network. The host sits at seat 0.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from hearts.ai import Player
from hearts.engine.cards import format_cards, parse_cards
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.packing import pack_open_rounds
from hearts.engine.record import game_from_fields, game_to_fields
from hearts.engine.rules import Rules
from hearts.engine.shape import FOUR_SEATS
from hearts.errors import IllegalMoveError, ParseError
from hearts.fields import Fields, bounded
from hearts.friends.view import Presence, Remark, RoomView, Sitter, Standing
from hearts.match.moves import FinishRound, Move, PassCards, Ready
from hearts.match.referee import Referee

# Guests fill the seats in this order, so that two people face each other.
GUEST_SEATS = (2, 1, 3)
MAX_WAITING = 4
DEAL_BYTES, ID_BYTES = 16, 8


class Person(NamedTuple):
    """Someone at the table. Their `key` is how the table knows them again."""

    key: str
    name: str = ""
    face: str = ""


class Room:
    """`computer` gives the player for a level, or None until it is ready."""

    def __init__(
        self,
        level: Level,
        rules: Rules,
        seats: Sequence[Person | None],
        computer: Callable[[Level], Player | None],
    ) -> None:
        self.level, self.rules, self.seats = level, rules, [*seats]
        self.waiting: list[Person] = []
        self.away: set[str] = set()
        self.is_ended = False
        self._computer = computer
        self._covered: set[str] = set()
        self._turned_away: set[str] = set()
        self._referee: Referee | None = None
        self._game_id = ""
        self._finished: list[str] = []
        self._wants_rematch: set[int] = set()
        self._missed: dict[str, tuple[str, ...]] = {}  # see `RoomView.missed`
        self._remarks: dict[str, tuple[Remark, int]] = {}
        # Those who have given up a seat in this round, and so know its cards.
        self._former_seats: dict[str, int] = {}

    @property
    def game(self) -> Game | None:
        """With every hand in it. It is for the referee's own browser alone."""
        return self._referee.game if self._referee else None

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that the game waits for: people, or else the computer's."""
        if self._referee is None:
            return ()
        if self._referee.game.is_over:
            return tuple(sorted(self._playing - self._wants_rematch))
        awaited = self._referee.awaited
        return tuple(seat for seat in awaited if seat in self._playing) or awaited

    def seat_of(self, key: str) -> int | None:
        """Where this person sits."""
        return next((at for at, each in enumerate(self.seats) if each and each.key == key), None)

    def view(self, key: str) -> RoomView:
        """What this person may know."""
        place, standing = self.seat_of(key), self._standing(key)
        if place is None or self.is_ended:
            host = self._sitter(0)._replace(remark=None, remarks=0)
            return RoomView(standing, self.level, self.rules, (host, *[Sitter()] * 3))

        def turned(seats: Sequence[int]) -> tuple[int, ...]:
            return tuple(sorted((seat - place) % 4 for seat in seats))

        sitters = tuple(self._sitter((place + step) % 4) for step in FOUR_SEATS.seats)
        people = turned([seat for seat in FOUR_SEATS.seats if self.seats[seat]])
        match = self._referee.view(place) if self._referee else None
        match = match and match._replace(awaited=turned(self.awaited), people=people)
        finished = tuple(self._finished)
        return RoomView(
            standing,
            self.level,
            self.rules,
            sitters,
            place,
            self._game_id,
            match,
            finished,
            self._missed.get(key, ()),
        )

    def arrive(self, person: Person) -> None:
        """Someone asks for a seat, or is back in theirs."""
        self.away.discard(person.key)
        self._covered.discard(person.key)
        seat, free = self.seat_of(person.key), [at for at in GUEST_SEATS if not self.seats[at]]
        if seat is None and free and self._referee is None:
            seat = free[0]
        if seat is not None:
            self._seat(seat, person)
        elif self._standing(person.key) is Standing.WELCOME:
            self.waiting.append(person)

    def miss(self, key: str) -> None:
        """Someone's connection is lost. They keep their seat, but not a place in the queue."""
        self.waiting = [each for each in self.waiting if each.key != key]
        if self.seat_of(key) is not None:
            self.away.add(key)

    def leave(self, key: str) -> None:
        """Someone gives up their seat, which goes to the computer."""
        self.miss(key)
        if seat := self.seat_of(key):
            self._seat(seat, None)

    def cover_for_absent(self) -> None:
        """Let the computer play for those who are away, until they return."""
        self._covered = {key for key in self.away if self.seat_of(key)}
        self._go_on()

    @property
    def vacant_seats(self) -> list[int]:
        """The computer's, and those of people who are away."""
        return [
            at
            for at in FOUR_SEATS.seats[1:]
            if not (each := self.seats[at]) or each.key in self.away
        ]

    def seats_for(self, key: str) -> list[int]:
        """The vacant seats in which someone could not be seeing a second hand of this round."""
        if not self._is_in_mid_round:
            return self.vacant_seats
        if key in self._former_seats:
            seen = {self._former_seats[key]}
        else:
            # Anyone who has gone can come back as a stranger.
            absent = (at for at in self.vacant_seats if self.seats[at])
            seen = {*self._former_seats.values(), *absent}
        return [seat for seat in self.vacant_seats if seen <= {seat}]

    def give_seat(self, key: str, seat: int) -> None:
        """Seat someone who is waiting."""
        for person in self.waiting:
            if person.key == key and seat in self.seats_for(key):
                self._seat(seat, person)

    def turn_away(self, key: str) -> None:
        """To someone who is waiting, the table is full from now on."""
        self._turned_away.add(key)
        self.miss(key)

    def move_round(self, seat: int) -> None:
        """Before the deal, swap a guest with whoever has the next seat."""
        if self._referee is None and seat in GUEST_SEATS:
            other = seat % 3 + 1
            self.seats[seat], self.seats[other] = self.seats[other], self.seats[seat]

    def start(self) -> None:
        """Deal the first game."""
        if self._referee is None:
            self._deal()

    def take(self, key: str, move: Move) -> None:
        """Make a person's move. A wrong one raises IllegalMoveError, and changes nothing."""
        seat, referee = self.seat_of(key), self._referee
        if seat is None or referee is None or self.is_ended:
            raise IllegalMoveError("there is no game for this person to move in")
        if isinstance(move, FinishRound) and sum(map(bool, self.seats)) > 1:
            raise IllegalMoveError("nobody may play the other people's cards")
        if isinstance(move, Ready) and referee.game.is_over:
            self._wants_rematch.add(seat)
        else:
            referee.take(seat, move)
        self._go_on()

    def say(self, key: str, remark: Remark) -> None:
        """Someone who is seated makes a remark."""
        if self.seat_of(key) is not None:
            self._remarks[key] = remark, self._remarks.get(key, (remark, 0))[1] + 1

    def move_for_computer(self) -> bool:
        """Make the computer's moves up to a person's turn, and say whether there were any."""
        has_moved = False
        while self._referee and self._referee.move_for_computer():
            has_moved = True
        self._note_round()
        return has_moved

    def to_fields(self) -> dict[str, object]:
        """As a JSON object, with every secret of the game in it."""
        referee = self._referee
        game = referee and {
            "id": self._game_id,
            "record": game_to_fields(referee.game),
            "passes": [
                format_cards(referee.early_passes.get(seat, ())) for seat in FOUR_SEATS.seats
            ],
            "ready": sorted(referee.ready | self._wants_rematch),
            "former_seats": self._former_seats,
            "missed": self._missed,
        }
        return {
            "level": self.level,
            "rules": str(self.rules),
            "seats": [each and each._asdict() for each in self.seats],
            "covered": sorted(self._covered),
            "away": sorted(self.away),
        } | ({"game": game} if game else {})

    @staticmethod
    def from_fields(fields: Fields, computer: Callable[[Level], Player | None]) -> "Room":
        """What `to_fields` wrote. Anything else raises ParseError."""
        seats = [each and _person(Fields(each, "a seat")) for each in fields.get("seats", list)]
        if len(seats) != len(FOUR_SEATS.seats) or not seats[0]:
            raise ParseError("a table has four seats, and the first is the host's")
        level, rules = Level.parse(fields.get("level", str)), Rules.parse(fields.get("rules", str))
        room = Room(level, rules, seats, computer)
        room._covered, room.away = ({*fields.items(name, str)} for name in ("covered", "away"))
        if "game" in fields.values:
            room._resume(fields.child("game"))
        return room

    def _resume(self, fields: Fields) -> None:
        self._begin(game_from_fields(fields.child("record")), fields.get("id", str))
        former, missed = fields.child("former_seats"), fields.child("missed")
        self._missed = {key: tuple(missed.items(key, str)) for key in missed.values}
        self._former_seats = {key: former.number(key, 3) for key in former.values}
        passes = zip(FOUR_SEATS.seats, map(parse_cards, fields.items("passes", str)), strict=False)
        moves: list[tuple[int, Move]] = [(at, PassCards(cards)) for at, cards in passes if cards]
        moves += [(bounded(each, "a seat", 3), Ready()) for each in fields.get("ready", list)]
        assert self._referee
        for seat, move in moves:
            if self._referee.game.is_over:
                self._wants_rematch.add(seat)
            with suppress(IllegalMoveError):
                self._referee.take(seat, move)

    @property
    def _is_in_mid_round(self) -> bool:
        return self.game is not None and not self.game.round.is_over

    @property
    def _playing(self) -> set[int]:
        return {at for at, each in enumerate(self.seats) if each and each.key not in self._covered}

    def _standing(self, key: str) -> Standing:
        if self.is_ended:
            return Standing.ENDED
        if self.seat_of(key) is not None:
            return Standing.SEATED
        if any(each.key == key for each in self.waiting):
            return Standing.WAITING
        has_room = self.vacant_seats and len(self.waiting) < MAX_WAITING
        return Standing.WELCOME if has_room and key not in self._turned_away else Standing.FULL

    def _sitter(self, seat: int) -> Sitter:
        if (person := self.seats[seat]) is None:
            return Sitter()
        presence = Presence.AWAY if person.key in self.away else Presence.HERE
        presence = Presence.COVERED if person.key in self._covered else presence
        return Sitter(presence, person.name, person.face, *self._remarks.get(person.key, (None, 0)))

    def _seat(self, seat: int, person: Person | None) -> None:
        before, self.seats[seat] = self.seats[seat], person
        if before and not (person and person.key == before.key):
            self.away.discard(before.key)
            self._covered.discard(before.key)
            self._remarks.pop(before.key, None)
            if self._is_in_mid_round:
                self._former_seats[before.key] = seat
        if person:
            self._former_seats.pop(person.key, None)
        self.waiting = [each for each in self.waiting if self.seat_of(each.key) is None]
        self._go_on()

    def _deal(self) -> None:
        game = Game.start(os.urandom(DEAL_BYTES).hex(), self.level, self.rules)
        self._begin(game, os.urandom(ID_BYTES).hex())

    def _begin(self, game: Game, game_id: str) -> None:
        self._referee = Referee(game, self._playing, lambda: self._computer(self.level))
        self._game_id, self._finished, self._wants_rematch = game_id, [], set()
        self._note_round()

    def _go_on(self) -> None:
        """Who is playing has changed, or what they are ready for."""
        if self._referee:
            self._referee.set_people(self._playing)
            if self._referee.game.is_over and not self.awaited:
                self._missed = dict.fromkeys(self.away, (self._game_id, *self._finished))
                self._deal()
            self._note_round()

    def _note_round(self) -> None:
        """A finished round hides nothing, so everyone is given it whole."""
        for position in self.game.rounds[len(self._finished) :] if self.game else ():
            if position.is_over:
                self._finished.append(pack_open_rounds([position]))
                self._former_seats = {}


def _person(fields: Fields) -> Person:
    return Person(*(fields.get(name, str) for name in Person._fields))
