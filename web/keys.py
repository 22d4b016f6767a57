"""The keyboard."""

from collections.abc import Callable, Mapping
from typing import Any

from pyscript import document

from hearts.app.controller import Controller
from hearts.app.reviewing import OVERVIEW
from hearts.app.state import Panel
from hearts.cards import Card
from web.dom import closest, listen
from web.pointer import HAND_CARD
from web.render import PageScreen

ANYWHERE = {"m": "sound", "?": "help", "t": "read-trick", "c": "read-hand", "s": "read-scores"}
AT_THE_TABLE = {"p": "pass", "f": "finish", "l": "look-back", "h": "hint", "u": "undo"}
ARROWS = {"arrowleft": -1, "arrowright": 1}
PRESS = ("enter", " ")
# With nothing here to scroll, these would scroll a host page.
SCROLLING = ("arrowup", "arrowdown", "home", "end", "pageup", "pagedown")


class Keys:
    def __init__(
        self, controller: Controller, screen: PageScreen, actions: Mapping[str, Callable[[], None]]
    ) -> None:
        self._controller = controller
        self._table = controller.table
        self._screen = screen
        self._actions = actions
        listen(document, "keydown", self._key_down)
        listen(document.getElementById("cards"), "focusin", self._focused)

    def _key_down(self, event: Any) -> None:
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        key = str(event.key).lower()
        if key in SCROLLING and closest(event, ".body") is None:
            event.preventDefault()
        if event.repeat and key in PRESS:
            event.preventDefault()
        elif action := self._action_for(key, event):
            event.preventDefault()
            if not event.repeat or key in ARROWS or key == "tab":
                action()

    def _action_for(self, key: str, event: Any) -> Callable[[], None] | None:
        if key in ANYWHERE:
            return self._actions[ANYWHERE[key]]
        on_control = closest(event, "[data-action], input") is not None
        if self._controller.panel is not None:
            return self._in_dialog(key, event.shiftKey, on_control)
        if key in AT_THE_TABLE:
            return self._actions[AT_THE_TABLE[key]]
        if key in ARROWS:
            return lambda: self._step(ARROWS[key])
        return self._table.choose_at_cursor if key in PRESS and not on_control else None

    def _in_dialog(self, key: str, shift: bool, on_control: bool) -> Callable[[], None] | None:
        panel = self._controller.panel
        if key == "tab":
            return lambda: self._screen.dialog.cycle_focus(shift)
        if key == "escape" or (key == "l" and panel is Panel.LOOK_BACK):
            return self._controller.close_panel
        if key in ARROWS and panel is Panel.REVIEW:
            return lambda: self._controller.coach.step_by(ARROWS[key])
        if key == "home" and panel is Panel.REVIEW:
            return lambda: self._controller.coach.go_to(OVERVIEW)
        if key == "r" and panel is Panel.SCOREBOARD:
            return self._actions["review"]
        if key == "enter" and panel is Panel.SCOREBOARD and not on_control:
            return self._controller.carry_on
        return None

    def _step(self, step: int) -> None:
        self._table.step_cursor(step)
        if self._table.state.cursor is not None:
            self._screen.focus_card(self._table.state.cursor)

    def _focused(self, event: Any) -> None:
        """Tab, or a screen reader, has moved onto a card."""
        card = closest(event, HAND_CARD + ":focus-visible")
        if card is not None:
            self._table.point_at(Card.parse(card.dataset.card))
