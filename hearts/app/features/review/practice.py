"""Practice: one round played again from a choice in the review. Nothing is saved or counted."""

from hearts.app.play.activity import Activity, Exit, Policy, Title
from hearts.app.play.context import Context
from hearts.app.play.endings import Summary
from hearts.app.table.state import TableState
from hearts.coach.review import Review
from hearts.engine.game import Game
from hearts.engine.round import Round
from hearts.match.match import Match
from hearts.match.view import PLAYER
from hearts.text.message import _


class Practice(Activity):
    """Starts at the step that the review shows, and ends by comparing the two scores."""

    title, greeting = Title(detail=_("Practice")), _("Practice: this does not count.")

    def __init__(self, context: Context, rounds: tuple[Round, ...], review: Review) -> None:
        game = Game("", review.level, (*rounds[: review.number - 1], review.position))
        super().__init__(context, context.connect(Match.solo(game)))
        self.policy = Policy("practice", is_nested=True, allows_help=True, undo_limit=game.round)
        self._score_in_game = review.round.scores[PLAYER]

    def summary(self, table: TableState) -> Summary:
        """The score this time, beside the score in the game."""
        return Summary(
            _("Practice round over"),
            {_("This time"): table.match.scores[PLAYER], _("In the game"): self._score_in_game},
            _("Practice changes neither the game nor your statistics."),
            _("Back to the review"),
        )

    def next_step(self, table: TableState) -> Exit:
        return Exit()
