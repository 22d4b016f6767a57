"""The page's one `<dialog>`, which shows the top of the app's stack."""

from typing import Any

from pyscript import document, window

from hearts.app.core.dialogs import Dialog
from hearts.app.play.endings import Scoreboard
from hearts.app.state import AppState
from hearts.coach.review import OVERVIEW
from web.markup import SHOW_SECTION, Html
from web.platform import dom
from web.platform.dom import Nodes, closest, focus, listen, or_none
from web.view.dialogs.contents import dialog_parts

FOCUSABLE = 'button:enabled:not([tabindex="-1"]), select, textarea, input, [tabindex="0"]'
# The keys that scroll whatever has the focus.
SCROLLING = ("ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End")
TAB_STEPS = {"ArrowLeft": "previousElementSibling", "ArrowRight": "nextElementSibling"}
MENU_OR_PAGE = ".entries, .paged"
SECTION_TAB = f'[data-action="{SHOW_SECTION}"]'


class DialogView:
    """Holds the focus while a dialog is open, and gives it back."""

    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes
        self._element = nodes["dialog"].element
        self._kind: type[Dialog] | None = None
        self._parts: list[Html] = []
        self._is_modal = False
        self._table_opener: Any = None  # what had the focus before the first dialog
        self._openers: dict[type[Dialog], str] = {}  # the id of what each had the focus on
        listen(self._element, "click", _scroll_to_section)
        listen(self._element, "focusin", _scroll_to_section)
        listen(self._element, "keydown", _leave_section_tab)
        if not dom.IS_FRAMED:
            # In a frame, Tab must go on to the embedding page.
            listen(document, "keydown", self._keep_focus)

    def show(self, state: AppState) -> None:
        before, kind = self._kind, type(state.dialog) if state.dialog else None
        if kind is None and before is None:
            return
        active, self._kind = or_none(document.activeElement), kind
        name = "" if active is None else active.id
        if before is None:
            self._table_opener = active
        if before is not kind:
            if before:
                self._openers[before] = name
            name = self._openers.pop(kind, "") if kind else ""
            self._frame(kind)
        review = getattr(state.dialog, "review", None)
        node, shape = self._nodes["dialog"], state.table.view.shape
        node.flag("data-review", review is not None)
        node.flag("data-story", review is not None and review.step == OVERVIEW)
        node.attribute("data-seats", shape.size)
        node.style(f"--seats:{shape.size};--hand-size:{shape.hand_size}")
        self._nodes["dialog-notice"].text(state.notice if kind else "")
        parts = dialog_parts(state)
        if parts != self._parts:
            self._replace(parts, name, is_same_kind=before is kind)
        if kind is None:
            self._openers = {}
            if self._table_opener is not None:
                focus(self._table_opener)

    def _frame(self, kind: type[Dialog] | None) -> None:
        nodes, element = self._nodes, self._element
        nodes["dialog"].attribute("data-dialog", kind and kind.name)
        nodes["table"].flag("inert", kind is not None)
        # `showModal` takes the focus, which a frame must not do to the page around it.
        is_modal = kind is not None and not kind.ignores_back and dom.may_take_focus()
        if is_modal != self._is_modal or is_modal != element.matches(":modal"):
            self._is_modal = is_modal
            element.close()
            # All that is outside a modal dialog is silent, so the speech moves in.
            (element if is_modal else element.parentElement).append(nodes["spoken"].element)
            if is_modal:
                element.showModal()
        element.toggleAttribute("open", kind is not None)
        # The scoreboard borrows the table's menu, so that help and a new game stay in reach.
        menu = nodes["menu-buttons"].element
        home = nodes["dialog-menu" if kind is Scoreboard else "menu"].element
        if menu.parentElement != home:
            home.append(menu)

    def _replace(self, parts: list[Html], focus_on: str, is_same_kind: bool) -> None:
        sheet, self._parts = self._nodes["sheet"].element, parts
        if is_same_kind:
            was_unfolded = or_none(sheet.querySelector(".unfolded"))
            dom.morph(sheet, "".join(parts))
            # What a choice unfolds would otherwise lie unseen below the dialog's edge.
            if not was_unfolded and (part := or_none(sheet.querySelector(".unfolded"))):
                part.offsetParent.scrollTop = part.offsetTop
        else:
            sheet.innerHTML = "".join(parts)
        is_paged = or_none(sheet.querySelector(MENU_OR_PAGE)) is not None
        self._nodes["dialog"].flag("data-paged", is_paged)
        # A scoreboard opens at its last round, but a ranking at its winner.
        is_ranked = or_none(sheet.querySelector(".standings")) is not None
        self._nodes["dialog"].flag("data-ranked", is_ranked)
        if self._kind is None:
            return
        target = or_none(document.getElementById(focus_on)) if focus_on else None
        if target is not None:
            focus(target)
        if target is None or document.activeElement != target:
            focus(sheet.querySelector("[data-first]"))

    def _keep_focus(self, event: Any) -> None:
        """Tab goes round the dialog's controls."""
        if self._kind is None or event.key != "Tab" or event.ctrlKey or event.altKey:
            return
        event.preventDefault()
        stops = [stop for stop in self._element.querySelectorAll(FOCUSABLE) if _is_tab_stop(stop)]
        active, backwards = document.activeElement, event.shiftKey
        at = stops.index(active) if active in stops else (0 if backwards else -1)
        stops[(at + (-1 if backwards else 1)) % len(stops)].focus()


def _scroll_to_section(event: Any) -> None:
    """Not a link or `scrollIntoView`, which would scroll an embedding page too."""
    if tab := closest(event, SECTION_TAB):
        body = document.getElementById("dialog-body")
        # Until now, sections out of view had only a guessed height.
        body.classList.add("measured")
        body.scrollTop = body.querySelectorAll("h3")[int(tab.value)].offsetTop


def _leave_section_tab(event: Any) -> None:
    """From one of the help's tabs, the arrows go to the next or scroll the text."""
    tab = closest(event, SECTION_TAB)
    if tab and event.key in SCROLLING:
        focus(document.getElementById("dialog-body"))
    elif tab and event.key in TAB_STEPS:
        focus(or_none(getattr(tab, TAB_STEPS[event.key])) or tab)


def _is_tab_stop(element: Any) -> bool:
    """A group of radio buttons is one stop: the one that is chosen, or else its first."""
    if element.matches("[type=radio]"):
        group = [*element.closest("fieldset").querySelectorAll("input")]
        if element != next((each for each in group if each.checked), group[0]):
            return False
    return bool(element.offsetWidth) and window.getComputedStyle(element).visibility == "visible"
