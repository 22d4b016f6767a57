"""The portraits, drawn like the court cards: a bust for each, and a face for each mood.

A portrait is 100 square, and is shown cut to a circle.
"""

from collections.abc import Iterator

from hearts.app.settings.values import FACES
from hearts.app.table.seats import Mood
from web.art.courts import AUBURN, BROWN, GOLD, INK, IVORY, ROSE, SKIN, dots, fill, line
from web.art.glyphs import oval
from web.markup import Child, Html, tag

TAN, UMBER, SHADE = "#e2b083", "#b87a4e", "rgb(90 40 10 / .16)"
TEAL, CRIMSON, BLUE, COPPER, NIGHT = "#1f7f7a", "#b3202f", "#2c4f9e", "#c9703d", "#2a2230"
SILVER, STRAW, PLUM, MOSS = "#dcdad3", "#e0b552", "#6b3a78", "#4a6b35"
BROWS, LIPS = "#3a2418", "#a02636"
_FACE = "M31 40Q31 20 50 20T69 40V48Q69 60 60.5 66.5Q50 74 39.5 66.5Q31 60 31 48Z"
_SHOULDERS = "M6 101Q8 84 24 80L41 75H59L76 80Q92 84 94 101Z"


def _ground(colour: str) -> Child:
    lattice = "".join(f"M{x} 0l-100 100M{x - 100} 0l100 100" for x in range(16, 200, 14))
    return [fill(colour, "M0 0H100V100H0Z"), line("rgb(255 255 255 / .09)", lattice, 0.8)]


def _neck(skin: str) -> Child:
    return [fill(skin, "M42 62H58V78Q50 88 42 78Z"), fill(SHADE, "M42 66H58V72Q50 78 42 72Z")]


def _head(skin: str) -> Child:
    return [
        fill(skin, oval(30.5, 48, 3.2, 4.8) + oval(69.5, 48, 3.2, 4.8)),
        fill(skin, _FACE),
        fill("rgb(200 55 74 / .2)", oval(38.5, 55.5, 4.2, 2.8) + oval(61.5, 55.5, 4.2, 2.8)),
        line("rgb(110 55 20 / .5)", "M50.4 47.5l-2 6.3q1.6 1.2 3.4 .1", 1.1),
    ]


def _person(skin: str, coat: str) -> Child:
    return [fill(coat, _SHOULDERS), _neck(skin), _head(skin)]


def _collar(colour: str) -> Html:
    return fill(colour, "M41 73L50 85L40 90L32 77ZM59 73L50 85L60 90L68 77Z")


def _eyes(across: float, down: float, height: float = 2.9) -> Child:
    """Open, with the pupils moved this far from straight ahead."""
    pupils = [(x + across, 46 + down) for x in (41.5, 58.5)]
    return [
        fill(IVORY, oval(41.5, 46, 3.8, height) + oval(58.5, 46, 3.8, height)),
        dots(INK, 2.15, *pupils),
        dots(IVORY, 0.6, *((x + 0.7, y - 0.8) for x, y in pupils)),
        line(INK, f"M37.5 45.6q4 {-1.9 * height:.1f} 8 0M54.5 45.6q4 {-1.9 * height:.1f} 8 0", 1.1),
    ]


_PEARLS = (40.5, 79), (43, 82.4), (46.3, 84.4), (50, 85), (53.7, 84.4), (57, 82.4), (59.5, 79)
_MIA = [
    _ground("#1c3b45"),
    fill(
        AUBURN, "M50 13Q76 13 76 44Q76 56 81 66Q85 80 70 84H30Q15 80 19 66Q24 56 24 44Q24 13 50 13Z"
    ),
    line("#7f3a1c", "M27 56q-1 9 -3.5 14t3 10M73 56q1 9 3.5 14t-3 10", 1.2),
    fill(TEAL, _SHOULDERS),
    fill(GOLD, "M31 78L41 75H59l10 3Q65 97 50 98T31 78Z"),
    fill(SKIN, "M36 76.5L42 74H58l6 2.5Q61 92 50 93T36 76.5Z"),
    _neck(SKIN),
    dots(IVORY, 1.7, *_PEARLS),
    _head(SKIN),
    fill(AUBURN, "M29 47Q25 17 50 17T71 47Q68 35 56 28Q46 38 32 40Z"),
    line(COPPER, "M54 22Q46 32 34 35M59 23q7 5 9 13", 1.3),
    line(GOLD, "M29.5 30Q36 16.5 50 16.5T70.5 30", 2.8),
    dots(ROSE, 3.4, (70, 24), (74.2, 27.3), (72.6, 32.2), (67.4, 32.2), (65.8, 27.3)),
    dots(GOLD, 2.3, (70, 28.6)),
    dots(IVORY, 2, (30, 55), (70, 55)),
]

