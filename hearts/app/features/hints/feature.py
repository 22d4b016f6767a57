"""The coach during play: the hint, its answer about any other card, and the warning."""

from hearts.app.core.intents import Scope, intent
from hearts.app.play.session import Feature, Session
from hearts.app.table.controls import Controls
from hearts.app.table.events import Change, Event
from hearts.app.table.state import Beat
from hearts.coach.review import BIG_MISTAKE
from hearts.engine.cards import Cards
from hearts.match.moves import Move
from hearts.text.message import _

CANNOT_WARN = _("The coach has not loaded yet, so it could not check that move.")


class HintsFeature(Feature):
    """The coach is given only the player's view, so it cannot hint at a hidden card."""

    def __init__(self, session: Session, controls: Controls) -> None:
        super().__init__(session)
        controls.warns = self._warns
        self._context.table.events.listen(self._answer_pointing)

    @intent("hint", Scope.CARDS)
    def hint(self) -> None:
        """Mark the best choice, and say why."""

        def show() -> None:
            from hearts.coach.hinting import hint_for

            state = table.state
            table.update(Change.HINTED, state._replace(hint=hint_for(state.view, state.names)))

        table = self._context.table
        if self._session.allows_hints and table.state.beat is Beat.WAITING:
            self._context.with_coach(show)

    @intent("odds")
    def compare(self) -> None:
        """Ask about other cards than the hinted one."""
        from hearts.app.features.hints.dialogs import AskDialog

        if hint := self._context.table.state.hint:
            self._context.dialogs.open(AskDialog(self._session, hint))

    def _answer_pointing(self, event: Event) -> None:
        """With a hint on show, to select another card is to ask about it."""
        table, narrator = event.table, self._context.narrator
        is_pointing = event.change in (Change.SELECTED, Change.POINTED, Change.RAISED)
        if table.hint is None or not is_pointing:
            return
        from hearts.coach.hinting import answer_for

        cards = table.raised
        if not cards and table.is_choosing_card and table.cursor in table.choices:
            cards = (table.cursor,)
        if len(cards) == len(table.hint.cards) and {*cards} != {*table.hint.cards}:
            narrator.answer(answer_for(table.view, table.names, cards).text)
        else:
            narrator.forget_reply()

    def _warns(self, move: Move, cards: Cards) -> bool:
        context, match = self._context, self._context.table.state.match
        view, is_chosen = match.round, context.settings.stored.warns
        if not (match.is_helped or (is_chosen and self._session.allows_hints)):
            return False
        if not context.downloads.has(context.coach_files):
            context.notices.add(CANNOT_WARN)
            context.downloads.need(context.coach_files, lambda _is_ready: None)
            return False
        from hearts.app.features.hints.dialogs import WarningDialog
        from hearts.coach.assessment import assess_pass
        from hearts.coach.hinting import answer_for
        from hearts.coach.judging import judge_play

        choice = assess_pass(view, cards) if view.is_passing else judge_play(view, cards[0])
        if is_costly := choice.cost >= BIG_MISTAKE or choice.loses_game:
            answer = answer_for(view, context.table.state.names, cards)
            context.dialogs.open(WarningDialog(answer, lambda: self._go_ahead(move)))
        return is_costly

    def _go_ahead(self, move: Move) -> None:
        self._context.dialogs.close()
        self._context.table.send(move)
