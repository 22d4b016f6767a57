"""Expert in the player's seat, for the review's variations and for the daily's par."""

from collections.abc import Generator

from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.round import Round
from hearts.match.view import PLAYER
from hearts.players import move, opponent


def expert_plays_round(position: Round, level: Level) -> Generator[None, None, Round]:
    """Gives the finished round, against opponents of that level. It may pause at each yield."""
    while not position.is_over:
        if position.is_passing or len(position.plays) % 2 == 0:
            yield
        position = move(position, opponent(Level.EXPERT if position.turn == PLAYER else level))
    return position


def expert_plays_game(game: Game) -> Generator[None, None, Game]:
    """The same, to the end of a game."""
    while True:
        game = game.with_round((yield from expert_plays_round(game.round, game.level)))
        if game.is_over:
            return game
        game = game.next_round()
