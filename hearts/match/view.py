"""What a device, and one seat at it, may know: no hidden card, and not the deal text."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from hearts.engine.cards import Cards
from hearts.engine.level import Level
from hearts.engine.round import Round
from hearts.engine.rules import Rules, add_scores
from hearts.engine.shape import BySeat, Direction, Shape
from hearts.engine.tricks import Takings
from hearts.engine.view import SeatView
from hearts.match.people import Occupant, Participant, Presence
from hearts.match.seating import Admission
from hearts.match.talk import Saying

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
    is_watching: bool = False  # the viewer has no seat, and only stands behind this one
    is_helped: bool = False  # the host allows this seat hints and warnings
    sent: Cards = ()  # a card or a pass that is on its way to the referee

    @property
    def others(self) -> tuple[int, ...]:
        """The seats of the people besides the viewer."""
        return tuple(seat for seat in self.people if seat != PLAYER or self.is_watching)

    @property
    def is_own_move(self) -> bool:
        return PLAYER in self.awaited and not self.is_watching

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
        own = (card for seat, card in later if seat == PLAYER and not self.is_watching)
        hand = tuple(sorted((*view.hand, *own)))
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
        awaited = self.awaited if passed or self.is_watching else (PLAYER,)
        return self._replace(round=rewound, awaited=awaited)


class TableCard(NamedTuple):
    """What lasts of a table of friends from one game to the next."""

    id: str = ""  # the standings go by it, so a new table that carries them on has the same
    name: str = ""
    follows_people: bool = False  # in its number of seats; or else the rules fix that


class DeviceView(NamedTuple):
    """With the referee's seat numbers. Until it joins, a device gets only the first five fields."""

    admission: Admission
    level: Level
    rules: Rules
    occupants: tuple[Occupant, ...]  # until then, the host, and of the others only their faces
    table: TableCard = TableCard()
    own: tuple[int, ...] = ()  # the seats of the people at this device
    device: str = ""  # its tag
    asks: int = 0  # the last of its requests to play that the referee has had
    watchers: tuple[Occupant, ...] = ()
    talk: tuple[Saying, ...] = ()
    lost_seat: int | None = None  # it was this device's, earlier in the game
    namesakes_seat: int | None = None  # someone there has the name that this watcher gave
    game_id: str = ""  # this and the rest are empty in the lobby
    result: tuple[Participant, ...] = ()  # once the game is over
    views: tuple[SeatView, ...] = ()  # one for each of its own seats; or with none, the public's
    awaited: tuple[int, ...] = ()
    finished: tuple[Round, ...] = ()
    sent: tuple[tuple[int, Cards], ...] = ()  # a guest's moves that are on their way, by seat

    @property
    def is_admitted(self) -> bool:
        return self.admission in (Admission.SEATED, Admission.WATCHING)

    @property
    def step(self) -> str:
        """The moment of the game that a move would answer. Passes share one, and so do readies."""
        if not self.views:
            return ""
        view = self.views[0]
        return f"{self.game_id[:4]}.{view.number}.{'' if view.is_passing else len(view.plays)}"

    @property
    def is_game_over(self) -> bool:
        return any(view.is_over and self.seen_from(view.seat).winners for view in self.views)

    @property
    def players(self) -> tuple[Occupant, ...]:
        """By seat. A finished game keeps the people who played it, whoever has left since."""
        played = {p.seat: Occupant(Presence.HERE, p.name, p.face, p.device) for p in self.result}
        seats = range(len(self.occupants))
        return tuple(played.get(seat, Occupant()) for seat in seats) if played else self.occupants

    def seen_from(self, seat: int) -> MatchView:
        """One of its own seats' share of this. A watcher may stand behind any seat."""

        def turned(seats: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(sorted((each - seat) % len(self.occupants) for each in seats))

        view = self.views[self.own.index(seat)] if self.own else replace(self.views[0], seat=seat)
        people = tuple(at for at, each in enumerate(self.occupants) if each.is_person)
        return MatchView(
            self.level,
            view.turned(),
            turned(self.awaited),
            turned(people),
            self.game_id,
            seat,
            self.finished,
            is_watching=not self.own,
            is_helped=bool(self.own) and self.occupants[seat].is_helped,
            sent=dict(self.sent).get(seat, ()),
        )


def place_of(seat: int, totals: BySeat, shape: Shape) -> int:
    """From 0 for first. Tied seats share the better place, and a pair counts as one."""
    return sum(total < totals[seat] for total in totals[: shape.sides])


def participants(rounds: tuple[Round, ...], seats: Iterable[Occupant]) -> tuple[Participant, ...]:
    """How the people in these seats stand after these finished rounds."""
    last, shooters = rounds[-1], [seat for each in rounds for seat in each.shooters]
    totals = add_scores(last.totals_before, last.scores)
    return tuple(
        Participant(
            seat,
            each.name,
            each.face,
            total=totals[seat],
            place=place_of(seat, totals, last.shape),
            moons=shooters.count(seat),
            device=each.device,
        )
        for seat, each in enumerate(seats)
        if each.is_person
    )
