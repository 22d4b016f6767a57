"""The mouse and fingers."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pyscript import document

from hearts.app.controller import Controller
from hearts.app.gestures import Gesture, Stroke
from hearts.app.state import Panel
from hearts.cards import Card
from web.dialog import scroll_to_section
from web.dom import closest, listen

HAND_CARD = '[data-zone="hand"]'
SWIPE_STEPS = {Gesture.SWIPE_LEFT: 1, Gesture.SWIPE_RIGHT: -1}


class Touch(NamedTuple):
    pointer: int
    card: Card | None
    stroke: Stroke
    moment: int


class Pointer:
    def __init__(self, controller: Controller, actions: Mapping[str, Callable[[], None]]) -> None:
        self._controller = controller
        self._table = controller.table
        self._actions = actions
        self._touch: Touch | None = None
        self._is_finger = False
        self._pressed_at = self._clicked_at = self._table.moment
        self._clicked_action: str | None = None
        listen(document, "pointerdown", self._press)
        listen(document, "pointermove", self._move)
        listen(document, "pointerup", self._lift)
        listen(document, "pointercancel", self._cancel)
        listen(document, "click", self._click)
        listen(document.getElementById("cards"), "touchend", self._touch_ended, passive=False)

    def _press(self, event: Any) -> None:
        self._pressed_at = self._table.moment
        panel = self._controller.panel
        card = _card_at(event)
        self._is_finger = event.pointerType == "touch"
        if self._is_finger and event.isPrimary and (card or panel is Panel.REVIEW):
            stroke = Stroke(event.clientX, event.clientY)
            self._touch = Touch(event.pointerId, card, stroke, self._table.moment)
        if panel is not None and self._is_finger:
            self._table.point_at(None)
        if panel is None and closest(event, "[data-action]") is None:
            self._table.hurry()
            if card is None:
                self._table.deselect()

    def _move(self, event: Any) -> None:
        if self._touch and self._touch.pointer == event.pointerId:
            self._touch.stroke.move(event.clientX, event.clientY)

    def _lift(self, event: Any) -> None:
        touch = self._touch
        if touch is None or touch.pointer != event.pointerId:
            return
        self._move(event)
        self._touch = None
        gesture = touch.stroke.gesture
        if touch.card is None:
            self._controller.coach.step_by(SWIPE_STEPS.get(gesture, 0))
        elif touch.moment == self._table.moment and self._controller.panel is None:
            self._table.point_at(None)
            if gesture is Gesture.TAP:
                self._table.tap(touch.card)
            elif gesture is Gesture.FLICK:
                self._table.flick(touch.card)

    def _cancel(self, _event: Any) -> None:
        self._touch = None

    def _touch_ended(self, event: Any) -> None:
        """A finger on a card has been dealt with, so no click may follow. A pen needs its click."""
        if self._is_finger and event.cancelable:
            event.preventDefault()

    def _click(self, event: Any) -> None:
        """A key or a screen reader clicks too, and then `detail`, the click count, is 0."""
        button, card, clicks = closest(event, "[data-action]"), _card_at(event), event.detail
        action = None if button is None else button.dataset.action
        # The second half of a double click must not land on what the first half brought up.
        is_echo = clicks > 1 and (
            action != self._clicked_action
            or (self._clicked_at != self._table.moment and action in (None, "continue", "new-game"))
        )
        if is_echo:
            return
        self._clicked_at, self._clicked_action = self._table.moment, action
        if action == "go-to":
            self._controller.coach.go_to(int(button.value))
        elif action == "section":
            scroll_to_section(int(button.value))
        elif action:
            self._actions[action]()
        elif card and not clicks:
            self._table.point_at(card)
            self._table.choose(card)
        elif card and self._pressed_at == self._table.moment:
            self._table.point_at(None)
            self._table.choose(card)
        elif event.target.id == "dialog":
            self._controller.close_panel()


def _card_at(event: Any) -> Card | None:
    element = closest(event, HAND_CARD)
    return None if element is None else Card.parse(element.dataset.card)
