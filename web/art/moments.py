"""The pictures for the table's moments. The styles show one at a time, and move its parts."""

from collections.abc import Iterator
from math import cos, radians, sin

from web.art.courts import GOLD, dots, fill, line
from web.art.icons import HEART_HALVES
from web.markup import Child, Html, symbol, tag


def moment_pictures() -> Child:
    """A breaking heart, a moon and a winner's laurels. The queen is her own picture."""
    halves = (tag("path.half", d=half) for half in HEART_HALVES)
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
    tones = (0, "#fffdf0"), (0.55, "#f6ebc2"), (0.85, "#d9c58d"), (1, "#a8936a")
    stops = (tag("stop", offset=offset, stop_color=colour) for offset, colour in tones)
    seas = (
        "M-27 -14q3 -15 18 -15q10 3 5 11q-7 3 -6 10q-2 10 -11 8q-8 -4 -6 -14Z"
        "M4 -22q11 -5 17 5q8 6 3 13q-7 4 -12 -3q-11 -4 -8 -15Z"
        "M-13 8q9 -5 15 2q3 9 -7 10q-11 -2 -8 -12Z"
    )
    yield tag("radialGradient", stops, id="moonlight", cx=0.36, cy=0.32, r=0.74)
    yield dots("url(#moonlight)", 42, (0, 0))
    yield fill("rgb(132 116 84 / .2)", seas)
    for x, y, crater in (17, 17, 6), (-20, 20, 3.5), (2, 30, 3), (30, 3, 2.6), (-2, -6, 2.2):
        yield dots("rgb(255 255 255 / .5)", crater, (x + 0.7, y + 0.8))
        yield dots("#d3c08c", crater, (x, y))
    for x, y, r in (-50, -34, 4), (46, -40, 3), (58, -26, 2.2), (-36, -48, 2.2):
        star = f"M{x} {y - r}q0 {r} {r} {r}q-{r} 0 -{r} {r}q0 -{r} -{r} -{r}q{r} 0 {r} -{r}"
        yield fill("#fbf2d0", star)
