"""The opening balance: what versions before the store of games had counted.

Each browser added only to its own counters, so two copies merge by taking the larger. That is why
importing an old file twice counts nothing twice.
"""

from typing import NamedTuple

from hearts.app.storage.saved_games import Kind, PastGame
from hearts.engine.level import Level
from hearts.engine.rules import ALL_POINTS
from hearts.typed_json import require

HUNDREDTHS = 100
RECENT_GAMES = 50  # how many the charts of mistakes go by


class Tally(NamedTuple):
    """The counters for one kind of game."""

    level: Level = Level.NORMAL
    helped: bool = False  # or the cards were known
    house: bool = False  # under any rules but the standard ones, at any length
    browser: str = ""
    places: tuple[int, ...] = ()  # how often first, second and so on
    rounds: int = 0
    points: int = 0
    moons: int = 0
    streak: int = 0  # with the wins in other browsers that it went on from
    best_streak: int = 0
    time: int = 0  # of the latest game

    @property
    def games(self) -> int:
        return sum(self.places)

    @property
    def wins(self) -> int:
        """How many were won, alone or in a tie."""
        return sum(self.places[:1])

    def check(self) -> None:
        counts = *self.places, self.moons, self.streak, self.best_streak - self.streak
        most = max(self.games, self.moons, self.points / ALL_POINTS)
        is_sound = min(counts) >= 0 and most <= self.rounds and (self.house or self.points >= 0)
        require(is_sound, f"the counts for {self.level} do not add up")


class Loss(NamedTuple):
    """What mistakes cost in one game, in hundredths of a point a round."""

    time: int
    id: str
    lost: int | None = None  # until the coach has looked
    slips: tuple[int, ...] = ()  # `lost` by kind, where that is known


class OpeningBalance(NamedTuple):
    """A past game that is counted here has `is_in_balance`, so that it is not counted again."""

    tallies: tuple[Tally, ...] = ()
    recent: tuple[Loss, ...] = ()

    def merged(self, later: "OpeningBalance") -> "OpeningBalance":
        """Both together, with each game counted once."""
        by_age = sorted((*self.tallies, *later.tallies), key=lambda each: (each.games, each.time))
        tallies = {(each.level, each.helped, each.house, each.browser): each for each in by_age}
        return OpeningBalance(tuple(sorted(tallies.values())), _latest(*self.recent, *later.recent))

    def with_losses_of(self, past: list[PastGame]) -> tuple[Loss, ...]:
        """`recent`, as it goes on through the player's own games among these."""
        games = [game for game in past if game.kind is Kind.SOLO][-RECENT_GAMES:]
        losses = (Loss(g.time, g.id, sum(g.slips) if g.slips else None, g.slips) for g in games)
        return _latest(*losses, *self.recent)


def _latest(*losses: Loss) -> tuple[Loss, ...]:
    """One for each of the last games, oldest first, and judged if any copy is."""
    by_id = {each.id: each for each in sorted(losses, key=lambda each: each.lost is not None)}
    return tuple(sorted(by_id.values(), key=lambda each: each.time)[-RECENT_GAMES:])
