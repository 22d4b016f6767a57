"""The player's own game against the computer."""

from collections.abc import Callable

from hearts.app.play.activity import NextStep, Policy
from hearts.app.play.context import Context
from hearts.app.play.saved_activity import SavedActivity
from hearts.app.storage.saved_games import OpenGame
from hearts.app.table.events import Event
from hearts.app.table.state import TableState
from hearts.engine.game import Game
from hearts.match.moves import Ready

MESSAGES_VERSION = 1  # of those to an embedding page, which docs/contracts.md promises


class OwnGame(SavedActivity):
    """`play_again` is called from its last scoreboard."""

    policy = Policy("game", exit_label="", allows_help=True, has_winner=True)

    def __init__(self, context: Context, saved: OpenGame, play_again: Callable[[], None]) -> None:
        super().__init__(context, saved)
        self._play_again = play_again

    @property
    def game(self) -> Game:
        """With every hand in it."""
        assert self.connection.match
        return self.connection.match.game

    @property
    def has_unseen_result(self) -> bool:
        """Whether the game is over, but its last scoreboard has yet to show."""
        return self.saved.is_over and self.saved.rounds_shown < len(self.game.rounds)

    @property
    def is_under_way(self) -> bool:
        """Whether starting another game would lose this one, or the sight of its result."""
        return self.saved.is_begun and (self.has_unseen_result or not self.saved.is_over)

    def hear(self, event: Event) -> None:
        """Tell an embedding page of each round's end, as its scoreboard first shows."""
        shown = self.saved.rounds_shown
        super().hear(event)
        if self.saved.rounds_shown > shown:
            match = event.table.match
            about: dict[str, object] = {"totals": match.totals, "rules": [*match.rules.words]}
            if self.help.is_known:
                about["known"] = True
            tell_embedder(self.context, "round-over", points=match.scores, **about)
            if match.winners:
                tell_embedder(self.context, "game-over", winners=match.winners, **about)

    def next_step(self, table: TableState) -> NextStep:
        """To the next round, or to another game."""
        if not table.match.winners:
            return Ready()
        self._play_again()
        return None


def tell_embedder(context: Context, event: str, **details: object) -> None:
    header = {"source": "hearts", "version": MESSAGES_VERSION, "event": event}
    context.site.tell_embedder(header | details)
