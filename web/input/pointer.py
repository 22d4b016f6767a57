"""What the mouse and fingers ask for."""

from enum import Enum, auto

from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import Action, do
from hearts.app.state import AppState
from hearts.app.table.controls import CardAction, Controls
from hearts.app.table.table import Table
from hearts.engine.cards import Card
from web.input.gestures import Gestures, Point, Press
from web.input.targets import Target

# A finger's distances, in CSS pixels.
TAP_SLIP, FLICK_RISE, SWIPE_LENGTH = 12, 40, 50
# The mouse drags a card once it has moved this far, and plays it if it lets go this much higher.
DRAG_START, DRAG_RISE = 24, 60
# A click comes at once after its pointer lifts. A later one has another cause. In milliseconds.
CLICK_DELAY = 250


class Path(Enum):
    """The way that a finger went."""

    TAP = auto()
    FLICK = auto()
    SWIPE_LEFT = auto()
    SWIPE_RIGHT = auto()
    SLIDE = auto()


_KEYS_OF_SWIPES = {Path.SWIPE_LEFT: "arrowright", Path.SWIPE_RIGHT: "arrowleft"}


class Stroke:
    """A finger or a mouse button that is down, and how far it has moved since its press."""

    def __init__(self, press: Press, is_finger: bool) -> None:
        self.press, self.is_finger = press, is_finger
        self.farthest = self.across = self.rise = 0.0

    def move(self, x: float, y: float) -> None:
        self.across, self.rise = x - self.press.at[0], self.press.at[1] - y
        self.farthest = max(self.farthest, abs(self.across), abs(self.rise))

    @property
    def path(self) -> Path:
        """What it is if the finger lifts now. A finger that wandered and came back is no tap."""
        if self.farthest <= TAP_SLIP:
            return Path.TAP
        if self.rise >= FLICK_RISE and self.rise > 1.2 * abs(self.across):
            return Path.FLICK
        if abs(self.across) >= max(SWIPE_LENGTH, 1.5 * abs(self.rise)):
            return Path.SWIPE_RIGHT if self.across > 0 else Path.SWIPE_LEFT
        return Path.SLIDE


class Pointer:
    """Follows each press from start to end. Methods give the intents that their event completes."""

    def __init__(self, gestures: Gestures) -> None:
        self.contacts: dict[int, Stroke] = {}  # by the browser's pointer id
        self._gestures = gestures
        self._lifted: Press | None = None  # None if it has been acted on, and needs no click
        self._lifted_at = -float(CLICK_DELAY)

    def press(
        self, pointer: int, is_finger: bool, time: float, at: Point, target: Target, state: AppState
    ) -> list[Action]:
        press = self._gestures.press(time, at, target, is_finger, state)
        self.contacts[pointer] = Stroke(press, is_finger)
        if state.dialog or self._gestures.repeats_a_move(press):
            return []
        if target.is_control:
            return [do(Controls.point_at, None)] if state.table.cursor else []
        return [do(Table.hurry)] if target.card else [do(Table.hurry), do(Controls.deselect)]

    def lift(self, pointer: int, time: float, state: AppState) -> list[Action]:
        if pointer not in self.contacts:
            return []
        stroke = self.contacts.pop(pointer)
        intents = self._finger(stroke, state) if stroke.is_finger else _drag(stroke)
        self._lifted, self._lifted_at = stroke.press if intents is None else None, time
        return intents if intents and self._gestures.counts(stroke.press, state) else []

    def click(self, clicks: int, time: float, target: Target, state: AppState) -> list[Action]:
        """A key or a screen reader clicks too, with no press before it."""
        by_pointer = clicks > 0 and time - self._lifted_at < CLICK_DELAY
        press = self._lifted
        if by_pointer and not (press and self._gestures.counts(press, state, clicks)):
            return []
        if target.card:
            cursor = None if by_pointer else target.card
            return [do(Controls.point_at, cursor), do(Controls.pick, target.card)]
        # A press inside a dialog that ends outside it, as when selecting text, closes nothing.
        if target.is_backdrop and not (by_pointer and press and not press.target.is_backdrop):
            return [do(Dialogs.close)]
        return [target.button] if target.button else []

    def _finger(self, stroke: Stroke, state: AppState) -> list[Action] | None:
        """None leaves it to the click that follows."""
        card, button, path = stroke.press.target.card, stroke.press.target.button, stroke.path
        if card and path is Path.TAP:
            return _pick(card, CardAction.TAP)
        # In a frame, a swipe up is the reader scrolling on.
        if card and path is Path.FLICK and not state.is_framed:
            return _pick(card, CardAction.FLICK)
        if state.dialog and (turn := state.dialog.keys.get(_KEYS_OF_SWIPES.get(path, ""))):
            return [turn]
        # While another finger rests on the screen, no click comes.
        if button and path is Path.TAP and self.contacts:
            return [button]
        return [] if card else None


def _drag(stroke: Stroke) -> list[Action] | None:
    """None leaves it to the click that follows. A card that is dragged and put back stays."""
    card = stroke.press.target.card
    if card is None or stroke.farthest < DRAG_START:
        return None
    return _pick(card, CardAction.FLICK) if stroke.rise >= DRAG_RISE else []


def _pick(card: Card, action: CardAction) -> list[Action]:
    return [do(Controls.point_at, None), do(Controls.pick, card, action)]
