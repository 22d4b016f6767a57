"""The player's record.

Each browser adds only to its own counters, so they only grow, and two copies of a record merge
by taking the larger. That is why importing twice counts nothing twice.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hearts.app.sitting import PLAYER, Sitting, checked_id, new_id, players_place
from hearts.errors import ParseError
from hearts.fields import Fields, bounded, to_json
from hearts.game import Game, Level
from hearts.rules import moon_shooter

VERSION = 1
KIND = "hearts-record"
MAX_LENGTH = 200_000
MAX_TALLIES = 400
MAX_RECENT = 50
MAX_COUNT = 10**9
MAX_TIME = 10**11


class Tally(NamedTuple):
    places: tuple[int, ...] = (0, 0, 0, 0)
    rounds: int = 0
    points: int = 0
    moons: int = 0
    streak: int = 0
    best_streak: int = 0
    time: int = 0  # of the latest game

    @property
    def games(self) -> int:
        return sum(self.places)

    @property
    def wins(self) -> int:
        return self.places[0]

    def with_game(self, game: Game, time: int) -> "Tally":
        place = players_place(game)
        streak = self.streak + 1 if place == 0 else 0
        return Tally(
            tuple(count + (index == place) for index, count in enumerate(self.places)),
            self.rounds + len(game.rounds),
            self.points + game.totals[PLAYER],
            self.moons + sum(moon_shooter(each.points) == PLAYER for each in game.rounds),
            streak,
            max(streak, self.best_streak),
            time,
        )

    def plus(self, other: "Tally") -> "Tally":
        """Two browsers' tallies as one. The streak is that of the one played in last."""
        latest = max(self, other, key=lambda tally: (tally.time, tally.games))
        return Tally(
            tuple(mine + theirs for mine, theirs in zip(self.places, other.places, strict=True)),
            self.rounds + other.rounds,
            self.points + other.points,
            self.moons + other.moons,
            latest.streak,
            max(self.best_streak, other.best_streak),
            latest.time,
        )


class Column(NamedTuple):
    """Where a game is counted."""

    browser: str
    level: Level
    helped: bool


class RecentGame(NamedTuple):
    """`lost` is the hundredths of a point a round lost to mistakes, once the coach has looked."""

    time: int
    id: str
    level: Level
    helped: bool
    lost: int | None = None


class Record(NamedTuple):
    browser: str
    tallies: Mapping[Column, Tally]
    recent: tuple[RecentGame, ...] = ()
    last_counted: str = ""

    @staticmethod
    def empty() -> "Record":
        return Record(new_id(), {})

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies.values())

    def tally(self, level: Level, helped: bool) -> Tally:
        total = Tally()
        for column, tally in self.tallies.items():
            if (column.level, column.helped) == (level, helped):
                total = total.plus(tally)
        return total

    def with_game(self, sitting: Sitting, time: int) -> "Record":
        """The record with a finished game in it, once."""
        if sitting.id in (self.last_counted, *(game.id for game in self.recent)):
            return self
        column = Column(self.browser, sitting.game.level, sitting.helped)
        tally = self.tallies.get(column, Tally()).with_game(sitting.game, time)
        recent = (*self.recent, RecentGame(time, sitting.id, column.level, column.helped))[
            -MAX_RECENT:
        ]
        return Record(self.browser, {**self.tallies, column: tally}, recent, sitting.id)

    def with_loss(self, game_id: str, lost: int) -> "Record":
        recent = (game._replace(lost=lost) if game.id == game_id else game for game in self.recent)
        return self._replace(recent=tuple(recent))

    def cleared(self) -> "Record":
        # Counting starts under a new name, so that an earlier export still adds to it.
        return Record.empty()._replace(last_counted=self.last_counted)

    def merged(self, other: "Record") -> "Record":
        tallies = dict(self.tallies)
        for column, tally in other.tallies.items():
            tallies[column] = max(tallies.get(column, tally), tally, key=lambda each: each.games)
        if sum(column.browser != self.browser for column in tallies) > MAX_TALLIES:
            raise ParseError("together the records come from too many browsers")
        return self._replace(tallies=tallies, recent=_latest((*self.recent, *other.recent)))

    def dump(self) -> str:
        return to_json(
            {
                "kind": KIND,
                "version": VERSION,
                "browser": self.browser,
                "last_counted": self.last_counted,
                "tallies": [key._asdict() | tally._asdict() for key, tally in self.tallies.items()],
                "recent": [game._asdict() for game in self.recent],
            }
        )

    @staticmethod
    def load(text: str) -> "Record":
        fields = Fields.parse(text, "the record", MAX_LENGTH)
        if fields.values.get("kind") != KIND:
            raise ParseError("it is not a Hearts record")
        fields.check_version(VERSION)
        return Record(
            checked_id(fields.get("browser", str)),
            dict(_read_tally(Fields(entry, "a tally")) for entry in fields.get("tallies", list)),
            _latest(_read_recent(Fields(entry, "a game")) for entry in fields.get("recent", list)),
            fields.get("last_counted", str),
        )


def _latest(games: Iterable[RecentGame]) -> tuple[RecentGame, ...]:
    by_id: dict[str, RecentGame] = {}
    for game in games:
        if game.id not in by_id or by_id[game.id].lost is None:
            by_id[game.id] = game
    return tuple(sorted(by_id.values(), key=lambda game: game.time)[-MAX_RECENT:])


def _read_tally(fields: Fields) -> tuple[Column, Tally]:
    browser, level = checked_id(fields.get("browser", str)), Level.parse(fields.get("level", str))
    tally = Tally(
        tuple(bounded(count, "a place", MAX_COUNT) for count in fields.get("places", list)),
        rounds=fields.number("rounds", MAX_COUNT),
        points=fields.number("points", MAX_COUNT),
        moons=fields.number("moons", MAX_COUNT),
        streak=fields.number("streak", MAX_COUNT),
        best_streak=fields.number("best_streak", MAX_COUNT),
        time=fields.number("time", MAX_TIME),
    )
    if not (
        len(tally.places) == 4
        and tally.streak <= tally.best_streak <= tally.wins
        and max(tally.games, tally.moons, tally.points / 26) <= tally.rounds
    ):
        raise ParseError(f"the counts for {level} do not add up")
    return Column(browser, level, fields.get("helped", bool)), tally


def _read_recent(fields: Fields) -> RecentGame:
    return RecentGame(
        fields.number("time", MAX_TIME),
        checked_id(fields.get("id", str)),
        Level.parse(fields.get("level", str)),
        fields.get("helped", bool),
        None if fields.values.get("lost") is None else fields.number("lost", 100_000),
    )
