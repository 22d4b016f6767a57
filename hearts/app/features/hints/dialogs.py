"""The comparison of any choice with the hint, and the warning before a big mistake."""

from collections.abc import Callable

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import intent
from hearts.app.core.tasks import Work
from hearts.app.play.demonstration import Demonstration
from hearts.app.play.session import Session
from hearts.app.table import narration
from hearts.app.table.events import Change
from hearts.app.table.state import with_choice
from hearts.coach.guessing import typical_line
from hearts.coach.hint import Hint
from hearts.coach.hinting import Answer, answer_for
from hearts.coach.review import MISTAKE
from hearts.engine.cards import Card


class AskDialog(Dialog):
    """Compares any choice with the hinted one. For a pass, `chosen` may be short of three cards."""

    name = "odds"

    def __init__(self, session: Session, hint: Hint) -> None:
        self._session, self._context, self._hint = session, session.context, hint
        table = session.context.table.state
        is_whole = len(table.raised) == len(hint.cards)
        self.cards, self.chosen = table.choices, table.raised if is_whole else hint.cards
        self._view, self._names = table.view, table.names
        self.answer: Answer | None = answer_for(self._view, self._names, self.chosen)

    @intent("ask-about")
    def ask(self, code: str) -> None:
        self.chosen = with_choice(self.chosen, Card.parse(code), self._view)
        is_whole = len(self.chosen) == len(self._hint.cards)
        self.answer = answer_for(self._view, self._names, self.chosen) if is_whole else None
        self._context.narrator.say(
            self.answer.text if self.answer else narration.chosen(len(self.chosen))
        )

    @intent("show-me")
    def show(self) -> None:
        """Play out the choice in question."""
        context, answer = self._context, self.answer

        def work() -> Work:
            assert answer
            better = answer.best if answer.cost >= MISTAKE else ()
            line = yield from typical_line(self._view, answer.cards, better)
            Demonstration(self._session, line, "", self._show_hint).show_from(len(self._view.plays))

        if answer:
            context.tasks.in_slices(
                work(), lambda: context.dialogs.top is self and self.answer is answer
            )

    def _show_hint(self) -> None:
        table = self._context.table
        if table.state.view == self._view:
            table.update(Change.POINTED, table.state._replace(hint=self._hint))


class WarningDialog(Dialog):
    """Asks before a big mistake."""

    name = "warning"

    def __init__(self, answer: Answer, go_ahead: Callable[[], None]) -> None:
        self.answer, self._go_ahead = answer, go_ahead

    @intent("play-anyway")
    def play_anyway(self) -> None:
        self._go_ahead()
