"""A whole game: round after round, until the rules end it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from hearts.engine.cards import Card
from hearts.engine.level import Level
from hearts.engine.round import Round, deal_round
from hearts.engine.rules import STANDARD, Rules, add_scores
from hearts.engine.shape import BySeat
from hearts.errors import IllegalMoveError, ParseError

MAX_DEAL_LENGTH = 64


@dataclass(frozen=True)
class Game:
    """A game so far, as an immutable value: each move returns a new game."""

    deal: str  # the text that fixes every round's hands; empty if they came from elsewhere
    level: Level  # how strongly the opponents play
    rounds: tuple[Round, ...]  # oldest first; the last is the current one

    @staticmethod
    def start(
        deal: str, level: Level | str = Level.NORMAL, rules: Rules | str = STANDARD
    ) -> "Game":
        """A new game with its first round dealt. The same `deal` text gives the same hands."""
        if not 0 < len(deal) <= MAX_DEAL_LENGTH:
            raise ParseError(f"a deal text has 1 to {MAX_DEAL_LENGTH} characters, not {len(deal)}")
        rules = Rules.parse(rules) if isinstance(rules, str) else rules
        return Game(deal, Level.parse(level), (deal_round(deal, 1, rules=rules),))

    @property
    def round(self) -> Round:
        """The round in progress, or the one just finished."""
        return self.rounds[-1]

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def totals(self) -> BySeat:
        """The totals of the finished rounds."""
        before = self.round.totals_before
        return add_scores(before, self.round.scores) if self.round.is_over else before

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won: none until the game is over."""
        finished = len(self.rounds) if self.round.is_over else len(self.rounds) - 1
        return self.rules.winners(self.totals, finished)

    @property
    def is_over(self) -> bool:
        """Whether the last round has been played."""
        return bool(self.winners)

    def pass_cards(self, cards: Iterable[Card]) -> "Game":
        """The game after the seat whose turn it is has chosen its three cards to pass."""
        return self.with_round(self.round.pass_cards(cards))

    def play(self, card: Card) -> "Game":
        """The game after the seat whose turn it is has played `card`."""
        return self.with_round(self.round.play(card))

    def with_round(self, position: Round) -> "Game":
        """This game with its current round at another position."""
        return Game(self.deal, self.level, (*self.rounds[:-1], position))

    def next_round(self) -> "Game":
        """The game with a new round dealt. This round must be over, and the game must not be."""
        if not self.round.is_over:
            raise IllegalMoveError("the round is not finished")
        if self.is_over:
            raise IllegalMoveError("the game is over")
        dealt = deal_round(self.deal, len(self.rounds) + 1, self.totals, self.rules)
        return replace(self, rounds=(*self.rounds, dealt))
