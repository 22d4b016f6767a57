"""The last finished games, as a part of the progress."""

from enum import StrEnum, auto
from typing import NamedTuple

from hearts.app.core.ids import checked_id
from hearts.app.core.progress import MAX_FIGURE, MAX_TIME, latest, read_day
from hearts.app.play.saved_game import SavedGame, pack_hinted, unpack_hinted
from hearts.engine.game import MAX_DEAL_LENGTH, Game
from hearts.engine.level import Level
from hearts.engine.packing import (
    BETWEEN_ROUNDS,
    pack_open_rounds,
    pack_round,
    unpack_game,
    unpack_open_rounds,
)
from hearts.engine.rules import Rules
from hearts.engine.shape import FOUR_SEATS
from hearts.errors import ParseError
from hearts.fields import Fields
from hearts.match.view import PLAYER, players_place
from hearts.text.names import tidy_name

MAX_PAST_GAMES = 50
MAX_MOVES_LENGTH = 4000  # of one game: about 130 rounds, or 80 with their hands


# A daily's deal text is this, and then the date.
DAILY_PREFIX = "daily-"


class Kind(StrEnum):
    """How a game came to be played. Only the player's own games go into the counters."""

    GAME = auto()
    DAILY = auto()  # or a friend's challenge
    FRIENDS = auto()  # it has no deal text, so its moves come with each round's hands


class PastGame(NamedTuple):
    """A finished game. It is replayed only when it is opened."""

    time: int
    day: str  # the local date when it ended
    id: str
    deal: str
    level: Level
    rules: Rules
    moves: str  # from `pack_game`
    total: int  # the player's
    place: int  # from 0
    helped: bool
    known: bool = False  # the player had seen the cards before
    kind: Kind = Kind.GAME
    names: tuple[str, ...] = ()  # of friends, by seat; the player's own only on a shared device
    hinted: str = ""  # from `pack_hinted`

    def saved(self) -> SavedGame:
        """As it was when it ended."""
        return SavedGame(
            self.id, self.game(), helped=self.helped, is_known=self.known, is_counted=True
        )

    def game(self) -> Game:
        """The game itself. Moves that break the rules raise ParseError."""
        if self.kind is Kind.FRIENDS:
            rounds = unpack_open_rounds(self.moves, self.rules)
            return Game(self.deal, self.level, rounds)
        return unpack_game(Game.start(self.deal, self.level, self.rules), self.moves)


class History(NamedTuple):
    """Oldest first."""

    games: tuple[PastGame, ...] = ()

    def next_entry(
        self, saved: SavedGame, kind: Kind, names: tuple[str, ...], time: int, day: str
    ) -> "History":
        """Just this game, unless it is absurdly long. It is the latest, whatever the clock says."""
        game = saved.game
        pack = (lambda each: pack_open_rounds([each])) if kind is Kind.FRIENDS else pack_round
        moves = BETWEEN_ROUNDS.join(map(pack, game.rounds))
        time = min(max([time, *(past.time + 1 for past in self.games)]), MAX_TIME)
        how = game.totals[PLAYER], players_place(game.totals), saved.helped, saved.is_known, kind
        past = PastGame(
            time,
            day,
            saved.id,
            game.deal,
            game.level,
            game.rules,
            moves,
            *how,
            names,
            pack_hinted(saved.hinted),
        )
        return History((past,) if len(moves) <= MAX_MOVES_LENGTH else ())

    def merged(self, other: "History") -> "History":
        """The latest games of both."""
        games = {game.id: game for game in (*other.games, *self.games)}.values()
        return History(latest(sorted(games, key=lambda game: game.time), MAX_PAST_GAMES))

    def to_fields(self) -> dict[str, object]:
        """As stored."""
        return {"history": [game._asdict() | {"rules": str(game.rules)} for game in self.games]}

    @classmethod
    def from_fields(cls, fields: Fields) -> "History":
        """What `to_fields` wrote."""
        entries = fields.get("history", list)
        return cls(tuple(_read_game(Fields(each, "a game")) for each in entries))


def _read_game(fields: Fields) -> PastGame:
    deal, moves = fields.get("deal", str), fields.get("moves", str)
    if len(deal) > MAX_DEAL_LENGTH or len(moves) > MAX_MOVES_LENGTH or not moves.isascii():
        raise ParseError("a past game is too long")
    # Version 2 has no kinds.
    kind = fields.get("kind", str, "daily" if deal.startswith(DAILY_PREFIX) else "game")
    names = fields.items("names", str, [])
    if kind not in tuple(Kind):
        raise ParseError("a past game is of no known kind")
    return PastGame(
        fields.number("time", MAX_TIME),
        read_day(fields),
        checked_id(fields.get("id", str)),
        deal,
        Level.parse(fields.get("level", str)),
        Rules.parse(fields.get("rules", str)),
        moves,
        fields.number("total", MAX_FIGURE, least=-MAX_FIGURE),
        fields.number("place", 3),
        fields.get("helped", bool),
        fields.get("known", bool, False),
        Kind(kind),
        tuple(map(tidy_name, names)) if len(names) == len(FOUR_SEATS.seats) else (),
        pack_hinted(unpack_hinted(fields.get("hinted", str, ""))),
    )
