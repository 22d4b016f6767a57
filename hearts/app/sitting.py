"""The game in progress, as it is stored."""

import os
from typing import NamedTuple

from hearts import record
from hearts.cards import Cards, format_cards, parse_cards
from hearts.errors import ParseError
from hearts.fields import Fields, to_json
from hearts.game import Game
from hearts.tricks import PASS_SIZE

VERSION = 1
PLAYER = 0
DAILY = "daily-"
MAX_ID_LENGTH = 32


def new_id() -> str:
    return os.urandom(8).hex()


def checked_id(text: str) -> str:
    if not 0 < len(text) <= MAX_ID_LENGTH:
        raise ParseError(f"an id has 1 to {MAX_ID_LENGTH} characters, not {len(text)}")
    return text


def is_untouched(game: Game) -> bool:
    return len(game.rounds) == 1 and not game.round.passes


def is_under_way(game: Game) -> bool:
    """Whether starting another game would lose something."""
    return not is_untouched(game) and not game.is_over


def players_place(game: Game) -> int:
    """From 0 for first. Tied seats share the better place."""
    return sum(total < game.totals[PLAYER] for total in game.totals)


class Sitting(NamedTuple):
    """`id` lets the record count the game once. `helped` is set by a hint or an undo."""

    id: str
    game: Game
    raised: Cards = ()
    helped: bool = False

    def dump(self) -> str:
        return to_json(
            {
                "version": VERSION,
                "id": self.id,
                "game": record.game_to_fields(self.game),
                "raised": format_cards(self.raised),
                "helped": self.helped,
            }
        )

    @staticmethod
    def load(text: str) -> "Sitting":
        fields = Fields.parse(text, "the saved game", record.MAX_LENGTH)
        fields.check_version(VERSION)
        game = record.game_from_fields(fields.child("game"))
        raised = parse_cards(fields.get("raised", str))
        choosing = game.round.is_passing and game.round.turn == PLAYER
        held = {*raised} & {*game.round.hands[PLAYER]} if choosing else set()
        if len(raised) != len(held) or len(raised) > PASS_SIZE:
            raise ParseError("the raised cards are not a pass from the hand")
        return Sitting(checked_id(fields.get("id", str)), game, raised, fields.get("helped", bool))