_RUFF = (31, 75), (36.5, 79), (43, 81.5), (50, 82.3), (57, 81.5), (63.5, 79), (69, 75)
_LEO = [
    _ground("#43302a"),
    fill(CRIMSON, _SHOULDERS),
    line(GOLD, "M22 84l-3 16M78 84l3 16M29 84Q50 102 71 84", 2),
    fill(IVORY, "M30 70H70V78H30Z"),
    dots(IVORY, 5, *_RUFF),
    line(
        "#cfc6ac",
        "M33.5 77.5l-1.5 3M39.7 80l-1 3.5M46.5 82v3.6M53.5 82v3.6M60.3 80l1 3.5M66.5 77.5l1.5 3",
        0.9,
    ),
    fill(BROWN, "M27 32H73V50q0 7 -5 9H32q-5 -2 -5 -9Z"),
    _head(TAN),
    fill(BROWN, "M31 50q2 10 8 12q3 6.5 11 6.5T61 62q6 -2 8 -12Q71 73 50 80Q29 73 31 50Z"),
    fill(
        BROWN,
        "M50 56q6 -2.5 10 1.5q2 1.8 4 1q-4 4.5 -14 -.2q-10 4.7 -14 .2q2 .8 4 -1q4 -4 10 -1.5Z",
    ),
    fill(IVORY, "M60 24Q64 5 86 8Q84 25 60 27Z"),
    line(GOLD, "M61 26Q70 14 83 10.5", 1.1),
    fill(CRIMSON, "M29 33Q15 24 30 15Q46 7 63 14Q76 20 71 33Z"),
    line("#7f1521", "M36 28q-4 -6 -1 -12M48 26q-2 -7 1 -13M60 27q2 -6 0 -11", 1.1),
    fill(GOLD, "M28.5 30Q50 24 71.5 30v5.5Q50 30 28.5 35.5Z"),
    dots(TEAL, 2.2, (50, 29.8)),
    dots(IVORY, 1.1, (36, 31.2), (43, 30.2), (57, 30.2), (64, 31.2)),
]

_CURLS = (27, 48), (24.5, 37), (29, 25), (39, 17.5), (50, 15), (61, 17.5), (71, 25), (75.5, 37)
_NOA = [
    _ground("#c9a65a"),
    dots(NIGHT, 9.5, *_CURLS, (73, 48), (50, 30)),
    _person(UMBER, coat=BLUE),
    _collar(IVORY),
    line(GOLD, "M23 83l9 17M77 83l-9 17", 2),
    dots(GOLD, 4.2, (50, 87.5)),
    dots(ROSE, 2.2, (50, 87.5)),
    dots(NIGHT, 6, (32, 32), (39, 26), (45, 22), (50, 23.5), (55, 22), (61, 26), (68, 32)),
    line(
        "#554a60",
        "M22 36q1 -5 6 -5M34 17q4 -4 9 -2M57 14q5 -1 8 3M73 30q5 2 5 7M22 50q-1 -4 2 -6",
        1.2,
    ),
    line(GOLD, "M29.5 35Q50 22 70.5 35", 2.8),
    fill(GOLD, "M50 21l4.6 7.2L50 34l-4.6 -5.8Z"),
    dots(BLUE, 1.8, (50, 28)),
    line(GOLD, oval(29.6, 56, 2.6, 3.4) + oval(70.4, 56, 2.6, 3.4), 1.3),
]

_YOUNG_MAN = [
    _ground("#2f4a63"),
    _person(TAN, coat=MOSS),
    line(GOLD, "M38 76Q50 92 62 76", 3),
    fill(NIGHT, "M29 46Q22 14 50 13Q79 14 71 46Q69 34 63 30Q48 36 36 31Q31 36 29 46Z"),
]

