"""What a device, and one seat at it, may know: no hidden card, and not the deal text."""

from dataclasses import replace
from typing import NamedTuple

from hearts.engine.level import Level
from hearts.engine.packing import unpack_open_rounds
from hearts.engine.round import Round
from hearts.engine.rules import Rules, add_scores
from hearts.engine.shape import BySeat, Direction, Shape
from hearts.engine.tricks import Takings
from hearts.engine.view import SeatView
from hearts.match.seating import Admission, Occupant

PLAYER = 0


class RoundResult(NamedTuple):
    """What a round has added to the totals, and the takings that it comes from."""

    scores: BySeat
    takings: Takings


class MatchView(NamedTuple):
    """A game so far, from one seat. The seats are numbered from that one, which is PLAYER."""

    level: Level
    round: SeatView
    awaited: tuple[int, ...]  # the seats that are to pass, to play, or to say that they are ready
    people: tuple[int, ...] = (PLAYER,)  # the seats that are not the computer's
    game_id: str = ""
    seat: int = 0  # the viewer's, as the referee numbers them
    finished: tuple[Round, ...] = ()  # numbered that way too; `rounds` has them turned

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def number(self) -> int:
        """Of this round, from 1."""
        return self.round.number

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The finished ones, whose cards are no secret."""
        count = self.number if self.round.is_over else self.number - 1
        return tuple(each.turned(self.seat) for each in self.finished[:count])

    @property
    def results(self) -> tuple[RoundResult, ...]:
        """Of the finished rounds."""
        return tuple(RoundResult(each.scores, each.takings) for each in self.rounds)

    @property
    def scores(self) -> BySeat:
        """This round's: final once it is over, and until then with no moon scored."""
        view = self.round
        if view.is_over:
            return view.rules.scores(view.takings, view.scores, view.number)
        return view.rules.without_moon(view.takings)

    @property
    def totals(self) -> BySeat:
        """Of the finished rounds."""
        before = self.round.scores
        return add_scores(before, self.scores) if self.round.is_over else before

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won: none until the game is over."""
        return self.rules.winners(self.totals, self.number) if self.round.is_over else ()

    def after_plays(self, count: int) -> "MatchView":
        """The view as it was after the pass and so many cards."""
        view, later = self.round, self.round.plays[count:]
        if not later:
            return self
        hand = tuple(sorted((*view.hand, *(card for seat, card in later if seat == PLAYER))))
        rewound = replace(view, hand=hand, plays=view.plays[:count])
        return self._replace(round=rewound, awaited=(later[0].seat,))

    def before_exchange(self, has_passed: bool) -> "MatchView":
        """The view as it was at the deal, or once the viewer had chosen a pass."""
        view = self.after_plays(0).round
        if view.direction is Direction.NONE:
            return self.after_plays(0)
        dealt = tuple(sorted({*view.hand, *view.passed} - {*view.received}))
        passed = view.passed if has_passed else ()
        rewound = replace(view, hand=dealt, passed=passed, received=())
        return self._replace(round=rewound, awaited=self.awaited if passed else (PLAYER,))


class MissedGame(NamedTuple):
    """The last game, for a device that was away as it ended."""

    id: str
    rounds: str  # from `pack_open_rounds`


class DeviceView(NamedTuple):
    """With the referee's seat numbers. A device with no seat gets only the host and the terms."""

    admission: Admission
    level: Level
    rules: Rules
    occupants: tuple[Occupant, ...]
    own: tuple[int, ...] = ()  # the seats of the people at this device
    game_id: str = ""  # this and the rest are empty until the first deal
    views: tuple[SeatView, ...] = ()  # one for each of its own seats
    awaited: tuple[int, ...] = ()
    finished: tuple[Round, ...] = ()
    missed: MissedGame | None = None

    @property
    def step(self) -> str:
        """The moment of the game that a move would answer. Passes share one, and so do readies."""
        if not self.views:
            return ""
        view = self.views[0]
        return f"{self.game_id} {view.number} {'pass' if view.is_passing else len(view.plays)}"

    @property
    def is_game_over(self) -> bool:
        return any(view.is_over and self.seen_from(view.seat).winners for view in self.views)

    def finished_games(self) -> dict[str, tuple[Round, ...]]:
        """By id: one that this device missed the end of, and this one if it is over."""
        games = {self.game_id: self.finished} if self.is_game_over else {}
        if self.missed:
            games[self.missed.id] = unpack_open_rounds(self.missed.rounds, self.rules)
        return games

    def seen_from(self, seat: int) -> MatchView:
        """One of its own seats' share of this."""

        def turned(seats: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(sorted((each - seat) % len(self.occupants) for each in seats))

        view = self.views[self.own.index(seat)].turned()
        people = tuple(at for at, each in enumerate(self.occupants) if each.is_person)
        return MatchView(
            self.level,
            view,
            turned(self.awaited),
            turned(people),
            self.game_id,
            seat,
            self.finished,
        )


def place_of(seat: int, totals: BySeat, shape: Shape) -> int:
    """From 0 for first. Tied seats share the better place, and a pair counts as one."""
    return sum(total < totals[seat] for total in totals[: shape.sides])
