"""A puzzle: one choice of the player's, from a real position."""

from binascii import crc32
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from hearts.app.core.progress import MAX_FIGURE
from hearts.engine.cards import Cards, format_cards, parse_cards
from hearts.engine.legality import legal_plays
from hearts.engine.packing import pack_hands, pack_round, unpack_hands, unpack_round
from hearts.engine.round import Round
from hearts.engine.rules import Rules
from hearts.engine.shape import FOUR_SEATS, PASS_SIZE, BySeat
from hearts.errors import ParseError, excerpt
from hearts.fields import bounded, expect
from hearts.match.view import PLAYER

GRADES = range(1, 4)
MAX_CODE_LENGTH = 40


class Theme(StrEnum):
    """What a puzzle is about."""

    PASS = "pass"
    QUEEN = "queen"
    LEAD = "lead"
    SHOOT = "shoot"
    STOP = "stop"
    END = "end"
    OWN = "own"  # a mistake that the player made


class Puzzle(NamedTuple):
    """It is stored as a JSON list of these fields. The position is replayed only when wanted."""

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

    def position(self) -> Round:
        """Where the player chooses. If that is not so, ParseError is raised."""
        hands, direction = unpack_hands(self.hands, FOUR_SEATS), self.rules.direction(self.number)
        start = Round.start(hands, direction, self.totals, self.rules)
        position = unpack_round(replace(start, number=self.number), self.moves)
        view = position.view(PLAYER)
        choices = view.hand if position.is_passing else legal_plays(view)
        if not (
            position.turn == PLAYER
            and {*self.answers, *self.given} <= {*choices}
            and len({*self.given} - {*self.answers}) == (PASS_SIZE - 1) * position.is_passing
            and self.answers
        ):
            raise ParseError("the puzzle's cards are not a choice of the player's")
        return position

    def to_list(self) -> list[object]:
        """As stored."""
        cards = format_cards(self.answers), format_cards(self.given)
        return [*self[:5], str(self.rules), self.moves, *cards]

    @staticmethod
    def from_list(value: object) -> "Puzzle":
        """What `to_list` wrote. Anything else raises ParseError."""
        try:
            theme, grade, hands, number, totals, rules, moves, *cards = expect(value, list, "it")
            you, left, top, right = (bounded(n, "a total", MAX_FIGURE, -MAX_FIGURE) for n in totals)
            answers, given = (parse_cards(expect(each, str, "the cards")) for each in cards)
            return Puzzle(
                Theme(theme),
                bounded(grade, "the grade", GRADES[-1], GRADES[0]),
                expect(hands, str, "the hands")[:MAX_CODE_LENGTH],
                bounded(number, "the round", MAX_FIGURE, 1),
                (you, left, top, right),
                Rules.parse(expect(rules, str, "the rules")),
                expect(moves, str, "the moves")[:MAX_CODE_LENGTH],
                answers,
                given,
            )
        except (ValueError, TypeError) as error:
            raise ParseError(f"{excerpt(value)} is not a puzzle") from error
