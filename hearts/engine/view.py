"""What one seat may know. It is all that an opponent is ever given."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from hearts.engine.cards import SUITS, BySuit, Card, Cards, Suit, by_suit
from hearts.engine.rules import STANDARD, Rules
from hearts.engine.shape import BySeat, Direction, Shape, turned
from hearts.engine.tricks import Plays, Takings, full_tricks, takings, turned_plays, winning_play


class PublicRound:
    """What everyone at the table can see of a round."""

    plays: Plays
    rules: Rules

    @property
    def shape(self) -> Shape:
        return self.rules.shape

    @cached_property
    def tricks(self) -> tuple[Plays, ...]:
        return full_tricks(self.plays, self.shape)

    @cached_property
    def takings(self) -> Takings:
        """What they have given each seat."""
        return takings(self.plays, self.shape)

    @property
    def points(self) -> BySeat:
        """The penalty points that each seat has taken so far."""
        return self.takings.points

    @property
    def side_points(self) -> BySeat:
        """The same, with each seat's partner's added."""
        return self.shape.pooled(self.takings.points)

    @property
    def shooters(self) -> Sequence[int]:
        """The seat or the pair that has taken every point, if one has."""
        return self.rules.shooters(self.takings)


@dataclass(frozen=True)
class SeatView(PublicRound):
    """A round as `seat` sees it: its own cards, and everything played."""

    seat: int
    hand: Cards  # the cards held now, sorted
    direction: Direction = Direction.NONE
    passed: Cards = ()  # empty until this seat has chosen its pass
    received: Cards = ()  # empty until every seat has passed
    plays: Plays = ()  # every card played this round, in order
    scores: BySeat = ()  # the game's totals before this round; if not given, zeros
    rules: Rules = STANDARD
    # Of the round, from 1. Left out of ==, so a position built by hand equals a dealt one.
    number: int = field(default=1, compare=False)

    def __post_init__(self) -> None:
        if not self.scores:
            object.__setattr__(self, "scores", self.shape.zeros)

    def in_public(self) -> "SeatView":
        """What someone who stands behind this seat, and cannot see its cards, may know."""
        return replace(self, hand=(), passed=(), received=())

    @property
    def receiver(self) -> int:
        """The seat that this one passes to."""
        return self.shape.receiver(self.seat, self.direction)

    @property
    def giver(self) -> int:
        """The seat that passes to this one."""
        return self.shape.giver(self.seat, self.direction)

    @property
    def is_over(self) -> bool:
        """Whether the last trick has been played."""
        return len(self.plays) == len(self.shape.deck)

    @property
    def is_passing(self) -> bool:
        """Whether the passed cards have yet to change hands."""
        return self.direction is not Direction.NONE and not (self.received or self.plays)

    @cached_property
    def trick(self) -> Plays:
        """The trick in progress."""
        return self.plays[len(self.plays) - len(self.plays) % self.shape.size :]

    @cached_property
    def others(self) -> tuple[int, ...]:
        """The other seats, from this one's left."""
        return turned(tuple(self.shape.seats), self.seat)[1:]

    @cached_property
    def side(self) -> range:
        """This seat, and its partner if it has one."""
        return self.shape.side_of(self.seat)

    @cached_property
    def rivals(self) -> tuple[int, ...]:
        """The seats of the other sides, from this one's left."""
        return tuple(seat for seat in self.others if seat not in self.side)

    @cached_property
    def yet_to_play(self) -> tuple[int, ...]:
        """On this seat's turn, the seats that play after it to this trick."""
        return self.others[: len(self.others) - len(self.trick)]

    @property
    def points_may_be_thrown(self) -> bool:
        """Whether any hand may discard a penalty card on this trick."""
        return len(self.plays) >= self.shape.size or self.rules.first_trick_points

    @property
    def hearts_broken(self) -> bool:
        """Whether a card that breaks hearts has been played."""
        return any(self.rules.breaks_hearts(card) for _, card in self.plays)

    @property
    def hearts_are_open(self) -> bool:
        """Whether a heart may be led from any hand."""
        return self.rules.lead_hearts or self.hearts_broken

    @cached_property
    def unseen(self) -> Cards:
        """The cards in the other hands, sorted."""
        seen = {*self.hand, *(play.card for play in self.plays)}
        return tuple(card for card in self.shape.deck if card not in seen)

    @cached_property
    def out(self) -> BySuit:
        """The same by suit. A card is *out* while it is in another hand."""
        return by_suit(self.unseen)

    @cached_property
    def held(self) -> BySuit:
        """The hand by suit, lowest first."""
        return by_suit(self.hand)

    @cached_property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """By seat, the suits that it has failed to follow."""
        voids: list[set[Suit]] = [set() for _ in self.shape.seats]
        for trick in (*self.tricks, self.trick):
            for seat, card in trick:
                if card.suit != trick[0].card.suit:
                    voids[seat].add(trick[0].card.suit)
        return tuple(map(frozenset, voids))

    @cached_property
    def _followers(self) -> list[tuple[int, ...]]:
        seats = sorted(self.others)
        return [tuple(seat for seat in seats if suit not in self.voids[seat]) for suit in SUITS]

    def holders(self, card: Card) -> tuple[int, ...]:
        """The seats that may hold an unseen card."""
        seats = self._followers[card.suit]
        if card in self.passed:
            return (self.receiver,) if self.receiver in seats else ()
        return seats

    def cards_left(self, seat: int) -> int:
        """How many cards a seat holds."""
        return self.shape.hand_size - sum(play.seat == seat for play in self.plays)

    def is_in_trick(self, card: Card) -> bool:
        """Whether a card has been played to the trick in progress."""
        return any(play.card == card for play in self.trick)

    def is_top(self, card: Card) -> bool:
        """Whether no other hand has a higher card of the same suit."""
        return card >= max(self.out[card.suit], default=card)

    def takes_over(self, card: Card) -> bool:
        """Whether `card` would hold the trick, at least for now."""
        return not self.trick or card.beats(winning_play(self.trick).card)

    def turned(self) -> "SeatView":
        """The same view, with the seats numbered from its own."""
        if self.seat == 0:
            return self
        plays = turned_plays(self.plays, self.seat, self.shape)
        return replace(self, seat=0, plays=plays, scores=turned(self.scores, self.seat))
