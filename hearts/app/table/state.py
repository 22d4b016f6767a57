"""The table at one moment, as a value."""

from enum import StrEnum, auto
from typing import NamedTuple

from hearts.app.table.preferences import TablePreferences, arranged
from hearts.coach.hint import Hint
from hearts.engine.cards import Card, Cards
from hearts.engine.certainty import is_decided
from hearts.engine.legality import legal_plays
from hearts.engine.shape import PASS_SIZE
from hearts.engine.tricks import Plays
from hearts.engine.view import SeatView
from hearts.match.view import PLAYER, MatchView
from hearts.text.message import Names


class Moment(StrEnum):
    """Something that the table lingers on, until a tap."""

    QUEEN = auto()
    HEARTS = auto()  # they are broken
    MOON = auto()
    END = auto()  # of the game


class Beat(StrEnum):
    """What the table is doing. WAITING and SCORING last until the player acts; FULL_TRICK may."""

    DEALING = auto()
    WAITING = auto()  # for the player's pass or card
    EXCHANGING = auto()  # the opponents choose their passes
    RECEIVING = auto()  # the passed cards arrive
    THINKING = auto()  # an opponent is about to play
    LANDING = auto()  # a card is in the air, and the player is next
    FULL_TRICK = auto()
    GATHERING = auto()  # the trick goes to its winner
    CELEBRATING = auto()  # a moon, or the end of the game
    SCORING = auto()  # the round is over


class TableState(NamedTuple):
    """The player's view of a game, as far as the table has got with showing it."""

    match: MatchView
    beat: Beat
    preferences: TablePreferences
    raised: Cards = ()  # chosen for the pass, or tapped once to be played
    cursor: Card | None = None  # the card that the keys are on
    hint: Hint | None = None
    warned_of: tuple[Cards, ...] = ()  # the choices that have had their warning, this turn
    moment: Moment | None = None

    @property
    def view(self) -> SeatView:
        """The round."""
        return self.match.round

    @property
    def names(self) -> Names:
        """The seats', for use in sentences."""
        return self.preferences.names

    @property
    def slots(self) -> Cards:
        """The player's thirteen cards in order, played or not. The order holds all round."""
        played = (card for seat, card in self.view.plays if seat == PLAYER)
        return arranged((*self.view.hand, *played), self.preferences.suit_order)

    @property
    def hand(self) -> Cards:
        """The player's cards as they lie on the table."""
        held = {*self.view.hand} - {*self.view.passed}
        return tuple(card for card in self.slots if card in held)

    @property
    def trick(self) -> Plays:
        """The cards in the middle of the table."""
        return self.view.plays[-4:] if self.beat is Beat.FULL_TRICK else self.view.trick

    @property
    def settled_plays(self) -> Plays:
        """Those of the tricks that have been gathered."""
        return self.view.plays[: len(self.view.plays) - len(self.trick)]

    @property
    def waits_for_tap(self) -> bool:
        """Whether a full trick stays until the player gathers it."""
        return self.beat is Beat.FULL_TRICK and self.preferences.waits_for_tap

    @property
    def is_choosing_pass(self) -> bool:
        """Whether the table waits for the player's pass."""
        return self.beat is Beat.WAITING and self.view.is_passing

    @property
    def is_choosing_card(self) -> bool:
        """Whether the table waits for the player's card."""
        return self.beat is Beat.WAITING and not self.view.is_passing

    @property
    def choices(self) -> Cards:
        """The cards that the keys can land on."""
        if not self.is_choosing_card:
            return self.hand
        legal = legal_plays(self.view)
        return tuple(card for card in self.slots if card in legal)

    @property
    def awaited_people(self) -> tuple[int, ...]:
        """The other people whose move the table waits for."""
        is_waiting = self.beat in (Beat.WAITING, Beat.THINKING, Beat.EXCHANGING, Beat.SCORING)
        others = self.match.people[1:] if is_waiting else ()
        return tuple(seat for seat in others if seat in self.match.awaited)

    @property
    def can_pass(self) -> bool:
        """Whether exactly three cards are raised for the pass."""
        return self.is_choosing_pass and len(self.raised) == PASS_SIZE

    @property
    def can_finish(self) -> bool:
        """Whether it is the player's turn, and no choice can change the round's score."""
        return self.is_choosing_card and not self.match.people[1:] and is_decided(self.view)
