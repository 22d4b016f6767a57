"""Runs puzzles at the table: the question, the answer with its reason, and playing on."""

from contextlib import suppress

from hearts.app.core.dialogs import Dialog
from hearts.app.core.downloads import COACH
from hearts.app.core.progress import Begun
from hearts.app.core.tasks import Work
from hearts.app.features.puzzles import choosing
from hearts.app.features.puzzles.progress import Attempt, PuzzleProgress
from hearts.app.features.puzzles.puzzle import Puzzle, Theme
from hearts.app.play.activity import Activity, Exit, Guide, NextStep, StartPosition, Title
from hearts.app.play.context import Context
from hearts.app.play.demonstration import Demonstration
from hearts.app.play.endings import Summary
from hearts.app.table.events import Event
from hearts.app.table.state import TableState
from hearts.engine.cards import Cards
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.packing import pack_round, resumed
from hearts.engine.round import Round
from hearts.errors import ParseError
from hearts.match.view import PLAYER
from hearts.text import house_rules
from hearts.text.message import Message, Text, _, either, sentences
from hearts.text.names import card_sign, signs

NEXT = _("Next puzzle")
_QUESTIONS = {
    Theme.PASS: _("Which three cards are the best to pass?"),
    Theme.END: _(
        "This is the last of four rounds, and the lowest total wins. Which "
        "card gives you the best chance?"
    ),
    Theme.OWN: _("You went wrong here in one of your games. Which card is best?"),
}
_QUESTION = _("Which card is best here? The eye button shows the earlier tricks.")


class PuzzlesDialog(Dialog):
    """How many are solved, by kind."""

    name = "puzzles"

    def __init__(self, progress: PuzzleProgress) -> None:
        self.progress = progress


