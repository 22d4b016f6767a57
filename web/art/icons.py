"""The small pictures: the buttons' icons, 24 square, and those for the table's moments."""

from collections.abc import Iterator
from math import cos, radians, sin

from hearts.engine.cards import HEARTS
from web.art.courts import GOLD, OUTLINE, dots, fill, line
from web.art.glyphs import SUITS, oval
from web.markup import Child, Html, symbol, tag

_RING = oval(12, 12, 9.25, 9.25)
_SPEAKER = "M3.5 9.5v5H7l5 4v-13l-5 4Z"
OUTLINES = {
    "help": _RING + "M9.3 9.5a2.8 2.8 0 1 1 4.2 2.4c-1 .6-1.5 1.1-1.5 2.1M12 17v.1",
    "new-game": _RING + "M12 8v8M8 12h8",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "daily": "M5.5 5.5h13a1.5 1.5 0 0 1 1.5 1.5v12a1.5 1.5 0 0 1-1.5 1.5h-13A1.5 1.5 0 0 1 4 19V7"
    "a1.5 1.5 0 0 1 1.5-1.5ZM4 10h16M8 3.5v4M16 3.5v4M9 15.2l2.2 2.1 4-4.3",
    "lessons": "M12 6.5Q8 4 3 5v13q5-1 9 1.5Q16 17 21 18V5q-5-1-9 1.5v13",
    "puzzles": "M4.5 8H9a2.6 2.6 0 1 1 3 0h4.5v4.5a2.6 2.6 0 1 1 0 3V20h-12v-4.5"
    "a2.2 2.2 0 1 0 0-3Z",
    "record": "M5 20v-7M12 20V5M19 20V10",
    "deals": "M12 15V4M8 7.5L12 3.5l4 4M7.5 11H5v9.5h14V11h-2.5",
    "settings": "M4 7.5h9M17 7.5h3M4 16.5h3M11 16.5h9" + oval(15, 7.5, 2, 2) + oval(9, 16.5, 2, 2),
    "language": _RING + oval(12, 12, 4, 9.25) + "M3.3 9h17.4M3.3 15h17.4",
    "friends": oval(9, 8, 3.3, 3.3) + "M2.8 19.5a6.2 6.2 0 0 1 12.4 0"
    "M15.5 5a3.2 3.2 0 0 1 0 6.2M17.5 14q3.7 1.3 3.7 5.5",
    "device": "M8 3h8a1.5 1.5 0 0 1 1.5 1.5v15A1.5 1.5 0 0 1 16 21H8a1.5 1.5 0 0 1-1.5-1.5v-15"
    "A1.5 1.5 0 0 1 8 3ZM11 18h2",
    "remarks": "M6 4.5h12a2.5 2.5 0 0 1 2.5 2.5v7a2.5 2.5 0 0 1-2.5 2.5h-6.5"
    "L7 20.5v-4H6A2.5 2.5 0 0 1 3.5 14V7"
    "A2.5 2.5 0 0 1 6 4.5Z",
    "done": "M5 12.5l4.5 4.5L19 7",
    "sound": _SPEAKER + "M15.5 9a4.3 4.3 0 0 1 0 6M18 6.3a8 8 0 0 1 0 11.4",
    "muted": _SPEAKER + "M16 9.5l5 5M21 9.5l-5 5",
    "look-back": "M2.5 12Q6 5.5 12 5.5T21.5 12Q18 18.5 12 18.5T2.5 12Z" + oval(12, 12, 2.8, 2.8),
    "hint": "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 6 0 0 1 12 0C18 12 14.5 13 14.5 15Z",
    "undo": "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.2 5.2 0 0 1 0 10.4H10",
    "onward": "M9.5 5.5L16 12l-6.5 6.5",
    "overview": "M4.5 4.5h6v6h-6ZM13.5 4.5h6v6h-6ZM4.5 13.5h6v6h-6ZM13.5 13.5h6v6h-6Z",
    "close": "M6 6l12 12M18 6L6 18",
    "arrow": "M12 20V4M5.5 10.5L12 4l6.5 6.5",
    "moon": "M20 14.5A8.5 8.5 0 1 1 9.5 4A7 7 0 0 0 20 14.5Z",
}
_HEART_HALVES = (
    "M-1 9.8C-3.5 5.5-11 1.2-11-4.2C-11-10-3.5-11.5-1.5-5.5L-3.5-1.5L0 1.5L-2 5Z",
    "M1.5 9.8C4 5.5 11 1.2 11-4.2C11-10 3.5-11.5 1.2-5.8L-.7-2L2.8 1L.6 5Z",
)


