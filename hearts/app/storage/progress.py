"""What the player has done besides their games.

Each record is bounded in size, and two copies of it merge, so that all can travel in the exported
file. Their fields share one object there, so no two have the same name.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple, Protocol, Self, TypeVar

from hearts.app.core.days import is_day, shifted
from hearts.app.storage.balance import OpeningBalance
from hearts.app.storage.document import Document
from hearts.app.storage.puzzle import Puzzle
from hearts.app.storage.store import Store
from hearts.typed_json import require

MAX_LESSONS, MAX_ATTEMPTS, MAX_OWN_PUZZLES = 50, 1000, 40
MAX_DAILIES, MAX_SEEN, MAX_SENT = 1500, 2000, 200
DEAL_DIGITS, GAME_DIGITS = 10, 6


class Part(Protocol):
    """One of the records."""

    def merged(self, later: Self) -> Self:
        """Both together, within the record's limits."""


P = TypeVar("P", bound=Part)
T = TypeVar("T")


def _latest(items: Iterable[T], most: int) -> tuple[T, ...]:
    return tuple(items)[-most:]


class Played(NamedTuple):
    """The little that the start and a game's end need to know."""

    begun: bool = False  # the player has moved or taken a lesson, so needs no invitation to learn
    last_finish: int = 0  # the time of the latest past game
    sent: tuple[str, ...] = ()  # the checks that end the challenges that the player has sent

    def merged(self, later: "Played") -> "Played":
        sent = _latest(dict.fromkeys((*self.sent, *later.sent)), MAX_SENT)
        return Played(self.begun or later.begun, max(self.last_finish, later.last_finish), sent)


@dataclass(frozen=True)
class SeenDeals:
    """The last round that the player moved in, by digests of the deal and of the game's id."""

    seen: dict[str, int] = field(default_factory=dict)

    @staticmethod
    def of(deal: str, game_id: str, number: int) -> "SeenDeals":
        """Just this game, as far as this round."""
        deal, game = (
            sha256(each.encode("utf-8", "replace")).hexdigest() for each in (deal, game_id)
        )
        return SeenDeals({deal[:DEAL_DIGITS] + game[:GAME_DIGITS]: number})

    def gives_away(self, game: "SeenDeals") -> bool:
        """Whether another game has shown the cards of the round that this one has reached."""
        ((own, number),) = game.seen.items()
        others = (name for name in self.seen if name.startswith(own[:DEAL_DIGITS]) and name != own)
        return any(self.seen[name] >= number for name in others)

    def merged(self, later: "SeenDeals") -> "SeenDeals":
        further = {name: at for name, at in later.seen.items() if at > self.seen.get(name, 0)}
        return SeenDeals(dict(_latest((self.seen | further).items(), MAX_SEEN)))


class Attempt(NamedTuple):
    """The latest try at a puzzle."""

    id: str
    time: int
    is_solved: bool


class Rating(NamedTuple):
    """The player's, at puzzles."""

    tries: int = 0  # how many first tries have moved it
    value: int = 0


@dataclass(frozen=True)
class Learning:
    """Lessons and puzzles, each oldest first."""

    lessons: tuple[str, ...] = ()  # the finished ones' names
    attempts: tuple[Attempt, ...] = ()
    own_puzzles: tuple[Puzzle, ...] = ()  # made from the player's mistakes
    rating: Rating = Rating()  # noqa: RUF009

    @cached_property
    def tried(self) -> dict[str, Attempt]:
        """By the puzzle's id."""
        return {attempt.id: attempt for attempt in self.attempts}

    def merged(self, later: "Learning") -> "Learning":
        """Both together, and of two tries at a puzzle the later."""
        attempts = sorted((*self.attempts, *later.attempts), key=lambda each: each.time)
        tried = sorted({each.id: each for each in attempts}.values(), key=lambda each: each.time)
        puzzles = {puzzle.id: puzzle for puzzle in (*self.own_puzzles, *later.own_puzzles)}
        return Learning(
            _latest(dict.fromkeys((*self.lessons, *later.lessons)), MAX_LESSONS),
            _latest(tried, MAX_ATTEMPTS),
            _latest(puzzles.values(), MAX_OWN_PUZZLES),
            max(self.rating, later.rating),
        )


class DailyResult(NamedTuple):
    """The first finish of one day's daily."""

    day: str
    time: int
    total: int
    par: int | None  # None until Expert has played it
    is_on_time: bool  # it was begun on its own day, so it counts for the streak
    is_known: bool = False  # the player had seen the cards before

    def check(self) -> None:
        require(is_day(self.day), "a daily has no date")


class Streak(NamedTuple):
    """Days in a row, and the last of them."""

    day: str = ""
    length: int = 0

    def check(self) -> None:
        require(not self.day or is_day(self.day), "a streak has no date")


@dataclass(frozen=True)
class DailyResults:
    """By date."""

    dailies: tuple[DailyResult, ...] = ()
    earlier_streak: Streak = Streak()  # of the days that made way for newer ones  # noqa: RUF009

    @cached_property
    def by_day(self) -> dict[str, DailyResult]:
        """As in 2031-05-17."""
        return {result.day: result for result in self.dailies}

    def merged(self, later: "DailyResults") -> "DailyResults":
        """Both together, and of two finishes of one day the first."""
        kept: dict[str, DailyResult] = {}
        for result in sorted((*self.dailies, *later.dailies), key=lambda each: each[:2]):
            first = kept.get(result.day, result)
            kept[result.day] = first._replace(par=result.par if first.par is None else first.par)
        last, run = max(self.earlier_streak, later.earlier_streak)
        for day in (day for day in [*kept][:-MAX_DAILIES] if day > last):
            run = run if last and shifted(last, 1) == day else 0
            last, run = day, run + 1 if kept[day].is_on_time else 0
        return DailyResults(_latest(kept.values(), MAX_DAILIES), Streak(last, run))


class Kept(Document[P]):
    """A document that only gains."""

    def add(self, news: P) -> None:
        self.change(lambda part: part.merged(news))


class Progress:
    """Each record, at a key of its own."""

    def __init__(self, store: Store) -> None:
        self.played = Kept(store, "played", Played)
        self.seen = Kept(store, "seen", SeenDeals)
        self.learning = Kept(store, "learning", Learning)
        self.dailies = Kept(store, "calendar", DailyResults)
        self.balance = Kept(store, "balance", OpeningBalance)
        self.parts: tuple[Kept[Any], ...] = tuple(vars(self).values())
