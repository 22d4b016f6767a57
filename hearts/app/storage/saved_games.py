"""A game as it is stored: while it is open, and once it is past."""

from enum import StrEnum, auto
from typing import NamedTuple

from hearts.app.core.days import is_day
from hearts.engine.cards import Cards
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.packing import pack_open_rounds, unpack_game, unpack_open_rounds
from hearts.engine.rules import Rules
from hearts.match.match import Match
from hearts.match.people import Participant
from hearts.match.seating import Stage
from hearts.match.view import DeviceView, TableCard, participants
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
    faces: tuple[str, ...] = ()  # and theirs
    asks: int = 0  # how often they have asked to play


class OpenGame(NamedTuple):
    """A game to come back to."""

    kind: Kind
    id: str  # CURRENT; for a daily, its level and deal; for a linked table, its invitation
    match: object = None  # a `Match` as plain JSON, unless the referee is on another device
    time: int = 0  # when it was last opened; for a table of friends, last played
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
    table: TableCard = TableCard()
    is_ended: bool = False  # the host closed the table, and this is kept only to say so

    def load_match(self) -> Match:
        """This replays every move, so it is done only when needed. It may raise ParseError."""
        match = read(Match, self.match)
        stage, is_solo = match.seating.stage, self.kind is not Kind.FRIENDS
        require(
            stage is not Stage.ENDED and not (is_solo and stage is Stage.LOBBY), "it has no game"
        )
        return match


class PastGame(NamedTuple):
    """A game that was played here, or at a table of friends. The computer had the other seats."""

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
    table: str = ""  # the id of the table whose standings it counts for
    table_name: str = ""
    is_unfinished: bool = False  # these are only the rounds that this device saw

    @staticmethod
    def seen_in(view: DeviceView, kind: Kind, time: int, day: str) -> "PastGame":
        """The game in a view, as far as it has finished rounds."""
        is_over, rounds = view.is_game_over, view.finished
        people = view.result if is_over else participants(rounds, view.occupants)
        people = tuple(each._replace(is_elsewhere=each.device != view.device) for each in people)
        past = PastGame(view.game_id, time, day, kind, view.level, view.rules, people, len(rounds))
        return past._replace(
            moves=pack_open_rounds(rounds),
            table=view.table.id,
            table_name=view.table.name,
            is_unfinished=not is_over,
        )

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
        require(
            (self.own or self.table) and numbers <= {*self.rules.shape.seats},
            "the seats do not fit",
        )
        require(self.id and is_day(self.day), "it has no id or no date")
        require(self.is_in_balance or self.rounds > 0, "it has no rounds")

    def as_anothers(self) -> "PastGame":
        """With nothing that is only this device's."""
        people = tuple(each._replace(is_elsewhere=True) for each in self.people)
        return self._replace(people=people, help=Help(), slips=())

    def merged(self, other: "PastGame") -> "PastGame":
        """This, with whatever another copy has that it lacks. A result never changes."""
        is_same = other.as_anothers().people == self.as_anothers().people
        if self.kind is Kind.FRIENDS and other._completeness > self._completeness:
            # A record with no table is an earlier version's, which may not name its own player.
            return other._played_by(self.own if self.table or not other.own else other.own)
        if not is_same or other.rounds != self.rounds:
            return self  # the other is less, or tells another story
        return self._played_by(self.own or other.own)._replace(
            moves=self.moves or other.moves,
            slips=self.slips or other.slips,
            is_in_balance=self.is_in_balance or other.is_in_balance,
        )

    @property
    def _completeness(self) -> tuple[bool, bool, int]:
        return not self.is_unfinished, bool(self.table), self.rounds if self.is_unfinished else 0

    def _played_by(self, own: list[Participant]) -> "PastGame":
        """Earlier versions numbered the seats from each player's own, so names come first."""
        known = {each.name or each.seat for each in own}
        people = (p._replace(is_elsewhere=(p.name or p.seat) not in known) for p in self.people)
        return self if own == self.own else self._replace(people=tuple(people))

    def game(self) -> Game:
        """The game itself. Moves that are gone or that break the rules raise ParseError."""
        if self.deal:
            return unpack_game(Game.start(self.deal, self.level, self.rules), self.moves)
        game = Game("", self.level, unpack_open_rounds(self.moves, self.rules))
        require(game.rounds and (game.is_over or self.is_unfinished), "the game is not finished")
        return game
