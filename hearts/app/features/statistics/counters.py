"""The player's statistics, which are stored and exported as the `record`.

Each browser adds only to its own counters, so they only grow, and two copies of a record merge
by taking the larger. That is why importing twice counts nothing twice.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hearts.app.core.ids import checked_id, new_id
from hearts.app.core.progress import MAX_TIME
from hearts.app.core.store import VERSION
from hearts.app.play.saved_game import SavedGame
from hearts.coach.review import Slip
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.rules import ALL_POINTS, STANDARD, moon_shooter
from hearts.errors import Cause, ParseError
from hearts.fields import Fields, bounded, to_json
from hearts.match.view import PLAYER, players_place
from hearts.text.house_rules import of_usual_length

KIND = "hearts-record"
MAX_LENGTH = 200_000
# So many always fit within MAX_LENGTH, so whatever is exported can be imported.
MAX_TALLIES = 700
MAX_RECENT = 50
HUNDREDTHS = 100
MAX_COUNT = 10**9


class Tally(NamedTuple):
    """The counters for one column."""

    places: tuple[int, ...] = (0, 0, 0, 0)  # how often first, second, third and fourth
    rounds: int = 0
    points: int = 0
    moons: int = 0
    streak: int = 0  # with the wins in other browsers that it went on from
    best_streak: int = 0
    time: int = 0  # of the latest game

    @property
    def games(self) -> int:
        """How many were played."""
        return sum(self.places)

    @property
    def wins(self) -> int:
        """How many were won, alone or in a tie."""
        return self.places[0]

    def with_game(self, game: Game, streak: int, time: int) -> "Tally":
        """This tally with one more finished game."""
        place = players_place(game.totals)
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
            # A browser with no loss has broken no streak.
            max(self.streak, other.streak)
            if latest.wins == latest.games > 0 and latest.streak
            else latest.streak,
            max(self.best_streak, other.best_streak),
            latest.time,
        )


class Column(NamedTuple):
    """Where a game is counted."""

    browser: str
    level: Level
    helped: bool  # or the cards were known
    house: bool = False  # under any rules but the standard ones, at any length


class RecentGame(NamedTuple):
    """`lost` is the hundredths of a point a round lost to mistakes, once the coach has looked."""

    time: int
    id: str
    level: Level
    helped: bool
    lost: int | None = None
    house: bool = False
    slips: tuple[int, ...] = ()  # `lost` by kind, where that is known


class Statistics(NamedTuple):
    """Every game that has been counted."""

    browser: str  # the name that this browser counts under
    tallies: Mapping[Column, Tally]
    recent: tuple[RecentGame, ...] = ()  # oldest first
    last_counted: str = ""  # a game's id, kept through a reset

    @staticmethod
    def empty() -> "Statistics":
        """Statistics for a new browser."""
        return Statistics(new_id(), {})

    @property
    def games(self) -> int:
        """How many have been counted."""
        return sum(tally.games for tally in self.tallies.values())

    def tally(self, level: Level, helped: bool, house: bool = False) -> Tally:
        """Every browser's games of one kind, added up."""
        total = Tally()
        for column, tally in self.tallies.items():
            if column[1:] == (level, helped, house):
                total = total.plus(tally)
        return total

    def with_game(self, saved: SavedGame, time: int) -> "Statistics":
        """These statistics with a finished game in them, once."""
        if saved.id in (self.last_counted, *(game.id for game in self.recent)):
            return self
        # Later than every other game, even if another browser's clock was ahead.
        time = min(max([time, *(tally.time + 1 for tally in self.tallies.values())]), MAX_TIME)
        game, tallies = saved.game, dict(self.tallies)
        column = Column(
            self.browser,
            game.level,
            not saved.is_unaided,
            house=of_usual_length(game.rules) != STANDARD,
        )
        streak = self.tally(*column[1:]).streak + 1 if PLAYER in game.winners else 0
        tallies[column] = tallies.get(column, Tally()).with_game(game, streak, time)
        unaided = column._replace(helped=False)
        if not streak and self.tally(*unaided[1:]).streak:
            tallies[unaided] = tallies.get(unaided, Tally())._replace(streak=0, time=time)
        recent = _latest(
            (
                *self.recent,
                RecentGame(time, saved.id, game.level, column.helped, house=column.house),
            )
        )
        return Statistics(self.browser, _fitted(tallies), recent, saved.id)

    def with_loss(self, game_id: str, slips: tuple[int, ...]) -> "Statistics":
        """These statistics with what the coach found in one game."""
        recent = (
            game._replace(lost=sum(slips), slips=slips) if game.id == game_id else game
            for game in self.recent
        )
        return self._replace(recent=tuple(recent))

    @property
    def losses(self) -> list[float]:
        """The points a round lost to mistakes in each recent game that the coach has seen."""
        return [game.lost / HUNDREDTHS for game in self.recent if game.lost is not None]

    @property
    def slips(self) -> dict[Slip, float]:
        """The same on average, for each kind of mistake that cost anything; the costliest first."""
        games = [game.slips for game in self.recent if len(game.slips) == len(Slip)]
        totals = sorted(((sum(each[slip] for each in games), slip) for slip in Slip), reverse=True)
        return {slip: total / len(games) / HUNDREDTHS for total, slip in totals if total}

    def cleared(self) -> "Statistics":
        """No games, but the last one is still known to have been counted."""
        # Counting starts under a new name, so that an earlier export still adds to it.
        return Statistics.empty()._replace(last_counted=self.last_counted)

    def merged(self, other: "Statistics") -> "Statistics":
        """These statistics with another copy's games, each counted once."""
        tallies = dict(self.tallies)
        for column, tally in other.tallies.items():
            tallies[column] = max(tallies.get(column, tally), tally, key=_age)
        return self._replace(tallies=tallies, recent=_latest((*self.recent, *other.recent)))

    def to_fields(self) -> dict[str, object]:
        """As a JSON object."""
        return {
            "kind": KIND,
            "version": VERSION,
            "browser": self.browser,
            "last_counted": self.last_counted,
            "tallies": [key._asdict() | tally._asdict() for key, tally in self.tallies.items()],
            "recent": [game._asdict() for game in self.recent],
        }

    def dump(self) -> str:
        """As stored."""
        return to_json(self.to_fields())

    @staticmethod
    def load(text: str) -> "Statistics":
        """What `dump` wrote. Anything else raises ParseError."""
        return Statistics.from_fields(Fields.parse(text, "the record", MAX_LENGTH))

    @staticmethod
    def from_fields(fields: Fields) -> "Statistics":
        """What `to_fields` wrote. Anything else raises ParseError."""
        if fields.values.get("kind") != KIND:
            raise ParseError("it is not a Hearts record", cause=Cause.WRONG_KIND)
        fields.check_version(VERSION)
        return Statistics(
            checked_id(fields.get("browser", str)),
            dict(_read_tally(Fields(entry, "a tally")) for entry in fields.get("tallies", list)),
            _latest(_read_recent(Fields(entry, "a game")) for entry in fields.get("recent", list)),
            fields.get("last_counted", str),
        )


