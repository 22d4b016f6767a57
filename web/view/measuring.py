"""Reads where the styles have put things. Each reading makes the browser lay the page out."""

from pyscript import window

from hearts.app.table.layout import Box, Layout
from web.platform.dom import Node, Nodes

TYPE_SCALES = (1, 0.88, 0.76, 0.64)
SHORT_LINE = 40  # characters: it always fits, and is spared the cost of measuring


def measure(nodes: Nodes, seats: range) -> Layout:
    """The table's parts, from its top left corner."""
    table = nodes["table"].element.getBoundingClientRect()

    def box(name: str) -> Box:
        rect = nodes[name].element.getBoundingClientRect()
        return Box(rect.left - table.left, rect.top - table.top, rect.width, rect.height)

    # The ruler is an empty box, as wide as a card.
    card_width = window.getComputedStyle(nodes["ruler"].element).width.removesuffix("px")
    boxes = tuple(box(f"seat-{seat}") for seat in seats)
    layout = Layout(max(float(card_width), 1), boxes, box("trick"), box("cards"))
    # Over a scoreboard, the menu's buttons keep their place.
    menu = box("menu")
    right = table.width - menu.x - menu.width
    nodes["dialog-menu"].style(f"right:{right:.0f}px;top:{menu.y:.0f}px")
    return layout


def fit_line(node: Node, line: str) -> None:
    """Give the line above the hand the largest type at which all its text shows."""
    for scale in TYPE_SCALES:
        node.style(f"--fit:{scale}")
        if len(line) <= SHORT_LINE or node.element.scrollHeight <= node.element.clientHeight + 1:
            node.attribute("tabindex", -1)
            return
    node.attribute("tabindex", 0)  # so that keys can scroll it
