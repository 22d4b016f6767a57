"""What the mouse and fingers ask for."""

from typing import NamedTuple

from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import Action, do
from hearts.app.state import AppState
from hearts.app.table.controls import CardAction, Controls
from hearts.app.table.table import Table
from web.input.gestures import Gestures, Point, Press
from web.input.strokes import Shape, Stroke
from web.input.targets import Target

# The mouse drags a card once it has moved this far, and plays it if it lets go this much higher.
DRAG_START, DRAG_RISE = 24, 60
# A click comes at once after its pointer lifts. A later one has another cause. In milliseconds.
CLICK_DELAY = 250
_SWIPES = {
    Shape.SWIPE_LEFT: "arrowright",
    Shape.SWIPE_RIGHT: "arrowleft",
}  # the keys that they equal


class Contact(NamedTuple):
    """A finger or a mouse button that is down."""

    press: Press
    stroke: Stroke
    is_finger: bool


class Pointer:
    """Follows each press from start to end. Methods give the intents that their event completes."""

    def __init__(self, gestures: Gestures) -> None:
        self.contacts: dict[int, Contact] = {}  # by the browser's pointer id
        self._gestures = gestures
        self._lifted: Press | None = None  # None if it has been acted on, and needs no click
        self._lifted_at = -float(CLICK_DELAY)

    def press(
        self, pointer: int, is_finger: bool, time: float, at: Point, target: Target, state: AppState
    ) -> list[Action]:
        """A button or a finger has gone down."""
        press = self._gestures.press(time, at, target, is_finger, state)
        self.contacts[pointer] = Contact(press, Stroke(*at), is_finger)
        if state.dialog or self._gestures.repeats_a_move(press):
            return []
        if target.is_control:
            return [do(Controls.point_at, None)] if state.table.cursor else []
        return [do(Table.hurry)] if target.card else [do(Table.hurry), do(Controls.deselect)]

    def lift(self, pointer: int, time: float, state: AppState) -> list[Action]:
        """A button or a finger has come up."""
        if pointer not in self.contacts:
            return []
        press, stroke, is_finger = self.contacts.pop(pointer)
        self._lifted, self._lifted_at = None, time
        intents = self._finger(press, stroke, state) if is_finger else _drag(press, stroke)
        if intents is None:
            self._lifted = press
        return intents if intents and self._gestures.counts(press, state) else []

    def click(self, clicks: int, time: float, target: Target, state: AppState) -> list[Action]:
        """A key or a screen reader clicks too, with no press before it."""
        by_pointer = clicks > 0 and time - self._lifted_at < CLICK_DELAY
        press = self._lifted
        if by_pointer and not (press and self._gestures.counts(press, state, clicks)):
            return []
        if target.card:
            return [
                do(Controls.point_at, None if by_pointer else target.card),
                do(Controls.pick, target.card),
            ]
        # A press inside a dialog that ends outside it, as when selecting text, closes nothing.
        if target.is_backdrop and not (by_pointer and press and not press.target.is_backdrop):
            return [do(Dialogs.close)]
        return [target.button] if target.button else []

    def _finger(self, press: Press, stroke: Stroke, state: AppState) -> list[Action] | None:
        """None leaves it to the click that follows."""
        card, button, shape = press.target.card, press.target.button, stroke.shape
        if card and shape is Shape.TAP:
            return [do(Controls.point_at, None), do(Controls.pick, card, CardAction.TAP)]
        # In a frame, a swipe up is the reader scrolling on.
        if card and shape is Shape.FLICK and not state.is_framed:
            return [do(Controls.point_at, None), do(Controls.pick, card, CardAction.FLICK)]
        if state.dialog and (turn := state.dialog.keys.get(_SWIPES.get(shape, ""))):
            return [turn]
        # While another finger rests on the screen, no click comes.
        if button and shape is Shape.TAP and self.contacts:
            return [button]
        return [] if card else None


def _drag(press: Press, stroke: Stroke) -> list[Action] | None:
    """None leaves it to the click that follows. A card that is dragged and put back stays."""
    if press.target.card is None or stroke.farthest < DRAG_START:
        return None
    is_played = stroke.rise >= DRAG_RISE
    return (
        [do(Controls.point_at, None), do(Controls.pick, press.target.card, CardAction.FLICK)]
        if is_played
        else []
    )
