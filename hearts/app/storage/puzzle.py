"""A puzzle: one choice of the player's, from a real position."""

from binascii import crc32
from enum import StrEnum
from typing import NamedTuple

from hearts.engine.cards import Cards, format_cards
from hearts.engine.legality import legal_plays
from hearts.engine.packing import pack_hands, pack_round, unpack_hands, unpack_round
from hearts.engine.round import Round, numbered_round
from hearts.engine.rules import Rules
from hearts.engine.shape import PASS_SIZE, BySeat
from hearts.errors import ParseError
from hearts.match.view import PLAYER
from hearts.typed_json import require

GRADES = range(1, 4)


class Theme(StrEnum):
    """What a puzzle is about."""

    PASS = "pass"
    QUEEN = "queen"
    LEAD = "lead"
    SHOOT = "shoot"
    STOP = "stop"
    END = "end"
    COUNT = "count"
    READ = "read"  # what the pass has shown
    LEADER = "leader"
    OWN = "own"  # a mistake that the player made


class Puzzle(NamedTuple):
    """The position is replayed only when wanted."""

    theme: Theme
    grade: int  # 1 if Normal solves it, 2 if Hard does, and 3 if only Expert does
    hands: str  # from `pack_hands`
    number: int  # of the round
    totals: BySeat
    rules: Rules
    moves: str  # from `pack_round`
    answers: Cards  # any one of these is right
    given: Cards = ()  # in a pass, the answer's other two cards

    @staticmethod
    def at(theme: Theme, position: Round, answers: Cards, given: Cards = ()) -> "Puzzle":
        """The puzzle at a position where it is the player's turn."""
        setting = pack_hands(position.dealt), position.number, position.totals_before
        moves = pack_round(position)
        return Puzzle(theme, GRADES[0], *setting, position.rules, moves, answers, given)

    @property
    def id(self) -> str:
        """A short name that depends on the position alone."""
        return f"{crc32(ascii((self.hands, self.moves)).encode()):08x}"

    @property
    def is_for_the_game(self) -> bool:
        """Whether it asks for the best chance of winning, and not for the fewest points."""
        return self.theme in (Theme.END, Theme.LEADER)

    def position(self) -> Round:
        """Where the player chooses. If that is not so, ParseError is raised."""
        hands = unpack_hands(self.hands, self.rules.shape)
        start = numbered_round(hands, self.number, self.totals, self.rules)
        position = unpack_round(start, self.moves)
        view = position.view(PLAYER)
        choices = view.hand if position.is_passing else legal_plays(view)
        if not (
            position.turn == PLAYER
            and {*self.answers, *self.given} <= {*choices}
            and len({*self.given} - {*self.answers})
            == (PASS_SIZE - 1 if position.is_passing else 0)
            and self.answers
        ):
            raise ParseError("the puzzle's cards are not a choice of the player's")
        return position

    def to_list(self) -> list[object]:
        """As the game's own puzzles are listed."""
        cards = format_cards(self.answers), format_cards(self.given)
        return [*self[:5], str(self.rules), self.moves, *cards]

    def check(self) -> None:
        is_sound = self.grade in GRADES and len(self.totals) == self.rules.shape.size
        require(is_sound and self.number > 0, "it is not a puzzle")
