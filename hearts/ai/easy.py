"""Easy plays at random, but throws a penalty card when it cannot follow suit."""

from hearts.engine.cards import Card, Cards, format_cards
from hearts.engine.chance import Chance
from hearts.engine.legality import legal_plays
from hearts.engine.shape import PASS_SIZE
from hearts.engine.view import SeatView


def choose_pass(view: SeatView) -> Cards:
    """Three cards at random."""
    return tuple(_chance(view).shuffled(view.hand)[:PASS_SIZE])


def choose_play(view: SeatView) -> Card:
    """A random legal card; a penalty card if it cannot follow suit and may throw one."""
    legal = legal_plays(view)
    if view.trick and legal[0].suit != view.trick[0].card.suit:
        legal = tuple(card for card in legal if card.points) or legal
    return _chance(view).choice(legal)


def _chance(view: SeatView) -> Chance:
    # Keyed by the position, so that a reload or an undo does not reroll the choice.
    played = format_cards(play.card for play in view.plays)
    return Chance(f"easy:{view.seat}:{format_cards(view.hand)}:{played}")
