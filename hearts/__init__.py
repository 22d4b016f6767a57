"""The card game Hearts: its rules, its records and its computer players.

The names in `__all__` are the public library. Everything else may change.
"""

from hearts.ai import Player
from hearts.engine.cards import Card, Suit, parse_cards
from hearts.engine.game import Game
from hearts.engine.legality import Refusal, legal_plays, refusal
from hearts.engine.level import Level
from hearts.engine.record import dump_game, load_game
from hearts.engine.round import Round
from hearts.engine.rules import Rules
from hearts.engine.shape import Direction
from hearts.engine.tricks import Play
from hearts.engine.view import SeatView
from hearts.errors import HeartsError, IllegalMoveError, ParseError
from hearts.players import move, opponent, play_game, play_round

__all__ = [
    "Card",
    "Direction",
    "Game",
    "HeartsError",
    "IllegalMoveError",
    "Level",
    "ParseError",
    "Play",
    "Player",
    "Refusal",
    "Round",
    "Rules",
    "SeatView",
    "Suit",
    "dump_game",
    "legal_plays",
    "load_game",
    "move",
    "opponent",
    "parse_cards",
    "play_game",
    "play_round",
    "refusal",
]
