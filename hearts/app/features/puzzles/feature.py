"""Lists the puzzles, and begins or resumes one."""

from hearts.app.core.intents import intent
from hearts.app.play.session import Feature


class PuzzlesFeature(Feature):
    """A kind of puzzle is its theme, such as `queen`, or nothing for any."""

    @intent("puzzles")
    def open(self) -> None:
        from hearts.app.features.puzzles.solving import PuzzlesDialog

        self._context.dialogs.open(PuzzlesDialog(self._context))

    @intent("puzzle")
    def begin(self, bookmark: str = "") -> None:
        """A bookmark is a kind; and then a puzzle's id, the moves, and words for how it stands."""
        from hearts.app.features.puzzles import choosing
        from hearts.app.features.puzzles.solving import Solving, next_sound_puzzle

        kind, *place = bookmark.split(" ")
        kind = kind.partition("-")[0]  # version 2 stored a grade after it
        known = choosing.retired() | choosing.every_puzzle(self._context.progress.learning.value)
        if place[1:] and place[0] in known:
            self._session.begin(Solving(self._session, kind, known[place[0]], *place[1:]))
        elif puzzle := next_sound_puzzle(self._context, kind):
            self._session.begin(Solving(self._session, kind, puzzle))
