"""What a host and a guest send each other. Reading checks everything, and raises ParseError."""

from enum import StrEnum, auto
from typing import NamedTuple

from hearts.engine.cards import Cards
from hearts.engine.level import Level
from hearts.engine.packing import pack_open_rounds, unpack_open_rounds
from hearts.engine.rules import Rules, add_scores
from hearts.engine.shape import PASS_SIZE
from hearts.engine.tricks import Play, Plays, next_seat
from hearts.engine.view import SeatView
from hearts.match.moves import Move, PassCards, PlayCard, Ready
from hearts.match.seating import MAX_WAITING, Admission, Occupant, Person, Remark
from hearts.match.view import DeviceView, MissedGame
from hearts.text.names import tidy_name
from hearts.typed_json import require

MAX_WORD = 32  # characters, of a face's name or a game's id


class Purpose(StrEnum):
    """What a guest's device wants of the table."""

    LOOK = auto()
    SIT = auto()
    STEP_AWAY = auto()
    LEAVE = auto()


class SentMove(NamedTuple):
    """A pass, a card, or with no cards, that the seat is ready."""

    seat: int
    step: str  # the `DeviceView.step` that it answers
    cards: Cards = ()

    @staticmethod
    def of(seat: int, step: str, move: Move) -> "SentMove":
        """A guest cannot finish a round, which would play the host's cards."""
        if isinstance(move, PlayCard):
            return SentMove(seat, step, (move.card,))
        return SentMove(seat, step, move.cards if isinstance(move, PassCards) else ())

    @property
    def move(self) -> Move:
        if len(self.cards) == 1:
            return PlayCard(self.cards[0])
        return PassCards(self.cards) if self.cards else Ready()


class Request(NamedTuple):
    """All that a guest has to say, so that a lost one needs no more than the next."""

    purpose: Purpose
    people: tuple[Person, ...] = ()  # at that device; the host takes only their names and faces
    revision: int = 0  # of the view that it has
    moves: tuple[SentMove, ...] = ()
    speaker: int = 0  # the seat that makes the remark
    remark: Remark | None = None
    wants_answer: bool = True

    def people_at(self, device: str) -> list[Person]:
        """As the host may seat them."""
        return [
            Person(device, number, tidy_name(each.name), each.face[:MAX_WORD])
            for number, each in enumerate(self.people[:MAX_WAITING])
        ]


class SentHand(NamedTuple):
    """The cards that only one seat may know."""

    held: Cards = ()
    passed: Cards = ()
    received: Cards = ()


class SentView(NamedTuple):
    """A `DeviceView`, less what follows from the rest, such as the totals."""

    admission: Admission
    level: Level
    rules: Rules
    occupants: tuple[Occupant, ...]
    own: tuple[int, ...] = ()
    game_id: str = ""
    hands: tuple[SentHand, ...] = ()
    awaited: tuple[int, ...] = ()
    finished: str = ""
    missed: MissedGame | None = None
    leader: int = 0  # of the first trick
    plays: Cards = ()

    @staticmethod
    def of(view: DeviceView) -> "SentView":
        plays = view.views[0].plays if view.views else ()
        hands = tuple(SentHand(each.hand, each.passed, each.received) for each in view.views)
        finished, leader = pack_open_rounds(view.finished), plays[0].seat if plays else 0
        cards = tuple(card for _seat, card in plays)
        return SentView(*view[:6], hands, view.awaited, finished, view.missed, leader, cards)

    def unpacked(self) -> DeviceView:
        """What `of` was given."""
        shape, rounds = self.rules.shape, unpack_open_rounds(self.finished, self.rules)
        require(len(self.occupants) == shape.size, "the seats are not the table's")
        require({*self.own, *self.awaited, self.leader} <= {*shape.seats}, "there is no such seat")
        require(len(self.hands) == (len(self.own) if self.game_id else 0), "a hand is missing")
        plays: Plays = ()
        for card in self.plays[: len(shape.deck)]:
            plays += (Play(next_seat(plays, shape) if plays else self.leader, card),)
        earlier = rounds
        if len(plays) == len(shape.deck):
            require(rounds and rounds[-1].plays == plays, "another round is the finished one")
            earlier = rounds[:-1]
        totals = (
            add_scores(earlier[-1].totals_before, earlier[-1].scores) if earlier else shape.zeros
        )
        number, rules = len(earlier) + 1, self.rules
        direction = rules.direction(number)
        views = tuple(
            _checked(SeatView(seat, held, direction, passed, got, plays, totals, rules, number))
            for seat, (held, passed, got) in zip(self.own, self.hands, strict=False)
        )
        occupants = tuple(each._replace(name=tidy_name(each.name)) for each in self.occupants)
        view = DeviceView(
            *self[:3], occupants, *self[4:6], views, self.awaited, rounds, self.missed
        )
        for game_id, played in view.finished_games().items():
            require(played and 0 < len(game_id) <= MAX_WORD, "a game has no id or no rounds")
        return view


class Answer(NamedTuple):
    """All that the host has to say. It has no view if the guest has the latest."""

    revision: int
    wants_answer: bool = False
    view: SentView | None = None


def _checked(view: SeatView) -> SeatView:
    own = [*view.hand, *(card for seat, card in view.plays if seat == view.seat)]
    known = [*view.hand, *(card for _seat, card in view.plays)]
    sizes = {len({*view.passed}), len({*view.received})}
    is_whole = len(own) == view.shape.hand_size and sizes <= {0, PASS_SIZE}
    require(is_whole and len({*known}) == len(known), "the cards are not those of a round")
    return view
