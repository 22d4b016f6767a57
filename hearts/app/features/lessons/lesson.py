"""What a lesson is made of, and how its set hands are played.

A line's text is in English. `tools/catalogues.py` finds it by the names of these classes.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from hearts.app.storage.puzzle import Theme
from hearts.engine.cards import DECK, QUEEN_OF_SPADES, Card, Cards, parse_cards
from hearts.engine.legality import legal_plays
from hearts.engine.round import Round
from hearts.engine.shape import PASS_SIZE, BySeat, Direction
from hearts.engine.tricks import winning_play
from hearts.engine.view import SeatView
from hearts.match.view import PLAYER
from hearts.players import move
from hearts.text.message import Message


class Say(NamedTuple):
    """One short sentence. {left}, {top} and {right} are names, and {J} to {A} cards' letters."""

    text: str
    marked: str = ""  # the cards in question, as in "QS AH"


class Wrong(NamedTuple):
    """What some wrong cards lead to. It is said once that many tricks have been played out."""

    text: str
    cards: str = ""  # with none, any card that no earlier entry has
    tricks: int = 1


class After(Say):
    """A sentence that is read after the move, while the full trick lies on the table."""


@dataclass
class Ask:
    """Asks for one move of the player's. `_steps` gives it the script's lines around it."""

    text: str
    right: str  # any one of these cards, or for the pass, all three
    marked: str = ""
    before: tuple[Say, ...] = ()  # read one at a time, once it is the player's turn
    wrong: tuple[Wrong, ...] = ()
    after: tuple[Say, ...] = ()


class Lesson:
    """A script and its deal. It is also the computer's `Player`, which plays each hand in order."""

    def __init__(
        self,
        name: str,  # as stored
        title: Message,
        *script: Say | Ask | Wrong,
        hands: tuple[str, ...],  # by seat, in the order played; the rest of the deck fills them up
        skipped: int = 0,  # how many tricks are played before it begins
        direction: Direction = Direction.NONE,  # the opponents pass their last three cards
        totals: BySeat = (),
        puzzles: Theme | None = None,  # those on its idea, which it leads to
    ) -> None:
        self.totals, self.puzzles = totals, puzzles
        self.name, self.title, self.steps = name, title, _steps(script)
        self.hands, self.skipped, self.direction = hands, skipped, direction
        self._ordered_hands = full = [[*parse_cards(hand)] for hand in hands]
        for card in sorted({*DECK}.difference(*full)):
            min(full, key=len).append(card)

    def start(self) -> Round:
        position = Round.start(self._ordered_hands, self.direction, self.totals)
        while len(position.tricks) < self.skipped:
            position = move(position, self)
        return position

    def choose_pass(self, view: SeatView) -> Cards:
        return tuple(self._ordered_hands[view.seat][-PASS_SIZE:])

    def choose_play(self, view: SeatView) -> Card:
        """The first legal card; but an opponent holds the queen back while she would win."""
        winning = winning_play(view.trick).card if view.trick else None
        is_risky = view.seat != PLAYER and (winning is None or QUEEN_OF_SPADES.beats(winning))
        # A card that has been passed keeps the turn that it had in its first hand.
        turns = {card: turn for hand in self._ordered_hands for turn, card in enumerate(hand)}
        legal = legal_plays(view)
        return min(legal, key=lambda card: (is_risky and card == QUEEN_OF_SPADES, turns[card]))


def _steps(script: tuple[Say | Ask | Wrong, ...]) -> list[Ask]:
    steps, before = list[Ask](), list[Say]()
    for line in script:
        if isinstance(line, Ask):
            steps.append(replace(line, before=tuple(before)))
            before = []
        elif isinstance(line, Wrong):
            steps[-1].wrong += (line,)
        elif isinstance(line, After):
            steps[-1].after += (line,)
        else:
            before.append(line)
    return steps
