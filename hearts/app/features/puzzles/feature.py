"""Lists the puzzles, begins or resumes one, and keeps the player's mistakes as new ones."""

from hearts.app.core.intents import Scope, handles
from hearts.app.features.puzzles import choosing
from hearts.app.features.puzzles.progress import PuzzleProgress
from hearts.app.features.puzzles.puzzle import Puzzle, Theme
from hearts.app.features.puzzles.solving import PuzzlesDialog, Solving, next_sound_puzzle
from hearts.app.play.context import Feature, KeepAsPuzzle
from hearts.engine.cards import Cards
from hearts.engine.round import Round


class PuzzlesFeature(Feature):
    """A kind of puzzle is its theme, such as `queen`, or nothing for any."""

    @handles("puzzles")
    def _open(self) -> None:
        self._context.dialogs.open(PuzzlesDialog(self._context.progress[PuzzleProgress]))

    @handles("puzzle")
    def _begin(self, kind: str = "") -> None:
        if puzzle := next_sound_puzzle(self._context, kind):
            self._context.session.begin(Solving(self._context, kind, puzzle))

    @handles("resume-puzzle")
    def _resume(self, bookmark: str) -> None:
        """A bookmark is the kind, the puzzle's id, the moves, and words for how it stands."""
        kind, *place = bookmark.split(" ")
        known = choosing.retired() | choosing.every_puzzle(self._context.progress[PuzzleProgress])
        if not (place[1:] and place[0] in known):
            self._begin(kind)
            return
        solving = Solving(self._context, kind, known[place[0]])
        solving.resume(place[1], "on" in place[2:], is_uncounted="new" in place[2:])
        self._context.session.begin(solving)

    @handles(KeepAsPuzzle, Scope.ALWAYS)
    def _keep(self, position: Round, answers: Cards) -> None:
        self._context.progress.add(PuzzleProgress(own=(Puzzle.at(Theme.OWN, position, answers),)))