_GRANDPA = [
    _ground("#3b3352"),
    _person(SKIN, coat="#8a5a2b"),
    _collar(IVORY),
    fill(CRIMSON, "M50 85l-7 -4v8ZM50 85l7 -4v8Z"),
    fill(
        SILVER,
        "M32 46Q24 44 26 33Q28 27 35 27Q31 36 32 46ZM68 46Q76 44 74 33Q72 27 65 27Q69 36 68 46Z",
    ),
    fill(SILVER, "M50 55q8 -2 12 5q-7 1 -12 -2q-5 3 -12 2q4 -7 12 -5Z"),
    line(SHADE, "M41 29q9 -3 18 0M40 33q10 -3 20 0", 1),
]

_GRANDMA = [
    _ground("#27504a"),
    dots(SILVER, 9, (50, 14), (30, 40), (70, 40)),
    _person(SKIN, coat=PLUM),
    _collar("#e9dff0"),
    dots(GOLD, 3, (50, 87)),
    fill(SILVER, "M29 45Q25 17 50 17T71 45Q66 31 50 27Q34 31 29 45Z"),
    line(GOLD, oval(41.5, 46.5, 6.3, 5.5) + oval(58.5, 46.5, 6.3, 5.5) + "M47.8 46h4.4", 1.1),
]

_GIRL = [
    _ground("#6a2f45"),
    dots(STRAW, 6.5, (25, 52), (23, 62), (23, 72), (75, 52), (77, 62), (77, 72)),
    _person(SKIN, coat=TEAL),
    _collar(IVORY),
    dots(ROSE, 3.2, (23, 80), (77, 80)),
    fill(STRAW, "M28 49Q23 15 50 15T72 49Q69 40 67 35H33Q31 40 28 49Z"),
]

_BOY = [
    _ground("#8a6a2c"),
    fill(NIGHT, "M28 30H72V46H28Z"),
    _person(UMBER, coat=CRIMSON),
    line(IVORY, "M38 76Q50 92 62 76", 3),
    fill(BLUE, "M28 34Q28 12 50 12T72 34Z"),
    fill("#1f3a78", "M25 35Q50 25 84 33Q82 38 72 37Q50 32 25 37Z"),
]

_EXPRESSIONS: dict[Mood, Child] = {
    Mood.CALM: [
        _eyes(0, 0),
        line(BROWS, "M37 40.4q4 -2.2 8 -.4M63 40.4q-4 -2.2 -8 -.4", 1.6),
        line(LIPS, "M45.2 61.2q4.8 3.2 9.6 0", 1.9),
    ],
    Mood.THINKING: [
        _eyes(1.5, -0.9),
        line(BROWS, "M37 40.5q4 -1 8 .3M55 38.6q4 -3.4 8.4 -.4", 1.6),
        line(LIPS, "M48 62.6q3.5 -1.4 7 -1", 1.9),
    ],
    Mood.STUNG: [
        _eyes(0, 0.2, 3.5),
        line(BROWS, "M37 41.3q4.5 -.6 8 -3.8M63 41.3q-4.5 -.6 -8 -3.8", 1.6),
        fill("#6d1522", "M45 65q.5 -5 5 -5t5 5q-5 -1.4 -10 0Z"),
    ],
    Mood.PLEASED: [
        line(INK, "M37.8 46.8q3.7 -4.4 7.4 0M54.8 46.8q3.7 -4.4 7.4 0", 1.7),
        line(BROWS, "M37 39.6q4 -2.6 8 -.6M63 39.6q-4 -2.6 -8 -.6", 1.6),
        fill(LIPS, "M42.5 59.4q7.5 1.6 15 0Q56 67 50 67t-7.5 -7.6Z"),
        fill(IVORY, "M44.2 60.5q5.8 1.1 11.6 0l-.9 2.2q-4.9 1 -9.8 0Z"),
    ],
}


def portrait_symbols() -> Iterator[Html]:
    """A symbol for each portrait and mood, with an id such as `portrait-1-calm`."""
    busts = _MIA, _LEO, _NOA, _YOUNG_MAN, _GRANDPA, _GRANDMA, _GIRL, _BOY
    for face, bust in zip(FACES, busts, strict=True):
        yield tag("g", bust, id=f"bust-{face}")
        for mood in Mood:
            parts = [tag("use", href=f"#{name}") for name in (f"bust-{face}", f"mood-{mood}")]
            yield tag("symbol", parts, id=f"portrait-{face}-{mood}", viewBox="6 4 88 88")
    for mood in Mood:
        yield tag("g", _EXPRESSIONS[mood], id=f"mood-{mood}")
