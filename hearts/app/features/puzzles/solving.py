"""Runs puzzles at the table: the question, the answer with its reason, and playing on."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from hearts.app.core.dialogs import Dialog
from hearts.app.core.downloads import coach_files
from hearts.app.core.intents import Scope, intent
from hearts.app.core.tasks import Work
from hearts.app.features.puzzles import choosing
from hearts.app.play.activity import Activity, Exit, Guide, NextStep, Policy, Title
from hearts.app.play.context import Context
from hearts.app.play.endings import Summary
from hearts.app.play.session import Session
from hearts.app.storage.progress import Attempt, Learning, Played
from hearts.app.storage.puzzle import Puzzle, Theme
from hearts.app.table.events import Event
from hearts.app.table.state import TableState
from hearts.engine.cards import Cards
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.packing import pack_round, resumed
from hearts.engine.rules import STANDARD
from hearts.errors import ParseError
from hearts.match.match import Match
from hearts.match.view import PLAYER
from hearts.text import house_rules
from hearts.text.message import Message, Text, _, either, sentences
from hearts.text.names import card_sign, signs

PLAYS_ON, UNCOUNTED = "on", "new"  # the words of a bookmark
NEXT = _("Next puzzle")
_QUESTIONS = {
    Theme.PASS: _("Which three cards are the best to pass?"),
    Theme.OWN: _("You went wrong here in one of your games. Which card is best?"),
}
_FOR_THE_GAME = _(
    "This is the last of four rounds, and the lowest total wins. Which "
    "card gives you the best chance?"
)
_QUESTION = _("Which card is best here? The eye button shows the earlier tricks.")


class PuzzlesDialog(Dialog):
    """How many are solved, by kind."""

    name = "puzzles"

    def __init__(self, context: Context) -> None:
        self.progress = context.progress.learning.value


class Solving(Activity):
    """One puzzle, against Expert, who also played it out to confirm the answer."""

    def __init__(
        self, session: Session, kind: str, puzzle: Puzzle, moves: str = "", *words: str
    ) -> None:
        """Moves that are not this puzzle's raise ParseError."""
        self._start = start = puzzle.position()
        position = resumed(start, moves) if moves else start
        if PLAYS_ON not in words and position.plays:
            # The others may have played on, which would hide the answer from its verdict.
            position = position.rewound(0 if start.is_passing else len(start.plays) + 1)
        self._match = Match.solo(Game("", Level.EXPERT, (position,)))
        super().__init__(session.context, session.context.connect(self._match))
        self._session, self._kind, self._puzzle = session, kind, puzzle
        self.policy = Policy(
            "puzzle", allows_help=PLAYS_ON in words, undo_limit=start, shows_every_trick=True
        )
        self._chosen = self._choice_made()
        self._is_right: bool | None = None  # until the coach can judge a pass
        self._reason: Text | None = None
        self._is_new_answer = UNCOUNTED in words  # and so has yet to be counted
        self._is_shown = False  # how a wrong answer goes wrong
        self._judge()
        self.context.downloads.need(coach_files(STANDARD), lambda _is_ready: self._judge())

    @intent("this-game")
    def show_puzzles(self) -> None:
        self.context.dialogs.open(PuzzlesDialog(self.context))

    def hear(self, event: Event) -> None:
        """Judge the first answer."""
        if not (self._chosen or self.policy.allows_help) and (cards := self._choice_made()):
            self._chosen, self._is_new_answer = cards, True
            self._judge()
        self._mark()

    def guide(self, table: TableState) -> Guide | None:
        """The question, and then the verdict."""
        puzzle = self._puzzle
        if self.policy.allows_help:
            is_back = self._match.game.round == self._start
            return Guide(_("Now try the marked choice."), self._best) if is_back else None
        if not self._chosen:
            rules = house_rules.in_play(puzzle.rules)
            question = _FOR_THE_GAME if puzzle.is_for_the_game else _QUESTION
            passed = puzzle.theme is Theme.READ and _("You passed the queen to {name}.").format(
                name=table.names[table.view.receiver]
            )
            return Guide(sentences([*rules, passed or "", _QUESTIONS.get(puzzle.theme, question)]))
        if self._is_right is None:
            return Guide(_("The coach has not loaded yet, so it cannot judge this pass."), (), NEXT)
        marked = () if self._is_right else self._best
        onward = _("Show me") if self._can_show else _("Play on")
        return Guide(sentences([self._verdict, self._reason]), marked, NEXT, onward)

    @property
    def _can_show(self) -> bool:
        return not (self._is_right or self._is_shown) and self._reason is not None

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
        context, puzzle, chosen = self.context, self._puzzle, self._chosen
        # The theme would give the answer away, so it shows only afterwards.
        is_named = chosen or self.policy.allows_help or puzzle.theme is Theme.OWN
        detail = choosing.THEMES[puzzle.theme] if is_named else choosing.GRADE_NAMES[puzzle.grade]
        self.title = Title(self.title.name or _("Puzzle"), detail)
        if not chosen:
            return
        view, is_answer = self._start.view(PLAYER), {*chosen} <= {*self._best}
        if context.downloads.has(coach_files(STANDARD)):
            from hearts.app.features.puzzles import explaining  # the question need not wait for it

            self._is_right = is_answer or explaining.is_good(view, chosen)
            names = context.settings.table_preferences.names
            self._reason = explaining.explanation(puzzle, view, chosen, names)
        elif is_answer or not view.is_passing:
            self._is_right = is_answer
        context.tasks.redraw()
        if self._is_new_answer and self._is_right is not None:
            self._is_new_answer = False
            self._count(self._is_right)
            self._mark()
            self._session.keep_bookmark()

    def _count(self, is_right: bool) -> None:
        progress, puzzle = self.context.progress, self._puzzle
        known = progress.learning.value
        # Later than the try before, even if the clock has been set back.
        before = known.tried.get(puzzle.id)
        time = max(self.context.clock.now(), before.time + 1 if before else 0)
        rating = choosing.rating_after(known, puzzle, is_right)
        attempt = Attempt(puzzle.id, time, is_right)
        progress.learning.add(Learning(attempts=(attempt,), rating=rating))
        progress.played.add(Played(begun=True))
        if rating != known.rating:
            moved = _("Rating {rating} ({change})")
            change = f"{rating.value - choosing.rating_of(known):+}".replace("-", "−")
            self.title = self.title._replace(name=moved.format(rating=rating.value, change=change))

    def _show_it_fail(self) -> Work:
        from hearts.app.play.demonstration import Demonstration  # nor for these
        from hearts.coach.guessing import typical_line

        view = self._start.view(PLAYER)
        needs_moon = self._puzzle.theme is Theme.STOP
        example = yield from typical_line(view, self._chosen, self._best, needs_moon)
        if self.context.dialogs.top is None and not self._is_shown:
            self._is_shown = True
            showing = Demonstration(self._session, example, self._verdict, lambda: None)
            showing.show_from(len(view.plays))

    def summary(self, table: TableState) -> Summary:
        """How it came out on these cards."""
        note = _("The answer is the best card on average. Any one deal can still go badly.")
        totals = table.match.totals
        title, figures = _("Round over"), {_("Your score"): table.match.scores[PLAYER]}
        if self._puzzle.is_for_the_game:
            figures[_("Your total")] = totals[PLAYER]
            has_won = totals[PLAYER] == min(totals)
            title = _("Your total is the lowest") if has_won else _("Another total is lower")
        return Summary(title, figures, note, NEXT)

    def next_step(self, table: TableState) -> NextStep:
        """To the next puzzle of the same kind; or with no other, to the list."""
        puzzle = next_sound_puzzle(self.context, self._kind)
        if puzzle is None or puzzle == self._puzzle:
            return Exit(PuzzlesDialog(self.context))
        return Solving(self._session, self._kind, puzzle)

    @intent("play-on", Scope.TABLE)
    def play_on(self) -> None:
        """From a right answer. A wrong one is shown going wrong, and then played again."""
        if self._is_right is None or self.policy.allows_help:
            return
        if self._can_show:
            self.context.tasks.in_slices(
                self._show_it_fail(), lambda: self._session.activity is self
            )
            return
        self.policy = self.policy._replace(allows_help=True)
        self._mark()
        again = Solving(self._session, self._kind, self._puzzle, "", PLAYS_ON)
        self._session.turn_page(None if self._is_right else again)

    def _choice_made(self) -> Cards:
        position = self._match.game.round
        if self._start.is_passing:
            return position.view(PLAYER).passed
        return tuple(card for _seat, card in position.plays[len(self._start.plays) :][:1])

    def _mark(self) -> None:
        words = {PLAYS_ON: self.policy.allows_help, UNCOUNTED: self._is_new_answer}
        place = self._kind, self._puzzle.id, pack_round(self._match.game.round)
        self.bookmark = " ".join([*place, *(word for word, holds in words.items() if holds)])


def next_sound_puzzle(context: Context, kind: str) -> Puzzle | None:
    """One of the player's own that cannot be replayed is dropped, or it would block the rest."""
    learning = context.progress.learning
    while puzzle := choosing.next_puzzle(learning.value, context.clock.now(), kind):
        with suppress(ParseError):
            puzzle.position()
            return puzzle
        sound = tuple(each for each in learning.value.own_puzzles if each != puzzle)
        learning.change(partial(replace, own_puzzles=sound))
    return None
