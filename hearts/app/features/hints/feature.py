"""The coach during play: the hint, its answer about any other card, and the warning."""

from hearts.app.core.dialogs import Dialog
from hearts.app.core.downloads import COACH
from hearts.app.core.intents import Action, Scope, handles
from hearts.app.core.tasks import Work
from hearts.app.play.context import Context, Feature
from hearts.app.play.demonstration import Demonstration
from hearts.app.table import narration
from hearts.app.table.controls import PickCard
from hearts.app.table.events import Change, Event
from hearts.app.table.selection import with_choice
from hearts.app.table.state import Beat
from hearts.coach.guessing import typical_line
from hearts.coach.hint import Hint
from hearts.coach.hinting import Answer, answer_for, hint_for
from hearts.coach.judging import judge_pass, judge_play
from hearts.coach.review import BIG_MISTAKE, MISTAKE
from hearts.engine.cards import Card, Cards
from hearts.engine.view import SeatView
from hearts.text.message import _

CANNOT_WARN = _("The coach has not loaded yet, so it could not check that move.")


class AskDialog(Dialog):
    """Compares any choice with the hinted one. For a pass, `chosen` may be short of three cards."""

    name = "odds"

    def __init__(self, context: Context, hint: Hint) -> None:
        self._context, self._hint, table = context, hint, context.table.state
        is_whole = len(table.raised) == len(hint.cards)
        self.cards, self.chosen = table.choices, table.raised if is_whole else hint.cards
        self._view, self._names = table.view, table.names
        self.answer: Answer | None = answer_for(self._view, self._names, self.chosen)

    @handles("ask-about")
    def _ask(self, code: str) -> None:
        self.chosen = with_choice(self.chosen, Card.parse(code), self._view)
        is_whole = len(self.chosen) == len(self._hint.cards)
        self.answer = answer_for(self._view, self._names, self.chosen) if is_whole else None
        self._context.narrator.say(
            self.answer.text if self.answer else narration.chosen(len(self.chosen))
        )

    @handles("show-me")
    def _show(self) -> None:
        context, answer = self._context, self.answer

        def work() -> Work:
            assert answer
            better = answer.best if answer.cost >= MISTAKE else ()
            line = yield from typical_line(self._view, answer.cards, better)
            context.session.begin(
                Demonstration(context, line, len(self._view.plays), then=self._show_hint)
            )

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

    def __init__(self, context: Context, answer: Answer) -> None:
        self._context, self.answer = context, answer

    @handles("play-anyway")
    def _play_anyway(self) -> None:
        cards = self.answer.cards
        self._context.dialogs.close()
        self._context.router.send(Action("pass") if cards[1:] else PickCard(cards[0]))


class HintsFeature(Feature):
    """It is given only the player's view, so it cannot hint at a hidden card."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.controls.warnings.append(self._warns)
        context.table.events.listen(self._answer_pointing)

    @handles("hint", Scope.CARDS)
    def _hint(self) -> None:
        def show() -> None:
            state = table.state
            table.update(Change.HINTED, state._replace(hint=hint_for(state.view, state.names)))

        table = self._context.table
        if self._context.session.activity.allows_help and table.state.beat is Beat.WAITING:
            self._context.with_coach(show)

    @handles("odds")
    def _ask(self) -> None:
        if hint := self._context.table.state.hint:
            self._context.dialogs.open(AskDialog(self._context, hint))

    def _answer_pointing(self, event: Event) -> None:
        """With a hint on show, to select another card is to ask about it."""
        table, narrator = event.table, self._context.narrator
        if table.hint is None or event.change not in (
            Change.SELECTED,
            Change.POINTED,
            Change.RAISED,
        ):
            return
        pointed = tuple(
            card for card in table.choices if card == table.cursor and table.is_choosing_card
        )
        cards = table.raised or pointed
        if len(cards) == len(table.hint.cards) and {*cards} != {*table.hint.cards}:
            narrator.answer(answer_for(table.view, table.names, cards).text)
        else:
            narrator.forget_reply()

    def _warns(self, view: SeatView, cards: Cards) -> bool:
        context = self._context
        if not (context.settings.stored.warns and context.session.activity.allows_help):
            return False
        if not context.downloads.has(COACH):
            context.notices.add(CANNOT_WARN)
            context.downloads.need(COACH, lambda _is_ready: None)
            return False
        choice = judge_pass(view, cards) if view.is_passing else judge_play(view, cards[0])
        if is_costly := choice.cost >= BIG_MISTAKE or choice.loses_game:
            answer = answer_for(view, context.table.state.names, cards)
            context.dialogs.open(WarningDialog(context, answer))
        return is_costly
