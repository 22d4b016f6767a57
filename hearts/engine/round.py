"""One round, as a value: each move returns the next position."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from hearts.engine.cards import Card, Cards, format_cards
from hearts.engine.chance import Chance
from hearts.engine.legality import refusal
from hearts.engine.rules import STANDARD, Rules
from hearts.engine.shape import PASS_SIZE, BySeat, Direction, Shape, turned
from hearts.engine.tricks import Play, Plays, next_seat, turned_plays
from hearts.engine.view import PublicRound, SeatView
from hearts.errors import IllegalMoveError, ParseError, excerpt

Hands = tuple[Cards, ...]


def deal_hands(deal: str, number: int, shape: Shape) -> Hands:
    """The hands of round `number` (from 1) of the game named `deal`. This never changes."""
    deck = Chance(f"deal:{number}:{deal}").shuffled(shape.deck)
    size = shape.hand_size
    return tuple(tuple(sorted(deck[seat * size :][:size])) for seat in shape.seats)


@dataclass(frozen=True)
class Round(PublicRound):
    """A position. Seats choose their passes in order, and the cards move after the last."""

    dealt: Hands  # by seat, the hands before the pass
    direction: Direction  # where this round's pass goes
    totals_before: BySeat  # the game's totals when the round began
    hands: Hands  # by seat, the cards held now
    passes: tuple[Cards, ...] = ()  # by seat, the passes chosen so far
    plays: Plays = ()  # every card played so far, in order
    rules: Rules = STANDARD
    # Of the round, from 1. Left out of ==, so a position built by hand equals a dealt one.
    number: int = field(default=1, compare=False)

    @staticmethod
    def start(
        hands: Iterable[Iterable[Card]],
        direction: Direction | str,
        totals: BySeat = (),
        rules: Rules = STANDARD,
    ) -> "Round":
        """A round before any move. The hands must be the whole deck, dealt evenly."""
        dealt = tuple(tuple(sorted(hand)) for hand in hands)
        shape, every_card = rules.shape, tuple(sorted(card for hand in dealt for card in hand))
        if {*map(len, dealt)} != {shape.hand_size} or every_card != shape.deck:
            raise IllegalMoveError(
                f"a deal is the whole deck in {shape.size} hands of {shape.hand_size}"
            )
        if direction not in shape.passes:
            use = ", ".join(shape.passes)
            raise ParseError(f"{excerpt(direction)} is not a direction at this table: use {use}")
        if totals:
            shape.check_totals(totals)
        return Round(dealt, Direction(direction), totals or shape.zeros, dealt, rules=rules)

    @property
    def is_passing(self) -> bool:
        """Whether some seat has still to choose its pass."""
        return self.direction is not Direction.NONE and len(self.passes) < len(self.hands)

    @property
    def is_over(self) -> bool:
        """Whether the last trick has been played."""
        return not any(self.hands)

    @property
    def turn(self) -> int:
        """The seat to pass or play. Once the round is over, the winner of the last trick."""
        if self.plays:
            return next_seat(self.plays, self.shape)
        if self.is_passing:
            return len(self.passes)
        return next(at for at, hand in enumerate(self.hands) if self.shape.opening_card in hand)

    @property
    def scores(self) -> BySeat:
        """What the tricks taken so far add to the totals."""
        return self.rules.scores(self.takings, self.totals_before, self.number)

    def view(self, seat: int) -> SeatView:
        """What `seat` may know of this position, which leaves out the other hands."""
        passed = self.passes[seat] if seat < len(self.passes) else ()
        has_moved = len(self.passes) == len(self.hands)
        received = self.passes[self.shape.giver(seat, self.direction)] if has_moved else ()
        return SeatView(
            seat,
            self.hands[seat],
            self.direction,
            passed,
            received,
            self.plays,
            self.totals_before,
            self.rules,
            self.number,
        )

    def checked_pass(self, seat: int, cards: Iterable[Card]) -> Cards:
        """The cards in order, if `seat` may pass them. If not, IllegalMoveError is raised."""
        chosen = tuple(sorted(cards))
        if not self.is_passing:
            raise IllegalMoveError("there is no pass to make")
        if len(chosen) != PASS_SIZE or len({*chosen} & {*self.hands[seat]}) != PASS_SIZE:
            named = format_cards(chosen[: self.shape.hand_size]) or "nothing"
            raise IllegalMoveError(
                f"seat {seat} cannot pass {named}: a pass is three different cards from the hand"
            )
        return chosen

    def pass_cards(self, cards: Iterable[Card]) -> "Round":
        """The position after the seat whose turn it is has chosen its three cards."""
        passes = (*self.passes, self.checked_pass(self.turn, cards))
        if len(passes) < len(self.hands):
            return replace(self, passes=passes)
        received = (passes[self.shape.giver(seat, self.direction)] for seat in self.shape.seats)
        hands = tuple(
            tuple(sorted({*hand, *got} - {*given}))
            for hand, got, given in zip(self.hands, received, passes, strict=True)
        )
        return replace(self, passes=passes, hands=hands)

    def play(self, card: Card) -> "Round":
        """The position after the seat whose turn it is has played `card`."""
        if self.is_passing or self.is_over:
            when = "before the pass" if self.is_passing else "after the last trick"
            raise IllegalMoveError(f"{card} cannot be played {when}")
        seat = self.turn
        if reason := refusal(self.view(seat), card):
            raise IllegalMoveError(f"seat {seat} cannot play {card}: {reason.value}")
        hands = list(self.hands)
        at = hands[seat].index(card)
        hands[seat] = hands[seat][:at] + hands[seat][at + 1 :]
        plays = (*self.plays, Play(seat, card))
        return Round(
            self.dealt,
            self.direction,
            self.totals_before,
            tuple(hands),
            self.passes,
            plays,
            self.rules,
            self.number,
        )

    def rewound(self, plays: int | None) -> "Round":
        """This round as it stood after so many plays, or with None, before the pass."""
        if plays is None:
            return replace(self, hands=self.dealt, passes=(), plays=())
        hands = tuple(
            tuple(sorted((*hand, *(card for by, card in self.plays[plays:] if by == seat))))
            for seat, hand in enumerate(self.hands)
        )
        return replace(self, hands=hands, plays=self.plays[:plays])

    def turned(self, seat: int) -> "Round":
        """This round, which must be past its pass, with the seats numbered from `seat`."""
        if seat == 0:
            return self
        return replace(
            self,
            dealt=turned(self.dealt, seat),
            totals_before=turned(self.totals_before, seat),
            hands=turned(self.hands, seat),
            passes=turned(self.passes, seat),
            plays=turned_plays(self.plays, seat, self.shape),
        )


def numbered_round(hands: Hands, number: int, totals: BySeat, rules: Rules) -> Round:
    """The start of a game's round `number`, counted from 1."""
    return replace(Round.start(hands, rules.direction(number), totals, rules), number=number)


def deal_round(deal: str, number: int, totals: BySeat = (), rules: Rules = STANDARD) -> Round:
    """The same, with the hands of the game named `deal`."""
    return numbered_round(deal_hands(deal, number, rules.shape), number, totals, rules)
