"""What the page's address asks for."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from hearts.app import links
from hearts.app.core.ports import Site
from hearts.app.table.preferences import Speed
from hearts.engine.game import MAX_DEAL_LENGTH, Game
from hearts.engine.level import Level
from hearts.engine.rules import STANDARD, RuleError, Rules
from hearts.errors import ParseError
from hearts.text.message import Message, _, with_commas
from hearts.text.names import MAX_NAME_LENGTH, USUAL_NAMES, printable

# The actions that `open=` can send.
OPENABLE = ("lesson", "puzzle", "daily", "friends")
MAX_WORD_SHOWN = 20
# Above this, the table's pale lettering no longer reads against the felt.
MAX_FELT_LUMINANCE = 0.11
CUT_SHORT = _("This link is cut short or altered. Ask your friend for it again.")
# These take the place of the setting with the same name, until the player chooses another.
OVERRIDES = ("level", "speed", "rules")


class Options(NamedTuple):
    """The address's parameters."""

    deal: str | None = None
    level: Level | None = None
    rules: Rules | None = None
    speed: Speed | None = None
    felt: str | None = None
    names: tuple[str, ...] = ()  # by seat; an empty one is not asked for
    open: str | None = None
    lang: str | None = None  # its first part, such as "pt"


class NewGame(NamedTuple):
    """A game to start. For a field that is None, it has a fresh deal or the player's setting."""

    deal: str | None = None
    level: Level | None = None
    rules: Rules | None = None

    def describes(self, game: Game) -> bool:
        pairs = zip(self, (game.deal, game.level, game.rules), strict=True)
        return all(asked in (None, has) for asked, has in pairs)


class Address:
    """Reads the address once, and follows each parameter until the player chooses otherwise."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._given = links.in_address(site.address, site.parse_query)
        self._values, self.complaints = read_parameters(self._given)
        asked = (name for name in ("deal", *OVERRIDES) if name in self._values)
        self._query = "&".join(f"{name}={self._values[name]}" for name in asked)

    @property
    def options(self) -> Options:
        """What the address still asks for."""
        return Options(**self._values)

    @property
    def overrides(self) -> dict[str, Any]:
        """The values that take the place of settings."""
        return {name: value for name, value in self._values.items() if name in OVERRIDES}

    @property
    def linked_game(self) -> NewGame | None:
        """What the address says of a game. A deal with no rules has the standard ones."""
        deal, level, rules = self.options[:3]
        if deal:
            return NewGame(deal, level, rules or STANDARD)
        return NewGame(None, level, rules) if level or rules else None

    @property
    def fragment(self) -> str:
        """With its `#`."""
        return "#" + self._site.address.partition("#")[2]

    def take_opening(self) -> str | None:
        """What `open=` goes straight to. It then leaves the address."""
        name = self.options.open
        self.drop("open")
        if name and not self.options.deal:
            # They were for that activity, and a reload must not offer them as a game.
            self._unlist({"level", "rules"})
        return name

    def drop_fragment(self) -> None:
        """Take a challenge or an invitation out of the address."""
        self._site.set_address(self._given, keeps_fragment=False)

    def drop(self, *names: str) -> None:
        """Stop following these parameters, and take them out of the address."""
        gone = {*names, links.CHECK} if "deal" in names else {*names}
        self._values = {name: each for name, each in self._values.items() if name not in gone}
        self._unlist(gone)

    def _unlist(self, gone: set[str]) -> None:
        if gone & self._given.keys():
            self._given = {name: each for name, each in self._given.items() if name not in gone}
            self._site.set_address(self._given, keeps_fragment=True)

    def in_frame(self, name: str) -> str:
        """In a frame, a text that stands for this parameter of this very address; else nothing."""
        return f"{name} in {self._query}" if self._site.is_framed and name in self._values else ""

    def read_code(self, code: str) -> NewGame | Message:
        """The game that a deal code, a link or a bare deal text names; or what is wrong with it."""
        code = code.strip("\ufeff \t\r\n")
        is_bare = not re.search("(?i)=|://|%3D", code)
        given = {"deal": code} if is_bare else links.in_text(code, self._site.parse_query)
        values, complaints = read_parameters(given)
        if complaints:
            return complaints[0]
        if not ("deal" in values or {"level", "rules"} <= values.keys()):
            return _("That is not a deal code or a link to a game.")
        return NewGame(values.get("deal"), values.get("level"), values.get("rules", STANDARD))


def read_parameters(parameters: dict[str, str]) -> tuple[dict[str, Any], list[Message]]:
    """The values that can be used, and a complaint for each that cannot."""
    # An empty value counts for nothing, except that no rule words are the standard game.
    given = {name: text for name, text in parameters.items() if text or name == "rules"}
    values: dict[str, Any] = {}
    complaints = [CUT_SHORT] if links.CHECK in parameters else []
    for name, (parse, complaint) in _PARAMETERS.items():
        try:
            values |= {name: parse(given[name])} if name in given else {}
        except RuleError as error:
            complaints.append(_rule_complaint(error.words))
        except ParseError:
            complaints.append(complaint)
    if "lang" in given:  # `Language` checks that there is such a language
        values["lang"] = re.split("[-_]", given["lang"].strip().lower())[0]
    return values, complaints


def _rule_complaint(words: tuple[str, ...]) -> Message:
    first, *others = (printable(word)[:MAX_WORD_SHOWN] for word in words)
    if others:
        conflict = _("The link’s rules were not used: “{first}” and “{second}” conflict.")
        return conflict.format(first=first, second=others[0])
    return _("The link’s rules were not used: “{word}” is not a rule.").format(word=first)


def _deal(text: str) -> str:
    if len(text) > MAX_DEAL_LENGTH:
        raise ParseError("too long")
    return text


def _names(text: str) -> tuple[str, ...]:
    """Up to five names, from the left. A blank one keeps its default."""
    names = [printable(name) for name in text.split(",")]
    if any(names[len(USUAL_NAMES) - 1 :]) or max(map(len, names)) > MAX_NAME_LENGTH:
        raise ParseError("too many, or too long")
    return ("", *names, *[""] * len(USUAL_NAMES))[: len(USUAL_NAMES)]


def _openable(text: str) -> str:
    if (name := text.strip().lower()) not in OPENABLE:
        raise ParseError("not an activity")
    return name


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


# How to read each parameter, and what to say if it cannot be read.
_PARAMETERS: dict[str, tuple[Callable[[str], object], Message]] = {
    "deal": (
        _deal,
        _("The link’s deal is over {most} characters, so it was not used.").format(
            most=MAX_DEAL_LENGTH
        ),
    ),
    "level": (
        Level.parse,
        _("The link’s level must be one of {words}.").format(words=with_commas(Level)),
    ),
    "rules": (Rules.parse, _("The link’s rules are too long, so they were not used.")),
    "speed": (
        Speed.parse,
        _("The link’s speed must be one of {words}.").format(words=with_commas(Speed)),
    ),
    "open": (
        _openable,
        _("The link can only open one of {words}.").format(words=with_commas(OPENABLE)),
    ),
    "felt": (_felt, _("The link’s felt must be a hex colour, such as 1f4e79.")),
    "names": (
        _names,
        _("The link’s names must be at most five, of up to {most} characters.").format(
            most=MAX_NAME_LENGTH
        ),
    ),
}