def _age(tally: Tally) -> tuple[int, int]:
    """Of two copies of one tally, this is larger for the later."""
    return tally.games, tally.time


def _fitted(tallies: dict[Column, Tally]) -> dict[Column, Tally]:
    """Past the limit, the oldest browsers' tallies are added together, and no game is lost."""
    oldest: dict[Column, Column] = {}
    for column in sorted(tallies, key=lambda column: tallies[column].time):
        into = oldest.setdefault(column._replace(browser=""), column)
        if len(tallies) > MAX_TALLIES and into != column:
            tallies[into] = tallies[into].plus(tallies.pop(column))
    return tallies


def _latest(games: Iterable[RecentGame]) -> tuple[RecentGame, ...]:
    by_id: dict[str, RecentGame] = {}
    for game in games:
        if game.id not in by_id or by_id[game.id].lost is None:
            by_id[game.id] = game
    return tuple(sorted(by_id.values(), key=lambda game: game.time)[-MAX_RECENT:])


def _read_tally(fields: Fields) -> tuple[Column, Tally]:
    browser, level = checked_id(fields.get("browser", str)), Level.parse(fields.get("level", str))
    house = fields.get("house", bool, False)
    tally = Tally(
        tuple(bounded(count, "a place", MAX_COUNT) for count in fields.get("places", list)),
        rounds=fields.number("rounds", MAX_COUNT),
        points=fields.number("points", MAX_COUNT, least=-MAX_COUNT if house else 0),
        moons=fields.number("moons", MAX_COUNT),
        streak=fields.number("streak", MAX_COUNT),
        best_streak=fields.number("best_streak", MAX_COUNT),
        time=fields.number("time", MAX_TIME),
    )
    if not (
        len(tally.places) == 4
        and tally.streak <= tally.best_streak
        and max(tally.games, tally.moons, tally.points / ALL_POINTS) <= tally.rounds
    ):
        raise ParseError(f"the counts for {level} do not add up")
    return Column(browser, level, fields.get("helped", bool), house), tally


def _read_recent(fields: Fields) -> RecentGame:
    return RecentGame(
        fields.number("time", MAX_TIME),
        checked_id(fields.get("id", str)),
        Level.parse(fields.get("level", str)),
        fields.get("helped", bool),
        None if fields.values.get("lost") is None else fields.number("lost", 100_000),
        fields.get("house", bool, False),
        tuple(
            bounded(each, "a loss", 100_000) for each in fields.get("slips", list, [])[: len(Slip)]
        ),
    )
