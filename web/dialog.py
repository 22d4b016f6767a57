"""The one dialog element: it holds the focus while open, and gives it back.

It is not a native modal, because `showModal` would take the focus from a host page.
"""

from typing import Any

from pyscript import document, window

from hearts.app.state import AppState, Panel
from web.dom import Nodes, focus, or_none

FOCUSABLE = 'button:enabled, input:enabled:not([type=radio]), input:checked, [tabindex="0"]'


class Dialog:
    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes
        self._panel: Panel | None = None
        self._markup = ""
        self._table_opener: Any = None
        self._scoreboard_opener = ""

    def show(self, state: AppState) -> None:
        if state.panel is None and self._panel is None:
            return
        from web.panels import panel_markup

        active, before = or_none(document.activeElement), self._panel
        self._panel = state.panel
        name = "" if active is None else active.id
        if before is None:
            self._table_opener = active
        if before is not state.panel:
            if before is Panel.SCOREBOARD:
                self._scoreboard_opener = name
            name = self._scoreboard_opener if state.panel is Panel.SCOREBOARD else ""
        self._frame(state.panel)
        markup = panel_markup(state)
        if markup != self._markup:
            self._replace(markup, name, is_same_panel=before is state.panel)
        if state.panel is None:
            self._scoreboard_opener = ""
            if self._table_opener is not None:
                focus(self._table_opener)

    def cycle_focus(self, backwards: bool) -> None:
        dialog = self._nodes["dialog"].element
        stops = [stop for stop in dialog.querySelectorAll(FOCUSABLE) if _is_shown(stop)]
        active = document.activeElement
        at = stops.index(active) if active in stops else (0 if backwards else -1)
        stops[(at + (-1 if backwards else 1)) % len(stops)].focus()

    def _frame(self, panel: Panel | None) -> None:
        nodes = self._nodes
        nodes["dialog"].attribute("data-panel", panel)
        nodes["dialog"].flag("hidden", panel is None)
        nodes["table"].flag("inert", panel is not None)
        # The scoreboard borrows the table's menu, so that help and a new game stay in reach.
        menu = nodes["menu-buttons"].element
        home = nodes["dialog-menu" if panel is Panel.SCOREBOARD else "menu"].element
        if menu.parentElement != home:
            home.append(menu)

    def _replace(self, markup: str, focus_on: str, is_same_panel: bool) -> None:
        sheet = self._nodes["sheet"].element
        scrolled = sheet.querySelector(".body").scrollTop if is_same_panel else 0
        self._markup = sheet.innerHTML = markup
        if self._panel is None:
            return
        if scrolled:
            sheet.querySelector(".body").scrollTop = scrolled
        target = or_none(document.getElementById(focus_on)) if focus_on else None
        if target is not None:
            focus(target)
        if target is None or document.activeElement != target:
            focus(sheet.querySelector("[data-first]"))


def scroll_to_section(number: int) -> None:
    """Not a link or `scrollIntoView`, which would scroll a host page too."""
    body = document.getElementById("dialog-body")
    body.scrollTop = body.querySelectorAll("h3")[number].offsetTop


def _is_shown(element: Any) -> bool:
    return bool(element.offsetWidth) and window.getComputedStyle(element).visibility == "visible"
