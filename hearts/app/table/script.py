"""How an activity, such as a lesson, changes what the table allows."""

from hearts.engine.cards import Card
from hearts.engine.view import SeatView
from hearts.text.message import Names


class Script:
    """The defaults are those of ordinary play."""

    names: Names = ()  # the seats', in place of those in the settings
    plays_forced = True  # for a player who has asked for that
    is_brisk = False  # it is played at the fast speed at least
    has_winner = False  # whether the end of its game is celebrated

    def card_for_player(self, view: SeatView) -> Card | None:
        """A card that the table plays by itself on the player's turn."""
        return None
