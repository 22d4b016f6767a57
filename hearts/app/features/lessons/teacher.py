"""Runs the lessons at the table. What it says follows from the position, and from what is read."""

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import intent
from hearts.app.features.lessons.basics import BASICS
from hearts.app.features.lessons.course import LESSONS
from hearts.app.features.lessons.lesson import Ask, Lesson, Say, Wrong
from hearts.app.play.activity import Activity, Exit, Guide, NextStep, Policy, Title
from hearts.app.play.context import Context
from hearts.app.storage.progress import Learning
from hearts.app.table.events import WITHIN_A_BEAT, Event
from hearts.app.table.state import Beat, TableState
from hearts.engine.cards import Cards, parse_cards
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.packing import pack_round, resumed
from hearts.engine.view import SeatView
from hearts.errors import ParseError
from hearts.match.match import Match
from hearts.match.people import Person
from hearts.match.view import PLAYER
from hearts.text.message import Message, Text, _
from hearts.text.names import COURT_LETTERS

NEXT = _("Next")
TEACHES_BREAKING = [each.name for each in LESSONS].index("breaking")


class LessonsDialog(Dialog):
    """The list of lessons."""

    name = "lessons"

    def __init__(self, context: Context) -> None:
        self.finished = context.progress.learning.value.lessons


class LessonsDoneDialog(Dialog):
    """What follows the last of the basics, and each lesson after them."""

    name = "lessons-done"

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson


class Teacher(Activity):
    """Runs one lesson, from any `moves` made so far. Those of another lesson raise ParseError."""

    def __init__(self, context: Context, lesson: Lesson, moves: str = "", read: str = "") -> None:
        # The player's latest turn, which a wrong card is taken back to.
        self._turn = resumed(lesson.start(), moves) if moves else lesson.start()
        self._match = Match.solo(Game("", Level.EASY, (self._turn,)))
        super().__init__(context, context.connect(self._match, computer=lesson))
        self._lesson, number = lesson, LESSONS.index(lesson)
        self._read = 0  # how many of this beat's sentences
        self._read_at_turn = int(read) if read.isdecimal() else 0  # and of those before the turn
        self.policy = Policy(
            "lesson", plays_forced=False, knows_breaking=number >= TEACHES_BREAKING
        )
        lessons = len(BASICS if lesson in BASICS else LESSONS)
        name = _("Lesson {number} of {lessons}").format(number=number + 1, lessons=lessons)
        self.title = Title(name, lesson.title)
        self._mark()
        view = self._turn.view(PLAYER)
        if self._wrong(view) or len(self._moves(view)) >= len(lesson.steps):
            raise ParseError("the moves are not this lesson's")
        self.connection.changed.listen(self._play_on_if_wrong)

    @intent("this-game")
    def show_lessons(self) -> None:
        self.context.dialogs.open(LessonsDialog(self.context))

    def hear(self, event: Event) -> None:
        """Note each new turn, and the lesson's end."""
        table, position = event.table, self._match.game.round
        if event.change in WITHIN_A_BEAT:
            return
        if table.beat is Beat.WAITING and position != self._turn:
            self._turn, self._read_at_turn = position, 0
            self._mark()
        self._read = self._read_at_turn if table.beat is Beat.WAITING else 0
        if self._is_at_end(table):
            self.context.progress.learning.add(Learning(lessons=(self._lesson.name,)))

    def guide(self, table: TableState) -> Guide | None:
        """The sentence for this moment. While the others play, there is none."""

        def saying(say: Say | Ask, button: Text = "") -> Guide:
            _you, left, top, right = table.names
            text = Message(say.text).format(left=left, top=top, right=right, **COURT_LETTERS)
            return Guide(text, parse_cards(say.marked), button)

        if wrong := self._shown_wrong(table):
            return saying(Say(wrong.text), _("Try again"))
        if unread := self._sentences(table)[self._read :]:
            is_last = self._is_at_end(table) and not unread[1:]
            last = _("Next lesson") if self._lesson in BASICS[:-1] else _("Finish")
            return saying(unread[0], last if is_last else NEXT)
        if table.beat is Beat.WAITING:
            return saying(self._step(table.view, ahead=1))
        return None

    def next_step(self, table: TableState) -> NextStep:
        """To the next sentence, back from a wrong card, or to the next lesson."""
        if self._shown_wrong(table):
            return Teacher(
                self.context, self._lesson, pack_round(self._turn), str(self._read_at_turn)
            )
        self._read += 1
        if table.beat is Beat.WAITING:
            self._read_at_turn = self._read
            self._mark()
        if not self._is_at_end(table) or self._read < len(self._sentences(table)):
            return None
        if self._lesson not in BASICS[:-1]:
            return Exit(LessonsDoneDialog(self._lesson))
        return Teacher(self.context, LESSONS[LESSONS.index(self._lesson) + 1])

    def _play_on_if_wrong(self, _news: None) -> None:
        """After a wrong card, the lesson plays on for the player, to show where it leads."""
        if self._wrong(self._match.game.round.view(PLAYER)):
            self._match.seating.change(Person().key, is_held=True)

    def _mark(self) -> None:
        read = f" {self._read_at_turn}" if self._read_at_turn else ""
        self.bookmark = f"{self._lesson.name} {pack_round(self._turn)}{read}"

    def _moves(self, view: SeatView) -> list[Cards]:
        """The player's pass and cards since the lesson began."""
        plays = view.plays[view.shape.size * self._lesson.skipped :]
        passes = [view.passed] if view.passed and not self._lesson.skipped else []
        return [*passes, *((card,) for seat, card in plays if seat == PLAYER)]

    def _step(self, view: SeatView, ahead: int = 0) -> Ask:
        """The step of the player's last move, or the one after."""
        return self._lesson.steps[len(self._moves(view)) - 1 + ahead]

    def _wrong(self, view: SeatView) -> Wrong | None:
        for step, cards in zip(self._lesson.steps, self._moves(view), strict=False):
            if not {*cards} <= {*parse_cards(step.right)}:
                return next(
                    w for w in step.wrong if not w.cards or cards[0] in parse_cards(w.cards)
                )
        return None

    def _shown_wrong(self, table: TableState) -> Wrong | None:
        """The wrong card's entry, once it has been played out far enough."""
        view = table.view
        wrong, tricks = self._wrong(view), len(view.tricks) - len(self._turn.tricks)
        return wrong if wrong and table.beat is Beat.FULL_TRICK and tricks >= wrong.tricks else None

    def _sentences(self, table: TableState) -> tuple[Say, ...]:
        """Those that hold the table at this beat."""
        view = table.view
        if table.beat is Beat.WAITING:
            return self._step(view, ahead=1).before
        if table.beat is Beat.FULL_TRICK and not self._wrong(view):
            return self._step(view).after
        return ()

    def _is_at_end(self, table: TableState) -> bool:
        view = table.view
        is_last = len(self._moves(view)) == len(self._lesson.steps)
        return is_last and table.beat is Beat.FULL_TRICK and not self._wrong(view)
