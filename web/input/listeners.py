"""Listens to the document, and hands the app an intent for each event that has one."""

from typing import Any

from pyscript import document, window

from hearts.app.app import App
from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import do
from hearts.app.features.statistics.feature import StatisticsFeature
from hearts.app.navigation import Navigation
from hearts.app.play.session import Session
from hearts.app.storage.store import MAX_FILE_LENGTH
from hearts.app.storage.tabs import Tabs
from hearts.app.table.controls import CardAction, Controls
from hearts.engine.cards import Card
from web.input.gestures import Gestures
from web.input.keys import ARROWS, PRESS, key_intent, key_name
from web.input.pointer import DRAG_START, Pointer
from web.input.targets import Target, button_intent, field_intent
from web.markup import CHOOSE_FILE
from web.platform.browser import catch_back, when_settled
from web.platform.dom import TEXT_FIELD, closest, listen, or_none

HAND_CARD = '[data-zone="hand"]'
COMPOSING = 229  # the `keyCode` of a key that belongs to an input method
# With nothing here to scroll, these would scroll an embedding page.
SCROLLING = ("arrowup", "arrowdown", "home", "end", "pageup", "pagedown")


class Listeners:
    """Bound once, high up, for the life of the page."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._gestures = Gestures()
        self._pointer = Pointer(self._gestures)
        self._is_finger = False  # of the latest press
        self._has_pressed = self._is_composing = False
        self._dragged: Any = None  # the element of the card that the mouse holds
        by_id = document.getElementById
        listen(document, "pointerdown", self._press)
        listen(document, "pointermove", self._move)
        listen(document, "pointerup", self._lift)
        listen(document, "pointercancel", self._cancel)
        listen(document, "click", self._click)
        listen(document, "keydown", self._key_down)
        listen(document, "change", self._field_changed)
        listen(document, "input", self._typed)
        listen(document, "keyup", lambda _event: setattr(self, "_is_composing", False))
        listen(by_id("dialog"), "cancel", self._dialog_cancelled)
        listen(by_id("cards"), "touchend", self._touch_ended, passive=False)
        listen(by_id("table"), "focusin", self._focused)
        listen(by_id("dialog"), "close", self._dialog_closed)
        listen(window, "storage", lambda _event: app.handle(do(Tabs.check_storage)))
        listen(document, "visibilitychange", lambda _event: app.handle(do(Tabs.check_storage)))
        listen(window, "hashchange", lambda _event: app.handle(do(Navigation.follow_address)))
        listen(window, "popstate", self._went_back)
        listen(window, "pageshow", self._page_shown)

    def _press(self, event: Any) -> None:
        if event.button:
            return
        self._is_finger, self._has_pressed = event.pointerType == "touch", True
        self._dragged = None if self._is_finger else closest(event, HAND_CARD)
        details = event.timeStamp, (event.clientX, event.clientY), _target(event), self._app.state
        self._app.handle(*self._pointer.press(event.pointerId, self._is_finger, *details))

    def _move(self, event: Any) -> None:
        if self._pointer.contacts and (stroke := self._pointer.contacts.get(event.pointerId)):
            stroke.move(event.clientX, event.clientY)
            if self._dragged and stroke.farthest >= DRAG_START:
                self._dragged.toggleAttribute("data-dragged", True)
                self._dragged.style.translate = f"{stroke.across}px {-stroke.rise}px"

    def _lift(self, event: Any) -> None:
        self._move(event)
        self._let_go()
        self._app.handle(*self._pointer.lift(event.pointerId, event.timeStamp, self._app.state))

    def _cancel(self, event: Any) -> None:
        """The browser has taken the pointer, to scroll or zoom."""
        self._let_go()
        self._pointer.contacts.pop(event.pointerId, None)

    def _let_go(self) -> None:
        if self._dragged:
            self._dragged.removeAttribute("data-dragged")
            self._dragged.style.translate, self._dragged = "", None

    def _touch_ended(self, event: Any) -> None:
        """A finger on a card has been dealt with, so no click may follow. A pen needs its click."""
        if self._is_finger and event.cancelable:
            event.preventDefault()

    def _click(self, event: Any) -> None:
        if event.detail < 2 and closest(event, f'[data-action="{CHOOSE_FILE}"]'):
            document.getElementById("record-file").click()
        state, target = self._app.state, _target(event)
        if target.card and not self._has_pressed and getattr(event, "pointerType", "") == "touch":
            # The finger came down before Python had started.
            self._app.handle(do(Controls.pick, target.card, CardAction.TAP))
        else:
            self._app.handle(*self._pointer.click(event.detail, event.timeStamp, target, state))

    def _key_down(self, event: Any) -> None:
        # Autofill sends a keydown with no key.
        if not hasattr(event, "key") or event.ctrlKey or event.metaKey or event.altKey:
            return
        # Safari ends the composition before it sends the key that did so.
        self._is_composing = bool(event.isComposing) or event.keyCode == COMPOSING
        if self._is_composing:
            return
        key, focus, state = key_name(event.key, event.code), _target(event), self._app.state
        intent = key_intent(key, focus, state)
        is_held = event.repeat and key not in ARROWS
        is_echo = is_held or not self._gestures.key_counts(key in PRESS, event.timeStamp, state)
        has_nothing_to_scroll = key in SCROLLING and not document.activeElement.closest(".body")
        if intent or has_nothing_to_scroll or (is_echo and key in PRESS):
            event.preventDefault()
        if intent and not is_echo:
            self._app.handle(intent)

    def _field_changed(self, event: Any) -> None:
        field = event.target
        if field.type == "file":
            self._import_file(field)
        elif field.name:
            is_off = field.type == "checkbox" and field.value == "on" and not field.checked
            self._app.handle(field_intent(field.name, "off" if is_off else field.value))

    def _import_file(self, field: Any) -> None:
        def arrived(buffer: Any) -> None:
            # Emptied, so that choosing the same file again is noticed.
            field.value = ""
            data = b"" if buffer is None else buffer.to_bytes()
            self._app.handle(do(StatisticsFeature.import_file, data))

        if file := or_none(field.files.item(0)):
            # Of a larger file, one byte more is enough to refuse it.
            when_settled(file.slice(0, MAX_FILE_LENGTH + 1).arrayBuffer(), arrived)

    def _typed(self, event: Any) -> None:
        """Each letter is kept at once, where a change comes only as the field is left."""
        if event.target.matches(TEXT_FIELD):
            self._field_changed(event)

    def _dialog_cancelled(self, event: Any) -> None:
        if self._is_composing:
            event.preventDefault()

    def _focused(self, event: Any) -> None:
        """The cursor follows Tab or a screen reader, so that Enter acts on what looks chosen."""
        card = _target(event).card
        if card != self._app.state.table.cursor and (not card or closest(event, ":focus-visible")):
            self._app.handle(do(Controls.point_at, card))

    def _went_back(self, _event: Any) -> None:
        if self._app.state.policy.is_nested:
            self._app.handle(do(Session.leave))
            if self._app.state.policy.is_nested:  # as practice is, under its example
                catch_back(True)

    def _page_shown(self, event: Any) -> None:
        if event.persisted:
            self._app.handle(do(Tabs.page_restored))

    def _dialog_closed(self, event: Any) -> None:
        """By the browser, if the app still has it open: Android's Back, or a screen reader."""
        if self._app.state.dialog and not event.target.open:
            self._app.handle(do(Dialogs.close))


def _target(event: Any) -> Target:
    element = closest(event, f"{HAND_CARD}, button, input, textarea, select, [data-action], dialog")
    if element is None or element.matches(".card:disabled"):
        return Target()
    if element.matches(HAND_CARD):
        return Target(card=Card.parse(element.dataset.card))
    if element.localName == "dialog":
        return Target(is_backdrop=event.target == element)
    action, value = (element.getAttribute(name) or "" for name in ("data-action", "value"))
    button = button_intent(action, value)
    return Target(button=button, is_control=True, is_text_field=element.matches(TEXT_FIELD))
