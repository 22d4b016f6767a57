"""The player's statistics, worked out from the past games and the opening balance."""

from itertools import zip_longest

from hearts.app.storage.balance import HUNDREDTHS, OpeningBalance, Tally
from hearts.app.storage.saved_games import Kind, PastGame
from hearts.coach.review import Slip
from hearts.engine.level import Level
from hearts.engine.rules import STANDARD, Rules
from hearts.text.house_rules import house_part

# A table, a level, whether there was help, and whether there were house rules.
Column = tuple[Rules, Level, bool, bool]


class Statistics:
    """Of the player's own games against the computer."""

    def __init__(self, balance: OpeningBalance, past: list[PastGame]) -> None:
        self.past = past  # of every kind, oldest first
        self.tallies: dict[Column, Tally] = {}
        for tally in sorted(balance.tallies, key=lambda each: (each.time, each.games)):
            self._add(STANDARD, tally)
        for game in past:
            if game.kind is Kind.SOLO and not game.is_in_balance:
                self._count(game)
        self.recent = balance.with_losses_of(past)

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies.values())

    @property
    def wins(self) -> int:
        """How many were won, alone or in a tie."""
        return sum(tally.wins for tally in self.tallies.values())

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

    def _count(self, game: PastGame) -> None:
        own, had_help = game.own[0], game.help.is_helped or game.help.is_known
        table, level, is_house = game.rules.table, game.level, house_part(game.rules) != STANDARD
        before = self.tallies.get((table, level, had_help, is_house), Tally())
        streak = 0 if own.place else before.streak + 1
        places = tuple(int(place == own.place) for place in range(table.shape.sides))
        counts = places, game.rounds, own.total, own.moons, streak, streak
        self._add(table, Tally(level, had_help, is_house, "", *counts))
        # A loss ends the unaided streak, even if it had help.
        if own.place and (unaided := self.tallies.get((table, level, False, is_house))):
            self.tallies[table, level, False, is_house] = unaided._replace(streak=0)

    def _add(self, table: Rules, later: Tally) -> None:
        column = table, later.level, later.helped, later.house
        before = self.tallies.get(column, Tally())
        # A browser with no loss has broken no streak.
        is_unbroken = later.wins == later.games > 0 and later.streak
        self.tallies[column] = later._replace(
            places=tuple(map(sum, zip_longest(before.places, later.places, fillvalue=0))),
            rounds=before.rounds + later.rounds,
            points=before.points + later.points,
            moons=before.moons + later.moons,
            streak=max(before.streak, later.streak) if is_unbroken else later.streak,
            best_streak=max(before.best_streak, later.best_streak),
        )
