"""The table at one moment, as a value."""

from enum import StrEnum, auto
from typing import NamedTuple

from hearts.app.table.preferences import TablePreferences, arranged
from hearts.coach.hint import Hint
from hearts.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts.engine.certainty import is_decided, is_scored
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

    @staticmethod
    def after_card(view: SeatView) -> "Moment | None":
        if view.plays[-1].card == QUEEN_OF_SPADES:
            return Moment.QUEEN
        return Moment.HEARTS if breaks_hearts(view) else None

    @staticmethod
    def after_round(match: MatchView, last: "Moment | None", has_winner: bool) -> "Moment | None":
        """For a finished round: a moon first, and then the end of the game."""
        if last is None and match.round.shooters:
            return Moment.MOON
        return Moment.END if has_winner and match.winners and last is not Moment.END else None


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
    moment: Moment | None = None

    @property
    def view(self) -> SeatView:
        return self.match.round

    @property
    def names(self) -> Names:
        """The seats', for use in sentences."""
        return self.preferences.names[: self.view.shape.size]

    @property
    def slots(self) -> Cards:
        """The player's cards in order, played or not. The order holds all round."""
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
        return self.view.tricks[-1] if self.beat is Beat.FULL_TRICK else self.view.trick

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
        return self.beat is Beat.WAITING and self.view.is_passing

    @property
    def is_choosing_card(self) -> bool:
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
        others = self.match.others if is_waiting else ()
        return tuple(seat for seat in others if seat in self.match.awaited)

    @property
    def can_pass(self) -> bool:
        """Whether exactly three cards are raised for the pass."""
        return self.is_choosing_pass and len(self.raised) == PASS_SIZE and not self.match.sent

    @property
    def can_finish(self) -> bool:
        """Whether it is the player's turn, and no choice can change the round's score."""
        is_settled = is_scored if self.match.others else is_decided
        return self.is_choosing_card and is_settled(self.view)

    def stepped(self, step: int) -> "TableState":
        """With the cursor on the next choice to the right (1) or to the left (-1)."""
        choices, slots = self.choices, self.slots[::step]
        start = slots.index(self.cursor) + 1 if self.cursor in slots else 0
        cursor = next((card for card in slots[start:] + slots if card in choices), None)
        return self._replace(cursor=cursor, raised=() if self.is_choosing_card else self.raised)

    def with_cursor_near(self, card: Card) -> "TableState":
        """With the cursor on the choice nearest to a card; to its right, in a tie."""
        slots = self.slots
        at = (slots.index(card) if card in slots else 0) + 0.25
        nearest = min(self.choices, key=lambda other: abs(slots.index(other) - at), default=card)
        return self._replace(cursor=nearest)


def with_choice(chosen: Cards, card: Card, view: SeatView) -> Cards:
    """What is asked about once `card` is pressed. A fourth card for a pass replaces the first."""
    if not view.is_passing:
        return (card,)
    others = tuple(each for each in chosen if each != card)
    return others if card in chosen else (*others, card)[-PASS_SIZE:]


def breaks_hearts(view: SeatView) -> bool:
    """Whether the card just played is what lets hearts be led."""
    *earlier, last = (view.rules.breaks_hearts(card) for _seat, card in view.plays)
    return last and not any(earlier) and not view.rules.lead_hearts
