"""The installed app's icon: the heart pip on felt, as a PNG."""

import struct
import zlib
from functools import cache
from itertools import pairwise

from hearts.engine.cards import HEARTS
from web.art.glyphs import SUITS

FELT_CENTRE, FELT_EDGE, GOLD = (32, 116, 78), (11, 56, 38), (244, 200, 84)
# The heart's share of the icon's width: small enough that no launcher's crop cuts into it.
HEART_SHARE = 0.52
SAMPLES_PER_ROW = 4

Point = tuple[float, float]


@cache
def app_icon(size: int) -> bytes:
    """The bytes of a square PNG, `size` pixels each way."""
    outline = _outline(size)
    rows = bytearray()
    for y in range(size):
        rows.append(0)
        for x, cover in enumerate(_coverage(outline, y, size)):
            far = min(1.0, ((x / size - 0.5) ** 2 + (y / size - 0.4) ** 2) * 2.2)
            for centre, edge, gold in zip(FELT_CENTRE, FELT_EDGE, GOLD, strict=True):
                felt = centre + (edge - centre) * far
                rows.append(round(felt + (gold - felt) * cover))
    header = struct.pack(">IIBBBBB", size, size, 8, 2, 0, 0, 0)
    chunks = ((b"IHDR", header), (b"IDAT", zlib.compress(rows, 9)), (b"IEND", b""))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks
    )


def _outline(size: int) -> list[Point]:
    """The pip's path, which is all cubic curves, as short straight lines in pixels."""
    numbers = [float(word.lstrip("MC")) for word in SUITS[HEARTS].split()[:-1]]
    points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    outline = []
    for start in range(0, len(points) - 1, 3):
        a, b, c, d = points[start : start + 4]
        for t in (step / 24 for step in range(25)):
            point = (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
            pixel = size * (point * HEART_SHARE / 20 + complex(0.5, 0.52))
            outline.append((pixel.real, pixel.imag))
    return outline


def _coverage(outline: list[Point], row: int, size: int) -> list[float]:
    """How much of each pixel in a row lies inside the outline, from 0 to 1."""
    cover = [0.0] * size
    for sample in range(SAMPLES_PER_ROW):
        y = row + (sample + 0.5) / SAMPLES_PER_ROW
        crossings = sorted(
            x0 + (x1 - x0) * (y - y0) / (y1 - y0)
            for (x0, y0), (x1, y1) in pairwise(outline)
            if (y0 <= y) != (y1 <= y)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            for x in range(int(left), int(right) + 1):
                cover[x] += (min(right, x + 1) - max(left, x)) / SAMPLES_PER_ROW
    return cover
