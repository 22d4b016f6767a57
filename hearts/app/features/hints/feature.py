"""The coach during play: the hint, its answer about any other card, and the warning."""

from hearts.app.core.intents import Scope, intent
from hearts.app.play.session import Feature, Session
from hearts.app.table.controls import Controls
from hearts.app.table.events import Change, Event
from hearts.app.table.state import Beat
from hearts.coach.review import BIG_MISTAKE
from hearts.match.moves import PassCards, PlayCard
from hearts.text.message import _

CANNOT_WARN = _("The coach could not be loaded, so it did not check that move.")


class HintsFeature(Feature):
    """The coach is given only the player's view, so it cannot hint at a hidden card."""

    def __init__(self, session: Session, controls: Controls) -> None:
        super().__init__(session)
        controls.send = self._send_or_warn
        self._waiting: object = None  # the last move that was chosen
        self._round: object = None
        self._said: dict[int, tuple[str, ...]] = {}  # that round's hints, by the cards played
        self._context.table.events.listen(self._answer_pointing)

    @intent("hint", Scope.CARDS)
    def hint(self) -> None:
        """Mark the best choice, and say why."""

        def show() -> None:
            from hearts.coach.hinting import hint_for

            state, at = table.state, len(table.state.view.plays)
            if self._round != (now := (state.match.game_id, state.match.number, state.match.seat)):
                self._round, self._said = now, {}
            stale = {line for turn, lines in self._said.items() if turn < at for line in lines}
            hint = hint_for(state.view, state.names, stale)
            self._said[at] = hint.lines
            table.update(Change.HINTED, state._replace(hint=hint))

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

    def _send_or_warn(self, move: PassCards | PlayCard) -> None:
        """After a reload the move waits for the coach, unless the player does anything else."""
        context, table = self._context, self._context.table
        is_chosen = context.settings.stored.warns and self._session.allows_hints

        def moment() -> object:
            return table.beats, table.state.raised, context.dialogs.changes

        def arrived(is_ready: bool) -> None:
            if self._waiting is not move or moment() != chosen_at:
                return
            if not is_ready:
                context.notices.add(CANNOT_WARN)
            if not (is_ready and self._warn(move)):
                table.send(move)

        if not (is_chosen or table.state.match.is_helped):
            table.send(move)
            return
        self._waiting, chosen_at = move, moment()
        if not context.downloads.has(context.coach_files):
            context.narrator.answer(_("Loading the coach…"))
        context.downloads.need(context.coach_files, arrived)

    def _warn(self, move: PassCards | PlayCard) -> bool:
        """Of a big mistake. Say whether it is one."""
        from hearts.app.features.hints.dialogs import WarningDialog
        from hearts.coach.assessment import assess_pass
        from hearts.coach.hinting import answer_for
        from hearts.coach.judging import judge_play

        table, state = self._context.table, self._context.table.state
        cards = (move.card,) if isinstance(move, PlayCard) else tuple(sorted(move.cards))
        choice = assess_pass(state.view, cards) if cards[1:] else judge_play(state.view, cards[0])
        if is_costly := choice.cost >= BIG_MISTAKE or choice.loses_game:
            table.update(Change.WARNED, state._replace(raised=state.raised if cards[1:] else ()))
            answer = answer_for(state.view, state.names, cards)
            self._context.dialogs.open(WarningDialog(answer, lambda: self._go_ahead(move)))
        return is_costly

    def _go_ahead(self, move: PassCards | PlayCard) -> None:
        self._context.dialogs.close()
        self._context.table.send(move)
