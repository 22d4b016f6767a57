"""Finds the computer player for a level, and has players play moves, rounds and games."""

from collections.abc import Sequence
from importlib import import_module

from hearts.ai import Player
from hearts.engine.game import Game
from hearts.engine.legality import legal_plays
from hearts.engine.level import Level
from hearts.engine.round import Round


def opponent(level: Level | str) -> Player:
    """The computer player of a level. Its code is imported only now, to keep the start fast."""
    player: Player = import_module(f"hearts.ai.{Level.parse(level)}")
    return player


def move(position: Round, player: Player) -> Round:
    """The position after `player` has moved for the seat whose turn it is."""
    view = position.view(position.turn)
    if position.is_passing:
        return position.pass_cards(player.choose_pass(view))
    legal = legal_plays(view)
    return position.play(legal[0] if len(legal) == 1 else player.choose_play(view))


def play_round(position: Round, players: Sequence[Player]) -> Round:
    """The round played to its end, with one player for each seat."""
    while not position.is_over:
        position = move(position, players[position.turn])
    return position


def play_game(game: Game, players: Sequence[Player]) -> Game:
    """The game played to its end, with one player for each seat."""
    while True:
        game = game.with_round(play_round(game.round, players))
        if game.is_over:
            return game
        game = game.next_round()
