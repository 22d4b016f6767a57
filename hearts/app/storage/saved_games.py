"""A game as it is stored: while it is open, and once it is past."""

from enum import StrEnum, auto
from typing import NamedTuple

from hearts.app.core.days import is_day
from hearts.engine.cards import Cards
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.packing import unpack_game, unpack_open_rounds
from hearts.engine.rules import Rules
from hearts.match.match import Match
from hearts.typed_json import read, require

CURRENT = "current"  # the id of the open game that is the player's own


class Kind(StrEnum):
    """How a game came to be played."""

    SOLO = auto()  # only these go into the statistics' figures
    DAILY = auto()  # or a friend's challenge
    FRIENDS = auto()


class Help(NamedTuple):
    """What made a game easier."""

    is_helped: bool = False  # by a hint, an undo or warnings
    is_known: bool = False  # the player had seen some of its cards in another game
    hinted: frozenset[str] = frozenset()  # each a round and a step of its review, as in "3.7"


class Ticket(NamedTuple):
    """What lets a device back into a linked table."""

    secret_key: str  # in base 64
    opened: int = 0  # the second from which this browser last numbered its messages
    companions: tuple[str, ...] = ()  # the names of the other people at this device


class OpenGame(NamedTuple):
    """A game to come back to."""

    kind: Kind
    id: str  # CURRENT; for a daily, its level and deal; for a linked table, its invitation
    match: object = None  # a `Match` as plain JSON, unless the referee is on another device
    time: int = 0  # when it was last opened
    raised: Cards = ()  # chosen for the pass so far
    help: Help = Help()
    is_begun: bool = False  # a person here has moved, even if that was undone
    is_over: bool = False
    rounds_shown: int = 0  # the last whose scoreboard has been on show
    filed: tuple[str, ...] = ()  # the ids of its last games that went among the past ones
    challenges: tuple[str, ...] = ()  # friends' results for these cards, in the order opened
    is_on_time: bool = False  # a daily that was begun on its own day
    company: tuple[str, ...] = ()  # the names of the people at a table of friends
    ticket: Ticket | None = None

    def load_match(self) -> Match:
        """This replays every move, so it is done only when needed. It may raise ParseError."""
        match = read(Match, self.match)
        is_dealt = not match.seating.is_in_lobby
        require((is_dealt or self.ticket) and not match.seating.is_ended, "the table has no game")
        return match


class Participant(NamedTuple):
    """A person in a past game, and how they did."""

    seat: int = 0
    name: str = ""
    face: str = ""
    is_elsewhere: bool = False  # at another device
    total: int = 0
    place: int = 0  # from 0
    moons: int = 0


class PastGame(NamedTuple):
    """A finished game. The computer had the seats that no person did."""

    id: str
    time: int
    day: str  # the local date when it ended
    kind: Kind
    level: Level
    rules: Rules
    people: tuple[Participant, ...]
    rounds: int = 0
    deal: str = ""  # a game with friends has none, so its moves come with each round's hands
    moves: str = ""  # empty once they have made room for newer games
    help: Help = Help()
    slips: tuple[int, ...] = ()  # as in `Loss`, once the coach has looked
    is_in_balance: bool = False  # an earlier version has counted it

    @property
    def own(self) -> list[Participant]:
        """The people who played at this device."""
        return [each for each in self.people if not each.is_elsewhere]

    @property
    def is_shared(self) -> bool:
        """Whether several did. Earlier versions kept a game for each, and named its person."""
        return len(self.own) > 1 or (self.is_in_balance and bool(self.own[0].name))

    def check(self) -> None:
        numbers = {number for each in self.people for number in (each.seat, each.place)}
        require(self.own and numbers <= {*self.rules.shape.seats}, "the seats do not fit")
        require(self.id and is_day(self.day), "it has no id or no date")
        require(self.is_in_balance or self.rounds > 0, "it has no rounds")

    def merged(self, other: "PastGame") -> "PastGame":
        """This, with whatever another copy has that it lacks."""
        if other.people != self.people:
            return self  # a friend's copy of a game that they played together
        return self._replace(
            moves=self.moves or other.moves,
            slips=self.slips or other.slips,
            is_in_balance=self.is_in_balance or other.is_in_balance,
        )

    def game(self) -> Game:
        """The game itself. Moves that are gone or that break the rules raise ParseError."""
        if self.deal:
            return unpack_game(Game.start(self.deal, self.level, self.rules), self.moves)
        game = Game("", self.level, unpack_open_rounds(self.moves, self.rules))
        require(game.rounds and game.is_over, "the game is not finished")
        return game
