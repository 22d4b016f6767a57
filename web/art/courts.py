"""The upper half of each jack, queen and king. A face shows it twice, once turned over.

Robes are `currentColor`, the suit's colour. The card is 100 by 140, and the half ends at y = 70.
"""

from hearts.engine.cards import JACK, KING, QUEEN
from web.art.glyphs import oval
from web.markup import Html, tag

GOLD, INK, IVORY, SKIN = "#dcab3c", "#232838", "#fffdf5", "#f7dcbc"
SILVER, AUBURN, BROWN, ROSE = "#a9b0bd", "#a8532b", "#6b4426", "#c8374a"
PEN = {"fill": "none", "stroke_linecap": "round"}
OUTLINE = PEN | {"stroke": "currentColor", "stroke_linejoin": "round"}


def fill(colour: str, path: str) -> Html:
    return tag("path", d=path, fill=colour)


def line(colour: str, path: str, width: float = 1) -> Html:
    """An SVG path drawn as a stroke with round ends."""
    return tag("path", d=path, stroke=colour, stroke_width=width, **PEN)


def dots(colour: str, radius: float, *centres: tuple[float, float]) -> Html:
    """Filled circles of one size."""
    return fill(colour, "".join(oval(x, y, radius, radius) for x, y in centres))


_HEAD = [
    fill(SKIN, "M41.5 27H58.5V37a8.5 9.5 0 0 1 -17 0Z"),
    fill(INK, oval(46.4, 34.4, 1.05, 1.2) + oval(53.6, 34.4, 1.05, 1.2)),
    line(BROWN, "M44.4 31.8q2 -1.1 3.8 -.2M55.6 31.8q-2 -1.1 -3.8 -.2", 0.7),
    line("#cf9f78", "M50 35l-.9 3.3h1.6", 0.7),
]

_ROBE = [
    fill("currentColor", "M28 70.2V61Q28 52 42 48H58Q72 52 72 61V70.2Z"),
    fill(SKIN, "M46.5 43h7v7h-7Z"),
]

_JACK = [
    fill(BROWN, "M39 26H61V41q0 3.5 -4 3.5H43q-4 0 -4 -3.5Z"),
    _ROBE,
    fill(GOLD, "M58 48l6 2.2L44 70.2H35.8Z"),
    fill(IVORY, "M42 47.5l8 2 8 -2L55.5 55L50 51L44.5 55Z"),
    dots(IVORY, 1.4, (63, 60), (63, 65.5), (37, 59)),
    _HEAD,
    line(ROSE, "M47.6 41.2q2.4 1.6 4.8 0", 0.9),
    fill(GOLD, "M55 22Q58 10 70 10Q69 21 55 22Z"),
    fill("currentColor", "M38.5 27Q33 17 47 16Q62 15 62 27Z"),
    fill(GOLD, "M38.5 25H61.8v3.4H38.5Z"),
]

_QUEEN = [
    fill(AUBURN, "M40 25H60Q64 36 64 44t3 8H33q3 0 3 -8T40 25Z"),
    _ROBE,
    fill(GOLD, "M39.5 48.7L42 48H58l2.5 .7Q58 60 53.5 70.2h-7Q42 60 39.5 48.7Z"),
    fill(SKIN, "M43.5 48H56.5Q55 57 50 58.5Q45 57 43.5 48Z"),
    dots(IVORY, 1, (46.8, 50.5), (50, 52), (53.2, 50.5)),
    line(IVORY, "M34 57q1 7 5 11M66 57q-1 7 -5 11", 1.1),
    _HEAD,
    fill(AUBURN, "M41 26H59v8Q54 31 50 27Q46 31 41 34Z"),
    fill(ROSE, "M47.3 41.2q2.7 -1.5 5.4 0q-2.7 2.6 -5.4 0Z"),
    fill(GOLD, "M40.5 27L37.5 16L44.5 21L50 12L55.5 21L62.5 16L59.5 27Z"),
    dots(GOLD, 1.7, (37.5, 16), (50, 11.5), (62.5, 16)),
    fill(ROSE, oval(50, 22.6, 1.6, 1.9)),
]

_SPOTS = "".join(oval(x, y, 0.8, 1.3) for x, y in ((39, 53), (43, 60), (61, 53), (57, 60)))
_KING = [
    fill(SILVER, "M38.5 26H61.5L63 44H37Z"),
    _ROBE,
    fill(GOLD, "M44 55H56V70.2H44Z"),
    fill(IVORY, "M34 51.5L42 48H58l8 3.5L56 67L50 58L44 67Z"),
    fill(INK, _SPOTS),
    _HEAD,
    fill(SILVER, "M41 36q2 5 5 3.5t4 .3q1 -1.8 4 -.3t5 -3.5Q61 49 50 56Q39 49 41 36Z"),
    line(ROSE, "M48 42.6h4", 0.9),
    fill("currentColor", "M39 22Q39 13 50 13T61 22Z"),
    fill(GOLD, "M38.5 28L36 15l7.5 6L50 14l6.5 7L64 15L61.5 28Z"),
    line(GOLD, "M50 7.5V14M47.3 10h5.4", 1.7),
    dots("currentColor", 1.3, (43, 24.7), (50, 24.7), (57, 24.7)),
]

HALVES = {JACK: _JACK, QUEEN: _QUEEN, KING: _KING}
