"""Declares the settings. A field of `Settings` is saved, loaded and set by its type alone."""

from enum import StrEnum
from typing import NamedTuple

from hearts.app.table.preferences import Speed, SuitOrder
from hearts.engine.level import Level
from hearts.engine.rules import STANDARD, Rules
from hearts.errors import ParseError, excerpt
from hearts.typed_json import require

MAX_OVERRULED = 20
FULL_VOLUME = 100
FACES = tuple("12345678")  # the portraits, by their names in the page
USUAL_FACES = ("4", "1", "2", "3", "6", "5")
# The settings that the styles go by, each with its attribute on the root element, after `data-`.
LOOKS = {
    "large_print": "large",
    "four_colours": "four-colours",
    **{name: name for name in ("counter", "shading", "felt", "back")},
}


class Shading(StrEnum):
    """How dark a card is that cannot be played."""

    FULL = "full"
    LIGHT = "light"
    OFF = "off"


class Felt(StrEnum):
    """The table's colour."""

    GREEN = "green"
    BLUE = "blue"
    WINE = "wine"
    SLATE = "slate"


class Back(StrEnum):
    """The colour of the cards' backs."""

    RED = "red"
    BLUE = "blue"
    BLACK = "black"


class Settings(NamedTuple):
    """A field may be a bool, a StrEnum, a text, a tuple of texts, rules or a percentage."""

    level: Level = Level.NORMAL
    speed: Speed = Speed.NORMAL
    sound: bool = True
    four_colours: bool = False
    letter_keys: bool = True  # whether single letters are shortcuts
    rules: Rules = STANDARD  # for new games
    overruled: tuple[str, ...] = ()  # see `SettingsFeature.overrule`; oldest first
    warns: bool = False  # before a big mistake
    names: tuple[str, ...] = ("",) * len(USUAL_FACES)  # by seat; an empty one is the usual one
    faces: tuple[str, ...] = USUAL_FACES  # by seat
    large_print: bool = False
    english_letters: bool = False  # J, Q, K and A on the cards, in any language
    shading: Shading = Shading.FULL
    waits_for_tap: bool = False  # after each trick
    plays_forced: bool = False  # the player's only legal card plays itself
    one_tap: bool = False  # plays a card, where otherwise it takes two
    shows_remarks: bool = True  # of friends
    counter: bool = False  # which cards are still out
    suit_order: SuitOrder = SuitOrder.ALTERNATING
    felt: Felt = Felt.GREEN
    back: Back = Back.RED
    volume: int = FULL_VOLUME
    language: str = ""  # its tag, or none to follow the browser; the loader reads this too

    @property
    def look(self) -> dict[str, str | None]:
        """The root element's attributes. One that is None is left out."""
        values = {attribute: getattr(self, name) for name, attribute in LOOKS.items()}
        return {name: "" if value is True else value or None for name, value in values.items()}

    def for_every_seat(self) -> "Settings":
        """With a name and a face for each seat of the largest table. Fewer may have been stored."""
        size = len(USUAL_FACES)
        if len(self.names) == len(self.faces) == size:
            return self
        unused = (
            face for face in (*USUAL_FACES[len(self.faces) :], *FACES) if face not in self.faces
        )
        faces = (*self.faces, *dict.fromkeys(unused))
        return self._replace(names=(*self.names, *[""] * size)[:size], faces=faces[:size])

    def check(self) -> None:
        require(0 < self.volume <= FULL_VOLUME, "the volume is out of range")
        require({*self.faces} <= {*FACES}, "there is no such face")

    @staticmethod
    def parse_field(name: str, text: str) -> object:
        """A setting's value, from the text of its field in the page."""
        kind = type(Settings._field_defaults[name])
        try:
            return text == "on" if kind is bool else getattr(kind, "parse", kind)(text)
        except ValueError:
            raise ParseError(f"{name} cannot be {excerpt(text)}") from None
