"""What a lesson is made of, and how its set hands are played."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hearts.engine.cards import DECK, QUEEN_OF_SPADES, Card, Cards, parse_cards
from hearts.engine.legality import legal_plays
from hearts.engine.round import Round
from hearts.engine.shape import PASS_SIZE, Direction
from hearts.engine.tricks import winning_play
from hearts.engine.view import SeatView
from hearts.match.view import PLAYER
from hearts.players import move
from hearts.text.message import Message


class Say(NamedTuple):
    """One short sentence. {left}, {top} and {right} are names, and {J} to {A} cards' letters."""

    text: Message
    marked: str = ""  # the cards in question, as in "QS AH"


class Wrong(NamedTuple):
    """What some wrong cards lead to. It is said once that many tricks have been played out."""

    text: Message
    cards: str = ""  # with none, any card that no earlier entry has
    tricks: int = 1


class Step(NamedTuple):
    """One move of the player's: a card, or the pass."""

    before: tuple[Say, ...]  # read one at a time, once it is the player's turn
    ask: Say
    right: str  # any one of these cards, or for the pass, all three
    wrong: tuple[Wrong, ...] = ()
    after: tuple[Say, ...] = ()  # read while the full trick lies on the table


@dataclass(frozen=True)
class Lesson:
    """It is also the `Player` for its own deal: each seat plays its first card that it may."""

    name: str  # as stored
    title: Message
    hands: tuple[str, ...]  # by seat, in the order played; the rest of the deck fills them up
    steps: tuple[Step, ...]
    skipped: int = 0  # how many tricks are played before it begins
    direction: Direction = Direction.NONE  # the opponents pass their last three cards

    @cached_property
    def _ordered_hands(self) -> list[list[Card]]:
        hands = [[*parse_cards(hand)] for hand in self.hands]
        for card in sorted({*DECK}.difference(*hands)):
            min(hands, key=len).append(card)
        return hands

    @cached_property
    def _turn_of(self) -> dict[Card, int]:
        return {card: turn for hand in self._ordered_hands for turn, card in enumerate(hand)}

    def start(self) -> Round:
        """The position that it begins from."""
        position = Round.start(self._ordered_hands, self.direction)
        while len(position.tricks) < self.skipped:
            position = move(position, self)
        return position

    def choose_pass(self, view: SeatView) -> Cards:
        """The last three cards of the seat's hand."""
        return tuple(self._ordered_hands[view.seat][-PASS_SIZE:])

    def choose_play(self, view: SeatView) -> Card:
        """The first legal card; but an opponent holds the queen back while she would win."""
        winning = winning_play(view.trick).card if view.trick else None
        is_risky = view.seat != PLAYER and (winning is None or QUEEN_OF_SPADES.beats(winning))
        return min(
            legal_plays(view),
            key=lambda card: (is_risky and card == QUEEN_OF_SPADES, self._turn_of[card]),
        )
