"""Reads the layout that the styles have made."""

from typing import Any

from pyscript import window

from hearts.app.table.layout import BUTTON, Box, Layout
from hearts.engine.shape import FOUR_SEATS
from web.platform.dom import Nodes

USUAL_FONT_SIZE = 15


def measure(nodes: Nodes) -> Layout:
    """The table as it is now, from its top left corner."""
    table = nodes["table"].element.getBoundingClientRect()
    left, top = table.left, table.top

    def box(name: str) -> Box:
        rect = nodes[name].element.getBoundingClientRect()
        return Box(rect.left - left, rect.top - top, rect.width, rect.height)

    def pixels(element: Any, name: str) -> float:
        return float(getattr(window.getComputedStyle(element), name).removesuffix("px"))

    # The ruler is an empty box, as wide as a card and as tall as a button.
    ruler = nodes["ruler"].element
    return Layout(
        (max(table.width, 280), max(table.height, 240)),
        pixels(ruler, "height") / BUTTON,
        pixels(ruler, "fontSize") / USUAL_FONT_SIZE,
        max(pixels(ruler, "width"), 1),
        tuple(box(f"seat-{seat}") for seat in FOUR_SEATS.seats),
        box("trick"),
        box("cards"),
        (table.width - box("menu").right, box("menu").y),
    )
