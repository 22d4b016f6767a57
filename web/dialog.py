"""The one dialog element: it holds the focus while open, and gives it back.

It is not a native modal, because `showModal` would take the focus from a host page.
"""

from typing import Any

from pyscript import document

from hearts.app.state import AppState, Panel
from web.dom import Nodes, focus, or_none

FOCUSABLE = 'button:enabled, input:enabled:not([type=radio]), input:checked, [tabindex="0"]'


class Dialog:
    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes
        self._panel: Panel | None = None
        self._markup = ""
        self._opener: Any = None

    def show(self, state: AppState) -> None:
        if state.panel is None and self._panel is None:
            return
        from web.panels import panel_markup

        active, before = or_none(document.activeElement), self._panel
        self._panel = state.panel
        if before is None:
            self._opener = active
        self._frame(state.panel)
        markup = panel_markup(state)
        if markup != self._markup:
            self._replace(markup, active if before is state.panel else None, before)
        if state.panel is None and self._opener is not None:
            focus(self._opener)
            self._opener = None

    def cycle_focus(self, backwards: bool) -> None:
        dialog = self._nodes["dialog"].element
        stops = [stop for stop in dialog.querySelectorAll(FOCUSABLE) if stop.offsetWidth]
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

    def _replace(self, markup: str, active: Any, before: Panel | None) -> None:
        """Redraw. Within one panel, the focus and the scrolling stay where they were."""
        sheet = self._nodes["sheet"].element
        body = or_none(sheet.querySelector(".body"))
        scrolled = body.scrollTop if body is not None and before is self._panel else 0
        name = active.id if active is not None else ""
        self._markup = sheet.innerHTML = markup
        if self._panel is None:
            return
        body = sheet.querySelector(".body")
        if self._panel is Panel.SCOREBOARD or scrolled:
            body.scrollTop = scrolled or body.scrollHeight
        same = or_none(document.getElementById(name)) if name else None
        focus(same if same is not None else sheet.querySelector("[data-first]"))
