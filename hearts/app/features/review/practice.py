"""Practice: one round played again from a choice in the review. Nothing is saved or counted."""

from hearts.app.play.activity import Activity, StartPosition, Title
from hearts.app.play.endings import Summary
from hearts.coach.review import Review
from hearts.engine.game import Game
from hearts.engine.round import Round
from hearts.match.view import PLAYER
from hearts.text.message import _


class Practice(Activity):
    """Starts at the step that the review shows, and ends by comparing the two scores."""

    name = "practice"
    is_nested = True
    title = Title(detail=_("Practice"))

    def __init__(self, rounds: tuple[Round, ...], review: Review) -> None:
        self.undo_limit = start = review.position
        self._start = Game(self.name, review.level, (*rounds[: review.number - 1], start))
        self._score_in_game = review.round.scores[PLAYER]

    def start_position(self) -> StartPosition:
        """The game as it stood at that choice."""
        return StartPosition(self._start, greeting=_("Practice: this does not count."))

    def ending(self, game: Game) -> Summary:
        """The score this time, beside the score in the game."""
        return Summary(
            _("Practice round over"),
            {_("This time"): game.round.scores[PLAYER], _("In the game"): self._score_in_game},
            _("Practice changes neither the game nor your statistics."),
            _("Back to the review"),
        )