def icon_symbols() -> Iterator[Html]:
    """An SVG symbol for each icon, with the id `icon-` followed by its name."""
    for name, path in (OUTLINES | {"calendar": OUTLINES["daily"]}).items():
        drawing = tag("path", d=path, stroke_width=1.8, **OUTLINE)
        yield tag("symbol", drawing, id=f"icon-{name}", viewBox="0 0 24 24")
    closed = tag("path", d=SUITS[HEARTS], fill="none", stroke="currentColor", stroke_width=1.8)
    broken = fill("currentColor", "".join(_HEART_HALVES))
    for name, drawing in (("closed", closed), ("broken", broken)):
        yield tag("symbol", drawing, id=f"icon-{name}", viewBox="-12 -12 24 24")


def moment_pictures() -> Child:
    """A breaking heart, a moon and a winner's laurels. The queen is her own picture."""
    halves = (tag("path.half", d=half) for half in _HEART_HALVES)
    winner = tag("svg.face", tag("use", id="winner"))
    return [
        tag("svg.heartbreak", halves, viewBox="-16 -16 32 32", aria_hidden="true"),
        tag("svg.moon-rise", _moon(), viewBox="-42 -42 84 84", aria_hidden="true"),
        tag("span.medal", winner, symbol("laurels", "svg.laurels")),
    ]


def laurels() -> Html:
    """A wreath, to lie over a winner's portrait."""
    parts = [line(GOLD, "M0 40A40 40 0 0 0 28 -28.5", 1.2)]
    leaves = "M0 0q3 -7 12 -6q-3 7 -12 6q9 -1 12 7q-9 1 -12 -7Z"
    for degrees in range(8, 140, 18):
        x, y = 40 * sin(radians(degrees)), 40 * cos(radians(degrees))
        turned = f"translate({x:.1f} {y:.1f}) rotate({-degrees})"
        parts.append(tag("path", d=leaves, transform=turned))
    branch = tag("g", parts, fill=GOLD)
    mirrored = tag("g", branch, transform="scale(-1 1)")
    return tag("symbol", branch, mirrored, id="laurels", viewBox="-52 -52 104 104")


def _moon() -> Iterator[Html]:
    """A ball lit from the upper left, with seas and craters, among a few stars."""
    seas = (
        "M-27 -14q3 -15 18 -15q10 3 5 11q-7 3 -6 10q-2 10 -11 8q-8 -4 -6 -14Z"
        "M4 -22q11 -5 17 5q8 6 3 13q-7 4 -12 -3q-11 -4 -8 -15Z"
        "M-13 8q9 -5 15 2q3 9 -7 10q-11 -2 -8 -12Z"
    )
    # In flat tones, because a gradient does not work in a sheet that is not displayed.
    yield dots("#e3d29c", 42, (0, 0))
    yield dots("#f8edc6", 38.5, (-2.2, -2.2))
    yield fill("rgb(132 116 84 / .2)", seas)
    for x, y, crater in (17, 17, 6), (-20, 20, 3.5), (2, 30, 3), (30, 3, 2.6), (-2, -6, 2.2):
        yield dots("rgb(255 255 255 / .5)", crater, (x + 0.7, y + 0.8))
        yield dots("#d3c08c", crater, (x, y))
    for x, y, r in (-50, -34, 4), (46, -40, 3), (58, -26, 2.2), (-36, -48, 2.2):
        star = f"M{x} {y - r}q0 {r} {r} {r}q-{r} 0 -{r} {r}q0 -{r} -{r} -{r}q{r} 0 {r} -{r}"
        yield fill("#fbf2d0", star)
