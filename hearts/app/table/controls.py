"""What the player does with the cards: raising, pointing, passing and playing."""

from collections.abc import Callable
from enum import Enum, auto

from hearts.app.core.intents import Scope, intent
from hearts.app.table import narration
from hearts.app.table.events import Change
from hearts.app.table.state import Beat, with_choice
from hearts.app.table.table import Table
from hearts.engine.cards import Card
from hearts.engine.legality import refusal
from hearts.engine.shape import PASS_SIZE
from hearts.match.moves import FinishRound, PassCards, PlayCard


class CardAction(Enum):
    """A way to pick a card in the hand."""

    CHOOSE = auto()  # a click or a key: play it, or when passing, raise or lower it
    TAP = auto()  # a finger: select it, and play it if it is selected
    FLICK = auto()  # as CHOOSE, but a raised card stays up


class Controls:
    """Turns the player's intents into moves. One that comes at the wrong beat is ignored."""

    def __init__(self, table: Table) -> None:
        # Is given each card or pass. The coach may take its place, to warn of one first.
        self.send: Callable[[PassCards | PlayCard], None] = table.send
        self._table = table

    @intent("pick", Scope.CARDS)
    def pick(self, card: Card, action: CardAction = CardAction.CHOOSE) -> None:
        """Play the card, or when passing, raise or lower it. See `CardAction`."""
        table, state = self._table, self._table.state
        is_raised = card in state.raised
        if state.match.sent:
            table.refuse(narration.ON_ITS_WAY)
        elif state.is_choosing_pass and card in state.hand:
            if len(state.raised) == PASS_SIZE and not is_raised:
                table.refuse(narration.TOO_MANY)
            elif not (is_raised and action is CardAction.FLICK):
                raised = with_choice(state.raised, card, state.view)
                table.update(Change.RAISED, state._replace(raised=raised))
        elif not state.is_choosing_card:
            return
        elif reason := refusal(state.view, card):
            table.refuse(narration.refusal(reason, state))
        elif action is CardAction.TAP and not (is_raised or state.preferences.one_tap):
            table.update(Change.SELECTED, state._replace(raised=(card,)))
        else:
            self.send(PlayCard(card))

    @intent("pass", Scope.CARDS)
    def pass_cards(self) -> None:
        state = self._table.state
        if state.can_pass:
            self.send(PassCards(state.raised))
        elif state.is_choosing_pass:
            self._table.refuse(narration.ON_ITS_WAY if state.match.sent else narration.TOO_FEW)

    @intent("finish", Scope.CARDS)
    def finish_round(self) -> None:
        """Skip to the end of a round whose score is settled."""
        if self._table.state.can_finish:
            self._table.send(FinishRound())

    @intent("point-at", Scope.CARDS)
    def point_at(self, card: Card | None) -> None:
        """Put the keyboard's cursor on a card, or put it away."""
        if card != self._table.state.cursor:
            self._table.update(Change.POINTED, self._table.state._replace(cursor=card))

    @intent("step-cursor", Scope.CARDS)
    def step_cursor(self, step: str = "1") -> None:
        """By 1 to the right, or -1 to the left."""
        self._table.update(Change.POINTED, self._table.state.stepped(int(step)))

    @intent("choose-at-cursor", Scope.CARDS)
    def choose_at_cursor(self) -> None:
        """Choose the card that looks chosen. If none does, bring out the cursor."""
        state = self._table.state
        if state.beat is not Beat.WAITING:
            self._table.hurry()
        elif state.cursor is not None and state.cursor in state.hand:
            self.pick(state.cursor)
        elif state.is_choosing_card and state.raised:
            self.pick(state.raised[0])
        else:
            self.step_cursor()

    @intent("deselect", Scope.CARDS)
    def deselect(self) -> None:
        """Lower a card that was tapped once."""
        if self._table.state.is_choosing_card and self._table.state.raised:
            self._table.update(Change.POINTED, self._table.state._replace(raised=()))
