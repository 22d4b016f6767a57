"""Hard counts the cards, and follows the advice in the game's help."""

from hearts.ai import normal
from hearts.ai.hard import avoiding, jack, passing, shooting, spoiling, standings
from hearts.ai.hard.knowledge import Knowledge
from hearts.ai.partner import without_gift
from hearts.ai.survival import surviving_plays
from hearts.engine.cards import Card, Cards
from hearts.engine.view import SeatView


def choose_pass(view: SeatView) -> Cards:
    """A pass for shooting the moon if the hand is strong enough, or else the safest one."""
    spare = normal.spare(view, without_gift(view, view.hand))
    return shooting.moon_pass(view, spare) or passing.safest_pass(view.hand, spare)


def choose_play(view: SeatView) -> Card:
    """A card to win the jack, else to shoot the moon, else to stop one, else to avoid points."""
    know = Knowledge(view, without_gift(view, surviving_plays(view)))
    know.narrow(spoiling.playable(know))
    know.narrow(jack.playable(know))
    know.narrow(standings.keep_the_game_going(know))
    if card := jack.play(know) or shooting.play(know) or spoiling.play(know):
        return card
    know.narrow(standings.save_the_queen(know))
    return avoiding.play(know)
