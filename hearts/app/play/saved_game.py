"""The game in progress, as it is stored."""

import re
from typing import NamedTuple

from hearts.app.core.ids import checked_id
from hearts.app.core.store import VERSION
from hearts.engine import record
from hearts.engine.cards import Cards, format_cards, parse_cards
from hearts.engine.game import Game
from hearts.engine.shape import FOUR_SEATS, PASS_SIZE
from hearts.errors import ParseError
from hearts.fields import Fields, to_json
from hearts.match.view import PLAYER


def has_player_moved(game: Game) -> bool:
    """Whether the player has passed or played in this game."""
    first = game.rounds[0]
    return bool(first.passes) or any(play.seat == PLAYER for play in first.plays)


def pack_hinted(hinted: frozenset[tuple[int, int]]) -> str:
    """For each round, a number in hex with a bit for each step."""
    rounds = range(1, max((number for number, _step in hinted), default=0) + 1)
    return ".".join(f"{sum(1 << step for at, step in hinted if at == each):x}" for each in rounds)


def unpack_hinted(text: str) -> frozenset[tuple[int, int]]:
    """What `pack_hinted` wrote. Anything else raises ParseError."""
    if not re.fullmatch(r"([0-9a-f]{1,4}(\.|$)){0,1000}", text):
        raise ParseError("the list of hints is damaged")
    masks = enumerate((int(each, 16) for each in text.split(".") if each), 1)
    return frozenset(
        (at, step)
        for at, mask in masks
        for step in range(FOUR_SEATS.hand_size + 1)
        if mask >> step & 1
    )


class SavedGame(NamedTuple):
    """A game, with what the table needs to take it up again."""

    id: str  # lets the statistics count the game once
    game: Game
    raised: Cards = ()  # chosen for the pass so far
    helped: bool = False  # by a hint, an undo or warnings
    is_begun: bool = False  # the player has moved, even if that was undone
    is_ending_unseen: bool = False  # the round is over, but its scoreboard has yet to show
    is_known: bool = False  # the player had seen some of its cards in another game
    is_counted: bool = False
    hinted: frozenset[tuple[int, int]] = frozenset()  # each a round, and a trick or 0 for the pass

    @property
    def is_under_way(self) -> bool:
        """Whether starting another game would lose this one, or the sight of its result."""
        return self.is_begun and (self.is_ending_unseen or not self.game.is_over)

    @property
    def is_unaided(self) -> bool:
        """Whether the player had no help, and did not know the cards."""
        return not (self.helped or self.is_known)

    def dump(self) -> str:
        """As stored."""
        return to_json(
            {
                "version": VERSION,
                "id": self.id,
                "game": record.game_to_fields(self.game),
                "raised": format_cards(self.raised),
                "helped": self.helped,
                "begun": self.is_begun,
                "owes_ending": self.is_ending_unseen,
                "known": self.is_known,
                "counted": self.is_counted,
                "hinted": pack_hinted(self.hinted),
            }
        )

    @staticmethod
    def load(text: str) -> "SavedGame":
        """What `dump` wrote. Anything else raises ParseError."""
        fields = Fields.parse(text, "the saved game", record.MAX_LENGTH)
        fields.check_version(VERSION)
        game = record.game_from_fields(fields.child("game"))
        raised = parse_cards(fields.get("raised", str))
        choosing = game.round.is_passing and game.round.turn == PLAYER
        held = {*raised} & {*game.round.hands[PLAYER]} if choosing else set()
        if len(raised) != len(held) or len(raised) > PASS_SIZE:
            raise ParseError("the raised cards are not a pass from the hand")
        return SavedGame(
            checked_id(fields.get("id", str)),
            game,
            raised,
            fields.get("helped", bool),
            # Version 1 has neither of these.
            fields.get("begun", bool, False) or has_player_moved(game),
            fields.get("owes_ending", bool, False) and game.round.is_over,
            # Nor has version 2 these.
            fields.get("known", bool, False),
            fields.get("counted", bool, False) and game.is_over,
            unpack_hinted(fields.get("hinted", str, "")),
        )
