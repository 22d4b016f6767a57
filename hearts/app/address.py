"""What the page's address asks for."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from hearts.app import wording
from hearts.app.settings import Speed
from hearts.errors import ParseError
from hearts.game import MAX_DEAL_LENGTH, Level

T = TypeVar("T")

MAX_NAME_LENGTH = 16
# Above this, the table's pale lettering no longer reads against the felt.
MAX_FELT_LUMINANCE = 0.11


class Address(NamedTuple):
    """`complaints` has a sentence for each parameter that could not be used."""

    deal: str | None = None
    level: Level | None = None
    speed: Speed | None = None
    felt: str | None = None
    names: tuple[str, ...] = wording.NAMES
    complaints: tuple[str, ...] = ()

    @staticmethod
    def parse(parameters: Mapping[str, str]) -> "Address":
        given = {name.strip().lower(): text for name, text in parameters.items() if text}
        complaints = []

        def read(name: str, parse: Callable[[str], T]) -> T | None:
            try:
                return parse(given[name]) if name in given else None
            except ParseError:
                complaints.append(wording.BAD_PARAMETER[name])
                return None

        return Address(
            read("deal", _deal),
            read("level", Level.parse),
            read("speed", Speed.parse),
            read("felt", _felt),
            read("names", _names) or wording.NAMES,
            tuple(complaints),
        )


def _deal(text: str) -> str:
    if len(text) > MAX_DEAL_LENGTH:
        raise ParseError("too long")
    return text


def _names(text: str) -> tuple[str, ...]:
    """Up to three names, from the left. A blank one keeps its default."""
    names = [" ".join(name.split()) for name in text.split(",")]
    if any(names[3:]) or max(map(len, names)) > MAX_NAME_LENGTH:
        raise ParseError("too many, or too long")
    padded = ["", *names, "", ""]
    return tuple(name or usual for name, usual in zip(padded, wording.NAMES, strict=False))


def _felt(text: str) -> str:
    """A hex colour as `#rrggbb`, darkened as far as the lettering needs."""
    digits = text.strip().lower().removeprefix("#")
    if len(digits) not in (3, 6) or digits.strip("0123456789abcdef"):
        raise ParseError("not a hex colour")
    channels = list(bytes.fromhex(digits if len(digits) == 6 else "".join(d * 2 for d in digits)))
    while _luminance(*channels) > MAX_FELT_LUMINANCE:
        channels = [channel * 31 // 32 for channel in channels]
    return "#" + bytes(channels).hex()


def _luminance(*channels: int) -> float:
    red, green, blue = (((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in channels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
