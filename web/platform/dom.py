"""Reaching the DOM. Each call across to JavaScript costs, so unchanged values are not sent."""

from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, is_none, to_js

IS_FRAMED = window.parent != window
TEXT_FIELD = "input[type=text]:not([readonly])"


class Node:
    """An element that remembers what was last written to it."""

    def __init__(self, element: Any) -> None:
        self.element = element
        self._written: dict[str, object] = {}

    def attribute(self, name: str, value: object) -> None:
        """Set an attribute, or with None, remove it."""
        if self._is_new(name, text := None if value is None else str(value)):
            if text is None:
                self.element.removeAttribute(name)
            else:
                self.element.setAttribute(name, text)

    def point_at(self, drawing: str) -> None:
        """Make a `<use>` show one of the sprite sheet's drawings."""
        # Setting it, even to what it is, builds the whole drawing again.
        if "href" not in self._written:
            self._written["href"] = self.element.getAttribute("href")
        self.attribute("href", f"#{drawing}")

    def flag(self, name: str, on: bool) -> None:
        """Set or remove an attribute that has no value."""
        self.attribute(name, "" if on else None)

    def text(self, value: object) -> None:
        """Set the text. A message becomes text here."""
        if self._is_new("#text", text := str(value)):
            self.element.textContent = text

    def markup(self, html: str) -> None:
        """Set the contents, from `web.markup`."""
        if self._is_new("#markup", html):
            self.element.innerHTML = html

    def style(self, css: str) -> None:
        # Through the style object: a Content-Security-Policy forbids the attribute.
        if self._is_new("#style", css):
            self.element.style.cssText = css

    def _is_new(self, key: str, value: object) -> bool:
        if key in self._written and self._written[key] == value:
            return False
        self._written[key] = value
        return True


class Nodes(dict[str, Node]):
    """The page's fixed elements, by id."""

    def __missing__(self, name: str) -> Node:
        self[name] = Node(document.getElementById(name))
        return self[name]


def listen(target: Any, event: str, handler: Callable[[Any], object], **options: bool) -> None:
    """Bind for the life of the page. The proxy is never freed, so bind once and delegate."""
    target.addEventListener(event, create_proxy(handler), to_js(options))


def or_none(value: Any) -> Any:
    """JavaScript's null and undefined, as None."""
    return None if is_none(value) else value


def closest(event: Any, selector: str) -> Any:
    """The nearest element at or above an event's target that fits the selector."""
    target = event.target
    return or_none(target.closest(selector)) if hasattr(target, "closest") else None


def may_take_focus() -> bool:
    """An embedded game never takes the focus from the page around it."""
    return not IS_FRAMED or bool(document.hasFocus())


def focus(element: Any) -> None:
    """Move the focus without scrolling, unless an embedding page has it."""
    if may_take_focus():
        element.focus(to_js({"preventScroll": True}))


def morph(element: Any, html: str) -> None:
    """Change an element's contents in place, so that focus, caret, scroll and a press all last."""
    is_typing = bool(document.activeElement.matches(TEXT_FIELD))
    # Told to leave the focused element's value alone, Idiomorph leaves its children alone too.
    options = {"morphStyle": "innerHTML", "ignoreActiveValue": is_typing, "restoreFocus": False}
    window.Idiomorph.morph(element, html, to_js(options))
