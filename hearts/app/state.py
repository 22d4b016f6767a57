"""Everything that the screen is drawn from, as values."""

from enum import StrEnum, auto
from typing import NamedTuple

from hearts.app.settings import Settings
from hearts.app.sitting import PLAYER
from hearts.app.stats import Record
from hearts.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card, Cards
from hearts.game import Game
from hearts.rules import is_decided, legal_plays
from hearts.tricks import PASS_SIZE, Plays, open_trick

_SUIT_ORDER = (CLUBS, DIAMONDS, SPADES, HEARTS)


def hand_order(card: Card) -> tuple[int, int]:
    """Sorts a hand by suit, in alternating colours."""
    return _SUIT_ORDER.index(card.suit), card.rank


class Beat(StrEnum):
    """What the table is doing. Only WAITING and SCORING last until the player acts."""

    DEALING = auto()
    WAITING = auto()
    EXCHANGING = auto()
    RECEIVING = auto()
    THINKING = auto()
    FULL_TRICK = auto()
    GATHERING = auto()
    SCORING = auto()


class Panel(StrEnum):
    """A dialog over the table."""

    SCOREBOARD = auto()
    HELP = auto()
    SETTINGS = auto()
    RECORD = auto()
    RESET = auto()
    LOOK_BACK = auto()
    ABANDON = auto()
    WHICH_DEAL = auto()
    OTHER_TAB = auto()


class TableState(NamedTuple):
    """`cursor` is the card that the keys are on. `remark` replaces the usual prompt."""

    game: Game
    beat: Beat
    raised: Cards = ()
    cursor: Card | None = None
    remark: str = ""

    @property
    def hand(self) -> Cards:
        """The player's cards as they lie on the table."""
        position = self.game.round
        leaving = position.passes[PLAYER] if position.is_passing and position.passes else ()
        return tuple(sorted({*position.hands[PLAYER]} - {*leaving}, key=hand_order))

    @property
    def trick(self) -> Plays:
        """The cards in the middle of the table."""
        plays = self.game.round.plays
        return plays[-4:] if self.beat is Beat.FULL_TRICK else open_trick(plays)

    @property
    def is_choosing_pass(self) -> bool:
        return self.beat is Beat.WAITING and self.game.round.is_passing

    @property
    def is_choosing_card(self) -> bool:
        return self.beat is Beat.WAITING and not self.game.round.is_passing

    @property
    def choices(self) -> Cards:
        """The cards that the keys can land on."""
        if not self.is_choosing_card:
            return self.hand
        return tuple(sorted(legal_plays(self.game.round.view(PLAYER)), key=hand_order))

    @property
    def can_pass(self) -> bool:
        return self.is_choosing_pass and len(self.raised) == PASS_SIZE

    @property
    def can_finish(self) -> bool:
        return self.is_choosing_card and is_decided(self.game.round.view(PLAYER))


class AppState(NamedTuple):
    """`notice` is about the page and not the game: storage, the address, a download."""

    table: TableState
    settings: Settings
    record: Record
    names: tuple[str, ...]
    panel: Panel | None
    notice: str