class Solving(Activity):
    """One puzzle after another, of one kind."""

    name = "puzzle"
    shows_every_trick = True

    def __init__(self, context: Context, kind: str, puzzle: Puzzle) -> None:
        self._context, self._kind = context, kind
        self._set(puzzle)
        context.downloads.need(COACH, lambda _is_ready: self._judge())

    def _set(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._position = self._start = self.undo_limit = puzzle.position()
        self._chosen: Cards = ()
        self._is_right: bool | None = None  # until the coach can judge a pass
        self._reason: Text | None = None
        self._is_new_answer = False  # and so has yet to be counted and played out
        self.allows_help = False  # until it is played on
        self._name_it()

    def _name_it(self) -> None:
        """The theme would give the answer away, so it shows only afterwards."""
        puzzle = self._puzzle
        grade = "" if puzzle.theme is Theme.OWN else choosing.GRADE_NAMES[puzzle.grade]
        theme = choosing.THEMES[puzzle.theme] if self._chosen or not grade else grade
        self.title = Title(_("Puzzle"), theme, opens=PuzzlesDialog.name)

    def resume(self, moves: str, plays_on: bool, is_uncounted: bool) -> None:
        """Go to where the player was. Moves that are not this puzzle's raise ParseError."""
        position = resumed(self._start, moves)
        if not plays_on and position.plays:
            # Reading the moves also plays out a last trick, which would cover the verdict.
            position = position.rewound(len(self._start.plays) + 1)
        self._position, self._chosen = position, self._choice_in(position)
        self.allows_help, self._is_new_answer = plays_on, is_uncounted
        self._judge()

    def start_position(self) -> StartPosition:
        """The position, against Expert, who also played it out to confirm the answer."""
        return StartPosition(Game(self._puzzle.id, Level.EXPERT, (self._position,)))

    def hear(self, event: Event, game: Game) -> None:
        """Judge the first answer."""
        self._position = game.round
        if not (self._chosen or self.allows_help) and (cards := self._choice_in(self._position)):
            self._chosen, self._is_new_answer = cards, True
            self._judge()
        self._mark()

    def guide(self, table: TableState) -> Guide | None:
        """The question, and then the verdict."""
        puzzle = self._puzzle
        if self.allows_help:
            is_back = self._position == self._start
            return Guide(_("Now try the marked choice."), self._best) if is_back else None
        if not self._chosen:
            rules = house_rules.in_play(puzzle.rules)
            return Guide(sentences([*rules, _QUESTIONS.get(puzzle.theme, _QUESTION)]))
        if self._is_right is None:
            return Guide(_("The coach has not loaded yet, so it cannot judge this pass."), (), NEXT)
        marked = () if self._is_right else self._best
        return Guide(sentences([self._verdict, self._reason]), marked, NEXT, _("Play on"))

    @property
    def _best(self) -> Cards:
        return (*self._puzzle.given, *self._puzzle.answers)

    @property
    def _verdict(self) -> Message:
        if self._is_right:
            return _("Right!")
        if self._puzzle.given:
            return _("It was better to pass {cards}.").format(cards=signs(self._best))
        return _("It was better to play {cards}.").format(cards=either(map(card_sign, self._best)))

    def _judge(self) -> None:
        """A card is judged at once; a pass, and the reason, once the coach is here."""
        context, puzzle, chosen = self._context, self._puzzle, self._chosen
        if not chosen:
            return
        view, is_answer = self._start.view(PLAYER), {*chosen} <= {*self._best}
        if context.downloads.has(COACH):
            from hearts.app.features.puzzles import explaining  # the question need not wait for it

            self._is_right = is_answer or explaining.is_good(view, chosen)
            self._reason = explaining.explanation(
                puzzle, view, chosen, context.settings.table_preferences.names
            )
        elif is_answer or not view.is_passing:
            self._is_right = is_answer
        self._name_it()
        context.tasks.redraw()
        if self._is_new_answer and self._is_right is not None:
            self._is_new_answer = False
            self._count(self._is_right)
            self._mark()
            context.session.keep_bookmark()
            if not self._is_right:
                context.tasks.in_slices(self._show_it_fail(), lambda: self._shows_verdict(puzzle))

    def _shows_verdict(self, puzzle: Puzzle) -> bool:
        is_on_table = self._context.session.activity is self and self._puzzle is puzzle
        return is_on_table and not self.allows_help

    def _count(self, is_right: bool) -> None:
        context, puzzle = self._context, self._puzzle
        progress = context.progress[PuzzleProgress]
        # Later than the try before, even if the clock has been set back.
        before = progress.attempts.get(puzzle.id)
        attempt = Attempt(max(context.clock.now(), before.time + 1 if before else 0), is_right)
        rating = choosing.rating_after(progress, puzzle, is_right)
        context.progress.add(Begun(True), PuzzleProgress({puzzle.id: attempt}, rating=rating))

    def _show_it_fail(self) -> Work:
        from hearts.coach.guessing import typical_line  # nor for this

        view, context = self._start.view(PLAYER), self._context
        example = yield from typical_line(view, self._chosen, self._best)
        if example.fails and context.dialogs.top is None:
            context.session.begin(Demonstration(context, example, len(view.plays), self._verdict))

    def ending(self, game: Game) -> Summary:
        """How it came out on these cards."""
        note = _("The answer is the best card on average. Any one deal can still go badly.")
        title, figures = _("Round over"), {_("Your score"): game.round.scores[PLAYER]}
        if self._puzzle.theme is Theme.END:
            figures[_("Your total")] = game.totals[PLAYER]
            has_won = game.totals[PLAYER] == min(game.totals)
            title = _("Your total is the lowest") if has_won else _("Another total is lower")
        return Summary(title, figures, note, NEXT)

    def go_on(self, table: TableState) -> NextStep:
        """To the next puzzle of the same kind; or with no other, to the list."""
        puzzle = next_sound_puzzle(self._context, self._kind)
        if puzzle is None or puzzle == self._puzzle:
            return Exit(PuzzlesDialog(self._context.progress[PuzzleProgress]))
        self._set(puzzle)
        return self.start_position()

    def play_on(self) -> NextStep:
        """From a right answer; or after a wrong one, from the question."""
        self.allows_help = True
        if self._is_right:
            self._mark()
            return None
        self._position = self._start
        return self.start_position()

    def _choice_in(self, position: Round) -> Cards:
        if self._start.is_passing:
            return position.passes[PLAYER] if position.passes else ()
        return tuple(card for _seat, card in position.plays[len(self._start.plays) :][:1])

    def _mark(self) -> None:
        place = self._kind, self._puzzle.id, pack_round(self._position)
        self.bookmark = " ".join(place) + " on" * self.allows_help + " new" * self._is_new_answer


def next_sound_puzzle(context: Context, kind: str) -> Puzzle | None:
    """One of the player's own that cannot be replayed is dropped, or it would block the rest."""
    progress = context.progress
    while puzzle := choosing.next_puzzle(progress[PuzzleProgress], context.clock.now(), kind):
        with suppress(ParseError):
            puzzle.position()
            return puzzle
        sound = tuple(each for each in progress[PuzzleProgress].own if each != puzzle)
        progress.put(progress[PuzzleProgress]._replace(own=sound))
    return None
