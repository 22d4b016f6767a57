"""A device's view as it travels: no card changes more than the end of one text."""

from typing import NamedTuple

from hearts.engine.cards import Cards
from hearts.engine.level import Level
from hearts.engine.packing import pack_open_rounds, unpack_open_rounds
from hearts.engine.rules import Rules, add_scores
from hearts.engine.shape import PASS_SIZE
from hearts.engine.tricks import Play, Plays, next_seat
from hearts.engine.view import SeatView
from hearts.match.people import HOST_SEAT, Occupant, Participant
from hearts.match.relay.wire import MAX_WORD
from hearts.match.seating import Admission
from hearts.match.talk import Saying, tidy_line
from hearts.match.view import DeviceView, TableCard
from hearts.text.names import tidy_name, tidy_title
from hearts.typed_json import require

# The fields of a `DeviceView` that travel as they are.
AS_THEY_ARE = {*DeviceView._fields} - {"views", "awaited", "finished", "sent"}


class SentHand(NamedTuple):
    """The cards that only one seat may know."""

    held: Cards = ()  # with those that it has played
    passed: Cards = ()
    received: Cards = ()

    @staticmethod
    def of(view: SeatView) -> "SentHand":
        played = (card for seat, card in view.plays if seat == view.seat)
        return SentHand(tuple(sorted((*view.hand, *played))), view.passed, view.received)

    def fills(self, empty: SeatView, seat: int) -> SeatView:
        """A seat's view, from the public's."""
        by = {card: who for who, card in empty.plays}
        hand = tuple(card for card in self.held if card not in by)
        played = {card for card in by if by[card] == seat}
        require({*self.held} - {*hand} == played, "the cards are not those that the seat played")
        require(len({*self.held}) == len(self.held) == empty.shape.hand_size, "it is not a hand")
        require({len({*self.passed}), len({*self.received})} <= {0, PASS_SIZE}, "it is not a pass")
        public = empty.plays, empty.scores, empty.rules, empty.number
        return SeatView(seat, hand, empty.direction, self.passed, self.received, *public)


class SentView(NamedTuple):
    """A `DeviceView`, less what follows from the rest, such as the totals."""

    admission: Admission
    level: Level
    rules: Rules
    occupants: tuple[Occupant, ...]
    table: TableCard = TableCard()
    own: tuple[int, ...] = ()
    device: str = ""
    asks: int = 0
    watchers: tuple[Occupant, ...] = ()
    talk: tuple[Saying, ...] = ()
    lost_seat: int | None = None
    namesakes_seat: int | None = None
    game_id: str = ""
    result: tuple[Participant, ...] = ()
    hands: tuple[SentHand, ...] = ()
    awaited: tuple[int, ...] = ()  # left out while the cards that were played tell it
    finished: str = ""
    leader: int = 0  # of the first trick
    plays: Cards = ()
    ledger: str = ""  # the digest of the host's

    @staticmethod
    def of(view: DeviceView, ledger: str = "") -> "SentView":
        plays = view.views[0].plays if view.views else ()
        return SentView(
            **{name: getattr(view, name) for name in AS_THEY_ARE},
            hands=tuple(map(SentHand.of, view.views[: len(view.own)])),
            awaited=() if plays and not view.views[0].is_over else view.awaited,
            finished=pack_open_rounds(view.finished),
            leader=plays[0].seat if plays else 0,
            plays=tuple(card for _seat, card in plays),
            ledger=ledger,
        )

    def unpacked(self) -> DeviceView:
        """What `of` was given."""
        self._check()
        rules, shape = self.rules, self.rules.shape
        earlier = rounds = unpack_open_rounds(self.finished, rules)
        plays: Plays = ()
        for card in self.plays:
            plays += (Play(next_seat(plays, shape) if plays else self.leader, card),)
        awaited = self.awaited
        if len(plays) == len(shape.deck):
            require(rounds and rounds[-1].plays == plays, "another round is the finished one")
            earlier = rounds[:-1]
        elif plays:
            awaited = (next_seat(plays, shape),)
        totals = add_scores(earlier[-1].totals_before, earlier[-1].scores) if earlier else ()
        number = len(earlier) + 1
        public = SeatView(
            HOST_SEAT, (), rules.direction(number), (), (), plays, totals, rules, number
        )
        views = tuple(
            hand.fills(public, at) for at, hand in zip(self.own, self.hands, strict=False)
        )
        view = DeviceView(**{name: getattr(self, name) for name in AS_THEY_ARE})
        views = (views or (public,)) if self.game_id else ()
        return _tidied(view._replace(views=views, awaited=awaited, finished=rounds))

    def _check(self) -> None:
        shape = self.rules.shape
        seats = {*self.own, *self.awaited, self.leader, self.lost_seat, self.namesakes_seat}
        seats |= {number for each in self.result for number in (each.seat, each.place)}
        require(seats <= {*shape.seats, None}, "there is no such seat")
        require(len(self.occupants) == shape.size, "the seats are not the table's")
        require(len(self.hands) == (len(self.own) if self.game_id else 0), "a hand is missing")
        require(
            len({*self.plays} & {*shape.deck}) == len(self.plays), "the cards are not a round's"
        )
        require(max(len(self.game_id), len(self.table.id)) <= MAX_WORD, "an id is too long")


def _tidied(view: DeviceView) -> DeviceView:
    """With whatever people typed made fit to show."""
    return view._replace(
        table=view.table._replace(name=tidy_title(view.table.name)),
        occupants=tuple(each._replace(name=tidy_name(each.name)) for each in view.occupants),
        watchers=tuple(each._replace(name=tidy_name(each.name)) for each in view.watchers),
        result=tuple(each._replace(name=tidy_name(each.name)) for each in view.result),
        talk=tuple(
            each._replace(name=tidy_name(each.name), typed=tidy_line(each.typed))
            for each in view.talk
        ),
    )
