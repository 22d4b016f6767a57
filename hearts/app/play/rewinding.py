"""Earlier positions of a solo game: the one that the table has shown, and the one to undo to."""

from hearts.engine.game import Game
from hearts.engine.legality import legal_plays
from hearts.engine.round import Round
from hearts.engine.view import SeatView
from hearts.match.view import PLAYER


def as_shown(game: Game, shown: SeatView) -> Game:
    """The referee's game, without the moves that the table has yet to show."""
    if not shown.is_passing:
        return game.with_round(game.round.rewound(len(shown.plays)))
    dealt = game.with_round(game.round.rewound(None))
    return dealt.pass_cards(shown.passed) if shown.passed else dealt


def last_choice(position: Round, limit: Round | None) -> Round | None:
    """Before the player's last card that was not forced, or the pass; but not before `limit`."""
    if position.is_over:
        return None
    for index in reversed(range(len(limit.plays) if limit else 0, len(position.plays))):
        if position.plays[index].seat == PLAYER:
            earlier = position.rewound(index)
            if len(legal_plays(earlier.view(PLAYER))) > 1:
                return earlier
    return position.rewound(None) if position.passes and not (limit and limit.passes) else None
